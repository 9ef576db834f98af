import { join } from 'node:path';
import { expect, test } from 'vitest';
import { strayClaimFiles } from '../../src/claim/claim-files.ts';
import { placeFrom, userLocationOf } from '../../src/claim/location.ts';
import { REPOSITORY, scratchFolder } from '../scratch.ts';

test('a place is a path from the root, with forward slashes, and a line', () => {
  const root = join(process.cwd(), 'project');
  const location = { file: join(root, 'properties', 'nim', 'gap.ts'), line: 12, column: 3 };
  expect([placeFrom(root, location), placeFrom(root, undefined)]).toEqual(['properties/nim/gap.ts:12', undefined]);
});

test('a file that declares a claim but would not be run is named', () => {
  const root = scratchFolder({
    'properties/tight.js': "lemma('a', {});",
    'properties/spaced.mjs': "conjecture ('b', {});",
    'properties/words.js': 'dilemma(); // no lemma here',
    'properties/_shared.js': "lemma('c', {});",
    'properties/compiled.js': "lemma('d', {});",
    'properties/compiled.ts': "lemma('d', {});",
  });
  expect(strayClaimFiles(root).sort()).toEqual(
    ['spaced.mjs', 'tight.js'].map(
      (name) => `properties/${name} seems to declare a claim, but only .ts and .mts files are run. Rename it.`,
    ),
  );
});

test("a place in a stack loses the query that vite adds to a file's name", () => {
  const error = Object.assign(new Error(), { stack: 'Error\n    at holds (/project/claim.ts?t=17&v=a-b:12:7)' });
  expect(userLocationOf(error)).toEqual({ file: '/project/claim.ts', line: 12, column: 7 });
});

const at = (file) => ({ file, line: 123, column: 45 });

test.each([
  ['    at /p/a.ts:123:45', at('/p/a.ts')],
  ['    at async /p/a.ts:123:45', at('/p/a.ts')],
  ['at async Object.holds [as f] (/p (1)/a.ts:123:45)', at('/p (1)/a.ts')],
  ['    at file:///p/a%20b.ts?t=1:123:45', at('/p/a b.ts')],
  ['    at holds (C:\\p\\a.ts:123:45)', at('C:\\p\\a.ts')],
  ['    at /p?q/a.ts:123:45', at('/p?q/a.ts')],
  [
    '    at f (/p/node_modules/b.js:1:2)\n    at map (<anonymous>)\n    at /p/a.ts:123:45\n    at /p/c.ts:1:2',
    at('/p/a.ts'),
  ],
  [`    at ${join(REPOSITORY, 'src/check/engine.ts')}:1:2`, undefined],
  [`    at ${join(REPOSITORY, 'srcs/a.ts')}:123:45`, at(join(REPOSITORY, 'srcs/a.ts'))],
  ['    at run (node:vm:123:45)', undefined],
  ['failed at /p/a.ts:123:45', undefined],
  ['    at /p/a.ts:123:45 and later', undefined],
  [undefined, undefined],
])("the place of an error is its first frame in the user's code (%#)", (stack, place) => {
  expect(userLocationOf(Object.assign(new Error(), { stack }))).toEqual(place);
  expect(userLocationOf({ stack })).toBeUndefined();
});
