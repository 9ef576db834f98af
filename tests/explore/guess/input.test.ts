import { expect, test } from 'vitest';
import { guess } from '../../../src/explore/guess/guess.ts';
import { first } from '../chance.ts';

const rows = first(6, (n) => ({ case: { n }, value: n * n }), 3);
const withTerm = (term) => [1, 2, term, 4, 5, 6];
const EXACT = "Give integers, bigints, or fractions as strings such as '1/2'.";
const tooFew = (has) =>
  `Too few terms: guess() needs at least 6, to fit a formula and then confirm it, but has ${has}.`;
const stray = (row) =>
  `guess() needs rows of one variable that goes up in steps of 1, but meets ${row}. ` +
  'To number the rows afresh, give it rows.map((row) => row.value).';

test('rows may be given the offset that they have', () => {
  expect(guess(rows, { offset: 3 }).says).toBe('Conjecture: a(n) = n². It fits n = 3 to 8.');
});

test.each([
  [5, {}, new TypeError('guess() takes an array of terms, not 5.')],
  [{ length: 6 }, {}, new TypeError('guess() takes an array of terms, not { length: 6 }.')],
  [[], {}, new RangeError(tooFew('0 terms'))],
  [[1], {}, new RangeError(tooFew('1 term'))],
  [[1, 2, 3, 4, 5], {}, new RangeError(tooFew('5 terms'))],
  [withTerm(0.5), { offset: 5 }, new TypeError(`The term a(7) is 0.5, which is not exact. ${EXACT}`)],
  [withTerm(' P'), {}, new TypeError(`The term a(2) is ' P', which is not a number. ${EXACT}`)],
  [withTerm(null), {}, new TypeError(`The term a(2) is null, which is not a number. ${EXACT}`)],
  [withTerm({ value: 3 }), {}, new TypeError(`The term a(2) is { value: 3 }, which is not a number. ${EXACT}`)],
  [first(6, (n) => ({ n })), {}, new TypeError(`The term a(0) is { n: 0 }, which is not a number. ${EXACT}`)],
  [
    withTerm(2 ** 53),
    {},
    new RangeError(
      'The term a(2) is 9007199254740992, which is past 2^53 - 1 and may have been rounded. Give a bigint or a string.',
    ),
  ],
  [rows, { offset: 0 }, new RangeError('The offset is 0, but the rows start at 3. Leave the offset out.')],
  [rows.toSpliced(2, 1), {}, new RangeError(stray('{ case: { n: 6 }, value: 36 }'))],
  [first(6, (n) => ({ case: { n, m: 1 }, value: 0 })), {}, new RangeError(stray('{ case: { n: 0, m: 1 }, value: 0 }'))],
  [first(6, (n) => ({ index: n + 0.5, value: 0 })), {}, new RangeError(stray('{ index: 0.5, value: 0 }'))],
  [rows, { offset: 0.5 }, new RangeError('The offset must be an integer, below 2^53 in size, not 0.5.')],
  [rows, 3, new TypeError('The second argument of guess() takes an object, not 3.')],
])('bad input is refused with its cause (%#)', (terms, options, error) => {
  expect(() => guess(terms, options)).toThrow(error);
});

test('a DataView is no array of terms', () => {
  expect(() => guess(new DataView(new ArrayBuffer(8)))).toThrow('takes an array of terms');
});
