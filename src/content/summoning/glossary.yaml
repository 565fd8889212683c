thaumaturge:
  term: thaumaturge
  also: [thaumaturgy]
  definition: Someone who practises Arts of ritual magic, such as Summoning. Mortals can be thaumaturges.
  rule: summoning/art-of-summoning

aspect:
  term: aspect
  definition: >-
    A branch of the Art of Summoning that calls one kind of being: beasts, mortals, elementals, ghosts, spirits <Ruled by="demon-aspect">or demons</Ruled>.
  rule: summoning/art-of-summoning

mote:
  term: mote
  definition: An attempt at summoning costs 3. The text does not explain motes; in the parent game they are units of magical energy.
  rule: summoning/art-of-summoning

occult:
  term: Occult
  definition: The trait in most summoning rolls. Each aspect is rated at 1 to 3 dots of it. In the parent game it measures magical learning.
  rule: summoning/art-of-summoning

dot:
  term: dot
  definition: One point of a trait. Each dot gives one die when the trait is rolled.
  rule: summoning/dice-pools

dice-pool:
  term: dice pool
  definition: The ten-sided dice rolled for an action, one for each dot in the traits named, plus any bonus dice.
  rule: summoning/dice-pools

success:
  term: success
  definition: What a die scores. A 7, 8 or 9 is one success, and a 10 is two.
  rule: summoning/dice-pools
  marked: false

difficulty:
  term: difficulty
  definition: The number of successes that a roll needs.
  rule: summoning/dice-pools
  marked: false

extra-success:
  term: extra success
  also: [extra successes]
  definition: A success above the number that the difficulty requires.
  rule: summoning/dice-pools

botch:
  term: botch
  also: [botched, botches]
  definition: A roll with no successes and at least one 1.
  rule: summoning/dice-pools

resisted-roll:
  term: resisted roll
  definition: A roll in which the defender also rolls, and their successes are taken from yours.
  rule: summoning/dice-pools

net-success:
  term: net success
  also: [net successes]
  definition: A success that is left after <Ruled by="net-successes">the target’s resistance and the distance have been taken off</Ruled>.
  rule: summoning/mortals

extended-roll:
  term: extended roll
  definition: A roll repeated at intervals until its successes reach a total. Research into a demon’s ritual is rolled once a week.
  rule: summoning/second-circle-demons

essence:
  term: Essence
  also: [permanent Essence]
  definition: Yours sets your range for calling beasts. A spirit’s is the difficulty of calling it, <Ruled by="elemental-difficulty">as is an elemental’s</Ruled>. In the parent game it rates supernatural power.
  rule: summoning/art-of-summoning

willpower:
  term: Willpower
  definition: Strength of will. A mortal resists a summons with Willpower + permanent Essence. You spend a temporary point of it to call a beast.
  rule: summoning/mortals

virtue:
  term: Virtue
  definition: A trait of character, such as Compassion or Valor. In the parent game, a Virtue roll has one die for each dot in it, and needs one success.
  rule: summoning/beckoning-spirits

storyteller:
  term: Storyteller
  definition: The game master, who rolls for a mortal target and decides what uninvited ghosts want.
  rule: summoning/mortals

control-rating:
  term: control rating
  definition: How hard a species is to master. It sets the difficulty of calling and commanding it. The ratings are in Exalted’s own books.
  rule: summoning/calling-beasts

exalt:
  term: Exalt
  definition: One of the Exalted, the parent game’s empowered heroes. They resist a summons with Willpower + twice their permanent Essence, add 2 free successes, and always know who sent it.
  rule: summoning/mortals

orientation:
  term: orientation
  definition: A step between regions, inferred from the text’s examples. The East is one from the Realm and two from the West, and each costs a success when you summon a mortal.
  rule: summoning/mortals

creation:
  term: Creation
  definition: The world into which demons and ghosts are summoned. Inferred from use to be the world of the living, as opposed to the Underworld or Malfeas.
  rule: summoning/first-circle-demons

malfeas:
  term: Malfeas
  definition: The home of demons, to which banishing returns them.
  rule: summoning/banishing-demons

yozi:
  term: Yozi
  definition: A being that has servants and worshippers; the latter destroyed many rituals of banishing. In the parent game, the Yozis are the demons’ masters.
  rule: summoning/banishing-demons

first-circle:
  term: First Circle
  definition: The only rank of demon that a mortal can force to appear. Inferred to be the lowest of the three.
  rule: summoning/first-circle-demons

second-circle:
  term: Second Circle
  definition: A rank of demon whose rituals take research, and which comes only when it chooses. Inferred to be the middle of the three.
  rule: summoning/second-circle-demons

third-circle:
  term: Third Circle
  definition: A rank of demon that no mortal has ever summoned. Inferred to be the highest of the three.
  rule: summoning/second-circle-demons

erymanthoi:
  term: erymanthoi
  definition: Demons that kill willingly. They hate big cats, and answer a summons for the blood of one.
  rule: summoning/first-circle-demons

neomah:
  term: neomah
  definition: Demons that sell their bodies for samples of flesh. They answer almost any summons, with or without a sacrifice.
  rule: summoning/first-circle-demons

teodozjia:
  term: teodozjia
  definition: Demons that answer almost any summons, with or without a sacrifice.
  rule: summoning/first-circle-demons

gilmyne:
  term: gilmyne
  definition: Demons that were made to dance, and do so willingly.
  rule: summoning/banishing-demons

geas:
  term: geas
  definition: A magical obligation to obey. A mortal’s summons lays none on a demon.
  rule: summoning/first-circle-demons

resources:
  term: Resources
  definition: An elemental normally asks for goods with a Resources cost equal to its Essence. In the parent game this rates wealth and prices.
  rule: summoning/elementals

shadowland:
  term: shadowland
  definition: A place where ghosts are easier to call, and a failed roll draws uninvited ones. In the parent game, Creation and the Underworld meet there.
  rule: summoning/ghosts

calibration:
  term: Calibration
  definition: A time when calling a ghost works as it does in a shadowland. In the parent game, it is the days between one year and the next.
  rule: summoning/ghosts

underworld:
  term: Underworld
  definition: The world of the dead.
  rule: summoning/ghosts

restless-dead:
  term: Restless Dead
  definition: The text’s name for ghosts that come readily for fresh blood, even far from a shadowland. It sets them apart from the dead who are content in the Underworld.
  rule: summoning/ghosts

beckoning:
  term: beckoning
  also: [beckon]
  definition: Asking a being to come when you cannot force it. Gods and Second Circle demons can only be beckoned.
  rule: summoning/beckoning-spirits
