// The built command writes a report in LaTeX, and a real TeX compiles it.
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { removeProjects } from '../report/project.ts';
import { installIfMissing } from './debian.ts';
import { counterplay, sweptShowcase } from './report-project.ts';

afterAll(removeProjects);

test('the LaTeX compiles, and users’ text comes out as text', () => {
  installIfMissing('pdflatex', ['texlive-latex-base']);
  installIfMissing('pdftotext', ['poppler-utils']);
  const showcase = sweptShowcase();
  const says = String.raw`\input{nowhere} \end{document} 100% a_b^c ~ # & $x$ [1] ?${'`'} ^^5c Erdős ⌊nφ⌋ ≤ x² ≢ λ₂ Квант 😀 LAST`;
  writeFileSync(
    join(showcase, 'properties/tex.ts'),
    `import { example } from 'counterplay'; const says = ${JSON.stringify(says)};
    example('[tex]', { says, source: ']' + says, holds: () => false }); example('long', { says: '*' + 'word '.repeat(3000), holds: () => true });`,
  );
  const { status, stdout } = counterplay(showcase, 'report', '--latex');
  expect(status).toBe(1);
  writeFileSync(join(showcase, 'report.tex'), stdout);
  const tex = spawnSync('pdflatex', ['-interaction=nonstopmode', '-halt-on-error', '-no-shell-escape', 'report.tex'], {
    cwd: showcase,
    encoding: 'utf8',
  });
  expect(tex.status, tex.stdout).toBe(0);
  expect(readFileSync(join(showcase, 'report.log'), 'latin1')).not.toMatch(/Missing character/);
  const printed = spawnSync('pdftotext', ['-raw', 'report.pdf', '-'], {
    cwd: showcase,
    encoding: 'utf8',
  }).stdout.replace(/\s+/g, ' ');
  for (const words of [
    '\\input{nowhere} \\end{document} 100%',
    '# & $x$ [1]',
    '[U+1F600] LAST',
    'every n from 0 to 77',
    'seed',
  ]) {
    expect(printed).toContain(words);
  }
});
