import { parse } from 'csv-parse/sync';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { guess, printTable, tabulate } from '../../src/explore/index.ts';
import { integers, oneOf, sets, variables } from '../../src/index.ts';

const n = integers({ min: 0 });
const squares = await tabulate({ n }, ({ n }) => n * n, { through: 6 });
const products = await tabulate({ a: integers({ min: 1 }), b: integers({ min: 1 }) }, ({ a, b }) => a * b, {
  through: 4,
});

describe('tabulate', () => {
  test('gives each case with its value, in order, and guess takes the rows', () => {
    expect(squares).toEqual([0, 1, 2, 3, 4, 5, 6].map((n) => ({ case: { n }, value: n * n })));
    expect(guess(squares).says).toContain('n²');
  });

  test('takes all of a finite domain, and 100 cases of an endless one', async () => {
    expect(await tabulate({ R: sets({ max: 8 }) }, ({ R }) => R.length)).toHaveLength(256);
    expect(await tabulate({ n }, () => 0)).toHaveLength(100);
    expect(await tabulate({ n }, () => 0, { cases: 7 })).toHaveLength(7);
  });

  test('goes past 100 cases of an endless domain if through says so', async () => {
    expect(await tabulate({ n }, () => 0, { through: 120, timeLimitMs: 50_000 })).toHaveLength(121);
  });

  test.each([
    [5, {}, 'The second argument of tabulate() must be a function, not 5.'],
    [() => 0, 5, 'The third argument of tabulate() takes an object, not 5.'],
    [() => 0, { given: undefined }, /given/],
    [() => NaN, {}, /^The function throws at n = 0: It must return plain JSON, not [^.]*NaN\.$/],
  ])('refuses bad arguments (%#)', async (valueAt, options, message) => {
    await expect(tabulate({ n }, valueAt, options)).rejects.toThrow(message);
  });

  test('leaves out what a filter or given rejects, and takes dependent variables', async () => {
    const pairs = variables({ n: n.filter((n) => n % 2 === 0) }).and(({ n }) => ({ k: integers({ min: 0, max: n }) }));
    const rows = await tabulate(pairs, ({ n, k }) => n - k, { through: 4, given: ({ k }) => k > 1 });
    expect(rows.map((row) => [row.case.n, row.case.k, row.value])).toEqual([
      [2, 2, 0],
      [4, 2, 2],
      [4, 3, 1],
      [4, 4, 0],
    ]);
  });

  test('keeps values as plain JSON', async () => {
    const shared = [];
    const rows = await tabulate({ n }, ({ n }) => (n === 2 ? 2n ** 70n : (shared.push(n), shared)), { through: 2 });
    expect(rows.map(({ value }) => value)).toEqual([[0], [0, 1], '1180591620717411303424']);
  });

  test.each([
    [{ n }, ({ n }) => (n === 3 ? JSON.parse('{') : n), {}, /function throws at n = 3/],
    [{ n }, () => undefined, {}, /at n = 0.*return missing/],
    [
      { n },
      ({ n }) => {
        while (n === 2);
        return n;
      },
      { timeLimitMs: 200 },
      /stopped at n = 2/,
    ],
    [{ n: fc.nat() }, () => 0, {}, /no order/],
    [{ n }, () => 0, { thru: 5 }, /nearest is "through"/],
  ])('refuses, and names the cause (%#)', async (forAll, valueAt, options, message) => {
    await expect(tabulate(forAll, valueAt, options)).rejects.toThrow(message);
  });
});

describe('printTable', () => {
  test('makes a list, a grid of two variables, and a wrapped sequence', () => {
    expect(printTable(squares.slice(3, 5))).toBe('n  value\n3      9\n4     16\n');
    expect(printTable(products, { layout: 'grid' })).toBe('a \\ b  1  2  3\n    1  1  2  3\n    2  2  4\n    3  3\n');
    expect(printTable(squares.slice(1), { columns: 3, format: 'csv' })).toBe('n,+0,+1,+2\n0,,1,4\n3,9,16,25\n6,36,,\n');
  });

  test('makes a b-file, Markdown and LaTeX', () => {
    const rows = squares.slice(2, 4);
    expect(printTable(rows, { format: 'b-file', heading: 'two\nlines' })).toBe('# two\\nlines\n2 4\n3 9\n');
    expect(printTable(rows, { format: 'Markdown' })).toBe('| n | value |\n| --: | --: |\n| 2 | 4 |\n| 3 | 9 |\n');
    expect(printTable(rows, { format: 'LaTeX' })).toMatch(
      /^\\begin{tabular}{r\|r}\nn & value \\\\\n\\hline\n2 & 4 \\\\\n/,
    );
  });

  test("keeps a user's text as text", async () => {
    const words = ['=1+2', '{0|*}', 'a,"b"\nc', '<b>_x_</b>', '\\input{x} 5% $&#', '[1]', '-1/2'];
    const rows = await tabulate({ word: oneOf(words) }, ({ word }) => word);
    expect(parse(printTable(rows, { format: 'csv' })).map(([word]) => word)).toEqual([
      'word',
      "'=1+2",
      ...words.slice(1),
    ]);

    const markdown = printTable(rows, { format: 'markdown' }).trimEnd().split('\n').slice(2);
    expect(markdown.map((line) => line.replace(/\\./g, '').replace(/[^|*_<>[\]&$`]/g, ''))).toEqual(
      words.map(() => '|||'),
    );

    const latex = printTable(rows, { format: 'latex' }).split('\n').slice(3, -3);
    const bare = latex.map((line) =>
      line
        .replace(/\\text\w+{}|\\[{}$&#%_]|{[[\]*]}|{\$[<>]\$}|\\texttt{\\char34}/g, '')
        .replace(/[^\\{}$&#%_^~[*]/g, ''),
    );
    expect(bare).toEqual(words.slice(1).map(() => '&\\\\'));
  });

  test.each([
    [products, { format: 'b-file' }, /one variable that is an integer/],
    [squares.toSpliced(2, 1), { format: 'b-file' }, /no gaps/],
    [[{ case: { n: 0 }, value: 'P' }], { format: 'b-file' }, /only integers/],
    [squares, { layout: 'grid' }, /two variables/],
    [squares, { format: 'html' }, /no format 'html'/],
    [Promise.resolve([]), {}, /await/],
  ])('refuses, and names the cause (%#)', (rows, form, message) => {
    expect(() => printTable(rows, form)).toThrow(message);
  });
});
