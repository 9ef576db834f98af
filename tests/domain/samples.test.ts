import { defineDomain, graphs, grids, integers, lists, oneOf, partitions, permutations, rationals } from 'counterplay';
import { recursive, sets, trees, tuples, union, variables, words } from 'counterplay';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Chance } from '../../src/domain/chance.ts';
import { listingSampler } from '../../src/domain/kinds/listing-sampler.ts';
import { randomParts } from '../../src/domain/kinds/summands.ts';
import { isMiss, valuesFrom } from '../../src/domain/space.ts';
import { casesOf } from '../../src/domain/variables.ts';
import { aimed, distinct, drawn, samplesOf, shareOf, spaceIn } from './drawn.ts';
import { span, total } from './models.ts';

const n = integers({ min: 0 });
const ab = oneOf(['a', 'b']);
const between = (min, max) => integers({ min, max });
const natural = { ofSize: (size) => [size, -size], sizeOf: Math.abs, has: Number.isInteger };

// prettier-ignore
test.each([
  [() => integers(), 3], [ab, 0], [() => sets(), 9], [() => sets(), 0], [() => sets({ max: 5 }), 8],
  [() => sets({ by: 'largest' }), 4], [() => sets({ by: 'largest' }), 0], [() => sets({ by: 'largest', max: 5, length: 3 }), 5],
  [() => partitions(), 6], [() => partitions(), 0], [() => partitions({ distinct: true }), 9], [() => partitions({ maxPart: 3 }), 6],
  [() => permutations(), 3], [() => words('ab'), 3], [() => words('😀a'), 2], [() => grids('x'), 4], [() => grids('x'), 1], [() => grids('.x', { rows: 2 }), 2],
  [() => grids('x', { rows: 2 }), 6], [() => grids('x', { columns: 2 }), 6], [() => grids('x', { rows: 2, columns: 3 }), 6],
  [() => lists(ab), 2], [() => lists(ab), 0], [() => lists(words('a')), 3], [() => lists(words('a', { minLength: 1, maxLength: 2 })), 6],
  [() => tuples(words('a'), words('b', { minLength: 1, maxLength: 2 }), words('c')), 3],
  [() => union(n, ab, words('c')), 0], [() => union(n, ab, words('c')), 2],
  [() => recursive((self) => union(ab, tuples(self))), 3], [() => n.map((k) => [k], ([k]) => k), 2],
  [() => defineDomain({ ...natural, leastSize: 2, greatestSize: 2 }), 2],
  [() => graphs(), 1], [() => graphs(), 4], [() => graphs({ connected: true }), 4], [() => trees(), 1], [() => trees(), 7],
  [() => casesOf(variables({ w: words('a') }).and(({ w }) => ({ k: between(1, w.length) }))), 3],
])('the samples of a small size are all its values, and no others (%#)', (domain, size) => {
  const listed = [...valuesFrom(spaceIn(domain), size, 0)].filter((value) => !isMiss(value));
  expect(distinct(samplesOf(domain, size, 20 + 35 * listed.length))).toEqual(distinct(listed));
});

// prettier-ignore
test.each([
  [() => between(2, 3), 1], [() => between(1, 0), 0], [() => oneOf([]), 0], [() => rationals({ min: '1/3', max: '2/5' }), 1], [() => rationals({ min: 1, max: 0 }), 1],
  [() => sets({ minLength: 2 }), 2], [() => sets({ max: 1, length: 2 }), 3], [() => sets({ by: 'largest', length: 1 }), 0],
  [() => sets({ by: 'largest', length: 3 }), 2], [() => sets({ by: 'largest', max: 2 }), 3], [() => partitions({ maxPart: 1, maxLength: 1 }), 2],
  [() => words('a', { minLength: 2 }), 1], [() => lists(n.filter(() => false)), 2], [() => tuples(n, oneOf([])), 0], [() => union(), 0],
  [() => n.filter(() => false).map(String, Number), 1], [() => graphs(), 0], [() => trees(), 0],
  [() => defineDomain({ ...natural, leastSize: 2 }), 1], [() => defineDomain({ ...natural, greatestSize: 2 }), 3],
  [() => defineDomain({ ...natural, arbitrary: () => fc.constant(0.5) }), 3],
  [() => casesOf(variables({ n }).and(() => ({ k: oneOf([]) }))), 1],
  [() => casesOf(variables({ n: n.filter(() => false) }).and(() => ({ k: ab }))), 1],
])('a size with no value gives no sample (%#)', (domain, size) => {
  expect(samplesOf(domain, size, 20).filter((value) => value !== undefined)).toEqual([]);
});

