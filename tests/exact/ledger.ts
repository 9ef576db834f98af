import { beginCall, LIMIT, NEARLY_LARGE, NOTHING_LARGE } from '../../src/exact/rounding.ts';

/** Leaves the notes on large numbers as a new process has them. */
export function forgetLargeNumbers() {
  const ledger = globalThis[Symbol.for('counterplay.rounding')];
  ledger.notes.clear();
  Object.assign(ledger, { operations: 0, lastPlace: undefined });
  Object.assign(globalThis, { [NOTHING_LARGE]: true, [LIMIT]: NEARLY_LARGE });
  beginCall();
}

export const roundedAt = (place) =>
  `An integer past 2^53 was rounded at ${place}, and the answer may depend on it. ` +
  'Use bigints, as in 2n ** BigInt(n), or add() and multiply(); relations take both.';
