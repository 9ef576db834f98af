import { add, compare, divide, multiply, negate, subtract } from 'counterplay';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { isRational, lowestTerms } from '../../src/exact/rational.ts';

const gcd = (a, b) => (b === 0n ? (a < 0n ? -a : a) : gcd(b, a % b));

/** The documented spelling of a/b, from bigints alone. */
function spell(a, b) {
  const common = b < 0n ? -gcd(a, b) : gcd(a, b);
  const [above, below] = [a / common, b / common];
  if (below !== 1n) return `${above}/${below}`;
  return above > -(2n ** 53n) && above < 2n ** 53n ? Number(above) : `${above}`;
}

const nearLimit = fc
  .bigInt({ min: -2n, max: 2n })
  .chain((offset) => fc.constantFrom(2n ** 53n + offset, offset - 2n ** 53n));
const above = fc.oneof(fc.bigInt({ min: -9n, max: 9n }), nearLimit, fc.bigInt());
const below = fc.oneof(fc.constant(1n), fc.bigInt({ min: 1n, max: 12n }));

test('arithmetic agrees with bigints, in lowest terms, across 2^53, and never gives -0', () =>
  fc.assert(
    fc.property(above, below, above, below, (a, b, c, d) => {
      const [x, y] = [spell(a, b), spell(c, d)];
      expect([add(x, y), subtract(x, y), multiply(x, y), negate(x), compare(x, y)]).toStrictEqual([
        spell(a * d + c * b, b * d),
        spell(a * d - c * b, b * d),
        spell(a * c, b * d),
        spell(-a, b),
        Math.sign(Number(a * d - c * b)),
      ]);
      if (c !== 0n) expect(divide(x, y)).toBe(spell(a * d, b * c));
    }),
    { seed: 4, numRuns: 2000 },
  ));

test('arithmetic suits reduce', () => {
  expect([1, '1/2', '1/3'].reduce(add)).toBe('11/6');
});

test('text need not be in lowest terms', () => {
  expect([add('2/4', '10/20'), negate('-6/4'), add(-0, -0)]).toStrictEqual([1, '3/2', 0]);
});

test.each([
  [() => add(0.5, 0.5), /0\.5 is not exact/],
  [() => multiply(2, 0.5), /0\.5 is not exact/],
  [() => compare(1, NaN), /NaN is not exact/],
  [() => negate('0.5'), /not exact/],
  [() => negate('1/0'), /not exact/],
  [() => negate('1/2 '), /not exact/],
  [() => negate('x1/2'), /not exact/],
  [() => add(2 ** 53, -1), /may have been rounded/],
  ...[add, subtract, multiply, divide, compare].map((operation) => [
    () => operation(1, 2, 3),
    /takes two arguments, not 3/,
  ]),
  [() => divide(1, '0/3'), /by zero/],
])('refuses what is not exact (%#)', (compute, message) => {
  expect(compute).toThrow(message);
});

test('a rational is a safe integer, or the text of an integer or a fraction', () => {
  const rationals = [0, -3, 2 ** 53 - 1, '12', '-12', '2/4', '-10/205', '1/010', '9007199254740993'];
  const others = [0.5, 2 ** 53, NaN, 1n, '', '-', '1/', '/2', '1/00', '1/-2', '1/2/3', '1/x2', '1/2x', [1], ['1/2']];
  expect([...rationals, ...others].filter(isRational)).toEqual(rationals);
});

test.each([
  [-0, 0],
  [-7, -7],
  ['2/4', '1/2'],
  ['-6/3', -2],
  ['-0/3', 0],
  ['9007199254740991', 2 ** 53 - 1],
  ['-18014398509481984/2', '-9007199254740992'],
])('%j in lowest terms is %j', (value, spelling) => {
  expect(lowestTerms(value)).toBe(spelling);
});

test('small results are right, and never -0', () => {
  expect([add(2, 3), multiply(2, 3), multiply(0, -3), negate(0), negate(2)]).toEqual([5, 6, 0, 0, -2]);
  expect([compare(1, 2), compare(2, 2), compare(2, 1), compare(2, '3/2'), compare('10', 9)]).toEqual([-1, 0, 1, 1, 1]);
});

const inexact = (text) => `${text} is not exact. Give an integer, or a fraction as a string such as '1/2'.`;

test.each([
  [() => negate(['1/2']), TypeError, inexact("[ '1/2' ]")],
  [() => lowestTerms(0.5), TypeError, inexact('0.5')],
  [() => add(1, true), TypeError, inexact('true')],
  [() => add(true, 1), TypeError, inexact('true')],
  [() => multiply(0.5, 2), TypeError, inexact('0.5')],
  [() => compare(0.5, 2), TypeError, inexact('0.5')],
  [() => divide('1/2', 0), RangeError, 'Cannot divide 1/2 by zero.'],
  [
    () => negate(2 ** 53),
    Error,
    '9007199254740992 is past 2^53 - 1 in size and may have been rounded. Give a bigint, or a string of digits.',
  ],
])('a refusal says what to give instead (%#)', (compute, kind, message) => {
  expect(compute).toThrow(kind);
  expect(compute).toThrow(message);
});

test.each(Object.entries({ add, subtract, multiply, divide, compare }))('%s names itself', (name, operation) => {
  expect(() => operation(1, 2, 3)).toThrow(`${name}() takes two arguments`);
});

test('a bigint is taken as the integer that it is', () => {
  const big = 2n ** 70n;
  expect([add(big, 1), subtract(1, big), multiply(big, 3n), divide(3n, big), negate(5n), compare(big, '1/2')]).toEqual([
    `${big + 1n}`,
    `${1n - big}`,
    `${3n * big}`,
    `3/${big}`,
    -5,
    1,
  ]);
});
