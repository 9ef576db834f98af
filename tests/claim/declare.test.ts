import { agreement, check, conclusion, conjecture, example, integers, lemma, oneOf, refuted, topic } from 'counterplay';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { overrideBudget, readBudget } from '../../src/claim/budget.ts';
import { isClaim } from '../../src/claim/claim.ts';
import { collectDeclarations } from '../../src/claim/collector.ts';
import { casesOf } from '../../src/domain/variables.ts';
import { declared } from '../verdict/declared.ts';

const [says, holds] = ['words', () => true];
const forAll = { n: integers({ min: 5 }) };
const oracles = { a: () => 1, b: () => 1 };
const refusalOf = (declare) =>
  declared(declare).then(
    () => undefined,
    ({ message }) => message,
  );

const COMMON = 'says source uses deep deepOnly plot budget';
test.each([
  [lemma, `${COMMON} forAll given holds cover onlyExceptions everyValue`],
  [conjecture, `${COMMON} forAll given holds cover onlyExceptions everyValue`],
  [refuted, `${COMMON} forAll given holds cover counterexample`],
  [example, `${COMMON} holds everyValue`],
  [agreement, `${COMMON} forAll given cover oracles`],
  [conclusion, 'says source uses contradictedBy'],
])('each kind of claim takes the documented keys (%#)', async (kind, keys) => {
  const [, name, known] = /^id: (\w+)\(\) has no key "x".*the keys are (.*)\.$/.exec(
    await refusalOf(() => kind('id', { x: 1 })),
  );
  expect([name, known.split(', ').sort()]).toEqual([kind.name, keys.split(' ').sort()]);
});

test('a declaration has its kind and all that was said of it', async () => {
  const plot = { title: 'T', x: 'x', y: 'y', mark: 'dot', points: holds };
  const id = 'a b'.padEnd(200, 'c');
  const all = await declared(() => {
    lemma(id, {
      says,
      source: 'book',
      uses: ['u', 'v', 'u'],
      holds,
      everyValue: 'every c',
      deep: { cases: 9 },
      deepOnly: true,
      plot,
    });
    conjecture('b', { says, holds });
    refuted('c', { says, holds, forAll });
    example('d', { says, holds });
    agreement('e', { says, oracles });
    conclusion('f', { says, contradictedBy: 'g' });
  });
  expect(all.map(({ heading }) => heading.kind).join()).toBe('lemma,conjecture,refuted,example,agreement,conclusion');
  expect(all.map(isClaim)).toEqual([true, true, true, true, true, false]);
  const heading = { id, says, source: 'book', uses: ['u', 'v'], everyValue: 'every c' };
  expect(all[0]).toMatchObject({ heading, deep: { cases: 9 }, deepOnly: true, plot });
  expect(all[1]).toMatchObject({
    heading: { uses: [] },
    deepOnly: false,
    plot: undefined,
    problem: { onlyExceptions: [] },
  });
  expect(['everyValue' in all[1].heading, all[2].counterexample, all[5].heading.contradictedBy]).toEqual([
    false,
    undefined,
    'g',
  ]);
});

const stated = (more) => () => lemma('l', { says, holds, ...more });
const anId = (role, given) =>
  `${role} must be an id: 1 to 200 characters on one line, with no space at either end, not ${given}.`;
const wholeCases = (given) => `l: onlyExceptions lists whole cases, as in [{ n: 2 }], not ${given}.`;
const everyValue = (given) => `l: everyValue must be text, such as 'every c > b, by a certificate', not ${given}.`;

