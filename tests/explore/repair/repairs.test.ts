import { describe, expect, test } from 'vitest';
import { repair } from '../../../src/explore/index.ts';
import { readExploration } from '../../../src/explore/options.ts';
import { hypothesesOf } from '../../../src/explore/repair/hypotheses.ts';
import { repairsOf } from '../../../src/explore/repair/repair.ts';
import { survey } from '../../../src/explore/survey.ts';
import { atMost, integers, TooLargeError } from '../../../src/index.ts';
import { dice, first } from '../chance.ts';

const OPTIONS = { seed: 'repairs', timeLimitMs: 600_000 };
const upTo = (max, min = 1) => ({ n: integers({ min, max }) });
const repairOn = (max, holds, more = {}, options = {}) =>
  repair({ forAll: upTo(max), holds, ...more }, { ...OPTIONS, ...options });

test('a repair has its words, its code, and the verdict of the mended claim', async () => {
  expect(await repairOn(90, ({ n }) => n % 3 !== 1, { given: ({ n }) => n > 6 })).toEqual([
    {
      says: 'Conjecture: it holds if n mod 3 is not 1',
      code: '({ n }) => n % 3 !== 1',
      keeps: 1,
      fitted: 56,
      verdict: expect.objectContaining({ status: 'verified', enumerated: 90, met: 56 }),
    },
  ]);
});

test('its code allows for negative numbers just where there are some', async () => {
  const codeFrom = async (min) =>
    (await repair({ forAll: upTo(45, min), holds: ({ n }) => n % 3 === 0 }, OPTIONS))[0].code;
  expect(await codeFrom(0)).toBe('({ n }) => n % 3 === 0');
  expect(await codeFrom(-1)).toBe('({ n }) => ((n % 3) + 3) % 3 === 0');
});

test('an exception is named as a case', async () => {
  const repairs = await repairOn(200, ({ n }) => ![2, 5, 11].includes(n));
  expect(repairs.map(({ says }) => says)).toContain(
    'Conjecture: it holds if the case is none of (n = 2), (n = 5), (n = 11)',
  );
});

test("the claim's own exceptions and classes are no part of the mended claim", async () => {
  const more = { onlyExceptions: [{ n: 3 }], cover: { thirds: ({ n }) => n === 3 } };
  const [best] = await repairOn(90, ({ n }) => n % 3 > 0, more);
  expect(best).toMatchObject({ code: '({ n }) => n % 3 !== 0', verdict: { status: 'verified', met: 60 } });
});

test("a user's quantity may call the user's other functions", async () => {
  const isPrime = (n) => n > 1 && first(n - 2, (d) => n % d, 2).every(Boolean);
  const quantities = { prime: ({ n }) => isPrime(n), other: ({ n }) => n % 11 };
  const [best] = await repairOn(120, ({ n }) => !isPrime(n), {}, { quantities });
  expect(best).toMatchObject({ says: 'Conjecture: it holds if not prime', keeps: 1, verdict: { met: 90 } });
});

test('a mended bound comes last, and admits every case', async () => {
  const repairs = await repairOn(60, ({ n }) => atMost(n % 5, 2));
  expect(repairs.length).toBeGreaterThan(1);
  expect(repairs.at(-1)).toEqual({
    says: 'Conjecture: it holds if its inequality becomes left ≤ 4, and that constant is tight',
    code: '() => true',
    keeps: 1,
    fitted: 40,
    bound: { symbol: '≤', form: 'constant', constant: 4 },
    verdict: expect.objectContaining({ status: 'verified', met: 60 }),
  });
});

describe('a bound on a long array must mend every item', () => {
  const boundsOf = async (items) =>
    (await repairOn(60, ({ n }) => [...items(n), ...first(8, () => true)])).flatMap(({ bound }) => bound ?? []);

  test('the item with the greatest excess need not have the greatest ratio', async () => {
    expect(await boundsOf((n) => [atMost(200 * n, 100 * n), atMost(3, 1)])).toEqual([]);
    expect(await boundsOf((n) => [atMost(200 * n, 100 * n), atMost(1, 1)])).toMatchObject([
      { form: 'factor', constant: 2 },
    ]);
    expect(await boundsOf((n) => [atMost(n + 5, n), atMost(3, 1)])).toEqual([
      { symbol: '≤', form: 'added', constant: 5 },
    ]);
  });

  test('and no constant mends an item that is plainly false', async () => {
    expect(await boundsOf((n) => [atMost(n % 5, 2), n !== 4])).toEqual([]);
  });
});

test('there is nothing to repair in a claim that holds, or that fails in every case', async () => {
  expect([await repairOn(30, ({ n }) => n > 0), await repairOn(30, ({ n }) => n < 0)]).toEqual([[], []]);
});

test('repair names itself when it refuses', async () => {
  await expect(repairOn(9, () => true, {}, { size: 1 })).rejects.toThrow(/of repair\(\)/);
});

