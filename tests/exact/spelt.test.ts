import { add, divide, multiply } from 'counterplay';
import { beforeEach, expect, test } from 'vitest';
import { NOTHING_LARGE } from '../../src/exact/rounding.ts';
import { fractionsSpelt, speltInteger, wasSpeltAsInteger } from '../../src/exact/spelt.ts';
import { forgetLargeNumbers } from './ledger.ts';

beforeEach(() => {
  forgetLargeNumbers();
  globalThis[Symbol.for('counterplay.spelt')].integers.fill(0);
});

test('digits are a number once arithmetic has made them, and large numbers are expected from then on', () => {
  const digits = String(7n * 2n ** 52n);
  expect([wasSpeltAsInteger(digits), globalThis[NOTHING_LARGE]]).toEqual([false, true]);
  expect(multiply(7, 2 ** 52)).toBe(digits);
  expect([wasSpeltAsInteger(digits), globalThis[NOTHING_LARGE]]).toEqual([true, false]);
});

test.each([17, 24, 25, 60])('%i digits are told from others by their length and each of the last 24', (length) => {
  const digits = speltInteger('1'.repeat(length));
  const changed = [...digits].map((_, i) => `${digits.slice(0, i)}0${digits.slice(i + 1)}`).slice(-24);
  expect([digits, `1${digits}`, ...changed, ''].filter(wasSpeltAsInteger)).toEqual([digits]);
});

test('many integers are remembered at once', () => {
  const texts = Array.from({ length: 50 }, (_, i) => speltInteger(String(3n ** BigInt(40 + i))));
  expect(texts.filter(wasSpeltAsInteger)).toEqual(texts);
});

test('fractions are counted, and integers are not', () => {
  const before = fractionsSpelt();
  expect([divide(1, 2), divide(4, 2), add('1/2', '1/2'), add('1/2', 1)]).toEqual(['1/2', 2, 1, '3/2']);
  expect(fractionsSpelt() - before).toBe(2);
});
