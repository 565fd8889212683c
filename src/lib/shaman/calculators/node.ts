import { defineCalculator, faces, type Listing, optional, phrase, textResult } from '../../calculator';
import { formatCount, formatRange } from '../../text/format';
import { describeNodeRow, nameRunes, nextNodeDie, type NodeRoll, rollNode } from '../nodes';

const MOST_ROLLS = 200;

const nextTable = ({ name, sides, rows }: NodeRoll): Listing => ({
  title: `Next: ${name}, on a d${sides}`,
  reference: true,
  items: rows.map((row) => ({ term: formatRange(...row.roll), text: describeNodeRow(row) })),
});

/** The id of a Rune's artwork. It follows the rolled table row, and ignores any name that the GM gave the Rune. */
const artOf = (rune: string) => (rune.endsWith('subrune') ? 'subrune' : rune.replace(/ .*/, '').toLowerCase());

export default defineCalculator({
  title: 'Spirit node',
  summary: 'Roll the Runes of a node on the spirit plane, one die at a time or all at once.',
  aliases: ['node generator', 'random node', 'node affinities', 'roll a node', 'node runes'],
  rule: 'shaman/nodes',
  inputs: {
    rolls: faces({ label: 'Rolls', hint: `In the order used, ${MOST_ROLLS} at most` }),
    names: optional(
      phrase({
        label: 'The GM’s names',
        lasts: 'attempt',
        hint: 'For the open Runes, in order, split by commas',
        answers: 'rolls',
      }),
    ),
  },
  results: ['runes', 'next', 'so-far', 'open'],
  example: {},
  presets: [{ label: 'Badthumb’s node', values: { rolls: '6,9,4', names: 'Dragonewt' } }],
  answer(form) {
    if ((form.peek('rolls')?.length ?? 0) > MOST_ROLLS) form.refuse('rolls', `Use at most ${MOST_ROLLS} rolls.`);
    const settled = form.dice('rolls', nextNodeDie);
    const rolled = form.peek('rolls');
    const node = rolled && rollNode({ faces: rolled });

    const open = node?.runes.filter((rune) => rune.open) ?? [];
    const names =
      form
        .peek('names')
        ?.split(/[,;]/)
        .map((name) => name.trim()) ?? [];
    form.onlyIf(open.length > 0, 'names');
    if (names.length > open.length) form.trim('names', names.slice(0, open.length).join(', '));
    if (open.length > 0 && names.slice(open.length).some(Boolean)) {
      form.refuse('names', `This node has ${formatCount(open.length, 'open Rune')}: use one name for each.`);
    }
    const named = node && form.need('names') && nameRunes(node.runes, names);
    const runes = named?.join(', ');
    const unnamed = open.filter((_, index) => !names[index]).map(({ rune }) => rune);

    return {
      results: [
        textResult('runes', 'Runes', settled && runes, { main: true }),
        node?.next && textResult('next', 'Roll next', `d${node.next.sides} for ${node.next.name}`, { main: true }),
        node?.next && Boolean(runes) && textResult('so-far', 'Runes so far', runes),
        settled && unnamed.length > 0 && textResult('open', 'For the GM to name', unnamed.join(', ')),
      ],
      worked: [node],
      drawn: node?.runes.map(({ rune }, index) => ({
        art: artOf(rune),
        label: named?.[index] ?? rune,
        rule: 'shaman/nodes',
      })),
      listings: [node?.next && nextTable(node.next)],
    };
  },
});
