import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { factsOf, isTrue } from '../../src/claim/condition-facts.ts';
import { readExploration } from '../../src/explore/options.ts';
import { failuresOf, survey, withFewFacts } from '../../src/explore/survey.ts';
import { atLeast, atMost, integers, TooLargeError } from '../../src/index.ts';
import { first } from './chance.ts';

const natural = integers({ min: 0 });
const explorationOf = (statement, options) =>
  readExploration(
    'repair()',
    { forAll: { n: natural }, holds: () => true, ...statement },
    { seed: 'survey', ...options },
  );
const surveyOf = (statement, options = { cases: 10 }, mostCases?) =>
  survey(explorationOf(statement, options), mostCases);
const numbers = (some) => some.map(({ value }) => value.n);
const throwsFrom = (least, error) => ({
  holds({ n }) {
    if (n >= least) throw error;
    return true;
  },
});

describe('the range', () => {
  test('is 2,000 cases at least, and then 600 larger samples by size', () => {
    const { listed, sampled, examined, budget, seed } = surveyOf({});
    expect(numbers(listed).join()).toBe(first(2000, String).join());
    expect([sampled.length, examined.length, seed]).toEqual([600, 2600, 'survey']);
    expect(numbers(sampled).every((n, place, all) => n > (all[place - 1] ?? 1999) && n <= 6000)).toBe(true);
    expect(budget).toEqual({ cases: 2000, samples: 600 });
  });

  test.each([
    [{ cases: 700 }, 800, 2100],
    [{ through: 699 }, 800, 2100],
    [{ through: 5000 }, 680, 2040],
    [{}, 690, 2070],
  ])('is three times the budget %j, of which at most %s cases are used', (options, mostCases, count) => {
    expect(surveyOf({}, options, mostCases).listed).toHaveLength(count);
  });

  test('takes at most 30,000 cases of a budget', () => {
    expect(() => surveyOf(throwsFrom(29_999, new Error('No.')), { through: 40_000 })).toThrow('n = 29');
    expect(surveyOf(throwsFrom(30_000, new Error('No.')), { through: 40_000 }).listed).toHaveLength(30_000);
  });

  test('has no case twice, though it ends in the middle of a size', () => {
    const { examined } = surveyOf({ forAll: { m: natural, n: natural } });
    expect(new Set(examined.map(({ value }) => JSON.stringify(value))).size).toBe(2600);
  });

  test('ends with a finite domain', () => {
    const { listed, sampled, budget } = surveyOf({ forAll: { n: integers({ min: 1, max: 25 }) } });
    expect([listed.length, sampled, budget]).toEqual([25, [], { cases: 25, samples: 0 }]);
  });

  test("takes the budget's sampleThrough only if that goes further", () => {
    expect(surveyOf({}, { cases: 10, sampleThrough: 6000 }).budget.sampleThrough).toBeUndefined();
    const { sampled, budget } = surveyOf({}, { cases: 10, sampleThrough: 50_000 });
    expect(budget.sampleThrough).toBe(50_000);
    expect(sampled.at(-1).size).toBeGreaterThan(40_000);
  });

  test('is 6,000 samples of an arbitrary', () => {
    const { listed, budget } = surveyOf({ forAll: { n: fc.noBias(fc.nat()) } }, {});
    expect([listed, budget]).toEqual([[], { samples: 6000 }]);
  });
});

test('it goes on past failures, keeps their facts, and reports each case', () => {
  const forAll = { n: integers({ min: 1, max: 9 }).filter((n) => n !== 2) };
  const exploration = explorationOf({ forAll, given: ({ n }) => n !== 3, holds: ({ n }) => atMost(n % 4, 0) }, {});
  const told = [];
  const surveyed = survey({ ...exploration, progress: (each) => told.push(each) });
  expect(numbers(surveyed.listed)).toEqual([1, 4, 5, 6, 7, 8, 9]);
  expect(numbers(surveyed.examined)).toEqual([1, 3, 4, 5, 6, 7, 8, 9]);
  expect(surveyed.listed[3].facts).toMatchObject([{ left: 2, right: 0 }]);
  expect(told).toEqual(first(9, (done) => ({ task: 'survey', done })));
  const sampled = [
    { value: { n: 50 }, outcome: 'fails' },
    { value: { n: 51 }, outcome: 'excepted' },
  ];
  expect(numbers(failuresOf({ ...surveyed, sampled }))).toEqual([1, 5, 6, 7, 9, 50]);
});

test('samples count on in its progress', () => {
  let last;
  survey({ ...explorationOf({}, { cases: 10 }), progress: ({ done }) => (last = done) });
  expect(last).toBe(2599);
});

describe('a claim that throws', () => {
  test('is refused within its budget', () => {
    expect(() => surveyOf(throwsFrom(9, new Error('No.')))).toThrow(new Error('The claim throws at n = 9: No.'));
    expect(() => surveyOf({ forAll: { n: fc.nat() }, ...throwsFrom(0, new Error('No.')) }, {})).toThrow(
      /^The claim throws/,
    );
  });

  test.each([
    ['beyond its budget', 10, new Error('No.')],
    ['as an oracle that refuses a case', 4, new TooLargeError('No.')],
    ['as an oracle that refuses the first case', 0, new TooLargeError('No.')],
  ])('%s only ends the range, with no samples', (_, count, error) => {
    expect(surveyOf(throwsFrom(count, error)).budget).toEqual({ cases: count, samples: 0 });
  });

  test('in a sample ends the samples, but an oracle may refuse some', () => {
    expect(surveyOf(throwsFrom(2000, new Error('No.'))).budget).toEqual({ cases: 2000, samples: 0 });
    const { sampled, budget } = surveyOf(throwsFrom(2000, new TooLargeError('No.')));
    expect([sampled, budget.samples]).toEqual([[], 600]);
  });
});

describe('a claim that hangs', () => {
  const hangsFrom = (least, timeLimitMs) => {
    const holds = ({ n }) => {
      for (;;) if (n < least) return true;
    };
    return survey({ ...explorationOf({ holds }, { cases: 10 }), timeLimitMs });
  };

  test('is refused if that leaves no case', () => {
    expect(() => hangsFrom(0, 20)).toThrow(/was stopped.*: The time limit of 12 ms ran out\.$/);
  });

  test('otherwise ends the range', () => {
    expect(hangsFrom(3, 500).budget).toEqual({ cases: 3, samples: 0 });
  });
});

describe('of more than eight relations', () => {
  const kept = (items, count = 9) => {
    const facts = factsOf([...items, ...first(count - items.length, () => true)], Error);
    return withFewFacts({ facts, outcome: isTrue(facts) ? 'holds' : 'fails' }).facts;
  };

  test('only the one nearest to failing is kept', () => {
    expect(kept([atMost(1, 5), atMost(3, 5)], 8)).toHaveLength(8);
    expect(kept([atMost(1, 5), atLeast(5, 3)])).toMatchObject([{ left: 5 }]);
    expect(kept([atMost(7, 5), atMost(9, 5), atLeast(1, 0)])).toMatchObject([{ left: 9 }]);
  });

  test('only the outcome is kept, if no relation speaks for all', () => {
    expect(kept([])).toEqual([true]);
    for (const items of [[false], [atMost(1, 5), false], [atMost(9, 5), false], [atMost(9, 5), atLeast(4, 5)]]) {
      expect(kept(items)).toEqual([false]);
    }
  });
});
