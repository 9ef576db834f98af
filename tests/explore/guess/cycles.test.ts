import { describe, expect, test } from 'vitest';
import { guess } from '../../../src/explore/guess/guess.ts';
import { fitPeriodic, fitSaltus } from '../../../src/explore/guess/periodic.ts';
import { dice, first } from '../chance.ts';
import { mod, sequenceOf } from './sequences.ts';

const repeated = (cycle, count) => first(count, (n) => cycle[n % cycle.length]);
const sums = (steps) => steps.reduce((all, step) => [...all, all.at(-1) + step], [0]);

test('a cycle is given by residue, with where it starts, its exceptions and its spare terms', () => {
  const terms = [9, 5, '1/2', ...repeated([7, 5, 3], 24)];
  expect(guess(terms, { offset: 4 })).toEqual({
    kind: 'periodic',
    period: 3,
    cycle: [3, 7, 5],
    from: 7,
    exceptions: [
      { index: 4, value: 9 },
      { index: 6, value: '1/2' },
    ],
    spare: 21,
    says: expect.stringMatching(/ It fits n = 4 to 30\.$/),
    code: expect.any(String),
  });
});

test('so is a cycle with a saltus', () => {
  const terms = first(40, (n) => (n === 3 ? 0 : `${[1, 8, 2][n % 3] + 3 * Math.floor(n / 3)}/2`), 2);
  expect(guess(terms, { offset: 2 })).toMatchObject({
    kind: 'saltus',
    period: 3,
    cycle: ['1/2', 4, 1],
    saltus: '3/2',
    from: 4,
    exceptions: [{ index: 3, value: 0 }],
    spare: 34,
  });
});

test('the cycle found is the shortest of those that explain the most terms', () => {
  let found = 0;
  for (const roll of first(150, dice)) {
    const noise = (count) => first(count, () => roll(0, 2));
    // A cycle made of near repeats has shorter ones that explain its end.
    const cycle = [...noise(roll(1, 2)), ...repeated(noise(roll(1, 3)), roll(0, 8))];
    const [terms, offset] = [[...noise(roll(0, 5)), ...repeated(cycle, roll(50, 70))], roll(-3, 3)];
    const startOf = (period) =>
      terms.findLastIndex((term, i) => i + period < terms.length && term !== terms[i + period]) + 1;
    const [period] = first(12, (each) => each, 1).sort((a, b) => a + startOf(a) - b - startOf(b));
    const fit = fitPeriodic(sequenceOf(terms, offset));
    if (fit === undefined) continue;
    found++;
    expect(fit).toMatchObject({
      formula: { period, from: offset + startOf(period) },
      spare: terms.length - period - startOf(period),
    });
    expect(fit.formula.cycle[mod(offset + terms.length - 1, period)]).toBe(terms.at(-1));
  }
  expect(found).toBeGreaterThan(120);
});

describe('a cycle must be seen', () => {
  test.each([
    ['three times', [3, 1, 4, 15, 9], 15],
    ['three times, after a start', [3, 1, 4, 15, 9, 2, 6], 21, [8, 8]],
    ['three times, if its two values are bunched', [0, 0, 1, 1, 0, 1, 0, 1, 1, 1, 0, 0], 36],
    ['three times, if they are nearly as even as can be', [0, 0, 1, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1], 42],
    ['three times, if one of its three values is spread evenly', [0, 1, 0, 2, 1, 0, 2], 21],
    ['six times, if its two values are spread evenly', [0, 1, 0, 1, 1], 30],
    ['six times, whichever value comes first', [1, 0, 1, 1, 0, 1, 0], 42],
    ['six times, also after a start', [1, 1, 0, 1, 0, 1, 1, 0], 48, [8, 9]],
  ])('%s', (_, cycle, fewest, start = []) => {
    const periodOf = (count) => fitPeriodic(sequenceOf([...start, ...repeated(cycle, count)]))?.formula.period;
    expect([fewest - 1, fewest].map(periodOf)).toEqual([undefined, cycle.length]);
  });

  test('fewer than six times if it has at most four terms, however even', () => {
    expect(guess(repeated([0, 0, 0, 1], 23))).toMatchObject({ period: 4 });
  });

  test('three times in the steps, if it has a saltus', () => {
    const periodOf = (count) => guess(sums(repeated([3, 1, 4, 15, 9], count)))?.period;
    expect([14, 15].map(periodOf)).toEqual([undefined, 5]);
  });
});

test('half of the terms must be spare', () => {
  const start = first(12, (n) => 100 + n ** 5 - 7 ** n);
  const cycle = [3, 1, 4, 15, 9];
  const periodic = (count) => fitPeriodic(sequenceOf([...start, ...repeated(cycle, count - 12)]))?.spare;
  expect([33, 34].map(periodic)).toEqual([undefined, 17]);
  const saltus = (count) => fitSaltus(sequenceOf([...start, ...sums(repeated(cycle, count - 13))]))?.spare;
  expect([35, 36].map(saltus)).toEqual([undefined, 18]);
});

test('a constant after one exception needs eight spare terms', () => {
  expect(guess([1, ...repeated([7], 8)])).toBeNull();
  expect(guess([1, ...repeated([7], 9)])).toMatchObject({ kind: 'periodic', period: 1, from: 1, spare: 8 });
});

test('coin tosses that alternate for a little while are no cycle', () => {
  expect(guess(repeated([0, 1], 8))).toBeNull();
  expect(guess(repeated([0, 1], 12))).toMatchObject({ period: 2 });
});

test('a saltus is never 0, and never has period 1', () => {
  expect(fitSaltus(sequenceOf(repeated([3, 1, 4], 30)))).toBeUndefined();
  expect(guess(first(30, (n) => 2 * n + 1))).toMatchObject({ kind: 'polynomial', polynomials: [[1, 2]] });
});
