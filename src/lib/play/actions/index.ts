// What every character can do.
import { Form } from '../../calculator/form';
import { isBlank, optional } from '../../calculator/input';
import { phrase } from '../../calculator/inputs/phrase';
import { whole } from '../../calculator/inputs/whole';
import { type Actions, actionsFor } from '../action';
import { HOURS_A_DAY } from '../../journal/state';
import { add, edit, remove } from './lists';
import { adjust, recount, set } from './values';
import { DUE_DAY, NOTE_TEXT } from '../notes';

const action = actionsFor();

const CENTURY = 36_500;

export const WAIT_INPUTS = {
  hours: whole({ label: 'Hours', lasts: 'target', min: 0, max: CENTURY, default: '0' }),
  days: whole({ label: 'Days', lasts: 'target', min: 0, max: CENTURY, default: '0' }),
};

function hoursIn(form: Form<typeof WAIT_INPUTS>): number {
  const time = form.need('hours', 'days');
  return time ? time.hours + time.days * HOURS_A_DAY : 0;
}

const wait = action({
  title: 'Pass time',
  inputs: ({ system }) => ({ ...WAIT_INPUTS, ...system.wait?.inputs }),
  opensForm: ({ system, sheet }, given) =>
    Boolean(system.wait?.asks(sheet, hoursIn(new Form(WAIT_INPUTS, given))).length),
  plan({ system: { wait: questions }, sheet, form, given }) {
    const hours = hoursIn(form);
    const asked = questions?.asks(sheet, hours) ?? [];
    for (const name of Object.keys(questions?.inputs ?? {})) {
      form.onlyIf(asked.includes(name) || !isBlank(given[name]), name as never);
    }
    if (hours === 0) return undefined;
    const { effects = [], also } = questions?.plan(sheet, form) ?? {};
    return { verb: 'Wait', story: 'Time passed', effects: [{ do: 'wait', hours }, ...effects], also };
  },
});

const note = action({
  title: 'Write in the journal',
  inputs: () => ({ text: NOTE_TEXT, due: optional({ ...DUE_DAY, hint: 'To be reminded' }) }),
  plan({ sheet, form, id }) {
    const { text, due } = form.need('text', 'due') ?? {};
    if (!text) return undefined;
    if (due === undefined) return { verb: 'Write it down', story: text, effects: [] };
    if (due < sheet.day) form.refuse('due', `Use day ${sheet.day} or later.`);
    return {
      verb: 'Write it down',
      story: text,
      effects: [{ do: 'add', list: 'reminders', id, values: { text, due } }],
      also: [`due on day ${due}`],
    };
  },
});

/** Dismisses the notice of a clash, and changes nothing else. */
const acknowledge = action({
  title: 'Let it stand',
  inputs: () => ({
    entry: phrase({ label: 'Entry', lasts: 'target' }),
    other: optional(phrase({ label: 'The other entry', lasts: 'target' })),
  }),
  plan({ state, form }) {
    const { entry, other } = form.need('entry', 'other') ?? {};
    const clash = [...state.clashes.values()].find(({ entries }) => entries.at(-1)?.id === entry);
    if (!entry || !clash) return undefined;
    const story = `Let “${clash.entries.at(-1)?.text}” stand`;
    return { verb: 'Let it stand', story, effects: [{ do: 'seen', entry, other }] };
  },
});

export const SHARED_ACTIONS: Actions = { set, adjust, recount, wait, note, add, edit, remove, acknowledge };
