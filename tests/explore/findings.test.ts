import { describe, expect, test } from 'vitest';
import { findingsOf } from '../../src/explore/findings.ts';
import { readExploration } from '../../src/explore/options.ts';
import { atMost, integers } from '../../src/index.ts';
import { describeFindings } from '../../src/wording/explore-findings.ts';

function explore(holds, more = {}) {
  const exploration = readExploration(
    'explore',
    { forAll: { n: integers({ min: 1 }) }, holds, ...more },
    { through: 50 },
  );
  const { problem } = exploration;
  const findings = findingsOf({ heading: { id: 'id', says: 'words' }, problem }, exploration, 2000, []);
  return { ...findings, text: describeFindings(findings, problem) };
}

test('a false claim shows how its failures fall, and its repair joins the hypothesis that it has', () => {
  const { failures, text } = explore(({ n }) => n % 4 !== 3, { given: ({ n }) => n % 2 === 1 });
  expect(failures.count).toBe(failures.among / 2);
  expect(failures.first.slice(0, 2)).toEqual([{ n: 3 }, { n: 7 }]);
  expect(failures.bySize.reduce((sum, { count }) => sum + count, 0)).toBe(failures.count);
  expect(text).toContain('(k) => ({ n: 4 * k - 1 })');
  expect(text).toMatch(/Join to given.*n % 4 === 1/);
});

test('a claim that holds shows its tight cases, or else the nearest, and the nearest miss', () => {
  const { tight, text } = explore(({ n }) => atMost(n % 7, 6));
  expect(tight).toMatchObject({ margin: 0, count: Math.floor((tight.among + 1) / 7) });
  expect(tight.first.slice(0, 2)).toEqual([{ n: 6 }, { n: 13 }]);
  expect(text).toMatch(/nearest miss.*\n.*: 6 ≤ 6/);
  expect(explore(({ n }) => atMost(n % 7, 8)).text).toMatch(/No case is tight.* 2 to spare/);
});

test('a failure past the budget is found by the survey, or by steering', () => {
  expect(explore(({ n }) => n !== 1234).verdict).toMatchObject({ counterexample: { n: 1234 } });
  expect(explore(({ n }) => atMost(1, Math.abs(n - 9876))).verdict).toMatchObject({ counterexample: { n: 9876 } });
});

test('a claim with no relation, or one that throws, gets a plain message', () => {
  expect(explore(({ n }) => n > 0).text).toContain('no relation to steer by');
  expect(() => explore(({ n }) => n < 5 || JSON.parse('{'))).toThrow(/claim throws at n = 5/);
});

describe('on a short range', () => {
  function findings(max, holds, { given = () => true, counterexample, steps = 0, options, progress = () => {} } = {}) {
    const statement = { forAll: { n: integers({ min: 1, max }) }, holds, given };
    const exploration = { ...readExploration('explore', statement, { seed: 'findings', ...options }), progress };
    return findingsOf({ heading: { id: 'id', says: 'words' }, counterexample }, exploration, steps, []);
  }
  const cases = (...some) => some.map((n) => ({ n }));
  const bands = ({ bySize }) =>
    bySize.map(({ from, through, count, among }) => `${from}-${through}: ${count}/${among}`);

  test('a claim with no relation has only its verdict', () => {
    expect(findings(5, ({ n }) => n > 0)).toEqual({
      id: 'id',
      says: 'words',
      verdict: expect.objectContaining({ status: 'verified', enumerated: 5 }),
      printed: expect.any(Object),
    });
  });

  test('failures are counted in up to six bands of sizes, and the first eight are shown', () => {
    const { failures, families, repairs, tight } = findings(30, ({ n }) => n % 2 === 0);
    expect(failures).toMatchObject({ count: 15, among: 30, first: cases(1, 3, 5, 7, 9, 11, 13, 15) });
    expect(bands(failures)).toEqual(['1-5: 3/5', '6-10: 2/5', '11-15: 3/5', '16-20: 2/5', '21-25: 3/5', '26-30: 2/5']);
    expect([families, repairs[0].code, tight]).toEqual([[], '({ n }) => n % 2 === 0', undefined]);
  });

  test.each([
    [() => true, 6, ['1-1: 1/1', '2-2: 1/1', '3-3: 1/1', '4-4: 1/1', '5-5: 1/1', '6-6: 1/1']],
    [({ n }) => n > 3, 10, ['4-5: 2/2', '6-7: 2/2', '8-9: 2/2', '10-10: 1/1']],
    [({ n }) => n < 3 || n > 10, 12, ['1-2: 2/2', '11-12: 2/2']],
    [({ n }) => n === 4, 6, ['4-4: 1/1']],
  ])('the bands span just the sizes that meet %s', (given, max, expected) => {
    expect(bands(findings(max, () => atMost(0, 0), { given }).tight)).toEqual(expected);
  });

  test('the cases with the least margin are tight, up to rounding', () => {
    const tightOf = (...margins) =>
      findings(margins.length, ({ n }) => margins[n - 1] === null || atMost(0, margins[n - 1])).tight;
    expect(tightOf(5, 2, null, 2 + 1e-9, 3)).toMatchObject({ margin: 2, count: 2, among: 5, first: cases(2, 4) });
    expect(tightOf(1, null, 1e-9)).toMatchObject({ margin: 0, first: cases(3) });
    expect(tightOf(1, null, 0)).toMatchObject({ margin: 0, first: cases(3) });
  });

  test('the first eight tight cases are shown', () => {
    expect(findings(9, () => atMost(0, 0)).tight.first).toEqual(cases(1, 2, 3, 4, 5, 6, 7, 8));
  });

  test('a listed exception is not tight', () => {
    const statement = {
      forAll: { n: integers({ min: 1, max: 4 }) },
      holds: ({ n }) => atMost(2, n),
      onlyExceptions: cases(1),
    };
    const { tight } = findingsOf({ heading: {} }, readExploration('explore', statement, {}), 0, []);
    expect(tight).toMatchObject({ margin: 0, first: cases(2) });
  });

  test('a failure that the survey found is tried first', () => {
    expect(findings(30, ({ n }) => n !== 25, { options: { through: 5 } }).verdict.counterexample).toEqual({ n: 25 });
  });

  test('so is the stated counterexample, though no surveyed case meets the hypothesis', () => {
    const more = { given: ({ n }) => n === 7777, counterexample: { n: 7777 }, options: { through: 5 } };
    const { verdict, failures } = findings(undefined, () => false, more);
    expect([verdict.counterexample, failures]).toEqual([{ n: 7777 }, { count: 0, among: 0, first: [], bySize: [] }]);
  });

  test('the check is refused if it throws, unless it has a counterexample', () => {
    const holds = ({ n }) => n < 20 || JSON.parse('{');
    const more = { counterexample: { n: 25 }, options: { through: 5 } };
    expect(() => findings(30, holds, more)).toThrow(/^The claim throws at n = 25/);
    const failsLater = ({ n }) => (n === 25 ? false : holds({ n }));
    expect(findings(30, failsLater, more).verdict.counterexample).toEqual({ n: 25 });
  });

  test('it steers if any case has a margin, and reports each step', () => {
    const told = [];
    const more = { steps: 20, options: { through: 5 } };
    const holds = ({ n }) => n === 1 || atMost(0, n);
    const { verdict } = findings(40, holds, { ...more, progress: (each) => told.push(each) });
    expect(verdict.steered.steps).toBeGreaterThan(0);
    expect([told[40], told.at(-1).task]).toEqual([{ task: 'check', done: 0 }, 'steer']);
    expect(findings(40, () => true, more).verdict.steered).toBeUndefined();
  });
});
