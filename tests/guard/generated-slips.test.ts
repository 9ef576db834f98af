// Claims are generated as a mathematician would mean them, and written with a slip. The truth comes from arithmetic on
// bigints. Each must get that verdict or an error, wherever the slip stands.
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { compiled, runGuarded, summary } from './guarded.ts';

const ORDERS = { '<': (a, b) => a < b, '<=': (a, b) => a <= b, '>': (a, b) => a > b, '>=': (a, b) => a >= b };
const NAMES = { '<': 'below', '<=': 'atMost', '>': 'above', '>=': 'atLeast' };
const LAST = 20;

/** Each gives the slip as an expression in n, and what it was meant to say of a bigint n. */
const KINDS = {
  'fractions compared': ({ a, b, c, op }) => [
    `divide(n, ${a}) ${op} divide(n + ${c}, ${b})`,
    (n) => ORDERS[op](n * b, (n + c) * a),
  ],
  'a fraction beside an integer': ({ a, c, op }) => [`divide(n, ${a}) ${op} ${c}`, (n) => ORDERS[op](n, c * a)],
  'a fraction added': ({ a, b, c, op }) => [`divide(n, ${a}) + ${b} ${op} ${c}`, (n) => ORDERS[op](n + a * b, c * a)],
  'a fraction multiplied': ({ a, b, c, op }) => [`${b} * divide(n, ${a}) ${op} ${c}`, (n) => ORDERS[op](n * b, c * a)],
  'a fraction negated': ({ a, c, op }) => [`-divide(n, ${a}) ${op} -${c}`, (n) => ORDERS[op](-n, -c * a)],
  'a chain': ({ a, c, op }) => [`${a} ${op} n + 3 ${op} ${c}`, (n) => ORDERS[op](a, n + 3n) && ORDERS[op](n + 3n, c)],
  'a chain of equalities': ({ a, b }) => [`n % ${a} === n % ${b} === 0`, (n) => n % a === 0n && n % b === 0n],
  'a misspelt field': ({ c, op }) => [`({ n }).N ${op} ${c}`, (n) => ORDERS[op](n, c)],
  'the case for its variable': ({ a }) => [`[{ n }][0] % ${a} === 0`, (n) => n % a === 0n],
  'a bigint beside a number': ({ a }) => [`BigInt(n) % ${a}n === 0`, (n) => n % a === 0n],
  'a rounded sum': ({ a, b, op }) => [`2 ** (n + 45) + ${a} ${op} 2 ** (n + 45) + ${b}`, () => ORDERS[op](a, b)],
  'a rounded remainder': ({ a, b }) => [`${a} ** (n + 20) % ${b} === 1`, (n) => a ** (n + 20n) % b === 1n],
  'a large Rational reduced': ({ a, b }) => [
    `add(multiply(2 ** 50, n), ${a}) % ${b} === 0`,
    (n) => (2n ** 50n * n + a) % b === 0n,
  ],
  'the last digit of a power': ({ a }) => [
    `String(${a} ** (n + 20)).endsWith('0')`,
    (n) => a ** (n + 20n) % 10n === 0n,
  ],
  'a wide nim-sum': ({ a, op }) => [
    `(2 ** (n + 20) ^ ${a}) ${op} 2 ** 35`,
    (n) => ORDERS[op]((2n ** (n + 20n)) ^ a, 2n ** 35n),
  ],
  'a large quotient tested for being whole': ({ b }) => [
    `!Number.isInteger(2 ** (n + 45) / ${b})`,
    (n) => 2n ** (n + 45n) % b !== 0n,
  ],
  'a large square tested by its root': ({ a }) => [`!Number.isInteger(Math.sqrt(4 ** (n + 15) + ${a}))`, () => true],
  'relations joined by ||': ({ a, c, op }) => [
    `${NAMES[op]}(n, ${c}) || equal(n % ${a}, 0)`,
    (n) => ORDERS[op](n, c) || n % a === 0n,
  ],
  'relations joined by &&': ({ a, c, op }) => [`${NAMES[op]}(n, ${c}) && atLeast(n, -${a})`, (n) => ORDERS[op](n, c)],
};

/** Each gives a statement that says the slip holds for every n. */
const PLACES = [
  (slip) => `{ forAll, holds: ({ n }) => ${slip} }`,
  () => `{ forAll, holds: ({ n }) => helper(n) }`,
  () => `{ forAll, holds: ({ n }) => new Deep().test({ m: n }) }`,
  () => `{ forAll, given: ({ n }) => !helper(n), holds: () => false }`,
  (slip) => `{ forAll: { n: forAll.n.filter((n) => !(${slip})) }, holds: () => false }`,
];

const small = fc.bigInt(2n, 7n);
const choices = fc.record({
  a: small,
  b: small,
  c: fc.bigInt(0n, 12n),
  op: fc.constantFrom(...Object.keys(ORDERS)),
  negated: fc.boolean(),
  place: fc.constantFrom(...PLACES),
});

test.each(Object.entries(KINDS))('%s gets no wrong verdict', async (_, kind) => {
  for (const [i, choice] of fc.sample(choices, { seed: 5, numRuns: 40 }).entries()) {
    const [written, meant] = kind(choice);
    const slip = choice.negated ? `!(${written})` : written;
    const code = `
      const forAll = { n: integers({ min: 0, max: ${LAST} }) };
      function helper(n) { return ${slip}; }
      class Deep { test({ m }) { return [m].map((k) => helper(k)).pop(); } }
      return check(${choice.place(slip)});`;
    const least = [...Array(LAST + 1).keys()].find((n) => meant(BigInt(n)) === choice.negated);
    const truth = least === undefined ? 'verified|vacuous' : `refuted at ${least}`;
    const found = summary(await runGuarded(i % 8 === 0 ? compiled(code) : code));
    expect(found, code).toMatch(new RegExp(`^(${truth})$|^error: .*(computes|rounded|relation|chains)`));
  }
});
