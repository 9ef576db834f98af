// The first sizes of each domain, written out from the documented order.
import { defineDomain, graphs, grids, integers, lists, oneOf, partitions, permutations, rationals } from 'counterplay';
import { recursive, sets, trees, tuples, union, variables, words } from 'counterplay';
import { expect, test } from 'vitest';
import { compareValues, countOf, isMiss, NOT_FOUND, valuesFrom } from '../../src/domain/space.ts';
import { casesOf } from '../../src/domain/variables.ts';
import { spaceIn } from './drawn.ts';
import { span } from './models.ts';

const n = integers({ min: 0 });
const odd = n.filter((k) => k % 2 === 1);
const ab = oneOf(['a', 'b']);
const notB = oneOf(['a', 'b', 'c']).filter((letter) => letter !== 'b');
const upTo = (max) => integers({ min: 0, max });
const evens = defineDomain({
  ofSize: (size) => (size % 2 === 0 ? [`x${size}`, `y${size}`] : []),
  sizeOf: (name) => Number(name[1]),
  has: (name) => /^[xy][024]$/.test(name),
  greatestSize: 4,
});

/** A value with no punctuation but its brackets, and # for an index that a filter rejected. */
function spelt(value) {
  if (isMiss(value)) return '#';
  if (typeof value !== 'object' || value === null) return String(value ?? '.') || 'ε';
  if ('edges' in value) return value.edges.map((edge) => edge.join('')).join(',') || 'ε';
  return `(${Object.values(value).map(spelt).join('')})`;
}

