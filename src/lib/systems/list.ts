// The one list of systems. Each name is the system's permanent id, and the name of its three folders.
export { default as anima } from '../anima/manifest';
export { default as binding } from '../binding/manifest';
export { default as druid } from '../druid/manifest';
export { default as shaman } from '../shaman/manifest';
export { default as summoning } from '../summoning/manifest';
