import { SourceMap } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { transformSync } from 'esbuild';
import { describe, expect, test } from 'vitest';
import { guardCode } from '../../src/guard/guard-code.ts';
import { guardLoaded, load } from '../../src/guard/load-hook.ts';
import { isUsersCode } from '../../src/guard/users-files.ts';
import { RUNTIME } from '../../src/guard/values.ts';
import { scratchFolder } from '../scratch.ts';
import { outcomeOf, runPlain } from './guarded.ts';

const INLINE_MAP = '\n//# sourceMappingURL=data:application/json;base64,';
const mapOf = (code) => JSON.parse(Buffer.from(code.split(INLINE_MAP)[1], 'base64').toString());

const SOURCE = `// A comment.
function square(x) {

  return x * x + marker;
}
const parity = (n, k) => n & k === 0;
const flagged = (n, k) => n & (k === 0);
const both = (n, k) => (n & 1) + (n ^ (k === 0));
const early =
(x) =>
x * x;
found({ square, parity, flagged, both, early });`;

describe.each([
  ['as written', (source) => source],
  ['compiled', (source) => transformSync(source, { minifyWhitespace: true, sourcemap: 'inline' }).code],
])('a file %s', (_, compile) => {
  function guardedFile() {
    const path = join(scratchFolder({ 'rules.js': SOURCE }), 'rules.js');
    return [guardCode(compile(SOURCE), path), path];
  }

  test('names the line of a slip, and keeps the meaning of its parentheses', () => {
    const found = runPlain(`let all; const found = (each) => (all = each);\n${guardedFile()[0]}\nreturn all`);
    expect(outcomeOf(found.square, '1/2')).toMatch(/^rules.js:4 computes '1\/2' \* '1\/2'/);
    expect(outcomeOf(found.early, '1/2')).toMatch(/^rules.js:11 computes/);
    expect(outcomeOf(found.parity, 3, 0)).toMatch(/^rules.js:6 computes a & b === c/);
    expect([found.flagged(3, 0), found.both(3, 0)]).toEqual([1, 3]);
  });

  test('has one source map, which leads to what its author wrote', () => {
    const [code, path] = guardedFile();
    expect(code.split(INLINE_MAP)).toHaveLength(2);
    expect(mapOf(code).names).toEqual([]);
    for (const [word, originalLine, originalColumn] of [
      ['marker', 3, 17],
      ['found', 11, 0],
    ]) {
      const lines = code.slice(0, code.indexOf(word)).split('\n');
      const entry = new SourceMap(mapOf(code)).findEntry(lines.length - 1, lines.at(-1).length);
      expect(entry).toMatchObject({ originalSource: pathToFileURL(path).href, originalLine, originalColumn });
    }
  });

  test('is guarded only once', () => {
    const [code, path] = guardedFile();
    expect(guardCode(code, path)).toBe(code);
  });
});

test('code that its source map does not cover counts as line 1', () => {
  const map = Buffer.from(JSON.stringify({ version: 3, sources: ['a.ts'], mappings: ';;;AAIA' })).toString('base64');
  const code = guardCode(`\nreturn [undefined].map((x, i) => x * i)${INLINE_MAP}${map}`, 'a.ts');
  expect(outcomeOf(runPlain, code)).toMatch(/^a.ts:1 computes/);
});

test.each([0, 1, 2])('a slip at the start of a line is placed after %i line breaks', (breaks) => {
  const code = guardCode(`${'\n'.repeat(breaks)}Math.PI * Math.TAU`, 'a.js');
  expect(outcomeOf(runPlain, code)).toMatch(`a.js:${breaks + 1} computes`);
});

test('a syntax error names the file and the line', () => {
  const code = `${'\n'.repeat(11)}const unfinished = (1 +;`;
  expect(() => guardCode(code, '/lib/a.js')).toThrow(new SyntaxError('/lib/a.js:12: Unexpected token'));
});

test('a directive stays first', () => {
  expect(runPlain(guardCode('"use strict"\nreturn [(function () { return this })(), 1e20]', 'a.js'))).toEqual([
    undefined,
    1e20,
  ]);
});

describe('the hook', () => {
  const code = 'export const less = (a, b) => a < b;';
  const compiled = () => transformSync(code, { sourcemap: 'inline' }).code;
  const urlOf = (name) => pathToFileURL(join(scratchFolder(), name)).href;

  test.each([
    ['a.js', 'module', () => code],
    ['a.cjs', 'commonjs', () => code],
    ['a.ts.mjs', 'module', () => new TextEncoder().encode(code)],
    ['a.ts', 'module', compiled],
  ])('guards %s, loaded as %s', async (name, format, source) => {
    const [url, context] = [urlOf(name), {}];
    const next = async (...asked) => ({ format, source: source(), asked });
    expect(await load(url, context, next)).toEqual({
      format,
      source: expect.stringContaining(RUNTIME),
      asked: [url, context],
    });
  });

  test.each([
    ['a.js', { format: 'json', source: code }],
    ['a.js', { format: 'commonjs', source: null }],
    ['a.ts', { format: 'module', source: code }],
    ['a.tsx', { format: 'module', source: code }],
    ['node_modules/a.js', { format: 'module', source: code }],
    ['data:text/javascript,a.js', { format: 'module', source: code }],
  ])('passes on %s, loaded as %j', (name, loaded) => {
    expect(guardLoaded(name.includes(':') ? name : urlOf(name), loaded)).toBe(loaded);
  });
});

test("a user's file is code outside node_modules and outside the framework's folders in a copy of Counterplay", () => {
  const root = scratchFolder({
    'copy/package.json': '{ "name": "counterplay" }',
    'copy/src/project/package.json': '{ "name": "counterplay-games" }',
    'tight/package.json': '{"name":"counterplay"}',
  });
  const users = [
    ...['js', 'ts', 'mjs', 'cts', 'tsx', 'jsx'].map((ending) => `src/a.${ending}`),
    'copy/a.ts',
    'copy/bench/src/a.ts',
    'copy/src/project/src/a.ts',
    'my_node_modules/a.ts',
  ];
  const others = [
    ...['src', 'oracles', 'cli', 'dist', 'tests'].map((folder) => `copy/${folder}/deep/a.ts`),
    'tight/src/a.ts',
    'node_modules/a/b.js',
    'a.json',
    'a.ts.map',
    'a.xts',
    'ts',
  ];
  expect([...users, ...others].filter((file) => isUsersCode(join(root, file)))).toEqual(users);
});
