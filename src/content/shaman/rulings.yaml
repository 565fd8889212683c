spirit-travel-or-dance:
  title: Are Spirit Travel and Spirit Dance the same skill?
  kind: reading
  summaries: [shaman/spirit-dance]
  sections: [Finding Spirits, Spirit Dance]
  source: A search is rolled on Spirit Travel, but the list of skills has no such entry. It has Spirit Dance instead.
  site: Yes. They are one skill with two names.
  why: Spirit Dance is described as the skill for getting about the spirit world and tracking spirits, which is exactly what a search is.
  rules: [shaman/spirit-dance, shaman/finding-spirits]

search-mp:
  title: Do magic points spent on a search carry over to the next try?
  kind: outcome
  summaries: []
  source: Magic points are spent as a search starts. It does not say whether they still count after a failure.
  site: No. They help one attempt, and you must spend again for the next.
  why: A failure calls for a fresh attempt, with its own 1d6 hours and its own start.
  rules: [shaman/finding-spirits]

special-search:
  title: Does a special success also find the spirit?
  kind: outcome
  summaries: []
  source: A success finds the spirit you want. A special finds a node, with no mention of the spirit.
  site: Yes. A special finds a node, and the spirit you want is at it.
  why: Otherwise the better roll would leave you without the thing you came for.
  rules: [shaman/finding-spirits, shaman/nodes]

critical-search:
  title: Who picks what a critical search finds?
  kind: reading
  summaries: []
  source: A critical has three alternative results, one of them a node. It does not say who chooses.
  site: The GM picks. If it is a node, the spirit you want is there, as on a special.
  why: The GM decides what is met on the spirit plane, and a critical node should be no worse than a special one.
  rules: [shaman/finding-spirits]

rarity-from:
  title: Is a Hellion 60 or 42?
  kind: outcome
  summaries: [shaman/spirit-difficulty]
  sections: [Finding Spirits, Spirit Rarity]
  source: The formula and its example give a Hellion 60, but the list prints 42. A Krarshtide is 144 by the formula and 60 in the list.
  site: Use the formula’s 60 for a Hellion and 144 for a Krarshtide.
  flipped:
    by: rarity-from
    text: Use the printed 42 and 60, and the list for every spirit with its usual dice.
  why: The example uses the formula. The list seems to add the bonus last, as in 9 × 4 + 6.
  rules: [shaman/spirit-difficulty, shaman/spirit-rarity-list]

rarity-or-difficulty:
  title: Is rarity a level or a number?
  kind: note
  source: It uses “rarity” both for the four levels and for the final number, which it also calls difficulty.
  site: Rarity is always the level, from Common to Very Rare. Difficulty is always the number taken off your skill.
  why: One word for each thing keeps the arithmetic clear. No figure changes.
  rules: [shaman/spirit-difficulty]

rarity-shifts:
  title: How do several shifts of rarity combine?
  kind: outcome
  summaries: []
  source: A strange feature, a weaker form and the vicinity each move the rarity. It does not say how they combine, or what lies beyond the four levels.
  site: Add them all up, then stop at Common or Very Rare.
  why: Only four levels have a multiplier, and adding first means that the order of the shifts does not matter. The calculator warns you when a shift runs off the scale.
  rules: [shaman/rarity-modifiers]

impossible-here:
  title: When is a spirit impossible to find?
  kind: note
  source: It gives examples, but no general rule.
  site: The GM decides. No number of shifts makes it impossible.
  why: The examples depend on the place.
  rules: [shaman/rarity-modifiers, shaman/spirit-rarity-list]

listed-figures:
  title: How do you modify a listed spirit that has no dice?
  kind: outcome
  summaries: []
  source: Many spirits, such as the Ghoul, have a difficulty but no dice.
  site: Multiply the listed figure by the new multiplier, divide by the listed one and round up.
  why: This keeps the formula’s proportions. If your table takes difficulties from the list, do this for every spirit with its usual dice.
  rules: [shaman/rarity-modifiers, shaman/spirit-rarity-list, shaman/spirit-affinity]

changed-dice:
  title: What if a listed spirit has other dice than usual?
  kind: reading
  summaries: [shaman/rarity-modifiers]
  source: The weaker ghost is 18, from its own 3d6. The listed figure would give 24.
  site: Use the formula with its own dice, even if your table takes difficulties from the list.
  why: The list is for a typical spirit, and the example uses the formula.
  rules: [shaman/rarity-modifiers, shaman/spirit-rarity-list]

