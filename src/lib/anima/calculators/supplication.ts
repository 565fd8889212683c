import { ATTITUDES, betterReaction, reactionOdds, reactionForTotal, rollReaction, takeDebt } from '../reaction';
import { checkRequest, TIERS, WORD_LIMIT } from '../tiers';
import {
  choice,
  defineCalculator,
  faces,
  figure,
  flag,
  odds,
  oddsChart,
  optional,
  phrase,
  textResult,
} from '../../calculator';
import { readTotal, summed, totalInput } from '../../calculator/totals';

export default defineCalculator({
  title: 'Supplication',
  summary: 'Ask a spirit for help: the odds of each reaction, what your dice give, and what a debt would buy.',
  aliases: ['reaction roll', 'ask a spirit', 'spirit reaction odds', 'six words', 'roll with favour'],
  rule: 'anima/reaction',
  inputs: {
    attitude: choice({
      label: 'The spirit’s attitude',
      lasts: 'target',
      hint: 'Its true name gives favour',
      options: ATTITUDES,
    }),
    tier: choice({ label: 'The spirit’s tier', lasts: 'target', options: TIERS, default: 'minor' }),
    faces: faces({ label: 'Reaction roll', standIn: 'total' }),
    total: totalInput({ min: 2, max: 12 }),
    debt: flag({
      label: 'Take a debt',
      lasts: 'attempt',
      hint: 'After the roll, for one step better',
      answers: 'faces',
      unusual: true,
    }),
    request: optional(
      phrase({ label: 'Your request', lasts: 'attempt', hint: `${WORD_LIMIT} words at most, for a minor spirit` }),
    ),
  },
  results: ['reaction', 'total', 'odds', 'odds-with-debt', 'words'],
  example: { attitude: 'neutral' },
  presets: [
    { label: 'A wild magpie', values: { attitude: 'neutral', request: 'Bring me that ring' } },
    { label: 'Your own knife', values: { attitude: 'favour', request: 'Cut through this rope' } },
    { label: 'Called by true name', values: { attitude: 'favour', tier: 'greater' } },
  ],
  answer(form) {
    const asked = form.need('attitude');
    const chances = asked && reactionOdds(asked);
    const thrown = readTotal(form, asked && summed(ATTITUDES[asked.attitude].dice));
    const rolled =
      asked &&
      thrown &&
      (thrown.faces ? rollReaction({ ...asked, faces: thrown.faces }) : reactionForTotal(thrown.total));

    const debtChoice = form.need('debt');
    const bargain = rolled && debtChoice?.debt ? takeDebt(rolled) : undefined;
    const reaction = debtChoice && (bargain ?? rolled)?.reaction;
    const offer = reaction && !bargain && betterReaction(reaction);

    const [request, tier] = [form.peek('request'), form.peek('tier')];
    const requestCheck = request === undefined ? undefined : checkRequest({ request, tier });

    return {
      results: [
        rolled &&
          textResult('reaction', 'Reaction', reaction?.name, {
            main: true,
            note: offer ? `a debt buys ${offer.name}` : undefined,
          }),
        rolled && figure('total', 'Total', rolled.total, { main: true }),
        odds('odds', 'Granted freely', chances?.granted, { main: !rolled }),
        odds('odds-with-debt', 'With a debt', chances?.grantedWithDebt, { main: !rolled }),
        requestCheck &&
          figure('words', 'Words', requestCheck.words, { tone: requestCheck.tooLong ? 'bad' : undefined }),
      ],
      worked: [requestCheck, chances, rolled, bargain],
      listings: [
        reaction && {
          title: 'What the spirit does',
          items: [
            { term: reaction.name, text: reaction.text },
            ...(offer ? [{ term: `For a debt: ${offer.name}`, text: offer.text }] : []),
          ],
        },
      ],
      charts: () => [
        chances &&
          oddsChart(
            'Odds of each reaction, before any debt',
            chances.each.map((each) => ({
              label: each.reaction.name,
              odds: each.odds,
              marked: each.reaction === rolled?.reaction,
            })),
          ),
      ],
      leads: [
        bargain?.owed && tier && { label: 'Roll the debt', tool: 'debt', values: { tier, ...form.carry('request') } },
      ],
    };
  },
});
