import { expect, test } from 'vitest';
import { evidenceBits } from '../../../src/explore/luck.ts';
import { conjunctions } from '../../../src/explore/repair/conjunctions.ts';
import { Pool } from '../../../src/explore/repair/pool.ts';
import { dice, first } from '../chance.ts';
import { range, vectorOf } from './tables.ts';

const [FAILED, HELD] = [66, 70];
const [failures, holding] = [range(0, FAILED - 1), range(FAILED, FAILED + HELD - 1)];

function search(tests, mostTests) {
  const pool = new Pool(FAILED, HELD);
  for (const { name, rows, cost, source = { name, cost: 1 } } of tests)
    pool.add(vectorOf(pool, rows), name, cost, source);
  const { clauses, useful } = conjunctions(pool, mostTests);
  return { clauses: clauses.map(({ form, cost }) => `${form.toSorted().join(' ')}: ${cost}`), useful };
}

/** Tests that admit all that holds, and each shut out one part of the failures. */
const parts = (count, more = {}) =>
  first(count, (part) => ({
    name: 'abcd'[part],
    rows: [...failures.filter((row) => Math.floor((row * count) / FAILED) !== part), ...holding],
    cost: 3 + part,
    ...more,
  }));

test.each([
  [1, ['a: 3']],
  [2, ['a b: 9']],
  [3, ['a b c: 16']],
])('%i tests that shut out every failure are joined, at 2 bits a join, if so many are allowed', (count, clauses) => {
  for (const most of [1, 2, 3]) expect(search(parts(count), most).clauses).toEqual(most >= count ? clauses : []);
});

test('four are never joined', () => {
  expect(search(parts(4), 4).clauses).toEqual([]);
});

test('an expression is paid for once', () => {
  const source = { cost: 2.5 };
  expect(search(parts(2, { source }), 2).clauses).toEqual(['a b: 6.5']);
  const [a, b, c] = parts(3);
  expect(search([{ ...a, source }, b, { ...c, source }], 3).clauses).toEqual(['a b c: 13.5']);
});

test('a clause must have more evidence than it costs', () => {
  const evidence = evidenceBits(HELD, FAILED, 10);
  const found = (cost) => search([{ name: 'a', rows: holding.slice(0, 10), cost }], 1).clauses.length;
  expect([evidence - 0.01, evidence].map(found)).toEqual([1, 0]);
});

test.each(range(1, 8))(
  'it gives the ten best, and the two best at each cost that keep more than the cheaper (%i)',
  (seed) => {
    const roll = dice(seed);
    const tests = first(22, (place) => {
      const [open, share] = [[[], [3], [40], [65], [3, 65]][roll(0, 4)], roll(30, 99)];
      const rows = [...open, ...holding.filter(() => roll(0, 99) < share)];
      return { name: `t${place}`, rows, cost: roll(64, seed % 2 ? 256 : 1280) / 64, open };
    });
    const [closed, open] = [true, false].map((is) => tests.filter((each) => (each.open.length === 0) === is));
    const pairs = open.flatMap((one, place) => open.slice(0, place).map((other) => [one, other]));
    const all = [...closed.map((each) => [each]), ...pairs]
      .map((some) => {
        const rows = some[0].rows.filter((row) => some.at(-1).rows.includes(row));
        const cost = some.reduce((total, each) => total + 2 + each.cost, -2);
        const evidence = rows[0] < FAILED ? 0 : evidenceBits(HELD, FAILED, rows.length);
        const text = `${some
          .map(({ name }) => name)
          .sort()
          .join(' ')}: ${cost}`;
        return { text, cost, held: rows.length, evidence, score: evidence - 2 * cost };
      })
      .filter(({ evidence, cost }) => evidence > cost)
      .sort((left, right) => right.score - left.score);
    const band = ({ cost }) => Math.floor(cost / 3);
    const leaders = all.filter((each) => all.filter((other) => band(other) === band(each)).indexOf(each) < 2);
    const frontier = leaders.filter((each) =>
      leaders.every((other) => band(other) >= band(each) || other.held < each.held),
    );
    const expected = [...new Set([...all.slice(0, 10), ...frontier])].map(({ text }) => text);
    const { clauses } = search(tests, 2);
    expect(clauses.slice(0, 10)).toEqual(expected.slice(0, 10));
    expect(clauses.toSorted()).toEqual(expected.toSorted());
  },
);

/** Tests that all admit the first and last failure, so that they complete no clause. */
function decoys(count, cost, failedShare, heldShare) {
  const roll = dice('decoys');
  const some = (rows, share) => rows.filter(() => roll(0, 99) < share);
  return first(count, (place) => ({
    name: `decoy${place}`,
    rows: [0, FAILED - 1, ...some(failures, failedShare), ...some(holding, heldShare)],
    cost,
  }));
}

test.each([
  ['tell more', decoys(120, 1, 50, 50)],
  ['cost less', decoys(120, 5, 5, 100)],
])('a pair is found among many other tests if its own %s', (_, others) => {
  expect(search([...others, ...parts(2)], 2).clauses).toEqual(['a b: 9']);
});

test('a pair is not sought from a test that a hundred others beat in both ways', () => {
  const found = (count) => search([...parts(2), ...decoys(count, 1, 10, 100)], 2).clauses;
  expect([found(99), found(100)]).toEqual([['a b: 9'], []]);
});

test('three tests are found among hundreds of weaker pairs', () => {
  expect(search([...decoys(60, 1, 85, 100), ...parts(3)], 3).clauses).toEqual(['a b c: 16']);
});

test('the expressions worth a second look are the 1,500 best, and those in a clause', () => {
  const others = first(1501, (place) => {
    const lost = holding.filter((_, bit) => bit < 11 && place & (1 << bit));
    return {
      name: `decoy${place}`,
      rows: [0, ...holding.filter((row) => !lost.includes(row))],
      cost: place < 1500 ? 1 : 30,
    };
  });
  const { useful } = search([...others, { name: 'a', rows: holding.slice(0, 20), cost: 9 }], 1);
  const names = [...useful].map(({ name }) => name);
  expect([names.length, names.includes('a'), names.includes('decoy1500')]).toEqual([1501, true, false]);
});

test('three tests are found though each alone tells less than hundreds of others', () => {
  const others = decoys(200, 5.5, 20, 100).map((each) => ({
    ...each,
    rows: [...each.rows, ...failures.filter((row) => row % 2 === 0)],
  }));
  expect(search([...others, ...parts(3)], 3).clauses).toEqual(['a b c: 16']);
});

test('a clause outside the ten best is given only if it keeps more than all that are cheaper', () => {
  const closed = (name, start, count, cost) => ({ name, rows: holding.slice(start, start + count), cost });
  const best = first(10, (place) => closed(`best${place}`, place, 50, 1));
  const { clauses, useful } = search([...best, closed('same', 10, 50, 20), closed('more', 0, 51, 30)], 1);
  expect([clauses.slice(10), useful.size]).toEqual([['more: 30'], 12]);
});
