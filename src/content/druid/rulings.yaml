ratios-multiply:
  title: Do you multiply or divide by a ratio?
  kind: outcome
  summaries: [druid/actions, druid/casting-time, druid/learning-spells, druid/materials, druid/throw]
  source: >-
    The Throw formula divides, but every ratio is a fraction below 1 for something done badly.
  site: >-
    Multiply. A total of 18 at a ratio of 2/3 becomes 12.
  why: >-
    Dividing would reward you for casting badly.
  rules: [druid/throw, druid/spell-cost, druid/casting-time, druid/actions, druid/materials, druid/learning-spells]

minuses-subtract:
  title: Are minuses added or subtracted?
  kind: note
  source: >-
    The Throw formula ends by adding the minuses, while the sentence before it says to deduct them.
  site: >-
    Subtracted. A minus always lowers the Throw.
  why: >-
    The two agree once you see that the author writes each minus as a negative number.
  rules: [druid/throw]

pluses-and-minuses:
  title: Which penalties come off after the ratios?
  kind: outcome
  summaries: [druid/base-plus]
  source: >-
    Pluses go in before ratios and minuses come off after them. Overlearning is listed under Base Plus, and tiredness under Casting Plus, although both are penalties.
  site: >-
    All but Spell Level, which goes in with the pluses. Characteristics, overlearning, casting time, parameters and tiredness come off afterwards.
  why: >-
    The author singles out Spell Level as a negative plus, which would be needless if other penalties worked that way.
  rules: [druid/throw, druid/base-plus, druid/overlearning, druid/tiredness]

throw-fractions:
  title: Is the Throw rounded?
  kind: outcome
  summaries: []
  source: >-
    Ratios and exact Druid Levels often leave a fraction in the Throw, and no rounding is given for it.
  site: >-
    No. A Throw of 13.5 does not reach 14.
  why: >-
    Where the author wants a figure rounded, the rule says so and says which way.
  rules: [druid/throw, druid/spell-results]

rolling-up-and-down:
  title: How do you roll up on 18, or down on 3?
  kind: reading
  summaries: []
  source: >-
    The 3d6 are rolled up on an 18 and down on a 3, but the method is not given.
  site: >-
    Use your GM’s method, and type the final Spell Roll into the calculator. Its odds are for plain 3d6.
  why: >-
    Any method offered here would be invented. Only 2 rolls in 216 are affected.
  rules: [druid/throw]

roll-range:
  title: Can the Spell Roll go past 20 or below 1?
  kind: outcome
  summaries: []
  source: >-
    The Spell Roll must lie from 1 to 20. A later paragraph says to carry on rolling when it reaches either end.
  site: >-
    Yes. The calculator accepts a Spell Roll from −20 to 40.
  why: >-
    The later paragraph is a deliberate exception: it explains that spirits sometimes disregard the rules.
  rules: [druid/throw]

usual-success-throw:
  title: What Throw does a spell usually need?
  kind: outcome
  summaries: [druid/counterspells, druid/spell-results, druid/throw]
  sections: ['2']
  source: >-
    The usual Success Throw for each Spell Level is a column of the Maximum Throw table, which is missing from our copy of the rules.
  site: >-
    Use 10 + Spell Level, unless the spell’s Specification gives another figure.
  why: >-
    It fits the author’s spell pages at levels 3, 4, 5, 7 and 9, though individual spells differ.
  rules: [druid/spell-results, druid/throw, druid/counterspells]

summons-cost:
  title: What does a summons cost?
  kind: reading
  summaries: [druid/summoning-a-spirit]
  source: >-
    One formula, the spirit’s level, gives the cost in Spell Points, Instress Points and seconds. A note beside the Instress Points multiplies by 5.
  site: >-
    A summons costs the spirit’s level in Spell Points and in seconds, and five times its level in Instress Points.
  why: >-
    That is the formula as it stands, at the normal rate of 5 Instress Points to a Spell Point.
  rules: [druid/summoning-a-spirit]

summons-ratio:
  title: Which way up is the summoning ratio?
  kind: outcome
  summaries: [druid/summoning-a-spirit]
  source: >-
    When you pay too little for a summons, the spirit’s level takes a ratio printed as required ÷ used.
  site: >-
    The ratio is used ÷ required. Pay half, and you get half the level. Paying over the cost adds nothing.
  why: >-
    As printed, paying less would bring a greater spirit. The other ratios for a shortfall all put the amount used on top.
  rules: [druid/summoning-a-spirit]

