import { grundysGame, heapGame, octal } from 'counterplay/heaps';
import seedrandom from 'seedrandom';
import { expect, test } from 'vitest';
import { doubleLoop } from '../../src/heaps/double-loop.ts';
import { isHeapGame, solverOf } from '../../src/heaps/heap-game.ts';
import { bestMask, tally } from '../../src/heaps/mask.ts';
import { NimSequence } from '../../src/heaps/nim-sequence.ts';
import { octalOptions, readCode } from '../../src/heaps/octal-rules.ts';
import { provenPeriod } from '../../src/heaps/period.ts';
import { sparseSpace } from '../../src/heaps/sparse-space.ts';

const range = (count) => Array.from({ length: count }, (_, i) => i);
const NONE = new Uint16Array(0);

test('a digit allows nothing, one heap or two to be left, and no heap is empty', () => {
  const optionsOf = (rules) => range(6).map((heap) => octalOptions(rules, heap).map(String));
  expect(optionsOf(readCode('.01'))).toEqual([[], [], [''], [], [], []]);
  expect(optionsOf(readCode('.02'))).toEqual([[], [], [], ['1'], ['2'], ['3']]);
  expect(optionsOf(readCode('.4'))).toEqual([[], [], [], ['1,1'], ['1,2'], ['1,3', '2,2']]);
  expect(optionsOf({ digits: [4], unequal: true })).toEqual([[], [], [], ['1,2'], ['1,3'], ['1,4', '2,3']]);
});

test('the double loop gives the least value that no option has', () => {
  const codes = ['.1', '.2', '.4', '.07', '.16', '.52', '4.3', '.777', `.${'3'.repeat(20)}`].map(readCode);
  for (const rules of [...codes, { digits: [4], unequal: true }]) {
    expect([...doubleLoop(rules, 40)]).toEqual(heapGame((heap) => octalOptions(rules, heap)).values(40));
  }
});

test('a period is proved just if the values repeat over the stretch that the theorem reads', () => {
  const random = seedrandom('periods');
  const bits = (most) => range(1 + Math.floor(random() * most)).map(() => Math.floor(random() * 2));
  const cases = range(400).map((trial) => {
    const [start, cycle] = [bits(6).slice(1), bits(6)];
    return [range(trial % 25).map((n) => start[n] ?? cycle[n % cycle.length]), trial % 3];
  });
  const byDefinition = ([G, t]) =>
    range(G.length)
      .map((p) => ({ preperiod: 1 + G.slice(p + 1).findLastIndex((value, n) => value !== G[n]), period: p + 1 }))
      .find(({ preperiod, period }) => 2 * Math.max(preperiod, 1) + 2 * period + t <= G.length);
  expect(cases.map(([G, t]) => provenPeriod(Uint16Array.from(G), t))).toEqual(cases.map(byDefinition));
});

test('the best mask leaves the fewest heaps rare, if few enough to be of use', () => {
  const random = seedrandom('masks');
  const parity = (bits) => (bits ^ (bits >> 1) ^ (bits >> 2)) & 1;
  for (const splits of [[], [1], [2], [1, 3], [0, 2], [1, 2], [3, 5, 6], range(9).map((n) => 2 * n + 1), range(12)]) {
    for (let trial = 0; trial < 6; trial++) {
      const isRare = ({ mask, alternates }, value, heap) => parity(value & mask) === (alternates & (heap - splits[0]));
      const planted = { mask: 1 + Math.floor(random() * 7), alternates: trial % 2 };
      const values = Uint16Array.from(range(60), (heap) => {
        const rare = random() < trial / 12;
        const fitting = range(8).filter((value) => isRare(planted, value, heap) === rare);
        return fitting[Math.floor(random() * 4)];
      });
      const mayAlternate = new Set(splits.map((taken) => taken % 2)).size < 2;
      const masks = range(7).flatMap((n) =>
        range(mayAlternate ? 2 : 1).map((alternates) => ({ mask: n + 1, alternates })),
      );
      const rareUnder = (mask) => values.filter((value, heap) => heap > 0 && isRare(mask, value, heap)).length;
      const [best] = masks.toSorted((one, other) => rareUnder(one) - rareUnder(other));
      const isOfUse = rareUnder(best) < 0.7 * 59 * Math.min(splits.length / 16, 1 / 2);
      expect(bestMask(tally(values, 1, 8), splits)).toEqual(isOfUse ? best : { mask: 0, alternates: 0 });
    }
  }
});

