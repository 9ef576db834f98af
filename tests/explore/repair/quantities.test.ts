import { describe, expect, test } from 'vitest';
import { readStatement } from '../../../src/claim/statement.ts';
import { namesOf } from '../../../src/explore/names.ts';
import { naturalQuantities } from '../../../src/explore/repair/quantities.ts';
import { integers, lists, permutations, tuples } from '../../../src/index.ts';
import { run } from '../chance.ts';

const shapeOf = (forAll) => readStatement({ forAll, holds: () => true }).cases.shape;

function quantitiesOf(values, domain = integers()) {
  const cases = values.map((x) => ({ x }));
  return naturalQuantities(shapeOf({ x: domain }), cases, namesOf(['x']));
}

const namesIn = (values, domain?) => quantitiesOf(values, domain).map(({ name }) => name);

/** The quantities must be these, in this order, by their functions and by their code. */
function expectQuantities(values, expected, domain?) {
  const quantities = quantitiesOf(values, domain);
  const table = (functionOf) => quantities.map((each) => [each.name, values.map((x) => functionOf(each)({ x }))]);
  expect(table(({ of }) => of)).toEqual(Object.entries(expected));
  // The code must stand as an operand.
  expect(table(({ code }) => run(`({ x }) => 2 * ${code} * 3 + 0`))).toEqual(
    Object.entries(expected).map(([name, column]) => [name, column.map((value) => 6 * value)]),
  );
  return quantities;
}

describe('a value that is its own quantity', () => {
  test('an integer', () => {
    const [x] = expectQuantities([3, -1], { x: [3, -1] });
    expect(x).toEqual({ name: 'x', code: 'x', derived: false, variables: ['x'], of: expect.any(Function) });
  });

  test('a boolean', () => {
    const [x] = expectQuantities([true, false], { x: [true, false] });
    expect(x).toMatchObject({ opposite: 'not x', derived: false });
  });

  test('a choice', () => {
    const quantities = expectQuantities(['odd', null, 2, true], {
      'x = odd': [true, false, false, false],
      'x = null': [false, true, false, false],
      'x = 2': [false, false, true, false],
      'x = true': [false, false, false, true],
    });
    expect(quantities[0]).toMatchObject({ opposite: 'x ≠ odd', derived: false });
  });

  test('of up to six choices', () => {
    expect(namesIn([...'abcdefa'])).toEqual([...'abcdef'].map((letter) => `x = ${letter}`));
    expect(namesIn([...'abcdefg'])[0]).toBe('|x|');
  });
});

test.each([[[1, [2]]], [[{ a: 1 }, 2]], [[[1], { a: 1 }]], [[1, 2, 3, 4, 5, 6, 'a']], [[...'abcdef', null]]])(
  'values of mixed kinds have no quantities: %j',
  (values) => {
    expect(namesIn(values)).toEqual([]);
  },
);

test('a rational', () => {
  expectQuantities(['7/2', '-7/3', 4, '1/5', 0, '11/10', -2], {
    '⌊x⌋': [3, -3, 4, 0, 0, 1, -2],
    '⌈x⌉': [4, -2, 4, 1, 0, 2, -2],
    'denominator(x)': [2, 3, 1, 5, 1, 10, 1],
    'numerator(x)': [7, -7, 4, 1, 0, 11, -2],
  });
});

describe('words', () => {
  const flags = (bits) => [...bits].map((bit) => bit === '1');

  test('a word', () => {
    const quantities = expectQuantities(['', 'a', 'b', 'ab', 'ba', 'aab', 'bbbab'], {
      '|x|': [0, 1, 1, 2, 2, 3, 5],
      "count('a' in x)": [0, 1, 0, 1, 1, 2, 1],
      "count('b' in x)": [0, 0, 1, 1, 1, 1, 4],
      "x starts with 'a'": flags('0101010'),
      "x ends with 'a'": flags('0100100'),
      "x starts with 'b'": flags('0010101'),
      "x ends with 'b'": flags('0011011'),
    });
    expect(quantities.slice(2, 5).map(({ opposite }) => opposite)).toEqual([
      undefined,
      "x does not start with 'a'",
      "x does not end with 'a'",
    ]);
    expect(quantities.every(({ derived }) => derived)).toBe(true);
  });

  test('only the first six letters are counted, and a word of digits is no number', () => {
    const counts = namesIn([...'1234567']).filter((name) => name.startsWith('count'));
    expect(counts).toEqual([...'123456'].map((digit) => `count('${digit}' in x)`));
  });

  test('a grid', () => {
    expectQuantities([[], ['#..'], ['.#', '##', '.#']], {
      'rows(x)': [0, 1, 3],
      'width(x)': [0, 3, 2],
      "count('#' in x)": [0, 1, 4],
      "count('.' in x)": [0, 2, 2],
      "x starts with '#'": flags('010'),
      "x ends with '#'": flags('001'),
      "x starts with '.'": flags('001'),
      "x ends with '.'": flags('010'),
    });
  });
});

