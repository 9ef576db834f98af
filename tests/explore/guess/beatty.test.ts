import { describe, expect, test } from 'vitest';
import { fitBeatty } from '../../../src/explore/guess/beatty.ts';
import { surprise } from '../../../src/explore/guess/confirmation.ts';
import { dice, first } from '../chance.ts';
import { beattyAt, sequenceOf } from './sequences.ts';

const gcd = (a, b) => (b === 0 ? Math.abs(a) : gcd(b, a % b));
const PHI = (1 + Math.sqrt(5)) / 2;
const fit = (terms, offset?) => fitBeatty(sequenceOf(terms, offset));
const beatty = ([rational, multiple, radicand, denominator], shift = 0, halves = 0) => ({
  kind: 'beatty',
  slope: { rational, multiple, radicand, denominator },
  shift,
  halves,
});
const termsOf = (formula, count, offset = 0) => first(count, (n) => beattyAt(formula, n), offset);

/** A²(B² − 4AC), of the least polynomial of the slope. */
function weightOf({ rational, multiple, radicand, denominator }) {
  const polynomial = [denominator ** 2, -2 * rational * denominator, rational ** 2 - multiple ** 2 * radicand];
  const [a, b, c] = polynomial.map((each) => each / polynomial.reduce(gcd));
  return a * a * (b * b - 4 * a * c);
}

/** How many formulas as simple may be expected to fit the terms by chance. */
function luckOf({ slope, shift, halves }, terms, offset) {
  const bounds = terms
    .map((term, place) => [Number(term) - halves / 2, offset + place + shift])
    .filter(([, n]) => n !== 0)
    .map(([least, n]) => [least / n, (least + 1) / n].sort((a, b) => a - b));
  const width = Math.min(...bounds.map(([, high]) => high)) - Math.max(...bounds.map(([low]) => low));
  const odds = shift === 0 && halves % 2 === 0 ? 1 : 2;
  return weightOf(slope) * width * odds * (1 + Math.abs(Math.floor(halves / 2)));
}

/** The shift, and whether a half is added. */
const FORMS = [
  [0, 0],
  [1, 0],
  [-1, 0],
  [0, 1],
];

const SLOPES = [
  [1, 1, 5, 2],
  [1, -1, 5, 2],
  [-7, 1, 5, 2],
  [0, 1, 2, 1],
  [2, -1, 2, 1],
  [0, -1, 3, 1],
  [0, 1, 2, 2],
  [1, 1, 3, 2],
  [0, 2, 2, 1],
  [3, 1, 13, 2],
  [1, 3, 5, 2],
  [0, 3, 2, 1],
];

test.each(SLOPES)(
  '(%i + %i√%i)/%i is found once it is too simple to fit by luck, and nothing luckier ever is',
  (...slope) => {
    const roll = dice(slope);
    for (let round = 0; round < 16; round++) {
      const [shift, half] = FORMS[round % 4];
      const [planted, offset] = [beatty(slope, shift, half + 2 * roll(-2, 2) + 0), roll(-12, 4)];
      const count = Math.ceil(Math.sqrt(weightOf(planted.slope)) * roll(4, 20));
      const terms = termsOf(planted, count, offset);
      const [found, luck] = [fit(terms, offset), luckOf(planted, terms, offset)];
      if (found === undefined) {
        expect(luck > 0.06 || surprise(terms, count - 1) < 8, `round ${round}`).toBe(true);
      } else {
        expect(termsOf(found.formula, count, offset)).toEqual(terms);
        expect(luckOf(found.formula, terms, offset)).toBeLessThanOrEqual(Math.min(luck, 0.06));
        expect(found.spare).toBe(count - 2);
      }
    }
  },
);

test.each([
  [1, 1, 5, 2],
  [0, 1, 2, 1],
  [1, 1, 3, 2],
  [0, 1, 2, 2],
])('of the formulas that fit a few late terms of (%i + %i√%i)/%i, the least lucky is given', (...slope) => {
  const roll = dice(slope);
  for (let round = 0; round < 60; round++) {
    const [shift, half] = FORMS[round % 4];
    const [planted, offset] = [beatty(slope, shift, half), roll(20, 300)];
    const terms = termsOf(planted, roll(10, 16), offset);
    const found = fit(terms, offset);
    if (found) expect(luckOf(found.formula, terms, offset)).toBeLessThanOrEqual(luckOf(planted, terms, offset));
  }
});

test.each([-9, 9])('a constant of %i is found wherever the terms start', (whole) => {
  const planted = beatty([1, 1, 5, 2], 0, 2 * whole + 1);
  for (const offset of first(13, (n) => n, -6))
    expect(fit(termsOf(planted, 150, offset), offset).formula).toEqual(planted);
});

test.each([...SLOPES, [0, 4, 2, 1], [0, 1, 3, 3]])('(%i + %i√%i)/%i is given in lowest terms', (...slope) => {
  expect(fit(termsOf(beatty(slope), 250, 1), 1).formula).toEqual(beatty(slope));
});

test.each([
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
  [1, 6],
  [-1, -6],
  [0, 7],
])('a shift of %i with %i halves is found from any offset', (shift, halves) => {
  const planted = beatty([0, 1, 2, 1], shift, halves);
  for (const offset of [-150, -20, 0, 1, 9])
    expect(fit(termsOf(planted, 120, offset), offset).formula).toEqual(planted);
});

describe('nothing is found', () => {
  const golden = (whole, count = 40) => first(count, (n) => whole * n + Math.floor(n * PHI));

  test('in fractions', () => {
    expect(fit(golden(0).map((term) => `${term}/7`))).toBeUndefined();
  });

  test.each([1, -1])('past %i·2^40', (sign) => {
    const whole = sign * 2 ** 35;
    expect(fit(golden(whole, 32)).formula).toEqual(beatty([2 * whole + 1, 1, 5, 2]));
    expect(fit(golden(whole + sign * 2, 33))).toBeUndefined();
  });

  test('if the term at n = 0 is wrong, though it says nothing of the slope', () => {
    expect(fit(golden(0).with(0, 1))).toBeUndefined();
  });

  test('in steps that hold under 8 bits', () => {
    const stretches = first(16, (offset) => first(6 + (offset % 3), (n) => Math.floor(n * PHI), offset), 1000);
    const isPlain = stretches.map((terms) => surprise(terms.map(BigInt), terms.length - 1) < 8);
    expect(stretches.map((terms, place) => fit(terms, 1000 + place) === undefined)).toEqual(isPlain);
    expect(new Set(isPlain).size).toBe(2);
  });

  test('for a rational slope', () => {
    for (const slope of [3 / 2, 7 / 4, 4 / 3]) expect(fit(first(60, (n) => Math.floor(n * slope)))).toBeUndefined();
  });

  test('for a slope whose weight is over 200,000', () => {
    // The weight of √d is 4d.
    const radicandOf = (d) =>
      fit(
        first(300, (n) => Math.floor(n * Math.sqrt(d)), 1e6),
        1e6,
      )?.formula.slope.radicand;
    expect([49_999, 50_001].map(radicandOf)).toEqual([49_999, undefined]);
  });
});
