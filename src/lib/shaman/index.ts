export { type Difficulty, listedDifficulty, type ListedSearch } from './difficulty';
export { searchChance, type SearchChance } from './search';
export type { SpiritId } from './spirits';
export { TABLES } from './tables';
