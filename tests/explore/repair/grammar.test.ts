import { describe, expect, test } from 'vitest';
import { grammarOf, narrowed } from '../../../src/explore/repair/grammar.ts';
import { gcd, quantitiesOf, range } from './tables.ts';

const grammarOn = (count) => grammarOf(range(1, count).map(() => ({ derived: false })));
const print = ({ terms, constant }, sign = 1) =>
  [...terms.map(([times, place]) => `${sign * times}${'abcdefghij'[place]}`), sign * constant].join(' ');
const text = (lines) => lines.toSorted().join('\n');

/** Sums of `length` of four quantities, each once up to a factor: its first coefficient is positive. */
function sums(length, greatest) {
  let lists = [[]];
  for (let size = 0; size < length; size++) {
    const coefficients = range(size === 0 ? 1 : -greatest, greatest).filter(Boolean);
    lists = lists.flatMap((terms) =>
      range((terms.at(-1)?.[1] ?? -1) + 1, 3).flatMap((place) => coefficients.map((k) => [...terms, [k, place]])),
    );
  }
  return lists.filter((terms) => terms.map(([k]) => k).reduce(gcd) === 1).map((terms) => ({ terms, constant: 0 }));
}

const lastPositive = (each) => print(each, Math.sign(each.terms.at(-1)[0]));
const scaled = (factors, constants) =>
  range(0, 3).flatMap((place) =>
    factors.flatMap((k) => constants.map((constant) => ({ terms: [[k, place]], constant }))),
  );
const lacks = (right, left) => left.terms.some(([, place]) => !right.terms.some(([, other]) => other === place));

describe('over four quantities', () => {
  test('it compares sums of up to four', () => {
    const expected = [sums(1, 1), sums(2, 4), sums(3, 2), sums(4, 1)].flat();
    expect(text(grammarOn(4).sums.map(({ form }) => print(form)))).toBe(text(expected.map((each) => print(each))));
  });

  test('it takes residues modulo up to 36, or 12 for a sum of two, or 6 for three', () => {
    expect(text(grammarOn(4).reduced.map((each) => `${print(each.form)} to ${each.greatestModulus}`))).toBe(
      text([
        ...sums(1, 1).map((each) => `${print(each)} to 36`),
        ...sums(2, 2).map((each) => `${lastPositive(each)} to 12`),
        ...sums(3, 1).map((each) => `${print(each)} to 6`),
      ]),
    );
  });

  test('it takes x or x ± y modulo ky + j or y ± z, and the gcd of x with y, y ± 1 or y ± z', () => {
    const joined = (kind, lefts, rights) =>
      lefts.flatMap((left) =>
        rights
          .filter((right) => lacks(right, left))
          .map((right) => `${lastPositive(left)} ${kind} ${lastPositive(right)}`),
      );
    const pairs = sums(2, 1);
    const moduli = [...scaled([1, 2, 3, 4], range(-2, 2)), ...pairs];
    const expected = [
      ...joined('mod', [...sums(1, 1), ...sums(2, 1)], moduli),
      ...joined('gcd', sums(1, 1), [...scaled([1], [1, -1]), ...pairs]),
      ...scaled([1], [0]).flatMap((left, place, all) => joined('gcd', [left], all.slice(place + 1))),
    ];
    const operations = grammarOn(4).operations.map(
      ({ form }) => `${print(form.left)} ${form.kind} ${print(form.right)}`,
    );
    expect(text(operations)).toBe(text(expected));
  });
});

const operationOf = (grammar, kind, left, right) =>
  grammar.operations.find(({ form }) => form.kind === kind && print(form.left) === left && print(form.right) === right);

test.each([
  ['mod', '1a 1', ['1 r: -1a 0 for 2', '2 r: -1a 0 for 3']],
  ['mod', '2a 0', ['1 r: -1a 0 for 2', '1 r: -2a 0 for 2']],
  ['mod', '3b -2', ['1 r: -1b 0 for 2', '1 r: -2b 0 for 2', '1 r: -3b 0 for 2', '2 r: -3b 0 for 3']],
  ['mod', '1a 1b 0', ['1 r: -1a 0 for 2', '1 r: -1b 0 for 2', '1 r: -1a -1b 0 for 2', '2 r: -1a -1b 0 for 3']],
  ['mod', '-1a 1b 0', ['1 r: -1b 0 for 2', '1 r: 1a -1b 0 for 2', '2 r: 1a -1b 0 for 3']],
  ['gcd', '1a 1', []],
])('c %s (%s) is compared with a constant, and with %j', (kind, right, parts) => {
  const { against } = operationOf(grammarOn(3), kind, '1c 0', right);
  const printed = against.map(({ form, cost }) => `${form.multiple} r: ${print(form.sum)} for ${cost}`);
  expect(printed).toEqual(['1 r: 0 for 0', ...parts]);
});

test('an expression costs the bits that name it, and a yes or no is in no sum', () => {
  const quantities = quantitiesOf({ a: 0, b: 0, up: true, d: 0 });
  const grammar = grammarOf(quantities.with(3, { ...quantities[3], derived: true }));
  const costIn = (list, printed) => list.find(({ form }) => print(form) === printed).cost;
  // A term costs 1 for its sign and 2 for one of four quantities; 1 more if derived, and 2 more for a factor of 2.
  expect(['1a 0', '1d 0', '1a -2b 0', '4a 1b 0'].map((each) => costIn(grammar.sums, each))).toEqual([3, 4, 8, 10]);
  expect(costIn(grammar.reduced, '-1a 1b 0')).toBe(6);
  expect(operationOf(grammar, 'mod', '1b 0', '2a -1').cost).toBe(1 + 3 + 7);
  expect(operationOf(grammar, 'mod', '1a 1b 0', '1a 0').cost).toBe(1 + (6 + 3) + 3);
  expect(operationOf(grammar, 'gcd', '1a 0', '1b 1').cost).toBe(1 + 3 + 5);
  expect(grammar.flags).toEqual([{ form: 2, cost: 3 }]);
  expect(grammar.sums.some(({ form }) => print(form).includes('c'))).toBe(false);
});

test('a narrowed grammar has the chosen expressions, the flags, and all that cost up to 10 bits', () => {
  const [cheap, dear, chosen] = [{ cost: 10 }, { cost: 10.5 }, { cost: 30 }];
  const grammarWith = (list) => ({ sums: list, reduced: list, operations: list, flags: [dear] });
  expect(narrowed(grammarWith([cheap, dear, chosen]), new Set([chosen]))).toEqual(grammarWith([cheap, chosen]));
});

test('the longer expressions draw on only the first few quantities', () => {
  const { sums: compared, reduced, operations } = grammarOn(10);
  const reach = (some) => Math.max(...some.map(({ terms }) => terms.at(-1)[1])) + 1;
  const byLength = (some) =>
    [1, 2, 3, 4].map((length) => Math.max(0, reach(some.filter(({ terms }) => terms.length === length))));
  const forms = (some) => some.map(({ form }) => form);
  const sides = (kind, side) => forms(operations).flatMap((each) => (each.kind === kind ? [each[side]] : []));
  expect([forms(compared), forms(reduced), sides('mod', 'left'), sides('mod', 'right')].map(byLength)).toEqual([
    [10, 10, 9, 6],
    [10, 7, 6, 0],
    [7, 4, 0, 0],
    [7, 7, 0, 0],
  ]);
  expect(reach(sides('gcd', 'right').filter(({ constant }) => constant !== 0))).toBe(4);
});
