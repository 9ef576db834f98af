// A domain's tree of combinators, from which ranges are worded.
import { defineDomain, graphs, grids, integers, lists, oneOf, partitions, permutations, rationals } from 'counterplay';
import { recursive, sets, trees, tuples, union, variables, words } from 'counterplay';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { isFiltered, isNumeric, isOrdered, labelsOf, partsOf, variablesOf } from '../../src/domain/shape.ts';
import { casesOf } from '../../src/domain/variables.ts';
import { spaceIn } from './drawn.ts';

const [n, one] = [integers({ min: 0 }), oneOf([1])];
const [N, ONE] = [
  { kind: 'integers', min: 0, max: Infinity },
  { kind: 'one-of', values: [1] },
];
const any = () => true;
const lengths = { least: 0, most: Infinity };
const natural = { ofSize: (size) => [size], sizeOf: (k) => k, has: Number.isInteger };
const shapeOf = (domain) => spaceIn(domain).shape;

// prettier-ignore
test.each([
  [() => rationals({ min: '2/4' }), { kind: 'rationals', min: '1/2' }],
  [() => sets({ max: 3 }), { kind: 'sets', max: 3, lengths, by: 'sum' }],
  [() => partitions({ maxPart: 2 }), { kind: 'partitions', maxPart: 2, maxLength: Infinity, distinct: false }],
  [() => permutations(), { kind: 'permutations' }],
  [() => words('ab'), { kind: 'words', alphabet: 'ab', lengths }],
  [() => grids('ab', { rows: 2 }), { kind: 'grids', alphabet: 'ab', rows: 2 }],
  [() => graphs(), { kind: 'graphs', connected: false }],
  [() => trees(), { kind: 'trees' }],
  [() => defineDomain(natural), { kind: 'defined', sizeName: 'size', leastSize: 0, greatestSize: Infinity }],
  [() => defineDomain({ ...natural, sizeName: 'area', leastSize: 1, greatestSize: 2 }), { kind: 'defined', sizeName: 'area', leastSize: 1, greatestSize: 2 }],
  [() => lists(n), { kind: 'lists', of: N, lengths, sizeless: false }],
  [() => lists(one), { kind: 'lists', of: ONE, lengths, sizeless: true }],
  [() => tuples(n, one), { kind: 'tuples', parts: [N, ONE] }],
  [() => n.filter(any), { kind: 'filter', of: N, label: 'filtered' }],
  [() => n.map(String, Number), { kind: 'map', of: N }],
  [() => recursive((self) => union(one, tuples(self))), { kind: 'recursive', of: { kind: 'union', parts: [ONE, { kind: 'tuples', parts: [{ kind: 'self', filtered: false }] }] } }],
  [() => casesOf({ n, one }), { kind: 'variables', variables: [{ name: 'n', shape: N, sizeless: false }, { name: 'one', shape: ONE, sizeless: true }] }],
])('a domain says how it was built (%#)', (domain, shape) => {
  expect(shapeOf(domain)).toEqual(shape);
});

test('later variables are known from the first case on, with the first four labels of their filters', () => {
  const cases = casesOf(variables({ n }).and(({ n }) => ({ k: one.filter(any, `f${n >> 1}`), j: one })));
  expect(variablesOf(cases.shape).map(({ name }) => name)).toEqual(['n']);
  for (let size = 0; size < 12; size++) cases.count(size);
  const K = { kind: 'filter', of: ONE, label: 'f0' };
  expect(variablesOf(cases.shape).slice(1)).toEqual([
    { name: 'k', shape: K, labels: ['f0', 'f1', 'f2', 'f3'] },
    { name: 'j', shape: ONE, labels: [] },
  ]);
  expect([partsOf(cases.shape).slice(1), variablesOf(N), partsOf(N)]).toEqual([[K, ONE], [], []]);
});

test('a filter or an arbitrary is found at any depth, and labels come innermost first', () => {
  const deep = lists(tuples(n, n.filter(any, 'a').filter(any, 'b')));
  expect([deep, lists(tuples(n, n))].map(shapeOf).map(isFiltered)).toEqual([true, false]);
  expect([true, false].map((filtered) => isFiltered({ kind: 'self', filtered }))).toEqual([true, false]);
  expect(labelsOf(shapeOf(deep))).toEqual(['a', 'b']);
  expect([{ n, k: fc.nat() }, { n }].map((forAll) => isOrdered(casesOf(forAll).shape))).toEqual([false, true]);
});

test('a domain is numeric if it is integers, or arrays of them under any filter', () => {
  const numeric = [n, sets(), partitions(), lists(n), tuples(n), n.filter(any)];
  const others = [one, rationals(), permutations(), tuples(n, one), n.map(Number, Number)];
  expect([...numeric, ...others].filter((domain) => isNumeric(shapeOf(domain)))).toEqual(numeric);
});
