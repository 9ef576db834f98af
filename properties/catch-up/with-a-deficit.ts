// An induction on Catch-Up must carry the deficit along. These are statements about level games with one added.
import { atLeast, conjecture, equal, integers, lemma, refuted, variables } from 'counterplay';
import { value } from 'counterplay/catch-up';
import { sum } from '../_arithmetic.ts';
import { isDense } from './_dense-sets.ts';
import { tabledValue } from './_exact-table.ts';
import { nonemptySet } from './_positions.ts';
import { isEven, largestGap, triangular, upTo } from './_sets.ts';
import { A2, ADDED } from './_sources.ts';

const closePositions = variables({ R: nonemptySet }).and(({ R }) => ({ d: integers({ min: 0, max: R.at(-1)! }) }));

conjecture('catch-up/gap-bound-with-deficit', {
  says: 'For 0 ≤ d ≤ max R, V(R,d) is at least minus the largest gap in R, counted from 0',
  source: ADDED,
  forAll: closePositions,
  holds: ({ R, d }) => atLeast(tabledValue(R, d), -largestGap(R)),
  budget: { through: 12, sampleThrough: 20 },
  deep: { through: 18, sampleThrough: 22 },
});

conjecture('catch-up/dense-sets-are-safe', {
  says: 'If 0 ≤ d ≤ max R, ΣR + d is even and 3·#R > 2·max R + 1, the player to pick does not lose',
  source: ADDED,
  forAll: closePositions,
  given: ({ R, d }) => isEven(sum(R) + d) && isDense(R),
  holds: ({ R, d }) => atLeast(tabledValue(R, d), 0),
  budget: { through: 12, sampleThrough: 20 },
  deep: { through: 18, sampleThrough: 22 },
});

refuted('catch-up/block-extension-with-deficit', {
  says: 'If {1..N} has an even total and d ≤ N, then V({1..N+4},d) = V({1..N},d)',
  source: `${ADDED}; ${A2} asks for such a step`,
  forAll: variables({ N: integers({ min: 1 }) }).and(({ N }) => ({ d: integers({ min: 0, max: N }) })),
  given: ({ N }) => isEven(triangular(N)),
  holds: ({ N, d }) => equal(tabledValue(upTo(N + 4), d), tabledValue(upTo(N), d)),
  counterexample: { N: 7, d: 1 },
  budget: { through: 16 },
});

// This needs {1..28}, so it asks the fast solvers. None of the lemmas that they rely on relates N to N + 4.
lemma('catch-up/block-extension-exceptions', {
  says: 'If {1..N} has an even total and d ≤ N ≤ 24, then V({1..N+4},d) = V({1..N},d), but for d = 1 and N = 7, 11, 19 or 20',
  source: ADDED,
  forAll: variables({ N: integers({ min: 1, max: 24 }) }).and(({ N }) => ({ d: integers({ min: 0, max: N }) })),
  given: ({ N }) => isEven(triangular(N)),
  holds: ({ N, d }) => equal(value(upTo(N + 4), d), value(upTo(N), d)),
  onlyExceptions: [7, 11, 19, 20].map((N) => ({ N, d: 1 })),
  budget: { through: 20 },
  deep: { through: 24 },
});
