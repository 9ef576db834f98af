import { expect, test } from 'vitest';
import { chooseColumns, knownHeadings } from '../../src/table/columns.ts';

function choose(header, asked) {
  const headings = header.split(',');
  return chooseColumns(headings, [...headings.keys()], asked, (sentence) => new Error(sentence));
}

test.each([
  ['x,y', {}, [0], 1],
  ['x,n', {}, [1], 0],
  ['x,index', {}, [1], 0],
  ['value,x', {}, [1], 0],
  ['a(n),x', {}, [1], 0],
  ['x, A (N) ,y,Ｎ', {}, [3], 1],
  ['N,n,value', {}, [1], 2],
  ['n,index', {}, [0], 1],
  ['value,a(n)', {}, [0], 1],
  ['x,y', { value: 1 }, [1], 0],
  ['x,y', { index: 2 }, [1], 0],
  ['n,x', { value: 'n' }, [1], 0],
  ['n,index,x', { value: 'n' }, [1], 0],
  ['x,value', { index: 'value' }, [1], 0],
  ['n,value,x', { value: 'x' }, [0], 2],
  ['n,value,x', { index: 'x' }, [2], 1],
  ['X,x,Nim Value', { index: 'x', value: 'nimvalue' }, [1], 2],
  ['2,1', { index: '1' }, [1], 0],
  ['x,y,z', { index: ['z', 1] }, [2, 0], 1],
])('under %j, the options %j read the index from %j and the value from %i', (header, asked, index, value) => {
  expect(choose(header, asked)).toEqual({ index, value });
});

const SAY = 'say which columns to read, as in table(file, { index: 1, value: 2 }), by number or by heading.';
const DIFFERENT = 'the index and the value must be different columns.';

test.each([
  ['x,,z', {}, SAY, "'x', 2 and 'z'"],
  ['n,y,z', {}, SAY, "'n', 'y' and 'z'"],
  ['x,y,value', {}, SAY, "'x', 'y' and 'value'"],
  ['n,index,value', {}, SAY, "'n', 'index' and 'value'"],
  [','.repeat(11), {}, SAY, '1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11 and 12'],
  [','.repeat(12), {}, SAY, '1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12 and more'],
  ['x,y', { value: 3 }, 'there is no column 3.', "'x' and 'y'"],
  ['x,y', { index: 'z' }, "there is no column 'z'.", "'x' and 'y'"],
  ['x,x', { index: 'x' }, "there is more than one column 'x'.", "'x' and 'x'"],
  ['x,y', { index: [1, 2] }, 'no column is left for the value.', "'x' and 'y'"],
  ['x,y', { index: 1, value: 'x' }, DIFFERENT, "'x' and 'y'"],
  ['x,y', { index: [1, 'x'] }, DIFFERENT, "'x' and 'y'"],
])('under %j, the options %j are refused', (header, asked, sentence, columns) => {
  expect(() => choose(header, asked)).toThrow(new Error(`${sentence} The columns are ${columns}.`));
});

test('the headings known are those asked for, or else the usual ones, and never a number', () => {
  const cells = ['N', 'index', 'a (n)', 'value', 'x1', '2y', '12'];
  const known = (asked) => cells.filter((cell) => knownHeadings([cell], asked) === 1);
  expect(known({})).toEqual(['N', 'index', 'a (n)', 'value']);
  expect(known({ index: ['X1', 12] })).toEqual(['a (n)', 'value', 'x1']);
  expect(known({ value: '2y' })).toEqual(['N', 'index', '2y']);
});
