import { describe, expect, test } from 'vitest';
import { SPACE } from '../../../src/domain/domain.ts';
import { defineGame } from '../../../src/game/index.ts';
import { Referee } from '../../../src/game/rules/referee.ts';
import { Sampler } from '../../../src/game/rules/sampler.ts';
import { bestLine, firstBest } from '../../../src/game/solvers/best-line.ts';
import { FrameStack } from '../../../src/game/solvers/frame-stack.ts';
import { MoveFrame, SumFrame } from '../../../src/game/solvers/frame.ts';
import { partizanSolver } from '../../../src/game/solvers/partizan.ts';
import { watchSearches } from '../../../src/game/solvers/progress.ts';
import { Memory } from '../../../src/game/storage/memory.ts';
import { OutcomeValuation, OutOfEffort } from '../../../src/game/valuations/outcome.ts';
import { ROLES } from '../../../src/game/valuations/valuation.ts';
import { chain, splitRows, upTo } from '../games.ts';

test('a Grundy value may pass any number of words', () => {
  const nim = defineGame({ options: (n) => upTo(n).map((take) => n - take) });
  expect([65, 64, 63, 33, 32, 31].map(nim.grundy)).toEqual([65, 64, 63, 33, 32, 31]);
  const gap = defineGame({ options: (n) => (n < 0 ? [40, ...nim.moves(-n)] : nim.moves(n)) });
  expect([-3, -32, -40].map(gap.grundy)).toEqual([3, 32, 41]);
});

test('frames come back from their packs as they were, and give back their memory', () => {
  const graph = { visit: (position, role) => ({ position, moves: [role, 'b', 'c'], bytes: 2 ** 20 }) };
  const memory = new Memory(2 ** 12);
  const stack = new FrameStack(graph, new Sampler(), memory);
  const frames = upTo(30).map((n) => {
    if (n % 4 === 0) return new SumFrame(['é', n], [[n]], n + 1, n + 2, n + 3);
    const frame = new MoveFrame(graph.visit(['é', n], n), n, -n, [n], n % 4 === 1 ? [2, 0] : undefined);
    return Object.assign(frame, { done: n % 3, backwards: n % 4 === 2 });
  });
  for (const frame of frames) stack.push(frame);
  expect([...stack]).toEqual(frames);
  expect([[...stack][0] === frames[0], stack.top === frames[29]]).toEqual([false, true]);
  expect(() => memory.allocate(2 ** 12)).toThrow('budget');
  while (!stack.isEmpty) {
    expect(stack.bytes).toBe(frames.reduce((sum, { bytes }) => sum + bytes, 0));
    frames.pop();
    expect(stack.pop()).toEqual(frames.at(-1));
  }
  expect([frames, memory.allocate(2 ** 12).byteLength]).toEqual([[], 2 ** 12]);
});

test('a frame tries its moves forwards, backwards or in a given order', () => {
  const tried = (order, backwards) => {
    const frame = new MoveFrame({ moves: ['a', 'b', 'c'], bytes: 0 }, 0, 0, null, order);
    return upTo(frame.childCount).map((n) => Object.assign(frame, { done: n - 1, backwards }).move);
  };
  expect([tried(undefined, false), tried(undefined, true), tried([2, 0], false)].map(String)).toEqual([
    'a,b,c',
    'c,b,a',
    'c,a',
  ]);
});

test('a line of positions with 16 moves or more turns to their other end, once it is long', () => {
  const firstVisited = (most) => {
    const visited = [];
    const game = defineGame({ moves: (n) => (visited.push(n), upTo(Math.min(n, most))), play: (n, take) => n - take });
    expect(game.grundy(200)).toBe(200 % (most + 1));
    return visited.findIndex((n, place) => n !== 200 - place);
  };
  // A frame counts as 2 KiB, and the line turns past 256 KiB.
  expect([firstVisited(15), firstVisited(16)]).toEqual([-1, 130]);
});

