// npm run mutate -- [size | all] [seed] [--path prefix] [--since commit] [--seconds n] [--resume]. See docs/mutation.md.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Command, InvalidArgumentError } from 'commander';
import { isNewSince, keyOf, listMutants, sampleOf } from './mutants.js';
import { openSandbox } from './sandbox.js';
import { JUDGES, survey, tryMutant } from './trial.js';

const PROJECT = fileURLToPath(new URL('../..', import.meta.url));
const RESULTS = join(PROJECT, 'reports/mutation.json');
const GOAL = 0.95;

function amount(text) {
  if (text === 'all') return Infinity;
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a positive integer, or "all".');
}

const command = new Command('npm run mutate --')
  .argument('[size]', 'how many mutants to sample, or "all"', amount, 270)
  .argument('[seed]', 'any text', '2')
  .option('--path <prefix>', 'only the files whose paths start with this', '')
  .option('--since <commit>', 'only the lines written after this commit')
  .option('--seconds <n>', 'try only the quickest n seconds of tests on each mutant', amount, Infinity)
  .option('--resume', 'do not try again the mutants that earlier runs caught')
  .parse();
const [size, seed] = command.processedArgs;
const { path, since, seconds, resume } = command.opts();
const isNew = since === undefined ? () => true : isNewSince(since, PROJECT);
const isAskedFor = (mutant) => mutant.file.startsWith(path) && isNew(mutant);

const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));
const nameOf = ({ file, location, from, to }) => `${file}:${location.start.line + 1}  ${from}  →  ${to}`;
const listed = readJson(new URL('equivalent.json', import.meta.url));
const equivalent = new Set(listed.map(keyOf));
const results = resume && existsSync(RESULTS) ? readJson(RESULTS).results : {};

async function tryAll(sandbox, mutants) {
  const partOf = (file) => Object.keys(JUDGES).find((part) => file.startsWith(part));
  const unjudged = mutants.find(({ file }) => partOf(file) === undefined);
  if (unjudged) throw new Error(`Add the tests of ${unjudged.file} to JUDGES in tests/mutation/trial.js.`);
  let done = 0;
  for (const [part, folders] of Object.entries(JUDGES)) {
    const some = mutants.filter(({ file }) => partOf(file) === part);
    if (some.length === 0) continue;
    const testsOf = await survey(sandbox, await sandbox.filesUnder(folders), some);
    for (const mutant of some) {
      const result = await tryMutant(sandbox, mutant, testsOf(mutant), seconds);
      results[mutant.key] = result;
      mkdirSync(dirname(RESULTS), { recursive: true });
      writeFileSync(RESULTS, JSON.stringify({ version: 1, results }, null, 1));
      console.error(`${++done}/${mutants.length} ${result.outcome}: ${nameOf(mutant)}`);
    }
  }
}

/** Prints the counts, and says whether the goal is met. */
function report(sample, all) {
  const tried = sample.filter(({ key }) => !equivalent.has(key));
  const [failed, hung, survived, invalid] = ['failed', 'hung', 'survived', 'invalid'].map((outcome) =>
    tried.filter(({ key }) => results[key].outcome === outcome),
  );
  for (const mutant of survived) {
    const { file, within, from, to, nth, key } = mutant;
    console.log(`Survived ${results[key].by}: ${nameOf(mutant)}`);
    console.log(`  ${JSON.stringify({ file, within, from, to, ...(nth > 1 && { nth }) })}`);
  }
  const known = new Set(all.map(({ key }) => key));
  for (const stale of listed.map(keyOf).filter((key) => !known.has(key)))
    console.log(`Listed as equivalent, but no longer in the code: ${stale}`);
  const caught = failed.length + hung.length;
  const changing = caught + survived.length;
  const share = changing === 0 ? 'none' : `${(Math.floor((1000 * caught) / changing) / 10).toFixed(1)}%`;
  console.log(`
sampled     ${sample.length} of ${all.filter(isAskedFor).length}, with seed ${seed}
equivalent  ${sample.length - tried.length}
invalid     ${invalid.length} (they do not compile)
caught      ${caught} (${failed.length} by a failure, ${hung.length} by a hang)
survived    ${survived.length}
share       ${share} of the ${changing} that change behaviour`);
  return caught >= GOAL * changing;
}

const sandbox = await openSandbox(PROJECT);
try {
  const all = await listMutants(sandbox.root);
  const inScope = all.filter(isAskedFor);
  if (inScope.length === 0) throw new Error('No mutant is left by --path and --since.');
  const sample = sampleOf(inScope, size, seed);
  const isOpen = ({ key }) => !equivalent.has(key) && (results[key]?.outcome ?? 'survived') === 'survived';
  await tryAll(sandbox, sample.filter(isOpen));
  process.exitCode = report(sample, all) ? 0 : 1;
} finally {
  await sandbox.close();
}
