import { askToKeep } from '../lifetime';
import { exportStore } from './file';

export const askToKeepStore = () => askToKeep('screen', exportStore);