describe('the search for an outcome', () => {
  // Each move is the position that it leads to: its known value, or else its number of moves.
  const referee = new Referee({ options: (moves) => moves, movesAgain: (_, { again }) => again === true });
  const search = { lookAhead: ({ value, moveCount = 0 }) => ({ value, moveCount }) };
  const valuation = (fewestFirst, effort) => new OutcomeValuation(referee, ROLES.outcome, fewestFirst, effort);
  const orderOf = (moves, by = valuation(true, 99)) => by.order(referee.visit(moves), ROLES.outcome, search);

  test('tries first what leaves the other the fewest moves, or oneself the most, and skips what is known to lose', () => {
    const moves = [
      { moveCount: 3 },
      { value: 1 },
      { moveCount: 1 },
      { moveCount: 1, again: true },
      { moveCount: 2, again: true },
    ];
    expect(orderOf(moves)).toEqual([4, 3, 2, 0]);
    expect(orderOf([...moves, { value: -1, again: true }, { value: -1 }])).toEqual([6]);
    expect(orderOf([...moves, { value: 1, again: true }])).toEqual([5]);
    expect([orderOf(moves, valuation(false, 99)), orderOf([{ value: 1 }])]).toEqual([undefined, undefined]);
  });

  test.each([
    [false, 4],
    [true, 2 + 4 + 6 + 2],
  ])('stops when the moves that it has listed pass its effort (%s)', (fewestFirst, effort) => {
    const twice = (by) => () => upTo(2).map(() => orderOf([{ moveCount: 3 }, { moveCount: 5 }], by));
    twice(valuation(fewestFirst, effort))();
    expect(twice(valuation(fewestFirst, effort - 1))).toThrow(OutOfEffort);
  });

  test.each([
    ['as they are', {}],
    ['made canonical', { canonical: (n) => n }],
  ])('looks ahead, at positions %s, when the listed order is slow', (_, more) => {
    // The first move leads to an endless tree, with a great many moves at each step.
    const wide = upTo(4000).map((n) => n + 10);
    const rules = { moves: (n) => (n === 1 ? [1, -1] : n > 1 ? wide : []), play: (n, step) => n + step, ...more };
    expect(defineGame(rules, { memoryBytes: 2 ** 16 }).outcome(1)).toBe('win');
  });

  test('is not made where the value is known, or follows from parts', () => {
    let calls = 0;
    const options = ([n]) => (calls++, n > 0 ? [[n - 1]] : []);
    for (const game of [defineGame({ options }), defineGame({ options, split: splitRows })]) {
      game.value([5]);
      calls = 0;
      expect([game.outcome([4]), game.outcome([3]), calls]).toEqual(['loss', 'win', 0]);
    }
  });
});

test('a best line notes who makes each move, and turns pass unless a choice says otherwise', () => {
  const line = bestLine(3, (n) => (n > 0 ? { move: n, next: n - 1, again: n === 2 } : undefined));
  expect(line.map(({ player }) => player)).toEqual(['first', 'second', 'second']);
  expect(firstBest(1, [{ next: 1 }, { next: -1 }], (next) => next)).toEqual({ next: -1 });
});

test.each([
  ['the search', () => chain().value(70)],
  ['a listing', () => [...chain().reachable(70)[SPACE].ofSize(0)]],
  ['retrograde analysis', () => defineGame({ options: (n) => (n ? [n - 1] : []), endless: 'draw' }).value(70)],
])('%s reports every 32nd position to whoever is watching', (_, work) => {
  const heard = [];
  expect(watchSearches((positions) => heard.push(positions), work)).toEqual(work());
  expect(heard).toEqual([32, 64]);
});

describe('where calls are only sampled', () => {
  /** Its first question uses up the moves that are all checked. */
  function pastFirstChecks(rules) {
    const game = defineGame({
      ...rules,
      moves: (at) => (at.n === -1 ? Array(10_000).fill(0) : rules.moves(at)),
      play: (at, move) => (at.n === -1 ? { n: 0 } : rules.play(at, move)),
    });
    game.value({ n: -1 });
    return game;
  }
  const countdown = { moves: ({ n }) => (n > 0 ? [1] : []), play: ({ n }) => ({ n: n - 1 }) };

  test.each([
    [
      { play: (at) => (at.n === 3 ? { n: --at.n } : countdown.play(at)) },
      '`play` changed its input at position { n: 3 }',
    ],
    [
      { play: (at) => (at.n === 3 ? ((at.n = 77), { n: 2 }) : countdown.play(at)) },
      '`play` changed its input at position { n: 3 }',
    ],
    [{ play: (at) => (at.n === 3 ? { n: NaN } : countdown.play(at)) }, '`play` returned at position { n: 3 }'],
  ])('a fault is still named by its call (%#)', (faulty, phrase) => {
    for (const endless of [undefined, 'draw']) {
      expect(() => pastFirstChecks({ ...countdown, ...faulty, endless }).value({ n: 6 })).toThrow(phrase);
    }
  });
});

