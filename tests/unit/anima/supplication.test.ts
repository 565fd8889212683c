import { describe, expect, it } from 'vitest';
import { reactionOdds, rollReaction } from '../../../src/lib/anima/reaction';
import { open } from '../../support/calculators';
import { everyThrow, shareOf } from '../../support/dice';

const BY_TOTAL = [
  'Fury',
  ...Array(3).fill('Indifference'),
  ...Array(3).fill('Negotiation'),
  ...Array(3).fill('Acquiescence'),
  'Transcendence',
];
const sum = (faces) => faces.reduce((all, face) => all + face);
const WAYS = [
  ['neutral', [6, 6], sum],
  ['favour', [6, 6, 6], (faces) => sum(faces) - Math.min(...faces)],
  ['disapprove', [6, 6, 6], (faces) => sum(faces) - Math.max(...faces)],
];

describe.each(WAYS)('a spirit whose attitude is %s', (attitude, dice, total) => {
  const throws = everyThrow(dice);

  it('reacts as the table says on every throw', () => {
    for (const faces of throws) {
      expect(rollReaction({ attitude, faces })).toMatchObject({
        total: total(faces),
        reaction: { name: BY_TOTAL[total(faces) - 2] },
      });
    }
  });

  it('has the odds that counting every throw gives', () => {
    const { granted, grantedWithDebt, each } = reactionOdds({ attitude });
    expect(granted).toBeCloseTo(
      shareOf(throws, (faces) => total(faces) >= 9),
      12,
    );
    expect(grantedWithDebt).toBeCloseTo(
      shareOf(throws, (faces) => total(faces) >= 6),
      12,
    );
    expect(each).toHaveLength(5);
    for (const { reaction, odds } of each) {
      expect(odds).toBeCloseTo(
        shareOf(throws, (faces) => BY_TOTAL[total(faces) - 2] === reaction.name),
        12,
      );
    }
  });
});

describe('the supplication calculator', () => {
  it.each([
    [
      'attitude=neutral&faces=3,4&request=bring me that shining ring at once',
      { odds: '27.8%', total: '7', reaction: 'Negotiation', words: '7' },
    ],
    ['attitude=favour&faces=1,6,6', { odds: '52.3%', total: '12', reaction: 'Transcendence', words: undefined }],
    ['attitude=disapprove&faces=6,2,3&debt=1', { odds: '10.6%', total: '5', reaction: 'Negotiation' }],
    ['attitude=neutral&faces=1,1&debt=1', { total: '2', reaction: 'Indifference' }],
    ['attitude=neutral&faces=1,2', { reaction: 'Indifference' }],
    ['attitude=favour&faces=4,4', { odds: '52.3%', total: undefined, reaction: undefined }],
    ['request=go', { odds: undefined, words: '1' }],
  ])('answers %s', (query, shown) => {
    expect(open(`supplication?${query}`)).toMatchObject({ shown, refused: [] });
  });

  it.each([
    ['attitude=neutral&faces=1,2,3', 'faces', { odds: '27.8%', total: undefined }],
    ['attitude=angry&faces=1,2', 'attitude', { odds: undefined, total: undefined }],
    ['attitude=neutral&faces=1,2&debt=2', 'debt', { total: '3', reaction: undefined }],
  ])('refuses %s', (query, input, shown) => {
    expect(open(`supplication?${query}`)).toMatchObject({ shown, refused: [input] });
  });

  it('leads a debt to the dice of the spirit’s tier, and warns when a price is owed too', () => {
    const { leads, warnings } = open('supplication?attitude=neutral&faces=1,2&debt=1&tier=demon');
    expect(leads).toMatchObject([{ tool: 'debt', values: { tier: 'demon' } }]);
    expect(warnings).toMatchObject([{ text: expect.stringContaining('owe both') }]);
  });

  it('says what a debt would buy, until it is taken', () => {
    expect(open('supplication?attitude=neutral&faces=1,2').results[0].note).toBe('a debt buys Negotiation');
    expect(open('supplication?attitude=neutral&faces=1,2&debt=1').results[0].note).toBeUndefined();
  });

  it('takes no debt for Transcendence', () => {
    const { shown, leads, warnings } = open('supplication?attitude=neutral&faces=6,6&debt=1');
    expect([shown.reaction, leads.length, warnings.length]).toEqual(['Transcendence', 0, 1]);
  });

  it.each([
    ['minor', 'a b c d e f', 0],
    ['minor', 'a b c d e f g', 1],
    ['greater', 'a b c d e f g', 0],
    ['demon', 'a b c d e f g', 0],
  ])('holds only a minor spirit to six words: %s, "%s"', (tier, request, warned) => {
    expect(open(`supplication?tier=${tier}&request=${request}`).warnings).toHaveLength(warned);
  });

  it.each([
    ['  Don’t   drop it ! ', '3'],
    ['Go—now - fetch,carry', '4'],
    ['my well-worn knife', '3'],
    ['count 1,000 étoiles', '3'],
    ['?!', '0'],
  ])('counts the words of "%s"', (request, words) => {
    expect(open(`supplication?request=${encodeURIComponent(request)}`).shown.words).toBe(words);
  });
});
