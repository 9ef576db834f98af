// Steering moves by one small change at a time. Each domain offers all such changes, and no others.
import { graphs, grids, integers, lists, oneOf, partitions, permutations, rationals, recursive } from 'counterplay';
import { sets, trees, tuples, union, variables, words } from 'counterplay';
import { expect, test } from 'vitest';
import { changed } from '../../src/domain/kinds/summands.ts';
import { casesOf } from '../../src/domain/variables.ts';
import { distinct, drawn, graph, neighboursOf, shareOf, spaceIn } from './drawn.ts';
import { span } from './models.ts';

const ab = oneOf(['a', 'b']);
const between = (min, max) => integers({ min, max });
const digits = (text) => text.split(' ').map((word) => Array.from(word, Number));

// prettier-ignore
test.each([
  [() => integers(), 3, [-2, -1, 0, 1, 2, 4, 5, 6, 7, 8]],
  [() => between(0, 2), 1, [0, 2]],
  [() => rationals(), 0, [1, -1, '1/2', '-1/2', '1/3', '-1/3']],
  [() => rationals({ min: 0 }), '1/2', [0, 1, 2, '1/3', '2/3', '1/4', '3/4', '1/5', '2/5', '3/5']],
  [() => oneOf(['a', 'b', 'c']), 'a', ['b', 'c']],
  [() => permutations(), [1], digits('12 21')],
  [() => permutations(), [1, 2], digits('1 21 123 132 213 231 312')],
  [() => permutations(), [], [[1]]],
  [() => words('ab'), '', ['a', 'b']],
  [() => words('ab'), 'ab', ['a', 'b', 'aa', 'bb', 'ba', 'aab', 'bab', 'abb', 'aba']],
  [() => words('ab', { length: 3 }), 'aab', ['bab', 'abb', 'aaa', 'baa', 'aba']],
  [() => lists(ab, { length: 0 }), [], []],
  [() => lists(between(3, 4)), [], [[3]]],
  [() => lists(between(3, 4)), [4], [[], [3], [4, 4]]],
  [() => lists(between(3, 3).filter(() => false)), [], []],
  [() => tuples(ab, between(0, 1)), ['a', 0], [['b', 0], ['a', 1]]],
  [() => tuples(), [], []],
  [() => sets(), [], [[1], [2]]],
  [() => sets(), [2], [[], [1], [3], [4], [1, 2], [2, 3], [2, 4]]],
  [() => partitions(), [2], [[], [1], [3], [4], [2, 1], [2, 2], [3, 2], [4, 2]]],
  [() => partitions({ maxPart: 3, distinct: true }), [2], [[], [1], [3], [2, 1], [3, 2]]],
  [() => grids('.x', { rows: 2, columns: 1 }), ['.', 'x'], [['x', 'x'], ['.', '.'], ['x', '.']]],
  [() => grids('x'), ['xxx', 'xxx'], [['xxx'], ['xxx', 'xxx', 'xxx'], ['xx', 'xx'], ['xxxx', 'xxxx']]],
  [() => grids('.x', { rows: 1 }), ['.x'], [['.'], ['x'], ['..x'], ['.xx'], ['xx'], ['..'], ['x.']]],
  [() => between(0, 5).filter((k) => k % 5 === 0), 0, [5]],
  [() => between(0, 2).map((k) => [k], ([k]) => k), [1], [[0], [2]]],
  [() => union(between(2, 3), ab), 2, [3, 'a', 'b']],
])('the neighbours of a value are its small changes (%#)', (domain, value, expected) => {
  const unchanged = distinct([value, undefined]);
  expect(distinct(neighboursOf(domain, value, 40 + 45 * expected.length)).filter((json) => !unchanged.includes(json))).toEqual(distinct(expected));
});

test('a permutation has two items swapped, or one moved, added or dropped', () => {
  const found = distinct(neighboursOf(permutations(), [1, 2, 3, 4], 1500)).map((json) => JSON.parse(json).join(''));
  const [swaps, moves] = ['2134 3214 4231 1324 1432 1243', '2314 2341 1342 3124 4123 1423'];
  expect(found.filter(({ length }) => length < 5).sort()).toEqual(`123 1234 ${swaps} ${moves}`.split(' ').sort());
  // A pattern of length n lies in n² + 1 permutations of length n + 1.
  expect(found.filter(({ length }) => length > 4).length).toBe(17);
});

test('numbers are moved, traded, shifted from one up, replaced, added or dropped', () => {
  const steps = [1, -1, 2, -2];
  const expected = [
    ...steps.flatMap((step) => [
      [3 + step, 8],
      [3, 8 + step],
      [3 + step, 8 - step],
      [3 + step, 8 + step],
    ]),
    ...span(1, 10).flatMap((fresh) => [
      [fresh, 8],
      [3, fresh],
      [3, 8, fresh],
    ]),
    [3],
    [8],
  ];
  expect(distinct(drawn(2500, (chance) => changed([3, 8], chance)))).toEqual(distinct(expected));
  expect(Math.max(...drawn(300, (chance) => changed([8, 3], chance)).map((parts) => parts[2] ?? 0))).toBe(10);
});