test.each([
  [() => permutations(), 1000],
  [() => words('ab'), 1000],
  [() => words('ab', { minLength: 1200 }), 1200],
  [() => partitions({ maxPart: 1 }), 1000],
  [() => grids('x', { rows: 1 }), 1000],
  [() => grids('x', { rows: 1100 }), 1100, 1100],
  [() => trees(), 1000],
])('samples are no longer than the limit, unless the domain requires it (%#)', (domain, limit, step = 1) => {
  const [[last], [past]] = [samplesOf(domain, limit, 1), samplesOf(domain, limit + step, 1)];
  expect([spaceIn(domain).sizeOf(last), past]).toEqual([limit, undefined]);
});

test('the samples of a size of rationals are all its values, and 0', () => {
  expect(distinct(samplesOf(rationals(), 4, 200))).toEqual(
    distinct([0, ...spaceIn(rationals()).ofSize(4)].filter((x) => !isMiss(x))),
  );
});

test('graphs are sampled to order 200', () => {
  const sparse = Object.assign(new Chance('order'), { pick: () => 'sparse' });
  expect([200, 201].map((order) => spaceIn(graphs()).sample(sparse, order)?.order)).toEqual([200, undefined]);
});

test('a set by its largest number has at most 14 more than it must, unless its numbers are bounded', () => {
  const longest = (bounds) =>
    Math.max(...samplesOf(sets({ by: 'largest', ...bounds }), 40, 80).map(({ length }) => length));
  expect([{}, { minLength: 5 }, { max: 40 }].map(longest)).toEqual([15, 19, 40]);
});

test('a grid of a size that its sides do not divide is the largest below it', () => {
  expect(distinct(samplesOf(grids('x'), 5, 40))).toEqual(distinct([['xxxxx'], [...'xxxxx'], ['xx', 'xx']]));
  expect(samplesOf(grids('x', { rows: 2 }), 1, 1)).toEqual([['x', 'x']]);
});

test('a union samples the members that have the size, or else the nearest below it, or else the smallest', () => {
  const domain = union(between(2, 3), between(8, 9), words('a', { length: 3 }));
  expect([0, 3, 7, 8, 20].map((size) => distinct(samplesOf(domain, size, 20)))).toEqual(
    [[2], [3, 'aaa'], [3, 'aaa'], [8], [9]].map(distinct),
  );
});

test("a defined domain's arbitrary is asked for the size", () => {
  const domain = defineDomain({ ...natural, arbitrary: (size) => fc.constant(size + 1) });
  expect(samplesOf(domain, 7, 1)).toEqual([8]);
});

test('random parts rise, and have the sum asked for', () => {
  expect(distinct(drawn(200, (chance) => randomParts(chance, 3, 4)))).toEqual([
    '[0,0,4]',
    '[0,1,3]',
    '[0,2,2]',
    '[1,1,2]',
  ]);
});

