import { expect, test } from 'vitest';
import { fillPool } from '../../../src/explore/repair/fill-pool.ts';
import { grammarOf } from '../../../src/explore/repair/grammar.ts';
import { dice, first } from '../chance.ts';
import { columnsOf, passes, quantitiesOf, range, rowsOf, sum } from './tables.ts';

const NOTHING = { sums: [], reduced: [], operations: [], flags: [] };

/** Every test in the pool must have the bits of the cases that pass it. */
function entriesOf(failing, holding, grammar, given = []) {
  const cases = [...failing, ...holding];
  const pool = fillPool(
    columnsOf(cases, (value) => holding.includes(value)),
    failing.length,
    { ...NOTHING, ...grammar },
    given,
  );
  expect([pool.failed, pool.held]).toEqual([failing.length, holding.length]);
  const isWrong = (entry) =>
    rowsOf(pool, entry.vector).join() !== [...cases.keys()].filter((row) => passes(entry.test, cases[row])).join();
  expect(pool.entries.filter(isWrong)).toEqual([]);
  return pool.entries;
}

const numbered = (values) => values.map((n) => ({ n }));

function residueSets(failing, holding, modulus) {
  const reduced = [{ form: sum([1]), cost: -20, greatestModulus: modulus }];
  const entries = entriesOf(numbered(failing), numbered(holding), { reduced });
  return entries.filter((entry) => entry.test.modulus === modulus).map((entry) => entry.test.residues.join(' '));
}

test('each kind of test gets into the pool with the cases that pass it', () => {
  const roll = dice('pool');
  const some = (count) => first(count, () => ({ a: roll(-5, 9), b: roll(-2, 6), up: roll(0, 1) === 1 }));
  const [failing, holding] = [some(35), some(37)];
  const { sums, reduced, operations, flags } = grammarOf(quantitiesOf(failing[0]));
  const grammar = {
    sums: sums.slice(1, 4),
    reduced: [{ ...reduced.at(-1), greatestModulus: 5 }],
    operations: [operations[1], operations.at(-1)],
    flags,
  };
  const given = [{ form: { kind: 'except', cases: [failing[33]] }, cost: 0 }];
  const entries = entriesOf(failing, holding, grammar, given);
  const kinds = entries.map((entry) => entry.test.operation?.kind ?? entry.test.kind);
  expect(new Set(kinds)).toEqual(new Set(['flag', 'except', 'comparison', 'residues', 'mod', 'gcd']));
});

test('a flag is tried both ways, and a given test only if it shuts out a failure', () => {
  const [failing, holding] = [0, 1].map(() => [{ up: true }, { up: false }]);
  const given = [holding[0], failing[0]].map((value) => ({ form: { kind: 'except', cases: [value] }, cost: 7 }));
  expect(entriesOf(failing, holding, { flags: [{ form: 0, cost: 3 }] }, given)).toMatchObject([
    { test: { kind: 'flag', quantity: 0, expected: true }, cost: 3 },
    { test: { kind: 'flag', quantity: 0, expected: false }, cost: 3 },
    { test: given[1].form, cost: 7, source: given[1] },
  ]);
});

test('a remainder is compared with a part of its modulus, at the cost of both', () => {
  const cases = range(1, 4).flatMap((a) => range(0, 11).map((b) => ({ a, b })));
  const holds = ({ a, b }) => 2 * (b % (a + 2)) === a;
  const against = { multiple: 2, sum: sum([-1]) };
  const form = { kind: 'mod', left: sum([0, 1]), right: sum([1], 2) };
  const operation = { form, cost: 4, against: [{ form: against, cost: 3 }] };
  const entries = entriesOf(
    cases.filter((each) => !holds(each)),
    cases.filter(holds),
    { operations: [operation] },
  );
  expect(entries.find((entry) => entry.test.order === '=')).toMatchObject({
    test: { kind: 'comparison', operation: form, ...against },
    cost: 4 + 3 + 2,
    source: operation,
  });
});

test('the residues tried are those with no failure, those where a case holds, and those where more than usual do', () => {
  // Two in three hold overall and at 4, but three in four at 2. Nothing is 5 or more modulo 13.
  const failing = [2, 3, 16, -10, 29, 4];
  const holding = [0, 13, -13, 26, 39, 52, 1, 2, 15, 28, 4, 17];
  expect(residueSets(failing, holding, 13)).toEqual(['0 1', '0 1 2 4', '0 1 2']);
});

test('modulo up to 12, each residue is also tried alone and left out', () => {
  const each = (modulus) => [0, 1, 2, 3, 4, 5, 6, modulus - 1, modulus, 2 * modulus - 2];
  expect(residueSets([0, 1, 2], [5, 11, 17], 5)).toEqual(['0', '1 2', '1', '0 2', '2', '0 1']);
  expect(residueSets(each(12), each(12), 12)).toContain('0');
  expect(residueSets(each(13), each(13), 13)).toEqual([]);
});

test('moduli run from 2 to the greatest, and a set of residues costs the bits that name it', () => {
  const found = (modulus, some, greatestModulus) => {
    const [cases, holds] = [numbered(range(0, 39)), ({ n }) => some.includes(n % modulus)];
    const reduced = [{ form: sum([1]), cost: 3, greatestModulus }];
    const entries = entriesOf(
      cases.filter((each) => !holds(each)),
      cases.filter(holds),
      { reduced },
    );
    return entries.find((entry) => entry.test.modulus === modulus && entry.test.residues.join() === some.join());
  };
  expect(found(2, [1], 2).cost).toBeCloseTo(3 + 1 + 1.5 + 1);
  expect(found(8, [1, 4], 8).cost).toBeCloseTo(3 + 1 + 4.5 + Math.log2(28));
  expect(found(8, [1, 4], 7)).toBeUndefined();
});
