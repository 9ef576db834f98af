// What users' integers past 2^53 should have been. The guards on their operators note the exact value behind each large
// result, so that a comparison is refused only where rounding may have changed its answer. A float that no arithmetic on
// integers produced is never noted, and is compared as it is.

/** The integers that one double may stand for, or 'unknown' if they were too many or too large to follow. */
export type Meanings = readonly bigint[] | 'unknown';

interface Note {
  readonly meanings: Meanings;
  /** Where the first rounding behind it took place, as "file:line". An exact result has none. */
  readonly place: string | undefined;
  readonly call: number;
}

interface Ledger {
  readonly notes: Map<number, Note>;
  /** Counts the calls of a claim's functions. A note outlives its call, since results are often kept in tables. */
  call: number;
  /** In this call: the operations on large numbers, and the last place that rounded. */
  operations: number;
  lastPlace: string | undefined;
}

/**
 * Two globals that guarded code reads. While they stay as they are, the optimiser takes them for constants.
 * The first is true until a number comes near 2^53. The second is the size from which a result is shown to the runtime.
 */
export const NOTHING_LARGE = '__counterplaySmall';
export const LIMIT = '__counterplayLimit';

/** No loop gets from here to 2^53 in small steps, and no two numbers up to this size add up to it. */
export const NEARLY_LARGE: number = 2 ** 52 - 1;

const globals = globalThis as { [key: symbol]: Ledger | undefined; [NOTHING_LARGE]?: boolean; [LIMIT]?: number };
globals[NOTHING_LARGE] ??= true;
globals[LIMIT] ??= NEARLY_LARGE;

/** Global, so that two loaded copies of this package share it. */
const rounding: Ledger = (globals[Symbol.for('counterplay.rounding')] ??= {
  notes: new Map(),
  call: 0,
  operations: 0,
  lastPlace: undefined,
});

const MOST_MEANINGS = 8;
const MOST_NOTES = 200_000;
/** Following an operation takes a hundred times as long as doing it, so each call has only so many followed. */
const MOST_OPERATIONS = 20_000;

export function isLarge(value: unknown): value is number {
  return typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER;
}

export function beginCall(): void {
  rounding.call++;
  if (rounding.operations === 0) return;
  if (rounding.operations > MOST_OPERATIONS) globals[LIMIT] = NEARLY_LARGE;
  rounding.operations = 0;
  rounding.lastPlace = undefined;
}

export function expectLarge(): void {
  globals[NOTHING_LARGE] = false;
}

/** Counts one operation on large numbers, and says whether to follow it. */
export function mayFollow(): boolean {
  if (++rounding.operations <= MOST_OPERATIONS) return true;
  globals[LIMIT] = Infinity;
  return false;
}

export function noteOf(value: unknown): Omit<Note, 'call'> | undefined {
  if (!isLarge(value)) return undefined;
  const { notes, call, operations, lastPlace } = rounding;
  const note = notes.get(value);
  // Infinity is also written on purpose, so it counts as an overflow only in the call that overflowed.
  if (!Number.isFinite(value)) return note?.call === call ? note : undefined;
  const lostTrack = operations > MOST_OPERATIONS && lastPlace !== undefined;
  return note ?? (lostTrack ? { meanings: 'unknown', place: lastPlace } : undefined);
}

export function isRounded(value: number, meanings: Meanings): boolean {
  return meanings === 'unknown' || !Number.isFinite(value) || meanings.some((exact) => exact !== BigInt(value));
}

/** Within one call a double keeps all its meanings, as 2^53 does when it is reached both exactly and from 2^53 + 1. */
export function noteResult(result: number, meanings: Meanings, place: string): void {
  const { notes, call } = rounding;
  const earlier = notes.get(result);
  const kept = earlier?.call === call ? earlier : { meanings: [], place: undefined };
  const all =
    meanings === 'unknown' || kept.meanings === 'unknown' ? [] : [...new Set([...kept.meanings, ...meanings])];
  const rounded = isRounded(result, meanings);
  if (rounded) rounding.lastPlace = place;
  expectLarge();
  if (notes.size >= MOST_NOTES) notes.clear();
  notes.set(result, {
    meanings: all.length === 0 || all.length > MOST_MEANINGS || !Number.isFinite(result) ? 'unknown' : all,
    place: kept.place ?? (rounded ? place : undefined),
    call,
  });
}

export function roundingError(place: string): RangeError {
  return new RangeError(
    `An integer past 2^53 was rounded at ${place}, and the answer may depend on it. ` +
      'Use bigints, as in 2n ** BigInt(n), or add() and multiply(); relations take both.',
  );
}

/** Two doubles that differ by more than this share of their size differ in truth, however they were rounded. */
const CLOSE = 1e-9;

function meaningsOf(side: unknown): Meanings {
  if (typeof side === 'bigint') return [side];
  if (typeof side === 'string') return /^-?\d+$/.test(side) ? [BigInt(side)] : 'unknown';
  return noteOf(side)?.meanings ?? (Number.isInteger(side) ? [BigInt(side as number)] : 'unknown');
}

/** Throws unless the exact integers would have given the same `answer`. `accepts` is asked about the sign of left − right. */
export function refuseRounded(
  left: unknown,
  right: unknown,
  accepts: (order: number) => boolean,
  answer: boolean,
): void {
  const place = noteOf(left)?.place ?? noteOf(right)?.place;
  if (place === undefined) return;
  const [a, b] = [Number(left), Number(right)];
  if (a !== b && !(Math.abs(a / b - 1) < CLOSE)) return;
  const [lefts, rights] = [meaningsOf(left), meaningsOf(right)];
  if (lefts === 'unknown' || rights === 'unknown') throw roundingError(place);
  if (lefts.some((x) => rights.some((y) => accepts(x < y ? -1 : x > y ? 1 : 0) !== answer))) throw roundingError(place);
}

export function anythingRounded(): boolean {
  return rounding.notes.size > 0;
}