describe('the ends of ranges', () => {
  function reached(domain, size) {
    const space = spaceIn(domain);
    return aimed(240, (chance) => space.sample(chance, size));
  }

  // prettier-ignore
  test.each([
    [() => integers({ min: -500 }), 5, [5, -5, -500]],
    [() => integers({ max: 500 }), 5, [5, -5, 500]],
    [() => integers({ min: 2 }), 5, [5]],
    [() => integers({ max: -2 }), 5, [-5]],
    [() => between(2, 5), 3, [2, 3, 4, 5]],
    [() => between(-9e15, 9e15), 5, [5, -5, 9e15, -9e15]],
    [() => between(1, 0), 0, [undefined]],
    [() => rationals({ min: 1, max: 0 }), 0, [undefined]],
    [() => rationals({ min: '7/9', max: '7/9' }), 0, [undefined, '7/9']],
    [() => sets({ max: 90, length: 1 }), 5, [[5], [90]]],
    [() => sets({ length: 1 }), 5, [[5]]],
    [() => sets({ max: 90 }), 0, [[]]],
    [() => partitions({ maxPart: 90, maxLength: 1 }), 5, [[5], [90]]],
    [() => partitions({ maxLength: 1 }), 5, [[5]]],
    [() => partitions({ maxPart: 90 }), 0, [[]]],
    [() => words('a', { maxLength: 4 }), 1, ['a', 'aaaa']],
    [() => words('a', { length: 4 }), 1, [undefined, 'aaaa']],
    [() => words('a', { maxLength: 1001 }), 1, ['a']],
    [() => words('a', { minLength: 2, maxLength: 1 }), 1, [undefined]],
    [() => union(words('a'), between(70, 70)), 1, ['a', 70]],
    [() => union(words('a'), integers({ min: 70 })), 1, ['a']],
  ])('are taken however far they lie past the size (%#)', (domain, size, expected) => {
    expect(distinct(reached(domain, size))).toEqual(distinct(expected));
  });

  test('include numbers near each end of a wide range', () => {
    const found = reached(between(1000, 2000), 1500);
    const isIn = (low, high) => found.some((k) => k > low && k < high);
    expect([isIn(1000, 1500), isIn(1500, 2000), isIn(-Infinity, 1000), isIn(2000, Infinity)]).toEqual([
      true,
      true,
      false,
      false,
    ]);
  });

  test('include the longest word that is sampled', () => {
    const chance = Object.assign(new Chance('long'), { end: (_low, high) => high });
    expect(spaceIn(words('a', { maxLength: 1000 })).sample(chance, 1).length).toBe(1000);
  });

  test('leave the later variables their share', () => {
    const found = reached(tuples(between(0, 1e6), words('a')), 20);
    expect(found.some(([k, word]) => k === 1e6 && word.length > 0)).toBe(true);
  });
});

describe('landmarks', () => {
  const leftBy = (domain, size) =>
    drawn(60, (chance) => [spaceIn(domain).sample(chance, size), distinct(chance.landmarks)]);
  const aimedAt = (domain, size, landmark) =>
    distinct(drawn(1200, (chance) => spaceIn(domain).sample(Object.assign(chance, { landmarks: [landmark] }), size)));

  test('an integer leaves itself; a partition its ends, length and sum; a set its ends, sums and differences', () => {
    expect(leftBy(n, 7)[0]).toEqual([7, ['7']]);
    for (const [parts, left] of leftBy(partitions(), 30))
      expect(left).toEqual(distinct([parts[0], parts.at(-1), parts.length, 30]));
    const left = leftBy(sets({ max: 7, length: 2 }), 13).flatMap(([, marks]) => marks.map(Number));
    expect(distinct(left)).toEqual(distinct([0, 1, 6, 7, 12, 13, 14]));
  });

  test('a later number lands on one or beside it, within its own range', () => {
    expect(aimedAt(between(0, 50), 3, 50)).toEqual(distinct([3, 49, 50]));
    const found = aimedAt(rationals(), 1, 50).filter((json) => !/\/[3-9]/.test(json));
    expect(found).toEqual(distinct([0, 1, -1, 49, 50, 51, '97/2', '99/2', '101/2', '103/2']));
  });

  test('a rational lands on the ends of its range and just inside them', () => {
    const inside = span(2, 9).map((d) => `${5 * d + 1}/${d}`);
    const found = samplesOf(rationals({ min: 5 }), 8, 2000).filter((x) => x !== undefined);
    expect(distinct(found)).toEqual(distinct([5, 8, ...inside]));
  });
});