// Sizes run from 0, with a bar after each.
// prettier-ignore
test.each([
  [() => integers(), '0|1 -1|2 -2', 0, Infinity],
  [() => integers({ min: -3, max: 1 }), '0|1 -1|-2|-3|', 0, 3],
  [() => integers({ min: -Infinity, max: -2 }), '||-2|-3', 2, Infinity],
  [() => integers({ min: 2, max: Infinity }), '||2|3', 2, Infinity],
  [() => integers({ min: 2, max: 2 }), '||2|', 2, 2],
  [() => rationals(), '0|1 -1|2 -2 1/2 -1/2|3 -3 1/3 -1/3|4 -4 3/2 -3/2 2/3 -2/3 1/4 -1/4', 0, Infinity],
  [() => rationals({ min: '1/3', max: '2/3' }), '||1/2|1/3|2/3||2/5', 2, Infinity],
  [() => rationals({ min: -2, max: '-1/2' }), '|-1|-2 -1/2||-3/2 -2/3', 1, Infinity],
  [() => rationals({ min: '-1/3', max: 2 }), '0|1|2 1/2|1/3 -1/3', 0, Infinity],
  [() => rationals({ min: '3/2' }), '||2|3|4 3/2', 2, Infinity],
  [() => rationals({ min: '2/4', max: '1/2' }), '||1/2|', 2, 2],
  [() => oneOf(['b', null, 'b', [1]]), 'b . (1)|', 0, 0],
  [() => sets(), '()|(1)|(2)|(3) (12)|(4) (13)|(5) (14) (23)|(6) (15) (24) (123)|(7) (16) (25) (34) (124)', 0, Infinity],
  [() => sets({ max: 4, minLength: 2, maxLength: 3 }), '|||(12)|(13)|(14) (23)|(24) (123)|(34) (124)|(134)|(234)|', 3, 9],
  [() => sets({ by: 'largest' }), '()|(1)|(2) (12)|(3) (13) (23) (123)|(4) (14) (24) (124) (34) (134) (234) (1234)', 0, Infinity],
  [() => sets({ by: 'largest', max: 5, length: 3 }), '|||(123)|(124) (134) (234)|(125) (135) (235) (145) (245) (345)|', 3, 5],
  [() => sets({ by: 'largest', minLength: 2, maxLength: 3 }), '||(12)|(13) (23) (123)|(14) (24) (124) (34) (134) (234)', 2, Infinity],
  [() => sets({ by: 'largest', length: 0 }), '()||', 0, 0],
  [() => partitions(), '()|(1)|(2) (11)|(3) (21) (111)|(4) (22) (31) (211) (1111)|(5) (32) (41) (221) (311) (2111) (11111)', 0, Infinity],
  [() => partitions({ maxPart: 3, maxLength: 2 }), '()|(1)|(2) (11)|(3) (21)|(22) (31)|(32)|(33)|', 0, 6],
  [() => partitions({ maxPart: 4, distinct: true }), '()|(1)|(2)|(3) (21)|(4) (31)|(32) (41)|(42) (321)|(43) (421)|(431)|(432)|(4321)|', 0, 10],
  [() => partitions({ maxPart: 0 }), '()|', 0, 0],
  [() => partitions({ maxLength: 0 }), '()|', 0, 0],
  [() => partitions({ maxPart: 1 }), '()|(1)|(11)', 0, Infinity],
  [() => partitions({ distinct: true }), '()|(1)|(2)|(3) (21)', 0, Infinity],
  [() => permutations(), '()|(1)|(12) (21)|(123) (132) (213) (231) (312) (321)', 0, Infinity],
  [() => words('ba'), 'ε|b a|bb ba ab aa', 0, Infinity],
  [() => words('😀a', { minLength: 1, maxLength: 2 }), '|😀 a|😀😀 😀a a😀 aa|', 1, 2],
  [() => lists(n), '()|(0)|(1) (00)|(2) (01) (10) (000)', 0, Infinity],
  [() => lists(integers({ min: 1, max: 2 }), { minLength: 1, maxLength: 2 }), '||(1)|(2)|(11)|(12) (21)|(22)|', 2, 6],
  [() => lists(notB, { length: 2 }), '||(aa) # (ac) # (ca) # (cc)|', 2, 2],
  [() => lists(n, { length: 0 }), '()|', 0, 0],
  [() => lists(n, { minLength: 2, maxLength: 1 }), '||', 2, -1],
  [() => integers({ min: 0, max: -1 }), '|', 1, -1],
  [() => rationals({ min: 1, max: 0 }), '|', 0, -1],
  [() => rationals({ max: -1 }), '|-1|-2', 1, Infinity],
  [() => sets({ max: 1, length: 2 }), '|||', 3, -1],
  [() => sets({ by: 'largest', minLength: 2, maxLength: 1 }), '|||', 2, -1],
  [() => grids('ba', { rows: 1, columns: 2 }), '||(bb) (ba) (ab) (aa)|', 2, 2],
  [() => grids('ba'), '|(b) (a)|(bb) (ba) (ab) (aa) (bb) (ba) (ab) (aa)', 1, Infinity],
  [() => union(), '', 0, -1],
  [() => union(oneOf([]), integers({ min: 2 })), '||2', 2, Infinity],
  [() => tuples(), '()|', 0, 0],
  [() => tuples(odd), '#|(1)|#', 0, Infinity],
  [() => tuples(n, ab, upTo(1)), '(0a0) (0b0)|(0a1) (0b1) (1a0) (1b0)|(1a1) (1b1) (2a0) (2b0)', 0, Infinity],
  [() => tuples(notB, ab, ab), '(aaa) (aab) (aba) (abb) # (caa) (cab) (cba) (cbb)|', 0, 0],
  [() => tuples(ab, odd), '# #|(a1) (b1)', 0, Infinity],
  [() => tuples(odd, evens), '#|# (1x0) (1y0)|# #|# (1x2) (1y2) # (3x0) (3y0)', 0, Infinity],
  [() => tuples(evens, integers({ min: 1, max: 2 })), '|(x01) (y01)|(x02) (y02)|(x21) (y21)', 1, 6],
  [() => tuples(rationals({ min: 0 }).filter((x) => x !== 3), lists(ab, { length: 1 })), '|(0(a)) (0(b))|(1(a)) (1(b))|(2(a)) (2(b)) (1/2(a)) (1/2(b))|# (1/3(a)) (1/3(b))', 1, Infinity],
  [() => union(integers({ min: 1, max: 2 }), oneOf([]), ab, evens), 'a b x0 y0|1|2 x2 y2||x4 y4|', 0, 4],
  [() => union(integers({ min: 2 }), integers({ max: -1 })), '|-1|2 -2', 1, Infinity],
  [() => odd.map((k) => `k${k}`, (name) => Number(name.slice(1))), '#|k1|#|k3', 0, Infinity],
  [() => recursive((self) => union(oneOf([null]), tuples(self, self))), '.||(..)||(.(..)) ((..).)', 0, Infinity],
  [() => recursive((self) => union(integers({ min: 1, max: 2 }), tuples(self))), '|1|2 (1)|(2) ((1))', 1, Infinity],
  [() => recursive((self) => union(notB, tuples(self))), 'a # c|(a) # (c)|((a)) # ((c))', 0, Infinity],
  [() => recursive((self) => union(notB, tuples(self, ab))), 'a # c|(aa) (ab) # (ca) (cb)', 0, Infinity],
  [() => graphs(), '|ε|ε 01|ε 01 01,02 01,02,12', 1, Infinity],
  [() => graphs({ connected: true }), '|ε|01|01,02 01,02,12', 1, Infinity],
  [() => trees(), '|ε|01|01,02|01,02,03 01,02,13|01,02,03,04 01,02,03,14 01,02,13,24', 1, Infinity],
  [() => casesOf(variables({ n: upTo(2) }).and(({ n }) => ({ k: integers({ min: -n, max: n - 1 }) }))), '|(10) (1-1)|(20) (21) (2-1) (2-2)|', 0, 2],
  [() => casesOf(variables({ x: notB }).and(() => ({ k: upTo(2).filter((k) => k !== 1), y: ab }))), '(a0a) (a0b) # (a2a) (a2b) # (c0a) (c0b) # (c2a) (c2b)|', 0, 0],
  [() => casesOf(variables({ x: rationals({ min: 0 }) }).and(() => ({ y: ab }))), '(0a) (0b)|(1a) (1b)|(2a) (2b) (1/2a) (1/2b)|(3a) (3b) (1/3a) (1/3b)', 0, Infinity],
])('a domain lists, counts, jumps and compares in one order (%#)', (domain, expected, leastSize, greatestSize) => {
  const space = spaceIn(domain);
  const sizes = expected.split('|').map((size) => size.split(' ').filter(Boolean));
  const from = (size, index) => [...valuesFrom(space, size, index)].filter((value) => value !== NOT_FOUND);
  expect([space.leastSize, space.greatestSize]).toEqual([leastSize, greatestSize]);
  expect(sizes.map((values, size) => span(0, values.length + 1).map((index) => from(size, index).map(spelt)))).toEqual(
    sizes.map((values) => span(0, values.length + 1).map((index) => values.slice(index))),
  );
  expect(sizes.map((_, size) => countOf(space, size))).toEqual(sizes.map(({ length }) => length));

  const listed = sizes.flatMap((_, size) => from(size, 0).flatMap((value) => (isMiss(value) ? [] : [[value, size]])));
  expect(listed.map(([value]) => [space.admit(structuredClone(value)), space.sizeOf(value)])).toEqual(listed);
  expect(listed.map(([left]) => listed.map(([right]) => Math.sign(compareValues(space, left, right))).join())).toEqual(
    listed.map((_, i) => listed.map((_, j) => Math.sign(i - j)).join()),
  );
});

