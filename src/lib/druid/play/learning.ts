// The actions that learn a spell, and finish one that is partly learnt.
import type Fraction from 'fraction.js';
import { flag, optional } from '../../calculator';
import { formatCount, formatNumber, formatSigned } from '../../text/format';
import { actionsFor } from '../../play/action';
import { toAmount } from '../../journal/amounts';
import type { Effect } from '../../journal/effects';
import { itemInput, nameInput, withId, withName } from '../../play/inputs';
import { counterspellTarget } from '../counterspell';
import { exact, formatRatio, roundUp } from '../exact';
import { averageLearningHours, learningTime, learntRatio, SCROLL_EXTRA_PERCENT } from '../learning';
import { overlearning } from '../overlearning';
import { cycleInput, cyclesOf, standardCycle } from './cycles';
import { needsDrl } from './refusals';
import { isCounterspell, SPELL_FIELDS, unfinishedStudy } from './spells';
import { type DruidSheet, repertoireOf } from './system';

const action = actionsFor<DruidSheet>();

const rule = 'druid/learning-spells';

const HOURS = { ...SPELL_FIELDS.studied, label: 'Hours spent', hint: undefined };

/** The clock counts whole hours, so part of an hour passes as a whole one. */
const studyFor = (hours: Fraction): Effect => ({ do: 'wait', hours: roundUp(hours) });

function describeProgress(studied: Fraction, hours: Fraction): string | false {
  return studied.lt(hours) && `partly learnt (Throws × ${formatRatio(learntRatio({ studied, hours }).ratio)})`;
}

export const learn = action({
  title: 'Learn a spell',
  rule,
  inputs: ({ sheet }) => ({
    name: nameInput({ label: 'Name', lasts: 'target' }, withName(sheet.spells, 'Counterspell') ? [] : ['Counterspell']),
    level: SPELL_FIELDS.level,
    target: SPELL_FIELDS.target,
    cycle: optional(cycleInput(cyclesOf(sheet))),
    command: SPELL_FIELDS.command,
    extendable: SPELL_FIELDS.extendable,
    scroll: flag({ label: 'From a scroll', lasts: 'target', hint: `No tutor, +${SCROLL_EXTRA_PERCENT}% time` }),
    hours: HOURS,
    needed: { ...SPELL_FIELDS.needed, hint: 'Only if you stop early' },
  }),
  hides: ['cost-hours'],
  plan({ sheet, form, id }) {
    const [command, extendable] = [form.peek('command'), form.peek('extendable') || undefined];
    const standard = command ? standardCycle(form.peek('cycle')) : undefined;
    form.follow('name', standard && `${standard.name} Command`);
    form.follow('level', standard?.command.level);
    const counters = isCounterspell({ name: form.peek('name'), command, extendable });
    form.onlyIf(counters, 'extendable');
    if (counters) form.follow('cycle', 'druid');

    const [typedLevel, hours, needed] = [form.peek('level'), form.peek('hours'), form.peek('needed')];
    const ult = standard?.command.hours ?? (typedLevel && averageLearningHours(typedLevel));
    const usual = ult ? learningTime({ ult, scroll: form.peek('scroll') }).hours : undefined;
    form.onlyIf(Boolean(needed ?? (hours && !usual?.equals(hours))), 'needed');
    const [text, span] = [String(usual?.valueOf()), formatCount(usual?.valueOf() ?? 0, 'hour')];
    if (usual) form.note('hours', `Usually ${span}`);
    if (usual && !needed && hours?.lt(usual)) {
      form.note('needed', 'Only if you stop early', { label: `Use ${text}`, values: { needed: text } });
    }
    if (needed) form.ask('hours');

    const spell = form.need('name', 'level', 'cycle', 'target', 'command');
    if (!spell) return undefined;
    const level = standard?.command.level ?? spell.level;
    if (spell.command && level > (sheet.drl ?? 0)) return needsDrl(level, `A level ${level} Command`, sheet);
    if (level !== spell.level) {
      form.refuse('level', `The ${standard?.name} Command is level ${level}.`, {
        label: `Use ${level}`,
        values: { level: '' },
      });
    }
    if (withName(sheet.spells, spell.name)) form.refuse('name', `${sheet.name} knows that spell already.`);
    if (needed && !hours) return undefined;

    const repertoire = repertoireOf({ spells: [...sheet.spells, { ...spell, id }] });
    const { capacity } = sheet;
    const penalty = capacity === undefined ? 0 : overlearning({ ...repertoire, capacity }).penalty;
    const progress = needed && hours?.lt(needed) ? { studied: toAmount(hours), needed: toAmount(needed) } : {};
    const target = spell.target ?? counterspellTarget({ level, extendable }).target;
    return {
      // The time is worded first, so the name has to come before it.
      verb: hours ? `Learn ${spell.name}` : 'Learn',
      story: hours ? `Learnt ${spell.name}` : 'Learnt',
      otherwise: hours ? undefined : { label: `Learn it in the usual ${span}`, values: { hours: text } },
      effects: [
        hours?.gt(0) && studyFor(hours),
        { do: 'add', list: 'spells', id, values: { ...spell, extendable, ...progress } },
      ],
      also: [
        !hours && spell.name,
        `level ${level}`,
        extendable && `with a Protection Period (Success Throw ${target})`,
        hours && needed && describeProgress(hours, needed),
        penalty < sheet.penalty && `now ${formatSigned(penalty)} on every Throw for overlearning`,
      ],
    };
  },
});

export const study = action({
  title: ({ sheet }, { spell }) => `Study ${withId(sheet.spells, spell)?.name ?? 'a spell'}`,
  rule,
  inputs: (actor) => ({
    spell: itemInput(actor, 'spells', { label: 'Spell', lasts: 'target', offered: unfinishedStudy }),
    hours: HOURS,
  }),
  hides: ['cost-hours'],
  opensForm: () => true,
  plan({ sheet, form }) {
    const spell = withId(sheet.spells, form.need('spell')?.spell);
    if (!spell) return undefined;
    const progress = unfinishedStudy(spell);
    if (!progress) return { impossible: `${sheet.name} has fully learnt ${spell.name}.` };
    const [studied, needed] = [exact(progress.studied), exact(progress.hours)];
    const left = needed.sub(studied).valueOf();
    form.follow('hours', left);
    form.note('hours', `${formatNumber(left)} more to finish`);
    const hours = form.peek('hours');
    if (!hours?.gt(0)) return undefined;
    return {
      verb: 'Study',
      story: `Studied ${spell.name}`,
      effects: [studyFor(hours), { do: 'raise', list: 'spells', id: spell.id, values: { studied: toAmount(hours) } }],
      also: [describeProgress(studied.add(hours), needed) || 'fully learnt'],
    };
  },
});
