// The built command, and a project with a record for it to report on.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect } from 'vitest';
import { project, SAMPLE, SHOWCASE } from '../report/project.ts';
import { REPOSITORY } from '../scratch.ts';

export const counterplay = (root, ...words) =>
  spawnSync(process.execPath, [join(REPOSITORY, 'dist/cli/main.js'), ...words], { cwd: root, encoding: 'utf8' });

export function sweptShowcase() {
  const showcase = project({ ...SAMPLE, ...SHOWCASE });
  const sweep = [
    'sweep',
    'properties/shapes.ts',
    'shapes/open',
    '--through',
    '77',
    '--out',
    'swept',
    '--threads',
    '1',
    '--record',
  ];
  expect(counterplay(showcase, ...sweep).status).toBe(0);
  return showcase;
}
