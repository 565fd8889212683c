import { defineExplainer } from '../../play/explainer';
import { type AnimaSheet, debtTitle, describeDue, unpaidByDueDay } from './system';

export default defineExplainer<AnimaSheet>({
  stats: ({ spirits, debts }) => [
    ...spirits
      .filter(({ attitude }) => attitude === 'favour')
      .map(({ name }) => ({ text: 'Favoured by', value: name })),
    ...unpaidByDueDay(debts).map((debt) => ({ text: `Owes: ${debtTitle(debt)}`, value: `Due on day ${debt.due}` })),
  ],
  sums: {
    wait: ({ after }) =>
      unpaidByDueDay(after.debts).map((debt) => ({
        group: 'Debts',
        text: `${debtTitle(debt)}, by day ${debt.due}`,
        value: describeDue(debt, after.day),
      })),
  },
});
