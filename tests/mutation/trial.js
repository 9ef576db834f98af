// Finds the tests and claims that reach each mutant, and tries them on it, quickest first.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { instrument, isKernel } from './mutants.js';

/** Where the tests and claims of each part are. Others might catch a mutant too, but are not asked. */
const CORE = [
  'tests/domain/',
  'tests/claim/',
  'tests/check/',
  'tests/verdict/',
  'tests/wording/',
  'tests/report/findings',
  'tests/report/plot',
];
export const JUDGES = {
  'src/game/': ['tests/game/'],
  'src/heaps/': ['tests/heaps/'],
  'src/partizan/': ['tests/partizan/'],
  'src/certificate/': ['tests/certificate/', 'tests/cli/certify', 'tests/oracles/octal/'],
  'src/guard/': ['tests/guard/'],
  'src/table/': ['tests/table/'],
  'src/explore/': ['tests/explore/', 'tests/cli/explore'],
  'src/': [...CORE, 'tests/exact/', 'tests/guard/slips'],
  'oracles/subtraction/': ['tests/oracles/subtraction/', 'tests/certificate/'],
  'oracles/octal/': ['tests/oracles/octal/', 'tests/certificate/'],
  'oracles/divisor/': ['tests/oracles/divisor/', 'properties/divisor/'],
  'oracles/parity-matches/': ['tests/oracles/parity-matches/', 'properties/parity-matches/'],
  'oracles/catch-up/': ['tests/oracles/catch-up/'],
};

/** Most mutants fall to a quick test, so the tests run in rounds that end at these totals of seconds. */
const ROUNDS = [1.5, 8, Infinity];
const cpuLimitFor = (seconds) => 8 + 3 * seconds;
const totalSeconds = (tests) => tests.reduce((sum, { seconds }) => sum + seconds, 0);
const urlOf = ({ root }, name) => JSON.stringify(pathToFileURL(join(root, 'tests/mutation', name)));
const placeOf = ({ start, end }) => JSON.stringify([start.line, start.column, end.line, end.column]);

/** Runs the files once with no fault planted, and gives the passing tests that reach each mutant. */
export async function survey(sandbox, files, mutants) {
  const [texts, places] = [{}, {}];
  for (const file of new Set(mutants.map((mutant) => mutant.file).filter((file) => !isKernel(file)))) {
    const ranges = mutants.filter((mutant) => mutant.file === file).map(({ location }) => location);
    const found = await instrument(file, readFileSync(join(sandbox.root, file), 'utf8'), ranges);
    places[file] = new Map(found.mutants.map(({ id, location }) => [id, placeOf(location)]));
    texts[file] = `import { probeFor } from ${urlOf(sandbox, 'probes.js')};
      const stryCov_9fa48 = probeFor(${JSON.stringify(file)}), stryMutAct_9fa48 = () => false;\n${found.probed}`;
  }
  const { passed, failures } = await sandbox.withFiles(texts, () => sandbox.run(files, { cpuSeconds: 1800 }));
  if (passed.length === 0) throw new Error(`No test passes, even with no fault planted.\n${failures.join('\n')}`);
  for (const failure of failures) console.error(`Left out, as it fails with no fault: ${failure.split('\n')[0]}`);

  const [seconds, reachedBy] = [new Map(), new Map()];
  let current = null;
  for (const line of readFileSync(join(sandbox.root, 'tests/mutation/reached.jsonl'), 'utf8').trim().split('\n')) {
    const entry = JSON.parse(line);
    if ('test' in entry) current = entry.test;
    if ('seconds' in entry) seconds.set(current, entry.seconds);
    for (const place of entry.ids?.map((id) => entry.file + places[entry.file].get(id)) ?? [])
      reachedBy.set(place, (reachedBy.get(place) ?? new Set()).add(current));
  }
  const tests = passed.map(({ id, project, module }) => ({
    id,
    project: project.name,
    file: module.moduleId,
    seconds: seconds.get(id),
  }));

  return ({ file, location }) => {
    const reaching = reachedBy.get(file + placeOf(location)) ?? new Set();
    // What runs as a module loads can change any test, and a kernel has no probes.
    const anywhere = isKernel(file) || reaching.has(null);
    const rank = ({ id, seconds }) => (reaching.has(id) ? seconds : 10 * seconds);
    return tests.filter(({ id }) => anywhere || reaching.has(id)).sort((left, right) => rank(left) - rank(right));
  };
}

function specificationsOf(sandbox, tests) {
  const byFile = new Map();
  for (const test of tests) byFile.set(test.file, [...(byFile.get(test.file) ?? []), test]);
  return [...byFile.values()]
    .sort((left, right) => totalSeconds(left) / left.length - totalSeconds(right) / right.length)
    .sort((left, right) => right[0].project.localeCompare(left[0].project))
    .map((some) =>
      sandbox.someTestsOf(
        some[0].project,
        some[0].file,
        some.map(({ id }) => id),
      ),
    );
}

/** Plants one fault. `mostSeconds` leaves out the slowest tests, and so can only lower the share caught. */
export function tryMutant(sandbox, mutant, tests, mostSeconds) {
  const watchdog = isKernel(mutant.file) ? '' : `\nimport ${urlOf(sandbox, 'watchdog.js')};\n`;
  return sandbox.withFiles({ [mutant.file]: mutant.mutated() + watchdog }, async () => {
    if (isKernel(mutant.file) && !sandbox.compilesKernels()) return { outcome: 'invalid' };
    let [taken, spent] = [0, 0];
    for (const end of ROUNDS) {
      const round = [];
      while (taken < tests.length && spent + tests[taken].seconds <= Math.min(end, mostSeconds)) {
        spent += tests[taken].seconds;
        round.push(tests[taken++]);
      }
      if (round.length === 0) continue;
      const limits = { cpuSeconds: cpuLimitFor(totalSeconds(round)), bail: true };
      const { passed, failures, hung } = await sandbox.run(specificationsOf(sandbox, round), limits);
      if (hung) return { outcome: 'hung' };
      if (failures.some((failure) => failure.includes('Transform failed'))) return { outcome: 'invalid' };
      if (failures.length > 0) return { outcome: 'failed', by: failures[0].slice(0, 300) };
      if (passed.length < round.length) throw new Error(`Only ${passed.length} of ${round.length} tests ran.`);
    }
    return { outcome: 'survived', by: `${taken} of the ${tests.length} tests that reach it` };
  });
}
