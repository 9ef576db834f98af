import { describe, expect, test } from 'vitest';
import { SPREADSHEET_ERROR, splitLines } from '../../src/table/lines.ts';

const cellsOf = (text) => splitLines('t', text).lines.map(({ cells }) => cells);

describe('the delimiter', () => {
  test.each([
    ['a tab before a semicolon', '1\t2\n3;4', ['1', '2']],
    ['a semicolon before a bar', '1;2\n3|4', ['1', '2']],
    ['a bar before a comma', '1|2\n3,4', ['1', '2']],
    ['a comma before a space', '1,2\n3 4', ['1', '2']],
    ['the one under which most lines show two numbers', '1;2\n3,4\n5,6', ['1;2']],
    ['one that gives two numbers rather than one', '1;x,2,3', ['1;x', '2', '3']],
    ['no better for a third number', '1,5,5;2,5,5', ['1,5,5', '2,5,5']],
    ['one that splits the line', '1 x\n2\n3', ['1', 'x']],
    ['found through quotes', '"1";"2"\n3,x', ['1', '2']],
    ['found through spaces', '1 ; 2', ['1', '2']],
    ['a space that does not break', '1\u00a02', ['1', '2']],
    ['any run of white space', ' 1   2\n3 \t4', ['1', '2']],
  ])('is %s', (_, text, cells) => {
    expect(cellsOf(text)[0]).toEqual(cells);
  });

  test('is told from the first 1,000 lines that have a digit', () => {
    const isSpaced = (text) => splitLines('t', text).spaced;
    expect(isSpaced(`${'words\n'.repeat(1000)}1 2`)).toBe(true);
    expect(isSpaced(`${'1 2\n'.repeat(501)}${'1,2\n'.repeat(600)}`)).toBe(true);
  });
});

describe('a line among rows of CSV', () => {
  const lineOf = (line) => cellsOf(`${line}\n8,8\n9,9\n7,7`).slice(0, -3);

  test.each([
    ['1,2#x,3', ['1', '2']],
    ['10, 20#x,3', ['10', '20']],
    ['1,2, #x,3', ['1', '2', '']],
    ['1,P # x,3', ['1', 'P']],
    ['1,P #x,3', ['1', 'P', '3']],
    ['1,P# x,3', ['1', 'P# x', '3']],
    ['1,P #x # y,3', ['1', 'P', '3']],
    ['12#x,3', ['12#x', '3']],
    ['1,2,#3,4', ['1', '2', '#3', '4']],
    ['1,2,P#3,4', ['1', '2', 'P#3', '4']],
    ['n, # of moves,x', ['n', '# of moves', 'x']],
    ['1,"2#3",4', ['1', '2#3', '4']],
    ['"1","2"#3,4', ['1', '2']],
    ['1,2, #N/A,4', ['1', '2', '#N/A', '4']],
    ['#REF!,4', ['#REF!', '4']],
    ['1, "a,b"', ['1', 'a,b']],
    ['1,5" disc', ['1', '5" disc']],
    ['\u200b1\u200e,\u200f2\u2060\ufeff', ['1', '2']],
    ['--,--', ['--', '--']],
    ['---,x', ['---', 'x']],
    ['x---,', ['x---', '']],
    ['---x,', ['---x', '']],
  ])('%j has the cells %j', (line, cells) => {
    expect(lineOf(line)).toEqual([cells]);
  });

  test.each(['', ' ', ',,', '# a,"b', '  # a,"b', '"# a",1', '#REF!', '#REF!,,', '---,:==:,+___'])(
    '%j is passed over',
    (line) => {
      expect(lineOf(line)).toEqual([]);
    },
  );
});

test('between spaces, quotes go only from around a whole cell, and a comment may follow a word', () => {
  expect(cellsOf('1 2\n"a" "bc" x"y" "y"x #z\n#REF!\t3\n3 4')).toEqual([
    ['1', '2'],
    ['a', 'bc', 'x"y"', '"y"x'],
    ['3', '4'],
  ]);
});

test('between tabs, an empty first cell is kept', () => {
  expect(cellsOf('\t1\t2')).toEqual([['', '1', '2']]);
});

test.each([',', ' '])('lines keep the numbers that an editor shows, between %j', (delimiter) => {
  const { lines } = splitLines('t', '# c\n1_2\n\n\n3_4\n'.replaceAll('_', delimiter));
  expect(lines.map(({ number }) => number)).toEqual([2, 5]);
});

test.each([
  ['1,"2\n3,4', 1],
  ['\n\n1,"2\n3,4', 3],
  ['"1",2\n3,"4\n5,6', 2],
  ['0,0\n1,1\n"1",2\n\n3,"4\n5,6', 5],
])('a quotation mark that is never closed in %j is on line %i', (text, line) => {
  expect(() => splitLines('t', text)).toThrow(new RangeError(`t, line ${line}: a quotation mark is never closed.`));
});

test('an error of a spreadsheet is a whole cell', () => {
  const errors = ['#N/A', '#REF!', '#DIV/0!', '#NAME?', '#REF!,1', '#REF!;', '#REF!|', '#REF!\t'];
  const others = ['#REF', '#Ref!', '#!', 'x#REF!', '#REF! 1', '#N/Ax'];
  expect([...errors, ...others].filter((cell) => SPREADSHEET_ERROR.test(cell))).toEqual(errors);
});