summons-shortfalls:
  title: What if a summons is short of several things?
  kind: outcome
  summaries: []
  source: >-
    A lack of Spell Points, Instress Points or time each gives a ratio. Nothing says how they combine.
  site: >-
    Multiply the level by the smaller of the Spell Point and Instress Point fractions, then by the time fraction. Count Instress Points in whole fives.
  why: >-
    A Spell Point and its 5 Instress Points are a single payment, so counting both would punish one shortfall twice. Time is a separate cost.
  rules: [druid/summoning-a-spirit]

summons-rounding:
  title: What if the summoned level is not a whole number?
  kind: outcome
  summaries: []
  source: >-
    Ratios and Interspell Time both reduce the level summoned, with no order or rounding given.
  site: >-
    Round down, after the ratios and then Interspell Time. At level 0, no spirit comes.
  why: >-
    Spirits have whole levels from 1 to 10, and rounding up would give a level that was not paid for. A Throw also takes its ratios before its minuses.
  rules: [druid/summoning-a-spirit]

shapechange-heals:
  title: Does Shapechange heal you or hurt you?
  kind: outcome
  summaries: [druid/shapechange]
  source: >-
    Each change makes the druid lose a rolled percentage of Dam, which is short for damage.
  site: >-
    It heals you, by the rolled share of the damage that you have taken.
  why: >-
    What is lost is damage, so there is less of it afterwards.
  rules: [druid/shapechange]

shapechange-size:
  title: Whose Size must be from 1 to 20?
  kind: reading
  summaries: [druid/shapechange]
  source: >-
    The range of Size 1 to 20 comes straight after the three kinds of animal, without saying whose Size it is.
  site: >-
    It is the animal’s. A druid of any Size can change, and change back.
  why: >-
    The range describes the forms on offer, and nothing else in the rule limits who can use the Power.
  rules: [druid/shapechange]

shapechange-roll:
  title: How do you roll for a Shapechange?
  kind: note
  source: >-
    A druid with under 25 Instress Points has a percentage chance of changing. No die is named.
  site: >-
    Roll d100. The change works on a roll at or under the chance, and a failed change heals nothing.
  why: >-
    That gives exactly the stated chance whenever it is a whole number. The healing comes with the change itself.
  rules: [druid/shapechange]

shapechange-rounding:
  title: Is the damage healed rounded?
  kind: outcome
  summaries: []
  source: >-
    A change removes a percentage of damage, with no rounding given.
  site: >-
    No. 30% of 15 points heals 4.5.
  why: >-
    Where the author wants a figure rounded, the rule says so and says which way.
  rules: [druid/shapechange]

sp-that-count:
  title: How many SP count when IP run short?
  kind: note
  source: >-
    An SP counts only if you spend a full 5 IP with it.
  site: >-
    The lesser of the SP spent and the IP spent ÷ 5, rounded down, for the base cost and for pluses.
  why: >-
    It is the same rule as a sum.
  rules: [druid/spell-cost, druid/instress-points]

extra-sp:
  title: Which table prices extra Spell Points?
  kind: outcome
  summaries: [druid/spell-cost]
  source: >-
    A new table replaced the old one on 26 Oscow 2503.
  site: >-
    The current table, where +1, +2 and +3 cost 3, 6 and 10 extra SP.
  flipped:
    by: extra-sp
    text: The old table, where +1, +2 and +3 cost 1, 2 and 3 extra SP.
  why: >-
    Your group may play before that date.
  rules: [druid/spell-cost]

extra-sp-formula:
  title: What does a plus above +13 cost?
  kind: reading
  summaries: []
  source: >-
    The table stops at +13, and our copy lacks its formula.
  site: >-
    A plus of n costs (n + 1) × (n + 2) ÷ 2 extra SP, so +14 costs 120.
  flipped:
    by: extra-sp
    text: By the old table, +14 costs 27.
  why: >-
    The formula gives every printed figure.
  rules: [druid/spell-cost]

extra-sp-old-formula:
  title: What does a plus above +15 cost by the old table?
  kind: reading
  summaries: []
  source: >-
    The table stops at +15, and our copy lacks its formula.
  site: >-
    Each plus costs its own number ÷ 5, rounded up, more than the last, so +16 costs 34.
  why: >-
    The formula gives every printed figure.
  rules: [druid/spell-cost]

old-speech-formula:
  title: What if your Language Points fall between columns?
  kind: outcome
  summaries: [druid/old-speech]
  source: >-
    The table of pluses for Old Speech has a column for every 10 Language Points, and nothing for the figures between.
  site: >-
    Use the lower column, so 75 Language Points count as 70.
  why: >-
    That gives no plus before it is earned. The formula, Spell Level + the number of full tens − 10 and never below 0, matches all 100 cells of the table.
  rules: [druid/old-speech]