test('a part that falls to 0 is dropped', () => {
  expect(distinct(neighboursOf(partitions(), [1, 1], 150))).toContain('[2]');
});

test('an integer mostly steps by 1 or 2, and stops at the end of its range', () => {
  const near = neighboursOf(integers(), 1000);
  expect(shareOf(near, (k) => Math.abs(k - 1000) <= 2)).toBeGreaterThan(0.6);
  expect([Math.min(...near) < 500, Math.max(...near) > 1500]).toEqual([true, true]);
  expect(distinct(neighboursOf(between(7, 7), 7, 20))).toEqual(['7']);
});

test('no neighbour is a number that a float cannot hold', () => {
  const most = Number.MAX_SAFE_INTEGER;
  expect(neighboursOf(integers(), most, 40).every((k) => k === undefined || k <= most)).toBe(true);
  expect(
    distinct(neighboursOf(rationals(), `1/${most}`, 60).filter((x) => /\/\d{17}|\/9007199254740992/.test(x))),
  ).toEqual([]);
});

test('a filter takes a second step past a rejected value, and gives none that it rejects', () => {
  const found = neighboursOf(
    integers().filter((k) => k % 3 === 0),
    0,
  );
  // One step from 0 goes no further than 2.
  expect(distinct(found)).toEqual(distinct([undefined, 0, 3, -3, 6, -6]));
  const never = tuples().filter((row) => row.length === 0);
  expect(neighboursOf(never, [], 3)).toEqual([undefined, undefined, undefined]);
});

test('a large value of a union seldom crosses to another member, and a small one often does', () => {
  const either = union(integers({ min: 0 }), words('a'));
  const crossing = (value) => shareOf(neighboursOf(either, value, 300), (near) => typeof near === 'string');
  expect([crossing(0) > 0.15, crossing(0) < 0.4, crossing(60) < 0.04]).toEqual([true, true, true]);
});

test('a recursive value changes within, however deep', () => {
  const nested = recursive((self) => union(ab, tuples(self)));
  expect(distinct(neighboursOf(nested, [[['a']]], 200))).toContain('[[["b"]]]');
});

test('a later variable changes alone, or is kept or redrawn when an earlier one changes', () => {
  const cases = casesOf(
    variables({ n: oneOf([0, 1, 2, 3]) }).and(({ n }) => ({
      k: [between(1, 0), between(4, 6), between(0, 9), between(7, 9)][n],
    })),
  );
  const found = neighboursOf(cases, { n: 1, k: 5 }, 150).map((near) => near && `${near.n}${near.k}`);
  expect(distinct(found)).toEqual(distinct([undefined, '14', '15', '16', '25', '37']));
});

const classes = (domain, graphs) =>
  distinct(graphs.map(([order, edges]) => spaceIn(domain).admit(graph(order, edges))));

// prettier-ignore
test.each([
  [() => graphs(), graph(1), [[1], [2], [2, '01'], [0]]],
  [() => graphs(), graph(2), [[1], [2], [2, '01'], [3], [3, '01']]],
  [() => graphs(), graph(3, '01 02 12'), [[2, '01'], [3, '01 02'], [3, '01'], [3, '01 02 12'], [4, '01 02 12 03'], [4, '01 02 12 03 13'], [4, '01 12 23 03']]],
  [() => graphs({ connected: true }), graph(4, '01 02 13 23'), [[0], [3, '01 02'], [3, '01 02 12'], [4, '01 12 23'], [4, '01 12 23 03'], [4, '01 02 12 03'], [4, '01 02 12 03 13'], [5, '01 12 23 34 04'], [5, '01 12 23 03 04'], [5, '01 12 23 03 14 34']]],
  [() => trees(), graph(1), [[2, '01']]],
  [() => trees(), graph(2, '01'), [[1], [2, '01'], [3, '01 02']]],
  [() => trees(), graph(5, '01 02 03 04'), [[4, '01 02 03'], [5, '01 02 03 04'], [5, '01 02 03 14'], [6, '01 02 03 04 05'], [6, '01 02 03 04 15']]],
  [() => trees(), graph(6, '01 02 03 14 15'), [[5, '01 02 03 04'], [5, '01 02 03 14'], [6, '01 02 03 14 15'], [6, '01 02 03 04 15'], [6, '01 02 03 14 25'], [6, '01 02 03 14 45'], [6, '01 12 23 34 45'], [7, '01 02 03 14 15 06'], [7, '01 02 03 14 15 26'], [7, '06 16 02 03 14 15']]],
])('a graph gains, loses or moves one vertex or edge (%#)', (domain, value, expected) => {
  expect(distinct(neighboursOf(domain, value, 40 * expected.length))).toEqual(classes(domain, expected));
});

test.each([
  [() => graphs(), 200, () => []],
  [() => trees(), 1000, (order) => span(1, order - 1).map((leaf) => [0, leaf])],
])('a graph does not grow past the order that is sampled (%#)', (domain, limit, edgesOf) => {
  const near = (order) => neighboursOf(domain, { order, edges: edgesOf(order) }, 1)[0];
  expect([near(limit - 1) !== undefined, near(limit)]).toEqual([true, undefined]);
});
