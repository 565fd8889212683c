// Forms with no browser. These classes hold the state that a page holds, and send the changes that its controls send.
import * as fc from 'fast-check';
import { applyChange } from '../../src/lib/calculator/changes';
import { plainContext, shownForm, startEditing } from '../../src/lib/calculator/editing';
import { opening } from '../../src/lib/calculator/opening';
import { overrides } from '../../src/lib/calculator/overrides';
import { DECLARATIONS } from '../../src/lib/systems';
import { play } from '../../src/lib/api/play';
import { actorOf } from '../../src/lib/play/action';
import { afterApplying, afterOtherEntry, contextOf, openForm } from '../../src/lib/play/action-form';
import { attemptOf, proposeAttempt } from '../../src/lib/play/attempt';
import { GAMES } from '../../src/lib/systems';
import { replay } from '../../src/lib/journal/replay';
import { answerTo } from './calculators';
import { seededDice } from './dice';

const TEXTS = ['1', '2', '1/3', '12', '3d6+6', '2d6', 'Crow', 'level,taboo', 'heroic'];

/** Mostly text that the control takes, and now and then a blank or nonsense. */
function likelyText({ kind, min, max }, seed) {
  if (seed % 11 === 0) return seed % 2 ? '' : 'x';
  if (kind === 'faces')
    return [...String(seed)]
      .slice(-(1 + (seed % 3)))
      .map((digit) => 1 + (digit % 6))
      .join();
  return min === undefined ? TEXTS[seed % TEXTS.length] : String(Math.min(max, Math.max(min, 0) + (seed % 13)));
}

class AnyForm {
  get calculator() {
    return shownForm(this.context, this.editing.values).calculator;
  }
  get answer() {
    return answerTo(this.calculator, shownForm(this.context, this.editing.values).values);
  }
  get shown() {
    return this.answer.shown;
  }
  /** The fields that the reader has put anything in. */
  get filled() {
    return Object.fromEntries(Object.entries(this.editing.values).filter(([, text]) => text));
  }
  /** What stands beside the result. */
  get overrides() {
    return overrides(this.context, this.editing.values, this.answer);
  }

  change(change) {
    this.editing = applyChange(this.context, this.editing, change);
    return this;
  }
  type = (name, text) => this.change({ kind: 'type', name, text });
  choose = (name, text) => this.change({ kind: 'choose', name, text });
  /** `dice` is a RollDie, or the faces to come up in turn. */
  roll = (name, dice) => this.change({ kind: 'roll', name, rollDie: Array.isArray(dice) ? () => dice.shift() : dice });
  tap = (name, ...keys) => keys.reduce((form, key) => form.change({ kind: 'tap', name, key }), this);
  takeBack = (name) => this.change({ kind: 'take-back', name });
  stepBack = (name) => this.change({ kind: 'step-back', name });
  preset = (label) =>
    this.change({ kind: 'preset', preset: this.calculator.presets.find((each) => each.label === label) });
  offer = (offer) => this.change({ kind: 'offer', offer });
  takeOffer = (name) => this.offer(this.answer.fields[name].offer);
  clear = () => this.change({ kind: 'clear' });
  newAttempt = () => this.change({ kind: 'new-attempt' });
  undo = () => this.change({ kind: 'undo' });
  putBack = () => this.change({ kind: 'put-back' });

  /** Does one of `anySteps`, on whichever control of that kind is in sight. */
  take({ act, which, seed }) {
    const { fields } = this.answer;
    const isDice = ['roll', 'tap', 'takeBack'].includes(act);
    const shown = Object.entries(this.calculator.inputs).filter(
      ([name, { control }]) => !fields[name].hidden && (!isDice || ['faces', 'total'].includes(control.kind)),
    );
    const [name, input] = shown[which % shown.length] ?? [];
    if (act === 'undo' || !name) return this.undo();
    if (act === 'roll') return this.roll(name, seededDice(seed));
    if (act === 'tap') return this.tap(name, 1 + (seed % 3));
    if (act === 'takeBack') return this.takeBack(name);
    const { kind, options = [] } = input.control;
    if (options.length > 0 && (kind === 'choice' || seed % 2))
      return this.choose(name, options[seed % options.length].value);
    if (kind === 'choice') return this;
    return kind === 'flag' ? this.choose(name, String(seed % 2)) : this.type(name, likelyText(input.control, seed));
  }
}