festival-own-harvest:
  title: Does a medium from someone else get the festival bonus?
  kind: note
  source: >-
    A medium obtained from another person is worth +1. The +5 for the festival day is listed under harvesting it yourself.
  site: >-
    No. It is worth +1 on whatever day it was cut.
  why: >-
    The +5 is described as an addition to the bonuses for your own harvest.
  rules: [druid/harvesting-media]

medium-order:
  title: In what order do ageing, halving and the cap apply?
  kind: outcome
  summaries: []
  source: >-
    Media lose 1 each New Moon, mistletoe is halved outside its Cycle, and the plus is capped at Druid Level. No order is given, and no lowest bonus.
  site: >-
    Age the medium first, stopping at 0. Then halve it if need be, rounding down. Apply the cap last.
  why: >-
    That is the order in which things happen: the plant ages in your pouch, is put to a spell, and only then meets the caster’s limit.
  rules: [druid/using-media, druid/harvesting-media]

medium-cap-exact:
  title: Is the cap on a medium rounded?
  kind: outcome
  summaries: []
  source: >-
    A medium’s plus is limited to the caster’s Druid Level, which is rarely a whole number.
  site: >-
    No. A druid of level 4.5 can take +4.5.
  why: >-
    Continuous Level Advancement puts the exact level into every calculation, and this rule asks for no rounding.
  rules: [druid/using-media]

medium-cap-extra-sp:
  title: Can extra Spell Points lift the cap on a medium?
  kind: reading
  summaries: [druid/using-media]
  source: >-
    The cap is described as the most that a medium gives without additional Spell Points and Instress Points. No cost for going past it appears.
  site: >-
    Yes, at a price that the GM sets. The calculator keeps to the cap, and adds the usual plus for extra Spell Points on top.
  why: >-
    The text allows it but gives no rate, and any rate offered here would be invented.
  rules: [druid/using-media]

slow-casting:
  title: Is casting slowly really a penalty?
  kind: note
  source: >-
    Taking n extra seconds is printed with a minus sign: −n(n + 1)/2.
  site: >-
    Yes. One extra second gives −1, two give −3 and three give −6.
  why: >-
    A reader might expect a bonus for taking care, but nothing in the text contradicts the sign.
  rules: [druid/casting-time]

part-seconds:
  title: How do parts of a second count?
  kind: outcome
  summaries: []
  source: >-
    The minuses for fast and slow casting are given by the second, with no word on a time such as 2.5 seconds.
  site: >-
    They count exactly, with no rounding. Cutting 1.5 seconds gives −1.5.
  why: >-
    The rules use fractions of a second elsewhere, and ask for no rounding here.
  rules: [druid/casting-time]

time-bands:
  title: Do the bands for very fast casting stack?
  kind: reading
  summaries: []
  source: >-
    The bands overlap. Under 1 second needs finger movements, 1/2 second or less needs no Actions, 1/4 or less is a Thought Spell and 1/10 or less is a Reflex Spell.
  site: >-
    Yes. At 1/2 second or less, the ratios for Actions, one hand and Materials all drop out, but the ratio for time remains.
  why: >-
    Each band is given as that time or less, and a druid cannot be penalised for skimping on something that is not required.
  rules: [druid/casting-time, druid/actions, druid/materials]

impractical-actions:
  title: When can you leave out Actions at normal speed?
  kind: reading
  summaries: [druid/actions]
  source: >-
    Actions may be dropped where they are inappropriate, and in a second case whose wording is garbled after the word “practically”.
  site: >-
    When they are inappropriate or practically impossible.
  why: >-
    The author’s example is a druid in a body that physically cannot make them.
  rules: [druid/actions]

essential-materials:
  title: Which Materials are essential?
  kind: reading
  summaries: []
  source: >-
    Some Materials are essential and can never be left out. There is one example and no general test.
  site: >-
    The GM decides, going by the spell’s Specification. The calculator does not check it.
  why: >-
    The answer differs from spell to spell, and the Specifications are not part of the text.
  rules: [druid/materials]

standard-parameter:
  title: Does the standard parameter cost anything?
  kind: outcome
  summaries: []
  source: >-
    An unvaried parameter has a variable of 1, and the minuses are said to be for varying it. Yet the sample Radius formula comes to −1 at that value.
  site: >-
    Yes, if its formula gives a minus at 1. The sample Radius costs −1 at 10 feet.
  why: >-
    The author’s example takes the full −10 at r = 4, with nothing let off for the first step. Where the first step is free, as in a Protection Period, the formula itself comes to 0.
  rules: [druid/spell-parameters]

overlearning-counts-ll:
  title: Does overlearning count spells or Spell Levels?
  kind: reading
  summaries: [druid/overlearning]
  source: >-
    One passage counts 1 LL for each spell and 2 for each Command. Another speaks of overlearnt Spell Levels, or SLL.
  site: >-
    It counts spells: 1 slot for each, or 2 for a Command, whatever their Spell Level.
  why: >-
    The second passage refers back to the first, and both give −1 for every 2 over.
  rules: [druid/overlearning]

