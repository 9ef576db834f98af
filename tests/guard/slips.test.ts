import { check, integers } from 'counterplay';
import { describe, expect, test } from 'vitest';
import { oraclesAgree } from '../../src/claim/oracles-agree.ts';
import { claimOf, compiled, runGuarded, runPlain, summary } from './guarded.ts';

const FRACTIONS = 'forAll: { x: rationals({ min: 0 }) }, budget: { cases: 50 }';
const LARGE = 'forAll: { n: integers({ min: 53, max: 60 }) }';
const EVEN = 'const isEven = (k) => k % 2 === 0;';
const LE = 'const le = (a, b) => atMost(a, b);';
const FACTORIAL = 'const fact = (k) => (k === 0 ? 1 : k * fact(k - 1));';

const verdictOf = async (run, holds, helpers, rest) => summary(await run(claimOf(holds, helpers, rest)));

/** Each row: what must come of it, then `holds`, the helpers above it and the rest of the statement. */
const EVERYWHERE = [
  [/error: .*braces/, '(k) => !isEven(k)', EVEN],
  [/error: .*braces/, '(n) => !primes.includes(n)', 'const primes = [2, 3];'],
  [/error: .*braces/, '(n) => differs(n)', 'const differs = (k) => notEqual(k, 7);'],
  [/error: .*braces/, '(S) => !(S.length > 2)', '', 'forAll: { R: sets({ max: 4 }) }'],
  [/error: .*braces/, '(R) => !long(R)', 'const long = (S) => S.length > 2;', 'forAll: { R: sets({ max: 4 }) }'],
  [/error: .*asks for N/, '(v) => !isEven(v.N)', EVEN],
  [/error: .*asks for N/, '(v) => { const { N } = v; return !isEven(N); }', EVEN],
  [/error: .*chains/, '({ n }) => 0 <= (n * (n + 1)) / 2 < 5'],
  [/error: .*either/, '({ n }) => le(n, 5) || le(5, n)', LE],
  [/error: .*either/, '({ n }) => { const r = le(n, 5); return r || n > 5; }', LE],
  [/error: .*multiply/, '({ x }) => x * x >= 0', '', FRACTIONS],
  [/^verified/, '({ n }) => (n < 3) <= (n < 5)'],
  [/^refuted at 3/, '({ n }) => (n < 5) <= (n < 3)'],
  [/^verified/, '({ n }) => !/a<b<c/.test(String(n))'],
  [/^refuted at 7/, '(n) => f(n)', 'const f = ({ n }) => n !== 7;'],
  [/^verified/, '(v) => v.n + (v.k ?? 1) > 0'],
  [/^refuted at 6/, '({ n }) => S.equal(n, 5) || equal(n < 5, true)', 'const S = { equal: (a, b) => a === b };'],
  [/^verified/, '({ n }) => equal([BigInt(n), { a: 2n ** 70n }], [n, { a: multiply(2 ** 35, 2 ** 35) }])'],
  [/^verified/, '({ n }) => equal(2 ** n, 2 * 2 ** (n - 1))', '', LARGE],
  [/^verified/, '({ n }) => divide(n * (n + 1), 2) >= n'],
];