test.each([
  '.6',
  '.16',
  '.127',
  '.142',
  '.007',
  '4.7',
  '.0000000004',
  '.3',
  `.${'3'.repeat(15)}`,
  `.${'3'.repeat(16)}`,
  `.${'7'.repeat(9)}`,
])('the kernel takes %s on from the first block as the double loop does', (code) =>
  expect(sparseSpace(readCode(code), NONE, 1025).join()).toBe(doubleLoop(readCode(code), 1536).join()),
);

test('values that first grow large in the kernel are given room', () => {
  // A move takes from 490 to 500, so the values are small until splits add up.
  const rules = readCode(`.${'0'.repeat(489)}${'3'.repeat(10)}7`);
  expect(sparseSpace(rules, NONE, 2048).join()).toBe(doubleLoop(rules, 2048).join());
});

test('a search stops soon after a period shows, and later values are copied from it', () => {
  const sequence = new NimSequence(readCode('.77'));
  const heard = [];
  expect(sequence.searchForPeriod({}, (heaps) => heard.push(heaps))).toEqual({
    found: { preperiod: 71, period: 12 },
    heaps: 1024,
  });
  expect(sequence.values(1300, (heaps) => heard.push(heaps)).join()).toBe(doubleLoop(readCode('.77'), 1300).join());
  expect(heard).toEqual([1024]);
});

test('a search reports each block, and the heaps that it was allowed', () => {
  const sequence = new NimSequence(readCode('.6'));
  const heard = [];
  expect(sequence.searchForPeriod({ limit: 2000 }, (heaps) => heard.push(heaps))).toEqual({ heaps: 2000 });
  expect(sequence.searchForPeriod({ limit: 2048, effort: 0 }, (heaps) => heard.push(heaps))).toEqual({ heaps: 2048 });
  expect(heard).toEqual([1024, 1536, 2048]);
  expect(sequence.searchForPeriod({ effort: 0 })).toEqual({ heaps: 2560 });
  expect(sequence.searchForPeriod({ limit: 4096, effort: 0 })).toEqual({ heaps: 4096 });
});

test('no period is claimed where the two heaps of a split must differ', () => {
  expect(new NimSequence({ digits: [0, 3], unequal: true }).searchForPeriod({ limit: 99 })).toEqual({ heaps: 99 });
  expect(grundysGame.values(14)).toEqual([0, 0, 0, 1, 0, 2, 1, 0, 2, 1, 0, 2, 1, 3]);
});

test('the game of a code has its options', () => expect(octal('.07').game.moves([4])).toEqual([[2], [1, 1]]));

test('a period that the caller changes is not changed for the game', () => {
  const game = octal('.33');
  game.period().period = 9;
  expect(game.period()).toEqual({ preperiod: 0, period: 3 });
});

test('a heap game asks for the options of each heap once, and reports each', () => {
  const [asked, heard] = [[], []];
  const game = heapGame((heap) => (asked.push(heap), heap > 0 ? [[heap - 1]] : []));
  expect(game.values(2)).toEqual([0, 1]);
  solverOf(game).values(4, (heaps) => heard.push(heaps));
  expect([game.values(3), asked, heard]).toEqual([[0, 1, 0], range(4), [3, 4]]);
  expect(game.game).toBe(game.game);
});

test('a heap game is told from other exports', () => {
  expect([grundysGame, octal('.7'), grundysGame.game, null, 'x'].map(isHeapGame)).toEqual([
    true,
    true,
    false,
    false,
    false,
  ]);
});
