import { check, defineDomain, integers, lists, oneOf, rationals, sets, TooLargeError, variables } from 'counterplay';
import { graphs, grids, partitions, permutations, recursive, trees, tuples, union, words } from 'counterplay';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Engine } from '../../src/check/engine.ts';
import { sample } from '../../src/check/strategies/sample.ts';
import { readStatement } from '../../src/claim/statement.ts';
import { Chance } from '../../src/domain/chance.ts';
import { SPACE } from '../../src/domain/domain.ts';

const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const n = integers({ min: 0 });

async function samplesOf(forAll, options = {}) {
  const seen = [];
  const verdict = await check({ forAll, holds: (value) => seen.push(value) > 0 }, { cases: 100, ...options });
  return seen.slice(verdict.met - verdict.sampled);
}

describe('samples', () => {
  test('depend on the seed and on nothing else', async () => {
    const [first, again, other] = [
      await samplesOf({ n }, { seed: 'a' }),
      await samplesOf({ n }, { seed: 'a' }),
      await samplesOf({ n }, { seed: 'b' }),
    ];
    expect(again).toEqual(first);
    expect(other).not.toEqual(first);
  });

  test('take their seed from COUNTERPLAY_SEED', async () => {
    const before = process.env.COUNTERPLAY_SEED;
    process.env.COUNTERPLAY_SEED = 'from outside';
    const verdict = check({ forAll: { n }, holds: () => true }, { cases: 1 });
    if (before === undefined) delete process.env.COUNTERPLAY_SEED;
    else process.env.COUNTERPLAY_SEED = before;
    expect((await verdict).seed).toBe('from outside');
  });

  test.each([
    [{ n }, { cases: 1001 }, { sampled: 200, sampleThrough: 3000 }],
    [{ n }, { cases: 3 }, { sampled: 30, sampleThrough: 32 }],
    [{ n }, { through: 1000 }, { sampled: 0, sampleThrough: null, enumerated: 1001 }],
    [{ n }, { through: 1000, samples: 7 }, { sampled: 7, sampleThrough: 3000 }],
    [{ n }, { through: 10, sampleThrough: 5000 }, { sampled: 200, sampleThrough: 5000 }],
    [{ n }, { through: 10, sampleThrough: 11 }, { sampled: 1, sampleThrough: 11 }],
    [{ n }, { through: 10, sampleThrough: 10 }, { sampled: 0, sampleThrough: null }],
    [{ n }, {}, { enumerated: 20_000, sampled: 200, throughSize: 19_999 }],
    [{ n: integers({ min: 0, max: 1e9 }) }, { cases: 5 }, { sampled: 200, sampleThrough: 1e9 }],
    [{ n: integers({ min: 0, max: 9 }) }, { cases: 5 }, { status: 'unrefuted', sampled: 5, met: 10 }],
    [{ n: integers({ min: 0, max: 9 }) }, { cases: 10 }, { status: 'verified', sampled: 0, sampleThrough: null }],
    [
      { k: oneOf([1, 2, 3, 4]) },
      { cases: 2 },
      { status: 'unrefuted', sampled: 2, throughSize: null, range: 'the first 2 cases' },
    ],
    [{ R: sets({ max: 1e9 }) }, { cases: 5, samples: 20 }, { status: 'unrefuted', sampled: 20 }],
    [{ n, k: fc.nat() }, {}, { enumerated: 0, sampleThrough: 100 }],
    [{ n: fc.nat() }, {}, { status: 'unrefuted', enumerated: 0, sampled: 200, throughSize: null, sampleThrough: null }],
    [
      { p: fc.boolean(), q: oneOf([1, 2]) },
      {},
      { status: 'unrefuted', enumerated: 0, met: 4, range: 'no case in order' },
    ],
  ])('follow the budget (%#)', async (forAll, options, expected) => {
    expect(await check({ forAll, holds: () => true }, options)).toMatchObject(expected);
  });

  test('that an oracle refuses are skipped, though in the enumeration that is an error', async () => {
    const holds = ({ n }) => {
      if (n > 150) throw new TooLargeError('past 150');
      return true;
    };
    const verdict = await check({ forAll: { n }, holds }, { cases: 100, samples: 50 });
    expect(verdict).toMatchObject({ status: 'unrefuted', met: 100 + verdict.sampled, skipped: 50 - verdict.sampled });
    expect(verdict.skipped).toBeGreaterThan(0);
    expect(await check({ forAll: { n }, holds })).toMatchObject({ status: 'error', case: { n: 151 } });
    const crash = ({ n }) => n < 100 || n.no.such;
    expect(await check({ forAll: { n }, holds: crash }, { cases: 100 })).toMatchObject({ status: 'error', skipped: 0 });
  });

  const far = { sampleThrough: 3000, samples: 400 };
  const deficits = variables({ R: sets({ minLength: 1 }) }).and(({ R }) => ({
    d: integers({ min: 0, max: sum(R) + 1 }),
  }));
  test.each([
    [
      deficits,
      [
        ({ d }) => d === 0,
        ({ R, d }) => d === sum(R) + 1,
        ({ R, d }) => d === sum(R),
        ({ R, d }) => R.includes(d) && d > 99,
        ({ R }) => R.length === 1,
        ({ R }) => R.length > 30,
      ],
    ],
    [
      { R: sets(), d: n },
      [
        ({ R }) => R.length === 0,
        ({ R, d }) => d > 99 && d === R[0] + 1,
        ({ R, d }) => d > 99 && d === R[0] - 1,
        ({ R }) => R.length > 5 && R[4] === 5,
      ],
    ],
    [
      { a: n, b: n },
      [({ a, b }) => a === b && a > 99, ({ a }) => a === 0, ({ b }) => b === 0, ({ a, b }) => a + b === 3000],
    ],
    [
      { n: integers() },
      [({ n }) => n < -2000, ({ n }) => n > 2000, ({ n }) => [255, 256, 257, 1023, 1024, 1025].includes(Math.abs(n))],
    ],
    [
      { S: sets({ length: 3, by: 'largest' }) },
      [
        ({ S: [a, b, c] }) => a + b === c && a > 9,
        ({ S: [a, , c] }) => a === 1 && c > 999,
        ({ S: [, b, c] }) => b + 1 === c && c > 999,
      ],
    ],
    [{ S: sets({ by: 'largest' }) }, [({ S }) => S.length === 1, ({ S }) => S.length === 15]],
    [
      { R: sets({ length: 2 }), d: rationals({ min: 0 }) },
      [({ R, d }) => d === R[1] && d > 99, ({ d }) => d === 0, ({ d }) => /^\d{3,}\/\d{3,}$/.test(d)],
    ],
    [
      { w: lists(n) },
      [
        ({ w }) => w.length === 1,
        ({ w }) => w.length > 50 && w.at(-2) > 0,
        ({ w }) => w.length > 1 && w[0] > 99 && w[0] === w[1],
      ],
    ],
  ])('hit boundaries far beyond the enumeration (%#)', async (forAll, boundaries) => {
    const samples = await samplesOf(forAll, far);
    expect(boundaries.filter((boundary) => !samples.some(boundary)).map(String)).toEqual([]);
  });
});

