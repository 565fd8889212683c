export { TABLES } from './tables';
