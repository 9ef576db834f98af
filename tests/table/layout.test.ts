import { describe, expect, test } from 'vitest';
import { TooLargeError } from '../../src/data/too-large.ts';
import { readRows } from '../../src/table/rows.ts';

const read = (text, options = {}) => readRows('t', text, options).flatMap(({ index, value }) => [index, value]);
const IF_NO_ROW = 'If this line is no row, start it with #.';
const damaged = (line, text) => new RangeError(`t, line ${line}: '${text}' is not an index and a value. ${IF_NO_ROW}`);

/** Tables of the rows (1, 5) and (2, 7), with @ where a line is to go. */
const PLACES = {
  'above CSV': '@\n1,5\n2,7',
  'above a header': '@\nn,value\n1,5\n2,7',
  'under a header': 'n,value\n@\n1,5\n2,7',
  'under a wide header': 'n,name,value\n@\n1,a,5\n2,b,7',
  'two lines above CSV': 'n,value\n@\n(-),(-)\n1,5\n2,7',
  'under CSV': '1,5\n2,7\n@',
  'under wide CSV': 'name,n,value\na,1,5\nb,2,7\n@',
  'above a b-file': '@\n1 5\n2 7',
  'under the header of a b-file': 'n value\n@\n1 5\n2 7',
  'under a b-file': '1 5\n2 7\n@',
};
const within = (place, line) => PLACES[place].replace('@', () => line);

test.each([
  ['above CSV', '100 terms'],
  ['above CSV', '2 été'],
  ['above CSV', 'A45'],
  ['above CSV', 'x1,y1'],
  ['above CSV', '***'],
  ['above a header', 'Table,3'],
  ['above a header', 'x1,n/a'],
  ['above a header', '3rd try'],
  ['under a header', '(m2),s'],
  ['under a header', '[m2],s'],
  ['under a header', 'm 2,s'],
  ['under a header', 'm2 s,s'],
  ['under a header', 's,m2'],
  ['under a header', 's,nanometres'],
  ['under a header', 's,or none'],
  ['under a wide header', 's,n/a,s'],
  ['under CSV', 'Checked'],
  ['under CSV', 'Source:,Smith'],
  ['under CSV', 'as we saw,twice'],
  ['under CSV', 'as  we  saw,twice'],
  ['under CSV', ',Source: Smith'],
  ['under CSV', '***'],
  ['under CSV', 'Source: Smith,12,x'],
  ['under CSV', 'Source: Smith,x,12'],
  ['under wide CSV', 'Source: Smith,x2,y,z'],
  ['above a b-file', 'Terms 1 to 2'],
  ['above a b-file', 'Terms of sequence 45'],
  ['under the header of a b-file', 'A45'],
  ['under the header of a b-file', 'none are missing'],
  ['under a b-file', 'End'],
  ['under a b-file', 'Checked by hand'],
  ['under a b-file', 'Source: Smith'],
  ['under a b-file', 'A45 has more'],
])('%s, %j is passed over', (place, line) => {
  expect(read(within(place, line))).toEqual([1, 5, 2, 7]);
});

test.each([
  ['above CSV', 'x,3'],
  ['above CSV', '0x'],
  ['above CSV', '-0x'],
  ['above CSV', '−0x'],
  ['above CSV', '0 ab'],
  ['above CSV', '(0) (3)'],
  ['under a header', 'x10y,s'],
  ['under a header', 'x10yz,s'],
  ...['n/a', 'NA', 'NaN', 'null', 'None', 'unknown', '?', '???', '#REF!'].map((none) => [
    'under a header',
    `s,${none}`,
  ]),
  ['under a header', '?,s'],
  ['under a header', 'x0'],
  ['under a header', 'row0,s'],
  ['under wide CSV', ',,,0x'],
  ['above a b-file', '0x y z'],
  ['two lines above CSV', 'x,3'],
  ['under CSV', 'two words,x'],
  ['under CSV', ':,x'],
  ['under CSV', ',x'],
  ['under CSV', 'Source: Smith,3'],
  ['under wide CSV', 'Source: Smith,x3,y'],
  ['under wide CSV', 'Source: Smith,x3'],
  ['above a b-file', 'so about 0 3'],
  ['under the header of a b-file', 'x0 y'],
  ['under the header of a b-file', 'x ?'],
  ['under a b-file', 'three nine'],
  ['under a b-file', 'and so 3 9'],
])('%s, %j may be a damaged row', (place, line) => {
  const number = PLACES[place].split('\n').indexOf('@') + 1;
  expect(() => read(within(place, line))).toThrow(damaged(number, line.replaceAll(',', ' ').trim()));
});

test('a digit in any one of the indices marks a damaged row', () => {
  expect(() => read('m,n,v\ns,x1,s\n1,2,3', { index: ['m', 'n'] })).toThrow(damaged(2, 's x1 s'));
});

