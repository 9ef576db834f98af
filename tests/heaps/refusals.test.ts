import { grundysGame, heapGame, octal } from 'counterplay/heaps';
import { afterEach, expect, test, vi } from 'vitest';
import { printOctalCode, readCode } from '../../src/heaps/octal-rules.ts';

afterEach(() => vi.unstubAllEnvs());

const error = (name, message) => expect.objectContaining({ name, message });
const SHAPE = "write a point and digits from 0 to 7, as in '.77' or '4.07'.";
const WHOLE = 'the digit before the point must be 0 or 4, since a move that takes nothing must split the heap.';

test.each([
  ...['', '.', 'x.7', '.7x', '.7.7', '-.7'].map((code) => [code, SHAPE]),
  ['.79', 'its digits must be from 0 to 7.'],
  ['8.7', 'its digits must be from 0 to 7.'],
  [' 137 ', "it has no point. Did you mean '.137'?"],
  ...['1.7', '04.7', '40.7', '7.'].map((code) => [code, WHOLE]),
])('%j is no code', (code, reason) => {
  expect(() => octal(code)).toThrow(error('RangeError', `'${code}' is no octal code: ${reason}`));
});

test.each([
  ['0', [0], '.0'],
  ['4', [4], '4.0'],
  ['4.', [4], '4.0'],
  ['.000', [0], '.0'],
  ['4⋅070', [4, 0, 7], '4.07'],
  ['0•1', [0, 1], '.1'],
])('%s has the digits %j, and is written %s', (code, digits, printed) => {
  expect([readCode(code), printOctalCode(readCode(code))]).toEqual([{ digits }, printed]);
});

test('a code may have 1,000 digits, and any number of zeros after them', () => {
  expect(readCode(`.${'1'.repeat(1000)}00`).digits.length).toBe(1001);
  expect(() => readCode(`.${'1'.repeat(1001)}`)).toThrow(
    error('TooLargeError', 'An octal code may have 1,000 digits after the point, not 1,001.'),
  );
});

const valuesOf = (options) => () => heapGame(options).values(3);

test.each([
  [() => octal(7), 'TypeError', "An octal code is a string such as '.77' or '4.07', not 7."],
  [() => heapGame([]), 'TypeError', expect.stringContaining("heapGame's argument must be a function")],
  [() => grundysGame.values(-1), 'RangeError', 'values() takes a count of heaps, not -1.'],
  [() => grundysGame.values(2 ** 25 + 1), 'TooLargeError', 'values() lists at most 33,554,432 heaps, not 33,554,433.'],
  [
    () => grundysGame.game.grundy([1, -1]),
    'Error',
    expect.stringContaining('A position is an array of heaps, such as [7] or [3, 5], not [ 1, -1 ].'),
  ],
  [valuesOf(() => 'x'), 'TypeError', "The options of heap 0 must be an array, not 'x'."],
  [
    valuesOf(() => [[0, 0.5]]),
    'TypeError',
    'Heap 0 has the option [ 0, 0.5 ], but each heap must be a whole number, 0 or more.',
  ],
  [
    valuesOf(() => [[], 0]),
    'TypeError',
    'Heap 0 has the option 0, but an option is an array of the heaps that it leaves, such as [3], [1, 2] or [].',
  ],
  [
    valuesOf((heap) => (heap === 2 ? [[1, 2]] : [])),
    'RangeError',
    'Heap 2 has the option [ 1, 2 ], but values() needs every heap that is left to be smaller. If play ends all the same, use game.grundy([2]).',
  ],
  [
    () => octal('0.60').period({ limit: 1 }),
    'TooLargeError',
    'No period of .6 shows in its first 1 heap. To look further, give a greater number to period({ limit }).',
  ],
  [
    () => octal('.3').period({ limit: 2 ** 27 + 1 }),
    'TooLargeError',
    'At most 134,217,728 heaps can be computed, not 134,217,729.',
  ],
])('a refusal says what is wrong (%#)', (call, name, message) => {
  expect(call).toThrow(error(name, message));
});

test('the options of period() are checked', () => {
  expect(() => octal('.3').period({ limit: 0 })).toThrow('limit must be');
  expect(() => octal('.3').period({ most: 9 })).toThrow('period()');
});

test('past 65,536 heaps, each needs 16 bytes of the budget', () => {
  const period = (limit) => octal('.3').period({ limit });
  const found = { preperiod: 0, period: 2 };
  vi.stubEnv('COUNTERPLAY_MEMORY_BYTES', '100000');
  expect(period(65_536)).toEqual(found);
  expect(() => period(65_537)).toThrow(
    error(
      'TooLargeError',
      '65,537 heaps need 1,048,592 bytes, and the budget is 100,000. COUNTERPLAY_MEMORY_BYTES sets it.',
    ),
  );
  expect(() => octal('.3').values(2 ** 25)).toThrow('33,554,432 heaps need');
  vi.stubEnv('COUNTERPLAY_MEMORY_BYTES', `${2 ** 31}`);
  expect(period(2 ** 27)).toEqual(found);
});

test('with no limit, the search for a period ends where the budget does', () => {
  vi.stubEnv('COUNTERPLAY_MEMORY_BYTES', `${16 * 1500 + 15}`);
  expect(() => octal('.6').period()).toThrow('in its first 1,500 heaps');
});
