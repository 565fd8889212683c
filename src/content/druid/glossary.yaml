actions:
  term: Actions
  definition: >-
    The gestures that a spell calls for, usually quick arm movements that show the spirit which spell you mean.
  rule: druid/actions

archdruid:
  term: Archdruid
  also: [High Druid]
  definition: >-
    The head of a Forest’s hierarchy of druids, titled either High Druid or Archdruid.
  rule: druid/forests

at:
  term: At
  definition: >-
    A score of higher creatures that matches inscape as a measure of life force. The text never spells it out.
  rule: druid/inscape
  marked: false

base-plus:
  term: Base Plus
  definition: >-
    Your standing plus on one spell: twice your Druid Level, rounded down, less the Spell Level, with pluses for characteristics and Old Speech.
  rule: druid/base-plus

basis:
  term: basis
  definition: >-
    A Material that gives the spirit something to work on, such as a flame for a Fire spell.
  rule: druid/materials

blowback:
  term: Blowback
  also: [Insanity]
  definition: >-
    Blowback and Insanity appear to be risks of failed magic elsewhere in Anarea. A failed druid spell brings neither, and the text does not describe them.
  rule: druid/spell-results

bound:
  term: Bound
  definition: >-
    A druid must have Bound a spell, as well as learnt it, before casting it. The text does not explain the step.
  rule: druid/how-druid-magic-works

break-point:
  term: break point
  also: [SP Use Break Point]
  definition: >-
    A stage in running out of Spell Points: <Ruled by="sp-break-points">below 1/2, 1/4, 1/8 and so on</Ruled>. Each gives −1 on spells and takes 0.1 off the Circs Mod for instressing.
  rule: druid/tiredness

bt:
  term: Bt
  definition: >-
    A characteristic that counts double in the inscape formula. The text never spells it out.
  rule: druid/inscape

caeriad:
  term: Caeriad
  also: [Cd]
  definition: >-
    Any day, shortened to Cd. The meaning is inferred from how the text uses the word.
  rule: druid/midnight-halving

casting-plus:
  term: Casting Plus
  definition: >-
    The modifiers that you work out afresh for each casting, such as those for points spent and time taken.
  rule: druid/spell-cost

charge:
  term: charge
  definition: >-
    The natural place or thing that a Nature Spirit lives in and has an affinity with. The spirit dies if it is destroyed.
  rule: druid/nature-spirits
  marked: false

chars:
  term: Chars
  standsFor: characteristics
  definition: >-
    A character’s or creature’s basic scores. They can give pluses or minuses on spells, but the list is missing from our copy of the rules.
  rule: druid/base-plus

chmod:
  term: ChMod
  standsFor: characteristic modifier
  definition: >-
    The modifier that a characteristic gives, as inferred from its use. ChMod[Nt] is the one for Nt. The table of them is not in the text.
  rule: druid/instressing

circs-mod:
  term: Circs Mod
  standsFor: Circumstances Modifier
  definition: >-
    How natural a place is. It multiplies the Instress Points gained there, and is usually 1 in average natural conditions in your native Forest.
  rule: druid/circumstances

cla:
  term: CLA
  standsFor: Continuous Level Advancement
  definition: >-
    The rule that calculations use your exact Druid Level, fraction included.
  rule: druid/druid-level

clerical:
  term: Clerical
  also: [Cleric]
  definition: >-
    To do with Clerics, another kind of magic-user in Anarea. Their spells are simpler to learn than a druid’s.
  rule: druid/learning-spells

co:
  term: Co
  definition: >-
    A characteristic that counts double in the inscape formula. It appears to be Constitution.
  rule: druid/inscape

command:
  term: Command
  also: [Druidic Command]
  definition: >-
    An open-ended spell that lets you ask for anything within one Cycle. It fills 2 spell-learning slots.
  rule: druid/commands

conference:
  term: Conference
  definition: >-
    A procedure of Elementalist magic that druids lack. A druid just spots a spirit, catches its attention and talks.
  rule: druid/dismissing-a-spirit

counterspell:
  term: Counterspell
  also: [Pure Counterspell]
  definition: >-
    A spell of the Druid Cycle, of any level from 1 to 10, that gives a Subtraction Effect. The text does not say how that is applied.
  rule: druid/counterspells

cult:
  term: Cult
  also: [Cultist]
  definition: >-
    A group of druids with its own spell list. A Cultist has taken that list instead of the standard one.
  rule: druid/commands

cycle:
  term: Cycle
  also: [Spell Cycle]
  definition: >-
    A family of druid spells. The standard four are Sered, Yribt, Ranian and Druid.
  rule: druid/spell-cycles

