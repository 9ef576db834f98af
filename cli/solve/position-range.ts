import { printBriefly } from '../../src/data/print.ts';
import { LONGEST_LISTING } from '../../src/solve/solution.ts';
import { readJson, readWhole } from '../../src/solve/typed.ts';

/** Positions that differ in one number, n. */
export interface PositionRange {
  readonly first: number;
  readonly last: number;
  /** The position with the letter n in that place. */
  readonly pattern: string;
  at(n: number): unknown;
}

/** A string, which is passed over, or a number, or a range. */
const TOKEN = /"(?:[^"\\]|\\.)*"|(-?\d+(?:\.\d+)?)(?:\s*\.\.\.?\s*(-?\d+))?/g;

/**
 * JSON with a range such as 1..20 in place of one number. If it has only one number, that may be the last of a range
 * from 0.
 */
export function readPositionRange(typed: string): PositionRange {
  const numbers = [...typed.matchAll(TOKEN)].filter(([, number]) => number !== undefined);
  const varying = numbers.length === 1 ? numbers : numbers.filter(([, , end]) => end !== undefined);
  if (varying.length !== 1) {
    throw new RangeError(
      `A sequence needs one range in its position, as in 0..100, '[1..20, 3]' or '{"pile": 0..50}', not ${printBriefly(typed)}. For a table of other positions, or in two variables, call tabulate() from counterplay/explore.`,
    );
  }
  const { 0: token, 1: start, 2: end, index } = varying[0]!;
  const [first, last] = (end === undefined ? ['0', start!] : [start!, end]).map((text) =>
    readWhole('The end of a range', text, 0, LONGEST_LISTING),
  ) as [number, number];
  if (first > last) throw new RangeError(`The range ${token} runs backwards. Write ${last}..${first}.`);
  const withN = (n: number | string): string => typed.slice(0, index) + n + typed.slice(index + token.length);
  return { first, last, pattern: withN('n').replaceAll(/\s+/g, ' ').trim(), at: (n) => readJson(withN(n)) };
}