// prettier-ignore
test.each([
  [() => example('a ', {}), anId('The first argument of example()', "'a '")],
  [() => lemma('l'), 'l: lemma() takes an object, not undefined.'],
  [stated({ counterexample: {} }), "l: lemma() takes no counterexample. Change it to refuted(), and import that from 'counterplay'."],
  [stated({ says: 5 }), 'l: says must give the claim in words.'],
  [stated({ uses: [''] }), anId('l: Each item of uses', "''")],
  [stated({ deep: 5 }), 'l: The deep budget takes an object, not 5.'],
  [stated({ budget: 5 }), 'l: The budget takes an object, not 5.'],
  [stated({ onlyExceptions: {} }), wholeCases('{}')],
  [stated({ onlyExceptions: [{}, 2] }), wholeCases('[ {}, 2 ]')],
  [stated({ onlyExceptions: [{ n: NaN }] }), wholeCases('[ { n: NaN } ]')],
  [stated({ everyValue: true }), everyValue('true')],
  [stated({ everyValue: ' ' }), everyValue("' '")],
  [stated({ cover: [] }), 'l: cover names each class with its test, as in { even: ({ n }) => n % 2 === 0 }.'],
  [() => agreement('a', { says, oracles: [holds, () => 1] }), 'a: oracles must name two or more functions, as in { naive: …, fast: … }.'],
  [stated({ forAll, budget: { through: 4 } }), 'l: The budget would check nothing: through is 4, but the least case has size 5.'],
  [stated({ forAll, budget: { through: 5, sampleThrough: 5 } }), undefined],
  [stated({ forAll: { n: integers({ min: 5, max: 5 }) }, budget: { sampleThrough: 4 } }), 'l: The budget would check nothing: sampleThrough is 4, but the least case has size 5.'],
  [stated({ forAll: { ...forAll, k: oneOf([]) }, budget: { through: 4 } }), undefined],
  [stated({ forAll: { k: fc.nat() }, budget: { samples: 1 } }), undefined],
  [stated({ forAll: { k: fc.nat() }, budget: { samples: 0 } }), 'l: The budget would check nothing: a fast-check arbitrary is only sampled, so it needs samples, not through.'],
  [() => lemma('l', { get says() { throw { message: 'no error' }; } }), 'no error'],
])('a declaration is refused in these words, or lies just within a limit (%#)', async (declare, message) => {
  expect(await refusalOf(declare)).toBe(message);
});

test.each([
  [() => check(5), 'The statement of check() takes an object, not 5.'],
  [() => check({ holds }, 5), 'The second argument of check() takes an object, not 5.'],
  [() => check({ holds }, { cases: 1, through: 1 }), 'check() takes cases or through, not both.'],
])('check() names itself in a refusal (%#)', (call, message) => expect(call()).rejects.toThrow(new TypeError(message)));

test.each(
  Object.entries({ cases: 1, through: 0, samples: 0, sampleThrough: 0, steer: 0, timeLimitMs: 1, exceptions: 1 }),
)('the least %s is %i', (key, least) => {
  const read = (value) => readBudget('Mine', { [key]: value }, casesOf({}));
  expect([read(least), read(undefined)]).toStrictEqual([{ [key]: least }, {}]);
  expect(() => read(least - 1)).toThrow(`Mine: ${key} must be an integer of at least ${least},`);
});

test('cases and through replace each other, and nothing else does', () => {
  for (const range of [{ cases: 1 }, { through: 1 }]) {
    const base = { ...range, samples: 2 };
    for (const other of [{ cases: 3 }, { through: 3 }])
      expect(overrideBudget(base, other)).toEqual({ ...other, samples: 2 });
    expect(overrideBudget(base, { samples: 3 })).toEqual({ ...range, samples: 3 });
  }
});

test('a collector gives way to the one before it, even after a throw', async () => {
  const outer = await collectDeclarations(async () => {
    await declared(() => [topic('t', { title: 'T' }), example('inner', { says, holds }), lemma()]).catch(() => {});
    example('outer', { says, holds });
  });
  expect(outer.map(({ heading }) => heading.id)).toEqual(['outer']);
  expect(stated({})).toThrow(
    '"l" was declared, but nothing is there to check it. Put it in a .ts file under properties/ whose name has no .test or .spec, ' +
      "and run vitest with plugins: [counterplay()] from 'counterplay/vitest', or pass the statement to check(). " +
      'To use a game in a script, keep it apart from its claims, in a file such as properties/_game.ts.',
  );
});

test('two loaded copies of the package find each other by these symbols', () => {
  const shared = ['collector', 'relationsMade', 'sides'].map((name) => Symbol.for(`counterplay.${name}`));
  expect(shared.map((symbol) => symbol in globalThis)).toEqual([true, true, true]);
});
