import { play } from '../../src/lib';

/** Makes a character from `system?values`, then takes each `action?values` in turn. It throws at a refusal. */
export function played(start, ...steps) {
  const first = play.create(...start.split('?'));
  if (first.impossible) throw new Error(`${start}: ${first.impossible}`);
  return playOn({ character: first, entries: [] }, steps);
}

function playOn({ character, entries, answer }, [step, ...rest]) {
  if (step === undefined) {
    const game = { character, entries, answer };
    return {
      ...game,
      sheet: play.sheet(character),
      and: (...steps) => playOn(game, steps),
      /** Why this step would be refused. */
      refuses: (next) => play.act(character, ...next.split('?')).impossible,
      /** Takes back a step, counted from 1. */
      undo: (number) => playOn({ ...game, character: play.undo(character, entries[number - 1]) }, []),
    };
  }
  const done = play.act(character, ...step.split('?'));
  if (done.impossible) throw new Error(`${step}: ${done.impossible}`);
  return playOn({ character: done.character, entries: [...entries, done.entry], answer: done.answer }, rest);
}
