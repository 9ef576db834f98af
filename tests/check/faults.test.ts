// What ends a check early, and which case is blamed.
import { atMost, integers } from 'counterplay';
import { expect, test } from 'vitest';
import { Engine } from '../../src/check/engine.ts';
import { budgetFor } from '../../src/check/judge.ts';
import { withinTime } from '../../src/check/time-limit.ts';
import { readStatement } from '../../src/claim/statement.ts';

const n = integers({ min: 0 });
const holds = () => true;

test.each([
  [{ q: -1 }, null, 'which is not in the domain.'],
  [{ q: 3 }, { q: 3 }, 'which does not meet the hypothesis.'],
  [{ q: 4 }, { q: 4 }, 'but the claim holds there. Take it off the list.'],
])('a wrong exception %j is an error', (listed, value, why) => {
  const statement = { forAll: { q: n }, given: ({ q }) => q !== 3, holds, onlyExceptions: [listed] };
  expect(new Engine(readStatement(statement)).guard(Infinity, holds)).toMatchObject({
    value,
    message: `onlyExceptions lists { q: ${listed.q} }, ${why}`,
  });
});

test('an engine keeps facts only on request, and blames no case that has ended', () => {
  const engine = new Engine(readStatement({ forAll: { n }, holds: ({ n }) => n < 1 || n.no.such }), {});
  expect(engine.examine({ n: 0 })).toEqual({ value: { n: 0 }, size: 0, outcome: 'holds' });
  const blamed = (work) => engine.guard(Infinity, () => [work(), JSON.parse('')]).value;
  const crash = () => engine.examine({ n: 1 });
  expect([crash, holds, () => engine.attempt(crash, holds)].map(blamed)).toEqual([{ n: 1 }, null, null]);
});

test('a relation that a sampler makes is an error, but not one made before the check', () => {
  const engine = new Engine(readStatement({ holds }));
  atMost(1, 2);
  expect(engine.guard(Infinity, () => engine.examine({}))).toBeUndefined();
  expect(engine.guard(Infinity, () => [atMost(1, 2), engine.examine({})]).message).toMatch(/^A filter, a rule/);
});

test('a time limit of any length is taken, and stops a loop', () => {
  expect(withinTime(2 ** 40, holds)).toBeUndefined();
  expect(
    withinTime(Infinity, () => {
      throw 5;
    }),
  ).toStrictEqual({ kind: 'error', message: '5' });
  expect(
    withinTime(5, () => {
      for (;;);
    }),
  ).toEqual({ kind: 'timed-out', message: 'The time limit of 5 ms ran out.' });
});

test.each([
  [{ timeLimitMs: 5 }, {}, 1_200_000],
  [{ timeLimitMs: 2e6 }, {}, 2e6],
  [{ timeLimitMs: 2e6 }, { timeLimitMs: 5 }, 5],
])('a deep run has at least 20 minutes, unless it sets its own limit (%#)', (budget, deep, timeLimitMs) => {
  expect(budgetFor({ problem: { budget }, deep }, { deep: true })).toStrictEqual({ timeLimitMs });
});

test('a listed exception is observed as such, with no failure', () => {
  const engine = new Engine(readStatement({ forAll: { n }, holds: () => false, onlyExceptions: [{ n: 2 }] }));
  engine.guard(Infinity, holds);
  expect(engine.examine({ n: 2 })).toEqual({ value: { n: 2 }, size: 2, outcome: 'excepted' });
});