describe('samples reach the ends of a bounded range beside an unbounded variable, on every seed', () => {
  const upTo = (max) => integers({ min: 0, max });
  test.each([
    [{ n: upTo(1000), k: n }, ({ n }) => n < 1000],
    [{ k: n, n: upTo(1e9) }, ({ n, k }) => n < 1e9 || k < 3],
    [{ n: integers({ min: -5000 }), k: n }, ({ n }) => n > -5000],
    [{ a: upTo(900), b: upTo(800), k: n }, ({ a, b }) => a + b < 1700],
    [{ x: rationals({ min: 0, max: '1000/7' }) }, ({ x }) => x !== '1000/7'],
    [{ x: rationals({ min: '1/999', max: 1 }), k: n }, ({ x }) => x !== '1/999'],
    [{ w: lists(upTo(1000)) }, ({ w }) => !w.includes(1000)],
    [{ w: lists(n, { maxLength: 300 }) }, ({ w }) => w.length < 300],
    [{ R: sets({ max: 700 }), k: n }, ({ R }) => !R.includes(700)],
    [variables({ n: upTo(1000), k: n }).and(() => ({ j: upTo(1) })), ({ n }) => n < 1000],
  ])('%#', (forAll, holds) => {
    const problem = readStatement({ forAll, holds });
    for (let seed = 0; seed < 12; seed++) {
      const plan = { count: 200, leastSize: 10, greatestSize: 40, reachesEnds: true };
      let found = false;
      for (const { outcome } of sample(new Engine(problem), new Chance(`${seed}`), plan))
        if ((found = outcome === 'fails')) break;
      expect(found, `seed ${seed}`).toBe(true);
    }
  });

  test('by default, and the verdict says how far that went; but not past a stated sampleThrough', async () => {
    const statement = { forAll: { n: upTo(1000), k: n }, holds: ({ n }) => n < 1000 };
    const verdict = await check(statement);
    expect(verdict).toMatchObject({ counterexample: { n: 1000, k: 0 } });
    expect(verdict.sampleThrough).toBeGreaterThanOrEqual(1000);
    expect(await check(statement, { cases: 9, sampleThrough: 999 })).toMatchObject({
      status: 'unrefuted',
      sampleThrough: 999,
    });
  });
});

