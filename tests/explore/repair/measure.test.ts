import { describe, expect, test } from 'vitest';
import { readStatement } from '../../../src/claim/statement.ts';
import { namesOf } from '../../../src/explore/names.ts';
import { measure, readQuantities } from '../../../src/explore/repair/measure.ts';
import { integers } from '../../../src/index.ts';
import { first, run } from '../chance.ts';

function measured(values, own = {}, outcomes = []) {
  const variables = Object.keys(values[0]);
  const forAll = Object.fromEntries(variables.map((name) => [name, integers()]));
  const met = values.map((value, row) => ({ value, outcome: outcomes[row] ?? 'holds' }));
  const { cases } = readStatement({ forAll, holds: () => true });
  const result = measure(cases, met, namesOf(variables), readQuantities(own, 'own'), 60_000);
  return { ...result, names: result.quantities.map(({ name }) => name) };
}

const casesOf = (columns) =>
  Object.values(columns)[0].map((_, row) =>
    Object.fromEntries(Object.entries(columns).map(([name, column]) => [name, column[row]])),
  );
const numbers = (count) => Object.fromEntries(first(count, (i) => [`n${i}`, [0, i + 2, 1]]));

test('each quantity gets a column, and a listed exception counts as a failure', () => {
  const cases = casesOf({ a: [4, 5, 9], up: [true, false, true] });
  expect(measured(cases, {}, ['fails', 'holds', 'excepted']).columns).toEqual({
    cases,
    fails: Uint8Array.of(1, 0, 1),
    values: [Float64Array.of(4, 5, 9), Float64Array.of(1, 0, 1)],
  });
});

test('a quantity is dropped if it never changes, or is an earlier one plus a constant', () => {
  const columns = { a: [1, 2, 4], fixed: [3, 3, 3], b: [1, 2, 5], shifted: [6, 7, 9], turned: [-1, -2, -4] };
  expect(measured(casesOf(columns)).names).toEqual(['a', 'b', 'turned']);
});

test('a quantity is dropped if it passes 2⁴⁸ in size', () => {
  const columns = { a: [0, 2 ** 48], b: [0, 2 ** 48 + 1], c: [0, -(2 ** 48)], d: [0, -(2 ** 48) - 1] };
  expect(measured(casesOf(columns)).names).toEqual(['a', 'c']);
});

test('the first 14 integers are used, and every yes or no', () => {
  const { names } = measured(casesOf({ up: [true, false, false], ...numbers(15), down: [false, true, false] }));
  expect(names).toEqual(['up', ...Object.keys(numbers(14)), 'down']);
});

describe("a user's own quantities", () => {
  test('come before the derived ones, and after at most seven others', () => {
    const own = { mine: ({ n0 }) => 100 * n0 };
    const L = [[], [[1]], [[1], [2], [3]]];
    expect(measured(casesOf({ L, ...numbers(2) }), own).names).toEqual(['n0', 'n1', 'mine', '|L|']);
    expect(measured(casesOf(numbers(9)), own).names.indexOf('mine')).toBe(7);
  });

  test('are integers, or flags if every value is a boolean', () => {
    const own = { area: ({ m, n }) => m * n, tall: ({ m, n }) => m > n, mixed: ({ m }) => (m === 1 ? 40 : true) };
    const { quantities, columns, ownCodes } = measured(casesOf({ m: [1, 3], n: [2, 2] }), own);
    expect(quantities.slice(1).map(({ opposite }) => opposite)).toEqual([undefined, 'not tall', undefined]);
    expect(columns.values.slice(1).map((column) => [...column].join())).toEqual(['2,6', '0,1', '40,1']);
    const code = "own['area']({ m, n })";
    expect(quantities[1]).toEqual({ name: 'area', code, variables: ['m', 'n'], derived: false, of: own.area });
    expect(ownCodes).toEqual([code, "own['tall']({ m, n })", "own['mixed']({ m, n })"]);
  });

  test('cannot change a case', () => {
    const cases = [{ L: [1, 2] }, { L: [5, 3] }];
    measured(cases, { last: ({ L }) => L.pop() });
    expect(cases).toEqual([{ L: [1, 2] }, { L: [5, 3] }]);
  });

  test('are written out, where there is no name to call them by', () => {
    const [{ name, code }] = readQuantities({ cube: ({ n }) => n ** 3 });
    expect([name, run(`${code}({ n: 2 })`)]).toEqual(['cube', 8]);
  });

  test('must return an integer or a boolean', () => {
    expect(() => measured(casesOf({ n: [2, 3] }), { half: ({ n }) => n / 2 })).toThrow(
      new Error('The quantity half throws at n = 3: It must return an integer or a boolean, not 1.5.'),
    );
  });

  test('are a record of at most seven functions', () => {
    const some = (count) => Object.fromEntries(first(count, (i) => [`q${i}`, () => i]));
    expect(readQuantities(some(7))).toHaveLength(7);
    expect(() => readQuantities(some(8))).toThrow(new RangeError('At most 7 quantities can be named.'));
    expect(() => readQuantities(3)).toThrow(
      new TypeError('quantities names each with its function, as in { area: ({ m, n }) => m * n }, not 3.'),
    );
    expect(() => readQuantities({ area: 3 })).toThrow(/^The quantity area must be a function/);
  });
});
