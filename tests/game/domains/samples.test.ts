import { expect, test } from 'vitest';
import { Chance } from '../../../src/domain/chance.ts';
import { SPACE } from '../../../src/domain/domain.ts';
import { firstValues } from '../../../src/domain/space.ts';
import { defineGame } from '../../../src/game/index.ts';
import { chain, upTo } from '../games.ts';

/** The numbers are picked one by one, in any order. */
const picking = defineGame({ moves: (left) => left, play: (left, pick) => left.filter((other) => other !== pick) });
/** Any digit may be said, three times over. */
const saying = defineGame({ moves: (n) => (n > 0 ? upTo(5) : []), play: (n) => n - 1, print: (n) => `<${n}>` });
const shrinks = (domain, value) => [...domain[SPACE].shrink(value)].map((line) => [line].flat().join(''));

test.each(['plays', 'histories', 'reachable'])('%s has one size, and names its start', (kind) => {
  const space = saying[kind](3)[SPACE];
  expect([space.shape, space.sizeOf([]), space.leastSize, space.greatestSize]).toEqual([
    { kind, start: '<3>' },
    0,
    0,
    0,
  ]);
});

test('positions are printed by the rules, and so are moves that are positions', () => {
  expect(saying.reachable(3)[SPACE].print(2)).toBe('<2>');
  const game = defineGame({ options: (n) => (n > 0 ? [n - 1] : []), print: (n) => `<${n}>`, result: () => '-1/2' });
  expect(game.plays(1)[SPACE].steps([0])).toEqual([
    { position: '<1>', at: 1 },
    { move: '<0>', player: 'first', position: '<0>', at: 0, winner: 'first' },
  ]);
});

test('a play shrinks by an earlier move, and keeps what it can of the rest', () => {
  expect(shrinks(saying.plays(3), [5, 1, 2])).toEqual(['112', '312', '412', '511']);
  expect(shrinks(picking.plays(upTo(4)), [2, 4, 3, 1])).toEqual(['1432', '2134', '2314', '2413']);
});

test('a history shrinks by losing its end, two moves or one, and by an earlier move', () => {
  expect(shrinks(saying.histories(3), [1, 2, 1])).toEqual(['', '12', '1', '21', '11', '111']);
  expect(shrinks(picking.histories(upTo(3)), [2, 1])).toEqual(['', '2', '1', '12']);
  const forced = defineGame({ moves: (at) => ({ '': ['a', 'b'], b: ['c'] })[at] ?? [], play: (at, move) => at + move });
  expect(shrinks(forced.histories(''), ['b', 'c'])).toEqual(['', 'b', 'a']);
});

test('a position shrinks to those before it, in steps that halve', () => {
  expect(shrinks(chain().reachable(20), 12)).toEqual(['20', '16', '14', '13']);
});

test('a move that is listed twice makes one line, and moves that look alike make two', () => {
  const game = defineGame({ moves: (n) => (n > 0 ? [1, '1', [1], 1, [1], 2] : []), play: () => 0 });
  expect([...game.plays(1)[SPACE].ofSize(0)]).toEqual([[1], ['1'], [[1]], [2]]);
  const twice = defineGame({ moves: (n) => (n > 0 ? [1, 1] : []), play: () => 0 });
  expect([...twice.plays(1)[SPACE].ofSize(0)]).toEqual([[1]]);
});

test('a random walk ends after 2,000 moves or 64 MiB, and is then no play', () => {
  const sample = (domain) => domain[SPACE].sample(new Chance('walks'), 0);
  expect([sample(chain().plays(2000)).length, sample(chain().plays(2001))]).toEqual([2000, undefined]);
  const padding = 'x'.repeat(2 ** 20);
  const heavy = defineGame({ moves: ([n]) => (n > 0 ? [1] : []), play: ([n]) => [n - 1, padding] });
  expect([sample(heavy.plays([16])).length, sample(heavy.plays([17]))]).toEqual([16, undefined]);
});

test('samples reach every history of a small game, and lopsided plays of a long one', () => {
  const chance = new Chance('samples');
  const samples = (domain, count) => upTo(count).map(() => domain[SPACE].sample(chance, 0));
  expect(new Set(samples(picking.histories(upTo(2)), 60).map(String))).toEqual(new Set(['', '1', '2', '1,2', '2,1']));
  const plays = samples(saying.plays(30), 30);
  const most = (digit) => Math.max(...plays.map((play) => play.filter((move) => move === digit).length));
  expect([1, 3, 5].map((digit) => most(digit) > 20)).toEqual([true, false, true]);
});

test('a sampled position is admitted without a search', () => {
  const tree = defineGame({ options: (n) => (n < 2 ** 40 ? [2 * n, 2 * n + 1] : []) }, { memoryBytes: 2 ** 16 });
  const space = tree.reachable(1)[SPACE];
  const chance = new Chance('deep');
  const samples = upTo(5).map(() => space.sample(chance, 0));
  expect(Math.max(...samples)).toBeGreaterThan(2 ** 20);
  expect(samples.map(space.admit)).toEqual(samples);
  expect(Math.sign(space.compareTies(Math.max(...samples), 5))).toBe(1);
});

test('an endless listing looks for cycles after 64 positions, and again after eight times as many', () => {
  const listed = (count) => {
    const game = defineGame({
      options: (n) => (n === 1 ? [2, 3] : n === 2 ? [] : n === 3 ? [2, 4] : n === 100 ? [101, 99] : [n + 1]),
    });
    return [...firstValues(game.reachable(1)[SPACE].ofSize(0), count)].length;
  };
  expect(listed(500)).toBe(500);
  expect(() => listed(520)).toThrow('at position 100, move 99 leads back to position 99');
});

test('a line ties with itself, and prints as turns if it is legal', () => {
  const { compareTies, print } = saying.plays(2)[SPACE];
  expect([compareTies([2, 1], [2, 1]), print([2, 1]), print([9, 1])]).toEqual([0, '2 / 1', '[9, 1]']);
});

test('reachable looks for cycles among the real positions, and not the canonical ones', () => {
  const game = defineGame({ options: (n) => upTo(n).map((next) => next - 1), canonical: () => 2 });
  expect([...game.reachable(2)[SPACE].ofSize(0)]).toEqual([2, 0, 1]);
});
