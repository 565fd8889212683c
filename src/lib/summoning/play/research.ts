// The action that researches a Second Circle demon's ritual a week at a time, and then performs it.
import { flag } from '../../calculator';
import type { Inputs } from '../../calculator/input';
import { formatCount } from '../../text/format';
import { actionsFor, type Plan } from '../../play/action';
import { nameInput, withName } from '../../play/inputs';
import { HOURS_A_DAY } from '../../journal/state';
import researchCalculator from '../calculators/demon-research';
import { describeFlaws, researchNeeded } from '../research';
import {
  askForTraits,
  type Attempt,
  dicePool,
  addSummonedEffects,
  missingTraitInputs,
  TRAIT_BY_INPUT,
  paidAttempt,
  withinAspect,
} from './attempts';
import type { Project, SummoningSheet } from './system';

const HOURS_A_WEEK = 7 * HOURS_A_DAY;

const OWN_TRAITS = ['your-willpower', 'your-essence'];

function flawsOf({ input, sheet }: Attempt): string {
  const [willpower = sheet.willpower, essence = sheet.essence] = OWN_TRAITS.map((name) => input(name));
  return `flawed (${describeFlaws({ willpower, essence })})`;
}

/** Nothing is rolled: the demon comes only if it pleases. */
function tryRitual(attempt: Attempt, { name, safe }: Project): Plan {
  const comes = attempt.input<boolean>('comes') === true;
  attempt.form.onlyIf(false, ...Object.keys(researchCalculator.inputs).filter((each) => !OWN_TRAITS.includes(each)));
  const plan = paidAttempt(attempt, {
    verb: 'Try the ritual',
    aim: `beckon ${name} with the finished ritual`,
    works: comes,
    gains: addSummonedEffects(attempt, 'demon', { name }),
    words: 'it comes',
  });
  return safe ? plan : { ...plan, also: [...(plan.also ?? []), flawsOf(attempt)] };
}

/** The project fields that the player changed in the form. The week's roll uses them, so they are saved. */
function changedFields({ given, input }: Attempt, project: Project) {
  const terms = {
    essence: input('essence'),
    safe: input<boolean>('safe'),
    needed: given.needed ? input('needed') : undefined,
  };
  return Object.fromEntries(
    Object.entries(terms).filter(([name, value]) => value !== undefined && value !== project[name]),
  );
}

function studyWeek(attempt: Attempt, known?: Project): Plan | undefined {
  const { form, input, result, id } = attempt;
  const name = form.need('name')?.name as string | undefined;
  const [total, needed, before] = [result('total')?.value, result('needed')?.value, input('progress')];
  if (!name || total === undefined || needed === undefined || before === undefined) return undefined;
  const project = known ?? {
    id,
    name,
    essence: input('essence'),
    safe: input<boolean>('safe') ?? false,
    progress: before,
    finished: false,
  };
  const [item, changed] = [{ list: 'research', id: project.id }, changedFields(attempt, project)];
  const isChanged = Object.keys(changed).length > 0;
  const gained = total - before;
  return {
    verb: 'Study',
    story: `Researched ${project.name} (${formatCount(result('successes')?.value ?? 0, 'success', 'successes')})`,
    effects: [
      { do: 'wait', hours: HOURS_A_WEEK },
      // The project is added even if it exists, so that later weeks still apply when the first week is undone.
      {
        do: 'add',
        ...item,
        values: { name: project.name, essence: project.essence, safe: project.safe, progress: known ? 0 : before },
      },
      isChanged && { do: 'edit', ...item, values: changed },
      { do: 'raise', ...item, values: { progress: total - project.progress } },
    ],
    also: [
      known && (isChanged || before !== known.progress) && 'the project is changed as typed',
      gained > 0 ? `+${gained} makes ${total} of ${needed}` : 'no progress',
      total >= needed && 'the ritual is yours',
      total >= needed && !input<boolean>('safe') && flawsOf(attempt),
    ],
    keepsTarget: true,
  };
}

/** The project's goal if it was set by hand, or undefined if it is the usual one for the demon's Essence. */
const customGoal = ({ essence, safe, needed }: Project) =>
  essence && needed === researchNeeded({ essence, safe }).needed ? undefined : needed;

export const research = actionsFor<SummoningSheet>()({
  title({ sheet }, { name }) {
    const known = withName(sheet.research, name);
    return known ? `${known.finished ? 'Beckon' : 'Research'} ${known.name}` : 'Research a demon';
  },
  tool: ['demon-research', researchCalculator],
  inputs: (actor): Inputs => ({
    name: nameInput(
      { label: 'Demon', lasts: 'target', hint: 'A new name begins a project' },
      actor.sheet.research.map(({ name }) => name),
    ),
    comes: flag({ label: 'It comes', lasts: 'attempt', hint: 'The Storyteller says' }),
    ...missingTraitInputs(actor),
  }),
  hidesLeads: true,
  traits: { ...TRAIT_BY_INPUT, 'your-essence': 'essence' },
  fills({ sheet }, form) {
    const known = withName(sheet.research, form.peek('name') as string | undefined);
    const { essence, progress } = known ?? {};
    return {
      pool: dicePool(sheet, form, 'research'),
      essence,
      progress,
      safe: known && Number(known.safe),
      needed: known && customGoal(known),
      'your-willpower': Math.max(0, sheet.willpower),
    };
  },
  runningTotals: ['progress'],
  target: { input: 'name' },
  plan(attempt) {
    const known = withName(attempt.sheet.research, attempt.input<string>('name'));
    attempt.form.onlyIf(Boolean(known?.finished), 'comes');
    askForTraits(attempt.form, known?.finished ? undefined : 'research');
    return withinAspect(attempt, 'demons', known?.finished ? tryRitual(attempt, known) : studyWeek(attempt, known));
  },
});
