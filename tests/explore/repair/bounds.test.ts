import { describe, expect, test } from 'vitest';
import { factsOf, isTrue } from '../../../src/claim/condition-facts.ts';
import { meetsBound, tightestBounds } from '../../../src/explore/repair/bounds.ts';
import { above, atLeast, atMost, below, either, equal, notEqual } from '../../../src/index.ts';
import { first } from '../chance.ts';

function observed(condition) {
  const facts = [factsOf(condition, Error)].flat();
  return { facts, outcome: isTrue(facts) ? 'holds' : 'fails' };
}

/** Of 64 cases, the first 20 are fitted. */
const boundsOf = (holds, count = 64) =>
  tightestBounds(
    first(count, (n) => observed(holds(n))),
    20,
  );
const brief = (holds, count?) =>
  boundsOf(holds, count).map(({ symbol, form, constant }) => `${symbol} ${form} ${constant}`);

test.each([
  [(n) => atMost(n % 5, 2), ['≤ constant 4']],
  [(n) => below(n % 5, 4), ['≤ constant 4']],
  [(n) => atLeast(n % 5, 2), ['≥ constant 0']],
  [(n) => above(`${2 * (n % 5) + 1}/2`, '2/3'), ['≥ constant 1/2']],
  [(n) => atMost(n + (n % 5), n), ['≤ added 4']],
  [(n) => atMost(n + 4, n + 1), ['≤ added 3', '≤ factor 4']],
  [(n) => atLeast(n + 1, n + 4), ['≥ added -3', '≥ factor 1/4']],
  [(n) => atMost(3 * n, 2 * n), ['≤ factor 3/2']],
  [(n) => atLeast(2 * n, 3 * n), ['≥ factor 2/3']],
  // No factor of 1, or of 0 or less.
  [(n) => below(n + 1, n + 1), ['≤ added 0']],
  [(n) => atLeast(n, n + 1), ['≥ added -1']],
  [(n) => atLeast(n - 1, n + 1), ['≥ added -2']],
  // A factor cannot mend a right side that is negative, or is 0 where the case fails.
  [(n) => atMost(n === 63 ? -9 : 3 * n, n === 63 ? -2 : 2 * n), []],
  [(n) => atMost(n === 63 ? -9 : 3 * n + 3, n === 63 ? -9 : 2 * n + 2), []],
  [(n) => atMost(n === 63 ? 1 : 3 * n, n === 63 ? 0 : 2 * n), []],
  [(n) => atLeast(n === 63 ? -1 : 2 * n, n === 63 ? 0 : 3 * n), []],
  [(n) => atLeast(n === 63 ? 5 : 2 * n, n === 63 ? 0 : 3 * n), ['≥ factor 2/3']],
  [(n) => n === 63 || atMost(3 * n, 2 * n), ['≤ factor 3/2']],
  // Floats are rounded outwards.
  [(n) => atMost(n % 2 ? Math.PI : 0, 3), ['≤ constant 3141593/1000000']],
  [(n) => atLeast(n % 2 ? Math.E : 5, 3), ['≥ constant 2718281/1000000']],
  [(n) => atMost(n % 2 ? 3 : 0, 2.5), ['≤ added 500001/1000000', '≤ factor 1200001/1000000']],
  [(n) => atMost(n % 2 ? 0.3 : 0, 0.1), ['≤ added 200001/1000000', '≤ factor 3000001/1000000']],
  // The case may return something else where it holds.
  [(n) => n % 2 === 0 || atMost(n % 5, 2), ['≤ constant 4']],
  [(n) => (n % 2 === 0 ? atLeast(100, 7) : atMost(n % 5, 2)), ['≤ constant 4']],
  [(n) => (n % 2 === 0 ? [] : atMost(n % 5, 2)), ['≤ constant 4']],
])('%s is mended by %j', (holds, expected) => {
  expect(brief(holds)).toEqual(expected);
  for (const bound of boundsOf(holds)) {
    expect(first(64, (n) => meetsBound(observed(holds(n)), bound))).not.toContain(false);
  }
});

test.each([
  (n) => atMost(n % 5, 9),
  (n) => n % 5 < 2,
  (n) => equal(n % 5, 2),
  (n) => notEqual(n % 5, 2),
  (n) => either(atMost(n % 5, 2), false),
  (n) => n !== 50 && atMost(n % 5, 2),
  (n) => [atMost(n % 5, 2), n !== 50],
  (n) => (n === 50 ? atLeast(0, 2) : atMost(n % 5, 2)),
])('%s does not fail by one inequality', (holds) => {
  expect(boundsOf(holds)).toEqual([]);
});

test('a case with no facts gives no bound', () => {
  const met = first(64, (n) => observed(atMost(n % 5, 2)));
  expect(tightestBounds([...met, { outcome: 'fails' }], 20)).toEqual([]);
});

test('the item of an array is named, if any case has others', () => {
  const bound = { symbol: '≤', form: 'constant', constant: 4 };
  expect(boundsOf((n) => [atMost(n % 5, 2)])).toStrictEqual([bound]);
  expect(boundsOf((n) => [true, atMost(n % 5, 2)])).toEqual([{ ...bound, item: 1 }]);
  expect(boundsOf((n) => (n === 9 ? [true, true] : atMost(n % 5, 2)))).toEqual([{ ...bound, item: 0 }]);
});

describe('the worst case', () => {
  const isOffered = (worst, count = 64) => boundsOf((n) => atMost(worst.includes(n) ? 9 : 5, 1), count).length > 0;

  test('may come once, in the first 64th', () => {
    expect([isOffered([1], 128), isOffered([1], 127), isOffered([2], 128)]).toEqual([true, false, false]);
  });

  test('or four times, among both the fitted and the unseen cases', () => {
    expect([isOffered([17, 18, 19, 20]), isOffered([19, 20, 21, 22])]).toEqual([true, true]);
    expect(
      [
        [18, 19, 20],
        [16, 17, 18, 19],
        [20, 21, 22, 23],
      ].map((worst) => isOffered(worst)),
    ).toEqual([false, false, false]);
  });
});

describe('a case meets a mended claim', () => {
  test.each([
    ['constant', 7, 2, 7],
    ['added', 7, 2, 9],
    ['factor', 7, 2, 14],
    ['constant', 7, 2.5, 7],
    ['added', '1/2', 2.5, 3],
    ['factor', 2, 2.5, 5],
  ])('with %s %s, the right side %s becomes %s', (form, constant, right, limit) => {
    const meets = (relation, symbol) =>
      [-0.25, 0, 0.25].map((more) => meetsBound(observed(relation(limit + more, right)), { symbol, form, constant }));
    for (const relation of [atMost, below]) expect(meets(relation, '≤')).toEqual([true, true, false]);
    for (const relation of [atLeast, above]) expect(meets(relation, '≥')).toEqual([false, true, true]);
  });

  test('only if all else holds as it is', () => {
    const meets = (...items) => meetsBound(observed(items), { symbol: '≤', form: 'constant', constant: 7, item: 1 });
    expect([meets(true, atMost(5, 2)), meets(true, atLeast(9, 2)), meets(true, true)]).toEqual([true, true, true]);
    expect([meets(atMost(5, 2), true), meets(true, atLeast(1, 2)), meets(true, equal(1, 2))]).toEqual([
      false,
      false,
      false,
    ]);
  });
});
