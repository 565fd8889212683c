intensity-one-pow:
  title: What is the POW of an Intensity 1 spirit?
  kind: reading
  summaries: [binding/intensity]
  source: The text gives it as 1D6+POW, while the table has 1D6+6.
  site: Roll 1d6+6.
  why: POW cannot be part of its own roll, and the table’s range of 7–12 fits 1d6+6.
  rules: [binding/intensity]

intensity-zero:
  title: What Intensity is a spirit with POW 6 or less?
  kind: reading
  summaries: []
  source: Such a spirit is no use when bound, and the table starts at POW 7.
  site: It is Intensity 0.
  why: That carries the table’s steps of 6 down one more row.
  rules: [binding/intensity]

ancestor-picks:
  title: Does an ancestor get two picks for each Intensity, or two in all?
  kind: outcome
  summaries: [binding/ancestor-spirits]
  source: One sentence gives an extra skill for each level of Intensity and then two choices from a list. It is unclear whether the choices also come with each level.
  site: Two for each level, so Intensity 3 has six.
  flipped:
    by: ancestor-picks
    text: An ancestor has two picks in all.
  why: The words about each level open the sentence, so they most naturally govern both of its halves. The extra skill comes with every level on either reading.
  rules: [binding/ancestor-spirits]

repeated-picks:
  title: Can an ancestor take the same pick twice?
  kind: outcome
  summaries: []
  source: The list has six entries, and nothing is said about repeating them.
  site: Yes, if it gives something new, such as another skill, heroic ability, spell or ally. A second Discorporate or fetch adds nothing.
  flipped:
    by: ancestor-picks
    text: There are only two picks to spend, and the same limits on repeats hold.
  why: At two picks a level, an Intensity 4 ancestor has eight to spend on six entries. The calculator can also pick at random, which the text does not provide for, and then it rerolls a repeat that adds nothing.
  rules: [binding/ancestor-spirits]

fetish-price-jump:
  title: Is the jump from 400 to 1,600 silver a misprint?
  kind: note
  sections: [Gaining Fetishes]
  source: The price doubles at every other step, but it quadruples from Intensity 2 to Intensity 3.
  site: No. The prices stand as printed.
  why: The author’s example charges 1,200 silver for that upgrade, which is exactly 1,600 − 400.
  rules: [binding/gaining-fetishes, binding/upgrading-and-swapping]

beyond-intensity-four:
  title: What does a spirit of Intensity 5 or more cost?
  kind: reading
  summaries: []
  sections: [Gaining Fetishes, How to Train Your Spirit]
  source: Both cost tables end at Intensity 4. A note says that binding anything stronger deserves a game session.
  site: No price or minimum skill is given past Intensity 4. Play it out.
  why: The author asks for play in place of a price, and the tables rise too unevenly to extend.
  rules: [binding/gaining-fetishes, binding/binding-spirits, binding/upgrading-and-swapping]

bane-and-guardian-intensity:
  title: What Intensity are Bane and Guardian spirits?
  kind: reading
  summaries: []
  sections: [Design notes]
  source: The author mentions making a nominal range for them, but prints no separate one.
  site: Read it from their POW, as for any other spirit.
  why: His example of a Guardian spirit has POW 8 at Intensity 1, which fits that table.
  rules: [binding/gaining-fetishes, binding/intensity]

replacement-spirits:
  title: Do you roll again after an upgrade or a swap?
  kind: outcome
  summaries: []
  source: The text prices both, but does not say how the new spirit’s characteristics are found.
  site: Yes. Roll the new spirit’s characteristics as for a new fetish, so a swap can leave you with a weaker one.
  why: It is a different spirit, and the example calls the swap an attempt.
  rules: [binding/upgrading-and-swapping]

swapping-types:
  title: Must a swap be for the same type of spirit?
  kind: outcome
  summaries: []
  source: An upgrade must keep the type. A swap need only keep the Intensity, though its example trades one Guardian spirit for another.
  site: No. You can swap for any type that the shaman could provide.
  why: The limit on type is stated for upgrades alone.
  rules: [binding/upgrading-and-swapping]

critical-command:
  title: Does a critical command cost a Magic Point?
  kind: note
  source: One passage spends the point on success or failure alike. The next makes a critical free.
  site: No. Every other result costs 1 Magic Point, but a critical is free.
  why: The rule for criticals is the more specific of the two.
  rules: [binding/commanding-spirits]

fumbled-command:
  title: What happens on a fumbled command?
  kind: reading
  summaries: []
  source: The text covers criticals, successes and failures, but not fumbles.
  site: A fumble is a failure and costs 1 Magic Point. Any further trouble is the GM’s call.
  why: A fumble is at least a failure, and a set penalty would be a new rule.
  rules: [binding/commanding-spirits]

binding-table-rows:
  title: What belongs in the binding table’s missing cells?
  kind: outcome
  summaries: [binding/binding-spirits]
  source: In the copy used here, the first three rows give a skill and a price but no Intensity or Improvement Rolls. The fourth has Intensity 4 and 4 Improvement Rolls.
  site: The first three rows are Intensity 1, 2 and 3, and cost 1, 2 and 3 Improvement Rolls.
  why: That matches the fourth row and the table for fetishes, and the author’s example confirms that the third row is Intensity 3.
  rules: [binding/binding-spirits]

binding-skill-jump:
  title: Is the jump from 81% to 121% a misprint?
  kind: note
  source: The minimum skill rises by 20 at every other step, but by 40 from Intensity 2 to Intensity 3.
  site: No. The minimums stand as printed.
  why: The author’s example reaches 81% at Intensity 3 after two reductions of 20, so it starts from 121%.
  rules: [binding/binding-spirits]

twenty-points:
  title: Is a 20% reduction a fifth, or 20 points?
  kind: note
  source: Each reduction lowers the minimum skill by 20%.
  site: Subtract 20 points for each.
  why: The example goes from 121% to 81% with two reductions.
  rules: [binding/binding-spirits]

paying-double:
  title: What does paying double cover?
  kind: outcome
  summaries: []
  source: Doubling the usual cost lowers the minimum skill for a friendly or neutral spirit. The cost has two parts, silver and Improvement Rolls.
  site: Only the silver doubles. You can do it once, and never for a hostile spirit.
  why: The example mentions only the doubled silver, and the text offers neither a second doubling nor one for hostile spirits.
  rules: [binding/binding-spirits]

search-succeeds:
  title: Can the search for a spirit fail?
  kind: reading
  summaries: []
  source: It says how many days finding a spirit can generally be assumed to take. It names no roll to find one, and does not promise that one is found.
  site: Not unless the GM says so. You find the spirit when the days are up.
  why: The downtime figures are described as the least risk and the greatest assurance of success.
  rules: [binding/finding-a-spirit]

search-includes-binding:
  title: Do the days of searching include the binding?
  kind: reading
  summaries: []
  source: The time for a friendly spirit covers finding and binding it. The other two times mention only finding.
  site: Yes, whether the spirit is friendly, neutral or hostile.
  why: They are given together in one sentence, and no separate time for binding appears anywhere.
  rules: [binding/finding-a-spirit]