dam:
  term: Dam
  standsFor: damage
  definition: >-
    The damage that a character has taken, as inferred from its use. <Ruled by="shapechange-heals">Each Shapechange heals some</Ruled>.
  rule: druid/shapechange

dismissal:
  term: dismissal
  definition: >-
    Sending a summoned Nature Spirit away, by an Incantation or simply by a word or gesture.
  rule: druid/dismissing-a-spirit
  marked: false

dm:
  term: DM
  definition: >-
    The author’s name for the GM, who runs the game.
  rule: druid/how-druid-magic-works

dr:
  term: Dr
  standsFor: druid
  definition: >-
    Someone who works magic by attuning to Nature and asking its spirits for help.
  rule: druid/how-druid-magic-works

drl:
  term: DrL
  standsFor: Druid Level
  definition: >-
    Your skill at druid magic: 0 for a non-druid, 1 after basic training, and more with experience. Fractions count.
  rule: druid/druid-level

druid-cycle:
  term: Druid Cycle
  definition: >-
    The spells about how Nature deals with the World, Higher Beings and itself. Its medium is mistletoe and its colour white.
  rule: druid/spell-cycles

dryad:
  term: Dryad
  definition: >-
    The type of Nature Spirit that goes with trees. It is customary to summon one with a twig and the symbol of Lord NORRID.
  rule: druid/summoning-a-spirit

dx-ph:
  term: Dx(Ph)
  definition: >-
    A characteristic in the inscape formula. It appears to be physical Dexterity.
  rule: druid/inscape

elemental:
  term: Elemental
  definition: >-
    A spirit that helps to run the World and carries out Elementalists’ spells, usually with a bad grace.
  rule: druid/nature-spirits

elemental-level:
  term: Elemental Level
  definition: >-
    A Nature Spirit’s level, from 1 to 10. It can produce spells up to that Spell Level.
  rule: druid/spirit-levels

elementalist:
  term: Elementalist
  also: [El’ist]
  definition: >-
    Another kind of magic-user in Anarea, whose spells are carried out by Elementals. The author shortens it to El’ist.
  rule: druid/nature-spirits

fatigue-break-point:
  term: Fatigue Break Point
  definition: >-
    A stage of fatigue. Each one gives −1 on all druid spells. The text does not say when they are reached.
  rule: druid/tiredness

festival-day:
  term: festival day
  definition: >-
    This site’s name for the one day of the year on which harvesting a given medium yourself adds +5 to its bonus.
  rule: druid/media

fluency:
  term: Fluency
  definition: >-
    Full command of a language, at 100 Language Points, and marked F. In Old Speech it adds the Spell Level to every druid spell.
  rule: druid/old-speech

forest:
  term: Forest
  definition: >-
    To a druid, a whole ecosystem, with or without trees. Deserts and seas are Forests too.
  rule: druid/forests

frd:
  term: FRD
  definition: >-
    Round any fraction down. The meaning is inferred from how the text uses it.
  rule: druid/base-plus

fru:
  term: FRU
  definition: >-
    Round any fraction up. The meaning is inferred from how the text uses it.
  rule: druid/spell-parameters

frx:
  term: FRX
  definition: >-
    Keep any fraction, without rounding. The meaning is inferred from how the text uses it.
  rule: druid/instressing

geleid:
  term: Geleid
  definition: >-
    The type of Nature Spirit needed for spells of the non-standard Gelid Cycle.
  rule: druid/spell-cycles

great-druid:
  term: Great Druid
  definition: >-
    A rumoured rank of druid. There is said to be one for the Overworld and one for the Underworld.
  rule: druid/forests

ibt:
  term: IBT
  standsFor: Initial Basic Training
  definition: >-
    The training that makes you a druid of level 1. It teaches you to summon a spirit, and gives you your first culture for judging inscape.
  rule: druid/druid-level

ic:
  term: Ic
  standsFor: inscape
  definition: >-
    The figure for a creature’s naturalness. A good, average specimen has 5.
  rule: druid/inscape

in:
  term: In
  definition: >-
    A mental characteristic, low in a mule. It appears to be Intelligence.
  rule: druid/inscape
  marked: false

incantation:
  term: Incantation
  definition: >-
    The words of a spell or a summons, spoken in Old Speech. You learn a spell’s Incantation with the spell.
  rule: druid/casting-time

inscape:
  term: inscape
  definition: >-
    The inner quality of naturalness in a creature of Nature. The more it has, the more Instress Points you gain from appreciating it.
  rule: druid/inscape

instress:
  term: instress
  also: [instressing, instresses]
  definition: >-
    To appreciate a creature of Nature by feeling its inscape within yourself. It is how a druid gains Instress Points.
  rule: druid/instressing

ip:
  term: IP
  standsFor: Instress Points
  also: [Instress Point]
  definition: >-
    How attuned you are to Nature. You spend 5 with every Spell Point, and your total halves at midnight.
  rule: druid/instress-points

