// A polynomial for each residue of n. Those of degree d and period p are the sequences whose differences of order
// d + 1, in steps of p, vanish.
import { modulo } from '../../exact/integer.ts';
import { add, divide, multiply, type Rational, subtract } from '../../exact/rational.ts';
import { type Fit, hasSettled, isConfirmed } from './confirmation.ts';
import { differences, exceptionsBefore, type Sequence, termAt } from './sequence.ts';

const LONGEST_PERIOD = 60;
const HIGHEST_DEGREE = 20;

export function fitPolynomial(sequence: Sequence): Fit | undefined {
  const { numerators } = sequence;
  for (let period = 1; period <= LONGEST_PERIOD; period++) {
    const degree = finalDegree(numerators, period);
    if (degree === undefined) continue;
    let rest = numerators;
    for (let order = 0; order <= degree; order++) rest = differences(rest, period);
    const start = rest.findLastIndex((value) => value !== 0n) + 1;
    // No other period can explain half the terms differently. If this one is a cycle, it has been judged as a cycle.
    const steps = differences(numerators.slice(start), period);
    if (degree === 0 || (period > 1 && steps.every((step) => step === steps[0]))) return undefined;
    return confirm(sequence, start, period, degree);
  }
  return undefined;
}

/** The least degree that explains the last half of the terms. */
function finalDegree(numerators: readonly bigint[], period: number): number | undefined {
  const half = Math.ceil(numerators.length / 2);
  const weights = [1n];
  for (let degree = 0; degree <= HIGHEST_DEGREE && period * (degree + 1) <= numerators.length - half; degree++) {
    weights.push(0n);
    for (let back = degree + 1; back > 0; back--) weights[back]! -= weights[back - 1]!;
    const differenceAt = (place: number): bigint =>
      weights.reduce((sum, weight, back) => sum + weight * numerators[place - back * period]!, 0n);
    let agreeing = 0;
    while (agreeing < half && differenceAt(numerators.length - 1 - agreeing) === 0n) agreeing++;
    if (agreeing === half) return degree;
  }
  return undefined;
}

function confirm(sequence: Sequence, start: number, period: number, degree: number): Fit | undefined {
  const { numerators, offset } = sequence;
  const polynomials = Array.from({ length: period }, (_, residue) => {
    const first = start + modulo(residue - offset - start, period);
    const places = Array.from({ length: degree + 1 }, (_, step) => first + step * period);
    return interpolate(
      places.map((place) => place + offset),
      places.map((place) => termAt(sequence, place)),
    );
  });
  const exceptions = exceptionsBefore(sequence, start, (place) =>
    polynomials[modulo(place + offset, period)]!.reduceRight((sum, next) => add(multiply(sum, place + offset), next)),
  );
  const parameters = period * (degree + 1);
  const confirmed =
    period === 1
      ? hasSettled(numerators.length, start, parameters, exceptions.length)
      : isConfirmed(sequence, start, parameters);
  if (!confirmed) return undefined;
  const formula = { kind: 'polynomial', period, from: offset + start, polynomials, exceptions } as const;
  return { formula, spare: numerators.length - start - parameters };
}

/** Newton's divided differences, expanded into coefficients that start with the constant. */
function interpolate(points: readonly number[], values: readonly Rational[]): Rational[] {
  const divided = [...values];
  for (let order = 1; order < points.length; order++) {
    for (let i = points.length - 1; i >= order; i--) {
      divided[i] = divide(subtract(divided[i]!, divided[i - 1]!), points[i]! - points[i - order]!);
    }
  }
  const coefficients = divided.reduceRight<Rational[]>(
    (inner, constant, i) =>
      [constant, ...inner].map((raised, power) => subtract(raised, multiply(inner[power] ?? 0, points[i]!))),
    [],
  );
  while (coefficients.length > 1 && coefficients.at(-1) === 0) coefficients.pop();
  return coefficients;
}