sp-break-points:
  title: Where are the Spell Point break points?
  kind: outcome
  summaries: [druid/tiredness]
  source: >-
    They are never listed. The one example gives −3 to a druid who has dropped below 1/8 of their Spell Points.
  site: >-
    You pass one on falling below 1/2 of your total, another below 1/4, another below 1/8, and so on. Exactly half is not yet below half.
  why: >-
    Repeated halving makes 1/8 the third break point, as the example requires.
  rules: [druid/tiredness, druid/instressing]

ist-part-seconds:
  title: Does part of a second of Interspell Time count?
  kind: outcome
  summaries: []
  source: >-
    Interspell Time lowers a Throw, a summons and the Circumstances Modifier by the second. Parts of a second are not mentioned.
  site: >-
    Yes. 1.5 seconds take 1.5 off a Throw, 1.5 off the level summoned (before rounding) and 0.15 off the Circumstances Modifier.
  why: >-
    The rules time things in fractions of a second elsewhere, and ask for no rounding here.
  rules: [druid/tiredness, druid/summoning-a-spirit, druid/instressing]

isc-floor:
  title: What if your IsC is below 0?
  kind: reading
  summaries: []
  source: >-
    IsC adds a characteristic modifier to Druid Level, with no lower limit. A large enough negative modifier would take it below 0.
  site: >-
    You neither gain nor lose points by instressing.
  why: >-
    The rules only ever have instressing give points.
  rules: [druid/instressing]

circs-floor:
  title: Can the Circumstances Modifier go below 0?
  kind: reading
  summaries: []
  source: >-
    Each break point and each second of Interspell Time takes 0.1 off it, with no lower limit.
  site: >-
    No. It stops at 0.
  why: >-
    A negative figure would make instressing drain your points, and the rules only ever have it give them.
  rules: [druid/instressing, druid/circumstances]

instress-table-timing:
  title: Is the Instress Table before or after the halving?
  kind: reading
  summaries: []
  source: >-
    The table gives each day’s total at midnight, which is also when the total is halved.
  site: >-
    Before. You start the next day with half of the figure shown.
  why: >-
    Day 1 shows the whole of that day’s gain.
  rules: [druid/midnight-halving]

instress-table-digits:
  title: Why can the calculator differ from the Instress Table?
  kind: note
  source: >-
    The printed figures stop at seven decimal places and are not rounded, so day 25 reads 1.9999999.
  site: >-
    The table keeps the printed figures. The calculator works from the exact total and rounds what it shows.
  why: >-
    The difference is far too small to matter in play.
  rules: [druid/midnight-halving]

counterspell-floor:
  title: Can a Counterspell subtract less than 0?
  kind: reading
  summaries: []
  source: >-
    The formula for the Subtraction Effect turns negative on a low enough Throw.
  site: >-
    No. It stops at 0.
  why: >-
    Otherwise a failed Counterspell would help the magic that it opposes, and failed druid spells carry no penalty.
  rules: [druid/counterspells]

protection-period-throw:
  title: Does a Protection Period change the Subtraction Effect?
  kind: outcome
  summaries: []
  source: >-
    Learning a Protection Period adds 1 to the usual Throw for success. The Subtraction Effect is also worked out from the usual Throw.
  site: >-
    Yes. The Success Throw becomes 11 + Spell Level, in the formula as well as for succeeding.
  why: >-
    The author uses the same term in both places, so a bare success still subtracts 1.
  rules: [druid/counterspells]

cults-restricted:
  title: Who should read about the Cults?
  kind: note
  source: >-
    The section is marked as restricted to the relevant Cultists and to High Druids.
  site: >-
    The GM, and players of the relevant Cultists or of High Druids. The section stays folded, and search never quotes it.
  why: >-
    A GM needs the material, and a player should not come across it by accident.
  rules: [druid/cults]

no-sp-left:
  title: How many break points has a druid with no Spell Points?
  kind: outcome
  summaries: []
  source: >-
    The text does not say, and 0 is below every halving of the total.
  site: >-
    As many as with 1 Spell Point.
  why: >-
    No smaller amount can be held, so no further break point can be passed.
  rules: [druid/tiredness]

failed-shapechange:
  title: Does a Shapechange that fails use up that form for the day?
  kind: outcome
  summaries: []
  source: >-
    It allows one change a day to each of three forms, and does not say whether a failed attempt counts.
  site: >-
    No. Only a change that works uses the form up, until midnight.
  why: >-
    The limit is on changes, and after a failure there has been none.
  rules: [druid/shapechange]