isc:
  term: IsC
  definition: >-
    How good you are at instressing: (ChMod[Nt] + Druid Level) ÷ 10. The text never spells out the letters.
  rule: druid/instressing

ist:
  term: IST
  standsFor: Interspell Time
  definition: >-
    Seconds of recovery owed after spending Spell Points. Each one outstanding gives −1 on a spell. The name and meaning are inferred from its use.
  rule: druid/tiredness

know:
  term: Know
  definition: >-
    The grade of a language reached at 20 Language Points, and marked K.
  rule: druid/old-speech
  marked: false

ll:
  term: LL
  also: [SLL]
  definition: >-
    A spell-learning slot, as inferred from its use; <Ruled by="overlearning-counts-ll">also written SLL</Ruled>. A spell fills 1 and a Command fills 2.
  rule: druid/overlearning

lp:
  term: LP
  standsFor: Language Points
  definition: >-
    How well you have learnt a language. At 20 you Know it, and at 100 you have Fluency.
  rule: druid/old-speech

materials:
  term: Materials
  also: [Material]
  definition: >-
    The things that a spell calls for, as raw material for the spirit. A medium is extra to them.
  rule: druid/materials

maximum-throw:
  term: Maximum Throw
  definition: >-
    The best Throw that a spirit of a given level can deliver on a spell of a given level. The table is missing from our copy of the rules.
  rule: druid/spirit-levels

medium:
  term: medium
  also: [media]
  definition: >-
    A harvested plant that you use up for a bonus on one spell of its own Cycle. Mistletoe also gives half its bonus in the other Cycles.
  rule: druid/media

minus:
  term: minus
  also: [minuses]
  definition: >-
    A penalty taken off the Throw after any ratios.
  rule: druid/throw
  marked: false

mn:
  term: Mn
  standsFor: Mind
  definition: >-
    A creature’s mental awareness: the average of its mental characteristics.
  rule: druid/inscape

nature-spirit:
  term: Nature Spirit
  definition: >-
    A free and friendly spirit of a natural place, of level 1 to 10, that produces the effects of druid spells.
  rule: druid/nature-spirits

negative-plus:
  term: negative plus
  definition: >-
    A penalty counted with the pluses, before any ratios. Spell Level is one.
  rule: druid/base-plus

nt:
  term: Nt
  definition: >-
    The characteristic whose modifier helps you to instress. The text never spells it out.
  rule: druid/instressing

old-speech:
  term: Old Speech
  definition: >-
    The language of druid Incantations. You can cast without knowing it, but fluency gives a plus.
  rule: druid/old-speech

oread:
  term: Oread
  also: [Naiad]
  definition: >-
    Oreads and Naiads are types of Nature Spirit. You can ask for a type when you summon.
  rule: druid/summoning-a-spirit

os:
  term: OS
  standsFor: Old Speech
  definition: >-
    The language of druid Incantations and of written druid spells.
  rule: druid/old-speech

overlearning:
  term: overlearning
  also: [overlearnt]
  definition: >-
    Knowing more spells than you have slots for. Every 2 slots over, or part of 2, gives −1 on all druid spells.
  rule: druid/overlearning

overworld:
  term: Overworld
  also: [Underworld]
  definition: >-
    The Overworld and the Underworld are Anarea’s two natural worlds. Each has its own Forests and its own midnight.
  rule: druid/forests

plus:
  term: plus
  also: [pluses]
  definition: >-
    A bonus added to the Spell Roll before any ratios.
  rule: druid/throw
  marked: false

power:
  term: Power
  definition: >-
    Magic that a being has of its own, such as a Nature Spirit’s, or a druid’s Shapechange. A spell borrows a spirit’s Powers.
  rule: druid/nature-spirits

protection-period:
  term: Protection Period
  definition: >-
    An optional parameter of a Counterspell, counted in seconds. Learning it adds 1 to the Success Throw.
  rule: druid/counterspells

pure-action-spell:
  term: Pure Action Spell
  definition: >-
    A spell cast by gesture alone. Elementalists can do this, but druids cannot.
  rule: druid/actions

ranian:
  term: Ranian
  definition: >-
    The Cycle that commands Elementals in their dealings with Nature. Its medium is ivy and its colour yellow.
  rule: druid/spell-cycles

ratio:
  term: ratio
  definition: >-
    A fraction that scales a result down when you skimp on something. On a Throw, <Ruled by="ratios-multiply">multiply by it</Ruled> after the pluses and before the minuses.
  rule: druid/throw

reflex-spell:
  term: Reflex Spell
  definition: >-
    A spell cast in 1/10 second or less. Its Incantation need not be declaimed.
  rule: druid/casting-time

