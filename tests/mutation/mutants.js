// Lists the faults that Stryker can plant, and draws a sample of them.
import { Instrumenter } from '@stryker-mutator/instrumenter';
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { globSync } from 'tinyglobby';

/** The code that a verdict, a value, a guess or a certificate rests on. */
const SCOPE = [
  'oracles/**/*.ts',
  '!oracles/*/{descriptor,solve,lean*}.ts',
  '!oracles/*/lean/**',
  '!oracles/registry.ts',
  'src/{domain,claim,check,verdict,game,heaps,partizan,certificate,exact,guard,table,explore}/**/*.ts',
];
const QUIET = { info() {}, debug() {}, warn() {}, isDebugEnabled: () => false };
const LONGEST_QUOTE = 100;
/** These need brackets: in `a && b && c`, the mutant `a || b` must keep its place in the tree. */
const BINDS_LOOSER = ['LogicalOperator', 'BooleanLiteral', 'MethodExpression'];

export const isKernel = (file) => file.endsWith('.as.ts');

/** Stryker's mutants of one file, or of some ranges in it, and the text with a probe at each. */
export async function instrument(file, content, mutate = true) {
  const options = { plugins: null, excludedMutations: [], ignorers: [], noHeader: true };
  // A kernel's function decorators are not TypeScript. Blanks in their place keep every position.
  const parsable = isKernel(file) ? content.replace(/^\s*@\w+/gm, (text) => text.replace(/\S/g, ' ')) : content;
  const { mutants, files } = await new Instrumenter(QUIET).instrument(
    [{ name: file, content: parsable, mutate }],
    options,
  );
  return { mutants, probed: files[0].content };
}

/** Names a mutant by text alone, so that the name outlives edits elsewhere in its file. */
export const keyOf = ({ file, within, from, to, nth = 1 }) => JSON.stringify([file, within, from, to, nth]);

const quote = (code) => code.replace(/\s+/g, ' ').trim().slice(0, LONGEST_QUOTE);

export async function listMutants(root) {
  const all = [];
  for (const file of globSync(SCOPE, { cwd: root }).sort()) {
    const source = readFileSync(join(root, file), 'utf8');
    const lines = source.split('\n');
    const offset = ({ line, column }) => lines.slice(0, line).reduce((sum, text) => sum + text.length + 1, column);
    const seen = new Map();
    for (const { location, replacement, mutatorName } of (await instrument(file, source)).mutants) {
      const [start, end] = [offset(location.start), offset(location.end)];
      const within = quote(lines[location.start.line]);
      const name = { file, within, from: quote(source.slice(start, end)), to: quote(replacement) };
      const nth = (seen.get(keyOf(name)) ?? 0) + 1;
      seen.set(keyOf(name), nth);
      const code = BINDS_LOOSER.includes(mutatorName) ? `(${replacement})` : replacement;
      const mutated = () => source.slice(0, start) + code + source.slice(end);
      all.push({ ...name, nth, key: keyOf({ ...name, nth }), location, mutated });
    }
  }
  return all;
}

/** Whether a mutant starts on a line that was written after the commit. A file that only moved is not new. */
export function isNewSince(commit, project) {
  const flags = ['diff', '--unified=0', '--find-renames', '--no-prefix', '--end-of-options', commit, '--'];
  const diff = execFileSync('git', [...flags, 'src', 'oracles'], {
    cwd: project,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  const added = new Set();
  let file;
  for (const [, path, first, count = 1] of diff.matchAll(/^\+\+\+ (.+)|^@@ \S+ \+(\d+)(?:,(\d+))?/gm)) {
    if (path) file = path;
    else for (let i = 0; i < Number(count); i++) added.add(`${file}:${Number(first) + i}`);
  }
  return (mutant) => added.has(`${mutant.file}:${mutant.location.start.line + 1}`);
}

/** The mutants whose hashes are least: a uniform sample, most of which stays the same when the code changes a little. */
export function sampleOf(mutants, size, seed) {
  const rank = new Map(mutants.map(({ key }) => [key, createHash('sha256').update(`${seed}\n${key}`).digest('hex')]));
  const chosen = new Set(mutants.toSorted((a, b) => (rank.get(a.key) < rank.get(b.key) ? -1 : 1)).slice(0, size));
  return mutants.filter((mutant) => chosen.has(mutant));
}