describe('records and tuples', () => {
  test('a record has those of each field', () => {
    const values = [
      { a: 1, 'b c': true },
      { a: 5, 'b c': false },
    ];
    expectQuantities(values, { 'x.a': [1, 5], "x['b c']": [true, false] });
  });

  test('a tuple has those of each item, and a gcd if it has three or more integers', () => {
    expectQuantities([[6, -9, 12]], { 'x[0]': [6], 'x[1]': [-9], 'x[2]': [12], 'gcd(x)': [3] });
    expect(namesIn([[6, 9]])).toEqual(['x[0]', 'x[1]']);
    expect(namesIn([[6, 9, true]])).toEqual(['x[0]', 'x[1]', 'x[2]']);
  });

  test('a tuple of more than six is a list', () => {
    expect(namesIn([[1, 2, 3, 4, 5, 6]])).toContain('x[5]');
    expect(namesIn([[1, 2, 3, 4, 5, 6, 7]])[0]).toBe('|x|');
  });

  test('parts are followed four deep', () => {
    expect(namesIn([{ a: [{ b: [1] }] }])).toEqual(['x.a[0].b[0]']);
    expect(namesIn([{ a: [{ b: [[1]] }] }])).toEqual([]);
    expect(namesIn([[[[[{ a: 1 }]]]]])).toEqual([]);
  });
});

describe('graphs', () => {
  test('a star, a triangle and an edge beside a lone vertex', () => {
    const graph = (order, edges) => ({ order, edges: edges.split(' ').map((edge) => [...edge].map(Number)) });
    expectQuantities([graph(4, '03 13 23'), graph(3, '01 02 12'), graph(3, '12')], {
      'order(x)': [4, 3, 3],
      'edges(x)': [3, 3, 1],
      'Δ(x)': [3, 2, 1],
      'δ(x)': [1, 2, 0],
      'leaves(x)': [3, 0, 2],
    });
  });

  test('a record is a graph only if every one has an order and a list of edges', () => {
    expect(namesIn([{ order: 1, edges: 2 }])).toEqual(['x.order', 'x.edges']);
    expect(namesIn([{ order: true, edges: [2] }])).toEqual(['x.order', 'x.edges[0]']);
    expect(namesIn([[], 2].map((edges) => ({ order: 1, edges })))).toEqual(['x.order']);
  });
});

describe('lists', () => {
  test('of integers', () => {
    expectQuantities([[], [-3], [6, 18, 3, 3, 12], [5, 17, 15]], {
      '|x|': [0, 1, 5, 3],
      'sum(x)': [0, -3, 42, 37],
      'max(x)': [0, -3, 18, 17],
      'min(x)': [0, -3, 3, 5],
      'maxGap(x)': [0, 0, 15, 12],
      'odds(x)': [0, 1, 2, 3],
      'gcd(x)': [0, 3, 3, 1],
      'distinct(x)': [0, 1, 4, 3],
      'minGap(x)': [0, 0, 0, 2],
      'nimSum(x)': [0, -3, 24, 27],
      'first(x)': [0, -3, 6, 5],
      'last(x)': [0, -3, 12, 15],
    });
  });

  test('that ascend have their extremes at their ends', () => {
    const codes = (values) => quantitiesOf(values).map(({ code }) => code);
    expect(codes([[], [1, 1, 4]]).slice(2, 4)).toEqual(['(x.at(-1) ?? 0)', '(x[0] ?? 0)']);
    expect(codes([[], [1, 4, 3]])[2]).toContain('Math.max');
  });

  test('that are permutations', () => {
    const expected = {
      '|x|': [0, 3, 5, 4],
      'inversions(x)': [0, 0, 4, 6],
      'descents(x)': [0, 0, 3, 3],
      'fixedPoints(x)': [0, 3, 1, 0],
      'first(x)': [0, 1, 3, 4],
      'last(x)': [0, 3, 4, 1],
    };
    expectQuantities([[], [1, 2, 3], [3, 2, 1, 5, 4], [4, 3, 2, 1]], expected, permutations());
    expect(namesIn([[], [1]], lists(integers()))).toContain('sum(x)');
    expect(namesIn([[[]], [[1]]], tuples(lists(integers())))).toContain('sum(x[0])');
  });

  test.each([[[[], [[1]]]], [[['a'], ['a', 1]]], [[[1], [1, true]]]])(
    'of anything else have a length: %j',
    (values) => {
      expectQuantities(values, { '|x|': values.map(({ length }) => length) });
    },
  );
});

test('the numbers that a case holds come first, and then the variables take turns', () => {
  const forAll = { A: lists(integers()), 'a b': integers(), B: lists(integers()), n: integers() };
  const cases = [[], [1]].map((list) => ({ A: list, 'a b': 7, B: list, n: 1 }));
  const quantities = naturalQuantities(shapeOf(forAll), cases, namesOf(Object.keys(forAll)));
  expect(quantities.slice(0, 6).map(({ name }) => name)).toEqual(['a b', 'n', '|A|', '|B|', 'sum(A)', 'sum(B)']);
  expect([quantities[0].code, quantities[0].of(cases[0])]).toEqual(['v1', 7]);
});
