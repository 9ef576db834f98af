// Which JSON a domain takes for one of its values, and how it prints them.
import { defineDomain, graphs, grids, integers, lists, oneOf, partitions, permutations, rationals } from 'counterplay';
import { recursive, sets, trees, tuples, union, variables, words } from 'counterplay';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { asCase } from '../../src/domain/cases.ts';
import { domainOf } from '../../src/domain/domain.ts';
import { casesOf } from '../../src/domain/variables.ts';
import { distinct, drawn, graph, samplesOf, spaceIn } from './drawn.ts';

const n = integers({ min: 0 });
const named = n.map(
  (k) => `k${k}`,
  (name) => Number(name.slice(1)),
);
const natural = { ofSize: (size) => [size], sizeOf: (k) => k, has: Number.isInteger };
const nested = recursive((self) => union(oneOf([0]), tuples(self)));
const nest = (depth) => (depth === 0 ? 0 : [nest(depth - 1)]);
const path = (order) => ({ order, edges: Array.from({ length: order - 1 }, (_, i) => [i, i + 1]) });

// prettier-ignore
test.each([
  [() => integers({ min: -1, max: 2 }), [-1, 2], [-2, 3, 0.5, '1', [1]]],
  [() => integers(), [2 ** 53 - 1], [2 ** 53]],
  [() => rationals({ min: '1/3', max: 2 }), ['1/3', 2, '3/2'], ['1/4', '7/3', '2/4', '2', 0.5, 'x']],
  [() => oneOf([1, 'a', null]), [1, 'a', null], ['1', [1], {}, NaN]],
  [() => oneOf([[1], { a: 1, b: 2 }, null]), [[1], { b: 2, a: 1 }, null], [1, [2], { a: 1 }, NaN, [1n]]],
  [() => sets({ max: 5, minLength: 1, maxLength: 2 }), [[1], [4, 5]], [[], [1, 2, 3], [6], [0], [2, 2], [2, 1], [1.5], '1', new Array(1)]],
  [() => partitions({ maxPart: 3, maxLength: 2 }), [[], [3, 3], [1]], [[4], [1, 1, 1], [1, 2], [2, 0], [1.5], '', new Array(1)]],
  [() => partitions({ distinct: true }), [[2, 1]], [[2, 2]]],
  [() => permutations(), [[], [2, 3, 1]], [[0], [2], [1, 1], [1, 3], ['1'], '', '1']],
  [() => words('ab', { minLength: 1, maxLength: 2 }), ['a', 'ba'], ['', 'aaa', 'c', ['a']]],
  [() => grids('.x'), [['.'], ['x.', '..']], [[], [''], ['x', 'xx'], ['xx', 'x'], ['o'], ['x', 1], 'x', new Array(1)]],
  [() => grids('.x', { rows: 2 }), [['.', 'x']], [['.'], ['.', '.', '.']]],
  [() => grids('.😀', { columns: 2 }), [['.😀', '..']], [['😀'], ['...']]],
  [() => lists(n, { minLength: 1, maxLength: 2 }), [[0], [1, 2]], [[], [1, 2, 3], [-1], [0, -1], '1', { length: 1, 0: 0 }]],
  [() => tuples(n, words('a')), [[0, 'a']], [[0], [0, 'a', 0], ['a', 0], { length: 2, 0: 0, 1: 'a' }]],
  [() => union(n, words('a')), [0, 'aa'], [-1, 'b']],
  [() => n.filter((k) => k !== 1), [0, 2], [1, -1]],
  [named, ['k0', 'k12'], ['k-1', 'j1', 'k01', 5, null, undefined]],
  [() => n.map((k) => [k], ([k]) => k), [[1]], [[1, 2], [], new Set([1])]],
  [() => n.map((k) => k.toFixed(), (text) => (text === 'x' ? null : Number(text))), ['1'], ['x']],
  [nested, [0, nest(300)], [nest(301), [1], []]],
  [() => recursive((self) => union(oneOf([0]), self.map((k) => k + 1, (k) => k - 1))), [0, 7], [-1, 'a']],
  [() => defineDomain({ ...natural, has: (k) => k === 1 || k }), [1], [2]],
  [() => graphs(), [graph(1), graph(3, '01')], [graph(0), graph(-1), graph(1.5), graph(1001), graph(2, '00'), graph(2, '01 10'), graph(2, '02'), graph(2, '12 13')]],
  [() => graphs(), [], [null, [], { order: 1 }, { ...graph(1), more: 1 }, { order: 1, edges: '' }, { order: 2, edges: ['01'] }, { order: 2, edges: new Array(1) }]],
  [() => graphs(), [], [[0], [0, 1, 1], [0, 0.5], [0, '1'], [-1, 0]].map((edge) => ({ order: 2, edges: [edge] }))],
  [() => graphs(), [], [{ order: 3, edges: [[0, 1], [0, 1.5]] }]],
  [() => graphs({ connected: true }), [graph(1), graph(3, '01 02')], [graph(2), graph(4, '01 02 12')]],
  [() => trees(), [graph(1), graph(2, '01')], [graph(0), graph(2), graph(3, '01 02 12'), graph(4, '01 02 12'), path(1001), 'x']],
])('a domain takes its own values and no others (%#)', (domain, members, strangers) => {
  const space = spaceIn(domain);
  expect(members.map((value) => space.admit(value))).toEqual(members);
  expect(strangers.filter((value) => space.admit(value) !== undefined)).toEqual([]);
});