test.each([
  [() => grids('x'), 4, [['xxxx'], ['xx', 'xx'], ['x', 'x', 'x', 'x']]],
  [() => grids('x', { rows: 2 }), 6, [['xxx', 'xxx']]],
  [() => grids('x', { rows: 2 }), 5, []],
  [() => grids('x', { columns: 2 }), 6, [['xx', 'xx', 'xx']]],
  [() => grids('x', { columns: 2 }), 3, []],
  [() => grids('😀', { rows: 3, columns: 2 }), 6, [['😀😀', '😀😀', '😀😀']]],
  [() => grids('x', { rows: 3, columns: 2 }), 12, []],
  [() => grids('.😀', { rows: 2 }), 2, [...'.😀'].flatMap((top) => Array.from('.😀', (bottom) => [top, bottom]))],
])('a grid has one string a row, and fewer rows come first (%#)', (domain, area, expected) => {
  expect([...valuesFrom(spaceIn(domain), area, 0)]).toEqual(expected);
});

test('the permutations of 5 are in lexicographic order from every index', () => {
  const space = spaceIn(permutations());
  const all = Array.from(space.ofSize(5), (items) => items.join(''));
  expect([new Set(all).size, all]).toEqual([120, all.toSorted()]);
  expect(all.map((_, index) => space.ofSize(5, index).next().value.join(''))).toEqual(all);
});

test.each([
  [() => trees(), 8, 23],
  [() => trees(), 9, 47],
  [() => trees(), 10, 106],
  [() => graphs(), 5, 34],
  [() => graphs({ connected: true }), 5, 21],
  [() => partitions({ maxPart: 5, maxLength: 5 }), 12, 20],
  [() => partitions({ maxPart: 8, distinct: true }), 18, 14],
  [() => sets({ max: 8 }), 18, 14],
  [() => sets({ by: 'largest', minLength: 3, maxLength: 4 }), 7, 35],
])('a larger size rises, is spelt one way, and can be entered at every index (%#)', (domain, size, count) => {
  const space = spaceIn(domain);
  const all = [...space.ofSize(size)];
  expect([all.length, space.count(size), [...space.ofSize(size, count)]]).toEqual([count, count, []]);
  expect(all.slice(1).every((value, i) => space.compareTies(all[i], value) < 0)).toBe(true);
  const firstFrom = (_, index) => space.ofSize(size, index)[Symbol.iterator]().next().value;
  expect([all.map(firstFrom), all.map((value) => space.admit(value))].map(spelt)).toEqual([all, all].map(spelt));
});
