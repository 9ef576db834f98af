import { expect, test } from 'vitest';
import { readExploration } from '../../../src/explore/options.ts';
import { failuresBeyond, failureUnder } from '../../../src/explore/repair/walk.ts';
import { atMost, integers } from '../../../src/index.ts';
import { first } from '../chance.ts';

const failing = (n) => ({ value: { n }, size: n, outcome: 'fails' });
const toFifty = { listed: [failing(7), failing(8), failing(50)], sampled: [] };

function watched(holds, more = {}) {
  const seen = [];
  const statement = { forAll: { n: integers({ min: 0 }) }, holds: ({ n }) => (seen.push(n), holds(n)), ...more };
  return [readExploration('repair()', statement, { seed: 'walk', timeLimitMs: 600_000 }), seen];
}

test('failures are followed from the last size listed to six times that, each once', () => {
  const [exploration, seen] = watched(() => false);
  const found = failuresBeyond(exploration, toFifty);
  expect(found.map(({ value }) => value.n)).toEqual(seen);
  expect(new Set(seen).size).toBe(seen.length);
  expect(Math.min(...seen)).toBe(50);
  expect(Math.max(...seen)).toBeGreaterThan(280);
  expect(Math.max(...seen)).toBeLessThanOrEqual(301);
  // The limit rises step by step.
  expect(Math.max(...seen.slice(0, 10))).toBeLessThan(100);
});

test('with only samples, it walks among all sizes up to six times theirs', () => {
  const [exploration, seen] = watched(() => false);
  failuresBeyond(exploration, { listed: [], sampled: [failing(2), failing(3), failing(5)] });
  expect([Math.min(...seen), Math.max(...seen)]).toEqual([0, 31]);
});

test('it gives only failures, with few facts, and passes over a case that throws or is not met', () => {
  const holds = (n) => (n % 5 === 1 ? JSON.parse('{') : first(9, (i) => atMost(i, n % 2 === 0 ? 3 : 9)));
  const [exploration, seen] = watched(holds, { given: ({ n }) => n % 3 > 0 });
  const found = failuresBeyond(exploration, toFifty);
  expect(found.map(({ value }) => value.n)).toEqual(seen.filter((n) => n % 2 === 0 && n % 5 !== 1));
  expect(found.length).toBeGreaterThan(10);
  expect(found[0].facts).toMatchObject([{ left: 8, right: 3 }]);
});

test.each([
  ['scaled', (k) => ({ a: 37 * k, b: 53 * k })],
  ['shifted', (k) => ({ a: 36 + k, b: 52 + k })],
])('lone failures are found on a %s ray', (_, member) => {
  const members = first(10, member, 3).map((value) => JSON.stringify(value));
  const natural = integers({ min: 0 });
  const statement = { forAll: { a: natural, b: natural }, holds: (value) => !members.includes(JSON.stringify(value)) };
  const exploration = readExploration('repair()', statement, { seed: 'walk', timeLimitMs: 600_000 });
  const found = failuresBeyond(exploration, {
    listed: [{ value: member(1), size: 90, outcome: 'fails' }],
    sampled: [],
  });
  expect(found.length).toBeGreaterThan(2);
});

test('under a hypothesis, it examines only what that admits, and stops at the first failure', () => {
  const [exploration, seen] = watched((n) => n < 200);
  const failure = failureUnder(exploration, toFifty, ({ n }) => n % 7 > 0, [{ n: 50 }]);
  expect(seen.filter((n) => n % 7 === 0)).toEqual([]);
  expect(seen.filter((n) => n >= 200)).toEqual([failure.value.n]);
});

test('under a sound hypothesis, it goes on from the cases that hold and finds nothing', () => {
  const [exploration, seen] = watched((n) => n % 7 > 0);
  expect(failureUnder(exploration, toFifty, ({ n }) => n % 7 > 0, [{ n: 50 }])).toBeUndefined();
  expect(seen.length).toBeGreaterThan(150);
});