node-rerolls:
  title: What if “roll twice” comes up again?
  kind: reading
  summaries: []
  source: An 8 for overall affinities means two rolls combined, and a further 8 means adding and rolling again. A 6 for Form also means two rolls, with no word on a further 6.
  site: Every 8 is replaced by two more overall rolls, and every 6 for Form by two more Form rolls, however often they come up.
  why: Each repeat then adds exactly one more result, and both tables work alike.
  rules: [shaman/nodes]

node-duplicates:
  title: What if a node gets the same Rune twice?
  kind: reading
  summaries: []
  source: Results are combined. Repeats are not mentioned.
  site: Keep both.
  why: Nothing tells you to roll again, and the GM can make of a doubled Rune what they like.
  rules: [shaman/nodes]

node-subrune:
  title: What does a 6 mean on the subrune roll?
  kind: reading
  summaries: []
  source: For a subrune you reroll on 1d6, but only 1 to 5 are named elements. A 6 falls in the row for the local dominant element.
  site: It gives a subrune of the local dominant element.
  why: That is the row that the die lands on.
  rules: [shaman/nodes]

node-open-runes:
  title: Who picks a node’s open Runes?
  kind: reading
  summaries: []
  source: Other Runes, subrunes and the local element all have to be chosen, but the tables do not say by whom.
  site: The GM names any Other Rune, subrune or local dominant element.
  why: In the example it is the GM who picks the Other Rune.
  rules: [shaman/nodes]

two-second-sights:
  title: Why are there two Second Sights?
  kind: note
  sections: [Second Sight, 'Second Sight (enhanced)']
  source: Second Sight is both a benefit of every shaman and the name of an ability bought in levels.
  site: They are separate rules. Every shaman has Second Sight; the bought one is called Enhanced Second Sight here.
  why: The ability is described as adding to the sight that a shaman already has.
  rules: [shaman/second-sight, shaman/enhanced-second-sight]

two-spirit-defenses:
  title: Why are there two Spirit Defenses?
  kind: note
  sections: ['Standard Shaman Benefits: Spirit Defense', 'Shamanic Abilities and Taboos: Spirit Defense']
  source: The same name heads a benefit of every shaman and an ability bought in levels.
  site: They are separate rules. Every shaman can draw on the fetch and have it intercept. Only a shaman with the ability has a minimum score in spirit combat.
  why: The two have different effects, and neither mentions the other.
  rules: [shaman/spirit-defense, shaman/spirit-defense-ability]

intercept-afterwards:
  title: When can the fetch intercept “afterwards”?
  kind: reading
  summaries: []
  source: The fetch cannot intercept while the shaman is discorporate. A short aside adds that this is possible afterwards, without saying after what.
  site: It can intercept again as soon as you are back in your body.
  why: Being discorporate is the only obstacle that the sentence names.
  rules: [shaman/spirit-defense]

fetch-in-combat:
  title: How do the fetch’s magic points count in spirit combat?
  kind: outcome
  summaries: [shaman/spirit-combat]
  sections: ['Standard Shaman Benefits: Spirit Defense']
  source: A shaman may take magic points from the fetch at any time, even in a fight, to replace their own. It does not say how high they may refill.
  site: Before each round, and after the last, you top up from the fetch to your POW, or to your starting magic points if those are more. You lose only when you and the fetch are both at 0.
  why: You may draw at will, so points spent before the fight can be replaced as well as those lost in it. They only replace yours, so they never lift you above your full score. To spare the fetch, give the calculator only the points that you will draw from it.
  rules: [shaman/spirit-combat, shaman/spirit-defense]

both-at-zero:
  title: What if both sides reach 0 in the same round?
  kind: outcome
  summaries: []
  source: In the parent game both sides attack at once, and a side with no magic points loses. A tie is not covered.
  site: Neither side wins, and the GM decides what follows.
  why: Neither side has outlasted the other, so the calculator gives the odds of a tie separately.
  rules: [shaman/spirit-combat]

one-cost-ladder:
  title: Does each ability have its own rising cost?
  kind: note
  source: The first ability is free and further levels cost 1, 2, 3 and so on. The example runs one count across two abilities.
  site: No. One count covers every level of every ability.
  why: In the example, Bottasin’s first level of Mind Expansion costs 2, because it is his third level overall.
  rules: [shaman/gaining-abilities]

eighteen-abilities:
  title: Are there 16 abilities or 18?
  kind: reading
  summaries: []
  source: The list names 16. Power Within and Spell Extension are missing from it, but are described in full among the rest.
  site: There are 18, counting Power Within and Spell Extension.
  why: Both are written up like any other ability, so the list looks incomplete.
  rules: [shaman/gaining-abilities, shaman/power-within, shaman/spell-extension]

