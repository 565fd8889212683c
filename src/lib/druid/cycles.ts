/** The four standard Spell Cycles. Each Command's figures come from the author's spell pages. */
export const CYCLES = {
  sered: {
    name: 'Sered',
    concern: 'Trees, plants and what comes from them',
    colour: 'Black',
    medium: 'Privet',
    festival: 'Mid-Spring',
    date: '13 Varech',
    command: { level: 3, hours: 60 },
  },
  yribt: {
    name: 'Yribt',
    concern: 'Mammals, reptiles, birds, insects, organisms and what comes from them',
    colour: 'Red',
    medium: 'Holly',
    festival: 'Midwinter',
    date: '26 Yarom (25 Yarom in a leap year)',
    command: { level: 5, hours: 100 },
  },
  ranian: {
    name: 'Ranian',
    concern: 'Directing Elementals (Earth, Water, Air, Fire, Gravity, the Planes) where they touch Nature',
    colour: 'Yellow',
    medium: 'Ivy',
    festival: 'Mid-Autumn',
    date: '12 Garrack',
    command: { level: 7, hours: 140 },
  },
  druid: {
    name: 'Druid',
    concern: 'How Nature deals with itself, the World and Higher Beings',
    colour: 'White',
    medium: 'Mistletoe',
    festival: 'Midsummer',
    date: '26 Oscow',
    command: { level: 9, hours: 180 },
  },
} as const;

export type Cycle = keyof typeof CYCLES;
