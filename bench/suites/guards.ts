// What the guards on operators cost: users' hot loops, the engine's trivial cases, and the start of a process.
import { execFileSync } from 'node:child_process';
import { PROGRAMS } from '../guarded-programs.ts';
import { printTable } from '../measure.ts';

const PROCESSES = 3;
const ROUNDS = 15;
const built = (path: string): string => new URL(`../../dist/src/run/${path}`, import.meta.url).href;
const PROGRAMS_URL = new URL('../guarded-programs.ts', import.meta.url).href;

/** Milliseconds without the guards, and with them. */
type Pair = readonly [plain: number, guarded: number];

/** The file is loaded before the guards and again after, and the two copies take turns, so a machine's drift hits both. */
const TAKE_TURNS = `
  const name = process.argv[1];
  const plain = await import(${JSON.stringify(PROGRAMS_URL)});
  await import(${JSON.stringify(built('preload.js'))});
  const guarded = await import(${JSON.stringify(`${PROGRAMS_URL}?guarded`)});
  const [plainText, guardedText] = [plain, guarded].map(({ PROGRAMS }) => String(PROGRAMS.sieve));
  if (plainText === guardedText) throw new Error('The second copy was not guarded.');
  const [best, answers] = [[Infinity, Infinity], new Set()];
  for (let round = 0; round < ${ROUNDS}; round++) {
    for (const [side, { PROGRAMS }] of [plain, guarded].entries()) {
      const start = performance.now();
      answers.add(await PROGRAMS[name]());
      best[side] = Math.min(best[side], performance.now() - start);
    }
  }
  if (answers.size > 1) throw new Error('The guards changed the answer of ' + name);
  console.log(JSON.stringify(best));`;

const START = `await import(${JSON.stringify(PROGRAMS_URL)}); console.log(performance.now());`;

/** In a process of its own, which imports the built package. */
function evaluate<T>(flags: readonly string[], script: string, ...words: readonly string[]): T {
  const line = [...flags, '--input-type=module', '--eval', script, ...words];
  return JSON.parse(execFileSync(process.execPath, line, { encoding: 'utf8' })) as T;
}

function rowOf(name: string, time: () => Pair): string[] {
  const ratio = ([plain, guarded]: Pair): number => guarded / plain;
  const pairs = Array.from({ length: PROCESSES }, time).sort((left, right) => ratio(left) - ratio(right));
  const median = pairs[Math.floor(PROCESSES / 2)]!;
  const spread = [pairs[0]!, pairs.at(-1)!].map((pair) => ratio(pair).toFixed(2)).join(' to ');
  return [name, ...median.map((ms) => ms.toFixed(1)), ratio(median).toFixed(2), spread];
}

export async function run(): Promise<void> {
  const { loaderFlags } = (await import(built('launch.js'))) as typeof import('../../src/run/launch.ts');
  const unguarded = ['--import', 'tsx'];
  printTable(
    `The guards on operators: the best of ${ROUNDS} runs, in the median of ${PROCESSES} processes`,
    ['program', 'plain, ms', 'guarded, ms', 'ratio', 'in all the processes'],
    [
      ...Object.keys(PROGRAMS).map((name) => rowOf(name, () => evaluate<Pair>(unguarded, TAKE_TURNS, name))),
      rowOf('starting a process', () => [evaluate(unguarded, START), evaluate(loaderFlags(), START)]),
    ],
  );
}
