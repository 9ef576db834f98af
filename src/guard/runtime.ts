// The functions that guarded code calls, through one global, when an operand fails the quick test beside its operator.
import { FACTS, isRelation, misusedRelation } from '../claim/relation.ts';
import { expectLarge, NEARLY_LARGE, isLarge, mayFollow, noteOf, noteResult, roundingError } from '../exact/rounding.ts';
import { wasSpeltAsInteger } from '../exact/spelt.ts';
import { adviceOnFraction, CHECKS } from './arithmetic.ts';
import { COMPARISONS } from './comparisons.ts';
import { checkRoot } from './roots.ts';
import { ABS, isFraction, isLargeDigits, LEFT_LOOKS_UP, objectionTo, printOperand, RUNTIME, slip } from './values.ts';

/** The operand of a unary operator, or an argument of a function of `Math`. */
function operand(value: unknown, operator: string, place: string, flags: number = 0): void {
  const advice = isFraction(value) ? adviceOnFraction(operator) : objectionTo(value, (flags & LEFT_LOOKS_UP) !== 0);
  if (advice !== undefined) throw slip(place, `${operator}(${printOperand(value)})`, advice);
  if (typeof value === 'string') converted(value, place);
  if (operator === '-' && typeof value !== 'bigint') negated(Number(value), place);
}

function negated(value: number, place: string): void {
  const note = noteOf(value);
  if (note === undefined) return;
  const { meanings } = note;
  noteResult(-value, meanings === 'unknown' ? meanings : meanings.map((exact) => -exact), note.place ?? place);
}

function converted(value: unknown, place: string): void {
  if (typeof value !== 'bigint' && !isLargeDigits(value)) return;
  if (Math.abs(Number(value)) > NEARLY_LARGE) expectLarge();
  if (isLarge(Number(value)) && mayFollow()) noteResult(Number(value), [BigInt(value)], place);
}

function requireUnrounded(value: unknown): void {
  const origin = noteOf(value)?.place;
  if (origin !== undefined) throw roundingError(origin);
}

const runtime = {
  ...COMPARISONS,
  ...CHECKS,
  operand,
  expectLarge,
  root: checkRoot,

  /** The arguments of a function of `Math` that gave NaN. */
  operands(values: readonly unknown[], name: string, place: string, flags: number = 0): void {
    for (const value of values) operand(value, name, place, flags);
  },

  /** `Number(x)` or `+x`, which may be given any text. */
  conversion(value: unknown, name: string, place: string, flags: number = 0): void {
    if (isFraction(value) && flags === 0) throw slip(place, `${name}(${printOperand(value)})`, adviceOnFraction(name));
    converted(value, place);
  },

  /** The argument of `Math.abs`. */
  magnitude(value: number, _name: string, place: string): void {
    if (value < 0) negated(value, place);
  },

  /** `BigInt(x)` would make a rounded number look exact. */
  widening: requireUnrounded,

  /** What to write out in place of a number. JavaScript gives only 17 digits of 2^70, and a bigint gives them all. */
  digits(value: number): number | bigint {
    requireUnrounded(value);
    return noteOf(value) === undefined ? value : BigInt(value);
  },

  /** What to give `Number.isInteger` in place of a text. A large integer from Counterplay is one. */
  whole: (text: string): string | number => (isLargeDigits(text) && wasSpeltAsInteger(text) ? 0 : text),

  /** A relation that holds is truthy with reason, so only one that fails is refused. */
  truth(value: unknown, operator: string, place: string): void {
    if (isRelation(value) && !value[FACTS].holds) throw misusedRelation(`${place} gives a relation to ${operator}`);
  },

  shift(count: unknown, _operator: string, place: string): never {
    throw slip(
      place,
      `1 << ${printOperand(count)}`,
      'Bitwise operators keep only 32 bits. Write 2 ** n, or 1n << BigInt(n).',
    );
  },

  precedence(_left: unknown, operator: string, place: string): never {
    const advice = `JavaScript compares first. Write (a ${operator} b) === c, with the parentheses.`;
    throw slip(place, `a ${operator} b === c as a ${operator} (b === c)`, advice);
  },
};

export function installRuntime(): void {
  Object.assign(globalThis, { [RUNTIME]: runtime, [ABS]: Math.abs });
}