const GUARDED = [
  [/^refuted at 0/, '({ n }) => !(divide(n, 2) < divide(n + 1, 2))'],
  [/^verified/, '({ n }) => divide(n, 3) <= divide(n, 2)'],
  [/^refuted at 1\/2/, '({ x }) => atLeast(multiply(x, x), x)', '', 'forAll: { x: rationals().filter((x) => x > 0) }'],
  [/^refuted at 1$/, '({ n }) => divide(n, 2) !== 0.5'],
  [/^refuted at 3/, '({ n }) => BigInt(n) !== 3'],
  [/^refuted at 54/, '({ n }) => multiply(2 ** 30, 2 ** (n - 30)) !== 2n ** 54n', '', LARGE],
  [/^verified/, '({ n }) => multiply(2 ** 30, 2 ** (n - 30)) < multiply(2 ** 30, 2 ** (n - 29))', '', LARGE],
  [/error: .*add\(/, '({ n }) => notEqual(divide(n, 2) + 1, 0)'],
  [/error: .*add\(/, '({ n }) => notEqual(multiply(2 ** 30, 2 ** (n - 30)) + 1, 0)', '', LARGE],
  [/error: .*add\(/, '({ x }) => { let sum = 0; for (const y of [x]) sum += y; return sum !== -1; }', '', FRACTIONS],
  [/error: .*negate/, '({ x }) => !(-x > 0)', '', FRACTIONS],
  [/error: .*Math.abs/, '({ x }) => !(Math.abs(x) < 0)', '', FRACTIONS],
  [/error: .*Math.max/, '({ x }) => !(Math.max(...[x, 1]) < 0)', '', FRACTIONS],
  [/error: .*Number/, '({ x }) => !(Number(x) < 0)', '', FRACTIONS],
  [/error: .*'1\/2' % 1/, '({ x }) => x % 1 !== 0.5', '', FRACTIONS],
  [/error: .*:1 .*boolean/, '({ n }) => within(n)', 'const within = (k) => 0 <= (k * (k + 1)) / 2 < 5;'],
  [/error: .*boolean/, '() => true', '', 'forAll: { n: integers({ min: 0, max: 9 }).filter((k) => 9 > k > 0) }'],
  [/error: .*boolean/, '({ n }) => !(n === n === n)'],
  [/error: .*boolean/, '({ n }) => isEven(n) !== 1', EVEN],
  [/error: .*undefined/, '(v) => !big(v)', 'const big = ({ N }) => N > 5;'],
  [/error: .*undefined/, '({ n }) => !(f(n) > 5)', 'function f(k) { if (k < 3) return k; }'],
  [/error: .*not a number/, '({ n }) => !(outcome(n) > 0)', "const outcome = () => 'win';"],
  [/error: .*collection/, '({ R }) => !(R > 9)', '', 'forAll: { R: sets({ max: 4 }) }'],
  [/error: .*function/, '({ n }) => !(isEven > n)', EVEN],
  [/error: .*either/, '({ n }) => any(n)', `${LE} const any = (k) => le(k, 5) || le(5, k);`],
  [/error: .*either/, '({ n }) => { const r = le(n, 5); if (r) return r; return true; }', LE],
  [/error: .*relation to &&/, '() => wrong && true', 'const wrong = atMost(2, 1);'],
  [/error: .*rounded/, '({ n }) => equal(2 ** n + 1, 2 ** n)', '', LARGE],
  [/error: .*rounded/, '({ n }) => equal([Math.pow(2, n)], [Math.pow(2, n) + 1])', '', LARGE],
  [/error: .*rounded/, '({ n }) => 2 ** n + 1 === 2 ** n', '', LARGE],
  [/error: .*rounded/, '({ n }) => 2 ** n + 1 > 2 ** n', '', LARGE],
  [/error: .*rounded/, '({ n }) => 3 ** n % 2 === 0', '', LARGE],
  [/error: .*rounded/, '({ n }) => (3 ** n & 1) === 0', '', LARGE],
  [/error: .*rounded/, '({ n }) => equal(2 ** n + 1 - 2 ** n, 0)', '', LARGE],
  [/error: .*rounded/, '({ n }) => equal(BigInt(3 ** n) % 2n, 0)', '', LARGE],
  [/error: .*rounded/, '({ n }) => add(multiply(2 ** 30, 2 ** (n - 30)), 1) % 2 === 0', '', LARGE],
  [
    /error: .*rounded/,
    '({ n }) => F[n + 40] % 2 === 0',
    'const F = [0, 1]; for (let i = 2; i <= 100; i++) F[i] = F[i - 1] + F[i - 2];',
    LARGE,
  ],
  [/error: .*rounded/, '({ n }) => 2 ** (n * 20) >= 3 ** (n * 20)', '', LARGE],
  [/error: .*32 bits/, '({ n }) => equal(1 << n, 2 ** n)'],

  [/error: .*rounded/, '({ n }) => Number.MAX_SAFE_INTEGER + n + 1 > Number.MAX_SAFE_INTEGER + n'],
  [/error: .*rounded/, "({ n }) => ['9007199254740993'][0] % 2 === 0"],
  [
    /error: .*rounded/,
    '() => { let x = 2 ** 53; for (let i = 0; i < 30_000; i++) x += (x / 2 ** 20) >>> 0 | 1; return x % 2 === 0; }',
  ],
  [/error: .*parentheses/, '({ n }) => !(n & 1 === 0)'],

  // Correct code, which must raise no alarm.
  [/^verified/, '({ n }) => rules.some((rule) => !(n > rule.limit))', 'const rules = [{ limit: 3 }, {}];'],
  [/^verified/, '({ n }) => [atMost(2 ** n, 3 ** n), fact(n) <= n ** n, equal(1e300 * 10, 1e301)]', FACTORIAL, LARGE],
  [/^verified/, '({ n }) => equal(fact(n), n * fact(n - 1))', FACTORIAL, LARGE],
  [/^verified/, '({ n }) => Math.round(fact(n) / fact(n - 2)) === n * (n - 1)', FACTORIAL, LARGE],
  [/^verified/, '({ n }) => Math.abs(3 ** n - 27 * 3 ** (n - 3)) < 1e-9 * 3 ** n', '', LARGE],
  [/^verified/, '({ n }) => 2 ** n % 3 === (n % 2) + 1 && Math.exp(n) + 1 > 2 ** n', '', LARGE],
  [/^verified/, '({ n }) => next(next(next(n))) >= 0', 'const next = (s) => (s * 1103515245 + 12345) % 2 ** 31;'],
  [
    /^verified/,
    '({ n }) => { let h = n; for (let i = 0; i < 20; i++) h = h * 31 + i; return h % 7 >= 0 && h >>> 0 >= 0; }',
  ],
  [
    /^verified/,
    '({ n }) => { const known = memo[n]; return !(memo[n] > 0) && !(known >= 0) && !(seen.get(n) > 0); }',
    'const memo = [], seen = new Map();',
  ],
  [/^verified/, '({ n }) => !positive(at(n))', 'const board = [], at = (i) => board[i], positive = (k) => k > 0;'],
  [/^verified/, '({ n }) => { const counts = {}; counts[n] = counts[n] + 1 || 1; return counts[n] === 1; }'],
  [/^verified/, '({ n }) => { let best; if (!(n <= best)) best = n; return best === n; }'],
  [/^verified/, '({ n }) => (n > 3) - (n < 3) === Math.sign(n - 3)'],
  [/^verified/, "({ n }) => 'ab' < 'b' && word(10) < word(9) && [n, 10] < [n, 9]", 'const word = (k) => [`${k}`][0];'],
  [
    /^verified/,
    '({ n }) => less(ones(n + 1), ones(n) + 2) && (ones(n) + 0).length === n + 1',
    "const ones = (k) => ['1'.repeat(k)][0], less = (a, b) => a < b;",
  ],
  [
    /^unrefuted/,
    "({ x }) => { let key = ''; for (const y of [x, 1]) key += y; return key === x + '' + 1; }",
    '',
    FRACTIONS,
  ],
  [/^verified/, '({ n }) => { const words = [0, 0]; words[n >> 5] |= 1 << n; return words[n >> 5] !== 0; }'],
  [
    /^refuted at 9/,
    '({ n }) => { const bad = firstBad(n); if (bad) return bad; return true; }',
    'function firstBad(k) { if (k > 8) return atMost(k, 8); }',
  ],
  [/^verified/, '({ n }) => new Date(n) < new Date(n + 1) && Math.min(Infinity + n, n) === n'],
];

describe.each([
  ['guarded', runGuarded, [...EVERYWHERE, ...GUARDED]],
  ['compiled and guarded', (code) => runGuarded(compiled(code)), [...EVERYWHERE, ...GUARDED]],
  [
    'in a plain script',
    runPlain,
    [...EVERYWHERE, [/error: .*divide/, GUARDED[0][1]], [/error: .*divide/, GUARDED[1][1]]],
  ],
])('%s', (_, run, rows) => {
  test.each(rows)('%s for %s', async (expected, holds, helpers, rest) => {
    expect(await verdictOf(run, holds, helpers, rest)).toMatch(expected);
  });
});

test.each([
  ['(k) => !isEven(k)', /braces|an object/],
  ['(v) => !isEven(v.N)', /asks for N/],
])('%s is an error in oracles too', async (oracle, message) => {
  const code = `${EVEN} return [{ slip: ${oracle}, constant: () => true }];`;
  for (const run of [runGuarded, runPlain]) {
    const holds = oraclesAgree(run(code)[0]);
    expect(summary(await check({ forAll: { n: integers({ min: 0, max: 40 }) }, holds }))).toMatch(message);
  }
});
