// The guards are cheap because they leave safe operators alone, and do not call the runtime for ordinary values.
import { afterEach, expect, test } from 'vitest';
import { expectLarge } from '../../src/exact/rounding.ts';
import { guardCode } from '../../src/guard/guard-code.ts';
import { installRuntime } from '../../src/guard/runtime.ts';
import { RUNTIME } from '../../src/guard/values.ts';
import { forgetLargeNumbers } from '../exact/ledger.ts';
import { runGuarded, runPlain } from './guarded.ts';

afterEach(() => {
  installRuntime();
  forgetLargeNumbers();
});

test.each([
  'for (let i = 0; i < 9; i++) f(i + 1, i * 8, i / 2, i % 3, i & 1, -i, ~i, +i, i === 3, i > 2 ** 9)',
  'let x = 1; x %= 7; x &= 2; f(Math.abs(x), Number(x), BigInt(x), String(x), x + 2 ** 20, x * 31)',
  'let x = 1n; x *= 2n; x++; f(-x, x + 1n, a * x, x < 5n, x === 5n)',
  'f(a + "b", `${a},` + b, a === "b", true !== a, !f[0] <= !f[1])',
  'f(a === null, undefined !== a, a == void 0, (null) === a, a in b, a instanceof b, typeof a)',
  'a = -Infinity; a ??= b; f[0] ||= b; f[0]++; new Number(a); f(Math.imul(a, b))',
])('nothing is added to %s', (code) => {
  expect(guardCode(code, 'claims.ts')).toBe(code);
});

test.each([
  [
    '[a + b, a - b, a * b, a / b, a % b, a ** 2, b & b, a & 1, a + 1, 3 * a, -a, ~a, +a, a++, (a *= b), 1 << b]',
    2.5,
    3,
  ],
  ['[a + b, a - b, a * b, a + 1, a / 2, a % 2, -a, a < b, a === b, BigInt(a)]', 2 ** 52 - 9, -1],
  ['[a + b, a - b, a * b, a + 1, a / 2, a % 2, -a, a < b, a === b, BigInt(a)]', 9 - 2 ** 52, -1],
  ['[a < b, a >= 1, a === b, a !== 1, Number(a), Math.max(a, b), Math.pow(a, b), a * 31]', 2, 3],
  ['[a === b, a < "c", "c" > a, a === 1, 1 === a]', 'a', 'b'],
  ['[a * 31 + b, (a * b) | 0]', 2 ** 51, 9],
  ['[a === b, a !== 1]', {}, {}],
  ['[a ^ b, b & a, (() => b >>> 0)()]', 2 ** 32 - 1, -1],
  ['[a ^ b, a | b, a & b, b & a, a >> 31, b >>> 31, (a / 2) | 0]', 2 ** 31 - 1, -(2 ** 31)],
  ['[a >>> b, String(a), a.toString(2), Math.floor(Math.sqrt(a * 256))]', 2 ** 32 - 1, 31],
  ['[a < 3n, 3n > a, a === 3n, a + 1n, 1n + a, BigInt(a)]', 2n ** 60n, 0],
  ['[a() || b, !a()]', () => false, 1],
])('%s does not call the runtime for %s and %s', (body, a, b) => {
  const code = `return (a, b) => ${body}`;
  const [guarded, expected] = [runGuarded(code), runPlain(code)(a, b)];
  globalThis[RUNTIME] = undefined;
  expect(guarded(a, b)).toEqual(expected);
  expectLarge();
  expect(guarded(a, b)).toEqual(expected);
});
