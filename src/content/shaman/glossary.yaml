ability:
  term: ability
  also: [abilities]
  definition: A shamanic power, bought in levels by sacrificing stat points. <Ruled by="eighteen-abilities">There are 18</Ruled>.
  rule: shaman/gaining-abilities
  marked: false

affinity:
  term: affinity
  also: [affinities]
  definition: A tie to a Rune or a type of spirit. Nodes and spirits have affinities, and a shaman can buy one as the Spirit Affinity ability.
  rule: shaman/spirit-affinity

bad-man:
  term: Bad Man
  definition: A Very Rare spirit whose POW is always 10d6. The search difficulty is 240.
  rule: shaman/spirit-rarity-list

base-difficulty:
  term: base difficulty
  definition: 'A spirit’s difficulty before its rarity counts: 3 for each die of its magic points, plus any bonus.'
  rule: shaman/spirit-difficulty

binding-enchantment:
  term: binding enchantment
  also: [Binding]
  definition: An enchantment from the parent game that holds a spirit, so that its abilities can be used.
  rule: shaman/spirit-trapping

ceremony:
  term: Ceremony
  definition: A magic skill. Each melee round of it adds 10% to casting a spirit spell; for a ritual, each hour does.
  rule: shaman/ceremony

con:
  term: CON
  standsFor: Constitution
  definition: Inferred from the parent game to be the stat for health and stamina. The text uses only the abbreviation.
  rule: shaman/rarity-modifiers

covert-possession:
  term: covert possession
  definition: The kind of possession that is harder to cure, usually needing a curative spirit. Inferred to mean that the spirit lurks in its victim without taking control.
  rule: shaman/exorcism

critical:
  term: critical
  definition: 'The best kind of success: in the parent game, a roll at or under one twentieth of your chance.'
  rule: shaman/skill-rolls

dex:
  term: DEX
  standsFor: Dexterity
  definition: Inferred from the parent game to be the stat for speed and agility. The text uses only the abbreviation.
  rule: shaman/spell-barrage

dex-sr:
  term: DEX SR
  standsFor: Dexterity strike rank
  definition: 'Inferred from the parent game: the part of your strike rank that comes from Dexterity. Lower is quicker.'
  rule: shaman/spell-barrage

difficulty:
  term: difficulty
  definition: 'The number taken off your Spirit Travel when you search for a spirit: its base difficulty times its rarity multiplier.'
  rule: shaman/spirit-difficulty

discorporate:
  term: discorporate
  also: [discorporation]
  definition: To leave your body for the spirit plane, which takes an hour and a Summon roll. Also describes any spirit that is not in a body.
  rule: shaman/discorporation

divine-intervention:
  term: Divine Intervention
  definition: In the parent game, an appeal for a god’s help. A shaman can pay for it with the fetch’s POW, but the roll uses only the shaman’s POW.
  rule: shaman/fetch

fetch:
  term: fetch
  definition: A shaman’s other side, on the spirit plane. It has its own POW and magic points, and guards the body while the shaman is away.
  rule: shaman/fetch

fp:
  term: FP
  standsFor: fatigue points
  definition: A measure of the effort that you have left. Power Within costs 1d6 for each level used.
  rule: shaman/power-within

fumble:
  term: fumble
  definition: The worst kind of failure. In the parent game it takes up the highest one to five results on 1d100, fewer as your chance improves.
  rule: shaman/skill-rolls

ghp:
  term: GHP
  standsFor: general hit points
  definition: Inferred to mean the hit points of the body as a whole, not of one hit location. The text never spells it out.
  rule: shaman/possession

gm:
  term: GM
  standsFor: gamemaster
  definition: The person who runs the game.
  rule: shaman/spirit-difficulty
  marked: false

greater-entity:
  term: Greater Entity
  definition: A being that a shaman must contact to gain an ability or a taboo, such as the Horned God, Oakfed or a tribe’s Ancestor.
  rule: shaman/gaining-abilities

