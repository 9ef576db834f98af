import { expect, test } from 'vitest';
import { namesOf } from '../../../src/explore/names.ts';
import { codeOfHypothesis } from '../../../src/explore/repair/code.ts';
import { admitted, rowsWhere, selectRows, sliceRows, tally } from '../../../src/explore/repair/columns.ts';
import { describeHypothesis } from '../../../src/wording/explore-hypothesis.ts';
import { dice, first, run } from '../chance.ts';
import { admits, columnsOf, comparison, quantitiesOf, range, residues, sum } from './tables.ts';

const cases = range(-4, 5).flatMap((a) => range(-3, 4).map((b) => ({ a, b, up: (a * b + a) % 3 === 0 })));
const columns = columnsOf(cases, ({ a }) => a > 0);
const quantities = quantitiesOf(cases[0]);
const codeOf = (hypothesis, canBeNegative = () => false) =>
  codeOfHypothesis(hypothesis, quantities, namesOf(['a', 'b', 'up']), canBeNegative);

const flag = (expected) => ({ kind: 'flag', quantity: 2, expected });
const mod = (left, right, multiple?) => ({ operation: { kind: 'mod', left, right }, multiple });
const [a, b] = [sum([1]), sum([0, 1])];

test.each([
  ['a < 3', 'a < 3', comparison([1], '<', 3)],
  ['a ≤ 0', 'a <= 0', comparison([1], '≤', 0)],
  ['a = −2', 'a === -2', comparison([1], '=', -2)],
  ['a ≠ b', 'a !== b', comparison([1, -1], '≠', 0)],
  ['2a ≥ 3b − 1', '2 * a >= 3 * b - 1', comparison([2, -3], '≥', -1)],
  ['a + b > 1', 'a + b > 1', comparison([1, 1], '>', 1)],
  ['up', 'up', flag(true)],
  ['not up', '!up', flag(false)],
  ['a mod 5 is 2', 'a % 5 === 2', residues([1], 5, [2])],
  ['a is odd', 'a % 2 === 1', residues([1], 2, [1])],
  ['(a + b) mod 3 is not 1', '(a + b) % 3 !== 1', residues([1, 1], 3, [0, 2])],
  ['(b − 2a) mod 4 is 0 or 3', '[0, 3].includes((b - 2 * a) % 4)', residues([-2, 1], 4, [0, 3])],
  ['(b − a) mod a > 0', '(b - a) % a > 0', comparison([], '>', 0, mod(sum([-1, 1]), a))],
  ['b mod 2a < a', 'b % (2 * a) < a', comparison([-1], '<', 0, mod(b, sum([2])))],
  ['2(b mod (a − 1)) = a + 1', '2 * (b % (a - 1)) === a + 1', comparison([-1], '=', 1, mod(b, sum([1], -1), 2))],
  ['b mod a + b ≥ a', 'b % a + b >= a', comparison([-1, 1], '≥', 0, mod(b, a))],
])('%s is written %s', (words, code, each) => {
  const used = ['a', 'b', 'up'].filter((name) => code.split(/\W/).includes(name));
  expect(codeOf([[each]])).toBe(`({ ${used.join(', ')} }) => ${code}`);
  expect(describeHypothesis([[each]], quantities, String)).toBe(words);
});

test('a remainder is made safe just where either side can be negative', () => {
  const hypothesis = [[comparison([], '=', 1, mod(a, b))]];
  for (const negative of [a, b]) {
    expect(codeOf(hypothesis, (each) => each === negative)).toBe('({ a, b }) => ((a % b) + b) % b === 1');
  }
});

test('only an alternative of several tests is bracketed', () => {
  const [small, even] = [comparison([1], '<', 3), residues([0, 1], 2, [0])];
  expect(codeOf([[small, even]])).toBe('({ a, b }) => a < 3 && b % 2 === 0');
  expect(codeOf([[small, even], [flag(true)]])).toBe('({ a, b, up }) => (a < 3 && b % 2 === 0) || up');
});

test('exceptions are named by every variable', () => {
  const except = (...some) =>
    codeOfHypothesis([[{ kind: 'except', cases: some }]], [], namesOf(Object.keys(some[0])), () => false);
  expect(except({ n: 2 }, { n: 'two' }, { n: null })).toBe("({ n }) => n !== 2 && n !== 'two' && n !== null");
  expect(except({ 'a b': [1, 2], n: 3 })).toBe("({ 'a b': v0, n }) => (JSON.stringify(v0) !== '[1,2]' || n !== 3)");
});

test.each(range(1, 4))('the code and the columns of random hypotheses admit what they should (%i)', (seed) => {
  const roll = dice(seed);
  const pick = (items) => items[roll(0, items.length - 1)];
  const coefficients = () => [pick([1, -1, 2, -3]), roll(-2, 2)];
  const order = () => pick([...'<≤=≠≥>']);
  const operation = (kind) => ({ kind, left: sum(coefficients()), right: sum(coefficients(), roll(-2, 2)) });
  const kinds = [
    () => flag(roll(0, 1) === 1),
    () => ({ kind: 'except', cases: first(roll(1, 3), () => pick(cases)) }),
    () => residues(coefficients(), 5, [roll(0, 1), 2, 3, 4].slice(0, roll(1, 4))),
    () => comparison(coefficients(), order(), roll(-3, 3)),
    () => comparison(coefficients(), order(), roll(-3, 3), { operation: operation('mod'), multiple: roll(1, 2) }),
    () => comparison([], order(), roll(0, 3), { operation: operation('gcd') }),
  ];
  for (let round = 0; round < 20; round++) {
    const hypothesis = first(pick([1, 1, 2, 3]), () => first(pick([1, 1, 2, 3]), () => pick(kinds)()));
    const code = codeOf(hypothesis, () => true);
    const expected = cases.map((value) => Number(admits(hypothesis, value))).join('');
    expect(cases.map(run(code)).map(Number).join(''), code).toBe(expected);
    expect(admitted(columns, hypothesis).join(''), code).toBe(expected);
  }
});

test('rows are chosen, sliced and counted', () => {
  const of = (...some) =>
    columnsOf(
      some.map((n) => ({ n, square: n * n })),
      ({ n }) => n % 3 !== 0,
    );
  const all = of(2, 3, 4, 5, 6);
  expect(selectRows(all, [4, 0])).toEqual(of(6, 2));
  expect(sliceRows(all, 1, 3)).toEqual(of(3, 4));
  expect(rowsWhere(all, (row) => all.fails[row])).toEqual([1, 4]);
  expect(tally(all)).toEqual({ held: 3, failed: 2 });
  expect(tally(all, Uint8Array.of(1, 1, 0, 1, 0))).toEqual({ held: 2, failed: 1 });
});
