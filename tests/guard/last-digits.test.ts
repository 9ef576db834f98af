// Digits, roots and tests for being whole, past 2^53, are right or refused. The oracle is bigints, or how the number was built.
import { afterEach, describe, expect, test } from 'vitest';
import { forgetLargeNumbers, roundedAt } from '../exact/ledger.ts';
import { claimOf, compiled, guardedFunction, outcomeOf, runGuarded, runPlain, summary } from './guarded.ts';

afterEach(forgetLargeNumbers);

const ROUNDED = roundedAt('claims.ts:1');
const upTo = (last) => Array.from({ length: last }, (_, i) => i + 1);

describe.each([
  'String(x)',
  'x.toString()',
  'x.toString(7)',
  '`${x}`',
  '`${1}${0, x}`',
  "x + ''",
  "'' + x",
  'String(-x)',
])('%s', (expression) => {
  const exact = runPlain(`return (x) => ${expression}`);
  const code = `return (base, n) => { const x = base ** n; return ${expression} }`;

  test.each([code, compiled(code)])('has every digit of an exact power, and refuses a rounded one (%#)', (text) => {
    const written = runGuarded(text);
    for (const base of [2, 3, 10]) {
      const expected = upTo(80).map((n) => {
        const power = BigInt(base) ** BigInt(n);
        return BigInt(base ** n) === power ? exact(power) : ROUNDED;
      });
      expect(upTo(80).map((n) => (forgetLargeNumbers(), outcomeOf(written, base, n)))).toEqual(expected);
    }
  });
});

test.each([
  '`x = ${3 ** 40}`',
  '"x = " + 3 ** 40',
  'String.raw`${3 ** 40}`',
  '[String(1e23), String(Math.exp(50)), String(Infinity), String(0.1), String(), String(...[7])]',
  '[String(undefined), String([1, 2]), String(2n ** 70n), String(Symbol.iterator), [1].toString(), `${null}`]',
  '[null?.a.toString(), null?.().toString(), null?.a.b().toString(), [][0]?.toString()]',
  '({ f() { return super.toString() } }).f()',
  '((String) => String(3 ** 40))((x) => x)',
])('%s is written as JavaScript writes it', (expression) => {
  expect(runGuarded(`return ${expression}`)).toEqual(runPlain(`return ${expression}`));
});

test('a claim about digit sums gets its true verdict', async () => {
  const digitSum = (x) => [...String(x)].reduce((sum, digit) => sum + Number(digit), 0);
  const least = upTo(99).find((n) => digitSum(2n ** BigInt(n)) > 100);
  const range = 'forAll: { n: integers({ min: 1, max: 99 }) }';
  const verdict = await runGuarded(
    claimOf('({ n }) => digitSum(2 ** n) <= 100', `const digitSum = ${digitSum};`, range),
  );
  expect(summary(verdict)).toBe(`refuted at ${least}`);
});

/** Each outcome must be the truth if JavaScript's is, and else a refusal. Both must occur. */
function expectRightOrRefused(body, cases, refusal) {
  const [guarded, plain] = [guardedFunction(body), runPlain(`return (a, b) => ${body}`)];
  const expected = cases.map(([a, b, truth]) => (plain(a, b) === truth ? truth : refusal));
  expect(expected).toContain(refusal);
  expect(expected.some((outcome) => outcome !== refusal)).toBe(true);
  expect(cases.map(([a, b]) => (forgetLargeNumbers(), guarded(a, b)))).toEqual(expected);
}

const WHOLE_TESTS = [
  'Number.isInteger(X)',
  '(X) % 1 === 0',
  '{ const q = X; return Number.isInteger(q) }',
  '{ const q = X; return q === Math.floor(q) }',
  '{ const q = X; return Math.round(q) === q }',
  'Math.trunc(X) === X',
];