test.each([0, 9])('a rule that changes a position which it was lent earlier is caught (%i)', (to) => {
  const lent = [];
  const game = defineGame({
    options: (at) => (lent.push(at), at.n > 0 ? [{ n: at.n - 1 }] : []),
    result: () => ((lent[0].n = to), -1),
  });
  expect(() => game.value({ n: 2 })).toThrow(
    /^A rule changed a position that was still in use: .* Change a copy instead\.$/,
  );
});

test('a partizan position gets Left’s options and Right’s apart, and its parts are added', () => {
  const values = {
    fromOptions: (left, right) => Number(`${left.join('')}5${right.join('')}`),
    zero: 0,
    add: (a, b) => a + b,
  };
  const rules = {
    left: ([n]) => (n > 0 ? [[0], [n - 1]] : []),
    right: ([n]) => (n > 0 ? [[0]] : []),
    split: splitRows,
  };
  expect([[1], [2], [1, 0]].map(partizanSolver(rules, values))).toEqual([5555, 5555555, 5560]);
  const sided = { left: (n) => (n === 2 ? [1] : n === 1 ? [0] : []), right: (n) => (n === 2 ? [0, 0] : []) };
  const counting = { ...values, fromOptions: (left, right) => 10 * left.length + right.length };
  expect([1, 2].map(partizanSolver(sided, counting))).toEqual([10, 12]);
  expect(() => partizanSolver({ ...sided, left: () => 1 }, values)(0)).toThrow('`left` returned 1');
  expect(() => partizanSolver({ ...sided, right: () => 1 }, values)(0)).toThrow('`right` returned 1');
});

test('a Grundy value needs the result -1 just where no move is left, even if there are no parts', () => {
  const options = (rows) => (rows.length > 0 ? [rows.slice(1)] : []);
  const grundy = (result, rows) => defineGame({ options, result, split: splitRows }).grundy(rows);
  expect(grundy((rows) => (rows.length > 0 ? 7 : -1), [1, 1, 1])).toBe(1);
  expect(() => grundy(() => 1, [])).toThrow('the result at position [] is 1, not -1');
});

test('with infinitely many positions, a win is given at once and its remoteness only when it is sure', () => {
  // The slow win takes 5 moves. The quick one takes 3, and its last lies behind many others.
  const fixed = { top: [4, 'reply'], reply: ['wide'], wide: [...upTo(40).map((n) => -n), 'end'], end: [] };
  const options = (at) => fixed[at] ?? (at < 0 ? [at - 100] : at > 0 ? [at - 1] : []);
  const game = defineGame({ options, endless: 'draw' }, { memoryBytes: 2 ** 16 });
  expect([game.remoteness(4), game.value('top'), game.remoteness('top')]).toEqual([4, 1, 3]);
});

test('a win by a line that is known is given without its remoteness, which a vast game might shorten', () => {
  const options = (n) => (n === 99 ? [30, -1] : n < 0 ? [2 * n, 2 * n - 1] : n > 0 ? [n - 1] : []);
  const game = defineGame({ options, endless: 'draw' }, { memoryBytes: 2 ** 16 });
  expect([game.outcome(30), game.outcome(99), game.value(99)]).toEqual(['loss', 'win', 1]);
  expect(() => game.remoteness(99)).toThrow(/^The game from position 99 is too large: after [\d,]+ positions/);
});

test('in misère Nim heaps of 0 and 1 exchange their values, and an extra turn is refused', () => {
  const options = (n) => upTo(n).map((take) => n - take);
  expect([3, 2, 1, 0].map(defineGame({ options }).misereGrundy)).toEqual([3, 2, 0, 1]);
  expect(() => defineGame({ options, movesAgain: () => true }).misereGrundy(1)).toThrow('gives an extra turn');
});
