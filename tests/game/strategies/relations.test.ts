import { describe, expect, test } from 'vitest';
import { FACTS } from '../../../src/claim/relation.ts';
import { check, defineGame, integers } from '../../../src/index.ts';
import { upTo } from '../games.ts';
import { KINDS, randomGraph, solveGraph } from '../graphs.ts';

const takeUpToThree = { moves: (heap) => upTo(Math.min(heap, 3)), play: (heap, take) => heap - take };
const lastWins = defineGame(takeUpToThree);
const failureOf = (relation) => relation[FACTS].explanation;
const positionsOf = (relation) => failureOf(relation).line.map(({ position }) => Number(position));

describe('secures', () => {
  test('refutes "any legal move wins", which the best of those moves does', async () => {
    const strategy = { player: 'first', allows: lastWins.moves };
    expect(lastWins.guarantee(10, strategy).payoff).toBe(1);
    const verdict = await check({
      forAll: { heap: integers({ min: 10, max: 10 }) },
      holds: ({ heap }) => lastWins.secures(heap, { ...strategy, payoff: 1 }),
    });
    expect(verdict).toMatchObject({ status: 'refuted', reason: expect.stringContaining('gets -1') });
    expect(verdict.line.map(({ player }) => player)).toEqual([undefined, 'first', 'second', 'first', 'second']);
  });

  test('an illegal move, or none, is a failure with the line that leads there', () => {
    const secures = (allows) => lastWins.secures(8, { player: 'second', allows, payoff: 1 });
    expect(failureOf(secures((heap) => [heap % 4]))).toBeUndefined();
    const illegal = secures((heap) => [heap === 2 ? 3 : heap % 4]);
    expect([failureOf(illegal).reason, positionsOf(illegal)]).toEqual([
      expect.stringContaining('illegal move 3'),
      [8, 7, 4, 2],
    ]);
    expect(positionsOf(secures((heap) => (heap === 6 ? [] : [heap % 4])))).toEqual([8, 6]);
  });

  test.each([
    [{ allows: () => 1 }, 'Return an array'],
    [{ allows: () => JSON.parse('{') }, '`allows` threw'],
    [{ payoff: undefined }, 'payoff must be'],
    [{ payoff: 'win' }, 'payoff must be'],
    [{ player: 1 }, 'player must be'],
    [{ payof: 1 }, 'The nearest is "payoff"'],
  ])('a malformed strategy is an error, and no counterexample (%#)', (change, message) => {
    expect(() => lastWins.secures(5, { player: 'first', allows: () => [1], payoff: 1, ...change })).toThrow(message);
  });

  test('a cycle is an error unless the rules allow it, and a strategy is asked of real positions, not canonical ones', () => {
    const strategy = { player: 'first', allows: (n) => [1 - n], payoff: 0 };
    expect(() => defineGame({ options: (n) => [1 - n] }).secures(0, strategy)).toThrow('has a cycle');
    const mirrored = defineGame({ options: (n) => (n === 9 ? [1, -1] : n ? [0] : []), canonical: Math.abs });
    expect(
      positionsOf(mirrored.secures(9, { player: 'second', allows: (n) => (n > 0 ? [0] : []), payoff: 1 })),
    ).toEqual([9, -1]);
  });
});

describe('maintains', () => {
  const maintains = (game, start, invariant) => game.maintains(start, { player: 'first', invariant });

  test('holds of the losing positions, and shows where another invariant cannot be restored', () => {
    expect(failureOf(maintains(lastWins, 10, (heap) => heap % 4 === 0))).toBeUndefined();
    expect(positionsOf(maintains(lastWins, 8, (heap) => heap % 4 === 0))).toEqual([8]);
    expect(positionsOf(maintains(lastWins, 11, (heap) => heap % 5 === 0))).toEqual([11, 10, 9]);
  });

  test('fails if the player is left with no move and loses, but not if they win so', () => {
    expect(positionsOf(maintains(lastWins, 3, (heap) => heap % 2 === 0))).toEqual([3, 2, 0]);
    const lastLoses = defineGame({ ...takeUpToThree, result: () => 1 });
    expect(failureOf(maintains(lastLoses, 10, (heap) => heap % 4 === 1))).toBeUndefined();
  });

  test('an invariant must give a boolean', () => {
    expect(() => maintains(lastWins, 5, (heap) => heap % 4)).toThrow('true or false');
  });
});

