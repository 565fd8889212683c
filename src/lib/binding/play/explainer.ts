import { defineExplainer } from '../../play/explainer';
import { formatNumber } from '../../text/format';
import { FETISH_COSTS } from '../fetish';
import type { BindingSheet } from './system';

export default defineExplainer<BindingSheet>({
  stats: ({ skill, fetishes }) => [
    { text: 'Spirit Binding skill', value: `${skill}%` },
    ...fetishes.map(({ name, intensity, pow }) => ({ text: name, value: `Intensity ${intensity}, POW ${pow}` })),
  ],
  sums: {
    fetish({ before, after }) {
      const at = after.fetishes.findIndex(({ intensity }, index) => intensity !== before.fetishes[index]?.intensity);
      return [after, before].map(({ fetishes }) => {
        const cost = FETISH_COSTS.find(({ intensity }) => intensity === fetishes[at]?.intensity);
        return (
          cost && {
            text: `Price at Intensity ${cost.intensity}`,
            value: `${formatNumber(cost.silver)} silver, ${cost.irs} IR`,
          }
        );
      });
    },
  },
});
