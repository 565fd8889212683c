own-roll:
  title: Is every roll Charisma + Occult?
  kind: note
  source: The Art’s heading gives Charisma + Occult, but several of its sections name other traits.
  site: No. Where a rule names its own roll, use that one.
  why: A specific rule beats a general one.
  rules:
    - summoning/art-of-summoning
    - summoning/commanding-beasts
    - summoning/mortals
    - summoning/banishing-demons
    - summoning/second-circle-demons
    - summoning/beckoning-spirits

demon-aspect:
  title: Are demons an aspect?
  kind: reading
  summaries: []
  sections: [The Art of Summoning, Demons]
  source: The heading lists five aspects and leaves out demons, which then get a section like the others.
  site: Yes. Demons are a sixth aspect.
  why: Their section has its own Occult rating and rolls, just as each listed aspect does.
  rules: [summoning/art-of-summoning, summoning/first-circle-demons]

occult-dots:
  title: What do the dots of Occult in each heading mean?
  kind: reading
  summaries: [summoning/art-of-summoning]
  source: The Art and each aspect are headed with one to three dots of Occult, with no explanation.
  site: They are the Occult needed to learn the Art or that aspect. Anyone may try ghosts, at a penalty below Occult 3.
  why: The section on ghosts is rated at three dots, and its penalty applies only below Occult 3.
  rules: [summoning/art-of-summoning]

halved-cost:
  title: Which cost does narrowing an aspect halve?
  kind: outcome
  summaries: []
  source: A restricted aspect costs half. The only cost printed with the Art is 3 motes for each attempt.
  site: It halves the cost of learning the aspect. An attempt still costs 3 motes.
  why: The text ties this cost to the aspect and the character sheet, while the motes belong to an attempt.
  rules: [summoning/art-of-summoning]

mote-cost:
  title: Which rolls cost the 3 motes?
  kind: outcome
  summaries: [summoning/banishing-demons]
  source: The Art costs 3 motes an attempt. Commanding a beast, banishing a demon and researching a ritual give no cost of their own.
  site: Each attempt to call, command or banish costs 3 motes. Weekly research costs none, but trying the finished ritual does.
  why: The cost heads the whole Art. Research is study, and the text speaks of an attempt only once it is done.
  rules:
    - summoning/art-of-summoning
    - summoning/commanding-beasts
    - summoning/banishing-demons
    - summoning/second-circle-demons

calling-cost:
  title: Does calling a beast cost motes, Willpower or both?
  kind: outcome
  summaries: [summoning/calling-beasts]
  sections: [The Art of Summoning, Beasts]
  source: The Art costs 3 motes an attempt. The section on beasts mentions only a point of temporary Willpower.
  site: It costs both 3 motes and 1 Willpower.
  why: Nothing says that the Willpower replaces the motes.
  rules: [summoning/calling-beasts]

calling-minimum:
  title: Does the minimum difficulty come before the group modifier?
  kind: outcome
  summaries: []
  source: The difficulty is the control rating − 2, with a minimum of 1. Calling several beasts adds 1 or 2.
  site: Yes. Apply the minimum of 1 first, then add for the group.
  why: The minimum is written inside the base difficulty. Applied last, it could make a herd as easy to call as one animal.
  rules: [summoning/calling-beasts]

fastest-arrival:
  title: Can a beast arrive instantly?
  kind: outcome
  summaries: []
  source: Each extra success takes 15 minutes off a two-hour wait, with no lower limit.
  site: No. The wait is never under 15 minutes.
  why: The beast still has to travel, and eight extra successes would otherwise leave it no time at all.
  rules: [summoning/calling-beasts]

word-penalty:
  title: Does a leftover word add to the difficulty?
  kind: outcome
  summaries: []
  source: An order gets 1 harder for each two words that follow its first.
  site: No. Only full pairs after the first word count, so an order of two words adds nothing, and one of three or four adds 1.
  why: The penalty is set for two words, and nothing says to round up.
  rules: [summoning/commanding-beasts]

beast-intelligence:
  title: Can a beast’s Intelligence make a short order easier?
  kind: outcome
  summaries: [summoning/commanding-beasts]
  source: The difficulty is the control rating − 1, with modifiers for complexity “or Intelligence”, which could make Intelligence a modifier of its own. But the only sum that uses it is the one for long orders. No minimum difficulty is given for commands.
  site: No. Intelligence cancels only the penalty for words, and the final difficulty is at least 1.
  why: Otherwise an ordinary animal would be as easy to command as to call, and the text says that commanding is harder. A roll always needs at least one success.
  rules: [summoning/commanding-beasts]