describe.each(KINDS)('on graphs with %o', (kind) => {
  const cases = upTo(40).map((seed) => ({
    ...randomGraph(seed, { ...kind, size: 7 }),
    player: seed % 2 ? 'first' : 'second',
  }));
  const after = (own, { again }) => (again ? own : !own);

  test('secures holds up to the worst allowed play, and guarantee gives the best', () => {
    for (const { moves, results, game, below, player } of cases) {
      const allowed = moves.map((list) => list.filter((_, index) => index === 0 || below(2) === 0));
      const worst = (node, own, line = []) => {
        if (line.includes(`${node} ${own}`)) return 0;
        if (moves[node].length === 0) return own ? results[node] : 0 - results[node];
        const next = (own ? allowed : moves)[node].map((move) =>
          worst(move.to, after(own, move), [...line, `${node} ${own}`]),
        );
        return Math.min(...next);
      };
      const strategy = { player, allows: (node) => allowed[node] };
      const least = worst(6, player === 'first');
      expect(failureOf(game.secures(6, { ...strategy, payoff: least }))).toBeUndefined();
      const end = positionsOf(game.secures(6, { ...strategy, payoff: `${2 * least + 1}/2` }));
      expect(moves[end.at(-1)].length === 0 || end.indexOf(end.at(-1)) < end.length - 1).toBe(true);

      // Node 2n has the player to move at n, and node 2n + 1 the other.
      const bound = (list, own) => list.map((move) => ({ ...move, to: 2 * move.to + Number(!after(own, move)) }));
      const { values } = solveGraph({
        moves: moves.flatMap((list, node) => [bound(allowed[node], true), bound(list, false)]),
        results: results.flatMap((result) => [result, result]),
      });
      expect(game.guarantee(6, strategy).payoff).toBe(player === 'first' ? values[12] : 0 - values[13]);
    }
  });

  test('maintains follows every turn that ends in the invariant', () => {
    const verdicts = cases.map(({ moves, results, game, below, player }) => {
      const inside = moves.map(() => below(4) > 0);
      const turnEnds = (node, passed = [node]) =>
        moves[node].flatMap(({ to, again }) => {
          if (!again || moves[to].length === 0) return [[to, again]];
          return passed.includes(to) ? [] : turnEnds(to, [...passed, to]);
        });
      const seen = new Set();
      const keeps = ([node, own]) => {
        if (seen.size === seen.add(`${node} ${own}`).size) return true;
        if (moves[node].length === 0) return !own || results[node] >= 0;
        if (!own) return moves[node].every(({ to, again }) => keeps([to, !again]));
        const ends = turnEnds(node).filter(([end]) => inside[end]);
        return ends.length > 0 && ends.every(keeps);
      };
      const expected = keeps([6, player === 'first']);
      expect(game.maintains(6, { player, invariant: (node) => inside[node] })[FACTS].holds).toBe(expected);
      return expected;
    });
    expect(new Set(verdicts).size).toBe(2);
  });
});

const circling = defineGame({ options: (n) => (n === 2 ? [1] : n === 1 ? [2, 0] : []), endless: 'draw' });
const secures = (game, start, allows, payoff = 1) => game.secures(start, { player: 'first', allows, payoff });
const keeps = (game, start, invariant) => game.maintains(start, { player: 'first', invariant });

test.each([
  [() => secures(lastWins, 2, () => []), 'the strategy allows the first player no move at 2', [2]],
  [() => secures(lastWins, 2, () => [2, 3]), 'the strategy allows the first player the illegal move 3 at 2', [2]],
  [
    () => secures(lastWins, 2, () => [1], '2/4'),
    'the strategy allows a play in which the first player gets -1, less than 1/2',
    [2, 1, 0],
  ],
  [
    () => secures(circling, 1, () => [2]),
    'the strategy allows play to go round for ever, so that the first player gets 0, less than 1',
    [1, 2, 1],
  ],
  [() => keeps(lastWins, 2, () => false), 'the first player cannot end the turn in the invariant from 2', [2]],
  [() => keeps(lastWins, 2, () => true), 'the first player is left with no move, and loses', [2, 1, 0]],
])('a failure has its reason and its line (%#)', (relation, reason, positions) => {
  expect([failureOf(relation()).reason, positionsOf(relation())]).toEqual([reason, positions]);
});

test('endless play secures 0 and keeps an invariant, and so does a drawn end', () => {
  const drawn = defineGame({ ...takeUpToThree, result: () => 0 });
  const relations = [
    secures(circling, 1, () => [2], 0),
    keeps(circling, 1, (n) => n === 2),
    keeps(drawn, 2, () => true),
  ];
  expect(relations.map(failureOf)).toEqual([undefined, undefined, undefined]);
});

test('a turn of several moves may end in the invariant by any of them, or by ending the game', () => {
  const turns = { 9: [8], 8: [7, 6], 7: [5], 6: [4, 3] };
  const game = defineGame({ options: (n) => turns[n] ?? [], movesAgain: (_, next) => next > 4, result: () => 1 });
  expect([3, 4, 5, 6, 7, 8].filter((kept) => keeps(game, 9, (n) => n === kept)[FACTS].holds)).toEqual([3, 4, 5]);
});
