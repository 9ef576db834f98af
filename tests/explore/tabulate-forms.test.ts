import { describe, expect, test } from 'vitest';
import { printTable } from '../../src/explore/tabulate/print-table.ts';
import { first } from './chance.ts';

const sequence = (values, offset = 0) => values.map((value, place) => ({ case: { n: offset + place }, value }));
const grid = (...triples) => triples.map(([a, b, value]) => ({ case: { a, b }, value }));
const text = (...lines) => `${lines.join('\n')}\n`;

/** The line of one value, under the heading. */
const lineOf = (value, format) =>
  printTable(sequence([value]), { format })
    .split('\n')
    .slice(0, -1);

describe('a list', () => {
  test('has a column for each variable, and prints values as a mathematician would', () => {
    const rows = grid([1, 'x y', [1, '1/2']], [20, true, { p: 1 }]);
    expect(printTable(rows, { heading: 'f', layout: 'list' })).toBe(
      text(' a     b         f', ' 1   x y  [1, 1/2]', '20  true  { p: 1 }'),
    );
  });

  test('shows control characters as escapes', () => {
    expect(lineOf('a\nb\tc\u2028\u2029\x1b', 'text')[1]).toBe(String.raw`0  a\nb\u0009c\u2028\u2029\u001b`);
  });
});

describe('a grid', () => {
  const csv = (rows, form = { layout: 'grid' }) => printTable(rows, { format: 'csv', ...form });

  test('sorts an axis of numbers, and keeps any other as it came', () => {
    const rows = grid([10, 'z', 1], [9, 2, 2], ['1/2', 1, 3], [9, 'z', 4]);
    expect(csv(rows)).toBe(text('a \\ b,z,2,1', '1/2,,,3', '9,4,2,', '10,1,,'));
  });

  test('takes one variable that is a pair', () => {
    const rows = [
      [1, 2],
      [0, 3],
    ].map((p) => ({ case: { p }, value: p[0] + 2 * p[1] }));
    expect(csv(rows)).toBe(text('p,2,3', '0,,6', '1,5,'));
  });

  test('wraps negative indices by their residues too', () => {
    expect(csv(sequence([...'abcd'], -2), { columns: 3 })).toBe(text('n,+0,+1,+2', '-3,,a,b', '0,c,d,'));
    expect(csv(sequence([7, 8]), { columns: 1, layout: 'grid' })).toBe(text('n,+0', '0,7', '1,8'));
  });

  test('has at most 10,000,000 cells', () => {
    const diagonal = grid(...first(3163, (n) => [n, n, 0]));
    expect(() => csv(diagonal)).toThrow(new RangeError('A grid has at most 10,000,000 cells. Use a list.'));
  });
});

test.each([
  ['a b', 'a b'],
  ['a=b-c', 'a=b-c'],
  ['=A1', "'=A1"],
  ['+x', "'+x"],
  ['-x', "'-x"],
  ['@x', "'@x"],
  ['  =A1', "'  =A1"],
  ['\tx', `"'\tx"`],
  ['\rx', `"'\rx"`],
  ['x\ty', '"x\ty"'],
  ['x\ry', '"x\ry"'],
  ['x\ny', '"x\ny"'],
  ['x;y', '"x;y"'],
  ['x,y', '"x,y"'],
  ['x"y"', '"x""y"""'],
  [' x', '" x"'],
  ['x ', '"x "'],
  [-12, '-12'],
  ['+12', '+12'],
  ['-12/35', '-12/35'],
  [-1.25e-30, '-1.25e-30'],
  [-1e30, '-1e+30'],
  ['-1+2', "'-1+2"],
  ['=A-1', "'=A-1"],
])('in CSV, %j is %j', (value, cell) => {
  expect(printTable(sequence([value]), { format: 'csv' })).toBe(`n,value\n0,${cell}\n`);
});

test('in Markdown, each character of markup is escaped', () => {
  const markup = [...'\\`*_[]<>|&~$:@'];
  expect(lineOf(`a ${markup.join('')}`, 'markdown')[2]).toBe(`| 0 | a \\${markup.join('\\')} |`);
  expect(lineOf('a\nb', 'markdown')[2]).toBe(String.raw`| 0 | a\\nb |`);
});

test('in LaTeX, a negative number has a minus sign, and all else is text', () => {
  const rows = grid([-12, '-12/35', -0.25], [12, 'a-1', '-1%']);
  expect(printTable(rows, { format: 'latex' })).toBe(
    String.raw`\begin{tabular}{r|rr}
a & b & value \\
\hline
$-12$ & $-12/35$ & $-0.25$ \\
12 & a-1 & -1\% \\
\end{tabular}
`,
  );
});

test('a b-file has its integers in lowest terms, and may be spelt without its hyphen', () => {
  expect(printTable(sequence(['6/2', -4], -1), { format: 'BFile' })).toBe(text('# value', '-1 3', '0 -4'));
});

const ONE = sequence([1]);
const notRows = (given) => new TypeError(`A table is made of the rows that tabulate() gives, not ${given}.`);
const NO_GRID = new TypeError(
  'A grid needs two variables, one that is a pair, or one integer and a number of columns.',
);

test.each([
  [5, {}, notRows('5')],
  [[null], {}, notRows('[ null ]')],
  [[{ value: 1 }], {}, notRows('[ { value: 1 } ]')],
  [[...ONE, { case: {} }], {}, notRows('[ { case: { n: 0 }, value: 1 }, { case: {} } ]')],
  [[], {}, new RangeError('A table needs at least one row.')],
  [ONE, 'csv', new TypeError("The second argument of printTable() takes an object, not 'csv'.")],
  [ONE, { columns: 0 }, new RangeError('columns must be an integer of at least 1, below 2^53 in size, not 0.')],
  [ONE, { heading: 1 }, new TypeError('heading must be text, not 1.')],
  [ONE, { format: 1 }, new RangeError('There is no format 1. There are text, csv, b-file, markdown and latex.')],
  [ONE, { layout: 'row' }, new RangeError("There is no layout 'row'. There are list and grid.")],
  [ONE, { layout: 'list', columns: 2 }, new TypeError('A list takes no number of columns.')],
  [ONE, { format: 'b-file', columns: 2 }, new TypeError('A b-file is a list, and cannot be a grid.')],
  [[{ case: { a: 1, b: 2, c: 3 }, value: 0 }], { layout: 'grid' }, NO_GRID],
  [[[1, 2], 'ab'].map((p) => ({ case: { p }, value: 0 })), { layout: 'grid' }, NO_GRID],
  [
    grid([1, 2, 3]),
    { columns: 2 },
    new TypeError(
      'A grid with a number of columns needs one variable that is an integer, not the case { a: 1, b: 2 }.',
    ),
  ],
  [
    [{ case: { w: 'a' }, value: 0 }],
    { format: 'b-file' },
    new TypeError("A b-file needs one variable that is an integer, not the case { w: 'a' }."),
  ],
  [sequence([1, 'P'], 3), { format: 'b-file' }, new TypeError("A b-file holds only integers, but a(4) is 'P'.")],
  [
    sequence([1, 2, 3, 4], 3).toSpliced(2, 1),
    { format: 'b-file' },
    new RangeError('A b-file has no gaps, but the index goes from 4 to 6.'),
  ],
])('bad input is refused with its cause (%#)', (rows, form, error) => {
  expect(() => printTable(rows, form)).toThrow(error);
});
