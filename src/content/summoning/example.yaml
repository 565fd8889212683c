title: Liang looks for a ford
summary: A hawk is called and ordered, a ghost is raised, and a week goes to a demon’s ritual.
opening: Liang is a mortal thaumaturge who has learnt several aspects of the Art. He rolls pools of ten-sided dice, and needs as many successes as the difficulty.
steps:
  - title: Call a beast
    text: Liang needs a way across the river, and calls a hawk. The GM gives its control rating, which sets the difficulty. Each success to spare brings it sooner.
    rule: summoning/calling-beasts
    action: beast
    values: { name: Hawk, control: '2', faces: '1,3,9,7,8,10,5' }
    working: [control rating, To call, 'Dice:', Faces, 'Successes:', against difficulty, Minutes, Fixed cost]
    rulings: [calling-cost]
  - title: Wait for it
    text: He sits on the bank until the hawk drops out of the sky.
    rule: summoning/calling-beasts
    action: wait
    values: { hours: '1' }
  - title: Give it an order
    text: Coming is one thing and obeying another, so this takes a new roll with a different pool. A long order is harder, unless the beast is clever. He says only “Circle the shallows”.
    rule: summoning/commanding-beasts
    action: beast
    values: { rolling: command, name: Hawk, order: Circle the shallows, faces: '2,7,3,9,4,5' }
    working:
      [
        The order,
        beast’s Intelligence,
        Less Intelligence,
        To command,
        'Dice:',
        Faces,
        'Successes:',
        against difficulty,
        Fixed cost,
      ]
    rulings: [mote-cost, beast-intelligence]
  - title: Raise a ghost
    text: The hawk circles a ruined landing, where the old ferryman is buried. Liang offers blood at the grave, which takes only minutes. This is Creation, the living world, and the death is too recent to add to the difficulty.
    rule: summoning/ghosts
    action: ghost
    values: { name: The ferryman, years: '12', faces: '2,4,7,1,8,3,10' }
    working: ['Difficulty:', 'Dice:', Faces, 'Successes:', against difficulty, Fixed cost]
  - title: Study
    text: Safely across, he gives a week to his books. A demon of the Second Circle takes one roll a week, until the successes reach its Essence squared. The week also brings the last day of service for Cinder, his elemental.
    rule: summoning/second-circle-demons
    action: demon-research
    values: { name: The Glass Widow, faces: '1,3,5,7,8,8,10,6' }
    working:
      ['Difficulty:', 'Dice:', Faces, 'Successes:', against difficulty, The week adds, Gathered, Successes needed]
    rulings: [research]
