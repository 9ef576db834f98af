// Beatty sequences ⌊nα⌋ of a quadratic irrational α, perhaps with n moved by one, or a multiple of 1/2 added.
//
// The terms confine α to an interval. Every interval holds quadratic irrationals, so one counts only if it is too
// simple to be there by luck. The weight of a root of Ax² + Bx + C is A²(B² − 4AC), and about as many roots lie in
// a unit interval as the weight that they do not exceed.
import type { Beatty, Surd } from './formula.ts';
import { gcd } from '../../exact/gcd.ts';
import { squareRoot } from '../../exact/integer.ts';
import { type Fit, surprise } from './confirmation.ts';
import type { Sequence } from './sequence.ts';

/** How many roots as simple as the one found may be expected in an interval as wide. */
const MOST_LUCK = 0.06;
const LEAST_BITS = 8;
const GREATEST_WEIGHT = 200_000;
/** Below this, floats place a slope well enough for the search. What it finds is then checked exactly. */
const GREATEST_TERM = 2n ** 40n;
/** Each form of the sequence, with how much less likely it is than the plain one. */
const FORMS = [
  { shift: 0, half: 0, odds: 1 },
  { shift: 1, half: 0, odds: 2 },
  { shift: -1, half: 0, odds: 2 },
  { shift: 0, half: 1, odds: 2 },
];

export function fitBeatty({ numerators, denominator, offset }: Sequence): Fit | undefined {
  if (denominator !== 1n || numerators.some((term) => term > GREATEST_TERM || term < -GREATEST_TERM)) return undefined;
  const terms = numerators.map(Number);
  const last = terms.length - 1;
  const slope = (terms[last]! - terms[0]!) / last;
  if (terms.some((term, place) => Math.abs(term - terms[0]! - place * slope) > 2)) return undefined;
  if (surprise(numerators, last) < LEAST_BITS) return undefined;

  let best: { formula: Beatty; luck: number } | undefined;
  for (const { shift, half, odds } of FORMS) {
    const estimate = Math.round(terms[0]! - (offset + shift) * slope);
    for (const whole of new Set([0, estimate - 1, estimate, estimate + 1])) {
      const halves = 2 * whole + half;
      const [low, high] = slopesThrough(terms, offset + shift, halves / 2);
      const width = (high - low) * odds * (1 + Math.abs(whole));
      const root = low < high ? simplestRoot(low, high, Math.min(MOST_LUCK / width, GREATEST_WEIGHT)) : undefined;
      if (root === undefined || root.weight * width >= (best?.luck ?? Infinity)) continue;
      const formula = { kind: 'beatty', slope: root.surd, shift, halves } as const;
      if (numerators.every((term, place) => term === beattyTerm(formula, offset + place))) {
        best = { formula, luck: root.weight * width };
      }
    }
  }
  return best && { formula: best.formula, spare: last - 1 };
}

/** The interval of α in which ⌊(first + place)·α + constant⌋ gives every term. */
function slopesThrough(terms: readonly number[], first: number, constant: number): [number, number] {
  let [low, high] = [-Infinity, Infinity];
  for (const [place, term] of terms.entries()) {
    const n = first + place;
    if (n === 0) continue;
    const ends = [(term - constant) / n, (term + 1 - constant) / n];
    [low, high] = [Math.max(low, Math.min(...ends)), Math.min(high, Math.max(...ends))];
  }
  return [low, high];
}

/** Searches among the fractional parts, since adding an integer to a root does not change its weight. */
function simplestRoot(low: number, high: number, mostWeight: number): { surd: Surd; weight: number } | undefined {
  const whole = Math.floor(low);
  let best: { surd: Surd; weight: number } | undefined;
  for (let leading = 1; leading ** 2 * 5 <= mostWeight; leading++) {
    for (let discriminant = 5; leading ** 2 * discriminant <= mostWeight; discriminant++) {
      const root = Math.sqrt(discriminant);
      for (const sign of Number.isInteger(root) ? [] : [1, -1]) {
        const rational = Math.ceil(2 * leading * (low - whole) - sign * root);
        if ((rational + sign * root) / (2 * leading) >= high - whole) continue;
        if ((rational ** 2 - discriminant) % (4 * leading) !== 0) continue;
        const surd = inLowestTerms(rational + 2 * leading * whole, sign, discriminant, 2 * leading);
        best = { surd, weight: leading ** 2 * discriminant };
        mostWeight = best.weight - 1;
      }
    }
  }
  return best;
}

function inLowestTerms(rational: number, multiple: number, radicand: number, denominator: number): Surd {
  for (let factor = 2; factor ** 2 <= radicand; factor++) {
    while (radicand % factor ** 2 === 0) [radicand, multiple] = [radicand / factor ** 2, multiple * factor];
  }
  const common = [rational, multiple, denominator].reduce(gcd);
  return { rational: rational / common, multiple: multiple / common, radicand, denominator: denominator / common };
}

function beattyTerm({ slope, shift, halves }: Beatty, n: number): bigint {
  const doubled = 2n * BigInt(n + shift);
  const multiple = doubled * BigInt(slope.multiple);
  const root = squareRoot(multiple ** 2n * BigInt(slope.radicand));
  const top = doubled * BigInt(slope.rational) + BigInt(halves * slope.denominator) + (multiple < 0n ? ~root : root);
  const bottom = BigInt(2 * slope.denominator);
  return top / bottom - (top % bottom < 0n ? 1n : 0n);
}
