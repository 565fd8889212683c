pow:
  term: POW
  standsFor: Power
  definition: A spirit’s POW sets its Intensity. The text does not spell out the letters; in the parent game they mean Power, the characteristic for spiritual strength.
  rule: binding/intensity

intensity:
  term: Intensity
  definition: A rating of how effective a spirit is. POW 7–12 is Intensity 1, and every 6 more POW adds 1.
  rule: binding/intensity

ir:
  term: IR
  standsFor: Improvement Roll
  also: [Improvement Roll]
  definition: Up to Intensity 4, gaining a fetish costs one for each point of the spirit’s Intensity, and <Ruled by="binding-table-rows">so does binding a spirit yourself</Ruled>. In the parent game, characters spend them to improve.
  rule: binding/gaining-fetishes

sp:
  term: SP
  standsFor: silver pieces
  definition: The money in which spirits are priced, also called silvers. The text does not spell out the letters; the meaning is inferred from its other prices.
  rule: binding/binding-spirits

mp:
  term: MP
  standsFor: Magic Points
  also: [Magic Point]
  definition: The points spent to work magic. Each attempt to command a spirit costs 1, unless you roll a critical. Sending a controlled spirit back to its fetish is free.
  rule: binding/commanding-spirits

ca:
  term: CA
  standsFor: Combat Action
  also: [Combat Action]
  definition: One of a character’s actions in a fight. Releasing a spirit from its fetish takes one.
  rule: binding/commanding-spirits

free-action:
  term: free action
  definition: Something done alongside a Combat Action, generally one with each. Commanding a released spirit is a free action.
  rule: binding/commanding-spirits

fetish:
  term: fetish
  also: [fetishes]
  definition: An object with a spirit bound inside it. The spirit must be released before it can use its ability.
  rule: binding/gaining-fetishes

spirit-binding:
  term: Spirit Binding
  definition: The skill rolled to command a released spirit. It also limits the Intensity that a shaman can bind in downtime.
  rule: binding/commanding-spirits

critical:
  term: critical
  definition: In RuneQuest II, a roll at or under a tenth of your skill, rounded up. A critical command costs no Magic Points.
  rule: binding/commanding-spirits

fumble:
  term: fumble
  definition: In RuneQuest II, a roll of 99–00, or only 00 with a skill of 100% or more.
  rule: binding/commanding-spirits

tradition:
  term: tradition
  definition: The school of spirit worship that a shaman follows. Its own spirits, usually of 4–6 types, are friendly to its members.
  rule: binding/attitudes

friendly:
  term: friendly spirit
  definition: A spirit of the shaman’s own tradition. It is the quickest kind to find, and needs 20 points less skill to bind.
  rule: binding/attitudes

neutral:
  term: neutral spirit
  definition: A spirit with no tradition, or from one that is not hostile to the shaman.
  rule: binding/attitudes

hostile:
  term: hostile spirit
  definition: A spirit from an enemy tradition, or one opposed to the shaman through myth, rune or element.
  rule: binding/attitudes

bane-spirit:
  term: Bane spirit
  definition: A type of spirit that is hostile to nearly every tradition outside Chaos.
  rule: binding/attitudes

ancestor-spirit:
  term: ancestor spirit
  definition: The spirit of a forebear, with skills and abilities of its own. It has Intensity 2 or more.
  rule: binding/ancestor-spirits

allied-spirit:
  term: allied spirit
  definition: A spirit that an ancestor can summon, if it takes that pick. It has the ancestor’s Intensity, arrives within 1d3 combat rounds and is not an ancestor itself.
  rule: binding/ancestor-spirits

fetch:
  term: fetch
  definition: What an ancestor has if it is a shaman. Its characteristics are the ancestor’s, plus 1d6 and minus 1d6. The text leaves what a fetch does to the parent game.
  rule: binding/ancestor-spirits

persistence:
  term: Persistence
  definition: A skill that an ancestor has at POW × 4%. In the parent game it is mental resistance.
  rule: binding/ancestor-spirits

spectral-combat:
  term: Spectral Combat
  definition: A skill that an ancestor has at POW × 5%. In the parent game, spirits fight with it.
  rule: binding/ancestor-spirits

discorporate:
  term: Discorporate
  definition: A RuneQuest II skill that an ancestor can take as a pick, at POW × 5%.
  rule: binding/ancestor-spirits

magnitude:
  term: Magnitude
  definition: An ancestor that picks a common magic spell knows it at the highest Magnitude that it can memorise. In the parent game, this is a spell’s strength.
  rule: binding/ancestor-spirits

high-shaman:
  term: High Shaman
  definition: Only the greatest High Shamans can bind a spirit of Intensity 5 or more. The rank itself comes from the parent game.
  rule: binding/gaining-fetishes

spirit-plane:
  term: spirit plane
  definition: Where a shaman travels to bind a spirit, and where a freed spirit may flee back to.
  rule: binding/binding-spirits

downtime:
  term: downtime
  definition: The time between adventures, when a shaman can find and bind spirits with the least risk.
  rule: binding/finding-a-spirit