grey-zone:
  term: Grey Zone
  definition: Where a shaman can exile a disease spirit after drawing it out. The text says no more about it.
  rule: shaman/cure-disease

hit-location-table:
  term: hit location table
  definition: The parent game’s list of body parts for one shape of creature. Possession from level 3 adds one table per level.
  rule: shaman/possession

hp:
  term: HP
  standsFor: hit points
  definition: How much injury you can take. Power Within costs 1 for each level used.
  rule: shaman/power-within

int:
  term: INT
  standsFor: Intelligence
  definition: The stat that holds memorised spells. A point of it pays for 3 when you buy abilities. Its full name is inferred from the parent game.
  rule: shaman/gaining-abilities

intensity:
  term: Intensity
  definition: A sorcery skill, inferred to set the strength at which a spell is cast. Sense Life at Intensity 2 counts as 2 points against Hide Soul.
  rule: shaman/hide-soul

melee-round:
  term: melee round
  definition: One turn of combat in the parent game, divided into strike ranks.
  rule: shaman/ceremony

mp:
  term: MP
  standsFor: magic points
  definition: The energy that pays for spells and abilities, and your score in spirit combat. A shaman can use the fetch’s as well as their own.
  rule: shaman/fetch

mundane-plane:
  term: mundane plane
  definition: The physical world, as opposed to the spirit plane.
  rule: shaman/discorporation

node:
  term: node
  definition: A place on the spirit plane that makes, draws or imprisons spirits. Each has an affinity with one or more Runes.
  rule: shaman/nodes

one-use:
  term: one-use
  definition: Inferred to describe a Rune spell that is spent when cast. Ordinary members of a spirit cult have their spells this way, and renew them by the parent game’s rules.
  rule: shaman/spirit-cult-magic

overt-possession:
  term: overt possession
  definition: The kind of possession that a shaman can fight directly. Inferred to mean that the spirit openly controls its victim.
  rule: shaman/exorcism

percentile:
  term: percentile
  definition: One point of a percentage chance. Adding 10 percentiles to 55% makes 65%.
  rule: shaman/skill-rolls

pow:
  term: POW
  standsFor: Power
  definition: Inferred from the parent game to be the stat for strength of soul. Magic points recover according to it, and it can be sacrificed.
  rule: shaman/fetch

pseudo-int:
  term: pseudo-INT
  definition: Room in the fetch for memorised spells, and for nothing else. Mind Expansion gives 3d6 per level.
  rule: shaman/mind-expansion

rarity:
  term: rarity
  definition: 'How scarce a spirit is: Common, Uncommon, Rare or Very Rare. These multiply its base difficulty by 1, 2, 4 or 8.'
  rule: shaman/spirit-difficulty

resistance-roll:
  term: resistance roll
  definition: The parent game’s 1d100 roll to overcome one score with another. The chance is 50%, give or take 5 for each point of difference, and stays within 5–95%.
  rule: shaman/resistance-rolls

reusable:
  term: reusable
  definition: Describes a Rune spell that comes back after use. A shaman who knows a spirit’s Summon ritual regains its spells by taking part in a successful service, except a Summon just cast.
  rule: shaman/spirit-cult-magic

rq:
  term: RQ
  standsFor: RuneQuest
  definition: The parent game. These rules are for its third edition.
  rule: shaman/skill-rolls
  marked: false

rune:
  term: Rune
  definition: An Element, a Power, a Form or the like, inferred to be one of the principles of the world. Spirits and nodes are tied to Runes.
  rule: shaman/nodes

rune-spell:
  term: Rune spell
  also: [Rune magic]
  definition: Divine magic, gained by sacrifice to a god or to a worshipped spirit.
  rule: shaman/spirit-cult-magic

season:
  term: season
  definition: Eight weeks.
  rule: shaman/self-resurrection

