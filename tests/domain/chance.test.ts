import { expect, test } from 'vitest';
import { Chance } from '../../src/domain/chance.ts';
import { aimed, distinct, drawn, shareOf } from './drawn.ts';
import { span } from './models.ts';

const some = (random) => span(1, 5).map(() => random.nextInt(0, 1e9));

test('a seed fixes the stream, and a clone goes on from the same place', () => {
  const [one, again, other] = ['a', 'a', 'b'].map((seed) => new Chance(seed).random);
  const first = some(one);
  expect([some(again), new Set([...first, ...some(other)]).size]).toEqual([first, 10]);
  const twice = one.clone().clone();
  expect([twice.getState(), some(twice)]).toEqual([one.getState(), some(one)]);
  expect(one.getState()).not.toEqual(again.getState());
});

test('each choice can give all its outcomes, and no others', () => {
  const outcomes = (draw) => distinct(drawn(400, draw));
  expect(outcomes((chance) => chance.integer(2, 4))).toEqual(['2', '3', '4']);
  expect(outcomes((chance) => chance.pick([2, 3, 4]))).toEqual(['2', '3', '4']);
  expect(outcomes((chance) => chance.edgyInteger(5, 11))).toEqual(distinct(span(5, 11)));
  expect(outcomes((chance) => chance.edgyInteger(-2, 2))).toEqual(distinct(span(-2, 2)));
  expect(outcomes((chance) => chance.edgyInteger(7, 7))).toEqual(['7']);
  const items = Object.freeze([...'abc']);
  expect(outcomes((chance) => chance.shuffled(items).join(''))).toEqual(distinct('abc acb bac bca cab cba'.split(' ')));
  expect(drawn(800, (chance) => chance.oneIn(4)).filter(Boolean).length / 800).toBeCloseTo(0.25, 1);
});

test('an edgy integer favours both ends, every scale, and the powers of two', () => {
  const [min, max] = [1000, 1_000_000];
  const found = drawn(3000, (chance) => chance.edgyInteger(min, max));
  const atPower = (offset) => (k) => k > 2000 && Number.isInteger(Math.log2(k - offset));
  const shares = [(k) => k === min, (k) => k === max, (k) => k > 1100 && k < 20_000, ...[-1, 0, 1].map(atPower)];
  expect(shares.map((test) => shareOf(found, test) > 0.006)).toEqual(shares.map(() => true));
  expect(shareOf(found, (k) => k > 20_000 && k < max - 100)).toBeGreaterThan(0.55);
});

test('every third case aims at the ends of ranges, and says when it took one', () => {
  const cases = aimed(300, (chance) => [chance.aimsAtEnds, chance.end('low', 'high', () => 'between'), chance.tookEnd]);
  expect(cases.map(([aims]) => aims)).toEqual(cases.map((_, i) => i % 3 === 2));
  expect(distinct(cases)).toEqual(
    distinct([
      ...[false, true].map((aims) => [aims, undefined, false]),
      ...['low', 'high', 'between'].map((end) => [true, end, true]),
    ]),
  );
});

test('in one case all ranges may take the same end, or only some of them', () => {
  const taken = aimed(60, (chance) => distinct(span(1, 30).map(() => chance.end('low', 'high', () => 'between'))));
  const ways = [['low'], ['high'], ['low', 'high', 'between']].flatMap((ends) => [ends, [...ends, undefined]]);
  expect(distinct(taken)).toEqual(distinct([[undefined], ...ways].map(distinct)));
});

test('an end that a range lacks is not taken, and does not undo one that was', () => {
  const ends = (draw) => distinct(aimed(90, (chance) => [draw(chance) ?? null, chance.tookEnd]));
  expect(ends((chance) => chance.end(undefined, undefined, () => 1))).toEqual(['[null,false]']);
  expect(ends((chance) => chance.end(0, undefined))).toEqual(['[0,true]', '[null,false]']);
  expect(ends((chance) => [chance.end(undefined, 9), chance.end(0, undefined)][0])).not.toContain('[9,false]');
});

test('a third of the draws land on a landmark or beside it, until the next case begins', () => {
  const found = drawn(600, (chance) => Object.assign(chance, { landmarks: [10, 20] }).nearLandmark());
  expect(distinct(found)).toEqual(distinct([undefined, 9, 10, 11, 19, 20, 21]));
  expect(shareOf(found, Boolean)).toBeCloseTo(1 / 3, 1);
  const chance = new Chance('next');
  expect(chance).toMatchObject({ landmarks: [], tookEnd: false, partial: false, aimsAtEnds: false });
  Object.assign(chance, { landmarks: [10], tookEnd: true, partial: true }).beginCase();
  expect(chance).toMatchObject({ landmarks: [], tookEnd: false, partial: false });
  expect(distinct(span(1, 20).map(() => chance.nearLandmark()))).toEqual(['"none"']);
});
