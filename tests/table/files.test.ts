import { truncateSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { TooLargeError } from '../../src/data/too-large.ts';
import { SPACE } from '../../src/domain/domain.ts';
import { table } from '../../src/table/table.ts';
import { readText } from '../../src/table/text.ts';
import { printBFile, printCsv } from '../../src/table/write.ts';
import { scratchFolder } from '../scratch.ts';

const fileOf = (content) => join(scratchFolder({ 't.csv': content }), 't.csv');
const bytes = (hex) => Buffer.from(hex, 'hex');

test.each([
  ['UTF-8', 'é−', 'é−'],
  ['Windows-1252', bytes('e996'), 'é–'],
  ['UTF-16', bytes('fffee900'), 'é'],
  ['big-endian UTF-16', bytes('feff00e9'), 'é'],
  ['text with the mark of UTF-16 later on', bytes('61fffe'), 'aÿþ'],
  ['text with the signature of gzip later on', bytes('611f8b'), 'a\x1f‹'],
  ['any line ends', 'a\r\nb\rc\n\r\n', 'a\nb\nc\n\n'],
  ['text that ends with Ctrl-Z', 'a\x1abc\x1a', 'a\x1abc'],
])('%s is read', (_, content, text) => {
  expect(readText(fileOf(content))).toBe(text);
});

test.each(['504b0304', '1f8b0800', 'd0cf11e0'])('a file that starts %s is packed', (hex) => {
  const path = fileOf(bytes(hex));
  expect(() => readText(path)).toThrow(
    new TypeError(`${path} is a workbook or a compressed file. Save it as CSV, or unpack it.`),
  );
});

test('a file may have 32,000,000 bytes and no more', () => {
  const path = fileOf(bytes('1f8b'));
  truncateSync(path, 32_000_000);
  expect(() => readText(path)).toThrow('compressed');
  truncateSync(path, 32_000_001);
  expect(() => readText(path)).toThrow(
    new TooLargeError(`${path} has 32,000,001 bytes, and a table may have at most 32,000,000.`),
  );
});

test('a missing file is named in full, with advice if its path was relative', () => {
  const path = join(scratchFolder(), 'absent.csv');
  expect(() => table(path)).toThrow(expect.objectContaining({ message: `There is no table at ${path}.` }));
  expect(() => table('a/b://c')).toThrow(
    `There is no table at ${resolve('a/b:/c')}. For a file beside the claim, pass new URL(name, import.meta.url).`,
  );
});

test('a table knows the names of its file and of its indices', () => {
  const path = fileOf('m,n,value\n1,2,3');
  const shapeOf = (file, options?) => table(file, options)[SPACE].shape;
  expect(shapeOf(pathToFileURL(path).href)).toMatchObject({ source: 't.csv', gaps: false, indexNames: undefined });
  expect(shapeOf(path, { index: ['m', 2] })).toMatchObject({ gaps: true, indexNames: ['m', 'column 2'] });
});

const notLocal = (url) =>
  new TypeError(`table() reads only local files, so that a verdict can be repeated. Download ${url} first.`);

test.each([
  [5, {}, new TypeError('table() takes a path or a file URL, not 5.')],
  ['https://example.invalid/b.txt', {}, notLocal('https://example.invalid/b.txt')],
  [new URL('data:,1'), {}, notLocal('data:,1')],
  ['t.csv', 5, new TypeError("table()'s second argument takes an object, not 5.")],
  ['t.csv', { index: [] }, new RangeError('index must name at least one column.')],
  [
    't.csv',
    { index: ['m', 0] },
    new RangeError('A column, if no heading, must be an integer of at least 1, below 2^53 in size, not 0.'),
  ],
  ['t.csv', { decimalMark: '' }, new TypeError("decimalMark must be '.' or ',', not ''.")],
])('table(%j, %j) is refused', (file, options, error) => {
  expect(() => table(file, options)).toThrow(error);
});

test('rows are written as a b-file or as CSV, and fractions only as CSV', () => {
  const rows = [
    { index: 1, value: -5 },
    { index: 2, value: 7 },
    { index: 3, value: '1/2' },
  ];
  expect(printBFile('Title', rows.slice(0, 2))).toBe('# Title\n1 -5\n2 7\n');
  expect(printCsv(rows)).toBe('n,a(n)\n1,-5\n2,7\n3,1/2\n');
  expect(() => printBFile('Title', rows)).toThrow(
    new RangeError('A b-file holds only integers, but a(3) is 1/2. Write CSV.'),
  );
});