describe('a domain that can only be listed', () => {
  const places = (countOf) =>
    defineDomain({
      *ofSize(size) {
        for (let place = 0; place < countOf(size); place++) yield [size, place];
      },
      sizeOf: ([size]) => size,
      has: (value) => Array.isArray(value) && value[1] < countOf(value[0]),
    });

  test('is sampled over the whole of a size', async () => {
    const samples = await samplesOf({ x: places((size) => (size < 5 ? 1 : 8000)) }, { cases: 5, sampleThrough: 12 });
    expect(new Set(samples.map(({ x }) => Math.floor(x[1] / 1000))).size).toBe(8);
  });

  test('or else the verdict counts the samples that were not', async () => {
    const seen = [];
    const forAll = { x: places((size) => (size < 9 ? 30 : 1e9)) };
    const verdict = await check({ forAll, holds: ({ x }) => seen.push(x) > 0 }, { cases: 5, sampleThrough: 12 });
    expect(verdict.samplesFromStart).toBe(seen.filter(([size]) => size >= 9).length);
    expect(verdict.samplesFromStart).toBeGreaterThan(0);
  });
});

test.each([
  [
    'partitions',
    partitions(),
    60,
    (parts) => [parts.length < 4, parts.length > 30, parts[0] > 30, new Set(parts).size > 5],
  ],
  ['permutations', permutations(), 40, (p) => [p[0] < 5, p[0] > 35, p.at(-1) < 5, p.every((x, i) => x === i + 1)]],
  ['words', words('abc'), 50, (w) => [w.startsWith('cc'), w.startsWith('aa'), !w.includes('a'), /^c+$/.test(w)]],
  ['grids', grids('.x'), 36, (g) => [g.length === 1, g.length === 6, g.length > 15, g[0].startsWith('x')]],
  ['graphs', graphs(), 20, ({ edges: { length } }) => [length < 15, length > 80 && length < 110, length > 170]],
  [
    'trees',
    trees(),
    40,
    ({ edges }) => [edges.filter(([u]) => u === 0).length > 12, new Set(edges.map(([u]) => u)).size > 30],
  ],
  [
    'binary trees',
    recursive((self) => union(oneOf([null]), tuples(self, self))),
    80,
    (t) => [t[0] === null, t[1] === null, t[0]?.[0] && t[1]?.[1]],
  ],
])('samples of %s spread over a whole size', async (_, x, size, kindsOf) => {
  const chance = new Chance('spread');
  const samples = Array.from({ length: 250 }, () => x[SPACE].sample(chance, size)).filter(
    (value) => x[SPACE].sizeOf(value) > 0.85 * size,
  );
  expect(samples.length).toBeGreaterThan(200);
  const kinds = samples.map(kindsOf);
  expect(kinds[0].map((_, i) => kinds.some((kind) => kind[i]))).toEqual(kinds[0].map(() => true));
});
