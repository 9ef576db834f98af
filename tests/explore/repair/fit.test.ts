import { describe, expect, test } from 'vitest';
import { Chance } from '../../../src/domain/chance.ts';
import { fitHypotheses } from '../../../src/explore/repair/fit.ts';
import { describeHypothesis } from '../../../src/wording/explore-hypothesis.ts';
import { first } from '../chance.ts';
import { admits, columnsOf, quantitiesOf, range } from './tables.ts';

/** No hypothesis may admit a failure, or be longer than the docs say. */
function fit(cases, holds, onProgress = () => {}) {
  const quantities = quantitiesOf(cases[0]);
  const found = fitHypotheses(columnsOf(cases, holds), quantities, new Chance('fit'), onProgress);
  const failures = cases.filter((value) => !holds(value));
  const isWrong = ({ form }) =>
    failures.some((value) => admits(form, value)) ||
    form.flat().length > 5 ||
    [form, ...form].some(({ length }) => length > 3 || length === 0);
  expect(found.filter(isWrong)).toEqual([]);
  const words = (form) => describeHypothesis(form, quantities, ({ n }) => String(n));
  return found.map(({ form, cost }) => ({
    says: form
      .map((clause) =>
        clause
          .map((each) => words([[each]]))
          .sort()
          .join(' and '),
      )
      .sort()
      .join(', or '),
    cost,
    isExact: cases.every((value) => admits(form, value) === holds(value)),
  }));
}

describe('over eight flags, which cost 4 bits each', () => {
  const flagsOf = (bits) => Object.fromEntries([...'abcdefgh'].map((name, bit) => [name, ((bits >> bit) & 1) === 1]));
  const cases = range(0, 255).map((place) => flagsOf((place * 77) % 256));
  const meaning = (says) => {
    const clauses = says.split(', or ').map((clause) => clause.split(' and '));
    return (value) => clauses.some((clause) => clause.every((word) => value[word.at(-1)] === (word.length === 1)));
  };

  test.each([
    ['not c', 4],
    ['a and not b', 10],
    ['a and b and c', 16],
    ['a, or b', 10],
    ['a, or b, or c', 16],
    ['a and b, or c and d and e', 28],
    ['a, or b and c, or d and e', 28],
  ])('%s is found, at %i bits', (says, cost) => {
    expect(fit(cases, meaning(says))).toContainEqual({ says, cost, isExact: true });
  });

  test.each(['a, or b, or c, or d', 'a and b and c, or d and e and f', 'a and b, or c and d, or e and f'])(
    '%s is too long, but a part of it is found',
    (says) => {
      const found = fit(cases, meaning(says));
      expect(found.length).toBeGreaterThan(1);
      expect(found.filter(({ isExact }) => isExact)).toEqual([]);
    },
  );

  test('an alternative is added only if it pays for itself, and each round is reported', () => {
    let rounds = 0;
    const found = fit(cases, meaning('a'), () => rounds++);
    expect([found.map(({ says }) => says), rounds]).toEqual([['a'], 2]);
    const both = fit(cases, meaning('a, or b')).map(({ says }) => says);
    expect(new Set(both)).toEqual(new Set(['a', 'b', 'a, or b']));
  });
});

describe('over one integer', () => {
  const cases = range(0, 99).map((n) => ({ n }));
  const exact = (holds) => fit(cases, holds).filter(({ isExact }) => isExact);

  test('a clause must admit a case in the later half', () => {
    expect(exact(({ n }) => n <= 50)[0].says).toBe('n ≤ 50');
    expect(exact(({ n }) => n <= 49)).toEqual([]);
  });

  test('up to six failures are named, at the cost of picking them out', () => {
    const named = (failures) =>
      exact(({ n }) => !failures.includes(n)).findLast(({ says }) => says.startsWith('the case'));
    expect(named([7])).toMatchObject({ says: 'the case is not (7)', cost: expect.closeTo(5 + 3 + 3) });
    const six = [1, 2, 4, 5, 6, 7];
    expect(named(six)).toMatchObject({
      says: 'the case is none of (1), (2), (4), (5), (6), (7)',
      cost: expect.closeTo(10 + Math.log2(28) + 3),
    });
    expect(named([...six, 9])?.says ?? '').not.toContain('(9)');
  });

  test('an early exception joins another test', () => {
    expect(exact(({ n }) => n % 9 !== 8 && n !== 0 && n !== 2).map(({ says }) => says)).toContain(
      'n mod 9 is not 8 and the case is none of (0), (2)',
    );
  });
});

describe('among many near misses', () => {
  /** Each copy of a flag is false in a few more cases than the one before. */
  const copies = (name, isSet, row) => first(11, (i) => [`${name}${i}`, isSet && (row + 7 * i) % 97 > 2 * i]);

  test('a later alternative is sought for the cases that are left, and the best are joined', () => {
    const cases = first(400, (row) => {
      const [a, b, c] = [row % 8 < 3, row % 8 === 3 || row % 8 === 4, row % 8 === 5];
      return Object.fromEntries([...copies('a', a, row), ...copies('b', b, row), ...Object.entries({ a, b, c })]);
    });
    const found = fit(cases, ({ a, b, c }) => a || b || c).map(({ says }) => says);
    expect(found).toContain('a, or b, or c');
    // All ten of the best stand alone, but only three are joined, each to three more.
    const withAlternatives = (count) => found.filter((says) => says.split(', or ').length === count).length;
    expect([1, 2].map(withAlternatives)).toEqual([10, 9]);
  });
});

test('a failure that the few hundred searched cases miss is shut out in a later round, though a weak clause was sound', () => {
  const cases = first(3000, (row) => {
    const a = row % 10 === 0;
    return { a, b: a ? row !== 2500 : row % 2 === 0, weak: row % 40 === 10 };
  });
  expect(fit(cases, ({ a, b }) => a && b).map(({ says }) => says)).toContain('a and b');
});