test.each(WHOLE_TESTS)('%s for a quotient', (form) => {
  const cases = [50, 53, 54, 60, 70].flatMap((n) =>
    [0n, 1n, 2n].flatMap((rest) =>
      [3, 5, 8].map((b) => [2n ** BigInt(n) + rest, b, (2n ** BigInt(n) + rest) % BigInt(b) === 0n]),
    ),
  );
  // A whole quotient that comes out as another integer is refused as rounded, which is tested elsewhere.
  const fair = cases.filter(
    ([a, b, truth]) => !truth || (Number(a) / b) % 1 !== 0 || BigInt(Number(a) / b) * BigInt(b) === a,
  );
  const refusal = expect.stringMatching(/^claims.ts:1 computes \S+ \/ \d. A float has too few digits to show whether/);
  expectRightOrRefused(form.replaceAll('X', 'Number(a) / b'), fair, refusal);
});

describe.each([
  ['sqrt', (k) => k ** 2n, [1000n, 2n ** 21n, 2n ** 26n + 1n, 10n ** 9n + 7n, 10n ** 15n]],
  ['cbrt', (k) => k ** 3n, [100n, 2n ** 14n, 208_063n, 10n ** 7n]],
  ['log2', (k) => 2n ** k, [10n, 41n, 49n, 52n, 53n, 200n]],
  ['log10', (k) => 10n ** k, [3n, 13n, 15n, 16n, 22n]],
])('Math.%s', (name, power, roots) => {
  const around = (truthOf) =>
    roots.flatMap((k) => [-1, 0, 1].map((step) => [power(k) + BigInt(step), 0, truthOf(Number(k), step)]));
  const refusal = expect.stringMatching(`^claims.ts:1 computes Math.${name}\\(.*\\). A float has too few digits`);
  const root = `Math.${name}(Number(a))`;

  test.each(WHOLE_TESTS)('in %s', (form) => {
    expectRightOrRefused(
      form.replaceAll('X', root),
      around((_, step) => step === 0),
      refusal,
    );
  });

  test.each([
    ['floor', (k, step) => (step < 0 ? k - 1 : k)],
    ['trunc', (k, step) => (step < 0 ? k - 1 : k)],
    ['ceil', (k, step) => (step > 0 ? k + 1 : k)],
  ])('in Math.%s', (way, truthOf) => expectRightOrRefused(`Math.${way}(${root})`, around(truthOf), refusal));
});

test.each(['2 ** a / 2', '2 ** 60 / 2 ** a'])('%s cannot show that it is whole after an overflow', (quotient) => {
  expect(guardedFunction(`Number.isInteger(${quotient})`)(1024)).toMatch(/too few digits to show whether/);
});

test('a root past 2^53 is followed, and one of an overflow is refused', () => {
  const parity = guardedFunction('Math.floor(Math.sqrt(2 ** a)) % 2');
  const odd = 3_260_954_456_333_195_553n;
  expect(odd ** 2n < 2n ** 123n && 2n ** 123n < (odd + 1n) ** 2n).toBe(true);
  expect([parity(120), parity(123), parity(1024)]).toEqual([0, ROUNDED, ROUNDED]);
});

test.each([
  'Math.sqrt(3 ** 41) > 0',
  'Number.isInteger(...[7])',
  'Math.floor(Math.sqrt(3 ** 81)) > 5',
  '[Math.floor(Math.log10(1e23)), Math.floor(Math.sqrt(Infinity)), Math.floor(Math.sqrt(2 ** 45 + 0.5))]',
  '[Math.floor(Math.sqrt(...[2 ** 60])), Math.round(Math.log2(2 ** 49 - 1)), Math.floor(Math.log(2 ** 60))]',
  '(() => { let q = 2 ** 54 / 3; q = 1; return Number.isInteger(q) })()',
  '(() => { const q = 2 ** 54 / 3; return [q > 0, ((q) => Number.isInteger(q))(1)] })()',
])('%s stands', (expression) => {
  expect(runGuarded(`return ${expression}`)).toEqual(runPlain(`return ${expression}`));
});

test('an exact quotient is an integer however large, and a word is not', () => {
  const tests =
    'return [divide(2n ** 70n, 2), divide(2n ** 70n, 3), "1".repeat(20), "7", 7, 7n].map((x) => Number.isInteger(x))';
  expect(runGuarded(tests)).toEqual([true, false, false, false, true, false]);
});
