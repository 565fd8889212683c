spirit-tiers:
  title: Are simple, minor and basic spirits different things?
  kind: reading
  summaries: []
  sections: [Supplication, Spiritual Debt, Conjuration & Summoning]
  source: The text speaks of simple spirits when it limits requests, minor spirits when it rolls debts and basic spirits when it explains conjuration.
  site: No. All three names mean the lowest tier, below Greater Spirits and demons.
  why: The debt roll knows only three tiers, and the six-word limit is given to both simple and basic spirits.
  rules: [anima/supplication, anima/spiritual-debt]

six-word-limit:
  title: Which spirits have the six-word limit?
  kind: reading
  summaries: []
  sections: [Supplication, Conjuration & Summoning]
  source: Simple spirits take instructions of up to 6 words, and a conjured Greater Spirit takes longer ones. Nothing is said of demons, or of Greater Spirits met on a journey.
  site: Only simple spirits, the lowest tier, however you reach them.
  why: The passage on conjuration says that the limit belongs to basic spirits.
  rules: [anima/supplication, anima/conjuration, anima/demons]

favour-and-disapproval:
  title: What if a spirit has reason for both favour and disapproval?
  kind: outcome
  summaries: []
  sections: [Supplication, Conjuration & Summoning]
  source: Each attitude has its own dice, with no rule for combining them. Spirits from other realms often disapprove, yet speaking a true name gives favour.
  site: The two cancel, and it rolls as neutral. A true name is the exception, and always gives favour.
  why: The true name has a specific rule, which beats a general tendency. Elsewhere the text ranks neither attitude above the other.
  rules: [anima/reaction, anima/conjuration]

taking-debt:
  title: When do you take a debt, and how often?
  kind: outcome
  summaries: [anima/spiritual-debt]
  source: A debt improves the reaction one step. The text does not say when you choose, or whether debts can be stacked.
  site: You choose after the roll, once for each request. A step is a whole band of the table, so Transcendence cannot be improved.
  why: There has to be a reaction before it can be improved, and only one step is offered.
  rules: [anima/spiritual-debt, anima/reaction]

debt-and-negotiation:
  title: Does a debt cover the cost of a Negotiation?
  kind: outcome
  summaries: []
  sections: [Supplication, Spiritual Debt]
  source: Negotiation has an immediate cost, which the text sets apart from spiritual debt.
  site: Not if it only lifts you to Negotiation, when you owe both. If it lifts you from there to Acquiescence, you owe just the debt.
  why: The debt pays for the step up, and the new reaction then applies in full.
  rules: [anima/spiritual-debt, anima/reaction]

debt-seven:
  title: What do you roll again for debt 7?
  kind: reading
  summaries: []
  source: The spirit comes back with a fresh request and you roll again. The phrase that gives the month is missing a word, and no dice are named.
  site: After one month, roll on the debt table with the dice that you used before.
  why: The spirit’s tier sets the dice, and it is the same spirit.
  rules: [anima/spiritual-debt]

shrine-debts:
  title: How much do debts 9 and 15 include?
  kind: note
  source: Debt 9 is written as an addition to debt 3, and debt 15 as an addition to debt 9.
  site: Every earlier stage. For debt 15 you build the shrine, bring something valuable a month later, then return to keep it for life.
  why: Each entry adds to the one that it names and takes nothing away.
  rules: [anima/spiritual-debt]

debt-ten:
  title: Which body part does debt 10 take?
  kind: note
  source: The results of the extra die are run together on one line, where a number could belong to the word on either side.
  site: A 1 takes a toe, 2–3 a finger, 4–5 an eye and 6 a hand.
  why: With each number read before its word, every face of the die has exactly one result.
  rules: [anima/spiritual-debt]

reneging:
  title: What does repaying a debt twice over mean?
  kind: outcome
  summaries: [anima/unpaid-debts]
  source: A curse lifts when the broken debt has been repaid twice over, and a bracket adds that you roll a second debt.
  site: You pay two debts, the broken one and a newly rolled one.
  flipped:
    by: reneging
    text: Pay the broken debt twice, and a newly rolled one as well.
  why: The bracket reads as an explanation of twice over, and some debts, such as giving up your life, cannot be paid twice.
  rules: [anima/unpaid-debts]

second-debt-dice:
  title: Which dice do you roll for the second debt?
  kind: reading
  summaries: []
  source: The text calls for a second debt and names no dice.
  site: Use the dice for the spirit’s tier, as you did for the first debt.
  why: It is owed to the same spirit, and that is the only way given to roll a debt.
  rules: [anima/unpaid-debts]

ritual-quality:
  title: What does the quality of a ritual decide?
  kind: reading
  summaries: [anima/conjuration]
  source: A true name gives favour on the reaction roll. Without it, the matter rests on how good the ritual is, and no scale is given.
  site: The GM judges the ritual and picks favour, neutral or disapproval. The reaction is still rolled.
  why: The ritual stands in for the true name, and what the name changes is the dice.
  rules: [anima/conjuration]

demon-reactions:
  title: How does a demon react?
  kind: reading
  summaries: []
  source: Demons are proud and distrust humans. They have their own debt dice, but no reaction rule of their own.
  site: They use the ordinary reaction roll, and the GM chooses the attitude.
  why: A debt exists to improve a reaction, so a spirit that can be owed one must have a reaction to improve.
  rules: [anima/demons]

what-binding-makes:
  title: Which binding makes a golem, and which the undead?
  kind: reading
  summaries: []
  source: Five things that can hold a spirit are listed, then four results. In the order printed, the corpse would make a golem and the effigy the undead.
  site: A tool or weapon makes a magic item, a pet a familiar, an effigy a golem and a corpse one of the undead.
  why: The two lists differ in length, so they are matched by sense and not by position.
  rules: [anima/spirits-in-things]

bonded-spirits:
  title: What is a bonded spirit?
  kind: outcome
  summaries: []
  sections: [Supplication, Other Notes]
  source: Bonded spirits are listed among those that favour you, with a pointer to later text that never uses the word.
  site: A spirit that you have bound by ritual is bonded to you.
  why: Binding is the closest thing in the later text. Debt 1 also wins a spirit’s favour, but says so itself.
  rules: [anima/spirits-in-things, anima/reaction]

next-sunset:
  title: When is the next sunset, for debt 4?
  kind: outcome
  summaries: []
  source: The blood is owed before the next sunset. The text has no clock and no seasons.
  site: At 18:00 on a character’s sheet, so a debt taken from then on is due the next day.
  why: A sheet needs one hour to count from. Change the due day by hand where your sun sets at another.
  rules: [anima/spiritual-debt]

second-visit:
  title: When is the second visit of debts 9 and 15 due?
  kind: outcome
  summaries: []
  source: You return after another month. It does not say what that month is counted from.
  site: A month from the day on which the shrine is built.
  why: The return follows the first visit, whenever in its week that was made.
  rules: [anima/spiritual-debt]
