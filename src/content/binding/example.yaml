title: Oyuna loses her owl
summary: A spirit slips its leash and is won back, then a fetish is improved and a new spirit bound.
opening: Oyuna carries two fetishes, an owl and a bear. Each holds a spirit that she can let out and command, whose strength is its Intensity and its Power (POW). She pays in Magic Points (MP), silver and Improvement Rolls (IRs).
steps:
  - title: Put the bear away
    text: The fight is over, and Oyuna’s bear spirit is still out. It is under her control, so sending it back takes no roll and costs nothing.
    rule: binding/commanding-spirits
    action: recall
    values: { item: '2' }
  - title: Release the owl
    text: She wants eyes above the trees. She lets the owl out and commands it in the same action, but her d100 comes up over her skill.
    rule: binding/commanding-spirits
    action: command
    values: { item: '1', roll: '83' }
    working: [Success at, A roll of, Magic Points, Loose]
  - title: Win it back
    text: A loose spirit cannot be ordered home. On her next Combat Action she pays and rolls again.
    rule: binding/commanding-spirits
    action: command
    values: { item: '1', roll: '27' }
    working: [Success at, A roll of, Magic Points]
  - title: Send it home
    text: The owl has seen what she needed.
    rule: binding/commanding-spirits
    action: recall
    values: { item: '1' }
  - title: Trade up
    text: Back with the tribe, she asks the shaman for a stronger owl, and pays only the difference in price. A d6 gives its new POW.
    rule: binding/upgrading-and-swapping
    action: fetish
    values: { action: upgrade, item: '1', intensity: '2', roll: '5' }
    working: [Price at, 'Silver:', Improvement Rolls, 'POW:']
  - title: Bind one herself
    text: Her own work costs less silver than a shaman’s, but she has to find the spirit. She goes looking for an elk that bears her neither love nor malice. A table gives the price and the least skill needed, which she has.
    rule: binding/binding-spirits
    action: bind
    values: { name: Elk, intensity: '1', attitude: neutral, faces: '3,4', roll: '2' }
    working: [Skill for, Silver, Improvement Rolls, Days on, 'POW:']
    rulings: [search-succeeds, binding-table-rows]
