import { expect, test } from 'vitest';
import { codeOfFamily } from '../../../src/explore/widen/code.ts';
import { run } from '../chance.ts';

const linear = (start, step) => ({ kind: 'linear', start, step });
const continued = (items, next, step) => ({ kind: 'continued', items, next, step });
const pumped = (before, block, after) => ({ kind: 'pumped', before, block, after });
const more = (item) => `...Array.from({ length: k - 1 }, ${item})`;

test.each([
  [{ kind: 'fixed', value: ['1/2', true] }, "['1/2', true]", ['1/2', true], ['1/2', true]],
  [linear(5, 0), '5', 5, 5],
  [linear(1, 1), 'k', 1, 3],
  [linear(4, 1), 'k + 3', 4, 6],
  [linear(3, 3), '3 * k', 3, 9],
  [linear(1, 3), '3 * k - 2', 1, 7],
  [linear(-1, -2), '-2 * k + 1', -1, -5],
  [{ kind: 'array', items: [linear(1, 1), linear(7, 0)] }, '[k, 7]', [1, 7], [3, 7]],
  [
    { kind: 'record', fields: Object.entries({ n: linear(1, 1), 'a b': linear(7, 0) }) },
    "{ n: k, 'a b': 7 }",
    { n: 1, 'a b': 7 },
    { n: 3, 'a b': 7 },
  ],
  [continued([1, 3], 5, 2), `[1, 3, ${more('(_, i) => 2 * i + 5')}]`, [1, 3], [1, 3, 5, 7]],
  [continued([], 2, 0), `[${more('() => 2')}]`, [], [2, 2]],
  [pumped('ab', 'b', 'c'), "'ab' + 'b'.repeat(k - 1) + 'c'", 'abc', 'abbbc'],
  [pumped('ab', 'ab', ''), "'ab' + 'ab'.repeat(k - 1)", 'ab', 'ababab'],
  [pumped(['a'], ['a'], ['b']), `['a', ${more("() => ['a']")}.flat(), 'b']`, ['a', 'b'], ['a', 'a', 'a', 'b']],
  [pumped([[1]], [[1]], []), `[[1], ${more('() => [[1]]')}.flat()]`, [[1]], [[1], [1], [1]]],
])('%j is written %s', (family, expression, firstMember, thirdMember) => {
  const code = codeOfFamily(family);
  expect(code).toBe(`(k) => (${expression})`);
  expect([1, 3].map(run(code))).toEqual([firstMember, thirdMember]);
});

const edgesOf = (text) => text.split(' ').map((edge) => [...edge].map(Number));

test.each([
  ['leaves', 1, ['01 12 23', '01 12 23 14', '01 12 23 14 15 16']],
  ['path', 2, ['01 12 23', '01 12 23 24', '01 12 23 24 45 56']],
  ['subdividing', 1, ['01 23 12', '01 23 14 42', '01 23 14 45 56 62']],
  ['subdividing', 0, ['12 23 01', '12 23 04 41', '12 23 04 45 56 61']],
])('a graph grows by %s at %i', (by, at, members) => {
  const member = run(codeOfFamily({ kind: 'grown', graph: { order: 4, edges: edgesOf('01 12 23') }, by, at }));
  expect([1, 2, 4].map(member)).toEqual([4, 5, 7].map((order, place) => ({ order, edges: edgesOf(members[place]) })));
});