export const anySteps = fc.array(
  fc.record({
    act: fc.constantFrom('edit', 'edit', 'edit', 'edit', 'roll', 'tap', 'takeBack', 'undo'),
    which: fc.nat(1000),
    seed: fc.integer({ min: 1e4, max: 1e9 }),
  }),
  { minLength: 6, maxLength: 18 },
);

/** A calculator on its page, opened by a link such as `dice?dice=2d6`. */
export class CalculatorPage extends AnyForm {
  constructor(link, arrival = {}) {
    super();
    const [name, query = ''] = link.split('?');
    const { values, examples } = opening(DECLARATIONS.get(name), { query, ...arrival });
    Object.assign(this, { name, table: arrival.table, editing: startEditing(values, examples) });
  }
  get context() {
    return plainContext(DECLARATIONS.get(this.name), this.table);
  }
  /** Opens the lead of that label. `remembered` is what its calculator remembers. */
  follow(label, remembered) {
    const { tool, values = {} } = this.answer.leads.find((lead) => lead.label === label);
    const named = Object.entries(values).filter(([, text]) => text !== undefined);
    const arrival = { fromInside: true, table: this.table, carried: Object.keys(values), remembered };
    return new CalculatorPage(`${tool}?${new URLSearchParams(named)}`, arrival);
  }
}

/** A character's sheet, with the drafts of one tab. It stands for whichever form was opened last. */
export class SheetPage extends AnyForm {
  drafts = new Map();

  constructor({ character }) {
    super();
    Object.assign(this, { character, game: GAMES.get(character.system) });
  }
  get sheet() {
    return play.sheet(this.character);
  }
  #occasion() {
    const { system, actions } = this.game;
    const { entries } = this.character;
    const actor = actorOf(system, replay(system, entries).state);
    return { action: actions[this.action], actor, journal: String(entries.length) };
  }
  #show(form, occasion = this.#occasion()) {
    return Object.assign(this, { form, occasion, editing: form.editing, context: contextOf(occasion) });
  }

  /** Taps a button such as `command?item=…`. */
  open(move) {
    const [action, query] = move.split('?');
    Object.assign(this, { move, action, opening: Object.fromEntries(new URLSearchParams(query)) });
    return this.#show(openForm(this.#occasion(), this.opening, JSON.parse(this.drafts.get(move) ?? 'null')));
  }
  close() {
    this.drafts.set(this.move, JSON.stringify({ ...this.form, editing: this.editing }));
    this.move = undefined;
    return this;
  }
  /** What the form's button says and would do. */
  get proposal() {
    const { action, actor } = this.occasion;
    return proposeAttempt(attemptOf(action, actor, this.editing.values), 'entry');
  }
  apply() {
    const { proposal } = this;
    if (proposal.impossible) throw new Error(proposal.impossible);
    const acted = play.act(this.character, this.action, this.editing.values);
    this.character = acted.character;
    const form = { ...this.form, editing: this.editing };
    return this.#show(afterApplying(form, this.#occasion(), this.opening, proposal.keepsTarget)).close();
  }
  /** Writes other entries in the journal, as another button or another tab does. */
  does(...steps) {
    for (const step of steps) {
      const acted = play.act(this.character, ...step.split('?'));
      if (acted.impossible) throw new Error(`${step}: ${acted.impossible}`);
      this.character = acted.character;
    }
    return this.move ? this.#show(afterOtherEntry({ ...this.form, editing: this.editing }, this.#occasion())) : this;
  }
}

/** All that a reader can see of an answer. */
export const visible = ({ results, refused, impossible, working, warnings, listings }) => ({
  results,
  refused,
  impossible,
  working,
  warnings,
  listings,
});
