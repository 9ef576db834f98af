// What each domain offers in place of a failing value, boldest first.
import { defineDomain, graphs, grids, integers, lists, oneOf, partitions, permutations, rationals } from 'counterplay';
import { recursive, sets, trees, tuples, union, variables, words } from 'counterplay';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { withItemsDropped } from '../../src/domain/lengths.ts';
import { shrinkCase } from '../../src/domain/shrink-case.ts';
import { stepsDown } from '../../src/domain/steps-down.ts';
import { casesOf } from '../../src/domain/variables.ts';
import { distinct, graph, samplesOf, spaceIn } from './drawn.ts';
import { span } from './models.ts';

const n = integers({ min: 0 });
const shrinksOf = (domain, value) => [...spaceIn(domain).shrink(value)];
const digits = (text) => text.split(' ').map((word) => Array.from(word, Number));
const natural = { ofSize: (size) => [size], sizeOf: (k) => k, has: Number.isInteger };

test('steps down start at the floor and halve the distance', () => {
  expect([8, 2, 1, 0, -1].map((value) => [...stepsDown(value, 0)])).toEqual([[0, 4, 6, 7], [0, 1], [0], [], []]);
});

test.each([
  ['abcde', 0, 'abc cde abcd abce abde acde bcde'],
  ['abcdef', 4, 'abcd cdef abcde abcdf abcef abdef acdef bcdef'],
  ['abcd', 3, 'abc abd acd bcd'],
  ['abc', 0, 'ab ac bc'],
  ['abcd', 4, ''],
])('%s loses a half and then each item, down to length %i', (word, least, expected) => {
  expect(Array.from(withItemsDropped([...word], least), (items) => items.join('')).join(' ')).toBe(expected);
});

// prettier-ignore
test.each([
  [() => integers(), 4, [0, 2, 3]],
  [() => integers(), -4, [0, -2, -3, 4]],
  [() => integers(), 0, []],
  [() => integers({ max: 3 }), -4, [0, -2, -3]],
  [() => integers({ min: 2 }), 6, [2, 4, 5]],
  [() => oneOf([...'abcde']), 'e', ['a', 'c', 'd']],
  [() => rationals(), 0, []],
  [() => rationals(), `${2 ** 53 - 1}/2`, []],
  [() => rationals(), '3/2', [1, 2, 0, 1, '1/2']],
  [() => rationals(), '-1/2', [-1, 0, 0, '1/2', '1/2']],
  [() => rationals({ min: 1 }), '3/2', [1, 2, 1]],
  [() => rationals(), '-5/4', [-2, -1, '-4/3', -1, 0, '-3/4', -1, '-1/4', '5/4']],
  [() => sets(), [2, 4], digits('2 4 12 23 14')],
  [() => sets({ length: 2 }), [1, 3], digits('12')],
  [() => partitions(), [3, 2], digits('3 2 21 22 31')],
  [() => partitions({ distinct: true }), [3, 2], digits('3 2 21 31')],
  [() => permutations(), [3, 1, 2], digits('21 21 12 132')],
  [() => permutations(), [1, 3, 2], digits('12 12 21 123')],
  [() => words('ab'), 'ba', ['b', 'a', 'aa']],
  [() => lists(n, { minLength: 2 }), [1, 2], digits('02 10 11')],
  [() => tuples(n, n), [1, 2], digits('02 10 11')],
  [() => grids('.x'), ['.x', '..'], [['..'], ['.x'], ['x', '.'], ['.', '.'], ['..', '..']]],
  [() => grids('.x', { rows: 1 }), ['x'], [['.']]],
  [() => n.filter((k) => k % 2 === 1), 5, [3, 3]],
  [() => n.map((k) => [k], ([k]) => k), [2], [[0], [1]]],
  [() => union(words('a', { maxLength: 9 }), n, sets({ max: 9 })), 2, ['', 'a', 'aa', [], [1], 0, 1]],
  [() => union(words('a'), n), 8, ['', 'a', 0, 4, 6, 7]],
  [() => union(words('a', { minLength: 1, maxLength: 9 }), integers({ min: 1 })), 1, ['a']],
  [() => union(words('a', { maxLength: 9 }), n), 8, ['', 'a', 'aa', 'aaa', 0, 4, 6, 7]],
  [() => defineDomain({ ...natural, leastSize: 2 }), 6, [2, 4, 5]],
  [() => defineDomain({ ...natural, shrink: (k) => [k + 1, k, 0.5, k - 1] }), 6, [5]],
  [() => casesOf({ k: fc.nat() }), { k: 2 }, [{ k: 0 }, { k: 1 }]],
])('the shrinks of a value (%#)', (domain, value, expected) => {
  expect(shrinksOf(domain, value)).toEqual(expected);
});

test('a defined domain offers the first 20 values of each smaller size', () => {
  const wide = defineDomain({
    ofSize: (size) => span(100 * size, 100 * size + 99),
    sizeOf: (k) => Math.floor(k / 100),
    has: Number.isInteger,
  });
  expect(shrinksOf(wide, 150)).toEqual(span(0, 19));
});

