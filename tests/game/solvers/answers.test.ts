import { describe, expect, test } from 'vitest';
import { defineGame } from '../../../src/game/index.ts';
import { Referee } from '../../../src/game/rules/referee.ts';
import { NaiveSolver } from '../../../src/game/solvers/naive.ts';
import { oneOf } from '../../../src/index.ts';
import { declared, judged } from '../../verdict/declared.ts';
import { upTo } from '../games.ts';
import { KINDS, randomGraph, solveGraph } from '../graphs.ts';

describe.each(KINDS)('on graphs with %o', (kind) => {
  test('the naive solver gives the outcome and the remoteness', () => {
    for (const graph of upTo(6).map((seed) => randomGraph(seed, { ...kind, size: 8 }))) {
      const naive = new NaiveSolver(new Referee(graph.rules));
      const { outcomes, remoteness } = solveGraph(graph);
      expect(graph.nodes.map((node) => naive.outcome(node))).toEqual(outcomes);
      expect(graph.nodes.map((node) => naive.remoteness(node))).toEqual(remoteness);
    }
  });

  // With cycles, these are several times the first region of retrograde analysis.
  test.each(upTo(kind.cycles ? 8 : 1))('what one question decides is right for the next (%i)', (seed) => {
    const graph = randomGraph(100 + seed, { ...kind, size: 70 });
    const { values, outcomes, remoteness } = solveGraph(graph);
    const nodes = graph.nodes.map((node) => (node * 29 + 69) % 70);
    for (const [call, expected] of Object.entries({ outcome: outcomes, remoteness, value: values })) {
      expect(nodes.map(graph.game[call])).toEqual(nodes.map((node) => expected[node]));
    }
  });
});

test('the naive misère Grundy value takes either result, but only one', () => {
  const misere = (result) =>
    new NaiveSolver(new Referee({ options: (n) => (n === 0 ? [1, 2] : n > 2 ? [0, 1] : []), result }));
  for (const result of [-1, 1]) expect([1, 0, 3].map((n) => misere(() => result).misereGrundy(n))).toEqual([1, 0, 2]);
  expect(() => misere((n) => (n === 1 ? -1 : 1)).misereGrundy(0)).toThrow('is 1, not -1');
  expect(() => misere(() => 0).misereGrundy(0)).toThrow('is 0, not 1');
});

test('the naive solver counts only the line that it is on against its budget', () => {
  const game = defineGame({ options: (n) => (n > 0 ? [n - 1, n - 1] : []) }, { memoryBytes: 2 ** 16 });
  expect(game.naive.value(8)).toBe(-1);
});

describe('agreement', () => {
  const options = (n) => (n > 0 ? [n - 1] : []);
  const claimOf = (rules) => () =>
    defineGame({ options, ...rules }).agreement('a/b', oneOf([3]), { source: 'me', deep: {} });

  test.each([
    [
      undefined,
      'The naive and memoised solvers give the same value and outcome, and the same Grundy value where there is one',
    ],
    ['draw', 'The naive solver and retrograde analysis give the same value, outcome and remoteness'],
  ])('says what it compares, with endless: %s', async (endless, says) => {
    expect((await declared(claimOf({ endless })))[0].heading).toMatchObject({ says, source: 'me' });
  });

  // Each of these takes 3 for 2.
  const canonical = (n) => (n === 3 ? 2 : n);
  const [win, loss] = [
    { outcome: 'win', value: 1 },
    { outcome: 'loss', value: -1 },
  ];

  test.each([
    [{ split: (n) => [canonical(n)] }, { ...win, grundy: 1 }, { ...loss, grundy: 0 }],
    [
      { canonical },
      { ...win, grundy: 1, remoteness: 3, misereGrundy: 0 },
      { ...loss, grundy: 0, remoteness: 2, misereGrundy: 1 },
    ],
    [
      { canonical, result: () => 1 },
      { ...loss, remoteness: 3, misereGrundy: 0 },
      { ...win, remoteness: 2, misereGrundy: 1 },
    ],
    [
      { canonical, endless: 'draw' },
      { ...win, remoteness: 3 },
      { ...loss, remoteness: 2 },
    ],
  ])('shows all that each solver says (%#)', async (rules, naive, memoised) => {
    const [{ judgement }] = await judged(claimOf(rules));
    expect(judgement.verdict.status).toBe('refuted');
    for (const [name, answer] of Object.entries({ naive, memoised })) {
      expect(JSON.stringify(judgement.verdict)).toContain(JSON.stringify(answer));
      expect(JSON.stringify(judgement.verdict)).toContain(name);
    }
  });

  test('does not take a fault that only a Grundy value meets for the lack of one', async () => {
    const [{ judgement }] = await judged(claimOf({ result: () => -1, split: () => expect.fail('no such luck') }));
    expect(judgement.verdict).toMatchObject({ status: 'error', message: expect.stringContaining('no such luck') });
  });
});
