import { describe, expect, test } from 'vitest';
import { evidenceBits } from '../../../src/explore/luck.ts';
import { addsTo, confirmHypotheses } from '../../../src/explore/repair/confirm.ts';
import { columnsOf, comparison } from './tables.ts';

/** A letter for each case: x fails, and a capital is admitted by `chosen`. */
const columns = (letters) =>
  columnsOf(
    [...letters].map((letter, n) => ({ chosen: letter < 'a', n, fails: 'xX'.includes(letter) })),
    ({ fails }) => !fails,
  );
const chosen = { kind: 'flag', quantity: 0, expected: true };
const confirm = (fitted, unseen, cost = 0, form = [[chosen]]) =>
  confirmHypotheses([{ form, cost }], columns(fitted), columns(unseen));
const stands = (...given) => confirm(...given).length === 1;
const plenty = 'Ox'.repeat(20);

test('a hypothesis is scored by the share that it keeps, less its cost, and keeping all is worth more', () => {
  expect(confirm(plenty, plenty, 10)).toEqual([
    { form: [[chosen]], cost: 10, keeps: 1, score: expect.closeTo(0.03, 9) },
  ]);
  expect(confirm(`${plenty}oooo`, `${plenty}oooooo`, 10)).toMatchObject([
    { keeps: 0.8, score: expect.closeTo(Math.log(0.8) - 0.02, 9) },
  ]);
});

test('the best comes first', () => {
  const candidates = [5, 3, 9, 4].map((cost) => ({ form: [[chosen]], cost }));
  expect(confirmHypotheses(candidates, columns(plenty), columns(plenty)).map(({ cost }) => cost)).toEqual([3, 4, 5, 9]);
});

describe('among the unseen cases', () => {
  test('it must admit no failure', () => {
    expect(stands(plenty, `${plenty}X`)).toBe(false);
  });

  test('it must admit three', () => {
    expect(['OO', 'OOO'].map((some) => stands(plenty, some + 'x'.repeat(20)))).toEqual([false, true]);
  });

  test('each alternative must admit one', () => {
    const orFrom = (n) => stands(plenty, `${plenty}o`, 0, [[chosen], [comparison([0, 1], '≥', n)]]);
    expect([orFrom(40), orFrom(41)]).toEqual([true, false]);
  });

  test('luck must do as well less than one time in 32', () => {
    expect([30, 32].map((held) => stands(plenty, `${'O'.repeat(held)}x`))).toEqual([false, true]);
  });
});

test('over all the cases, its evidence must pass its cost by 9 bits', () => {
  const evidence = evidenceBits(41, 40, 40);
  expect([9.01, 8.99].map((less) => stands(`${plenty}o`, plenty, evidence - less))).toEqual([true, false]);
});

describe('where the failures stop', () => {
  const after = (fitted, all) => stands(fitted, 'O'.repeat(all - fitted.length), 100);

  test('they must have come so early that luck would do it one time in 256', () => {
    expect([after('xO', 256), after('xO', 255)]).toEqual([true, false]);
    expect([after('xOxOO', 49), after('xOxOO', 47)]).toEqual([true, false]);
  });

  test('it must admit every unseen case', () => {
    expect(['O', 'o'].map((last) => stands('xxxo', 'O'.repeat(40) + last))).toEqual([true, false]);
  });
});

test('an exception is named only if the other tests admit it', () => {
  const formOf = (letters) => {
    const fitted = columns(letters);
    const except = { kind: 'except', cases: fitted.cases.slice(0, 2) };
    return [confirmHypotheses([{ form: [[except, chosen]], cost: 0 }], fitted, columns(plenty))[0].form, fitted.cases];
  };
  const [form, cases] = formOf(`xX${plenty}`);
  expect(form).toEqual([[chosen, { kind: 'except', cases: [cases[1]] }]]);
  expect(formOf(`xx${plenty}`)[0]).toEqual([[chosen]]);
});

test.each([
  ['a tenth more', 0.5, 0.551, 20, true],
  ['not quite a tenth more', 0.5, 0.55, 10, false],
  ['over half of what was lost', 0.875, 0.938, 20, true],
  ['just half of what was lost', 0.875, 0.9375, 20, false],
  ['much more, for under 30 bits more', 0.5, 1, 49.9, true],
  ['much more, for 30 bits more', 0.5, 1, 50, false],
  ['as much, for under 70% of the cost', 0.5, 0.5, 13.9, true],
  ['as much, for 70% of the cost', 0.5, 0.5, 14, false],
  ['over a fifth as much, cheaply', 0.5, 0.101, 5, true],
  ['a fifth as much, cheaply', 0.5, 0.1, 5, false],
])('a later hypothesis that keeps %s', (_, before, keeps, cost, isShown) => {
  expect(addsTo({ keeps: before, cost: 20 }, { keeps, cost })).toBe(isShown);
});
