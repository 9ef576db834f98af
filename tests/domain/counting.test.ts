// The counts behind a sweep's jumps, and the steps of a listing that find nothing.
import { defineDomain, fromGraph6, graphs, integers, lists, oneOf, recursive, toGraph6, trees } from 'counterplay';
import { rationals, tuples, union, variables } from 'counterplay';
import { expect, test } from 'vitest';
import { countRooted } from '../../src/domain/graphs/rooted.ts';
import { choose, partitionsInBox } from '../../src/domain/kinds/counting.ts';
import { tiesByEnumeration } from '../../src/domain/kinds/ties.ts';
import { allValues, countOf, firstValues, NOT_FOUND, REJECTED, valuesFrom } from '../../src/domain/space.ts';
import { casesOf } from '../../src/domain/variables.ts';
import { graph, spaceIn } from './drawn.ts';
import { span, total } from './models.ts';

const n = integers({ min: 0 });
const nothing = defineDomain({ ofSize: () => [], sizeOf: () => 0, has: () => false });

test("binomial coefficients are those of Pascal's triangle, until they pass any index", () => {
  const wrong = [];
  for (let count = 0, row = [1n]; count <= 75; count++, row = [...row, 0n].map((x, i) => x + (row[i - 1] ?? 0n))) {
    for (const taken of span(-1, count + 1)) {
      const exact = row[taken] ?? 0n;
      if (choose(count, taken) !== (exact > 2n ** 64n ? Infinity : Number(exact))) wrong.push([count, taken]);
    }
  }
  expect(wrong).toEqual([]);
});

test('a binomial coefficient stays exact where a float would round on the way', () => {
  expect([choose(56, 28), choose(55, 26), choose(70, 35), choose(3, 4), choose(3, -1)]).toEqual([
    7_648_690_600_760_440,
    3_560_597_348_629_860,
    Infinity,
    0,
    0,
  ]);
});

test('the partitions in a box are as many as a listing finds', () => {
  const listed = (sum, parts, largest) =>
    sum === 0 ? 1 : parts === 0 ? 0 : total(span(1, Math.min(sum, largest)).map((k) => listed(sum - k, parts - 1, k)));
  const boxes = span(-1, 12).flatMap((sum) => span(0, 5).flatMap((parts) => span(0, 5).map((k) => [sum, parts, k])));
  expect(boxes.filter((box) => partitionsInBox(...box) !== listed(...box))).toEqual([]);
  expect([partitionsInBox(0, 1, -1), partitionsInBox(0, 0, -1), partitionsInBox(2, 1, -1)]).toEqual([0, 1, 0]);
});

test('rooted trees are counted as in A000081', () => {
  expect(span(1, 12).map(countRooted)).toEqual([1, 1, 2, 4, 9, 20, 48, 115, 286, 719, 1842, 4766]);
});

test('graphs and trees are counted exactly below 2^53, and as more above', () => {
  const [all, connected, free] = [graphs(), graphs({ connected: true }), trees()].map(spaceIn);
  expect([all.count(13), connected.count(13)]).toEqual([50_502_031_367_952, 50_335_907_869_219]);
  expect([free.count(30), free.count(36)]).toEqual([14_830_871_802, 6_226_306_037_178]);
  expect([all.count(14), all.count(500), free.count(50), free.count(5000)].every((count) => count > 2 ** 53)).toBe(
    true,
  );
});

test('lists of a required length over 1,000 are listed, not counted', () => {
  const [short, long] = [1000, 1001].map((length) => spaceIn(lists(oneOf([0]), { length })));
  expect([short.count(1000), long.count, countOf(long, 1001)]).toEqual([1, undefined, 1]);
});

test('a vast count beside an empty one is 0', () => {
  const gap = union(oneOf(['a']), integers({ min: 900 }));
  const vast = union(trees(), oneOf([0]));
  expect(
    spaceIn(
      tuples(
        vast.map(
          (x) => [x],
          ([x]) => x,
        ),
        gap,
      ),
    ).count(61),
  ).toBe(Infinity);
  expect([tuples(trees(), nothing), tuples(nothing, trees())].map((pair) => spaceIn(pair).count(61))).toEqual([0, 0]);
});

test('a step that finds nothing is told of, so that a search can be ended, but has no index', () => {
  const space = { leastSize: 1, greatestSize: 1, ofSize: () => [NOT_FOUND, 'a', REJECTED, NOT_FOUND, 'b'] };
  expect([0, 1, 2].map((size) => countOf(space, size))).toEqual([0, 3, 0]);
  expect([0, 1, 2].map((size) => [...valuesFrom(space, size, 2)])).toEqual([[], [NOT_FOUND, 'b'], []]);
  expect([4, 5].map((steps) => [...firstValues(allValues(space), steps)])).toEqual([['a'], ['a', 'b']]);
  expect([[...allValues(space)].length, [...firstValues(allValues(spaceIn(nothing)), 9)]]).toEqual([5, []]);
  expect([...spaceIn(rationals({ min: 0 })).ofSize(3)]).toEqual([3, NOT_FOUND, '1/3', NOT_FOUND]);
});

test('products and later variables tell of each step that finds nothing, and of no other', () => {
  const steps = (space, size) => Array.from(space.ofSize(size), (value) => (value === NOT_FOUND ? '-' : 'v')).join('');
  const barren = variables({ k: oneOf([0, 1, 0.5]) }).and(({ k }) => ({ j: oneOf(k === 1 ? [] : [0]) }));
  expect([
    steps(spaceIn(tuples(n, nothing)), 2),
    steps(spaceIn(tuples(nothing, n)), 2),
    steps(spaceIn(tuples(n, n)), 2),
    steps(casesOf(barren), 0),
    steps(spaceIn(recursive((self) => union(oneOf([null]), tuples(self, self)))), 4),
    steps(spaceIn(recursive((self) => union(oneOf([null]), tuples(self, self)))), 5),
  ]).toEqual(['---', '---', 'vvv', 'v-v', 'vv', '']);
});

test('a recursive domain lists a size in full every time, whatever was listed before', () => {
  const space = spaceIn(recursive((self) => union(oneOf(span(0, 2)), tuples(self))));
  space.ofSize(1)[Symbol.iterator]().next();
  expect(span(1, 3).map(() => [...space.ofSize(1)])).toEqual(span(1, 3).map(() => [[0], [1], [2]]));
});

test('ties by enumeration list a size once, and only as far as the earlier value', () => {
  const met = [];
  function* ofSize(size) {
    for (const letter of 'cab') yield* [NOT_FOUND, met[met.push(letter.repeat(size)) - 1]];
  }
  const compare = tiesByEnumeration(ofSize, (word) => word.length);
  expect(compare('a', 'b')).toBe(-1);
  const orders = [compare('b', 'b'), compare('b', 'a'), compare('c', 'a'), compare('a', 'c'), compare('cc', 'bb')];
  expect([orders, met]).toEqual([
    [0, 1, -1, 1, -1],
    ['c', 'a', 'cc'],
  ]);
});

test('graph6 spells an order in one character up to 62, and in four from 63', () => {
  const heads = [0, 1, 62, 63, 130].map((order) => toGraph6(graph(order)).replace(/(?<=.)\?+$/, ''));
  expect(heads).toEqual(['?', '@', '}', '~??~', '~?AA']);
  expect(['?', '~???', 'C~'].map(fromGraph6)).toEqual([graph(0), graph(0), graph(4, '01 02 03 12 13 23')]);
});
