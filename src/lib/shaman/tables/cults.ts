import type { Table } from '../../rules/table';
import { CULTS } from '../cults';
import { WORSHIP_POW } from '../worship';
import { gradeRows } from './rolls';

export const CULT_TABLES: Table[] = [
  {
    id: 'shaman/cult-taboos',
    caption: 'The taboos that each cult requires',
    columns: ['Cult', 'Taboos'],
    // Each taboo earns its own free level, so they are numbered when a cult has more than one.
    rows: CULTS.map(([id, cult, ...taboos]) => ({
      id,
      cells: [
        cult,
        taboos.map((taboo, index) => (taboos.length > 1 ? `(${index + 1})\u00a0${taboo}` : taboo)).join(' '),
      ],
    })),
  },
  {
    id: 'shaman/worship-results',
    caption: 'How strongly the spirit appears, if the GM wishes',
    columns: ['Result', 'The spirit’s POW'],
    rows: gradeRows({ ...WORSHIP_POW, fumble: { text: WORSHIP_POW.fumble, ruling: 'shaman/worship-fumble' } }),
  },
];
