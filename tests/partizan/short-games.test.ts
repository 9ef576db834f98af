import { check, TooLargeError } from 'counterplay';
import { birthday, canonicalForm, order, relate, shortGames, sum } from 'counterplay/partizan';
import { expect, test } from 'vitest';
import { Chance } from '../../src/domain/chance.ts';
import { SPACE } from '../../src/domain/domain.ts';
import { compareValues, firstValues, valuesFrom } from '../../src/domain/space.ts';
import { textOf, tree, type Tree } from './definition.ts';

const space = shortGames()[SPACE];
const bornOn = (day: number, steps = Infinity) => [...firstValues(space.ofSize(day), steps)];

test('has 1, 4, 22 and 1,474 games by days 0 to 3, each once and in order, and goes on into day 4', () => {
  expect([0, 1, 2, 3].map((day) => bornOn(day).length)).toEqual([1, 4 - 1, 22 - 4, 1474 - 22]);
  let previous: string | number | undefined;
  for (const day of [0, 1, 2, 3, 4]) {
    for (const game of bornOn(day, 4000)) {
      expect([birthday(game), space.admit(game)]).toEqual([day, game]);
      if (previous !== undefined) expect(compareValues(space, previous, game)).toBeLessThan(0);
      previous = game;
    }
  }
  expect(birthday(previous!)).toBe(4);
});

test('the games born by day 2 are the values of all 256 trees', () => {
  const subsets = (items: Tree[]) =>
    items.reduce<Tree[][]>((all, item) => all.flatMap((set) => [set, [...set, item]]), [[]]);
  const nextDay = (games: Tree[]) => subsets(games).flatMap((left) => subsets(games).map((right) => tree(left, right)));
  const values = nextDay(nextDay([tree([], [])])).map((g) => canonicalForm(textOf(g)));
  expect(new Set([0, 1, 2].flatMap((day) => bornOn(day)))).toEqual(new Set(values));
});

test('a listing can begin at any index, but not on day 5', () => {
  for (const day of [3, 4])
    expect([...firstValues(valuesFrom(space, day, 7), 200)].slice(0, 5)).toEqual(bornOn(day, 200).slice(7, 12));
  expect(() => bornOn(5, 1)).toThrow(TooLargeError);
});

test('samples are canonical and reach later days, and their shrinks come before them', () => {
  const chance = new Chance('short games');
  const samples = Array.from({ length: 60 }, (_, size) => space.sample(chance, size % 10)!);
  expect(samples.map(birthday)).toEqual(expect.arrayContaining([4, 5, 6]));
  for (const game of samples) {
    expect(canonicalForm(game)).toBe(game);
    for (const other of firstValues(space.shrink(game), 40)) expect(compareValues(space, other, game)).toBeLessThan(0);
  }
});

test('admits any spelling, and nothing else', () => {
  expect(['{0|*}', '2/4', '1/3', 'x', null, 0.5].map((json) => space.admit(json))).toEqual(['^', '1/2', ...Array(4)]);
});

test('a false claim gets its least counterexample, with both sides', async () => {
  const verdict = await check({
    forAll: { g: shortGames() },
    holds: ({ g }) => relate(sum(g, '^'), '>=', sum(g, '*')),
  });
  expect(verdict).toMatchObject({
    status: 'refuted',
    counterexample: { g: 0 },
    relation: { left: '^', symbol: '≥', right: '*' },
    reason: expect.stringContaining('confused'),
  });
});

test('relate holds just when the order is one that its symbol allows', async () => {
  for (const symbol of ['=', '<', '<=', '>', '>=', '||'] as const) {
    for (const game of [0, 1, -1, '*']) {
      const { status } = await check(
        { forAll: { g: shortGames().filter((g) => g === 0) }, holds: ({ g }) => relate(game, symbol, g) },
        { cases: 1, samples: 0 },
      );
      expect(status !== 'refuted', `${game} ${symbol} 0`).toBe(symbol.includes(order(game, 0)));
    }
  }
  expect(() => relate(0, '==' as '=', 0)).toThrow(/one of/);
});

test('the first days are counted, and listed with the fewest options first and then the most for Left', () => {
  expect([0, 1, 2, 4].map(space.count)).toEqual([1, 3, 18, Infinity]);
  expect([bornOn(0), bornOn(1), bornOn(2).slice(0, 2)]).toEqual([[0], [1, -1, '*'], [2, -2]]);
  const games = [0, 1, 2].flatMap((day) => bornOn(day));
  expect(games.toReversed().sort(space.compareTies)).toEqual(games);
  expect([space.compareTies('^', '{0|*}'), space.sizeOf('^*'), space.print('^'), space.print(2)]).toEqual([
    0,
    2,
    '^',
    '2',
  ]);
  expect(space).toMatchObject({ shape: { kind: 'short-games' }, leastSize: 0, greatestSize: Infinity });
  expect(() => bornOn(5, 1)).toThrow('The games born on day 5 cannot be listed, since those of day 4 are too many.');
});

test.each([
  [5, [5, -5, '*5', '^4', 'v4', '1/16']],
  [40, [16, -16, '*16', '^15', 'v15', '1/32768']],
])('the numbers, nimbers and ups that are sampled for day %i are born by day 16', (day, expected) => {
  const picking = (place) => ({ oneIn: () => true, pick: (items) => items[place] });
  expect(expected.map((_, place) => space.sample(picking(place), day))).toEqual(expected);
  expect(expected.map(birthday)).toEqual(Array(6).fill(Math.min(day, 16)));
});

test('a game shrinks to the first games, to its options, and by making one option simpler or leaving it out', () => {
  const first = [0, 1, 2].flatMap((day) => bornOn(day));
  const further = (game) => [...space.shrink(game)].slice(first.length);
  expect([...space.shrink('*17')]).toEqual(first);
  expect(new Set(space.shrink('*'))).toEqual(new Set([0, 1, -1]));
  expect([...new Set(further('*16'))]).toEqual([0, '*', ...Array.from({ length: 14 }, (_, i) => `*${i + 2}`)]);
  expect(further(5)).toEqual([4]);
  expect(further('{5|-3}')).toEqual([5, -3, -4, '{4|-3}', 6, '{5|-2}']);
});
