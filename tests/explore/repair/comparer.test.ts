import { expect, test } from 'vitest';
import { Comparer } from '../../../src/explore/repair/comparer.ts';
import { dice, first } from '../chance.ts';
import { OpenPool, passes, sum } from './tables.ts';

const [single, pair, triple] = [[1], [1, 1], [1, 1, 1]].map((coefficients) => ({ sum: sum(coefficients) }));
const remainder = { operation: { kind: 'mod' }, multiple: 2, sum: sum([-1]) };

/** The comparisons that are offered. Each must come with the rows that pass it, and with its cost. */
function offered(failing, holding, expression) {
  const values = [...failing, ...holding];
  const pool = new OpenPool(failing.length, holding.length);
  const comparer = new Comparer(pool);
  // Nothing may be left over from an earlier expression.
  comparer.offerAll(
    Float64Array.from(values, (_, row) => [NaN, 1, -99, 99][row % 4]),
    expression,
    'earlier',
    1,
  );
  pool.offers = [];
  comparer.offerAll(Float64Array.from(values), expression, 'source', 5);
  return pool.offers.map((offer) => {
    const {
      order,
      sum: { constant },
    } = offer.test;
    const plain = { kind: 'comparison', order, sum: sum([1], constant) };
    expect({ ...offer, rows: offer.rows.join() }).toEqual({
      test: { ...plain, ...expression, sum: { terms: expression.sum.terms, constant } },
      rows: [...values.keys()].filter((row) => passes(plain, { x: values[row] })).join(),
      cost: 5 + 2 + 2 * Math.log2(1 + Math.abs(constant)),
      source: 'source',
    });
    return `${order} ${-constant}`;
  });
}

test('each small value is compared in four ways, each spelt with its smaller constant', () => {
  expect(offered([-2, 0], [-1, 1], triple).join(', ')).toBe(
    '= -2, < -1, ≥ -1, ≠ -2, = -1, < 0, ≥ 0, ≠ -1, = 0, ≤ 0, > 0, ≠ 0, = 1, ≤ 1, > 1, ≠ 1',
  );
});

test.each([
  ['one quantity', single, 40],
  ['two', pair, 3],
  ['three', triple, 3],
  ['a remainder', remainder, 3],
])('for %s, every constant up to a size is tried', (_, expression, reach) => {
  const equalities = offered([-reach - 1, reach, 500], [-500, -reach, reach + 1], expression);
  expect(equalities.filter((each) => each[0] === '=')).toEqual([`= ${-reach}`, `= ${reach}`]);
});

test('a sum of up to two is also compared with where the failures and the other cases end', () => {
  const [failing, holding] = [
    [300, 100, 200],
    [150, 250, 50],
  ];
  for (const expression of [single, pair]) {
    expect(offered(failing, holding, expression)).toEqual(['≤ 99', '≤ 250', '> 300', '> 49']);
  }
  expect(offered([-300, -100], [-50, -250], pair)).toEqual(['< -300', '< -49', '≥ -99', '≥ -250']);
  expect([offered(failing, holding, triple), offered(failing, holding, remainder)]).toEqual([[], []]);
});

test('and with the one value at which all fail, or all hold', () => {
  expect(offered([70, 70], [60, 80], pair).slice(4)).toEqual(['≠ 70']);
  expect(offered([60, 80], [70, 70], pair).slice(4)).toEqual(['= 70']);
});

test('over several words of rows, an undefined remainder passes only ≠', () => {
  const roll = dice('rows');
  const some = (count) => first(count, () => (roll(0, 9) === 0 ? NaN : roll(-6, 6)));
  expect(offered(some(40), some(70), remainder)).toHaveLength(4 * 7);
  const large = (count) => first(count, () => 10 * roll(-6, 6));
  expect(offered(large(40), large(70), single)).toHaveLength(4 * 9 + 4);
});
