import { BIRD, FIRE, firs, grass, MOON, stars, sun, wisp } from '../../pictures/motifs';
import { at, blank, draw, fine, hatch, haze, line, oval, paper, scraped, solid, wash } from '../../pictures/pen';
import type { Part, Picture } from '../../pictures/picture';

export const MUSHROOM = draw(
  paper('M-3 0q2-8 1-16h5q0 8 2 16z'),
  solid('M-13-15c1-16 26-16 27 0q-13 3-27 0'),
  blank(oval(-5, -19, 1.6) + oval(2, -23, 1.4) + oval(7, -18, 1.6)),
);

const JASMINE = paper('M0 0C-8-8 8-8 0 0 5-10 10 5 0 0 11 2-2 11 0 0 2 11-11 2 0 0-10 5-5-10 0 0');
const ARCH = 'M4 116V50a46 46 0 0 1 92 0v66z';
/** Masks everything outside the arch. */
const WALL = 'M-9-9h118v138H-9zM4 116h92V50a46 46 0 0 0-92 0z';
const SKY = haze('M50 4v112', 92);

/** A realm, seen through a doorway. */
const realm = (label: string, anchor: string | undefined, note: string, ...strokes: string[]): Part => ({
  drawing: {
    size: [100, 120],
    strokes: draw(strokes, blank(WALL), line(ARCH), fine('M1 119V50a49 49 0 0 1 98 0v69z')),
  },
  label,
  rule: anchor ? 'anima/other-realms' : 'anima/supplication',
  anchor,
  note,
});

export const realms: Picture = {
  caption: 'The realms, and a way into each',
  layout: 'threes',
  parts: [
    realm(
      'Here and Now',
      undefined,
      'Ordinary senses',
      paper('M0 76q24-18 50-4t50-8v56H0z'),
      haze('M0 82q24-18 50-4t50-8', 9),
      wash('M0 98q50-8 100 0v22H0z'),
      firs([18, 96, 0.9], [84, 96, 0.6]),
      line('M96 52Q70 44 38 47M80 48l-8 8'),
      at(56, 46, BIRD, { size: 0.9 }),
      at(54, 108, FIRE),
    ),
    realm(
      'The Dawn',
      'the-dawn',
      'Mushrooms',
      SKY,
      sun(50, 64, 20),
      wash('M0 82q26-12 50-2t50-4v44H0z'),
      line('M80 116c-6-20 8-30 6-44-1-8-11-7-10 0 1 4 6 3 5 0'),
      hatch('M80 114c-5-16 4-24 6-36', 9),
      at(32, 112, MUSHROOM, { size: 1.5 }),
      at(60, 113, MUSHROOM, { size: 0.8, turn: 10 }),
      grass([12, 112]),
    ),
    realm(
      'The Beyond',
      'the-beyond',
      'Ritual drowning',
      wash('M2 30q6 6 14 0 9 6 17 0 8 6 17 0 8 6 17 0 8 6 16 0 9 6 15 0v90H2z'),
      haze('M50 38v80', 92),
      solid(
        'M14 118c-6-26 22-34 16-52-3-8-13-5-10 2-9-6 2-19 12-10 16 16-8 36 2 60zM56 118c8-18-10-30-4-52 5-18 30-18 30-2 0 9-11 10-12 3 6 3 9-7 1-9-16 0-10 20-4 32 4 10 6 18 8 28z',
      ),
      `<path class="pen-scraped" stroke-dasharray="1 4" d="M22 114c-4-22 20-32 12-50M66 114c2-18-14-32-9-48"/>`,
      paper(oval(42, 48, 2.5) + oval(46, 40, 1.5) + oval(86, 92, 2.5) + oval(83, 82, 1.5)),
    ),
    realm(
      'The Dusk',
      'the-dusk',
      'Stirge-nest soup',
      SKY,
      solid(oval(50, 52, 22)),
      scraped('M26 46h48M26 52h48M26 57h48M26 61h48'),
      paper('M0 64h14V50h10v14h48V44h12v20h16v56H0z'),
      hatch('M22 51v13M82 45v19', 4),
      line('M0 72h40m14 0h46M18 80h64l8 24H58m-16 0H10zM32 87h38l2 9H44m-14 0 2-9M0 113h62M50 96v17M66 72v8'),
      hatch('M0 74h40m14 0h46M18 82h64M32 89h38M10 106h32m16 0h32', 4),
    ),
    realm(
      'Realm of the Dead',
      'the-realm-of-the-dead',
      'Death, or its brink',
      SKY,
      wash('M0 92q50-12 100 0v28H0z'),
      solid('M32 92V50h36v42z'),
      paper('M20 96l3-46h12l1 46zM64 96l1-46h12l4 46zM16 51l3-11 60-3 6 13zM36 92h28l16 28H18z'),
      hatch('M33 52v43M76 52l3 43M18 49l66-1', 4),
      fine('M34 98h33M29 105h42M25 112h50'),
      at(50, 88, wisp('asleep'), { size: 0.68 }),
    ),
    realm(
      'The Moon',
      'the-moon',
      'Dreams, owls or resin',
      SKY,
      at(48, 40, MOON, { size: 1.9 }),
      stars([72, 26], [18, 52], [82, 56]),
      paper('M0 80q20-10 40-3t60-3v46H0z'),
      wash(oval(52, 98, 40, 12)),
      fine('M40 92h22M34 97h32M42 102h18M46 106h10'),
      line('M10 116q-2-20 8-32M90 116q4-16-6-28'),
      [
        [20, 84],
        [11, 97],
        [22, 104],
        [82, 88],
        [89, 101],
      ]
        .map(([x = 0, y = 0]) => at(x, y, JASMINE))
        .join(''),
    ),
  ],
};
