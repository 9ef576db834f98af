import seedrandom from 'seedrandom';
import { describe, expect, test } from 'vitest';
import { defineGame } from '../../../src/game/index.ts';
import { partizanSolver } from '../../../src/game/solvers/partizan.ts';
import { octalRules, splitRows, upTo } from '../games.ts';

/** Each player takes from one heap one of their own amounts. */
const takingTurns = (leftTakes, rightTakes) => ({
  moves: ({ h, left }) =>
    h.flatMap((size, i) => (left ? leftTakes : rightTakes).filter((k) => k <= size).map((k) => [i, k])),
  play: ({ h, left }, [i, k]) => ({ h: h.with(i, h[i] - k), left: !left }),
  split: ({ h, left }) => h.map((size) => ({ h: [size], left })),
});

test('a split that keeps the turn in its parts is refused, by every call and ever after', () => {
  const start = { h: [1, 1], left: true };
  for (const call of ['value', 'outcome', 'grundy', 'moveValues', 'bestMoves', 'bestLine']) {
    const game = defineGame(takingTurns([1], []));
    expect(() => game[call](start)).toThrow(/`split` is wrong.*definePartizan/);
    expect(() => game.value({ h: [0], left: true })).toThrow('`split` is wrong');
  }
  expect(() => defineGame(takingTurns([1, 2], [1, 3])).value({ h: [300, 200, 100], left: true })).toThrow(
    '`split` is wrong',
  );
});

test('such a split never gives a wrong value, and is no fault if the players have the same moves', () => {
  const random = seedrandom('turns');
  const some = () => upTo(3).filter(() => random() < 0.5);
  for (let round = 0; round < 150; round++) {
    const takes = [some(), some()];
    const { split, ...plain } = takingTurns(...takes);
    const start = { h: upTo(3).map(() => Math.floor(random() * 5)), left: true };
    let value;
    try {
      value = defineGame({ ...plain, split }).value(start);
    } catch (thrown) {
      expect(thrown.message).toContain('`split` is wrong');
      expect(takes[0]).not.toEqual(takes[1]);
      continue;
    }
    expect(value).toBe(defineGame(plain).value(start));
  }
});

test('only parts are stored', () => {
  const kayles = defineGame({ ...octalRules([7, 7]), split: splitRows }, { memoryBytes: 2 ** 16 });
  // OEIS A002186: from 72 on, the values have period 12 and begin 4, 1, 2, 8.
  expect([300, 301, 302, 303].map((pins) => kayles.grundy([pins]))).toEqual([4, 1, 2, 8]);
});

test('a canonical position may be one that split would rewrite', () => {
  const game = defineGame({
    options: (rows) => rows.flatMap((n, i) => upTo(Math.abs(n)).map((k) => rows.with(i, Math.abs(n) - k))),
    split: (rows) => rows.map((n) => [Math.abs(n)]),
    canonical: (rows) => rows.map((n) => -Math.abs(n)),
  });
  expect(game.grundy([3, -5, 9])).toBe(3 ^ 5 ^ 9);
});

test('a partizan valuation gets the two lists of options, and faults are named by their rule', () => {
  // A heap of n is the integer n: only its owner can take from it.
  const take = (sign) => (heaps) => heaps.flatMap((n, i) => (Math.sign(n) === sign ? [heaps.with(i, n - sign)] : []));
  const integers = {
    fromOptions: (left, right) => (left.length > 0 ? left[0] + 1 : right.length > 0 ? right[0] - 1 : 0),
    zero: 0,
    add: (a, b) => a + b,
  };
  const rules = { left: take(1), right: take(-1), split: splitRows };
  expect(partizanSolver(rules, integers)([9000, -7, 2])).toBe(8995);
  expect(() => partizanSolver({ ...rules, right: (heaps) => [heaps] }, integers)([1])).toThrow('has a cycle');
  expect(() => partizanSolver({ ...rules, right: (heaps) => [heaps.pop()] }, integers)([1])).toThrow(
    '`right` changed its input',
  );
});

describe('the audit of split', () => {
  const nim = { options: (rows) => rows.flatMap((n, i) => upTo(n).map((take) => rows.with(i, n - take))) };
  /** Wrong only in that it takes [1, 1] for a single heap of 1. */
  const split = (rows) => (rows.join() === '1,1' ? [[1]] : splitRows(rows));
  const advice =
    'is wrong at position [ 1, 1 ]: its parts give the Grundy value 1, but its moves give 0. Parts must not affect each ' +
    'other, and both players must have the same moves. If a position says whose turn it is, leave `split` out, or use ' +
    "definePartizan from 'counterplay/partizan'.";

  test('names the position and both values, and `canonical` if there is one', () => {
    expect(() => defineGame({ ...nim, split }).grundy([1, 1])).toThrow(`\`split\` ${advice}`);
    expect(() => defineGame({ ...nim, split, canonical: (rows) => rows }).grundy([1, 1])).toThrow(
      `\`split\` or \`canonical\` ${advice}`,
    );
  });

  test('lets the rules refuse a sum, or play only one of its parts', () => {
    const refusing = (rows) => (rows.length > 1 ? expect.fail('a sum') : nim.options(rows));
    for (const options of [refusing, (rows) => nim.options(rows.slice(0, 1)), (rows) => nim.options(rows.slice(-1))]) {
      expect(defineGame({ options, split: splitRows }).grundy([3, 1])).toBe(2);
    }
  });

  test('asks of each position once, however many questions lead to it', () => {
    const asked = [];
    const game = defineGame({ options: (rows) => (asked.push(`${rows}`), nim.options(rows)), split: splitRows });
    for (const rows of [
      [1, 2],
      [1, 2],
      [1, 1],
    ])
      game.grundy(rows);
    expect(asked.filter((rows) => rows.length > 1).sort()).toEqual(['0,0', '0,1', '0,2', '1,0', '1,1', '1,2']);
  });

  test.each(['moveValues', 'bestLine'])('ends with its allowance, but %s still checks its own position', (call) => {
    // A move costs the length of its position, so one long position spends the allowance.
    const options = (rows) => (typeof rows === 'string' ? [] : nim.options(rows));
    const game = defineGame({ options, split: (rows) => (typeof rows === 'string' ? [] : split(rows)) });
    game.grundy('x'.repeat(500_000));
    expect(game.grundy([1, 1])).toBe(1);
    expect(() => game[call]([1, 1])).toThrow(advice);
    expect(() => game.grundy([2])).toThrow(advice);
  });

  test.each([{ result: () => 1 }, { movesAgain: () => true }, { endless: 'draw' }])(
    'is not made for a value that does not rest on parts: %o',
    (more) => {
      const [parted, whole] = [defineGame({ ...nim, ...more, split }), defineGame({ ...nim, ...more })];
      for (const call of ['value', 'outcome', 'moveValues']) expect(parted[call]([1, 1])).toEqual(whole[call]([1, 1]));
    },
  );
});
