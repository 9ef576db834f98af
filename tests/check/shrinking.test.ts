import { check, defineDomain, integers, lists, oneOf, rationals, sets, variables } from 'counterplay';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Engine } from '../../src/check/engine.ts';
import { shrink } from '../../src/check/strategies/shrink.ts';
import { readStatement } from '../../src/claim/statement.ts';

const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const n = integers({ min: 0 });

describe('shrinking alone, with no enumeration to help', () => {
  const words = {
    ofSize: (size) => ['a'.repeat(size)],
    sizeOf: (word) => word.length,
    has: (word) => /^a*$/.test(word),
  };
  const triples = sets({ length: 3, by: 'largest' });
  test.each([
    ['drops numbers', { R: sets() }, ({ R }) => R.includes(700), { R: [3, 50, 700, 701, 900, 950] }, { R: [700] }],
    [
      'divides by a common factor',
      { S: triples },
      ({ S: [a, b, c] }) => 8 * a === 3 * b && c === 4 * a,
      { S: [303, 808, 1212] },
      { S: [3, 8, 12] },
    ],
    [
      'keeps part of a factor',
      { a: n, b: n },
      ({ a, b }) => a >= 70 && 11 * a === 7 * b,
      { a: 7000, b: 11_000 },
      { a: 70, b: 110 },
    ],
    [
      'lowers several together',
      { S: triples, d: n },
      ({ S: [a, b, c], d }) => b - a === 7 && c - b === 9 && d === c,
      { S: [900, 907, 916], d: 916 },
      { S: [1, 8, 17], d: 17 },
    ],
    [
      'lowers a pair',
      { a: n, b: n, c: n },
      ({ a, b, c }) => c === a + b && b === 500,
      { a: 401, b: 500, c: 901 },
      { a: 0, b: 500, c: 500 },
    ],
    [
      'moves weight',
      { R: sets({ length: 3 }) },
      ({ R }) => sum(R) === 1000,
      { R: [301, 333, 366] },
      { R: [1, 2, 997] },
    ],
    ['prefers positive', { n: integers() }, ({ n }) => Math.abs(n) >= 77, { n: -5000 }, { n: 77 }],
    ['steps over a filter', { n: n.filter((k) => k % 2 === 1) }, ({ n }) => n > 100, { n: 4097 }, { n: 101 }],
    ['simplifies a fraction', { x: rationals() }, ({ x }) => String(x).includes('/'), { x: '-355/113' }, { x: '1/2' }],
    ['shrinks in a list', { w: lists(n) }, ({ w }) => w.some((k) => k > 9), { w: [1, 2, 300, 4, 5, 6] }, { w: [10] }],
    ['moves up a oneOf', { k: oneOf(['a', 'b', 'c', 'd']) }, ({ k }) => k !== 'a', { k: 'd' }, { k: 'b' }],
    [
      'shrinks a defined domain',
      { w: defineDomain(words) },
      ({ w }) => w.length > 2,
      { w: 'a'.repeat(40) },
      { w: 'aaa' },
    ],
    [
      "uses a defined domain's shrink",
      { w: defineDomain({ ...words, shrink: (w) => [w.slice(5)] }) },
      ({ w }) => w.length > 2,
      { w: 'a'.repeat(14) },
      { w: 'aaaa' },
    ],
    [
      'carries a dependent variable along',
      variables({ n }).and(({ n }) => ({ k: oneOf([`k${n}`]) })),
      ({ n }) => n > 30,
      { n: 999, k: 'k999' },
      { n: 31, k: 'k31' },
    ],
    [
      'keeps a dependent variable',
      variables({ k: oneOf([1, 2]) }).and(() => ({ m: integers({ min: 0, max: 999 }) })),
      ({ m }) => m >= 500,
      { k: 2, m: 900 },
      { k: 1, m: 500 },
    ],
  ])('%s', (_, forAll, fails, start, end) => {
    const problem = readStatement({ forAll, holds: (value) => !fails(value) });
    expect([...shrink(new Engine(problem), start)].at(-1).value).toEqual(end);
  });

  test('shrinks a plain arbitrary, through its maps, and never calls the result least', async () => {
    const verdict = await check({
      forAll: { n: fc.nat().map((k) => 2 * k), m: integers({ min: 3 }) },
      holds: ({ n }) => n < 1001,
    });
    expect(verdict).toMatchObject({ status: 'refuted', counterexample: { n: 1002, m: 3 }, least: false });
  });
});

test('shrinking gives up after 20,000 tries', () => {
  const k = defineDomain({ ofSize: (size) => [size], sizeOf: (k) => k, has: Number.isInteger, shrink: (k) => [k - 1] });
  const problem = readStatement({ forAll: { k }, holds: () => false });
  const steps = [...shrink(new Engine(problem), { k: 25_000 })];
  // The start is one of the tries.
  expect(steps.at(-1).value).toEqual({ k: 25_000 - 19_999 });
});
