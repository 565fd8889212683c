/** The shaman cults, each with the taboos that it requires. */
export const CULTS: [id: string, cult: string, ...taboos: string[]][] = [
  [
    'ancestor-worship',
    'Ancestor worship (Daka Fal)',
    'Heed your ancestors and bring none of them dishonour.',
    'Get a relative’s permission before you bind or possess them.',
  ],
  ['bagog', 'Bagog', 'Accept a fight to the death from any would-be shaman.'],
  ['basmoli', 'Basmoli', 'Do not surrender, ever.', 'Allow no needless suffering to a lion or to one of your tribe.'],
  ['black-fang', 'Black Fang', 'Keep the cult’s secrets, and who belongs to it, from outsiders.'],
  [
    'kolat',
    'Kolat',
    'Challenge every other shaman to a magical duel.',
    'Make your home where the wind blows free, never in a town.',
  ],
  ['kyger-litor', 'Kyger Litor', 'Have no dealings with any spirits but those of darkness.'],
  ['praxian', 'Praxian', 'Fight with magic alone, never a weapon.', 'Eat no meat that has been cooked.'],
  [
    'red-masks',
    'School of Red Masks',
    'When you learn a spirit spell that has an opposite, learn that too.',
    'Take affinities in opposed pairs, both at once; only Moon and Chaos may stand alone.',
  ],
  ['uleria', 'Uleria', 'Life Affinity must be the first ability you take, and Death Affinity is forbidden.'],
];
