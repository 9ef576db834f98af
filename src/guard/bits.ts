// JavaScript's bitwise operators keep 32 bits. Where nothing shows that this is meant, they must agree with bigints.
import { isLargeDigits, slip, UNSIGNED_WORDS } from './values.ts';

const EXACT: Readonly<Record<string, (a: bigint, b: bigint) => bigint>> = {
  '&': (a, b) => a & b,
  '|': (a, b) => a | b,
  '^': (a, b) => a ^ b,
  '>>': (a, b) => a >> b,
  '>>>': (a, b) => a >> b,
};

export const KEEPS_BITS: readonly string[] = Object.keys(EXACT);

function integerOf(operand: unknown): bigint | undefined {
  if (isLargeDigits(operand)) return BigInt(operand);
  return Number.isFinite(operand) ? BigInt(Math.trunc(operand as number)) : undefined;
}

/** With a sign or without. The least is `(1 << 31) - 1`. */
const isWord = (value: number): boolean => value >= -(2 ** 31) - 1 && value < 2 ** 32;

/** A negative operand is a mask that has its top bit set. */
function areWords(a: number, operator: string, b: number, flags: number): boolean {
  if (!isWord(a) || !(operator[0] === '>' ? b < 32 : isWord(b))) return false;
  return a < 0 || b < 0 || operator === '>>>' || (flags & UNSIGNED_WORDS) !== 0;
}

export function refuseLostBits(
  result: number,
  left: unknown,
  operator: string,
  right: unknown,
  place: string,
  flags: number,
): void {
  if (areWords(Number(left), operator, Number(right), flags)) return;
  const [a, b] = [integerOf(left), integerOf(right)];
  if (a === undefined || b === undefined || (operator[0] === '>' && b < 0n)) return;
  if (EXACT[operator]!(a, b) === BigInt(result)) return;
  const advice = 'Bitwise operators keep only 32 bits. Use bigints, or write >>> 0 if that is meant.';
  throw slip(place, `${a} ${operator} ${b}`, advice);
}