net-successes:
  title: Which successes set the strength of a compulsion?
  kind: outcome
  summaries: [summoning/mortals]
  source: The effects are described at one, three and five successes. The roll is resisted, and distance takes successes away.
  site: Those left after resistance and distance. The three strengths come at 1–2, 3–4 and 5 or more, and nothing happens at 0.
  why: Distance is said to weaken the compulsion, so it must come off first. Each effect holds until the next is reached.
  rules: [summoning/mortals]

exalt-compulsion:
  title: Can an Exalt be compelled?
  kind: outcome
  summaries: []
  source: Exalts resist with more dice and 2 free successes, always know of the attempt, and choose what to do. The next sentence compels whoever loses the roll.
  site: Yes, if they lose the roll. Their choice is what to do about the summoner.
  why: The extra dice and free successes would serve no purpose if an Exalt could ignore the result.
  rules: [summoning/mortals]

research:
  title: How much does a week of research add?
  kind: outcome
  summaries: [summoning/second-circle-demons]
  source: The extended roll has both a difficulty and a total to reach. The text does not say how the two combine.
  site: Every success rolled, if the roll meets the difficulty. Otherwise it adds nothing.
  flipped:
    by: research
    text: A successful week adds 1, plus 1 for each success over the difficulty.
  why: The text asks for a total of successes, and does not say that any are used up in meeting the difficulty. On the other reading, 7 successes at difficulty 5 add only 3. A roll that falls short adds nothing either way, and the calculator’s average treats a botch as just such a week.
  rules: [summoning/second-circle-demons]

flawed-minimum:
  title: Can a flawed ritual take a trait below 0?
  kind: outcome
  summaries: []
  source: Willpower and Essence each count as 3 lower, with no lower limit. Most mortals have less Essence than that.
  site: No. Willpower and Essence each stop at 0.
  why: A trait is a number of dots or dice, and there cannot be fewer than none.
  rules: [summoning/second-circle-demons]

elemental-difficulty:
  title: What is a roll equal to an elemental’s Essence?
  kind: reading
  summaries: [summoning/elementals]
  source: The summoning roll is said to equal the elemental’s permanent Essence, without the word difficulty.
  site: A roll with its Essence as the difficulty.
  why: Beckoning a spirit and researching a demon both use Essence in that way.
  rules: [summoning/elementals]

elemental-terms:
  title: Does an elemental serve for a week or a season, and how often is it paid?
  kind: outcome
  summaries: [summoning/elementals]
  source: Service is limited to a week, but a task to a season. A sacrifice equal to its Essence is mentioned, and later a payment in Resources equal to its Essence.
  site: It attends you for up to a week, or works at one task for up to a season. You pay once.
  why: The sacrifice and the payment describe the same bargain at the same value, and this reading gives each time limit a use.
  rules: [summoning/elementals]

better-sacrifice:
  title: Do an animal and a human sacrifice add together?
  kind: outcome
  summaries: []
  source: An animal gives one die and a human two. The text does not say what both together give.
  site: No. Only the better one counts, though the dice for the right chants and a relative’s blood add to it.
  why: The two are set against each other as alternatives, while a relative’s blood is called additional.
  rules: [summoning/ghosts]

whole-centuries:
  title: Does part of a century count?
  kind: outcome
  summaries: []
  source: The difficulty rises by 1 for every century since the death.
  site: No. Only whole centuries count, so 99 years add nothing and 250 add 2.
  why: Rounding up would penalise even the newly dead, and the base difficulty would never apply.
  rules: [summoning/ghosts]

successes-short:
  title: What does it mean to fail by a die?
  kind: reading
  summaries: []
  source: Three to five more ghosts come for each die by which the roll failed.
  site: Count the successes by which you missed the difficulty.
  why: Rolls are measured in successes, so that is the only margin that a failure has.
  rules: [summoning/ghosts]

virtue-roll:
  title: Does the spirit appear when its Virtue roll succeeds, or when it fails?
  kind: reading
  summaries: [summoning/beckoning-spirits]
  source: After a successful beckoning, the spirit has to come unless it fails a Virtue roll.
  site: It appears when the Virtue roll succeeds, so appeal to its strongest Virtue.
  why: Your prayer stirs that Virtue, and the spirit can ignore you only if it is left unmoved.
  rules: [summoning/beckoning-spirits]
