import { applyPreset, edit, noDice, noInputs, replace, roll, undo } from '../../src/lib/calculator/editing';
import { opening } from '../../src/lib/calculator/opening';
import { underRulings } from '../../src/lib/calculator/rulings';
import { formatFaces, nextThrow } from '../../src/lib/calculator/inputs/faces';
import { throwOn } from '../../src/lib/calculator/throwing';
import { DECLARATIONS } from '../../src/lib/declarations';
import { answerTo } from './calculators';

/** A reader at a calculator, with no browser. Each method does what the control of that name does. */
export class Sitting {
  constructor(link, arrival = {}) {
    const [name, query = ''] = link.split('?');
    this.calculator = DECLARATIONS.get(name);
    this.table = arrival.table;
    this.editing = { ...opening(this.calculator, { query, ...arrival }), undos: [] };
  }

  get answer() {
    return answerTo(this.calculator, underRulings(this.calculator, this.editing.values, this.table));
  }
  get shown() {
    return this.answer.shown;
  }
  /** The fields that hold anything. */
  get filled() {
    return Object.fromEntries(Object.entries(this.editing.values).filter(([, text]) => text));
  }

  #then(editing) {
    this.editing = editing;
    return this;
  }
  type(name, text) {
    return this.#then(edit(this.calculator, this.editing, name, text));
  }
  /** `dice` is a RollDie, or the faces to come up in turn. */
  roll(name, dice) {
    const rollDie = Array.isArray(dice) ? () => dice.shift() : dice;
    const { control } = this.calculator.inputs[name];
    if (control.kind === 'total') {
      const faces = Array.from({ length: control.dice.count }, () => rollDie(control.dice.sides));
      return this.#then(roll(this.calculator, this.editing, name, String(faces.reduce((sum, face) => sum + face))));
    }
    const field = this.answer.fields[name];
    const { kept, die } = nextThrow(field);
    if (!die) return this;
    const faces = [...kept, ...throwOn(field.dice, kept, rollDie).map(({ face }) => face)];
    return this.#then(roll(this.calculator, this.editing, name, formatFaces(faces), kept.length > 0));
  }
  preset(label) {
    const preset = this.calculator.presets.find((each) => each.label === label);
    return this.#then(applyPreset(this.calculator, this.editing, preset));
  }
  takeOffer(name) {
    const { label, values } = this.answer.fields[name].offer;
    return this.#then(replace(this.editing, label, values));
  }
  clear() {
    return this.#then(replace(this.editing, 'Clear', noInputs(this.calculator)));
  }
  newAttempt() {
    return this.#then(replace(this.editing, 'New attempt', noDice(this.calculator)));
  }
  undo() {
    return this.#then(undo(this.editing));
  }
  /** Opens the lead of that label. */
  follow(label) {
    const { tool, values } = this.answer.leads.find((lead) => lead.label === label);
    const named = Object.entries(values ?? {}).filter(([, text]) => text !== undefined);
    return new Sitting(`${tool}?${new URLSearchParams(named)}`, { fromInside: true, table: this.table });
  }
}