after-taboo:
  title: Is the level after a taboo free?
  kind: outcome
  summaries: [shaman/taboos]
  sections: [Taboos, Cults and Shamans]
  source: The rule says that the next level costs 1 point. In both examples, Bottasin’s and Tunk’s, it costs nothing.
  site: Yes. A taboo gives one free level, and later levels cost 1, 2, 3 and so on.
  flipped:
    by: after-taboo
    text: The level after a taboo costs 1, then 2, and so on.
  why: Two separate examples agree with each other against one sentence.
  rules: [shaman/taboos, shaman/shaman-cults]

several-taboos:
  title: What do two taboos taken together give?
  kind: outcome
  summaries: []
  sections: [Taboos, Cults and Shamans]
  source: The rule speaks only of resetting the cost, which a second taboo could not improve on. Yet Tunk takes two taboos and may have two levels for nothing.
  site: They give two free levels, which you can save for later. Paid levels then start again from 1.
  flipped:
    by: after-taboo
    text: Nothing is banked, so two taboos together do no more than one.
  why: A free level for every taboo is the simplest reading that fits both examples. A taboo taken before any ability adds to your very first level, which is free under either ruling.
  rules: [shaman/taboos, shaman/shaman-cults]

bottasin-mind-expansion:
  title: Is Bottasin’s free level his second of Mind Expansion?
  kind: note
  source: The taboo example calls it his second, but he has already bought two in the example before.
  site: No. It is his third.
  flipped:
    by: after-taboo
    text: It is still his third, but it costs him 1.
  why: The earlier example lists each purchase and its price. The cost is the same either way.
  rules: [shaman/taboos]

cure-disease-roll:
  title: How is the Cure Disease total matched against POW?
  kind: outcome
  summaries: [shaman/cure-disease]
  source: The dice total is matched against the spirit’s POW, and the shaman may win. The method is not spelt out.
  site: Make a resistance roll, with the total as the active score and the POW as the passive one.
  why: That is how the parent game matches one score against another.
  rules: [shaman/cure-disease]

cure-without-spirit:
  title: Is the total added to the patient’s roll or to their chance?
  kind: reading
  summaries: []
  source: When no spirit is present, the dice are added to the patient’s next roll to resist the disease.
  site: Add the total to the patient’s chance to resist the disease.
  why: Low rolls succeed, so adding to the number rolled would make the cure harmful.
  rules: [shaman/cure-disease]

hide-soul-sensing:
  title: Does a sensing spell cancel levels or magic points?
  kind: outcome
  summaries: []
  source: A sensory spell cancels as many levels of Hide Soul as it has points. In the example the shaman has paid for every level, so it does not show what happens when some are unused.
  site: Each point of it cancels one level, unused levels first. The magic points that count are the lesser of those you spent and the levels you have left.
  why: The rule names levels, and each level lets you use one magic point. The example comes out the same.
  rules: [shaman/hide-soul]

power-within-bonus:
  title: Can several levels of Power Within buy different bonuses?
  kind: note
  source: One level gives one of three bonuses. With three levels, the example offers a choice of the same three at triple strength.
  site: No. Each use gives one bonus, which grows with the levels you use.
  why: The example presents the bonuses as alternatives.
  rules: [shaman/power-within]

second-sight-bands:
  title: Are the magic point bands measured from your POW?
  kind: reading
  summaries: []
  source: Options 3 and 4 distinguish magic points within 10 or 5 of the shaman’s POW, and have no example.
  site: Yes. They are 10 or 5 wide, counted up and down from your POW.
  why: Option 1 is worded the same way, and its example shows such bands.
  rules: [shaman/enhanced-second-sight]

resurrection-time:
  title: Is the Self-Resurrection time a duration or a deadline?
  kind: reading
  summaries: [shaman/self-resurrection]
  source: The rule says that coming back takes a time set by your level, but the table heads that column “Limit”.
  site: It is a duration, the time that you take to come back.
  why: The times shrink as the level rises. As deadlines, they would make each new level worse.
  rules: [shaman/self-resurrection]

levels-past-the-table:
  title: What do levels past the end of the table give?
  kind: reading
  summaries: []
  sections: [Self-Resurrection, 'Second Sight (enhanced)']
  source: Self-Resurrection has times for 8 levels, and Enhanced Second Sight has 10 options. Neither sets a highest level.
  site: Nothing. Self-Resurrection stops at level 8, and Enhanced Second Sight at level 10.
  why: Anything more would be a new rule.
  rules: [shaman/self-resurrection, shaman/enhanced-second-sight]

