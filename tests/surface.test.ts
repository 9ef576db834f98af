// What a release promises for ever. A name may be added to these lists, but never changed or taken away.
// The stored formats are pinned by the fixtures that tests/store, tests/sweep and the certificates' tests open.
import { join } from 'node:path';
import { atMost, check, defineGame, exists, integers } from 'counterplay';
import { guess, repair, widen } from 'counterplay/explore';
import { expect, test } from 'vitest';
import { buildProgram } from '../cli/program.ts';
import manifest from '../package.json' with { type: 'json' };
import { asProcess, inProcess, jsonOf } from './cli/command.ts';
import { REPOSITORY, runIn, scratchFolder, scratchProject } from './scratch.ts';

const words = (text) => text.trim().split(/\s+/).sort();

/** The path of every field in some JSON, with the items of an array taken together. */
function fieldsOf(json, skipped = [], prefix = '') {
  if (typeof json !== 'object' || json === null) return [];
  const paths = Array.isArray(json)
    ? json.flatMap((item) => fieldsOf(item, skipped, prefix))
    : Object.entries(json).flatMap(([key, value]) => [
        prefix + key,
        ...(skipped.includes(key) ? [] : fieldsOf(value, skipped, `${prefix}${key}.`)),
      ]);
  return [...new Set(paths)].sort();
}

const EXPORTS = {
  '.': `lemma conjecture refuted example agreement conclusion check equal notEqual atMost below atLeast above
    integers sets lists rationals oneOf variables defineDomain table defineGame TooLargeError
    add subtract multiply divide negate compare either exists topic plot terms
    tuples union recursive partitions permutations words grids graphs trees graphsIn toGraph6 fromGraph6`,
  './vitest': 'counterplay',
  './heaps': 'octal heapGame grundysGame',
  './partizan': `canonicalForm definePartizan order relate sum negative outcome options birthday stops mean temperature
    shortGames`,
  './explore': 'tabulate printTable guess repair widen',
  './catch-up': `value openings outcome recurrenceValue memoisedValue memoisedOpenings turnValue minimaxValue searchValue
    tableValue catchUp allValues allDraws`,
  './subtraction': `nimValues nimPeriod nimEventualPeriod naiveNimValue memoisedNimValues memoisedNimPeriod triplePeriod
    outcomes outcomePeriod subtractionGame nimPeriodFamily`,
  './divisor': 'grundy winningOpenings divisorGame divisorStart',
  './parity-matches': 'firstPlayerWins winningTakes parityMatches',
};

test('the entry points and their exports', async () => {
  expect(Object.keys(manifest.exports)).toEqual([...Object.keys(EXPORTS), './package.json']);
  for (const [entry, names] of Object.entries(EXPORTS)) {
    expect(Object.keys(await import(`counterplay${entry.slice(1)}`)).sort()).toEqual(words(names));
  }
});

test('a game', () => {
  const game = defineGame({ moves: (heap) => (heap > 0 ? [1] : []), play: (heap) => heap - 1 });
  expect(fieldsOf(game)).toEqual(
    words(`value moveValues bestMoves bestLine grundy naive naive.value naive.grundy guarantee moves play replay print
      reachable histories plays agreement outcome remoteness misereGrundy secures maintains`),
  );
  expect(
    fieldsOf([game.moveValues(1), game.guarantee(1, { player: 'first', allows: game.moves }), game.replay(1, [1])]),
  ).toEqual(words('move value payoff line position player steps steps.position steps.player steps.move steps.next'));
});

test('the commands and their flags', () => {
  const flags = buildProgram().commands.map((command) => [
    command.name(),
    command.options.map(({ long }) => long).sort(),
  ]);
  expect(Object.fromEntries(flags)).toEqual({
    init: words('--no-install --json'),
    solve: words('--deficit --full --heap --max-take --goal --export --grundy --json --b-file --csv --limit --outcome'),
    explore: words('--through --steer --time-limit --deep --json'),
    certify: words('--out --lean --json'),
    verify: words('--json'),
    sweep: words(`--through --out --threads --memory --time-limit --record --status --json
      --slurm --tasks --partition --account --time --dry-run`),
    report: words('--out --deep --json --markdown --latex'),
  });
});

