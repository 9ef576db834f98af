import { expect, test } from 'vitest';
import { SPACE } from '../../src/domain/domain.ts';
import { allValues } from '../../src/domain/space.ts';
import { terms } from '../../src/table/terms.ts';

const valuesOf = (text) => [...allValues(terms(text)[SPACE])].map(({ value }) => value);

test.each([
  '3, 5, 8 (list; graph; refs) \n',
  '%S A000001 3,\n%T A000001 5,\n%U A000001 8',
  ' \n(3, 5, 8) \n',
  '[3, 5, 8... ]',
  '3 5 8 … ',
  '3, 5, 8. ',
  '3 ; 5  ;  8;  ',
  '3 \t 5\n\n8',
  '3,\u200b5\n8',
  '3, 5\n8',
])('%j has the terms 3, 5 and 8', (text) => {
  expect(valuesOf(text)).toEqual([3, 5, 8]);
});

test.each([
  ['1.5, 1.250, 7', ['3/2', '5/4', 7]],
  ['1,597,610', [1, 597, 610]],
  ['1, 1000,597', [1, 1000, 597]],
  ['1, 1,5970', [1, 1, 5970]],
  ['0 1', [0, 1]],
  ['0 1\n2 3', [0, 1, 2, 3]],
  ['0 1\n1 3\n5 8', [0, 1, 1, 3, 5, 8]],
  ['0 1 2\n1 3 4', [0, 1, 2, 1, 3, 4]],
  ['5 0 1\n7 1 3', [5, 0, 1, 7, 1, 3]],
  ['0,1,2\n1,3,4', [0, 1, 2, 1, 3, 4]],
  ['10\n11\n12', [10, 11, 12]],
])('%j has the terms %j', (text, values) => {
  expect(valuesOf(text)).toEqual(values);
});

test.each(['-1 5\n0 7', '9  15\n10  17', '0,5\n1,7', '0,  5\n1,  7', '0 5  \n\n  1 7'])(
  '%j starts its lines with indices',
  (text) => {
    expect(() => terms(text)).toThrow(
      new RangeError('terms() takes the terms alone, and these lines start with their indices. Use table().'),
    );
  },
);

const notNumber = (index, term) =>
  `In terms(), at index ${index}: '${term}' is not an integer, a fraction or a decimal.`;

test.each([
  ['[ ]', {}, 'terms() was given no term.'],
  [5, {}, "terms() takes text, as in '1, 1, 2', not 5."],
  ['1', 5, "terms()'s second argument takes an object, not 5."],
  ['1,  121,393,000', {}, "In terms(), '121,393,000' may be one term or several. Write each without commas."],
  ['1, 2 345', { offset: 4 }, "In terms(), at index 5: '2 345' has a space in it. Is a comma missing?"],
  ['1, (2, 3', {}, notNumber(1, '(2')],
  ['1, 2), 3', {}, notNumber(1, '2)')],
  ['1, 2(list;), 3', {}, notNumber(1, '2(list')],
  ['1 %S A000001 2', {}, notNumber(1, '%S')],
  [
    '1, 2',
    { offset: 2 ** 53 - 1 },
    "The last term's index must be an integer, below 2^53 in size, not 9007199254740992.",
  ],
])('%j with %j is refused', (text, options, message) => {
  expect(() => terms(text, options)).toThrow(expect.objectContaining({ message }));
});

test('a refusal keeps its cause, and a range names the given terms', () => {
  expect(() => terms('x')).toThrow(expect.objectContaining({ cause: expect.any(RangeError) }));
  expect(terms('1')[SPACE].shape.source).toBe('the given terms');
});
