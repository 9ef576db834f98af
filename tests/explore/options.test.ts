import { expect, test } from 'vitest';
import { readExploration } from '../../src/explore/options.ts';
import { integers } from '../../src/index.ts';
import { seedFromEnvironment } from '../../src/run/settings.ts';

const statement = { forAll: { n: integers({ min: 0 }) }, holds: ({ n }) => n > 0, budget: { through: 7 } };
const read = (options, more) => readExploration('repair()', statement, options, more);

test("by default it has the claim's budget, the run's seed and 15 seconds", () => {
  expect(read({})).toMatchObject({ budget: { through: 7 }, seed: seedFromEnvironment(), timeLimitMs: 15_000 });
});

test("the options override the claim's budget", () => {
  expect(read({ through: 9, sampleThrough: 90, seed: 'mine', timeLimitMs: 500 })).toMatchObject({
    budget: { through: 9, sampleThrough: 90, timeLimitMs: 500 },
    seed: 'mine',
    timeLimitMs: 500,
  });
  const { budget } = read({ cases: 30 });
  expect([budget.cases, budget.through]).toEqual([30, undefined]);
});

test('a refuted claim may keep its counterexample, and a caller may take further keys', () => {
  expect(() => readExploration('widen()', { ...statement, counterexample: { n: 0 } }, {})).not.toThrow();
  expect(() => read({ quantities: {} }, ['quantities'])).not.toThrow();
});

test('it refuses what it does not know, and names the place', () => {
  expect(() => read({ seed: 5 })).toThrow(new TypeError('The seed must be text, not 5.'));
  expect(() => read({ quantities: {} })).toThrow(/^The second argument of repair\(\).*quantities/);
  expect(() => read({ zzzzzz: 1 })).toThrow(/seed, cases, through, sampleThrough(,| and) timeLimitMs\.$/);
  expect(() => read({ cases: -1 })).toThrow(/cases/);
  expect(() => readExploration('widen()', { ...statement, hold: 1 }, {})).toThrow(/^The statement of widen\(\).*hold/);
});
