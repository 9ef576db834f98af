import { Pool } from '../../../src/explore/repair/pool.ts';

export const gcd = (x, y) => (y === 0 ? Math.abs(x) : gcd(y, x % y));
export const range = (low, high) => Array.from({ length: high - low + 1 }, (_, place) => low + place);

/** A sum from the coefficient of each quantity in turn. */
export const sum = (coefficients, constant = 0) => ({
  terms: coefficients.flatMap((coefficient, quantity) => (coefficient === 0 ? [] : [[coefficient, quantity]])),
  constant,
});

export const comparison = (coefficients, order, constant, more = {}) => ({
  kind: 'comparison',
  sum: sum(coefficients, 0 - constant),
  order,
  ...more,
});

export const residues = (coefficients, modulus, some) => ({
  kind: 'residues',
  sum: sum(coefficients),
  modulus,
  residues: some,
});

/** Each variable of a case as a quantity. */
export const quantitiesOf = (value) =>
  Object.keys(value).map((name) => ({
    name,
    code: name,
    variables: [name],
    derived: false,
    ...(typeof value[name] === 'boolean' && { opposite: `not ${name}` }),
  }));

export const columnsOf = (cases, holds) => ({
  cases,
  fails: Uint8Array.from(cases, (value) => Number(!holds(value))),
  values: Object.keys(cases[0]).map((name) => Float64Array.from(cases, (value) => Number(value[name]))),
});

/** What a test means, for a case whose variables are the quantities. */
export function passes(test, value) {
  const numbers = Object.values(value);
  const total = ({ terms, constant }) => terms.reduce((all, [times, place]) => all + times * numbers[place], constant);
  const mod = (x, y) => ((x % y) + y) % y;
  if (test.kind === 'except') return !test.cases.includes(value);
  if (test.kind === 'flag') return numbers[test.quantity] === test.expected;
  if (test.kind === 'residues') return test.residues.includes(mod(total(test.sum), test.modulus));
  const { operation, multiple = 1 } = test;
  const result = operation ? { mod, gcd }[operation.kind](total(operation.left), total(operation.right)) : 0;
  const x = multiple * result + total(test.sum);
  return { '<': x < 0, '≤': x <= 0, '=': x === 0, '≠': x !== 0, '≥': x >= 0, '>': x > 0 }[test.order];
}

export const admits = (hypothesis, value) => hypothesis.some((clause) => clause.every((test) => passes(test, value)));

export function vectorOf({ words, bits }, rows) {
  const vector = new Int32Array(words);
  for (const row of rows) vector[Math.floor(bits[row] / 32)] |= 2 ** (bits[row] % 32);
  return vector;
}

export const rowsOf = ({ bits }, vector) =>
  [...bits.keys()].filter((row) => (vector[Math.floor(bits[row] / 32)] & (2 ** (bits[row] % 32))) !== 0);

/** A pool that takes all that it is offered. */
export class OpenPool extends Pool {
  offers = [];
  wants() {
    return true;
  }
  add(vector, test, cost, source) {
    this.offers.push({ rows: rowsOf(this, vector), test, cost, source });
  }
}