test('a value comes back as its domain spells it', () => {
  expect(spaceIn(integers()).admit(-0)).toBe(0);
  expect(spaceIn(graphs()).admit(graph(3, '32 21'))).toEqual(graph(3, '01 02'));
  expect(spaceIn(lists(trees())).admit([graph(4, '43 12 32')])).toEqual([graph(4, '01 02 13')]);
});

test('a graph may have order 1,000', () => {
  expect(spaceIn(trees()).admit(path(1000)).edges.length).toBe(999);
});

test.each(['3 4', '3 5', '3 3 6', '3 4 5', '3 3 4 4', '3 3 3 4 6'])(
  'cycles of lengths %s, which degrees cannot tell apart, are spelt one way',
  (lengths) => {
    const edges = [];
    for (const length of lengths.split(' ').map(Number)) {
      const first = edges.length;
      for (let i = 0; i < length; i++) edges.push([first + i, first + ((i + 1) % length)]);
    }
    const spellings = drawn(8, (chance) => {
      const labels = chance.shuffled([...edges.keys()]);
      return spaceIn(graphs()).admit({ order: edges.length, edges: edges.map((edge) => edge.map((v) => labels[v])) });
    });
    expect(distinct(spellings).length).toBe(1);
    // Vertex 0 is set apart and its neighbours go last, so the least list of edges has a triangle on the next three.
    expect(spellings[0].edges.slice(2, 5)).toEqual(graph(4, '12 13 23').edges);
  },
);

test('refusing a value that is nested too deeply leaves a recursive domain as it was', () => {
  const space = spaceIn(nested);
  expect([nest(301), nest(300), nest(300)].map((value) => space.admit(value) !== undefined)).toEqual([
    false,
    true,
    true,
  ]);
});

test('a case gives every variable and nothing more, and is a copy', () => {
  const cases = casesOf({ n, R: oneOf([[1]]) });
  const strangers = [{ n: 1 }, { n: 1, R: [1], k: 0 }, { n: -1, R: [1] }, { n: 1, S: [1] }, [1, [1]], null];
  expect(strangers.filter((json) => asCase(cases, json))).toEqual([]);
  asCase(cases, { n: 1, R: [1] }).R.push(2);
  expect(asCase(cases, { R: [1], n: 1 })).toEqual({ n: 1, R: [1] });
});

