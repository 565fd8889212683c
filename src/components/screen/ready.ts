/** For each system, what a GM reaches for most in an evening, in the order of play. */
export const READY_SCREENS: Partial<Record<string, readonly string[]>> = {
  shaman: [
    'calculator:rarity',
    'table:shaman/search-results',
    'calculator:node',
    'table:shaman/rarity-list',
    'calculator:spirit-combat',
    'table:shaman/roll-grades',
  ],
  binding: [
    'calculator:command',
    'table:binding/intensity',
    'calculator:bind',
    'table:binding/binding-costs',
    'calculator:fetish',
    'rule:binding/breaking-a-fetish',
  ],
  druid: [
    'calculator:throw',
    'calculator:instress',
    'calculator:summon-spirit',
    'rule:druid/spell-results',
    'table:druid/spell-levels',
    'table:druid/media',
  ],
  summoning: [
    'calculator:pool',
    'table:summoning/pool-odds',
    'calculator:demon-research',
    'rule:summoning/banishing-demons',
    'calculator:ghost',
    'table:summoning/ghost-difficulty',
  ],
  anima: [
    'calculator:supplication',
    'table:anima/reaction',
    'calculator:debt',
    'table:anima/debt',
    'rule:anima/unpaid-debts',
  ],
};
