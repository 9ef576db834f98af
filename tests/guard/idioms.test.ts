import { expect, test } from 'vitest';
import { ALL_BITS, APPROXIMATE, CHAINED, LEFT_LOOKS_UP, RIGHT_LOOKS_UP } from '../../src/guard/values.ts';
import { parsed } from './parsed.ts';

/** From lists of code by what they must give, to one row for each piece of code. */
const rowsOf = (...groups) => groups.flatMap(([expected, ...codes]) => codes.map((code) => [code, expected]));

test.each(
  rowsOf(
    [0, '«a < b»', '«a + b»', '«a - 0»', '«a * b»', '«a === b»'],
    [LEFT_LOOKS_UP, '«a[0] < b»', '«a[0] + b»', '«a & 0»'],
    [RIGHT_LOOKS_UP, '«a < b[0]»', '«a * b.get(0)»'],
    [LEFT_LOOKS_UP | RIGHT_LOOKS_UP, '«a[0] - b[0]»'],
    [LEFT_LOOKS_UP | APPROXIMATE, '«a | 0»', '«a >>> 0»'],

    [CHAINED, '«a < b < c»', '«(a >= b) > c»', '«a === b === c»', '«a == b != c»', '«a < b === c»', '«a !== !b»'],
    [CHAINED, 'const even = (k) => k % 2 === 0; «even(a) === b»', 'const t = a < b; «1 !== t»'],
    [CHAINED | RIGHT_LOOKS_UP, '«a < b < c[0]»'],
    [0, '«(a === b) < c»', '«a < b == c»', '«!a < b»', '«a === false»', 'const NONE = false; «NONE === a»'],
    [RIGHT_LOOKS_UP, '«!a === b[0]»'],
    [LEFT_LOOKS_UP, '«a[0] === !b»'],

    [APPROXIMATE, '«a * 31»', '«a * 31 + b»', '«b + a * 31»', '«(a * 31) % 7»', '«(a * 31) & 1»'],
    [APPROXIMATE | ALL_BITS, '«a | 1»', '«a ^ b»', '«a >> 1»', '«a & b»'],
    [APPROXIMATE, '«a & 16»', '(«a * b» + c) >>> 0', '«a * b» & 255'],
    [0, '«a & 1»', '«a & 15»', '«a * b» & 15', '«a * b» % 7', '«a * 31 < b»', '«a % (b * 31)»', '«a * b» < (c | 0)'],

    [APPROXIMATE, 'u.sort((a, b) => «a - b»)', 'u.toSorted((a, b) => «a * a» - b)'],
    [0, 'u.map((a, b) => «a - b»)', 'u.sort((a, b) => «a % b»)', 'u.resort(() => «a - b»)', 'u.sorted(() => «a - b»)'],
    [0, 'const f = () => «a - b»', 'u.sort(f(«a - b»))'],

    [APPROXIMATE, 'Math.abs(«a - b») / b', 'Math.abs(«a - b») < 1e-9', 'Math.abs(«a - b») <= b * Number.EPSILON'],
    [APPROXIMATE, 'const tolerance = 0.01; Math.abs(«a * a» - b) < tolerance * b'],
    [0, 'Math.abs(«a - b») < 1', 'Math.abs(«a - b») < c', 'Math.abs(«a + b») < 1e-9', 'Math.sign(«a - b») < 0.5'],
  ),
)('the operator in %s has the flags %i', (code, flags) => {
  const { node, idioms } = parsed(code);
  expect(idioms.flagsOf(node, node.left, node.operator, node.right)).toBe(flags);
});

test.each(
  rowsOf(
    ['!', '!«f()»', '!(«a.b»)', '!«a»', '!(a || «f()»)', '!«atMost(a, b)»', 'const r = f(); !«r»'],
    ['||', '«f()» || a', '(«f()») || a', '(a && «f()») || b', '(«f()» ?? a) || b', '(r) => «r» || a'],
    ['&&', '«f()» && a', '() => { const r = atMost(a, b); «r» && a }'],
    ['?:', '«f()» ? a : b', '(«f()») ? a : b'],
    ['if', 'if («f()»);', 'if ((«f()»));', 'if (a ? «f()» : b);', 'if (a ? b : «f()»);'],
    [undefined, '«f()»', '-«f()»', 'a || «f()»', '«f()» ?? a', 'a ? «f()» : b', 'g(«f()») || a', 'while («f()»);'],
    [undefined, '!«a[0]»', '!«a.get(0)»', '!«Math.abs(a)»', '!«[]»', '!«new A()»', 'const f = () => a < b; !«f()»'],
    [undefined, '(r) => { if («r») return r }', '(r) => «r» && a', '(r) => !«r»'],
  ),
)('in %s a relation would be tested by %s', (code, operator) => {
  const { node, idioms } = parsed(code);
  expect(idioms.truthTestOf(node)).toBe(operator);
});

test.each(
  rowsOf(
    [31, 'a < «1 << n»', '(«1 << n») * a', 'a / («1 << n»)', 'a % («1 << n»)', 'equal(«1 << n», a)'],
    [32, 'a & («1 << n»)', '(«1 << n») - 1', 'f(«1 << n»)', 'a |= «1 << n»'],
  ),
)('in %s the shift is a slip from %i', (code, limit) => {
  const { node, idioms } = parsed(code);
  expect(idioms.shiftLimitOf(node)).toBe(limit);
});

test.each([
  ['usesWords', ['i >> 5', 'i >>> 5', 'i / 32', 'const W = 32; i / W'], ['i >> 4', 'i << 5', 'i / 31', 'i * 32']],
  ['expectsNaN', ['isNaN(a)', 'Number.isNaN(a)'], ['isFinite(a)', 'NaN']],
  [
    'hasLargeLiteral',
    ['4503599627370496', '1e300', '"9007199254740993"', 'Number.MAX_SAFE_INTEGER', 'Number.MIN_SAFE_INTEGER'],
    ['4503599627370495', '9007199254740993n', '"4503599627370497"', '_SAFE_INTEGERS', 'a.b'],
  ],
])('a file %s if it has one of %j', (trait, signs, others) => {
  expect([...signs, ...others].filter((code) => parsed(`f(); ${code}`).idioms[trait])).toEqual(signs);
});
