import { allValues, memoisedValue, minimaxValue } from 'counterplay/catch-up';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { leastSlots } from '../../../oracles/catch-up/blocks/layout.ts';
import { bytesOfExact, exactPlan } from '../../../oracles/catch-up/exact/plan.ts';
import { exactTable } from '../../../oracles/catch-up/exact/table.ts';
import { forAll, lists, run, sum, tooLarge, upTo } from './_positions.ts';

const subsetOf = (numbers, mask) => numbers.filter((_, place) => mask & (1 << place));

/** At the edges of a vector, and of a cell of one byte. */
const edges = fc.array(fc.constantFrom(1, 7, 8, 15, 16, 17, 31, 32, 126, 127, 128, 129), { maxLength: 6 });

test('every subset at every deficit has the value of the recurrence', () => {
  forAll(40, [fc.oneof(lists(0, 6, 12), lists(3, 5, 70), edges)], (numbers) => {
    const V = allValues(numbers);
    const deficits = [0, ...upTo(sum(numbers) + 20)];
    for (let mask = 0; mask < 2 ** numbers.length; mask += numbers.length > 4 ? 7 : 1) {
      const subset = subsetOf(numbers, mask);
      expect(deficits.map((d) => V(subset, d))).toEqual(deficits.map((d) => memoisedValue(subset, d)));
    }
  });
});

test('a table of many blocks agrees with minimax, near and far behind', () => {
  const numbers = [...run(20, 33), 33, 2];
  const V = allValues(numbers);
  forAll(150, [fc.shuffledSubarray(numbers, { maxLength: 7 }), fc.nat(200)], (subset, d) => {
    expect(V(subset, d)).toBe(minimaxValue(subset, d));
  });
  expect(V([20], 2 ** 53 - 1)).toBe(21 - 2 ** 53);
});

test('the largest numbers that a cell holds do not overflow it', () => {
  for (const largest of [127, 32_767]) {
    const numbers = [1, 2, largest - 1, largest];
    const V = allValues(numbers);
    for (let mask = 0; mask < 16; mask++) {
      const subset = subsetOf(numbers, mask);
      for (const d of [0, 1, largest - 1, largest, largest + 1]) expect(V(subset, d)).toBe(minimaxValue(subset, d));
    }
  }
});

test('every shape of table, with either fill, agrees with the recurrence', () => {
  const shape = fc.record({
    low: fc.nat(6),
    spare: fc.nat(9),
    segmentBits: fc.constantFrom(2, 16),
    simd: fc.boolean(),
  });
  forAll(80, [fc.oneof(lists(1, 9, 40), lists(1, 8, 300)), shape], (numbers, { low, spare, ...rest }) => {
    const lowCount = Math.min(low, numbers.length);
    const highCount = numbers.length - lowCount;
    const slots = Math.min(2 ** highCount, leastSlots(highCount) + spare);
    const plan = { ...exactPlan(numbers.length, Math.max(...numbers), 'ring', 1), ...rest, lowCount, highCount, slots };
    const read = exactTable(numbers, plan);
    for (const d of [0, numbers[0], plan.width - 1]) {
      expect(read(2 ** lowCount - 1, 2 ** highCount - 1, d)).toBe(memoisedValue(numbers, d));
    }
  });
});

test.each([false, true])('a loss is kept where no number is low, with simd %s', (simd) => {
  const numbers = [2, 3, 4, 5, 8, 9];
  const plan = { ...exactPlan(6, 9, 'ring', 1), simd, lowCount: 0, highCount: 6, slots: 64 };
  expect(minimaxValue(numbers)).toBeLessThan(0);
  expect(exactTable(numbers, plan)(0, 63, 0)).toBe(minimaxValue(numbers));
});

test('a block that the ring has dropped is never read in silence', () => {
  const read = exactTable(upTo(16), exactPlan(16, 16, 'ring', 1));
  expect(() => read(0, 0, 0)).toThrow(/dropped/);
});

test('a helper thread fills its share of the table, and fills it right', () => {
  const numbers = run(20, 37);
  const plan = { ...exactPlan(18, 37, 'all', 1), segmentBits: 7 };
  const pause = new Int32Array(new SharedArrayBuffer(4));
  let helped = false;
  // A small table would be finished before the helper had started, so the leader dawdles until blocks go without it.
  let reports = 0;
  const shared = exactTable(numbers, { ...plan, threads: 2 }, ({ filled }) => {
    helped ||= filled * 2 ** plan.highCount > 8 * reports++;
    if (!helped) Atomics.wait(pause, 0, 0, 400);
  });
  // The helper may also have filled all the rest during one pause.
  expect(helped || 8 * reports < 2 ** plan.highCount).toBe(true);
  const alone = exactTable(numbers, plan);
  const lastRows = (read) => upTo(2 ** plan.highCount).map((high) => read(2 ** plan.lowCount - 1, high - 1, high % 38));
  expect(lastRows(shared)).toEqual(lastRows(alone));
});

test('a look-up refuses what is not a subset, or not a deficit', () => {
  const V = allValues([3, 1, 3, 8]);
  expect(V([3, 3])).toBe(0);
  for (const stray of [2, 9, 0, -1, 1.5, NaN, '3', undefined]) {
    expect(() => V([1, stray])).toThrow(/which is not in the table's set \{1, 3, 3, 8\}/);
  }
  expect(() => V([3, 3, 3])).toThrow(/holds 3 more often/);
  expect(() => V(new Set([1]))).toThrow(/is an array/);
  for (const deficit of [-1, 0.5, '1/2', NaN]) expect(() => V([1], deficit)).toThrow(/deficit must be a whole number/);
});

test('the numbers, the options and the budget are checked before any work', () => {
  expect(() => allValues([1, '3/2'])).toThrow(/whole numbers, not 3\/2/);
  expect(() => allValues([1, 0])).toThrow(/must be positive/);
  expect(() => allValues([1], { thread: 1 })).toThrow(/second argument of allValues/);
  expect(() => allValues([32_768])).toThrow(tooLarge(/up to 32,767/));
  expect(() => allValues(upTo(2000))).toThrow(tooLarge(/at most 35 numbers/));
  const memoryBytes = bytesOfExact(exactPlan(14, 14, 'all', 1));
  expect(allValues(upTo(14), { memoryBytes })(upTo(14))).toBe(memoisedValue(upTo(14)));
  expect(() => allValues(upTo(14), { memoryBytes: memoryBytes - 1 })).toThrow(tooLarge(/needs at least/));
});
