import { expect, test } from 'vitest';
import { TooLargeError } from '../../src/data/too-large.ts';
import { looksLikeNumber, readNumber } from '../../src/table/number.ts';

test.each([
  ['007', 7],
  ['-0', 0],
  ['+12', 12],
  ['−12', -12],
  ['–12', -12],
  ["'123", 123],
  ["'-123", -123],
  ['="123"', 123],
  ['009007199254740993', '9007199254740993'],
  ['90071992547409930', '90071992547409930'],
  ['-12/18', '-2/3'],
  ['12/004', 3],
  ['1/100', '1/100'],
  ['12.25', '49/4'],
  ['12,50', '25/2'],
  ['12.05', '241/20'],
  ['-12.00', -12],
  ['0.125', '1/8'],
  ['1234,125', '9873/8'],
  ...[...",.'’ _\u00a0\u2009\u202f"].map((mark) => [`12${mark}345${mark}678`, 12_345_678]),
  ['123 456', 123_456],
  ['1.597e3', 1597],
  ['-1,597E+03', -1597],
  ['12.50e1', 125],
  ['25e-2', '1/4'],
  ['7e0', 7],
  ['1e-100', `1/1${'0'.repeat(100)}`],
  ['9.007199254740991e15', 2 ** 53 - 1],
])('%j is %j', (cell, value) => {
  expect([looksLikeNumber(cell), readNumber(cell, undefined)]).toEqual([true, value]);
});

test.each([
  ['1,234.5', '.', '2469/2'],
  ['1 234,5', ',', '2469/2'],
  ['1,234', '.', 1234],
  ['1,234', ',', '617/500'],
  ['1,000', ',', 1],
  [`1.${'0'.repeat(3000)}`, '.', 1],
])('a decimal mark settles a number (%#)', (cell, mark, value) => {
  expect(readNumber(cell, mark)).toBe(value);
});

test.each(
  [
    ['', '-', 'x1', '1x', '1-', '1+', "1'", '--1', '1.', '.5', '1.5x', '1.x5', 'x1.5', '1x.5', 'x1/2', '1/2x', '1/x2'],
    ['e3', '1e', 'x1e0', '1e0x', '1ex0', '1x5e1', 'x="1"', '="1"2', '1="2"'],
    ['0 123', '1234 567', '1 23', '1 2345', '1 234 56', '1 234_567', '1x234', 'x1 234', '1 234x'],
  ].flat(),
)('%j does not look like a number, and is none', (cell) => {
  expect(looksLikeNumber(cell)).toBe(false);
  expect(() => readNumber(cell, undefined)).toThrow(/ is not an integer, a fraction or a decimal\.$/);
});

test.each(['1/0', '1/00', '1/2/3', '1.2.3', '1,23,45', '1e1000', '1.5/2'])(
  '%j looks like a number, but is none',
  (cell) => {
    expect(looksLikeNumber(cell)).toBe(true);
    expect(() => readNumber(cell, undefined)).toThrow(
      new RangeError(`'${cell}' is not an integer, a fraction or a decimal.`),
    );
  },
);

test('a decimal with the other mark is no number', () => {
  expect(() => readNumber('1,5', '.')).toThrow('is not an integer');
});

test('an ambiguous number is refused with both of its readings', () => {
  expect(() => readNumber('-1,250', undefined)).toThrow(
    new RangeError(
      "'-1,250' is ambiguous. It is -1250 with { decimalMark: '.' } and -5/4 with { decimalMark: ',' }: give table() one of these.",
    ),
  );
});

test.each(['1.6E+03', '1e1', '1.59e3', '9.007199254740992e15'])('%s may have been rounded', (cell) => {
  expect(() => readNumber(cell, undefined)).toThrow(
    new RangeError(`'${cell}' may have been rounded. Save it with all its digits and no exponent.`),
  );
});

test('an integer has at most 100,000 characters, and a fraction 2,000', () => {
  const [integer, fraction] = ['7'.repeat(100_000), `1/${'7'.repeat(1998)}`];
  expect([integer, fraction].map((cell) => readNumber(cell, '.'))).toEqual([integer, fraction]);
  expect(() => readNumber(`${integer}7`, '.')).toThrow(
    new TooLargeError('A number may have at most 100,000 characters, not 100,001.'),
  );
  expect(() => readNumber(`${fraction}7`, '.')).toThrow(
    new TooLargeError('A fraction, or a decimal written as one, may have at most 2,000 characters, not 2,001.'),
  );
});

test('a cell past that limit is judged by its start', () => {
  const rest = 'x'.repeat(99_999);
  const cells = [`1${rest}`, `1x${rest}`, `-1${rest}`, `x1${rest}`];
  expect(cells.map(looksLikeNumber)).toEqual([false, true, true, false]);
});
