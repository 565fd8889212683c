title: Liang looks for a ford
summary: A hawk is called and ordered, a ghost is raised, and a week goes to a demon’s ritual.
opening: Liang is a mortal thaumaturge who has learnt several aspects of the Art. Most of his rolls are pools of ten-sided dice.
steps:
  - title: Call a beast
    text: Liang needs a way across the river, and calls a hawk. The GM gives its control rating. Each success to spare brings it sooner.
    rule: summoning/calling-beasts
    action: beast
    values: { name: Hawk, control: '2', faces: '1,3,4,7,8,10,5' }
    shows: [odds, successes, minutes]
    rulings: [calling-cost]
  - title: Give it an order
    text: Coming is one thing and obeying another. This takes a new roll with a different pool, and he keeps the order short.
    rule: summoning/commanding-beasts
    action: beast
    values: { rolling: command, name: Hawk, order: Circle the shallows, faces: '2,7,3,9,4,5' }
    shows: [command, command-odds, successes]
    rulings: [mote-cost, beast-intelligence]
  - title: Raise a ghost
    text: The hawk circles a ruined landing, where the old ferryman is buried. Liang offers blood at the grave.
    rule: summoning/ghosts
    action: ghost
    values: { name: The ferryman, years: '12', faces: '2,4,7,1,8,3,10' }
    shows: [difficulty, odds, successes]
  - title: Study
    text: Safely across, he goes back to his books. A demon of the Second Circle takes weeks of research, and he is part of the way there.
    rule: summoning/second-circle-demons
    action: demon-research
    values: { name: The Glass Widow, faces: '1,3,5,7,8,8,10,6' }
    shows: [successes, total, needed]
    rulings: [research]