second-sight:
  term: Second Sight
  definition: A shaman’s permanent ability to see POW, as lower than their own, about the same or higher. It is also a spell.
  rule: shaman/second-sight

shaman:
  term: shaman
  definition: Someone who has a fetch, sees POW and can leave their body to travel the spirit plane.
  rule: shaman/duties
  marked: false

siz:
  term: SIZ
  standsFor: Size
  definition: Inferred from the parent game to be the stat for bulk. A shaman’s spirit, made visible, seems to have SIZ equal to its POW.
  rule: shaman/discorporation

special-success:
  term: special success
  definition: In the parent game, a roll at or under one fifth of your chance. It is better than a plain success, but short of a critical.
  rule: shaman/skill-rolls

spell-spirit:
  term: spell spirit
  definition: A spirit through which a shaman can teach a spell. It typically has 1d6 POW for each point of the spell.
  rule: shaman/spirit-rarity-list

spirit-combat:
  term: spirit combat
  definition: A fight of magic points against magic points. In the parent game each success drains 1d3 from the opponent, and a side at 0 loses.
  rule: shaman/spirit-combat

spirit-cult:
  term: spirit cult
  definition: A congregation that summons and worships a minor spirit in return for its Rune spells. The rules for them are optional.
  rule: shaman/contacting-a-cult-spirit

spirit-dance:
  term: Spirit Dance
  definition: The skill for travelling the spirit plane and tracking spirits. Its base chance is your POW. <Ruled by="spirit-travel-or-dance">Spirit Travel is the same skill</Ruled>.
  rule: shaman/spirit-dance

spirit-lore:
  term: Spirit Lore
  definition: The skill of knowing something about a spirit that you meet. Anyone can learn it.
  rule: shaman/spirit-lore

spirit-plane:
  term: spirit plane
  also: [spirit world]
  definition: The world of spirits, which a shaman enters by discorporating.
  rule: shaman/discorporation

spirit-spell:
  term: spirit spell
  also: [spirit magic]
  definition: The kind of magic that is memorised and cast with magic points, as opposed to Rune magic and sorcery.
  rule: shaman/ceremony

spirit-travel:
  term: Spirit Travel
  definition: The skill rolled to find a spirit. It is <Ruled by="spirit-travel-or-dance">another name for Spirit Dance</Ruled>.
  rule: shaman/spirit-dance

sr:
  term: SR
  standsFor: strike rank
  definition: 'Inferred from the parent game: the moment in a melee round at which you act. Lower is earlier.'
  rule: shaman/spell-barrage

stat:
  term: stat
  definition: One of a character’s basic scores, such as POW, INT, SIZ or DEX. Abilities are paid for with them.
  rule: shaman/gaining-abilities

str:
  term: STR
  standsFor: Strength
  definition: Inferred from the parent game to be the stat for muscle. The text uses only the abbreviation.
  rule: shaman/rarity-modifiers

subrune:
  term: subrune
  definition: A narrower aspect of an element, as Light and Heat are of Sky.
  rule: shaman/nodes

summon:
  term: Summon
  definition: The roll for discorporating or for calling a spirit by ritual. A Summon spell calls one particular spirit to be worshipped.
  rule: shaman/summoning-rituals
  marked: false

taboo:
  term: taboo
  definition: A rule of conduct that always binds you. A shaman who takes one resets the cost of abilities; a spirit cult may set taboos of its own.
  rule: shaman/taboos

temporal-spell:
  term: temporal spell
  definition: The parent game’s term for a spell that lasts for a time and can be dispelled, unlike an instant one.
  rule: shaman/draw-spirit

variable:
  term: variable
  definition: Describes a spell that comes in different strengths, measured in points.
  rule: shaman/banish-spirit

visibility:
  term: Visibility
  definition: The spell that lets a discorporate shaman appear on the mundane plane and attack others there in spirit combat.
  rule: shaman/discorporation
