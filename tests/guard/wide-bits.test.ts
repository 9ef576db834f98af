// A bitwise operator gives what bigints give, or is refused, unless its function drops bits on purpose.
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { guardedFunction, runGuarded, runPlain } from './guarded.ts';

const refusal = (a, operator, b) =>
  `claims.ts:1 computes ${BigInt(a)} ${operator} ${BigInt(b)}. ` +
  'Bitwise operators keep only 32 bits. Use bigints, or write >>> 0 if that is meant.';
const nearPower = fc
  .tuple(fc.constantFrom(0, 5, 30, 31, 32, 33, 52, 60), fc.integer({ min: -2, max: 2 }), fc.constantFrom(1, 1, -1))
  .map(([power, step, sign]) => sign * (2 ** power + step) + 0);

describe.each(['&', '|', '^', '>>', '>>>'])('%s', (operator) => {
  const right = operator.startsWith('>') ? fc.constantFrom(0, 1, 7, 31, 32, 33, 64) : nearPower;
  const pairs = fc.sample(fc.tuple(nearPower, right), { seed: 3, numRuns: 600 });
  const plain = runPlain(`return (a, b) => a ${operator} b`);
  const exact = runPlain(`return (a, b) => BigInt(a) ${operator.slice(0, 2)} BigInt(b)`);
  const isWord = (x) => x >= -(2 ** 31) - 1 && x < 2 ** 32;
  const areMasks = (a, b) => Math.min(a, b) < 0 && isWord(a) && (operator.startsWith('>') ? b < 32 : isWord(b));

  test.each([`a ${operator} b`, `a ${operator}= b`])('%s is refused just where it differs from bigints', (body) => {
    const guarded = guardedFunction(body);
    const expected = pairs.map(([a, b]) =>
      areMasks(a, b) || BigInt(plain(a, b)) === exact(a, b) ? plain(a, b) : refusal(a, operator, b),
    );
    expect(new Set(expected.map((outcome) => typeof outcome)).size).toBe(2);
    expect(pairs.map(([a, b]) => guarded(a, b))).toEqual(expected);
  });
});

test('a quotient that is rounded by | 0 must fit', () => {
  const tenth = guardedFunction('(a / 10) | 0');
  expect([tenth(2 ** 34 + 5), tenth(10 * 2 ** 31 + 5)]).toEqual([
    Math.floor((2 ** 34 + 5) / 10),
    refusal(2 ** 31, '|', 0),
  ]);
});

test('a large integer from Counterplay is read as an integer', () => {
  expect(guardedFunction('a ^ b')('9007199254740993', 1)).toBe(refusal('9007199254740993', '^', 1));
});

const WIDE = 2 ** 40 + 2 ** 31 + 9;

test.each([
  'a | 0',
  '(a + b) >> 0',
  '(a * 33) ^ b',
  'b ^ (a * 73856093)',
  '(a * 17) ^ b',
  '((a ^ b) * 0x01000193) % 2 ** 32',
  'a & 1023',
  'a >> -1',
  '[[][0] ^ b, NaN | a, Infinity & a]',
  '((a << 5) + a) ^ b',
  'a & 0xffffffff',
  '[a].reduce((h, x) => h ^ x, b) >>> 0',
  '[b >> 5, a >> (b + 40)]',
])('%s drops bits on purpose', (body) => {
  expect(guardedFunction(body)(WIDE, 3)).toEqual(runPlain(`return (a, b) => ${body}`)(WIDE, 3));
});

test.each([
  'let h = 1; h >>>= 0',
  'const TOP = 0x80000000; TOP & 1',
  'Math.imul(3, 3)',
  'Math.random()',
  'new Uint32Array(1)',
])('%s spares its own function, and elsewhere only words of 32 bits', (sign) => {
  expect(guardedFunction(`{ ${sign}; return a ^ b }`)(WIDE, 3)).toBe(WIDE ^ 3);
  expect(runGuarded(`${sign}; return [${WIDE}][0] ^ 3`)).toBe(WIDE ^ 3);
  for (const helpers of [sign, `const other = () => { ${sign} }`]) {
    const xor = guardedFunction('a ^ b', helpers);
    expect([xor(2 ** 32 - 1, 3), xor('4294967295', 3), xor(2 ** 32, 3)]).toEqual([-4, -4, refusal(2 ** 32, '^', 3)]);
  }
});

test.each(['b << 4', '1 << 9', 'b << b', 'b >>> 1', 'b | 0', 'b * 15', '100 * b', 'b + 2147483648', 'b & 4294967296'])(
  '%s is no sign of a hash',
  (other) => expect(guardedFunction(`[${other}, a ^ b]`)(2 ** 31, 1)).toBe(refusal(2 ** 31, '^', 1)),
);

test('masks of 31 and 32 bits work as before', () => {
  const body =
    '[((1 << a) - 1) ^ b, ((1 << a) - 1) >>> 1, (1 << a) & -(1 << a), (1 << a) & ((1 << a) - 1), (1 << a) >>> b]';
  expect(guardedFunction(body)(31, 5)).toEqual(runPlain(`return (a, b) => ${body}`)(31, 5));
});