const degrees = ({ order, edges }) => span(0, order - 1).map((v) => edges.filter((edge) => edge.includes(v)).length);
const isTurned = (p) => p.slice(1).filter((item, i) => Math.abs(item - p[i]) !== 1).length === 1;
const hasTriangle = ({ edges }) => {
  const joined = new Set(edges.map(String));
  return edges.some(([a, b]) => edges.some(([c, d]) => b === c && joined.has(`${a},${d}`)));
};

// prettier-ignore
test.each([
  ['permutations', permutations(), 12, [(p) => p.every((x, i) => x === i + 1), (p) => p.every((x, i) => x === 12 - i), isTurned]],
  ['words', words('abc'), 30, [(w) => /^(.)\1*$/.test(w), (w) => /^a*[bc]a*[bc]?a*$/.test(w)]],
  ['sets', sets({ length: 5 }), 500, [(R) => R[3] === 4, (R) => R[0] === 98, (R) => R[0] > 20 && R[4] > 130]],
  ['partitions', partitions({ maxLength: 4 }), 400, [(p) => p[0] === 397, (p) => p[3] === 100, (p) => p[3] > 20 && p[0] > 130]],
  ['sets by largest', sets({ by: 'largest', length: 3 }), 9999, [([a, b]) => a > 99 && b === 2 * a, ([a, b]) => a > 99 && b < 9900 && b === a + 1]],
  ['tuples', tuples(words('a'), words('a'), words('a')), 30, [(t) => t.every((w) => w.length === 10), (t) => t[0].length > 20, (t) => t[2].length > 25]],
  ['graphs', graphs(), 10, [(G) => G.edges.length > 15 && !hasTriangle(G), (G) => degrees(G).every((d) => d === 4), (G) => G.edges.length === 45]],
  ['trees', trees(), 16, [(T) => Math.max(...degrees(T)) === 2, (T) => Math.max(...degrees(T)) === 15]],
])('samples of %s include the forms that a uniform choice would miss, but are mostly others', (_, domain, size, forms) => {
  const samples = samplesOf(domain, size, 250);
  expect(forms.filter((form) => !samples.some(form) || shareOf(samples, form) > 0.6).map(String)).toEqual([]);
});

describe('a domain that can only be listed', () => {
  function samplerOf(countOf) {
    const listed = [];
    const sample = listingSampler(function* (size) {
      const place = listed.push(0) - 1;
      for (let i = 0, count = countOf(size); i < count; i++) yield listed[place]++;
    });
    return { sample, listed };
  }
  const isPartial = (sample, chance, size) => (chance.beginCase(), sample(chance, size), chance.partial);
  const unrandom = () => Object.assign(new Chance('listed'), { integer: (_min, max) => max });

  test('lists a size once in each check, and draws from all of it', () => {
    const { sample, listed } = samplerOf((size) => size);
    const found = drawn(200, (chance) => sample(chance, 4000));
    expect(distinct(found.map((k) => Math.floor(k / 1000)))).toEqual(distinct([0, 1, 2, 3]));
    expect(shareOf(found, (k) => k < 1000)).toBeCloseTo(0.25, 0.7);
    expect([sample(unrandom(), 4000), sample(unrandom(), 0), listed]).toEqual([999, undefined, [4000, 4000, 0]]);
  });

  test('lists 200,000 values of a size, and then only 1,000 of each larger one', () => {
    const counts = [1001, 200_000, 200_001, 1000, 1001, 5000];
    const [{ sample }, chance] = [samplerOf((size) => counts[size]), unrandom()];
    expect([1, 2, 5, 3, 4, 0].map((size) => isPartial(sample, chance, size))).toEqual([
      false,
      true,
      true,
      false,
      true,
      false,
    ]);
  });

  test('lists 1.5 million values in one check', () => {
    const counts = [...new Array(7).fill(200_000), 98_999, 1000, 1001, 1001];
    const [{ sample }, chance] = [samplerOf((size) => counts[size]), unrandom()];
    expect(total(counts.slice(0, -2))).toBe(1_499_999);
    expect(counts.map((_, size) => isPartial(sample, chance, size)).indexOf(true)).toBe(10);
  });
});
