// What guarded arithmetic does when an operand or the result is not an ordinary number. It never changes a result: it
// throws at nonsense, and follows integers past 2^53.
import {
  expectLarge,
  NEARLY_LARGE,
  isLarge,
  isRounded,
  mayFollow,
  type Meanings,
  noteOf,
  noteResult,
  roundingError,
} from '../exact/rounding.ts';
import { wasSpeltAsInteger } from '../exact/spelt.ts';
import { refuseLostBits } from './bits.ts';
import {
  ALL_BITS,
  APPROXIMATE,
  isFraction,
  isLargeDigits,
  isNumeric,
  isShortWord,
  LEFT_LOOKS_UP,
  objectionTo,
  printOperand,
  RIGHT_LOOKS_UP,
  slip,
  TESTED_WHOLE,
  TO_INTEGER,
} from './values.ts';

type Check = (result: unknown, left: unknown, right: unknown, place: string, flags?: number) => void;

const EXACT_WAYS: Readonly<Record<string, string>> = {
  '+': 'Write add(a, b), or a template string to join texts.',
  '-': 'Write subtract(a, b) or negate(a).',
  '*': 'Write multiply(a, b).',
  '/': 'Write divide(a, b).',
};

/** JavaScript has no fractions, so one is a text. */
export function adviceOnFraction(operator: string): string {
  const way = EXACT_WAYS[operator] ?? 'Use add(), subtract(), multiply(), divide(), negate() and compare().';
  return `To JavaScript a fraction, or an integer past 2^53 from Counterplay, is only a text. ${way}`;
}

/** Each gives undefined where the exact result is no integer. */
const EXACT: Readonly<Record<string, (a: bigint, b: bigint) => bigint | undefined>> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => (a % b === 0n ? a / b : undefined),
  '%': (a, b) => a % b,
  '**': (a, b) => (b < 0n ? undefined : a ** b),
  '&': (a, b) => BigInt.asIntN(32, a & b),
};

/** Undefined for a float. A large number of unknown origin is one, unless an ordinary integer is added to it. */
function integersOf(operand: unknown, operator: string, other: unknown): Meanings | undefined {
  if (Number.isSafeInteger(operand) || isLargeDigits(operand)) return [BigInt(operand as number)];
  const isShifted = '+-'.includes(operator) && Number.isSafeInteger(other) && Number.isInteger(operand);
  return noteOf(operand)?.meanings ?? (isShifted ? [BigInt(operand as number)] : undefined);
}

function floorOf(a: bigint, b: bigint): bigint {
  return a / b - (a % b !== 0n && a < 0n !== b < 0n ? 1n : 0n);
}

const QUOTIENTS: Readonly<Record<keyof typeof TO_INTEGER, (a: bigint, b: bigint) => bigint>> = {
  floor: floorOf,
  ceil: (a, b) => -floorOf(-a, b),
  trunc: (a, b) => a / b,
  round: (a, b) => floorOf(2n * a + b, 2n * b),
};
const ROUNDINGS = Object.keys(TO_INTEGER) as (keyof typeof TO_INTEGER)[];

function showsIfWhole(quotient: number, lefts: Meanings, rights: Meanings): boolean {
  if (lefts === 'unknown' || rights === 'unknown') return false;
  return lefts.every((a) => rights.every((b) => (a % b === 0n) === Number.isInteger(quotient)));
}

function follow(value: number, left: unknown, operator: string, right: unknown, place: string, flags: number): void {
  const lefts = integersOf(left, operator, right);
  const rights = lefts && integersOf(right, operator, left);
  if (lefts === undefined || rights === undefined || (right === 0 && '/%'.includes(operator))) return;
  if (flags & TESTED_WHOLE && !showsIfWhole(value, lefts, rights)) {
    const advice = 'A float has too few digits to show whether that is an integer. Use % on bigints.';
    throw slip(place, `${printOperand(left)} / ${printOperand(right)}`, advice);
  }
  const rounding = ROUNDINGS.find((name) => flags & TO_INTEGER[name]);
  const [result, exact] = rounding ? [Math[rounding](value), QUOTIENTS[rounding]] : [value, EXACT[operator]!];
  let meanings: Meanings = 'unknown';
  if (lefts !== 'unknown' && rights !== 'unknown' && Number.isFinite(result)) {
    meanings = lefts.flatMap((a) => rights.flatMap((b) => exact(a, b) ?? []));
    if (meanings.length === 0) return;
  }
  const origin = noteOf(left)?.place ?? noteOf(right)?.place ?? place;
  if (isLarge(result)) return noteResult(result, meanings, origin);
  // A small result is not followed further, so it must be right. A quotient or power of unknown integers may be a float.
  if (meanings === 'unknown' && (operator === '/' || operator === '**')) return;
  if (!Number.isInteger(result) || isRounded(result, meanings)) throw roundingError(origin);
}

/** A test of a large value that is no longer followed still has to be refused. */
const REDUCES = ['%', '&'];

function checkOf(operator: string): Check {
  const objection = (side: unknown, other: unknown, looksUp: boolean): string | undefined => {
    if (operator !== '+') {
      return isFraction(side) ? adviceOnFraction(operator) : objectionTo(side, looksUp);
    }
    if (typeof side !== 'string') return typeof other === 'string' ? undefined : objectionTo(side, looksUp);
    return standsForNumber(side) && (isNumeric(other) || standsForNumber(other)) ? adviceOnFraction('+') : undefined;
  };
  const refuseNonsense = (left: unknown, right: unknown, place: string, flags: number): void => {
    const advice =
      objection(left, right, (flags & LEFT_LOOKS_UP) !== 0) ?? objection(right, left, (flags & RIGHT_LOOKS_UP) !== 0);
    if (advice !== undefined) throw slip(place, `${printOperand(left)} ${operator} ${printOperand(right)}`, advice);
  };
  return (result, left, right, place, flags = 0) => {
    if (typeof result === 'bigint' || (typeof result === 'string' && isShortWord(left))) return;
    if (typeof left !== 'number' || typeof right !== 'number') refuseNonsense(left, right, place, flags);
    if (typeof result !== 'number') return;
    if (Number.isFinite(result) && Math.abs(result) > NEARLY_LARGE) expectLarge();
    if (flags & ALL_BITS) refuseLostBits(result, left, operator, right, place, flags);
    if (flags & APPROXIMATE || !(operator in EXACT)) return;
    const mustFollow = REDUCES.includes(operator) || flags & TESTED_WHOLE;
    if (mayFollow() || mustFollow) follow(result, left, operator, right, place, flags);
  };
}

function standsForNumber(value: unknown): boolean {
  return isFraction(value) || (isLargeDigits(value) && wasSpeltAsInteger(value));
}

export const CHECKS: Readonly<Record<string, Check>> = Object.fromEntries(
  ['+', '-', '*', '/', '%', '**', '&', '|', '^', '<<', '>>', '>>>'].map((operator) => [operator, checkOf(operator)]),
);
