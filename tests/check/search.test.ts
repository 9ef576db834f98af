// The phases of one check: known cases, the enumeration, samples, shrinking and the way back to the least case.
import { atLeast, atMost, integers, lemma, oneOf, refuted, TooLargeError } from 'counterplay';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Engine } from '../../src/check/engine.ts';
import { judge } from '../../src/check/judge.ts';
import { search } from '../../src/check/search.ts';
import { planSamples, sample } from '../../src/check/strategies/sample.ts';
import { shrink } from '../../src/check/strategies/shrink.ts';
import { readStatement } from '../../src/claim/statement.ts';
import { Chance } from '../../src/domain/chance.ts';
import { domainOf, SPACE } from '../../src/domain/domain.ts';
import { casesOf } from '../../src/domain/variables.ts';
import { declared, SETTINGS } from '../verdict/declared.ts';

const n = integers({ min: 0 });
const holds = () => true;
const altered = (changes, domain = n) => domainOf({ ...domain[SPACE], ...changes });
const searched = (statement, budget, more) =>
  search(readStatement({ forAll: { n }, ...statement }), { budget, stream: 'search', ...more });
const refuse = () => {
  throw new TooLargeError('Too large.');
};

describe('known cases', () => {
  const statement = { given: ({ n }) => n !== 1, holds: ({ n }) => (n === 99 ? refuse() : n < 20 || n % 10 > 0) };

  test('are tried first, and a failure among them is followed down to the least', () => {
    const tryFirst = [-1, 1, 2, 99, 50].map((n) => ({ n }));
    const { trials, evidence } = searched(statement, { cases: 3 }, { tryFirst });
    expect(trials.map(({ outcome, value }) => [outcome, value?.n])).toEqual([
      ['outside', undefined],
      ['unmet', 1],
      ['holds', 2],
      ['too-large', undefined],
      ['fails', 50],
    ]);
    expect(evidence).toMatchObject({
      counterexample: { value: { n: 20 } },
      least: true,
      random: false,
      fault: undefined,
    });
  });

  test('are only confirmed if that is asked, and the earliest that fails is kept', () => {
    const confirmed = (...values) =>
      searched(statement, { cases: 3, samples: 0 }, { tryFirst: values.map((n) => ({ n })), confirmOnly: true })
        .evidence;
    expect(confirmed(50, 40, 2, 60)).toMatchObject({
      counterexample: { value: { n: 40 } },
      least: false,
      tally: { enumerated: 3 },
    });
    expect(confirmed(99).fault).toMatchObject({ kind: 'error', value: { n: 99 } });
    const sampled = searched({ holds: ({ n }) => n < 5 }, { cases: 3 }, { confirmOnly: true });
    expect(sampled.evidence).toMatchObject({ counterexample: { value: { n: 5 } }, least: true });
  });

  test.each([5, 50])('are an error if they hold at the second look (%i)', (known) => {
    let calls = 0;
    const { evidence } = searched(
      { holds: () => calls++ > 0 },
      { cases: 9 },
      { tryFirst: [{ n: known }], confirmOnly: true },
    );
    const message =
      'This case failed once and not the next time. given and holds must depend on their variables alone.';
    expect(evidence).toMatchObject({
      counterexample: undefined,
      least: false,
      fault: { value: { n: known }, message },
    });
  });

  test("are a lemma's saved counterexamples, of which a judgement tells", async () => {
    const options = { says: 'words', forAll: { n }, holds: ({ n }) => n < 20, budget: { through: 3 } };
    const claims = await declared(() => [lemma('a', options), refuted('b', options)]);
    const [one, other] = claims.map((claim) => judge(claim, SETTINGS, [{ n: -1 }, { n: 30 }]));
    const notes = ['The saved counterexample { n: -1 } is not known to be in the domain, so it was not tried.'];
    expect(one).toMatchObject({ passed: false, notes, objection: undefined, verdict: { counterexample: { n: 20 } } });
    expect(other).toMatchObject({ passed: false, notes: [], verdict: { status: 'unrefuted' } });
    const [crash] = await declared(() => lemma('c', { ...options, holds: ({ n }) => n.no.such }));
    expect(judge(crash, SETTINGS).thrownAt.file).toMatch(/search\.test\.ts$/);
  });
});

test('a failure that holds at the second look discredits those before it', () => {
  let looks = 0;
  const { evidence } = searched(
    { holds: ({ n }) => n !== 1 && (n !== 3 || looks++ > 0) },
    { through: 5, exceptions: 9 },
  );
  expect(evidence).toMatchObject({
    counterexample: undefined,
    least: false,
    exceptions: undefined,
    fault: { value: { n: 3 } },
  });
});

test('a least failure is examined twice, and ends the search', () => {
  const calls = [];
  searched({ holds: ({ n }) => calls.push(n) > 0 && atMost(n, 1) }, { steer: 50 });
  expect(calls).toEqual([0, 1, 2, 2]);
});

test('a sample that the enumeration meets again is counted once', () => {
  const drawn = [8, 4, 9];
  const forAll = { n: altered({ sample: () => drawn.shift() }) };
  const statement = {
    forAll,
    given: ({ n }) => n !== 4,
    cover: { even: ({ n }) => n % 2 === 0 },
    holds: ({ n }) => n < 9,
  };
  const { evidence, profile } = searched(statement, { cases: 2, exceptions: 5 });
  expect(evidence).toMatchObject({
    samplesMet: 2,
    random: true,
    tally: { enumerated: 10, sampled: 3, met: 9, cover: [4] },
  });
  expect([profile.sampleSizes, evidence.exceptions]).toEqual([[8, 4, 9], { count: 1, first: [{ n: 9 }] }]);
});