show-spirit-mp:
  title: Does the Show Spirit table count the first magic point?
  kind: outcome
  summaries: [shaman/show-spirit]
  source: The first magic point shows vague shadows, and extra ones add range or visibility. The table of visibility then starts at 1 magic point, with something better than shadows.
  site: No. It counts only the extra magic points put into visibility, so exact POW takes 5 in all.
  why: Otherwise a single magic point would have two different effects.
  rules: [shaman/show-spirit]

barrage-fumble:
  title: What does a fumbled Spell Barrage cost?
  kind: outcome
  summaries: [shaman/spell-barrage]
  source: A critical success or a failure costs just 1 magic point. Fumbles are not mentioned.
  site: A fumble costs the full magic points of every spell.
  why: Full cost is the general rule, and only those two results are excused from it.
  rules: [shaman/spell-barrage]

affinity-multiplier:
  title: Does each level of Spirit Affinity lower the multiplier?
  kind: reading
  summaries: [shaman/spirit-affinity]
  source: The affinity lowers the search multiplier by 1. The control bonus, by contrast, is given for each level.
  site: No. It is lowered once, at any level, so the four multipliers become 0, 1, 3 and 7.
  why: Only the effects on control are said to grow with levels.
  rules: [shaman/spirit-affinity, shaman/spirit-difficulty]

affinity-no-roll:
  title: Do you roll to find a Common spirit of your affinity?
  kind: reading
  summaries: []
  source: With an affinity, common spirits are found instantly.
  site: No. It counts as a plain success, and takes none of the usual 1d6 hours.
  why: A spirit that took hours to reach, or a roll that could fail, would not be found instantly.
  rules: [shaman/spirit-affinity, shaman/finding-spirits]

affinity-enemy:
  title: How much does an affinity hinder an enemy?
  kind: outcome
  summaries: []
  source: Each level gives +10 to control a spirit, and an enemy finds it 10 harder to take control. A narrow affinity raises the bonus to +20, with no word on the enemy.
  site: The enemy takes −10 for each level, whether the affinity is broad or narrow.
  why: The penalty follows straight on from what each level gives, and only the shaman’s own bonus is said to double.
  rules: [shaman/spirit-affinity]

banish-choice:
  title: Who chooses whether a banished spirit leaves?
  kind: outcome
  summaries: []
  source: A spirit that is overcome has to leave or lose magic points. It does not say who decides.
  site: The spirit chooses whether to leave or to lose magic points.
  why: Both options are given as things that the spirit must do.
  rules: [shaman/banish-spirit]

draw-spirit-duration:
  title: Is Draw Spirit instant?
  kind: outcome
  summaries: []
  source: The spell is listed as instant, yet it holds the spirit until it expires or is dispelled.
  site: No. It lasts as long as a temporal spell.
  why: An instant spell could neither run out nor be dispelled, and the description is more specific than the heading.
  rules: [shaman/draw-spirit]

spirit-cults-optional:
  title: Are the spirit cult rules part of the shaman rules?
  kind: note
  sections: ['Nick Brooke’s Suggested Spirit Cult Rules']
  source: They follow the main rules under Nick Brooke’s name, as suggestions with no official standing.
  site: They are an optional chapter, credited to Nick Brooke.
  why: They have their own author, and nothing in the main rules depends on them.
  rules: [shaman/contacting-a-cult-spirit]

summon-spell-pow:
  title: Does every summoning cost 1 POW?
  kind: outcome
  summaries: [shaman/summoning-rituals]
  sections: [Summoning Rituals, '3) Then Get Its Magic', '4) And Keep It Happy']
  source: A shaman who succeeds in the ritual learns the Summon spell and spends 1 POW to cast it. Later passages speak of having sacrificed for the spell, and of its being replenished.
  site: No. You pay once, when you learn the spell. It comes back after use at a time that the GM sets, but not at the service it was cast for.
  why: A spell that is replenished is not bought afresh each time. The only hint at timing is that a broken taboo delays it by another season.
  rules: [shaman/summoning-rituals, shaman/spirit-cult-magic, shaman/worship-ceremonies]

worship-roll:
  title: Does 01–05 always succeed at worship?
  kind: outcome
  summaries: []
  sections: [Worship Ceremonies]
  source: Worship succeeds on a roll no higher than the number of worshippers. Criticals, specials and fumbles are mentioned, but not the automatic success and failure of a skill roll.
  site: No. Only the number of worshippers decides success, so 3 worshippers fail on 05 and 100 never fail.
  why: The rule gives its own exact test, and the specific rule beats the general one. The parent game’s ranges only grade the result.
  rules: [shaman/worship-ceremonies]

