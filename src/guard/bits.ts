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
const isWord = (value: bigint): boolean => value >= -(2n ** 31n) - 1n && value < 2n ** 32n;

export function refuseLostBits(
  result: number,
  left: unknown,
  operator: string,
  right: unknown,
  place: string,
  flags: number,
): void {
  const [a, b] = [integerOf(left), integerOf(right)];
  const shifts = operator.startsWith('>');
  if (a === undefined || b === undefined || (shifts && b < 0n)) return;
  // A negative operand is a mask that has its top bit set.
  const areWords = isWord(a) && (shifts ? b < 32n : isWord(b));
  if (areWords && (a < 0n || b < 0n || flags & UNSIGNED_WORDS)) return;
  if (EXACT[operator]!(a, b) === BigInt(result)) return;
  const advice = 'Bitwise operators keep only 32 bits. Use bigints, or write >>> 0 if that is meant.';
  throw slip(place, `${a} ${operator} ${b}`, advice);
}
