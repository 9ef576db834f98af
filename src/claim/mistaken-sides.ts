// Some values are texts with several spellings, and `equal` would call two of them different. The folder that makes such
// values says here, as it makes them, how to recognise the mistake.

/** Gives advice if two unequal leaves must not be compared as they are. A side that should be a number is given as both. */
export type Advice = (left: unknown, right: unknown) => string | undefined;

/** Global, so that two loaded copies of this package share it. */
const watch = ((globalThis as Record<symbol, { advice?: Advice } | undefined>)[Symbol.for('counterplay.sides')] ??= {});

/** It lasts until the next claim begins, to which the same texts may be mere words. */
export function watchSides(advice: Advice | undefined): void {
  watch.advice = advice;
}

export function refuseMistakenSides(left: unknown, right: unknown): void {
  const advice = watch.advice?.(left, right);
  if (advice !== undefined) throw new TypeError(advice);
}
