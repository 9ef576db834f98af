import { multiply } from 'counterplay';
import { describe, expect, test } from 'vitest';
import { guardedFunction, runPlain } from './guarded.ts';

const SIGNS = {
  '<': [-1],
  '<=': [-1, 0],
  '>': [1],
  '>=': [0, 1],
  '===': [0],
  '==': [0],
  '!==': [-1, 1],
  '!=': [-1, 1],
};
const ORDERS = ['<', '<=', '>', '>='];

/** In increasing order. The spellings in one row are of one number. */
const ladder = () => [
  [-Infinity],
  [multiply(-(2 ** 30), 2 ** 30), -(2n ** 60n), -(2 ** 60)],
  ['-3/2', -1.5],
  [0, 0n],
  [1 / 3],
  ['1/3'],
  ['1/2', 0.5],
  [2, 2n],
  ['19/2'],
  [10, 10n],
  ['18014398509481983/2'],
  [multiply(2 ** 30, 2 ** 23), 2n ** 53n, 2 ** 53],
  [multiply(3, 3002399751580331), 2n ** 53n + 1n],
  [multiply(10 ** 8, 10 ** 8), 10n ** 16n],
  [Infinity],
];
const ranked = () => ladder().flatMap((spellings, rank) => spellings.map((value) => [value, rank]));
const literalOf = (value) => (typeof value === 'bigint' ? `${value}n` : JSON.stringify(value));

describe.each(Object.entries(SIGNS))('%s', (operator, signs) => {
  const truthOf = (i, j) => signs.includes(Math.sign(i - j));

  test.each([`a ${operator} b`, `[a][0] ${operator} [b][0]`])('is exact for every spelling, in %s', (body) => {
    const [compare, values] = [guardedFunction(body), ranked()];
    const wrong = values.flatMap(([a, i]) =>
      values.filter(([b, j]) => compare(a, b) !== truthOf(i, j)).map(([b]) => [a, b]),
    );
    expect(wrong).toEqual([]);
  });

  test('is exact beside a literal, on either side', () => {
    const values = ranked();
    for (const [literal, j] of values.filter(([value]) => [0.5, 2, 2n, '1/3', 2 ** 53].includes(value))) {
      const both = guardedFunction(`[a ${operator} ${literalOf(literal)}, ${literalOf(literal)} ${operator} a]`);
      expect(values.map(([a]) => both(a))).toEqual(values.map(([, i]) => [truthOf(i, j), truthOf(j, i)]));
    }
  });

  test('is exact where the file shows the types', () => {
    const compare = guardedFunction(`[BigInt(a) ${operator} Number(b), Number(a) ${operator} BigInt(b)]`);
    expect([1, 2, 3].map((a) => compare(a, 2))).toEqual([1, 2, 3].map((a) => [truthOf(a, 2), truthOf(a, 2)]));
  });

  test('leaves words, booleans, lists, dates and NaN to JavaScript', () => {
    const [guarded, plain] = [guardedFunction(`a ${operator} b`), runPlain(`return (a, b) => a ${operator} b`)];
    const pairs = [
      ['10', '9'],
      ['a long word of many letters', 'b'],
      ['a long word of many letters', 'another long word of many letters'],
      ['100000000000000000001', '99999999999999999999'],
      ['1/2', 'a long word of many letters'],
      ['1/2', '3'],
      ['1/2', NaN],
      ['1/2', null],
      ['12', 5],
      ['x', 5],
      ['ab', null],
      [2n, NaN],
      [2, NaN],
      [null, 0],
      [true, false],
      [true, '1'],
      [
        [1, 10],
        [1, 9],
      ],
      [[1, 10], '1,9'],
      [new Date(1), new Date(2)],
      [{ valueOf: () => 3 }, 3],
      [{ [Symbol.toPrimitive]: () => 3 }, 4],
    ].flatMap((pair) => [pair, pair.toReversed()]);
    expect(pairs.map(([a, b]) => guarded(a, b))).toEqual(pairs.map(([a, b]) => plain(a, b)));
  });
});

test('long digits are a number beside a number, a fraction or digits that Counterplay made', () => {
  const [less, digits] = [guardedFunction('[a < b, b < a]'), '100000000000000000001'];
  for (const smaller of [1e20, '3/2', multiply(9, 2 ** 50)]) expect(less(smaller, digits)).toEqual([true, false]);
});

describe('a boolean beside a number', () => {
  const refusal = (a, operator, b) =>
    `claims.ts:1 computes ${a} ${operator} ${b}. That is a boolean beside a number. If it chains comparisons: ` +
    `JavaScript reads a ${operator} b ${operator} c as (a ${operator} b) ${operator} c, ` +
    `so write a ${operator} b && b ${operator} c.`;

  test.each(ORDERS)('is refused by %s', (operator) => {
    const compare = guardedFunction(`a ${operator} b`);
    expect([compare(true, 2), compare(0, false), compare(true, 2n), compare('1/2', true)]).toEqual([
      refusal(true, operator, 2),
      refusal(0, operator, false),
      refusal(true, operator, '2n'),
      refusal("'1/2'", operator, true),
    ]);
    expect(compare(true, 0)).toBe(operator === '>' || refusal(true, operator, 0));
  });

  test.each(Object.keys(SIGNS))('is refused at the end of a chain of %s', (operator) => {
    const [chain, first] = [guardedFunction(`a ${operator} a ${operator} b`), SIGNS[operator].includes(0)];
    expect([chain(1, 0), chain(1, '1/2')]).toEqual([refusal(first, operator, 0), refusal(first, operator, "'1/2'")]);
    expect(chain(1, first)).toBe(first);
  });

  test.each([
    ['a[0] < b', [true], 2, true],
    ['b < a[0]', [true], 2, false],
    ['a < b[0]', true, [2], refusal(true, '<', 2)],
    ['b[0] < a', true, [2], refusal(2, '<', true)],
    ['a < 2 < b[0]', 1, [2], refusal(true, '<', 2)],
    ['a === b', true, 1, false],
    ['a == b', true, 1, true],
    ['a === !b', 1, 0, refusal(1, '===', true)],
    ['!a === b', 0, 'word', false],
    ['(a < b) < 2n', 1, 2, refusal(true, '<', '2n')],
    ['!a < 2', 1, 2, refusal(false, '<', 2)],
  ])('in %s, for %j and %j', (body, a, b, outcome) => {
    expect(guardedFunction(body)(a, b)).toBe(outcome);
  });
});
