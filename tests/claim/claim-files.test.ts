import { globSync } from 'tinyglobby';
import { expect, test } from 'vitest';
import { CLAIM_FILES, strayClaimFiles } from '../../src/claim/claim-files.ts';
import { scratchFolder } from '../scratch.ts';

const folderOf = (names) => scratchFolder(Object.fromEntries(names.map((name) => [name, "example('a', {});"])));
const under = (names) => names.split(' ').map((name) => `properties/${name}`);

test('claim files are the TypeScript under properties/ that is not shared, hidden or a declaration', () => {
  const claims = under('a.ts nim/b.mts');
  const cwd = folderOf([
    ...claims,
    'c.ts',
    ...under('_d.ts _e/f.ts .g.ts .h/i.ts j.d.ts k.d.mts node_modules/l.ts m.js'),
  ]);
  expect(globSync(CLAIM_FILES.include, { cwd, dot: true, ignore: CLAIM_FILES.exclude }).sort()).toEqual(claims);
});

test('only JavaScript beside its own TypeScript is taken for compiled', () => {
  const root = folderOf(under('a.cts b.tsx c.cjs js/d.mjs js/d.mts'));
  expect(
    strayClaimFiles(root)
      .map((sentence) => sentence.split(' ')[0])
      .sort(),
  ).toEqual(under('a.cts b.tsx c.cjs'));
});