test('a last line above the rows is no header if it has a digit and no expected heading', () => {
  expect(() => read('a,b\nc,d\nx0,y\n1,5')).toThrow(damaged(3, 'x0 y'));
  expect(read('a,b\nc,d\nx0,value\n1,5')).toEqual([1, 5]);
});

describe('the header', () => {
  test.each([
    ['has most of the expected headings', 'n,x\nvalue,n\nn,y\n5,1\n7,2'],
    ['is the last of those', 'n,value\nvalue,n\n5,1\n7,2'],
    ['is as wide as the rows', 'value,n\nn\n5,1\n7,2'],
    ['may be wider than the first row', 'value,n,note\n5,1\n7,2,x'],
    ['has just as many words as a row of a b-file', 'value n\nn value again\n5 1\n7 2'],
    ['may have a digit, if it is the only full line', 'Title\nx1,x2\n1,5\n2,7'],
    ['may have a digit under a title, if it has an expected heading', 'A,title\nx1,value\n1,5\n2,7'],
    ['may head a column that is empty', 'x,gap,y\n1,,5\n2,,7'],
    ['may head a column that starts late', 'x,n,value\n,1,5\nb,2,7'],
  ])('%s', (_, text) => {
    expect(read(text)).toEqual([1, 5, 2, 7]);
  });

  test('lets one row have many cells, as does naming a column', () => {
    expect(read('n,x,value\n1,3,5')).toEqual([1, 5]);
    expect(read('1,3,5', { index: 1, value: 3 })).toEqual([1, 5]);
    expect(read('1,3,5', { index: [1, 2] })).toEqual([[1, 3], 5]);
  });
});

const SAY = 'say which columns to read, as in table(file, { index: 1, value: 2 }), by number or by heading.';
const tooWide = (cells, columns) =>
  `it has ${cells} cells, and the table has ${columns} columns. Is there a comma or a space inside a number? ${IF_NO_ROW}`;

test.each([
  [
    '\n1,3,5',
    {},
    2,
    'this looks like a list of terms. Pass it to terms(), or save a b-file, which has one "index term" on each line.',
  ],
  ['\n1,3,5', { value: 3 }, 2, `${SAY} The columns are 1, 2 and 3.`],
  ['Title\n1,3,5\n2,4,6', {}, 2, `${SAY} The columns are 1, 2 and 3.`],
  ['Title\nx,y,z\n,3,5\n2,4,6', {}, 2, `${SAY} The columns are 'x', 'y' and 'z'.`],
  ['x,y\n1,\n2,', {}, 2, `a row needs an index and a value. ${IF_NO_ROW}`],
  ['1,5\n2,\n3,7', {}, 2, `the value is missing. ${IF_NO_ROW}`],
  ['1,5\n,6\n3,7', {}, 2, `the index is missing. ${IF_NO_ROW}`],
  ['1,5\n2,P', {}, 2, "'P' is not an integer, a fraction or a decimal."],
  ['1 5\n2\n3 P', { index: [1] }, 2, `the value is missing. ${IF_NO_ROW}`],
  ['1 5\n2 1 597', {}, 2, tooWide(3, 2)],
  ['1,5\n1/2,6', {}, 2, "an index must be an integer of at most 2^52 in size, not '1/2'."],
  ['-4503599627370497,6', {}, 1, "an index must be an integer of at most 2^52 in size, not '-4503599627370497'."],
  [
    '0,2251799813685249,6',
    { index: [1, 2] },
    1,
    "an index must be an integer of at most 2^52 / 2 in size, not '2251799813685249'.",
  ],
  [
    '3,5\n1,6',
    {},
    1,
    'there is a gap: the index goes from 1 (line 2) to 3. If that is meant, give index as an array of one column.',
  ],
])('%j with %j is refused at line %i', (text, options, line, message) => {
  expect(() => read(text, options)).toThrow(new RangeError(`t, line ${line}: ${message}`));
});

test('text with no row is refused', () => {
  expect(() => read('n,value')).toThrow(
    new RangeError('t has no row with an index and a value, such as "0 1" or "0,1".'),
  );
});

test('an index may be as large as 2^52, shared among the columns', () => {
  expect(read(`${2 ** 52},6`)).toEqual([2 ** 52, 6]);
  expect(read(`${2 ** 51},${2 ** 51},6`, { index: [1, 2] })).toEqual([[2 ** 51, 2 ** 51], 6]);
});

test('a number that is too long is too large, and any other fault is not', () => {
  expect(() => read(`1,1/${'7'.repeat(2000)}`)).toThrow(TooLargeError);
  expect(() => read('1,1/0')).not.toThrow(TooLargeError);
});
