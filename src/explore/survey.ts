// One look at a claim, past its failures and past its budget. All that is explored is drawn from it.
import { Cursor } from '../check/cursor.ts';
import { Engine, type Observation } from '../check/engine.ts';
import { DEFAULT_CASES, enumerate } from '../check/strategies/enumerate.ts';
import { planSamples, sample } from '../check/strategies/sample.ts';
import { marginOf } from '../check/strategies/steer-margin.ts';
import type { Budget } from '../claim/budget.ts';
import { isTrue } from '../claim/condition-facts.ts';
import type { ComparisonFacts } from '../claim/relation.ts';
import type { Problem } from '../claim/statement.ts';
import type { Case } from '../domain/cases.ts';
import { Chance } from '../domain/chance.ts';
import { isOrdered } from '../domain/shape.ts';
import { streamName } from '../run/settings.ts';
import { describeFault } from '../wording/explore.ts';
import type { Exploration } from './options.ts';

/** A case that met the hypothesis. */
export interface Met extends Observation {
  readonly value: Case;
  /** Whether its one fact stands for failing inequalities with other right sides. It has only the greatest excess. */
  readonly hidesOthers?: true;
}

export interface Survey {
  readonly problem: Problem;
  readonly seed: string;
  /** The cases taken in order. */
  readonly listed: readonly Met[];
  /** Samples beyond those, by size. */
  readonly sampled: readonly Met[];
  /** Both of those and the cases that did not meet the hypothesis, as they were examined. */
  readonly examined: readonly Observation[];
  /** With the same seed, this takes the same cases again. */
  readonly budget: Budget;
}

/** However large the claim's budget, no more of it is used, since every case is kept. */
const MOST_CASES = 30_000;
const RANGE_FACTOR = 3;
const FEWEST_CASES = 2000;
const SAMPLES = 600;
const UNORDERED_SAMPLES = 6000;
/** The shares of the time limit for the claim's own budget, the cases beyond it, and the samples. */
const [BUDGET_SHARE, BEYOND_SHARE, SAMPLE_SHARE] = [0.6, 0.25, 0.15];
/** Of a longer array of relations, only the one nearest to failing is kept. */
const MOST_ITEMS = 8;

/** Throws if the claim does so within its budget. Beyond that, a throw only ends the range. */
export function survey(
  { problem, budget, seed, timeLimitMs, progress }: Exploration,
  mostCases: number = MOST_CASES,
): Survey {
  const { cases } = problem;
  const engine = new Engine(problem, { keepFacts: true });
  const cursor = new Cursor(cases);
  const [listed, sampled, examined] = [[] as Met[], [] as Met[], [] as Observation[]];
  let last: Case | undefined;
  const counts = { cases: 0, samples: 0 };

  function keep(observation: Observation, into: Met[]): void {
    const kept = withFewFacts(observation);
    if (kept.outcome !== 'unmet') into.push(kept as Met);
    if (kept.value !== null) examined.push(kept);
    progress({ task: 'survey', done: counts.cases + counts.samples });
  }

  /** Whether the work came to its end. */
  function run(share: number, isWithinBudget: boolean, work: () => void): boolean {
    let finished = false;
    const fault = engine.guard(Math.ceil(share * timeLimitMs), () => (finished = engine.attempt(work) !== undefined));
    const isFatal = fault?.kind === 'error' ? isWithinBudget : fault && counts.cases + counts.samples === 0;
    if (isFatal) throw new Error(describeFault('The claim', fault!, cases));
    return finished;
  }

  function list(count: number, lastSize: number): void {
    for (const observation of enumerate(engine, cursor, { count, lastSize })) {
      keep(observation, listed);
      last = observation.value ?? last;
      counts.cases++;
    }
  }

  const ordered = isOrdered(cases.shape);
  const own = Math.min(budget.through === undefined ? (budget.cases ?? DEFAULT_CASES) : Infinity, mostCases);
  const further = (): number => Math.max(RANGE_FACTOR * counts.cases, FEWEST_CASES) - counts.cases;
  const reachedBudget = !ordered || run(BUDGET_SHARE, true, () => list(own, budget.through ?? Infinity));
  const reachedEnd = !ordered || (reachedBudget && run(BEYOND_SHARE, false, () => list(further(), Infinity)));

  const sampleThrough = (budget.sampleThrough ?? 0) > RANGE_FACTOR * cursor.size ? budget.sampleThrough : undefined;
  const plan = planSamples(cases, cursor, { samples: ordered ? SAMPLES : UNORDERED_SAMPLES, sampleThrough });
  // Where the next case in order was too slow or too large, a sample would be more so.
  if (reachedEnd && !cursor.exhausted) {
    run(ordered ? SAMPLE_SHARE : 1, !ordered, () => {
      for (const observation of sample(engine, new Chance(streamName(seed, '')), plan, last)) {
        if (observation !== 'too-large') keep(observation, sampled);
        counts.samples++;
      }
    });
  }
  sampled.sort((left, right) => left.size - right.size);
  const taken = { ...(ordered && { cases: counts.cases }), samples: counts.samples, sampleThrough };
  return { problem, seed, listed, sampled, examined, budget: taken };
}

export function withFewFacts(observation: Observation): Observation {
  if ((observation.facts?.length ?? 0) <= MOST_ITEMS) return observation;
  const worst = marginOf(observation.facts!)?.relation;
  const failing = observation.facts!.filter((each) => !isTrue(each)) as Partial<ComparisonFacts>[];
  const holds = failing.length === 0;
  if (worst?.holds !== holds || failing.some(({ symbol }) => symbol !== worst.symbol))
    return { ...observation, facts: [holds] };
  const hidesOthers = failing.some(({ right }) => right !== worst.right);
  return { ...observation, facts: [worst], ...(hidesOthers && { hidesOthers }) };
}

export function failuresOf({ listed, sampled }: Survey): Met[] {
  return [...listed, ...sampled].filter(({ outcome }) => outcome === 'fails');
}
