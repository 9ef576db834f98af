import { describe, expect, test } from 'vitest';
import { add, divide, multiply } from '../../../src/exact/rational.ts';
import { codeOf } from '../../../src/explore/guess/code.ts';
import { dice, first, run } from '../chance.ts';
import { beattyAt, mod } from './sequences.ts';

const FAR = [1000, 2 ** 31 + 1, 2 ** 53 - 1];
const asRational = (big) => (Number.isSafeInteger(Number(big)) ? Number(big) : String(big));

function expectCode(formula, offset, term, far = FAR) {
  const code = codeOf(formula, offset);
  const indices = [...first(14, (n) => n, offset), ...far];
  const exception = (n) => formula.exceptions?.find(({ index }) => index === n)?.value;
  expect(indices.map(run(code)), code).toEqual(indices.map((n) => exception(n) ?? term(n)));
}

describe('the code gives the terms that its formula defines', () => {
  function parts(seed) {
    const roll = dice(seed);
    const [offset, period, bottom] = [roll(-4, 2), roll(1, 4), roll(1, 3)];
    const number = () => divide(roll(-3, 3), roll(1, bottom));
    const exceptions = first(roll(0, 2), (index) => ({ index, value: number() }), offset);
    return { roll, offset, period, number, exceptions };
  }

  test('for a cycle', () => {
    for (const { offset, period, number, exceptions } of first(25, parts)) {
      const cycle = first(period, number);
      expectCode({ kind: 'periodic', period, cycle, exceptions }, offset, (n) => cycle[mod(n % period, period)]);
    }
  });

  test('for a cycle with a saltus', () => {
    for (const { offset, period, number, exceptions } of first(25, parts)) {
      const [cycle, saltus] = [first(period, number), number()];
      const term = (n) => add(cycle[mod(n, period)], multiply(saltus, (n - mod(n, period)) / period));
      expectCode({ kind: 'saltus', period, cycle, saltus, exceptions }, offset, term);
    }
  });

  const byResidue = (polynomials) => (n) =>
    polynomials[mod(n, polynomials.length)].reduceRight((sum, next) => add(multiply(sum, n), next));

  test('for polynomials', () => {
    for (const { roll, offset, period, number, exceptions } of first(40, parts)) {
      const polynomials = first(period, () => first(roll(1, 4), number));
      expectCode({ kind: 'polynomial', period, polynomials, exceptions }, offset, byResidue(polynomials));
    }
  });

  test.each([
    [[[0, '1/2']]],
    [[[0, '-1/4', '1/4']]],
    [[[0, '1/3', '-1/2', '1/6']]],
    [
      [
        [0, '1/2'],
        [0, '1/2'],
      ],
    ],
    [
      [
        [0, '1/2'],
        ['-1/2', '1/2'],
      ],
    ],
    [
      [
        [0, '1/2'],
        ['1/2', '1/2'],
      ],
    ],
    [
      [
        [0, '1/4'],
        ['-1/4', '1/4'],
      ],
    ],
    [[[0], ['-1/3', '1/3'], ['2/3', '1/3']]],
    [[[0], ['-1/3', '1/3'], ['1/3', '1/3']]],
  ])('for %j, whose values may or may not all be integers', (polynomials) => {
    const formula = { kind: 'polynomial', period: polynomials.length, polynomials, exceptions: [] };
    expectCode(formula, -3, byResidue(polynomials));
  });

  test('for a recurrence', () => {
    for (const { roll, offset, period: order, number } of first(30, parts)) {
      const coefficients = [...first(order - 1, number), number() || 1];
      const initial = first(order + roll(0, 2), number);
      const terms = [...initial];
      while (terms.length < 25)
        terms.push(coefficients.map((weight, back) => multiply(weight, terms.at(-1 - back))).reduce(add));
      const formula = { kind: 'recurrence', coefficients, initial, from: offset + initial.length };
      expectCode(formula, offset, (n) => terms[n - offset], [20]);
    }
  });

  test.each([-2, 0, 1])('for a Beatty sequence from n = %i', (offset) => {
    for (const roll of first(50, (seed) => dice([seed, offset]))) {
      const slope = {
        rational: roll(-2, 2),
        multiple: [1, 1, 2, -1][roll(0, 3)],
        radicand: 2,
        denominator: roll(1, 3),
      };
      const formula = { kind: 'beatty', slope, shift: roll(-1, 1), halves: roll(-3, 3) };
      expectCode(formula, offset, (n) => asRational(beattyAt(formula, n)));
    }
  });
});

