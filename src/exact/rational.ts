import Fraction from 'fraction.js';
import { requireTwo } from '../data/options.ts';
import { printBriefly } from '../data/print.ts';
import { TooLargeError } from '../data/too-large.ts';
import { speltFraction, speltInteger } from './spelt.ts';

/** An integer, or a string in lowest terms such as `'1/2'`. An integer of 2^53 or more in size is a string of digits. */
export type Rational = number | `${number}/${number}` | `${number}`;

const RATIONAL_TEXT = /^(-?\d+)(?:\/(\d*[1-9]\d*))?$/;
const LARGEST_SAFE = BigInt(Number.MAX_SAFE_INTEGER);

const isInteger = Number.isSafeInteger as (value: unknown) => value is number;

/** Whether arithmetic accepts `value`. Text need not be in lowest terms, though every result is. */
export function isRational(value: unknown): value is Rational {
  return isInteger(value) || (typeof value === 'string' && RATIONAL_TEXT.test(value));
}

export function toFraction(value: Rational | bigint): Fraction {
  if (isInteger(value) || typeof value === 'bigint') return new Fraction(BigInt(value), 1n);
  const parts = typeof value === 'string' ? RATIONAL_TEXT.exec(value) : null;
  if (parts !== null) return new Fraction(BigInt(parts[1]!), BigInt(parts[2] ?? 1));
  if (Number.isInteger(value)) {
    throw new TooLargeError(
      `${value} is past 2^53 - 1 in size and may have been rounded. Give a bigint, or a string of digits.`,
    );
  }
  throw new TypeError(`${printBriefly(value)} is not exact. Give an integer, or a fraction as a string such as '1/2'.`);
}

export function fromFraction({ s, n, d }: Fraction): Rational {
  if (d !== 1n) return speltFraction(`${s * n}/${d}`) as Rational;
  return n <= LARGEST_SAFE ? Number(s * n) : (speltInteger(`${s * n}`) as Rational);
}

/** The one spelling of a rational: `'2/4'` gives `'1/2'`, `'6/3'` gives `2` and `-0` gives `0`. Refuses a float. */
export function lowestTerms(value: Rational): Rational {
  return isInteger(value) ? value + 0 : fromFraction(toFraction(value));
}

export function add(left: Rational | bigint, right: Rational | bigint): Rational {
  requireTwo('add', arguments);
  if (isInteger(left) && isInteger(right) && isInteger(left + right)) return left + right + 0;
  return fromFraction(toFraction(left).add(toFraction(right)));
}

export function negate(value: Rational | bigint): Rational {
  return isInteger(value) ? 0 - value : fromFraction(toFraction(value).neg());
}

export function subtract(left: Rational | bigint, right: Rational | bigint): Rational {
  requireTwo('subtract', arguments);
  return add(left, negate(right));
}

export function multiply(left: Rational | bigint, right: Rational | bigint): Rational {
  requireTwo('multiply', arguments);
  if (isInteger(left) && isInteger(right) && isInteger(left * right)) return left * right + 0;
  return fromFraction(toFraction(left).mul(toFraction(right)));
}

export function divide(dividend: Rational | bigint, divisor: Rational | bigint): Rational {
  requireTwo('divide', arguments);
  const exactDivisor = toFraction(divisor);
  if (exactDivisor.n === 0n) throw new RangeError(`Cannot divide ${dividend} by zero.`);
  return fromFraction(toFraction(dividend).div(exactDivisor));
}

/** -1, 0 or 1 as `left` is below, equal to or above `right`. It suits `Array.prototype.sort`. */
export function compare(left: Rational | bigint, right: Rational | bigint): number {
  requireTwo('compare', arguments);
  if (isInteger(left) && isInteger(right)) return left < right ? -1 : left > right ? 1 : 0;
  return toFraction(left).compare(toFraction(right));
}