describe('the fitted part', () => {
  /** The count is read from the first report of progress, which stops the search. */
  function fittedOn(count, fails, samples = 0) {
    const met = first(count + samples, (n) => ({ value: { n }, size: n, outcome: fails(n) ? 'fails' : 'holds' }), 1);
    const exploration = readExploration('repair()', { forAll: upTo(1), holds: () => true }, { timeLimitMs: 1 });
    const progress = ({ done }) => {
      throw new Error(String(done));
    };
    try {
      return repairsOf({ ...exploration, progress }, { listed: met.slice(0, count), sampled: met.slice(count) });
    } catch ({ message }) {
      return Number(message);
    }
  }

  test.each([
    [600, (n) => n % 2 === 0, 200],
    [599, (n) => n % 2 === 0, 400],
    [630, (n) => n % 7 === 0, 210],
    [627, (n) => n % 7 === 0, 418],
    [600, (n) => n <= 5 || n > 400, 200],
    [600, (n) => n > 400, 600],
    [600, () => false, []],
  ])('is a third only if cases and failures are plenty: of %i that fail if %s, it is %j', (count, fails, fitted) => {
    expect(fittedOn(count, fails)).toEqual(fitted);
  });

  test('takes in the smaller half of the failing samples, if only those fail', () => {
    expect(fittedOn(30, (n) => [33, 35, 38, 39, 40].includes(n), 10)).toBe(38);
  });
});

/** A survey of the first cases of an endless domain. */
function surveyed(holds, count) {
  const exploration = readExploration('repair()', { forAll: upTo(undefined), holds }, OPTIONS);
  const whole = survey(readExploration('repair()', { forAll: upTo(count), holds }, OPTIONS));
  return [exploration, { ...whole, problem: exploration.problem }];
}

describe('past the survey', () => {
  test('a hypothesis or a bound that a walk refutes is not offered', () => {
    const codes = (last) =>
      repairsOf(...surveyed(({ n }) => atMost(n > last ? 9 : n % 3, 1), 60)).map(({ code }) => code);
    expect(codes(1000)).toEqual(['({ n }) => n % 3 !== 2', '() => true']);
    expect(codes(100)).toEqual([]);
  });

  test('a hypothesis must shut out the failures known there, and those on its own walk', () => {
    const found = (last, beyond) => {
      const [exploration, data] = surveyed(({ n }) => n % 3 > 0 && n <= last, 60);
      const failures = beyond.map((n) => ({ value: { n }, outcome: 'fails' }));
      return hypothesesOf(exploration, { surveyed: data, fitted: 40, beyond: failures }, []).map(({ code }) => code);
    };
    expect(found(1000, [3000])).toEqual(['({ n }) => n % 3 !== 0']);
    expect([found(1000, [3000, 3001, 3002]), found(100, [])]).toEqual([[], []]);
  });

  test('a narrower hypothesis takes the place of one that its walk refutes', () => {
    const [exploration, data] = surveyed(({ n }) => n % 3 === 1 || (n % 3 === 2 && n < 100), 90);
    const found = hypothesesOf(exploration, { surveyed: data, fitted: 60, beyond: [] }, []);
    expect(found).toMatchObject([{ code: '({ n }) => n % 3 === 1', keeps: 0.5 }]);
  });

  test('a sample that an oracle refuses is passed over in the verdict too', async () => {
    const holds = ({ n }) => {
      if (n > 2000 && n % 3 === 0) throw new TooLargeError('No.');
      return n % 3 > 0;
    };
    const [{ verdict }] = await repair({ forAll: upTo(undefined), holds }, { ...OPTIONS, cases: 10 });
    expect(verdict).toMatchObject({ status: 'unrefuted', enumerated: 2000 });
    expect([verdict.sampled + verdict.skipped, verdict.met]).toEqual([600, 1334 + verdict.sampled]);
    expect(verdict.skipped).toBeGreaterThan(100);
  });
});

test('each later hypothesis is much simpler than those before it, and there are at most three', async () => {
  const roll = dice('flags');
  const shares = Object.entries({ a: 65, b: 65, c: 22, d: 50, e: 50 });
  const rows = first(601, () => Object.fromEntries(shares.map(([name, share]) => [name, roll(0, 99) < share])));
  const quantities = Object.fromEntries(shares.map(([name]) => [name, ({ n }) => rows[n][name]]));
  const holds = ({ a, b, c, d, e }) => (a && b) || c || (d && e);
  const repairs = await repairOn(600, ({ n }) => holds(rows[n]), {}, { quantities });
  // A fourth, c alone, would be simpler still.
  expect(
    repairs.map(({ says }) =>
      says
        .match(/\b[a-e]\b/g)
        .sort()
        .join(''),
    ),
  ).toEqual(['abcde', 'abc', 'ab']);
});

test('fitting reports its progress', () => {
  const [exploration, data] = surveyed(({ n }) => n % 2 > 0, 60);
  const told = [];
  repairsOf({ ...exploration, progress: (each) => told.push(each) }, data);
  // Two rounds of the fit, and one walk.
  expect(told).toEqual(first(3, () => ({ task: 'repair', done: 40 })));
});