describe('the code has nothing that its formula does not need', () => {
  const RETURN = 'return Number.isSafeInteger(Number(a)) ? Number(a) : String(a); }';

  test.each([
    [{ period: 1, cycle: [7] }, -1, '(n) => 7'],
    [{ period: 2, cycle: [0, '1/2'] }, 0, "(n) => [0, '1/2'][n % 2]"],
    [{ period: 2, cycle: [0, 1] }, -1, '(n) => [0, 1][((n % 2) + 2) % 2]'],
    [{ period: 1, cycle: [7], exceptions: [{ index: 0, value: 3 }] }, 0, '(n) => new Map([[0, 3]]).get(n) ?? 7'],
  ])('for the cycle %j', (formula, offset, code) => {
    expect(codeOf({ kind: 'periodic', exceptions: [], ...formula }, offset)).toBe(code);
  });

  test.each([
    [[[0, 1]], 'x'],
    [[[-1, 0, -3, 1]], 'x ** 3n - 3n * x ** 2n - 1n'],
    [[[0, '1/2', '1/2']], '(x ** 2n + x) / 2n'],
    [[[0, '1/3', '-1/2', '1/6']], '(x ** 3n - 3n * x ** 2n + 2n * x) / 6n'],
    [[[0], [1, 2]], '[0n, 2n * x + 1n][n % 2]'],
    [
      [
        [0, '1/2'],
        ['-1/2', '1/2'],
      ],
      '([x, x - 1n][n % 2]) / 2n',
    ],
  ])('for the polynomials %j', (polynomials, value) => {
    const formula = { kind: 'polynomial', period: polynomials.length, polynomials, exceptions: [] };
    expect(codeOf(formula, 0)).toBe(`(n) => { const x = BigInt(n); const a = ${value}; ${RETURN}`);
  });

  test('for a recurrence', () => {
    expect(codeOf({ kind: 'recurrence', coefficients: [1, 0, -2], initial: [4, 5, 6], from: 3 }, 0)).toBe(
      '(n) => { let t = [4n, 5n, 6n]; for (let i = 3; i <= n; i++) t = [...t.slice(1), t[2] - 2n * t[0]]; ' +
        `const a = t[Math.min(n, 2)]; ${RETURN}`,
    );
  });

  test.each([
    [[0, 1, 1], 0, 0, 'const a = r;'],
    [[1, 1, 2], 0, 0, 'const a = (x + r) / 2n;'],
    [[0, 1, 2], 0, 0, 'const a = (r) / 2n;'],
    [[3, 1, 1], 1, 2, 'const a = 3n * x + r + 1n;'],
    [[3, -1, 1], 0, 0, 'const a = 3n * x + (x > 0n ? -r - 1n : r);'],
    [[0, 1, 1], -1, 0, 'const a = (x < 0n ? -r - 1n : r);'],
    [[1, 1, 2], 0, -2, 'const t = x + r - 2n; const a = t / 2n - (t % 2n < 0n ? 1n : 0n);'],
  ])(
    'for the Beatty sequence of %j, with shift %i and %i halves',
    ([rational, multiple, denominator], shift, halves, end) => {
      const code = codeOf(
        { kind: 'beatty', slope: { rational, multiple, radicand: 5, denominator }, shift, halves },
        0,
      );
      expect(code.split(' r++; ')[1]).toBe(`${end} ${RETURN}`);
      expect(code).toContain(`const x = BigInt(n)${[' - 1n', '', ' + 1n'][shift + 1]}, s = 5n * x * x;`);
    },
  );
});
