import { expect, test } from 'vitest';
import { choiceBits, evidenceBits, integerBits } from '../../src/explore/luck.ts';

test.each([
  [0, 0, 1],
  [5, 0, 1],
  [5, 2, 10],
  [8, 1, 8],
  [52, 5, 2_598_960],
  [7, 7, 1],
  [50_000, 1, 50_000],
])('among %i items, %i are chosen in %i ways', (count, chosen, ways) => {
  expect(choiceBits(count, chosen)).toBeCloseTo(Math.log2(ways), 6);
});

test('an integer costs two bits for each doubling, whatever its sign', () => {
  expect([0, 1, -1, 3, -7].map(integerBits)).toEqual([0, 2, 2, 4, 6]);
});

test('evidence is the surprise of drawing no failure', () => {
  expect(2 ** -evidenceBits(7, 3, 3)).toBeCloseTo((7 / 10) * (6 / 9) * (5 / 8), 9);
  expect(evidenceBits(7, 3, 0)).toBe(0);
  expect(evidenceBits(7, 0, 4)).toBe(0);
});
