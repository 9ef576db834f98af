import { expect, test } from 'vitest';
import { KeyWriter } from '../../../src/game/storage/key.ts';
import { upTo } from '../games.ts';

const [NATURAL, NEGATIVE, FLOAT, NULL, TRUE, FALSE, TEXT, LIST, KNOWN_RECORD, RECORD] = upTo(10).map((n) => 239 + n);

/** The layout at the head of key.ts, for positions without objects. */
function bytesOf(value) {
  const size = (n) => (n < 128 ? [n] : [128 + (n % 128), ...size(Math.floor(n / 128))]);
  if (Array.isArray(value)) return [LIST, ...size(value.length), ...value.flatMap(bytesOf)];
  if (typeof value === 'string')
    return [TEXT, ...size(value.length), ...value.split('').flatMap((unit) => size(unit.charCodeAt(0)))];
  if (typeof value !== 'number') return [value === null ? NULL : value ? TRUE : FALSE];
  if (!Number.isSafeInteger(value)) return [FLOAT, ...new Uint8Array(Float64Array.of(value).buffer)];
  return value >= 0 && value < 240 ? [value] : [value < 0 ? NEGATIVE : NATURAL, ...size(Math.abs(value))];
}

function written(position, writer = new KeyWriter()) {
  writer.write(7, position);
  return new Uint8Array(writer.words.buffer, 0, 4 * writer.wordCount).join();
}
const padded = (bytes) => [7, ...bytes, ...Array(3 - (bytes.length % 4)).fill(0)].join();

const LEAVES = [
  0,
  127,
  128,
  239,
  240,
  255,
  256,
  -1,
  -128,
  16_383,
  16_384,
  2 ** 31 - 1,
  2 ** 31,
  2 ** 38 + 5,
  2 ** 53 - 1,
];
const OTHERS = [2 ** 53, 0.5, -1.5, null, true, false, '', '1', 'a\x7f\x80é\uffff', []];

test('each kind of value is written as the layout says, alone and in a list', () => {
  const positions = [...LEAVES, ...OTHERS].flatMap((leaf) => [leaf, [leaf], [1, 2, leaf, 3]]);
  const writer = new KeyWriter();
  expect(positions.map((position) => written(position, writer))).toEqual(positions.map(bytesOf).map(padded));
});

test.each([
  ['small integers', (n) => upTo(n), [0, 1, 2, 3, 4, 5, 6, 127, 128, 129, 239]],
  ['floats', (n) => Array(n).fill(0.1), [26, 27, 28, 29, 30, 120]],
  ['truth values', (n) => Array(n).fill(true), [250, 256, 600]],
  ['wide characters', (n) => '\uffff'.repeat(n), [70, 80, 84, 85, 86, 400]],
  ['text and then floats', (n) => ['x'.repeat(n), 0.1, '\uffff'.repeat(n), 0.1], [55, 60, 61, 62, 240, 250]],
])('a new writer makes room for %s', (_, make, lengths) => {
  const positions = lengths.map(make);
  expect(positions.map((position) => written(position))).toEqual(positions.map(bytesOf).map(padded));
});

test('the first 32 orders of keys that are met get numbers, and later sets of keys are spelt out', () => {
  const writer = new KeyWriter();
  const bytes = (position) => written(position, writer);
  expect([bytes({ b: 1, a: 2 }), bytes({ a: 2, b: 1 })]).toEqual(Array(2).fill(padded([KNOWN_RECORD, 0, 2, 1])));
  expect(bytes({ a: 5 })).toBe(padded([KNOWN_RECORD, 2, 5]));
  expect(bytes({ b: 1, a: 2, c: 3 })).toBe(padded([KNOWN_RECORD, 3, 2, 1, 3]));
  for (let id = 4; id < 32; id++) expect(bytes({ [`k${id}`]: 9 })).toBe(padded([KNOWN_RECORD, id, 9]));
  expect(bytes({ z: 1, y: 2 })).toBe(padded([RECORD, ...bytesOf(['y', 'z']), 2, 1]));
  expect(bytes({ c: 3, a: 2, b: 1 })).toBe(padded([KNOWN_RECORD, 3, 2, 1, 3]));
});

test('a hash depends on the whole key, and on nothing that was written before', () => {
  const writer = new KeyWriter();
  const positions = [1, 2, [1, 2], [1, 3], ...upTo(12).map((n) => upTo(12).with(n - 1, 0))];
  const hashes = positions.map((position) => new KeyWriter().write(0, position));
  expect(positions.toReversed().map((position) => writer.write(0, position))).toEqual(hashes.toReversed());
  expect(new Set(hashes).size).toBe(positions.length);
});

test('a key says whether it holds an integer that may have been rounded', () => {
  const writer = new KeyWriter();
  const isRounded = (position) => (writer.write(0, position), writer.rounded);
  expect([[2 ** 53, 0.5], 0.5, -(2 ** 53), 2 ** 53 - 1].map(isRounded)).toEqual([true, false, true, false]);
});

test.each([undefined, NaN, Infinity, 1n, new Map(), { a: undefined }, [1, NaN]].map((position) => [position]))(
  '%o has no key',
  (position) => expect(() => written(position)).toThrow('A position is not plain data.'),
);

test('a key may take nearly 4 MiB, and no more', () => {
  const text = 'x'.repeat(2 ** 22 - 32);
  const writer = new KeyWriter();
  expect(() => writer.write(0, [text, 0.5, 0.5, 0.5])).toThrow('one position takes more than the limit of 4 MiB.');
  expect(writer.words.byteLength).toBe(2 ** 22);
});
