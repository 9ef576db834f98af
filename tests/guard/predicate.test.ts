import { expect, test } from 'vitest';
import { readPredicate } from '../../src/guard/predicate.ts';

test.each([
  '({ n }) => n > 0',
  'function ({ n }) { return n > 0 }',
  'holds({ n }) { return n > 0 }',
  'async holds({ n }) { return n > 0 } // A comment.',
  '({ n } = {}) => n > 0 // A comment.',
])('%s is read', (code) => {
  expect(readPredicate(code)).toEqual({
    needs: ['n'],
    whole: undefined,
    misusesWhole: false,
    chains: false,
    triesCall: false,
    operands: ['n'],
    operatesOnQuotient: false,
  });
});

test('a bound function has no text', () => {
  expect(readPredicate(String((() => true).bind(null)))).toBeUndefined();
});

test('a function takes the case whole if its first parameter is a name', () => {
  const codes = ['(v, w) => 1', '(v = {}) => 1', '() => 1', '([v]) => 1', '(...v) => 1'];
  expect(codes.map((code) => readPredicate(code).whole)).toEqual(['v', 'v', undefined, undefined, undefined]);
});

test.each([
  ['() => u.a', []],
  ['({ R, d: e, k = 1, [c]: x, "s": y, ...rest }, { z }) => u.a', ['R', 'd']],
  ['({ a }) => { const { b } = u; let c; }', ['a']],
  ['(v) => f(v.N, (v).M, v[k], v["s"], u.a, u.v.b, v.#p)', ['N', 'M']],
  ['(v) => { const { a, b = 1 } = v, { c } = u, w = v; }', ['a']],
  ['(v) => u.map((v) => v.a)', []],
  ['(v) => { v = f(v); return v.a }', []],
  ['(v) => v.hasOwnProperty(v.toString())', []],
  ['(v) => { const { a } = v; return "b" in v && v.b }', ['a']],
  ['(v) => [v.a ?? 1, (v.b) || 1, typeof v.c, v.d?.x, v.e?.(), v?.f, (v.g = 1), f(v.a)]', ['f']],
  ['(v) => [v.a === undefined, null != v.b, v.c !== void 0]', []],
  ['(v) => [v.a && 1, 1 ?? v.b, (x = v.c), -v.d, v.e.x, v.f < null]', ['a', 'b', 'c', 'd', 'e', 'f']],
  ['(v) => [v.a === 1, v.b === nullity, v.c === isundefined, v.d === "null", v.e === -1]', ['a', 'b', 'c', 'd', 'e']],
])('%s needs %j', (code, needs) => {
  expect(readPredicate(code).needs.toSorted()).toEqual(needs.toSorted());
});

/** Each trait has the bodies that show it, and then those that do not. */
const TRAITS = {
  misusesWhole: [
    ['v > 1', '1 + (v)', 'v === 3', 'v % 2', 'v[0]', 'f(v, v[1])'],
    ['f(v)', '"a" in v', 'v instanceof A', 'v === undefined', 'v.a > 1', 'v["a"]', 'v[k]', 'u[v]', 'u[0]', 'u > 1'],
  ],
  chains: [
    [
      '0 <= a < 5',
      '(a > b) >= c',
      'a < b < -1',
      'a < b < f(c)',
      'a < b < c + 1',
      'a < b < trueCount',
      'a < b < untrue',
    ],
    [
      'a < b',
      'a + b < c',
      'a < b === c',
      '(a === b) < c',
      'a < b && b < c',
      ...['(c < d)', '(c === d)', '(c !== d)', '!c', 'true', 'false', '(c && d)'].map((flag) => `(a < b) <= ${flag}`),
    ],
  ],
  triesCall: [
    ['f() || a', '(u.f()) || a', '(a && f()) || b', '(f() && a) || b', '{ const r = f(); return r || a }'],
    ['a || f()', 'f() && a', 'f() ?? a', 'u.get(a) || 0', 'f() > 0 || a', '(a && b) || c', 'f() | a'],
  ],
  operatesOnQuotient: [
    ['divide(a, 2) < 1', '1 + (divide(a, 2))', 'a * u.divide(a, 2)', '{ const q = divide(a, 2); return q - a }'],
    ['atMost(divide(a, 2), 1)', 'divide(a, 2) === a', 'divide(a, 2) + "a"', 'divide(a, 2) + a', 'f(a, 2) < 1'],
  ],
};

test.each(Object.entries(TRAITS))('%s is seen where it is, and nowhere else', (trait, [signs, others]) => {
  expect([...signs, ...others].filter((body) => readPredicate(`(v) => ${body}`)[trait])).toEqual(signs);
});

test.each([
  ['x < y', ['x', 'y']],
  ['f((x) * 2, y)', ['x']],
  ['x + 1 === y', ['x']],
  ['1 + y', ['y']],
  ['x + y + "a" + (x + "a")', []],
  ['x < 1 && y < 1', ['x']],
  ['(x < 1) || (y < 1)', ['x']],
  ['(x < 1) ? y < 1 : y > 1', ['x']],
  ['u.some(() => x < 1)', []],
  ['{ const a = 1, b = x * 2; const c = 2; return y < 1 }', ['x', 'y']],
  ['{ if (x < 1) return y < 1; return y > 1 }', ['x']],
  ['{ const a = 1; f(x < 1); return y < 1 }', ['x']],
  ['{ while (x < 1) f(y < 1) }', ['x']],
  ['{ do f(y < 1); while (u) }', ['y']],
  ['{ for (;;) f(y < 1) }', []],
  ['{ switch (u) { case 1: f(y < 1) } }', []],
  ['{ x = Number(x); return x < 1 }', []],
  ['{ const a = x < 1; x = 0 }', []],
])('({ x, y }) => %s always hands %j to an operator', (body, operands) => {
  expect(readPredicate(`({ x, y }) => ${body}`).operands).toEqual(operands);
});

test('an operand is named as the case names it', () => {
  expect(readPredicate('({ x: a, y: [b] }) => a < b < u').operands).toEqual(['x']);
});
