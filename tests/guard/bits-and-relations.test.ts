import { atMost } from 'counterplay';
import { describe, expect, test } from 'vitest';
import { compiled, guardedFunction, outcomeOf, runGuarded, runPlain } from './guarded.ts';

describe('a shift', () => {
  const refusal = (n) =>
    `claims.ts:1 computes 1 << ${n}. Bitwise operators keep only 32 bits. Write 2 ** n, or 1n << BigInt(n).`;

  test.each([
    ['1 << a', [2 ** 30, -(2 ** 31), refusal(32)]],
    ['0 < 1 << a', [true, refusal(31), refusal(32)]],
    ['2 << a', [-(2 ** 31), 0, 2]],
    ['1 >> a', [0, 0, expect.stringContaining('computes 1 >> 32. Bitwise operators keep only 32 bits')]],
    ['1 << 32', [1, 1, 1]],
    ['[a >> 5, 1 << a][1]', [2 ** 30, -(2 ** 31), 1]],
  ])('%s at 30, 31 and 32', (body, outcomes) => {
    expect([30, 31, 32].map(guardedFunction(body))).toEqual(outcomes);
  });
});

describe('a bitwise operator before a comparison', () => {
  const refusal = (operator) =>
    `claims.ts:1 computes a ${operator} b === c as a ${operator} (b === c). ` +
    `JavaScript compares first. Write (a ${operator} b) === c, with the parentheses.`;

  test.each([
    ['a & b === 0', '&'],
    ['a ^ b !== 0', '^'],
    ['a ^ b ^ a === 0', '^'],
    ['a&b==0', '&'],
    ['a &  b === 0', '&'],
    ['a & false', '&'],
    ['a + 1 & b === 0', '&'],
  ])('is refused in %s', (body, operator) => {
    expect(guardedFunction(body)(3, 1)).toBe(refusal(operator));
  });

  test('is refused when the compiler has folded the comparison', () => {
    expect(outcomeOf(runGuarded, compiled('return [3][0] & 1 === 0'))).toBe(refusal('&'));
  });

  test.each([
    'a & (b === 1)',
    'a | b === 1',
    'a & b < 2',
    'a & 1',
    '!a ^ b === 1',
    '[!a][0] ^ b === 1',
    'a > 1 & b === 1',
    'a === 3 & b === 1',
    'a > 1 & a < 5 & b === 1',
  ])('stands in %s', (body) => {
    expect(guardedFunction(body)(3, 1)).toBe(runPlain(`return (a, b) => ${body}`)(3, 1));
  });
});

test.each([
  ['!a()', '!'],
  ['a() || 1', '||'],
  ['a() && 1', '&&'],
  ['a() ? 1 : 2', '?:'],
  ['{ if (a()) return 1; return 2 }', 'if'],
])('%s refuses a relation that fails, and nothing else', (body, operator) => {
  const [guarded, plain] = [guardedFunction(body), runPlain(`return (a) => ${body}`)];
  expect(guarded(() => atMost(2, 1))).toMatch(`claims.ts:1 gives a relation to ${operator}. A relation is an object`);
  for (const value of [atMost(1, 2), {}, null, 0, true]) expect(guarded(() => value)).toBe(plain(() => value));
});