rud:
  term: RUD
  standsFor: rolling up or down
  definition: >-
    Rolling on when 3d6 show 18 or 3. The meaning is inferred, and the text does not give the method.
  rule: druid/throw

sacred-heart:
  term: Sacred Heart
  definition: >-
    The centre of a Forest’s life and growth, where there is often a Circle of stones or trees.
  rule: druid/forests

sered:
  term: Sered
  definition: >-
    The Cycle of trees, plants and their products. Its medium is privet and its colour black.
  rule: druid/spell-cycles

shapechange:
  term: Shapechange
  definition: >-
    The Power, gained at Druid Level 6, to become a mammal, a reptile and a bird once each a day.
  rule: druid/shapechange

sl:
  term: SL
  standsFor: Spell Level
  definition: >-
    The short form of Spell Level in the author’s table of Old Speech pluses.
  rule: druid/old-speech

sp:
  term: SP
  standsFor: Spell Points
  also: [Spell Point]
  definition: >-
    The effort of mind and body that goes into magic. A druid spell costs its level + 1 in SP, and 5 Instress Points for each SP.
  rule: druid/spell-cost

specification:
  term: Specification
  also: [Spell Specification]
  definition: >-
    A spell’s own write-up, with its learning time, Actions, Materials, parameters and results. These are separate from the rules text.
  rule: druid/spell-results

spell-level:
  term: Spell Level
  definition: >-
    A spell’s rank, from 1 to 10. It sets the cost, the casting time and the lowest level of spirit that can produce it.
  rule: druid/spell-cost

spell-roll:
  term: Spell Roll
  also: [R]
  definition: >-
    The 3d6 roll, written R, that a Throw starts from. It stands for the spirit’s discretion.
  rule: druid/throw

st:
  term: St
  definition: >-
    A characteristic in the inscape formula. It appears to be Strength.
  rule: druid/inscape

subtraction-effect:
  term: Subtraction Effect
  definition: >-
    The strength of a Counterspell: 1 for a bare success, and 1 more for every full 2 points of Throw above that.
  rule: druid/counterspells

success-throw:
  term: Success Throw
  definition: >-
    The Throw that a spell needs in order to work. It is <Ruled by="usual-success-throw">usually 10 + Spell Level</Ruled>, but single spells differ.
  rule: druid/spell-results

summon-spirit:
  term: Summon Spirit
  definition: >-
    The procedure that calls a Nature Spirit to follow you, ready to produce your spells.
  rule: druid/summoning-a-spirit

sz:
  term: Sz
  standsFor: Size
  definition: >-
    How big a creature is, as inferred from its use. Shapechange allows <Ruled by="shapechange-size">forms from 1 to 20</Ruled>.
  rule: druid/shapechange

thought-spell:
  term: Thought Spell
  definition: >-
    A spell cast in 1/4 second or less. Its Incantation need not be declaimed.
  rule: druid/casting-time

throw:
  term: Throw
  also: [Spell Throw, T]
  definition: >-
    The final result of a casting, written T: 3d6 and your pluses, <Ruled by="ratios-multiply">multiplied by any ratios</Ruled>, less your minuses.
  rule: druid/throw

trance-of-the-trees:
  term: Trance of the Trees
  definition: >-
    A danger to the unwary, and to non-druids above all, in places with a high Circumstances Modifier. The text gives no rules for it.
  rule: druid/circumstances

true-name:
  term: True Name
  definition: >-
    The name of one particular Nature Spirit. If you know it, you can summon that spirit.
  rule: druid/summoning-a-spirit

ult:
  term: ULT
  definition: >-
    Learning time, as inferred from its use. A druid spell takes 8 hours per Spell Level on average.
  rule: druid/learning-spells

unfilled-spell-levels:
  term: Unfilled Spell Levels
  definition: >-
    Spell-learning slots that you have left empty. They give a druid no bonus.
  rule: druid/overlearning

variable-parameter:
  term: variable parameter
  also: [parameter]
  definition: >-
    Something about a spell that you can change as you cast, such as its radius, for a minus to the Throw.
  rule: druid/spell-parameters

word-spell:
  term: Word Spell
  definition: >-
    A form of spell that druids do not have. The text does not describe it.
  rule: druid/casting-time

wp:
  term: Wp
  definition: >-
    A mental characteristic, high in a mule. It appears to be Willpower.
  rule: druid/inscape

wt-pts:
  term: wt pts
  standsFor: weight points
  definition: >-
    The unit of encumbrance, as inferred from its use. One medium weighs 0.1.
  rule: druid/harvesting-media

yribt:
  term: Yribt
  definition: >-
    The Cycle of animals and their products. Its medium is holly and its colour red.
  rule: druid/spell-cycles
