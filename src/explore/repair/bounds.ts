// The tightest constant that mends an inequality: one added to its right side, or one that multiplies it.
import type { Bound } from './hypothesis.ts';
import { isTrue } from '../../claim/condition-facts.ts';
import type { ComparisonFacts, ConditionFacts } from '../../claim/relation.ts';
import { compareQuantities } from '../../claim/sides.ts';
import {
  add,
  compare,
  divide,
  isRational,
  lowestTerms,
  multiply,
  type Rational,
  subtract,
} from '../../exact/rational.ts';
import { toFloat } from '../../check/strategies/steer-margin.ts';
import type { Met } from '../survey.ts';

/** The worst case may come early by luck. So it must come this early, or else again and again. */
const EARLY = 1 / 64;
const FEWEST_TIMES = 4;
/** With floats for sides, a constant is rounded outwards to a multiple of one over this. */
const FLOAT_STEPS = 1e6;

interface Sides {
  readonly left: Rational;
  readonly right: Rational;
}

/** The first `fitted` cases give each constant, and the rest must bear it out. */
export function tightestBounds(met: readonly Met[], fitted: number): Bound[] {
  const failing = met.flatMap(
    ({ facts }) => facts?.flatMap((each, item) => (isTrue(each) ? [] : [{ each, item }])) ?? [undefined],
  );
  const [first] = failing;
  if (first === undefined || !isInequality(first.each) || failing.some((other) => other?.item !== first.item))
    return [];
  const {
    item,
    each: { symbol },
  } = first;
  const comparisons = met.map(({ facts }) => facts![item]);
  if (comparisons.some((each) => !isTrue(each ?? true) && !(isInequality(each) && each.symbol === symbol))) return [];

  const sides = comparisons.map((each) => (isInequality(each) && each.symbol === symbol ? (each as Sides) : undefined));
  const present = sides.filter((each) => each !== undefined);
  const sign = symbol === '≤' || symbol === '<' ? 1 : -1;
  const common = { symbol: sign > 0 ? '≤' : '≥', ...(met.some(({ facts }) => facts!.length > 1) && { item }) } as const;
  const tightest = (exact: typeof subtract, rough: (left: number, right: number) => number): Rational | undefined =>
    extreme(
      sides.map((each) => each && combine(each, exact, rough, sign)),
      fitted,
      sign,
    );

  const added = tightest(subtract, (left, right) => left - right);
  const { right } = present[0]!;
  if (isRational(right) && present.every((each) => each.right === right)) {
    return added === undefined ? [] : [{ ...common, form: 'constant', constant: add(right, added) }];
  }
  const canScale = present.every(
    (each) => toFloat(each.right) > 0 || (each.right === 0 && sign * toFloat(each.left) <= 0),
  );
  sides.forEach((each, row) => each?.right === 0 && (sides[row] = undefined));
  const factor = canScale ? tightest(divide, (left, divisor) => left / divisor) : undefined;
  return [
    ...(added === undefined ? [] : [{ ...common, form: 'added', constant: added } as const]),
    ...(factor === undefined || factor === 1 || toFloat(factor) <= 0
      ? []
      : [{ ...common, form: 'factor', constant: factor } as const]),
  ];
}

function isInequality(facts: ConditionFacts | undefined): facts is ComparisonFacts {
  return typeof facts === 'object' && 'kind' in facts && facts.kind === 'comparison' && '≤<≥>'.includes(facts.symbol);
}

function combine(
  { left, right }: Sides,
  exact: typeof subtract,
  rough: (left: number, right: number) => number,
  sign: number,
): Rational {
  if (isRational(left) && isRational(right)) return exact(left, right);
  const steps = sign * (Math.floor(sign * rough(toFloat(left), toFloat(right)) * FLOAT_STEPS + 1e-3) + 1);
  return divide(`${BigInt(steps)}` as Rational, FLOAT_STEPS);
}

/** The greatest value, or the least, if the unseen cases bear it out. */
function extreme(values: readonly (Rational | undefined)[], fitted: number, sign: number): Rational | undefined {
  let rows: number[] = [];
  for (const [row, value] of values.entries()) {
    if (value === undefined) continue;
    const order = rows.length === 0 ? 1 : sign * compare(value, values[rows[0]!]!);
    if (order > 0) rows = [row];
    else if (order === 0) rows.push(row);
  }
  const recurs = rows.length >= FEWEST_TIMES && rows.at(-1)! >= fitted;
  return rows[0]! < fitted && (recurs || rows[0]! + 1 <= EARLY * values.length)
    ? lowestTerms(values[rows[0]!]!)
    : undefined;
}

/** Whether a case meets the mended claim. */
export function meetsBound({ facts = [], hidesOthers }: Met, { symbol, form, constant, item = 0 }: Bound): boolean {
  if (hidesOthers && form !== 'added') return false;
  return facts.every((each, place) => {
    const sign = symbol === '≤' ? 1 : -1;
    if (place !== item || !isInequality(each) || '≤<'.includes(each.symbol) !== sign > 0) return isTrue(each);
    const { left, right } = each as Sides;
    const limit = isRational(right)
      ? { constant, added: add(right, constant), factor: multiply(right, constant) }[form]
      : { constant, added: right + toFloat(constant), factor: right * toFloat(constant) }[form];
    return sign * compareQuantities(left, limit) <= 0;
  });
}