test('samples come after the last case enumerated, though a filter rejected some after it', () => {
  const seen = [];
  const forAll = { k: oneOf([1, 2, 3, 4]).filter((k) => k !== 3) };
  const { evidence } = searched({ forAll, holds: ({ k }) => seen.push(k) > 0 }, { cases: 3, samples: 2 });
  expect([seen, evidence.midSize, searched({ holds }, { through: 2 }).evidence.midSize]).toEqual([
    [1, 2, 4],
    true,
    false,
  ]);
});

test('samples that were all refused, or of which none could be drawn, say so', () => {
  const refused = searched({ holds: ({ n }) => n < 2 || refuse() }, { cases: 2, samples: 3 }).evidence;
  expect(refused).toMatchObject({ random: true, tally: { sampled: 0, skipped: 3 } });
  let draws = 0;
  const barren = searched({ forAll: { n: altered({ sample: () => void draws++ }) }, holds }, { cases: 2, samples: 3 });
  expect([barren.evidence.random, draws]).toEqual([false, 150]);
});

test('a sample from the start of its size is counted as such', () => {
  const forAll = { n: altered({ sample: (chance, size) => ((chance.partial = size % 2 === 0), size) }) };
  const { evidence } = searched({ forAll, holds }, { through: 1, sampleThrough: 6, samples: 5 });
  expect(evidence).toMatchObject({ samplesFromStart: 3, sampleThrough: 6, tally: { sampled: 5 } });
});

test('a sample is kept only if it is new, in the domain and in the planned sizes, or took an end that is allowed', () => {
  const kept = (reachesEnds, greatestSize = 7) => {
    const script = [4, 5, 5, 5.5, 8, 7, 90];
    const drawn = altered({ sample: (chance) => ((chance.tookEnd = script[0] === 90), script.shift()) });
    const engine = new Engine(readStatement({ forAll: { n: drawn }, holds }));
    const plan = { count: 4, leastSize: 5, greatestSize, reachesEnds };
    return Array.from(sample(engine, new Chance('kept'), plan), ({ size }) => size);
  };
  expect([kept(false), kept(true), kept(true, 5), kept(true, 4)]).toEqual([[5, 7], [5, 7, 90], [5, 90], []]);
});

test.each([
  [{ n }, 20, {}, [200, 21, 60, true]],
  [{ n }, 5, { through: 5 }, [0, 6, 35, true]],
  [{ n }, 5, { through: 5, sampleThrough: 9 }, [200, 6, 9, false]],
  [{ n }, 4e15, { samples: 3 }, [3, 4e15 + 1, 2 ** 53 - 1, true]],
  [{ n: integers({ min: 0, max: 500 }) }, 5, {}, [200, 6, 500, true]],
  [{ n: integers({ min: 0, max: 500 }) }, 5, { sampleThrough: 900 }, [200, 6, 500, false]],
  [{ n, k: fc.nat() }, 5, {}, [200, 6, 105, true]],
])('the plan of samples follows the budget and the size reached (%#)', (forAll, throughSize, budget, expected) => {
  const { count, leastSize, greatestSize, reachesEnds } = planSamples(
    casesOf(forAll),
    { throughSize, size: throughSize + 1 },
    budget,
  );
  expect([count, leastSize, greatestSize, reachesEnds]).toEqual(expected);
});

test('shrinking tries each case once, passes over strangers and crashes, and stops if the domain throws', () => {
  const calls = [];
  const offers = { 9: [9, 0, -1, 1, 7], 7: [0, 1, 5] };
  const forAll = { n: altered({ shrink: (k) => offers[k] ?? k.no.such }) };
  const problem = readStatement({ forAll, holds: ({ n }) => calls.push(n) > 0 && (n === 1 ? n.no.such : n === 0) });
  expect([Array.from(shrink(new Engine(problem), { n: 9 }), ({ size }) => size), calls]).toEqual([
    [7, 5],
    [0, 1, 7, 5],
  ]);
});

describe('steering within a search', () => {
  const statement = { holds: ({ n }) => atLeast(n, 0) };

  test('tells of its steps, and makes the check random', () => {
    const told = [];
    const { evidence } = searched(statement, { through: 3, steer: 20 }, { onStep: (steps) => told.push(steps) });
    expect([evidence.random, told[0], evidence.steered.steps]).toEqual([true, 1, 20]);
  });

  test('needs a size that was not enumerated', () => {
    const steered = (sampleThrough) =>
      searched(statement, { through: 3, sampleThrough, samples: 0, steer: 5 }).evidence.steered;
    expect([steered(3), steered(4).throughSize]).toEqual([undefined, 4]);
  });

  test('starts from the last case that met the hypothesis, if no sample does', () => {
    const starts = new Set();
    const forAll = { n: altered({ sample: () => undefined, neighbour: (k) => void starts.add(k) }) };
    searched({ ...statement, forAll, given: ({ n }) => n < 3 }, { through: 5, steer: 60 });
    expect([...starts]).toEqual([2]);
  });

  test('drops the nearest miss when a case fails', () => {
    const forAll = { n: altered({ sample: () => 10, neighbour: (k) => k + 1 }) };
    const { evidence } = searched({ forAll, holds: ({ n }) => atMost(n, 12) }, { through: 3, steer: 99 });
    expect([evidence.steered, evidence.counterexample.value]).toStrictEqual([{ steps: 4, throughSize: 13 }, { n: 13 }]);
  });
});
