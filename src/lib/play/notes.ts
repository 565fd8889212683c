// Notes on a sheet: one on any item, and journal notes that have a due day.
import { optional } from '../calculator/input';
import { phrase } from '../calculator/inputs/phrase';
import { whole } from '../calculator/inputs/whole';
import type { Item, Sheet } from './sheet';
import type { Attention, List, OverviewItem } from './system';

export const DAY = { min: 1, max: 10_000_000 };

export const NOTE_TEXT = phrase({ label: 'Note', lasts: 'target', most: 1000 });
export const ITEM_NOTE = optional(NOTE_TEXT);
export const DUE_DAY = whole({ label: 'Due on day', lasts: 'target', ...DAY });

export interface Reminder extends Item {
  text?: string;
  due?: number;
}

export const REMINDERS: List = {
  noun: 'reminder',
  fields: { text: NOTE_TEXT, due: DUE_DAY },
  title: ({ text }) => String(text ?? 'A reminder'),
};

export const doneMove = ({ id }: Reminder) => ({
  label: 'Done',
  action: 'remove',
  values: { list: 'reminders', item: id },
});

export const dueReminders = ({ reminders, day }: Sheet): Attention[] =>
  reminders
    .filter(({ due = Infinity }) => due <= day)
    .map((each) => ({
      text: `Due ${each.due === day ? 'today' : `on day ${each.due}`}: ${each.text}`,
      urgent: true,
      move: doneMove(each),
    }));

export const reminderOverview = ({ reminders, day }: Sheet): OverviewItem[] =>
  reminders.map(({ text = '', due = day }) => ({ text, due: { day: due }, isReported: due <= day }));