worship-fumble:
  title: Does the spirit appear on a fumbled worship roll?
  kind: reading
  summaries: []
  sections: [Worship Ceremonies]
  source: A failure leaves no spirit. A fumble is handed to the GM’s cunning, with no POW given.
  site: That is up to the GM. The worship fails, and the roll gives the spirit no POW.
  why: A fumble is at least a failure, and any figure would be a new rule.
  rules: [shaman/worship-ceremonies]

worship-critical:
  title: Can a critical give less POW than a special?
  kind: note
  sections: [Worship Ceremonies]
  source: A critical gives the spirit POW 95, and a special gives POW equal to the number of worshippers. With more than 95 worshippers, the special is higher.
  site: Yes. With more than 95 worshippers, a special gives more than a critical’s 95.
  why: The figures are explicit, and any repair would be a new rule.
  rules: [shaman/worship-ceremonies]

outsider-pow:
  title: Whose POW is used to notice an outsider?
  kind: note
  source: The shaman and spirit may detect an outsider on a roll of POW × 3, since they sense the POW that is taking no part.
  site: Use the outsider’s POW. As on any 1d100 roll, 01–05 always notices them and 96–00 never does.
  why: The rule explains that a high POW counts against the outsider. Unlike worship, it gives no test of its own, so the parent game’s applies.
  rules: [shaman/outsiders]

trapped-mp:
  title: Which magic points count when a beaten spirit is trapped?
  kind: outcome
  summaries: []
  source: A trapped spirit may not have more magic points than the fetch has at that moment. A spirit just beaten in spirit combat has none, and the rule does not say whether that figure or its full one counts.
  site: Its full magic points count, not the 0 that it was beaten down to.
  why: At 0 any beaten spirit would fit in any fetch, and the limit would never apply. A character’s sheet warns whenever the fetch falls below the full figure, and lets you enter another.
  rules: [shaman/spirit-trapping]

mp-before-spell:
  title: Do the magic points spent on a spell still count when it attacks?
  kind: outcome
  summaries: []
  source: An attack spell must overcome its target’s magic points. The text does not say whether the caster’s are counted before or after paying.
  site: Yes. Count the caster’s own magic points as they were before the spell.
  why: A larger spell would otherwise be easier to resist, but only when the shaman pays and not the fetch.
  rules: [shaman/banish-spirit, shaman/resistance-rolls]

single-spell-cost:
  title: What does a single spell cost on a critical or a failure?
  kind: outcome
  summaries: []
  source: A barrage costs 1 magic point on a critical or a failure. Nothing is said of one spell alone.
  site: It costs 1 magic point, as a barrage does.
  why: The barrage’s 1 point applies whatever the number of spells, and one is a number.
  rules: [shaman/spell-barrage]

summon-fumble:
  title: Does a fumbled summoning ritual cost POW?
  kind: outcome
  summaries: []
  source: A success and a failure each cost 1 POW. A fumble is left to the GM.
  site: Yes. It costs 1 POW, besides whatever the GM adds.
  why: A fumble should not be cheaper than a failure.
  rules: [shaman/summoning-rituals]

taboo-season:
  title: How long is a taboo-breaker’s Summon spell delayed?
  kind: outcome
  summaries: []
  source: It comes back a season later than it would have. The text gives no date for its usual return.
  site: It is delayed for 8 weeks from the breach, and each further breach adds 8 more.
  why: Self-Resurrection gives a season as 8 weeks, and the breach is the only date that is known.
  rules: [shaman/spirit-cult-taboos]

leaving-ceremony:
  title: Does Ceremony help a shaman to leave the body?
  kind: outcome
  summaries: []
  source: Leaving takes an hour and a Summon roll. Ceremony modifies the Summon roll of a ritual, at an hour for each 10%.
  site: Yes. Each hour of Ceremony, on top of the hour that leaving takes, adds 10%.
  why: Leaving uses the same Summon roll as a ritual.
  rules: [shaman/discorporation]

fetch-as-source:
  title: Can the fetch keep a spell up?
  kind: outcome
  summaries: []
  source: An extended spell draws on a bound spirit or on a source of the shaman’s own. The fetch is not named.
  site: Yes. Its own POW must cover the spell, and its own recovery falls.
  why: The fetch is a side of the shaman, who can always use its magic points.
  rules: [shaman/spell-extension]
