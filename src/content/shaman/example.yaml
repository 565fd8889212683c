title: Oru hunts a ghost
summary: One trip from start to finish, with a failed search, a fight and a spirit brought home in the fetch.
opening: Oru is a Praxian shaman with Spirit Trapping and Spirit Mastery. Her fetch, the other half of her soul, has magic points of its own.
steps:
  - title: Leave the body
    text: Oru wants a ghost to guard the camp. She makes her Summon roll and slips out, while her fetch stays to watch over her body.
    rule: shaman/discorporation
    action: discorporate
  - title: Search
    text: She names what she seeks, and its difficulty comes off her skill. The GM rolls for the hours, and she rolls too high.
    rule: shaman/finding-spirits
    action: rarity
    values: { spirit: ghost, hours: '3', roll: '58' }
    shows: [difficulty, chance, result]
  - title: Try again, and pay for better odds
    text: This time she spends some of the fetch’s magic points first. The very same roll now finds a ghost.
    rule: shaman/finding-spirits
    action: rarity
    values: { spirit: ghost, mp: '10', hours: '2', roll: '58' }
    shows: [chance, result]
  - title: See what came
    text: The dice that made it hard to find now say how strong it is.
    rule: shaman/spirit-difficulty
    action: meet
    values: { faces: '1,2,2,4' }
  - title: Fight
    text: It will not come quietly. Each round both sides roll to drain the other. Spirit Mastery makes her hits bite deeper, and the fetch makes good what she loses.
    rule: shaman/spirit-combat
    action: spirit-combat
    values: { faces: '41,2,7,2,97,66,23,3,58,70,1,35' }
    shows: [result]
    working: Round
    rulings: [fetch-in-combat]
  - title: Trap it
    text: Her fetch has room for another spirit, and enough magic points left to hold this one.
    rule: shaman/spirit-trapping
    action: trap
    rulings: [trapped-mp]
  - title: Come home
    text: Nothing comes back while she is away, so she returns to her body.
    rule: shaman/discorporation
    action: return
  - title: Rest
    text: By night the fetch is nearly itself again.
    rule: shaman/fetch
    action: wait
    values: { hours: '8' }
