import * as fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { Engine } from '../../../src/check/engine.ts';
import { readExploration } from '../../../src/explore/options.ts';
import { FamilyTester } from '../../../src/explore/widen/family-tester.ts';
import { widen, wideningsOf } from '../../../src/explore/widen/widen.ts';
import { integers, lists, TooLargeError } from '../../../src/index.ts';
import { first, run } from '../chance.ts';

afterEach(() => vi.restoreAllMocks());

const positive = integers({ min: 1 });
const fails = (n) => ({ value: { n }, size: n, outcome: 'fails' });
const holds = (n) => ({ value: { n }, size: n, outcome: 'holds' });

/** The families for a survey that met just these cases. */
function familiesOf(isFailure, { listed = [], sampled = [], known, progress = () => {} }) {
  const exploration = readExploration('widen()', { forAll: { n: positive }, holds: ({ n }) => !isFailure(n) }, {});
  return wideningsOf({ ...exploration, progress }, { listed, sampled }, known);
}

const startsOf = (families) => families.map(({ code }) => [1, 2].map((k) => run(code)(k).n));

describe('families start from', () => {
  function basesOf(survey) {
    const startingWell = vi.spyOn(FamilyTester.prototype, 'startingWell').mockReturnValue([]);
    familiesOf(() => true, survey);
    return startingWell.mock.calls.map(([[family]]) => family.fields[0][1].start);
  }

  test.each([
    ['the first eight failures', { listed: first(10, fails, 1) }, [1, 2, 3, 4, 5, 6, 7, 8]],
    [
      'those within the sizes listed',
      { listed: [holds(1), fails(2), holds(5)], sampled: [fails(5), fails(6)] },
      [2, 5],
    ],
    ['samples, if no other case fails', { listed: [holds(1)], sampled: [fails(5), fails(6)] }, [5, 6]],
    ['samples, if nothing was listed', { sampled: [{ ...fails(5), size: 0 }, fails(6)] }, [5, 6]],
    ['a known counterexample first', { listed: [fails(7)], known: { n: 3 } }, [3, 7]],
    ['a known counterexample only once', { listed: [fails(7), fails(8)], known: { n: 7 } }, [7, 8]],
    ['a known counterexample that the survey missed', { known: { n: 3 } }, [3]],
  ])('%s', (_, survey, bases) => {
    expect(basesOf(survey)).toEqual(bases);
  });

  test('a sampled failure, once it is shrunk in a tenth of the time limit', async () => {
    const guard = vi.spyOn(Engine.prototype, 'guard');
    const [family] = await widen(
      { forAll: { n: positive }, holds: ({ n }) => n < 5000 },
      { cases: 10, sampleThrough: 1e6 },
    );
    expect(run(family.code)(1)).toEqual({ n: 5000 });
    expect(guard.mock.calls.map(([limit]) => limit)).toContain(1500);
  });

  test('a shrunk value of an arbitrary', async () => {
    const [family] = await widen({ forAll: { n: fc.nat() }, holds: ({ n }) => n < 777 });
    expect(run(family.code)(1)).toEqual({ n: 777 });
  });
});

test('the way to a later counterexample is tried, if it has the same outline', () => {
  const statement = { forAll: { L: lists(positive) }, holds: () => false };
  const listed = [[1, 1], [30], [50, 1]].map((L) => ({ value: { L }, size: 1, outcome: 'fails' }));
  const startingWell = vi.spyOn(FamilyTester.prototype, 'startingWell').mockReturnValue([]);
  wideningsOf(readExploration('widen()', statement, {}), { listed, sampled: [] });
  const steps = startingWell.mock.calls[0][0].map(({ fields }) => fields[0][1].items?.[0].step);
  expect(steps.filter((step) => step > 12)).toEqual([49]);
});

test('there are at most three families: two from one counterexample, and then one from another', () => {
  const listed = [1009, 5003, 7001, 9001].map(fails);
  expect(startsOf(familiesOf(() => true, { listed }))).toEqual([
    [1009, 2018],
    [1009, 1010],
    [5003, 10_006],
  ]);
  expect(startsOf(familiesOf(() => true, { listed: listed.slice(0, 1) }))).toHaveLength(2);
});

test('a family that starts well and then holds is left out', () => {
  expect(familiesOf((n) => n < 50, { listed: [fails(1)] })).toEqual([]);
});

test('a claim that holds has no families', async () => {
  expect(await widen({ forAll: { n: integers({ min: 1, max: 9 }) }, holds: () => true })).toEqual([]);
});

test('progress counts the candidates tried', () => {
  const told = [];
  familiesOf(() => false, { listed: [20, 21, 22].map(fails), progress: (progress) => told.push(progress) });
  // Each has one scaling and twelve shifts.
  expect(told).toEqual([0, 13, 26].map((done) => ({ task: 'widen', done })));
});

describe('the members needed make luck a thousand times too small to explain any candidate', () => {
  /** A survey whose later half fails at this rate, with one counterexample and so 12 candidates. */
  const surveyOf = (failing, among) => ({
    listed: [fails(1), holds(2)],
    sampled: first(among - 1, (place) => (place < failing ? fails : holds)(100 + place)),
  });
  const checkedUpTo = (last, survey) =>
    familiesOf((n) => {
      if (n > last) throw new TooLargeError('Too far.');
      return true;
    }, survey)[0]?.checked;

  test.each([
    [0, 10],
    [1, 10],
    [5, 15],
    [9, 92],
  ])('if %i in 10 of the later cases fail, %i', (failing, needed) => {
    expect([needed - 1, needed].map((last) => checkedUpTo(last, surveyOf(failing, 10)))).toEqual([undefined, needed]);
  });

  test.each([
    ['every later case fails', { listed: [holds(1), fails(1)] }],
    ['no case was surveyed', { known: { n: 1 } }],
  ])('but if %s, 10', (_, survey) => {
    expect([9, 10].map((last) => checkedUpTo(last, survey))).toEqual([undefined, 10]);
  });

  test('and past 5,000 no family is tried', () => {
    const startingWell = vi.spyOn(FamilyTester.prototype, 'startingWell').mockReturnValue([]);
    // 13·1024·(1 − 1/n)^5000 passes 1 at n = 527.1.
    expect(familiesOf(() => true, surveyOf(527, 528))).toEqual([]);
    expect(startingWell).not.toHaveBeenCalled();
    familiesOf(() => true, surveyOf(525, 526));
    expect(startingWell).toHaveBeenCalled();
  });
});

test('a misspelt option is refused', async () => {
  await expect(widen({ holds: () => true }, { sed: 'a' })).rejects.toThrow(
    'The second argument of widen() has no key "sed"',
  );
});
