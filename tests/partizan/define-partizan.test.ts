import { oneOf, TooLargeError } from 'counterplay';
import { canonicalForm, definePartizan, sum } from 'counterplay/partizan';
import { expect, test } from 'vitest';
import { collectDeclarations } from '../../src/claim/collector.ts';
import { isPartizanGame } from '../../src/partizan/define-partizan.ts';
import { judged } from '../verdict/declared.ts';
import { randomTrees, textOf } from './definition.ts';

/** Blue-red Hackenbush on stalks, each written from the ground up. */
const cuts = (colour: string) => (stalks: readonly string[]) =>
  stalks.flatMap((stalk, place) =>
    stalk.split('').flatMap((edge, height) => (edge === colour ? [stalks.with(place, stalk.slice(0, height))] : [])),
  );
const HACKENBUSH = { left: cuts('L'), right: cuts('R') };

test('a stalk of Hackenbush is the number with its signs, and stalks add with or without split', () => {
  const whole = definePartizan(HACKENBUSH);
  const parted = definePartizan({ ...HACKENBUSH, split: (stalks) => stalks.map((stalk) => [stalk]) });
  for (const game of [whole, parted]) {
    expect([['LL'], ['LR'], ['RLLR'], ['LR', 'LR', 'R']].map(game.value)).toEqual([2, '1/2', '-3/8', 0]);
    expect([['L'], ['R'], []].map(game.outcome)).toEqual(['L', 'R', 'P']);
  }
  expect(parted.value([`L${'R'.repeat(80)}`, 'L'.repeat(60)])).toBe(sum(60, `1/${2n ** 80n}`));
});

test('a tree as a position has the value of its text', () => {
  const game = definePartizan({ left: (g) => g.left, right: (g) => g.right });
  for (const g of randomTrees('positions', 60, 3)) expect(game.value(g)).toBe(canonicalForm(textOf(g)));
});

test('a line of play may be far longer than the stack', () => {
  const game = definePartizan({ left: (n: number) => (n > 0 ? [n - 1] : []), right: () => [] });
  expect(game.value(20_000)).toBe(20_000);
});

test('agreement finds a canonical rule that exchanges the players', async () => {
  const game = definePartizan({ ...HACKENBUSH, canonical: (stalks) => stalks.map((stalk) => stalk.replace('R', 'L')) });
  const [{ judgement }] = await judged(() => game.agreement('x/y', oneOf([['L'], ['LL'], ['LR']])));
  expect(judgement.verdict).toMatchObject({ status: 'refuted', counterexample: { position: ['LR'] } });
});

test('a cycle, a misspelt rule and a game past its memory are refused', () => {
  const loopy = definePartizan({ left: (n: number) => [(n + 1) % 3], right: () => [] });
  expect(() => loopy.value(0)).toThrow(/cycle/);
  expect(() => definePartizan({ ...HACKENBUSH, spilt: () => [] } as typeof HACKENBUSH)).toThrow(/"split"/);
  expect(() => definePartizan({ left: HACKENBUSH.left } as typeof HACKENBUSH)).toThrow(/right must be a function/);
  const small = definePartizan(HACKENBUSH, { memoryBytes: 2 ** 20 });
  expect(() => small.value(Array(9).fill('LRLRL'))).toThrow(TooLargeError);
});

test('agreement is declared with its options, and holds of sound rules', async () => {
  const game = definePartizan({ ...HACKENBUSH, split: (stalks) => stalks.map((stalk) => [stalk]) });
  const declare = () => game.agreement('x/y', oneOf([['LR', 'R']]), { source: 'Winning Ways', budget: {}, deep: {} });
  const [{ heading }] = await collectDeclarations(async () => declare());
  expect(heading).toMatchObject({
    says: 'A position has the same value with the rules split and canonical as without them',
    source: 'Winning Ways',
  });
  expect((await judged(declare))[0].judgement.verdict.status).toBe('verified');
});

test('a partizan game is told from other exports', () => {
  expect([definePartizan(HACKENBUSH), HACKENBUSH, null, 'x'].map(isPartizanGame)).toEqual([true, false, false, false]);
});
