export * from './dice';
export * from './distribution';
export * from './notation';
export * from './rolling';
export * from './sum';
