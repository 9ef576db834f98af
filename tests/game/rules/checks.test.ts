import { expect, test } from 'vitest';
import { GAME, isGame } from '../../../src/game/game.ts';
import { defineGame } from '../../../src/game/index.ts';
import { Referee } from '../../../src/game/rules/referee.ts';
import { Sampler } from '../../../src/game/rules/sampler.ts';
import { heapBytes, isUnchanged } from '../../../src/game/rules/snapshot.ts';
import { upTo } from '../games.ts';

const nested = (depth, wrap) => upTo(depth).reduce(wrap, 0);

test('plain data is sized, and anything else has no size', () => {
  const sizes = [1.5, true, null, 'abc', [], [1, 'a'], {}, { a: 1, b: [] }].map((value) => heapBytes(value));
  expect(sizes).toEqual([8, 8, 8, 24 + 6, 56, 56 + 8 + 26, 56, 56 + 2 * 16 + 8 + 56]);
  for (const value of [NaN, undefined, 1n, new Set(), [Infinity, 1], { a: NaN, b: 1 }])
    expect(heapBytes(value)).toBeNaN();
  for (const wrap of [(inner) => [inner], (inner) => ({ inner })]) {
    expect([1001, 1002].map((depth) => Number.isNaN(heapBytes(nested(depth, wrap))))).toEqual([false, true]);
  }
});

test('data is unchanged just if it is the same JSON', () => {
  const values = [0, 1, '', 'a', null, [], {}, [0], [1], [0, 0], [[0]], [[1]], ['a'], [null], { 0: 0 }, { length: 0 }];
  values.push({ a: 0 }, { b: 0 }, { a: 0, b: 0 }, { a: [0] }, { a: [1] }, { 0: 'a' });
  const table = (compare) => values.map((lent) => values.map((other) => compare(lent, other)));
  expect(table((lent, other) => isUnchanged(lent, structuredClone(other)))).toEqual(table(Object.is));
});

test('the first 10,000 moves are checked, then every 61st visit, and all of them on demand', () => {
  const sampler = new Sampler();
  const graph = { visit: (_, __, checked) => ({ checked, moves: upTo(99) }) };
  const checked = upTo(230).filter(() => sampler.visit(graph, 0, 0).checked);
  expect([checked, sampler.skipped]).toEqual([[...upTo(100), 161, 222], 128]);
  sampler.thorough = true;
  expect([sampler.next(1), sampler.skipped]).toEqual([true, 128]);
  const fresh = new Sampler();
  expect([fresh.next(9999), fresh.next(1)]).toEqual([true, false]);
});

test('a visit is sized by its position and moves, twice over if it is checked, and by the last measure if not', () => {
  const referee = new Referee({ options: (text) => Array(text.length).fill(0) });
  const bytes = (...visit) => referee.visit(...visit).bytes;
  expect([bytes('ab'), bytes('abcd', false), bytes(''), bytes('a', false)]).toEqual([
    240 + 2 * (28 + 72),
    240 + 28 + 4 * 36,
    240 + 2 * 24,
    240 + 24 + 36,
  ]);
});

test('a position and its moves may take 256 MiB', () => {
  const game = (length) => defineGame({ moves: () => Array(1024).fill('x'.repeat(length)), play: () => 0 });
  expect(game(65_000).moves(0)).toHaveLength(1024);
  expect(() => game(65_536).moves(0)).toThrow('The position and its moves take over 256 MiB at position 0.');
});

test('an unchecked call copies nothing and examines nothing', () => {
  const referee = new Referee({
    moves: () => [NaN],
    play: (position) => (position.push(1), NaN),
    split: (position) => (position.push(2), [NaN]),
    canonical: (position) => (position.push(3), NaN),
  });
  const position = [];
  const visit = referee.visit(position, false);
  expect([referee.play(visit, 0), referee.split(position, false), referee.canonical(position, false)]).toEqual([
    NaN,
    [NaN],
    NaN,
  ]);
  expect(visit.position).toBe(position);
  expect(() => referee.split([])).toThrow('`split` changed its input');
  expect(() => referee.canonical([])).toThrow('`canonical` changed its input');
});

test('rules may fill one array again and again, and edits to them or to results do not reach the game', () => {
  const list = [];
  const rules = { moves: (n) => (list.splice(0, 9, ...upTo(Math.min(n, 2))), list), play: (n, take) => n - take };
  const game = defineGame(rules);
  rules.play = () => 0;
  expect(upTo(6).reverse().map(game.grundy)).toEqual([0, 2, 1, 0, 2, 1]);

  const end = { n: 0 };
  for (const form of [
    { options: ({ n }) => (n ? [end] : []) },
    { moves: ({ n }) => (n ? [end] : []), play: () => end },
  ]) {
    defineGame(form).play({ n: 1 }, { n: 0 }).n++;
    defineGame(form).moves({ n: 1 })[0].n++;
  }
  expect(end).toEqual({ n: 0 });
});

test('a position is printed by the rules, or else as data', () => {
  expect(defineGame({ options: () => [], print: (n) => `<${n}>` }).print(3)).toBe('<3>');
  expect(defineGame({ options: () => [] }).print([1, '1/2'])).toBe('[1, 1/2]');
});

test('a position is its own only part just if `split` returns it alone', () => {
  const partsOf = (parts) => new Referee({ split: () => parts }).split([1]);
  expect([[[1]], [[2]], [[1], [1]], []].map(partsOf)).toEqual([undefined, [[2]], [[1], [1]], []]);
  expect(new Referee({}).split([1])).toBeUndefined();
});

test('a game says whether its play may be endless', () => {
  const games = [undefined, 'draw'].map((endless) => defineGame({ options: () => [], endless }));
  expect(games.map((game) => game[GAME])).toEqual([{ endless: false }, { endless: true }]);
  expect(['x', 1, undefined].some(isGame)).toBe(false);
});
