title: Oru hunts a ghost
summary: One trip from start to finish, with a failed search, a spell, a fight and a spirit brought home in the fetch.
opening: Oru is a Praxian shaman. Her fetch, the other half of her soul, has its own Power (POW) and magic points (MP). To succeed, she rolls her chance or less on a d100.
steps:
  - title: Leave the body
    text: Oru wants a ghost to guard the camp. She spends an hour, makes her Summon roll and slips out, while her fetch stays to watch over her body.
    rule: shaman/discorporation
    action: discorporate
  - title: Search
    text: A ghost is a common spirit with four dice of MP, and each die makes it harder to find. That difficulty comes off her Spirit Travel skill. The GM rolls for the hours, and she rolls too high.
    rule: shaman/finding-spirits
    action: rarity
    values: { spirit: ghost, hours: '3', roll: '58' }
    working: [Base for, Multiplier, 'Difficulty:', 'Chance:', Hours taken, needing]
  - title: Try again, and pay for better odds
    text: This time she first spends some of the fetch’s MP, and each adds to her chance. The very same roll now finds a ghost.
    rule: shaman/finding-spirits
    action: rarity
    values: { spirit: ghost, mp: '5', hours: '2', roll: '58' }
    working: ['Chance:', Hours taken, needing]
  - title: See what came
    text: The dice that made it hard to find now say how strong it is.
    rule: shaman/spirit-difficulty
    action: meet
    values: { faces: '3,4,2,5' }
    working: [Its MP on]
  - title: Cast a spell
    text: It is stronger than she likes. She casts Banish Spirit, which will either weaken it or drive it off, and the fetch pays.
    rule: shaman/banish-spirit
    action: cast
    values: { spells: Banish Spirit, roll: '34' }
    working: ['Chance: her', needing, 'Cost:']
  - title: Overcome it
    text: The spell sets her own MP against the ghost’s. She wins, so it must leave or be hurt. It stays.
    rule: shaman/resistance-rolls
    action: banish-spirit
    values: { roll: '52', faces: '1,2,1' }
    working: ['Chance:', Rolled, It loses, MP left]
    rulings: [banish-choice]
  - title: Fight
    text: It will not come quietly. Each round both sides roll to drain the other, MP against MP, and no chance is ever certain or hopeless. Spirit Mastery makes her hits bite deeper, and the fetch makes good what she loses, so her own MP do not fall.
    rule: shaman/spirit-combat
    action: spirit-combat
    values: { faces: '41,1,7,2,88,3,66,23,3,58' }
    working: [Rounds]
    rulings: [fetch-in-combat]
  - title: Trap it
    text: Her fetch has room for another spirit, and just enough MP left to hold this one.
    rule: shaman/spirit-trapping
    action: trap
    working: [Room, Its full MP]
    rulings: [trapped-mp]
  - title: Come home
    text: No MP come back while she is away, so she returns to her body.
    rule: shaman/discorporation
    action: return
  - title: Rest
    text: The fetch regains its POW in MP over a whole day, so by night it is nearly itself again.
    rule: shaman/fetch
    action: wait
    values: { hours: '8' }
    working: [The fetch regains]
