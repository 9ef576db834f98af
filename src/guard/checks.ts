// The code that stands in for one operator. It applies the operator itself, in place, so that the optimiser treats it as
// before. Beside it stands a quick test, mostly optimised away, and only if that fails is the runtime called.
import { LIMIT, NOTHING_LARGE } from '../exact/rounding.ts';
import { BIGINT, BOOLEAN, type Estimate, isOnly, isSmall, NUMBER, TEXT } from './inference.ts';
import { BITWISE, ORDERS } from './syntax.ts';
import { ABS, ALL_BITS, APPROXIMATE, CHAINED, RUNTIME, UNSIGNED_WORDS } from './values.ts';

export interface Operand {
  /** A variable or a literal that holds its value. */
  readonly name: string;
  readonly estimate: Estimate;
  readonly literal?: unknown;
  /** Whether it is the result of a bitwise operator that keeps the sign. */
  readonly isInt32?: boolean;
}

export interface Operation {
  readonly left: Operand;
  readonly operator: string;
  readonly right: Operand;
  readonly flags: number;
}

const LARGEST = Number.MAX_SAFE_INTEGER;

/** A step of at most this many bits takes no ordinary number to 2^53. */
const STEP_BITS = 16;
/** Only a number of more bits can take a large one back below the limit, and so hide its rounding. */
const CANCELLING_BITS = 52;
const SMALL_FACTOR = 16;

const isWithin = (name: string, limit: string | number): string => `${name}<=${limit}&&${name}>=-${limit}`;
/** For a number. */
const isModest = (name: string): string => `${ABS}(${name})<=${LIMIT}`;
/** The same. Where the optimiser has seen only small integers, the first test costs nothing. */
export const isSafe = (name: string): string => `((${name}|0)===${name}||${isModest(name)})`;
const hasType = (name: string, type: string): string => `typeof ${name}==="${type}"`;

/** Each of these gives the tests that are needed, which may be none. */
export function isNumber({ name, estimate }: Operand): string[] {
  return isOnly(estimate, NUMBER) ? [] : [hasType(name, 'number')];
}

export function isUnrounded({ name, estimate }: Operand): string[] {
  return isSmall(estimate) ? [] : [`(${NOTHING_LARGE}||${isWithin(name, LARGEST)})`];
}

const staysSmall = ({ name }: Operand): string => `(${NOTHING_LARGE}||${isWithin(name, LIMIT)})`;

/**
 * V8 compiles no further than a read of a field that has never run. It would compile the read of a global, as a call,
 * and keep a loop's variables out of registers for its sake.
 */
const COLD_RUNTIME = `("".length,${RUNTIME})`;

export function callRuntime(method: string, parts: readonly string[], place: string, flags: number = 0): string {
  return `${COLD_RUNTIME}[${JSON.stringify(method)}](${[...parts, JSON.stringify(place), ...(flags ? [flags] : [])].join()})`;
}

/** The tests under which JavaScript's own answer to a comparison is right. */
export function testsOfComparison({ left, operator, right, flags }: Operation): string[] {
  const sides = [left, right];
  const all = (types: number): boolean => sides.every(({ estimate }) => isOnly(estimate, types));
  const some = (types: number): boolean => sides.some(({ estimate }) => isOnly(estimate, types));
  if (all(BOOLEAN) || all(BIGINT)) return [];
  if (flags & CHAINED) return ['false'];
  if (!ORDERS.includes(operator)) {
    if (some(TEXT) || some(BOOLEAN)) return [];
    const other = Number.isSafeInteger(left.literal) ? right : Number.isSafeInteger(right.literal) ? left : undefined;
    if (other !== undefined) return isOnly(other.estimate, NUMBER) ? [] : [`typeof ${other.name}!=="bigint"`];
  }
  for (const [types, type] of [
    [BIGINT, 'bigint'],
    [TEXT, 'string'],
  ] as const) {
    const known = sides.find((side) => isOnly(side.estimate, types) && (types === BIGINT || 'literal' in side));
    if (known !== undefined) return [hasType((known === left ? right : left).name, type)];
  }
  const numbers = [...isNumber(left), ...isNumber(right), ...(isSmall(right.estimate) ? [] : isUnrounded(left))];
  if (ORDERS.includes(operator) || some(NUMBER)) return numbers;
  const words = sides.map(({ name }) => hasType(name, 'string'));
  return [`(${numbers.join('&&')}||${words.join('&&')}||${hasType(left.name, 'object')})`];
}

/** The tests under which a bitwise operator has numbers, and drops no bit. */
function testsOfWidth({ left, operator, right, flags }: Operation, result: Operand): string[] {
  // A quotient that is being rounded is seldom an integer yet.
  if (right.literal === 0) return [...isNumber(left), `${ABS}(${left.name})<${2 ** 31}`];
  const mayBeUnsigned = operator === '>>>' || flags & UNSIGNED_WORDS;
  const fits = (operand: Operand): string[] => {
    const { name, estimate, isInt32 } = operand;
    if (isInt32 || estimate.bits < 31) return isNumber(operand);
    // One test costs much less than two, so this one also stands for the test of the type.
    return [`((${name}|0)===${name}${mayBeUnsigned ? `||(${name}>>>0)===${name}` : ''})`];
  };
  const count = [...isNumber(right), ...(right.estimate.bits < 5 ? [] : [`${right.name}<32`])];
  return [...isNumber(result), ...fits(left), ...(operator.startsWith('>') ? count : fits(right))];
}

/** The tests under which the result of arithmetic needs no second look. Nonsense mostly shows in it, as NaN or a text. */
export function testsOfArithmetic({ left, operator, right, flags }: Operation, result: Operand): string[] {
  const some = (types: number): boolean => isOnly(left.estimate, types) || isOnly(right.estimate, types);
  if (operator === '+' && some(TEXT)) return [];
  // JavaScript itself refuses to mix a bigint with anything, but for joining it to a text.
  if (some(BIGINT)) return operator === '+' && !isOnly(result.estimate, BIGINT) ? [hasType(result.name, 'bigint')] : [];
  const types = [...isNumber(left), ...isNumber(right)];
  if (flags & ALL_BITS) return testsOfWidth({ left, operator, right, flags }, result);
  if (flags & APPROXIMATE) return types;
  if (operator === '%' || BITWISE.includes(operator)) return [...types, ...isUnrounded(left)];
  const isSum = operator === '+' || operator === '-';
  const steps = isSum && Math.min(left.estimate.bits, right.estimate.bits) <= STEP_BITS;
  const grows = isSmall(result.estimate) ? [] : [staysSmall(result)];
  if (steps) return [...types, ...grows];
  if (operator === '/') return [...types, ...isUnrounded(left), ...grows];
  if (types.length === 0 && isSmall(result.estimate)) return [];
  const mayCancel = isSum && Math.min(left.estimate.bits, right.estimate.bits) > CANCELLING_BITS;
  // Sums, small multiples and products of counters are mostly small integers. Other products often are not.
  const isMultiple = [left, right].some(({ literal }) => Number.isInteger(literal) && Number(literal) <= SMALL_FACTOR);
  const isLikelySmall =
    isSum || (operator === '*' && isMultiple) || (isSmall(left.estimate) && isSmall(right.estimate));
  return [
    ...isNumber(result),
    (isLikelySmall ? isSafe : isModest)(result.name),
    ...(mayCancel ? [staysSmall(left)] : []),
    ...(operator === '**' ? isUnrounded(right) : []),
  ];
}
