// How the two sides of a relation are read and compared. Every comparison is exact.
import Fraction from 'fraction.js';
import { copy, impurity, isRecord, same } from '../data/plain.ts';
import { printBriefly } from '../data/print.ts';
import { fromFraction, isRational, type Rational, toFraction } from '../exact/rational.ts';
import { anythingRounded, isLarge, refuseRounded } from '../exact/rounding.ts';
import { refuseMistakenSides } from './mistaken-sides.ts';

/** A number as a relation takes it: a rational, a bigint, or a finite float, which stands for its exact value. */
export type Quantity = Rational | bigint;

export function readQuantity(relation: string, side: unknown): Rational {
  if (typeof side === 'number' && Number.isFinite(side)) return side + 0;
  if (typeof side === 'bigint') return fromFraction(new Fraction(side, 1n));
  if (isRational(side)) return side;
  refuseMistakenSides(side, side);
  throw new TypeError(`${relation}() compares finite numbers and rationals, not ${printBriefly(side)}.`);
}

/** Read from each side, so that a case which is being watched can refuse to be compared in place of its variable. */
export const AS_A_SIDE: unique symbol = Symbol.for('counterplay.side');

/** A copy, so that the side is reported as it was when compared. */
export function readData(owner: string, side: unknown): unknown {
  if (typeof side === 'number' || typeof side === 'bigint') return readQuantity(owner, side);
  if (isRecord(side)) Reflect.get(side, AS_A_SIDE);
  const flaw = impurity(side);
  if (flaw === undefined) return copy(side);
  const converted = flaw === 'a bigint' ? withoutBigints(owner, side, 0) : side;
  const remaining = impurity(converted);
  if (remaining !== undefined) throw new TypeError(`${owner}() compares plain JSON values, not ${remaining}.`);
  return copy(converted);
}

const DEEPEST_CONVERSION = 1000;

function withoutBigints(owner: string, side: unknown, depth: number): unknown {
  if (typeof side === 'bigint') return readQuantity(owner, side);
  if (depth > DEEPEST_CONVERSION)
    throw new TypeError(`${owner}() compares plain JSON values, not data that contains itself.`);
  if (Array.isArray(side)) return side.map((item) => withoutBigints(owner, item, depth + 1));
  if (!isRecord(side)) return side;
  return Object.fromEntries(Object.entries(side).map(([key, field]) => [key, withoutBigints(owner, field, depth + 1)]));
}

function exactly(quantity: Rational): Fraction {
  if (typeof quantity !== 'number') return toFraction(quantity);
  let [numerator, denominator] = [quantity, 1n];
  while (!Number.isInteger(numerator)) [numerator, denominator] = [numerator * 2, denominator * 2n];
  return new Fraction(BigInt(numerator), denominator);
}

export function compareQuantities(left: Rational, right: Rational): number {
  if (typeof left === 'number' && typeof right === 'number') return left < right ? -1 : left > right ? 1 : 0;
  return exactly(left).compare(exactly(right));
}

/** Digits with a leading zero, such as '011', are a word and not a number. */
function sameQuantity(left: unknown, right: unknown): boolean {
  const isQuantity = (side: unknown): side is Rational =>
    typeof side === 'number' || (isRational(side) && !/^(-0|0\d)/.test(String(side)));
  return isQuantity(left) && isQuantity(right) && compareQuantities(left, right) === 0;
}

export function sameSides(left: unknown, right: unknown): boolean {
  return same(left, right, sameQuantity);
}

function sameLeaves(left: unknown, right: unknown): boolean {
  if (sameQuantity(left, right)) return true;
  refuseMistakenSides(left, right);
  return false;
}

/** As `sameSides`, but an error if a rounded integer or a value's spelling may have decided the answer. */
export function sameUnrounded(left: unknown, right: unknown): boolean {
  const answer = same(left, right, sameLeaves);
  if (anythingRounded()) refuseRoundedParts(left, right);
  return answer;
}

function refuseRoundedParts(left: unknown, right: unknown): void {
  if (typeof left !== 'object' || typeof right !== 'object') {
    if (isLarge(left) || isLarge(right)) refuseRounded(left, right, (order) => order === 0, sameSides(left, right));
  } else if (left !== null && right !== null) {
    for (const [key, part] of Object.entries(left)) refuseRoundedParts(part, (right as Record<string, unknown>)[key]);
  }
}