const COVERAGE = 'status enumerated sampled skipped met throughSize range sampleThrough cover seed';
const CASES = ['counterexample', 'case', 'first'];

test.each([
  ['verified', { holds: () => true }, ''],
  ['vacuous', { given: () => false, holds: () => true }, 'message'],
  ['error', { holds: () => 0 }, 'case message'],
  [
    'refuted',
    { holds: ({ n }) => (n < 2 ? [atMost(n, 0)] : 0), budget: { exceptions: 1 } },
    `counterexample least failedItem relation relation.left relation.symbol relation.right
      exceptions exceptions.count exceptions.first interrupted interrupted.status interrupted.case interrupted.message`,
  ],
])('the fields of a verdict that is %s', async (status, statement, more) => {
  const verdict = await check({ forAll: { n: integers({ min: 0, max: 2 }) }, ...statement });
  expect([verdict.status, fieldsOf(verdict, CASES)]).toEqual([status, words(`${COVERAGE} ${more}`)]);
});

test('the fields of a verdict that sampled, steered or had alternatives', async () => {
  const forAll = { n: integers({ min: 0 }) };
  const steered = await check(
    { forAll, given: ({ n }) => n % 2 === 0, holds: ({ n }) => atMost(0, n) },
    { cases: 10, steer: 50 },
  );
  expect(fieldsOf(steered, [...CASES, 'relation'])).toEqual(
    words(`${COVERAGE} samplesMet lastMetSize steered steered.steps steered.throughSize
      steered.nearest steered.nearest.case steered.nearest.margin steered.nearest.relation`),
  );
  expect(fieldsOf(await check({ holds: () => exists([1], (k) => atMost(k, 0)) }), [...CASES, 'relation'])).toEqual(
    words(`${COVERAGE} counterexample least alternatives alternatives.kind alternatives.count
      alternatives.failures alternatives.failures.item alternatives.failures.relation`),
  );
});

test('the fields of a guess, a repair and a family of counterexamples', async () => {
  const statement = { forAll: { n: integers({ min: 1 }) }, holds: ({ n }) => n % 3 > 0, budget: { through: 60 } };
  expect(fieldsOf(guess(Array.from({ length: 30 }, (_, n) => n % 3)))).toEqual(
    expect.arrayContaining(words('says code kind spare')),
  );
  expect(fieldsOf(await repair(statement), ['verdict'])).toEqual(words('says code keeps fitted verdict'));
  expect(fieldsOf(await widen(statement))).toEqual(words('says code checked sampled'));
});

test('the JSON that the command prints', async () => {
  const root = scratchProject({
    'properties/a.ts': `import { agreement, conclusion, defineGame, lemma, oneOf } from 'counterplay';
      export const game = defineGame({ moves: (heap: number) => (heap > 0 ? [1] : []), play: (heap) => heap - 1 });
      const plot = { title: 't', x: 'x', y: 'y', mark: 'dot', points: () => [{ x: 1, y: 1, series: 's' }] };
      lemma('swept', { says: 'words', source: 'here', forAll: { k: oneOf([1]) }, holds: () => true, plot });
      agreement('false', { says: 'words', forAll: { play: game.plays(1) }, oracles: { a: () => 1, b: () => 2 } });
      conclusion('one', { says: 'words', uses: ['false'] });
      conclusion('other', { says: 'words', contradictedBy: 'one' });`,
    'properties/b.ts': `import { example } from 'counterplay'; example('left out', { says: 'words', holds: () => true });`,
    'game.ts': `import { defineGame } from 'counterplay';
      export default defineGame({ moves: (heap: number) => (heap > 0 ? [1] : []), play: (heap) => heap - 1 });`,
  });
  const command = `node --conditions=counterplay-source --import '${import.meta.resolve('tsx')}' '${join(REPOSITORY, 'cli/main.ts')}'`;
  const json = async (line) => JSON.parse((await runIn(root, `${command} ${line} --json`)).stdout);

  expect(fieldsOf(await json('sweep properties/a.ts swept --through 0 --out swept --record'))).toEqual(words(COVERAGE));

  const report = await json('report properties/a.ts');
  expect(report.claims[0].verdict.answers).toEqual({ a: 1, b: 2 });
  expect(fieldsOf(report, ['claims'])).toEqual(
    words('format formatVersion counterplay seed deep only asDeclared notes claims'),
  );
  expect(fieldsOf(report.claims, ['verdict'])).toEqual(
    words(`id kind says source uses contradictedBy declaredAt status asDeclared finding notes verdict
      line line.position line.move line.player line.winner audit audit.state audit.broken audit.firstBroken
      record record.file record.changed record.verdict
      plot plot.title plot.x plot.y plot.mark plot.points plot.points.x plot.points.y plot.points.series`),
  );

  const solved = ['catch-up 1..3', 'subtraction 1,2,4 --heap 3', 'divisor 3', 'parity-matches 5', 'game.ts 1 --grundy'];
  expect(fieldsOf(await Promise.all(solved.map((position) => json(`solve ${position}`))))).toEqual(
    words(`game outcome value grundy openings openings.move openings.value openings.grundy line line.player line.move
      position position.numbers position.deficit position.moves position.heap position.p position.pile position.maxTake
      position.goal preperiod period nimValues ward ward.additive ward.divides ward.agrees`),
  );

  expect(
    fieldsOf(
      await json(
        `init '${scratchProject({ 'package.json': '{ "dependencies": { "counterplay": "file:x.tgz" } }' })}' --no-install`,
      ),
    ),
  ).toEqual(words('directory created extended kept installed remaining'));
});

