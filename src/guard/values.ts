// How the guards see an operand at run time.
import { isRelation } from '../claim/relation.ts';
import { isRecord } from '../data/plain.ts';
import { printBriefly } from '../data/print.ts';

/** The global through which guarded code reaches the functions of runtime.ts. */
export const RUNTIME = '__counterplay';

/** `Math.abs`, under a name that no file hides. */
export const ABS = '__counterplayAbs';

/** Flags for an operator. With one of the first two, that operand is a look-up, which may well find nothing. */
export const LEFT_LOOKS_UP = 1;
export const RIGHT_LOOKS_UP = 2;
/** The result need not be exact: it is a hash, or is held to a tolerance. */
export const APPROXIMATE = 4;
/** The operands compare a comparison, as in `a === b === c`. */
export const CHAINED = 8;
/** A quotient or a root that goes into one of these functions of `Math` stands for an integer. */
export const TO_INTEGER = { floor: 16, ceil: 32, trunc: 64, round: 128 } as const;
/** It goes into `Number.isInteger` or `% 1`. */
export const TESTED_WHOLE = 256;
/** A bitwise operator that is not meant to drop any bit. */
export const ALL_BITS = 512;
/** Its operands may be hashes, from 0 to 2^32, whose top bit may come out as a sign. */
export const UNSIGNED_WORDS = 1024;

/** Looking into a text that is being built copies it, so a very long one is left alone. */
const LONGEST_TEXT = 2000;

function startsAsNumber(value: unknown): value is string {
  if (typeof value !== 'string' || value.length > LONGEST_TEXT) return false;
  const first = value.charCodeAt(0);
  return first === 45 || (first > 48 && first <= 57);
}

/** The quick way out for the commonest texts, which are neither fractions nor large integers. */
export function isShortWord(value: unknown): boolean {
  if (typeof value !== 'string' || value.length >= 16) return false;
  for (let i = 1; i < value.length; i++) if (value.charCodeAt(i) === 47) return false;
  return true;
}

export function isFraction(value: unknown): value is `${number}/${number}` {
  return startsAsNumber(value) && /^-?[1-9]\d*\/[1-9]\d*$/.test(value);
}

/** Digits that could be a `Rational`. A smaller integer would be a number, so its digits are a word. */
export function isLargeDigits(value: unknown): value is `${number}` {
  if (typeof value !== 'string' || value.length < 16) return false;
  return startsAsNumber(value) && /^-?[1-9]\d*$/.test(value) && !Number.isSafeInteger(Number(value));
}

export function isExactText(value: unknown): value is `${number}` | `${number}/${number}` {
  return isFraction(value) || isLargeDigits(value);
}

export function isNumeric(value: unknown): value is number | bigint {
  return typeof value === 'number' || typeof value === 'bigint';
}

export function printOperand(value: unknown): string {
  return isRelation(value) ? 'a relation' : printBriefly(value);
}

/** Why JavaScript would turn this operand into nonsense, if it would. Dates and the like turn into numbers by design. */
export function objectionTo(value: unknown, looksUp: boolean): string | undefined {
  if (value === undefined) {
    return looksUp
      ? undefined
      : 'Is a name misspelt, or a return missing? If undefined is meant, give a default with ??.';
  }
  if (typeof value === 'string') {
    // One character is often tested for being a digit in this way.
    return !looksUp && value.length > 1 && Number.isNaN(Number(value)) ? 'That text is not a number.' : undefined;
  }
  if (typeof value === 'function') return 'That is a function. Is a call missing?';
  if (isRelation(value)) return 'A relation is an object: return it from holds, alone, in an array or in either().';
  if (Array.isArray(value) || value instanceof Set) return looksUp ? undefined : 'That is a collection, not a number.';
  if (!isRecord(value) || Object.hasOwn(value, 'valueOf') || Symbol.toPrimitive in value) return undefined;
  const names = Object.keys(value).join(', ');
  return `That is an object. A claim's function gets all the variables in one: write ({ ${names} }) => …, with braces.`;
}

export function slip(place: string, expression: string, advice: string): TypeError {
  return new TypeError(`${place} computes ${expression}. ${advice}`);
}
