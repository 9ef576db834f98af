import { expect, test } from 'vitest';
import { countCommon, hashOf, Pool } from '../../../src/explore/repair/pool.ts';
import { dice, first } from '../chance.ts';
import { range, rowsOf, vectorOf } from './tables.ts';

test('the cases that hold start in a word of their own', () => {
  const pool = new Pool(33, 34);
  expect([pool.failureWords, pool.words]).toEqual([2, 4]);
  expect([...pool.bits]).toEqual([...range(0, 32), ...range(64, 97)]);
  expect([...pool.everything]).toEqual([-1, 1, -1, 3]);
  expect([...new Pool(32, 32).everything]).toEqual([-1, -1]);
});

test('information is mutual information, and is negative where passing goes with failing', () => {
  const pool = new Pool(5, 9);
  for (const held of range(0, 9)) {
    for (const failed of range(0, 5)) {
      const passed = held + failed;
      const term = (both, row, column) => (both === 0 ? 0 : both * Math.log2((14 * both) / (row * column)));
      const bits =
        term(held, passed, 9) +
        term(failed, passed, 5) +
        term(9 - held, 14 - passed, 9) +
        term(5 - failed, 14 - passed, 5);
      expect(pool.information(held, failed)).toBeCloseTo(held / 9 >= failed / 5 ? bits : -bits, 9);
    }
  }
});

test('a test is wanted only if it shuts out a failure and admits a case that holds', () => {
  const pool = new Pool(2, 2);
  const wanted = (...rows) => pool.wants(vectorOf(pool, rows), 1);
  expect([wanted(0, 1, 2), wanted(0), wanted(0, 2), wanted(3)]).toEqual([false, false, true, true]);
});

test('a test of over 14 bits must tell all but 6 of them, or admit every case that holds', () => {
  const pool = new Pool(32, 32);
  const wanted = (rows, cost) => pool.wants(vectorOf(pool, rows), cost);
  expect([wanted([0, 32], 14), wanted([0, 32], 14.1)]).toEqual([true, false]);
  const told = pool.information(20, 0);
  expect([5.9, 6, 6.1].map((more) => wanted(range(32, 51), told + more))).toEqual([true, true, false]);
  expect(wanted(range(1, 63), 100)).toBe(true);
});

test('of the tests that admit the same cases, only the cheapest is kept', () => {
  const pool = new Pool(3, 4);
  const vector = vectorOf(pool, [0, 3, 4, 5]);
  pool.add(vector, 'dear', 9, 'one');
  expect([8, 9, 10].map((cost) => pool.wants(vector, cost))).toEqual([true, false, false]);
  pool.add(vector, 'cheap', 8, 'other');
  expect(pool.entries).toEqual([
    { test: 'cheap', cost: 8, source: 'other', vector, worth: pool.information(3, 1) - 8 },
  ]);
});

test('a pool keeps its own copy of each of thousands of vectors', () => {
  const pool = new Pool(1, 12);
  const vector = new Int32Array(2);
  for (const bits of range(1, 2100)) pool.add(vector.fill(bits, 1), bits, 1, null);
  expect(pool.entries.map((entry) => entry.vector[1]).join()).toBe(range(1, 2100).join());
  expect(rowsOf(pool, pool.entries[4].vector)).toEqual([1, 3]);
});

test('common bits are counted in a range of words', () => {
  const roll = dice('bits');
  const random = () => Int32Array.from(first(4, () => roll(0, 2 ** 32 - 1)));
  const ones = (word) => (word >>> 0).toString(2).replaceAll('0', '').length;
  for (const [left, right] of first(30, () => [random(), random()])) {
    expect(countCommon(left, right, 1, 3)).toBe(ones(left[1] & right[1]) + ones(left[2] & right[2]));
  }
  expect(countCommon(Int32Array.of(-1), Int32Array.of(-1), 0, 1)).toBe(32);
});

test('vectors that differ in one bit have different hashes', () => {
  const pool = new Pool(64, 64);
  expect(new Set(range(0, 127).map((row) => hashOf(vectorOf(pool, [row])))).size).toBe(128);
});