test('the JSON of certificates, families and octal games', async () => {
  const folder = scratchFolder();
  const json = async (...line) => jsonOf(await inProcess(...line, '--json'));
  const [file, lean] = [join(folder, 'proof.json'), join(folder, 'lean')];
  const CERTIFIED = `file game kind moves code numbers statement statement.preperiod statement.period statement.outcome
    statement.modulus statement.classes statement.classes.slope statement.classes.offset
    statement.exceptions statement.exceptions.c statement.exceptions.period`;
  const [written, verified] = [[], []];
  for (const position of ['subtraction 2,4,7', 'subtraction 2,5,c', 'octal .77', 'catch-up 1..4']) {
    written.push(await json('certify', ...position.split(' '), '--out', file, '--lean', lean));
    verified.push(await json('verify', file));
  }
  expect(fieldsOf(written)).toEqual(words(`${CERTIFIED} lean lean.directory lean.files lean.theorem`));
  expect(fieldsOf(verified)).toEqual(words(`${CERTIFIED} stands`));

  const solved = ['octal .77 --heap 5', 'octal .6 --limit 100', 'subtraction 2,5,c'];
  expect(fieldsOf(await Promise.all(solved.map((position) => json('solve', ...position.split(' ')))))).toEqual(
    words(`game position position.code position.heap position.moves preperiod period heapsSearched nimValues
      greatest greatest.heap greatest.value outcome value grundy winningMoves
      modulus classes classes.slope classes.offset exceptions exceptions.c exceptions.period`),
  );
});

test('the JSON of explore', () => {
  const cwd = scratchProject({
    'properties/a.ts': `import { atMost, conjecture, integers } from 'counterplay';
      const shared = { says: 'words', forAll: { n: integers({ min: 1 }) }, budget: { through: 60 } };
      conjecture('false', { ...shared, holds: ({ n }) => n % 3 > 0 });
      conjecture('true', { ...shared, holds: ({ n }) => atMost(n, n * n) });`,
  });
  const explored = ['false', 'true'].map((id) =>
    JSON.parse(asProcess(['explore', 'properties/a.ts', id, '--steer', '10', '--json'], { cwd }).stdout),
  );
  const spread = (name) =>
    words('count among first bySize bySize.from bySize.through bySize.count bySize.among').map(
      (key) => `${name}.${key}`,
    );
  expect(fieldsOf(explored, ['verdict', 'first', 'families', 'repairs'])).toEqual(
    words(
      ['id says verdict families repairs failures tight tight.margin', ...['failures', 'tight'].flatMap(spread)].join(
        ' ',
      ),
    ),
  );
});
