import { atLeast, below, check, equal, notEqual } from 'counterplay';
import { canonicalForm, outcome, relate, shortGames, sum } from 'counterplay/partizan';
import { expect, test } from 'vitest';

test.each([
  [() => notEqual(sum('^', '^*'), '⇑*'), /one partizan value/],
  [() => equal([sum('*', '*')], ['{|}']), /one partizan value/],
  [() => equal(canonicalForm('^'), '{0|*}'), /one partizan value/],
  [() => notEqual(outcome(0), 'loss'), /'N', 'P', 'L' or 'R'/],
])('equal gives no verdict on what is only a matter of spelling (%#)', async (holds, message) => {
  expect(await check({ holds })).toMatchObject({ status: 'error', message: expect.stringMatching(message) });
});

test('but compares different values, and in a claim that makes none takes the texts for words', async () => {
  expect((await check({ holds: () => [notEqual(sum('^', '*'), '⇑'), notEqual(outcome(0), 'N')] })).status).toBe(
    'verified',
  );
  expect((await check({ holds: () => [notEqual('^', '{0|*}'), notEqual('P', 'loss')] })).status).toBe('verified');
});

const messageOf = async (holds) => (await check({ holds })).message;
const afterAValue = (relation) => () => (sum(), relation());

test('an inequality on a value that is no number points to relate', async () => {
  const advice = "'*' is a partizan value, and no number. Compare games with relate(a, '>=', b).";
  expect(await messageOf(() => below(0, sum('*')))).toContain(advice);
  // The second time, the games of the domain have been listed already.
  for (let time = 0; time < 2; time++) {
    const verdict = await check({ forAll: { g: shortGames() }, holds: ({ g }) => atLeast(g, -1) }, { cases: 4 });
    expect(verdict.message).toContain(advice);
  }
  for (const other of ['x', '{0|1}', null]) {
    expect(await messageOf(afterAValue(() => atLeast(other, 0)))).toContain('compares finite numbers and rationals');
  }
});

test.each(['N', 'P', 'L', 'R'])('the outcome %s is never compared with an impartial game’s', async (partizan) => {
  for (const impartial of ['win', 'loss', 'draw']) {
    expect(await messageOf(afterAValue(() => equal(impartial, partizan)))).toContain(
      `'${impartial}' and '${partizan}' are never equal: a partizan game's outcome is 'N', 'P', 'L' or 'R'.`,
    );
  }
});

test('two spellings are named, and words, digits and different values are compared', async () => {
  expect(await messageOf(afterAValue(() => equal(0, '{|}')))).toContain(
    "0 and '{|}' are one partizan value, spelt in two ways. Write relate(a, '=', b), or use canonicalForm().",
  );
  const pairs = [
    ['011', '11'],
    ['-0', 0],
    ['01/2', '1/2'],
    ['win', 'loss'],
    ['win', '*'],
    ['*', '^'],
    ['*', null],
  ];
  const { status } = await check({ holds: afterAValue(() => pairs.map(([left, right]) => notEqual(left, right))) });
  expect(status).toBe('verified');
});

test.each([
  ['{|}', '<', 0, { left: 0, symbol: '<', right: 0 }, 'equal to'],
  [-1, '>=', '{0|0}', { left: -1, symbol: '≥', right: '*' }, 'less than'],
  ['^', '<=', 0, { left: '^', symbol: '≤', right: 0 }, 'greater than'],
  ['*', '=', 0, { left: '*', symbol: '=', right: 0 }, 'confused with'],
])('a failure of %s %s %s shows both values and how they stand', async (left, symbol, right, relation, found) => {
  expect(await check({ holds: () => relate(left, symbol, right) })).toMatchObject({
    status: 'refuted',
    relation,
    reason: `the first is ${found} the second`,
  });
});
