import { exact } from '../../../lib/druid/exact';
import { usualSuccessThrow } from '../../../lib/druid/levels';
import { throwStages } from '../../../lib/druid/throw-stages';
import { at, draw, fine, hatch, line, paper, solid, wash } from '../../pictures/pen';
import type { Drawing, Picture } from '../../pictures/picture';

const DIE = paper('M-6-8H6q2 0 2 2V6q0 2-2 2H-6q-2 0-2-2V-6q0-2 2-2');
const die = (pips: string) => `${DIE}<path stroke-width="2.6" d="${pips}"/>`;
const drop = (x: number, y: number) => solid(`M${x} ${y}c4 6 2 8 0 8s-4-2 0-8`);
const stage = (...strokes: string[]): Drawing => ({ size: [64, 84], strokes: draw(strokes) });
const flow = (x: number, y = 52) => line(`M${x} ${y}h12m-4-3 4 3-4 3`);

/** One section of pipe for each stage of a Throw. The sections join up when placed side by side. */
export const PIPES: Record<string, Drawing> = {
  roll: stage(
    at(17, 18, die('M-4-4h0M0 0h0M4 4h0'), { turn: -18 }),
    at(41, 11, die('M-4-4h0M4-4h0M-4 4h0M4 4h0'), { turn: 14 }),
    at(31, 27, die('M-4-4h0M4-4h0M-4 0h0M4 0h0M-4 4h0M4 4h0'), { turn: 32 }),
    wash('M6 30h48L37 44q0 2 3 2h26v12H36q-13 0-13-14z'),
    hatch('M26 46q1 10 12 10h26', 4),
    paper('M4 28h52v4H4z'),
    flow(44, 51),
  ),
  plus: stage(
    drop(28, 2),
    drop(36, 6),
    wash('M-2 46h18q9 0 9-9V20h14v15q0 6 6 6h21v22H30L16 58H-2z'),
    hatch('M0 56h16l14 5h34M37 24v12', 4),
    paper('M22 18h20v4H22zM0 43h4v18H0z'),
    flow(36),
  ),
  ratio: stage(
    wash('M-2 41h18l14 5h36v12H30l-14 5H-2z'),
    hatch('M0 61h16l14-5h34', 4),
    paper('M0 38h4v28H0zM30 20h4v18h-4zM26 36h12v25H26z'),
    hatch('M32 22v14M36 37v23', 4),
    wash('M18 16q14-5 28 0v4q-14 4-28 0z'),
    flow(45, 51),
  ),
  minus: stage(
    wash('M-2 46h68v12H37v7H27v-7H-2z'),
    hatch('M0 56h27m10 0h27', 4),
    paper('M0 43h4v18H0zM25 63h14v3H25z'),
    drop(32, 68),
    fine('M20 81q12 4 24 0M25 76l-3-3M39 76l3-3'),
    flow(42, 51),
  ),
  throw: stage(
    line('M42 66c-2-14 4-24 1-40'),
    wash(
      'M43 46c2-10 10-13 17-12-1 8-8 13-17 12M43 36c-9 0-14-6-15-14 8 0 14 6 15 14M43 27c-4-8-1-16 5-21 4 8 1 16-5 21',
    ),
    fine('M43 46l12-9M43 36l-11-10M43 27l4-15M19 60v6M23 60v6M27 60v6'),
    wash('M-2 46h18q13 0 13 14H17q0-2-3-2H-2z'),
    paper('M0 43h4v18H0zM10 66h50q-3 13-18 15v2H28v-2Q13 79 10 66'),
    hatch('M56 68q-5 11-22 11', 4),
  ),
};

/** The rule's own example: a level 3 spell, cast one-handed. */
const EXAMPLE = { roll: 13, plus: 11, ratio: exact(2).div(3), minus: -2, target: usualSuccessThrow(3) };

export const pipeline: Picture = {
  caption: 'From the dice to the Throw',
  layout: 'stages',
  parts: throwStages(EXAMPLE).map(({ art, ...stage }) => ({ ...stage, drawing: PIPES[art] })),
};