test('a mapped arbitrary shrinks what it has drawn', () => {
  const cases = casesOf({ k: fc.nat().map((k) => [k]) });
  const value = samplesOf(cases, 0, 5).find(({ k: [k] }) => k > 0);
  expect(shrinksOf(cases, value)[0]).toEqual({ k: [0] });
});

test('a filter follows the last 32 shrinks that it rejects', () => {
  const fanned = defineDomain({ ...natural, shrink: (k) => (k === 999 ? span(101, 140) : [k - 100]) });
  const kept = fanned.filter((k) => k < 100 || k === 999);
  expect(shrinksOf(kept, 999)).toEqual(span(9, 40));
});

test('a recursive value gives way to its parts, two levels down', () => {
  const nested = recursive((self) => union(oneOf([null, 'x']), tuples(self)));
  expect(shrinksOf(nested, [[['x']]]).slice(0, 3)).toEqual([[['x']], ['x'], null]);
  expect(shrinksOf(nested, 'x')).toEqual([null]);
  const leaves = recursive((self) => union(oneOf([[1], 1]), tuples(self, self)));
  expect(shrinksOf(leaves, [1])).toEqual([]);
  const labelled = recursive((self) => union(oneOf([null]), tuples(oneOf(['a']), self)));
  expect(distinct(shrinksOf(labelled, ['a', null]))).toEqual(['"none"']);
});

test('a later variable is kept if it can be, replaced by its first 12 values, and then shrunk itself', () => {
  const cases = casesOf(variables({ n }).and(({ n }) => ({ k: integers({ min: 0, max: 19 + n }) })));
  const pairs = (value) => shrinksOf(cases, value).map(({ n, k }) => [n, k]);
  const replaced = span(0, 11).map((k) => [0, k]);
  expect(pairs({ n: 1, k: 2 })).toEqual([[0, 2], ...replaced, [1, 0], [1, 1]]);
  expect(pairs({ n: 1, k: 20 }).filter(([n]) => n === 0)).toEqual(replaced);
});

// prettier-ignore
test.each([
  [() => graphs(), graph(4, '01 02 13 23'), [[3, '01 02'], [3, '01 02 12'], [4, '01 12 23']]],
  [() => graphs(), graph(3, '01'), [[2, '01'], [2], [3]]],
  [() => graphs(), graph(4, '01 02 03'), [[3], [3, '01 02'], [4, '01 02']]],
  [() => graphs(), graph(1), []],
  [() => graphs({ connected: true }), graph(3, '01 02'), [[2, '01']]],
  [() => trees(), graph(7, '01 02 03 04 15 16'), [[4, '01 02 03'], [3, '01 02'], [6, '01 02 03 04 05'], [6, '01 02 03 04 15'], [6, '01 02 03 14 15']]],
  [() => trees(), graph(4, '01 02 13'), [[2, '01'], [3, '01 02']]],
  [() => trees(), graph(4, '01 02 03'), [[3, '01 02']]],
])('a graph gives way to its minors, and a tree to either side of an edge (%#)', (domain, value, expected) => {
  const minors = expected.map(([order, edges]) => spaceIn(domain).admit(graph(order, edges)));
  expect(distinct(shrinksOf(domain, value))).toEqual(distinct(minors));
});

const movesOn = (forAll, value) => Array.from(shrinkCase(casesOf(forAll), value), (each) => Object.values(each).join());

test('the numbers of a case are scaled, shrunk alone, lowered together, and moved in pairs', () => {
  const [scaled, alone] = ['2,1 2,1', '0,2 2,2 3,2 4,0 4,1'];
  const [together, paired] = ['2,0 3,1 0,2 2,2 3,2', '0,6 2,0 2,4 3,1 3,3'];
  expect(movesOn({ a: n, b: n }, { a: 4, b: 2 }).join(' ')).toBe([scaled, alone, together, paired].join(' '));
});

test('negative numbers move towards zero', () => {
  const [a, b] = [integers({ max: 0 }), integers({ max: 0 })];
  const mirrored = movesOn({ a: n, b: n }, { a: 6, b: 3 }).map((pair) => pair.replace(/[1-9]/g, '-$&'));
  expect(movesOn({ a, b }, { a: -6, b: -3 })).toEqual(mirrored);
  expect(mirrored.slice(0, 3)).toEqual(['-2,-1', '-4,-2', '-3,-2']);
});

test('only variables that are numbers by their domain take part in arithmetic', () => {
  expect(movesOn({ a: n, k: oneOf([4, 2]) }, { a: 2, k: 4 })).toEqual(['0,4', '1,4']);
  const forAll = { w: tuples(n, lists(n)), p: partitions().filter(() => true), R: sets() };
  expect(movesOn(forAll, { w: [3, [6]], p: [9], R: [12] })[0]).toBe('1,2,3,4');
});

test('pairs are moved only among 24 numbers or fewer', () => {
  const movesWeight = (length) => {
    const cases = casesOf({ w: lists(n, { length }) });
    return [...shrinkCase(cases, { w: new Array(length).fill(0).with(0, 1) })].some(({ w }) => w[1] === 1);
  };
  expect([24, 25].map(movesWeight)).toEqual([true, false]);
});
