import { afterEach, describe, expect, test, vi } from 'vitest';
import { Engine } from '../../../src/check/engine.ts';
import { readExploration } from '../../../src/explore/options.ts';
import { FamilyTester } from '../../../src/explore/widen/family-tester.ts';
import { integers, TooLargeError } from '../../../src/index.ts';
import { first } from '../chance.ts';

afterEach(() => vi.restoreAllMocks());

const line = (start, step = 1) => ({ kind: 'record', fields: [['n', { kind: 'linear', start, step }]] });

function testerOf(fails, { needed = 10, max, given, ...options } = {}) {
  const statement = { forAll: { n: integers({ min: 1, max }) }, holds: ({ n }) => !fails(n), ...(given && { given }) };
  return new FamilyTester(readExploration('widen()', statement, options), needed);
}

const throwsPast = (last, Kind) => (n) => {
  if (n > last) throw new Kind('Too far.');
  return true;
};

describe('a family is chosen', () => {
  test('if its first five members fail', () => {
    const families = [1, 2, 3, 4, 5, 6, 7].map((start) => line(start));
    // The first member is known to fail, so it is not tried.
    expect(testerOf((n) => n !== 6).startingWell(families)).toEqual([line(1), line(6), line(7)]);
  });

  test('only if they are in the domain and meet the hypothesis', () => {
    const tester = testerOf(() => true, { max: 20, given: ({ n }) => n % 2 === 0 });
    expect(tester.startingWell([line(2, 1), line(2, 2), line(2, 6)])).toEqual([line(2, 2)]);
  });

  test('though the one before it threw', () => {
    expect(testerOf(throwsPast(50, Error)).startingWell([line(1), line(1, 20), line(2)])).toEqual([line(1), line(2)]);
  });
});

describe('a family is kept', () => {
  test.each([
    [10, 100],
    [150, 150],
  ])('when %i members are needed, after %i in order and 20 out to ten times as far', (needed, checked) => {
    const tried = [];
    expect(testerOf((n) => tried.push(n), { needed }).confirm(line(1))).toEqual({
      says: `Conjecture: it fails at n = k, for every k ≥ 1 (checked to k = ${checked})`,
      code: '(k) => ({ n: k })',
      checked,
      sampled: 20,
    });
    expect(tried.slice(0, -20)).toEqual(first(checked, (n) => n, 1));
    expect(Math.max(...tried)).toBeGreaterThan(5 * checked);
  });

  test('on samples that are all past the members checked, and within ten times as many', () => {
    for (const seed of first(12, String)) {
      const tried = [];
      testerOf((n) => tried.push(n), { seed }).confirm(line(1));
      expect(tried.slice(100).filter((n) => n <= 100 || n > 1000)).toEqual([]);
    }
  });

  test.each([
    ['its first member holds', (n) => n > 1],
    ['its hundredth member holds', (n) => n !== 100],
    ['a sample holds', (n) => n < 300],
    ['a member throws', throwsPast(50, Error)],
    ['it is too large before the members needed', throwsPast(9, TooLargeError)],
  ])('unless %s', (_, fails) => {
    expect(testerOf(fails).confirm(line(1))).toBeUndefined();
  });

  test('unless a member comes twice', () => {
    expect(testerOf(() => true, { needed: 1 }).confirm(line(1, 0))).toBeUndefined();
  });

  test.each([10, 100])('as far as it was checked, if it is too large past %i', (last) => {
    expect(testerOf(throwsPast(last, TooLargeError)).confirm(line(1))).toMatchObject({ checked: last, sampled: 0 });
  });

  test.each([
    ['one of its first five members', line(104), true],
    ['two of them', line(103), false],
    ['its fifth member and the later ones', line(1), true],
    ['its fourth member and the later ones', line(2), false],
  ])('or not, if an earlier family has %s', (_, family, isKept) => {
    const tester = testerOf(() => true);
    tester.confirm(line(5));
    expect(tester.confirm(family) !== undefined).toBe(isKept);
  });
});

describe('of the time limit', () => {
  test('half is for all the families', () => {
    const now = vi.spyOn(performance, 'now').mockReturnValue(7000);
    const tester = testerOf(() => true, { timeLimitMs: 100_000 });
    now.mockReturnValue(56_999);
    expect([tester.startingWell([line(1)]).length, tester.confirm(line(1))?.checked]).toEqual([1, 100]);
    now.mockReturnValue(57_001);
    expect([tester.startingWell([line(500)]).length, tester.confirm(line(500))?.checked]).toEqual([0, undefined]);
  });

  test('8% is for one, which is kept as far as it got', () => {
    const guard = vi.spyOn(Engine.prototype, 'guard').mockImplementation((_, work) => {
      expect(work).toThrow('Too far.');
      return { kind: 'timed-out' };
    });
    expect(testerOf(throwsPast(40, Error), { timeLimitMs: 100_000 }).confirm(line(1))).toMatchObject({ checked: 40 });
    expect(guard.mock.calls.map(([limit]) => limit)).toEqual([8000]);
  });
});
