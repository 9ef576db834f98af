// How near a case comes to failing, and the near misses that steering keeps.
import { above, atLeast, atMost, below, either, equal, exists, notEqual } from 'counterplay';
import { expect, test } from 'vitest';
import { marginOf } from '../../src/check/strategies/steer-margin.ts';
import { isTight, NearMisses } from '../../src/check/strategies/steer-misses.ts';
import { factsOf } from '../../src/claim/condition-facts.ts';
import { assertion } from '../../src/claim/relation.ts';
import { distinct, drawn, shareOf } from '../domain/drawn.ts';

test.each([
  [() => atMost(1, 4), 3],
  [() => below(4, 1), -3],
  [() => atLeast(4, 1), 3],
  [() => above(4, 4), 0],
  [() => notEqual(4, 1), 3],
  [() => notEqual(1, 4), 3],
  [() => atMost('1/4', 1), 0.75],
  [() => atMost(0.5, '3/4'), 0.25],
  [() => atMost('1/4', 0.75), 0.5],
  [() => atMost(2n ** 70n, 2n ** 70n + 1n), 1],
  [() => equal(1, 1), undefined],
  [() => notEqual('a', 1), undefined],
  [() => notEqual(1, [1]), undefined],
  [() => assertion(), undefined],
  [() => true, undefined],
  [() => [atMost(0, 3), true, atMost(0, 2), atMost(0, 4)], 2],
  [() => either(atMost(0, -3), false, atMost(0, 4), atMost(0, 2)), 4],
  [() => either([atMost(0, 5), atMost(0, 1)], atMost(0, 2)), 2],
  [() => exists([-2, -1], (k) => atMost(0, k)), -1],
  [() => either(true, atMost(1, 0)), undefined],
  [() => either(true, false), undefined],
])('the margin of %s is %s', (condition, margin) => {
  expect(marginOf(factsOf(condition()))?.margin).toBe(margin);
});

test('of equal margins the first is named', () => {
  expect(marginOf(factsOf([atMost(0, 1), atMost(5, 6)])).relation).toMatchObject({ left: 0, right: 1 });
});

test('a margin is tight if it is less than a millionth either way', () => {
  expect([0, 9e-7, -9e-7, 1e-6, -1].map((margin) => isTight({ margin }))).toEqual([true, true, true, false, false]);
});

function missesOf(points) {
  const misses = new NearMisses();
  for (const [size, margin, value] of points) misses.add({ size, margin, value });
  return misses;
}
const picks = (...points) => {
  const misses = missesOf(points);
  return drawn(300, (chance) => misses.pick(chance)?.value);
};

test('each size keeps its latest nearest miss, and a tight one apart', () => {
  expect([missesOf([]).isEmpty, missesOf([[0, 1]]).isEmpty, distinct(picks())]).toEqual([true, false, ['"none"']]);
  const found = picks([5, 3, 'far'], [5, 2, 'near'], [5, 2, 'again'], [5, 4, 'further'], [5, 0, 'tight']);
  expect(distinct(found)).toEqual(distinct(['again', 'tight']));
  expect(shareOf(found, (value) => value === 'tight')).toBeCloseTo(1 / 3, 0.8);
});

test('large sizes within 2% share a place, and small ones do not', () => {
  expect(distinct(picks([1000, 1, 'a'], [1001, 1, 'b'], [1030, 1, 'c'], [1, 1, 'd'], [2, 1, 'e']))).toEqual(
    distinct('bcde'),
  );
});

test('the nearest of four is picked', () => {
  expect(shareOf(picks([1, 9, 'far'], [2, 1, 'near']), (value) => value === 'far')).toBeCloseTo(1 / 16, 1.1);
});

// prettier-ignore
test.each([
  ['falls by 10 a third, and has two to go', [[10, 40], [20, 30], [30, 20]], 70],
  ['is least at the last size', [[19, 40], [29, 30], [30, 29], [40, 20], [35, 25]], 70],
  ['is lower at sizes that were enumerated', [[9, 1], [10, 40], [20, 30], [30, 20]], 70],
  ['would reach 0 between two sizes', [[10, 41], [20, 30], [30, 19]], 68],
  ['is far from 0, so the size only trebles', [[10, 1000], [20, 990], [30, 980]], 120],
  ['keeps 70% of its pace', [[10, 24], [20, 14], [30, 7]], 60],
  ['keeps less', [[10, 24], [20, 14], [30, 7.5]], 40],
  ['is level', [[10, 5], [20, 5], [30, 5]], 40],
  ['falls by rounding alone', [[10, 1e-6], [20, 0], [30, -1e-6]], 40],
  ['rises', [[10, 5], [20, 6], [30, 1]], 40],
  ['is unknown in one third', [[20, 30], [30, 20]], 40],
])('from sizes 10 to 40, where a margin %s', (_, points, size) => {
  expect(missesOf(points).sizeToReach(10, 40)).toBe(size);
});
