// What every character can do.
import { phrase } from '../../calculator/inputs/phrase';
import { whole } from '../../calculator/inputs/whole';
import { type Actions, actionsFor } from '../action';
import { withId } from '../inputs';
import { HOURS_A_DAY, MORNING } from '../../journal/state';
import { add, edit, remove } from './lists';
import { adjust, recount, set } from './values';

const action = actionsFor();

const LONGEST_NOTE = 1000;
const CENTURY = 36_500;

/** From this hour to the next 08:00. */
export const hoursToMorning = (hour: number) => (MORNING - hour + HOURS_A_DAY) % HOURS_A_DAY || HOURS_A_DAY;

export const WAIT_INPUTS = {
  hours: whole({ label: 'Hours', lasts: 'target', min: 0, max: CENTURY, default: '0' }),
  days: whole({ label: 'Days', lasts: 'target', min: 0, max: CENTURY, default: '0' }),
};

const wait = action({
  title: 'Pass time',
  inputs: () => WAIT_INPUTS,
  plan({ form }) {
    const time = form.need('hours', 'days');
    const hours = time && time.hours + time.days * HOURS_A_DAY;
    return hours ? { verb: 'Wait', story: 'Time passed', effects: [{ do: 'wait', hours }] } : undefined;
  },
});

const note = action({
  title: 'Write in the journal',
  inputs: () => ({ text: phrase({ label: 'Note', lasts: 'target', most: LONGEST_NOTE }) }),
  plan({ form }) {
    const text = form.need('text')?.text;
    return text ? { verb: 'Write it down', story: text, effects: [] } : undefined;
  },
});

/** Takes down the sheet's notice of an entry about something that is gone. */
const acknowledge = action({
  title: 'Noted',
  inputs: () => ({ entry: phrase({ label: 'Entry', lasts: 'target' }) }),
  plan({ state, form }) {
    const orphan = withId(state.orphans, form.need('entry')?.entry);
    const story = `Noted that “${orphan?.text}” is about something that is gone`;
    return orphan && { verb: 'Noted', story, effects: [{ do: 'seen', entry: orphan.id }] };
  },
});

export const SHARED_ACTIONS: Actions = { set, adjust, recount, wait, note, add, edit, remove, acknowledge };