test('an arbitrary holds what it can shrink, and what it has drawn', () => {
  const plain = casesOf({ k: fc.nat(9) });
  expect([5, 10, NaN].map((k) => plain.admit({ k }))).toEqual([{ k: 5 }, undefined, undefined]);
  expect(casesOf({ k: fc.double() }).admit({ k: NaN })).toBeUndefined();
  const mapped = casesOf({ k: fc.constant(1).map((k) => [k]) });
  expect([mapped.admit({ k: [1] }), [...mapped.shrink({ k: [1] })]]).toEqual([undefined, []]);
  samplesOf(mapped, 0, 1);
  expect(mapped.admit({ k: [1] })).toEqual({ k: [1] });
  expect([[...plain.ofSize(0)], plain.sizeOf({ k: 5 }), plain.compareTies({ k: 5 }, { k: 6 })]).toEqual([[], 0, 0]);
});

// prettier-ignore
test.each([
  [() => integers(), -3, '-3'],
  [() => rationals(), '-1/2', '-1/2'],
  [() => oneOf(['left']), 'left', 'left'],
  [() => sets(), [1, 2], '{1, 2}'],
  [() => partitions(), [2, 1], '[2, 1]'],
  [() => permutations(), [2, 1], '[2, 1]'],
  [() => words('ab'), 'ab', "'ab'"],
  [() => grids('ab'), ['a', 'b'], "['a', 'b']"],
  [() => graphs(), graph(2), '(order 2, no edge)'],
  [() => trees(), graph(3, '01 02'), '(order 3, edges 0-1 0-2)'],
  [() => lists(sets()), [[], [1]], '[{}, {1}]'],
  [() => tuples(n, sets()), [1, [2]], '(1, {2})'],
  [() => union(n, sets()), [2], '{2}'],
  [() => sets().filter(() => true), [2], '{2}'],
  [named, 'k1', 'k1'],
  [nested, [[0]], '((0))'],
  [() => defineDomain(natural), 3, '3'],
  [() => defineDomain({ ...natural, print: (k) => k + 1 }), 3, '4'],
  [() => casesOf({ R: sets(), k: fc.nat() }), { R: [1], k: 2 }, 'R = {1}, k = 2'],
  [() => casesOf(variables({ n }).and(() => ({ R: sets({ max: 2 }) }))), { n: 1, R: [2] }, 'n = 1, R = {2}'],
  [() => casesOf(variables({}).and(() => ({ R: sets({ max: 2 }) }))), { R: [2] }, 'R = {2}'],
])('a value is printed as mathematics (%#)', (domain, value, printed) => {
  expect(spaceIn(domain).print(value)).toBe(printed);
});

test('a line of play is found through every combinator', () => {
  const line = domainOf({ ...spaceIn(oneOf(['a'])), steps: (value) => [{ position: value }] });
  const wrapped = line.map(
    (value) => [value],
    ([value]) => value,
  );
  const found = [
    spaceIn(tuples(n, line)).steps([0, 'a']),
    spaceIn(union(n, line)).steps('a'),
    spaceIn(wrapped).steps(['a']),
    casesOf({ line, n }).steps({ line: 'a', n: 0 }),
    casesOf(variables({ n }).and(() => ({ line }))).steps({ n: 0, line: 'a' }),
    casesOf(variables({ line }).and(() => ({ k: oneOf([0]) }))).steps({ line: 'a', k: 0 }),
  ];
  expect(found).toEqual(found.map(() => [{ position: 'a' }]));
  const none = [
    spaceIn(union(n, line)).steps(0),
    casesOf(variables({ n }).and(() => ({ k: oneOf([0]) }))).steps({ n: 0, k: 0 }),
    ...[tuples(n), union(n), named].map((domain) => spaceIn(domain).steps),
  ];
  expect(none).toEqual(none.map(() => undefined));
});

test("a user's functions get copies, so they cannot change a domain", () => {
  const listed = [[1]];
  const spoil = (value, answer) => value.push(9) && answer;
  const one = oneOf(listed);
  listed[0].push(2);
  const defined = defineDomain({
    ofSize: () => [[1]],
    sizeOf: (value) => spoil(value, 0),
    has: (value) => spoil(value, true),
  });
  const mapped = one.map(
    (value) => spoil(value, [1]),
    (value) => spoil(value, [1]),
  );
  for (const domain of [one.filter((value) => spoil(value, true)), mapped, defined, one])
    expect([...spaceIn(domain).ofSize(0)]).toEqual([[1]]);
});
