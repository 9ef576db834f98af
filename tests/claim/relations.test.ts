import { above, atLeast, atMost, below, either, equal, exists, notEqual } from 'counterplay';
import { describe, expect, test } from 'vitest';
import { failureOf } from '../../src/claim/failure.ts';
import { watchSides } from '../../src/claim/mistaken-sides.ts';
import { oraclesAgree } from '../../src/claim/oracles-agree.ts';
import { assertion, FACTS, isRelation, relationsMade } from '../../src/claim/relation.ts';
import { sameSides } from '../../src/claim/sides.ts';
import { beginCall, noteResult } from '../../src/exact/rounding.ts';
import { span } from '../domain/models.ts';

const holds = (relation) => relation[FACTS].holds;
const failure = (relation, room) => failureOf(relation[FACTS], room);

test.each([
  [equal, '=', [false, true, false]],
  [notEqual, '≠', [true, false, true]],
  [atMost, '≤', [true, true, false]],
  [below, '<', [true, false, false]],
  [atLeast, '≥', [false, true, true]],
  [above, '>', [false, false, true]],
])('a relation has its symbol and its truth table, in every spelling of a number (%#)', (relation, symbol, table) => {
  for (const [lefts, right] of [
    [[1, 2, 3], 2],
    [[1n, 2n, 3n], '4/2'],
    [[-0.5, -0.375, -0.25], '-3/8'],
    [['1/3', '3/8', '2/5'], 0.375],
  ])
    expect(lefts.map((left) => holds(relation(left, right)))).toEqual(table);
  expect(relation(-0, 1n)[FACTS]).toMatchObject({ kind: 'comparison', left: 0, symbol, right: 1 });
});

test.each(Object.entries({ equal, notEqual, atMost, below, atLeast, above }))(
  '%s is named in its errors',
  (name, relation) => {
    const message = `${name}() compares finite numbers and rationals, not NaN.`;
    expect(() => relation(NaN, 1)).toThrow(message);
    expect(() => relation(1, NaN)).toThrow(message);
    expect(() => relation(1, 2, 3)).toThrow(`${name}() takes two arguments, not 3.`);
  },
);

test.each([
  ['10', 10, true],
  ['100', '200/2', true],
  ['0', 0, true],
  ['0/5', 0, true],
  ['-10', -10, true],
  ['-0', 0, false],
  [0, '-0', false],
  ['-01', -1, false],
  ['00', 0, false],
  ['01/2', '1/2', false],
  ['a', 'b', false],
  [[1, ['2/4']], [1, [0.5]], true],
])('%j and %j: digits with a leading zero are a word', (left, right, same) => {
  expect([holds(equal(left, right)), sameSides(left, right)]).toEqual([same, same]);
});

test('bigints are read at any depth, and nothing else that JSON lacks', () => {
  const side = { a: [1n, { b: 2n ** 60n }], c: 'x', d: null };
  expect(equal(side, 0)[FACTS].left).toEqual({ a: [1, { b: '1152921504606846976' }], c: 'x', d: null });
  expect(() => equal([1n, new Set()], 0)).toThrow('equal() compares plain JSON values, not a Set.');
  const nest = (depth, wrap) => (depth === 0 ? 1 : wrap(nest(depth - 1, wrap)));
  for (const wrap of [(inner) => [inner], (inner) => ({ inner })]) {
    expect(holds(notEqual([1n, nest(999, wrap)], 0))).toBe(true);
    expect(() => equal([1n, nest(1000, wrap)], 0)).toThrow(
      /^equal\(\) compares plain JSON values, not data that contains itself\.$/,
    );
  }
});

test('a folder may say that two unequal texts are spellings of one value', () => {
  watchSides((left, right) => (left === 'a' ? `${left} may be ${right}` : undefined));
  try {
    expect([equal(['a', 'b'], ['a', 'c']), equal('1/2', '2/4')].map(holds)).toEqual([false, true]);
    expect(() => notEqual(['a'], ['A'])).toThrow('a may be A');
  } finally {
    watchSides(undefined);
  }
  expect(holds(equal('a', 'A'))).toBe(false);
});

test('a comparison is refused if rounding may have decided it', () => {
  const rounded = 2 ** 61 + 2 ** 33;
  const [seeming, exact] = [BigInt(rounded), BigInt(rounded) + 1n];
  beginCall();
  noteResult(rounded, [exact], 'claim.ts:3');
  const decided = [
    () => equal(rounded, seeming),
    () => equal(seeming, rounded),
    () => equal(rounded, exact),
    () => notEqual([0, { k: rounded }], [0, { k: seeming }]),
    () => atMost(rounded, seeming),
  ];
  for (const compare of decided) expect(compare).toThrow('rounded at claim.ts:3');
  const safe = [
    atLeast(rounded, seeming),
    notEqual(rounded, seeming + 2n),
    notEqual(rounded, 1),
    notEqual([rounded], null),
    notEqual(null, [rounded]),
    notEqual([rounded], `${seeming}`),
  ];
  expect(safe.map(holds)).toEqual(safe.map(() => true));
  beginCall();
});

test('every relation has the next serial, and only relations are taken for them', () => {
  const first = relationsMade.count;
  const made = [equal(1, 1), assertion(), either(true), exists([], () => true), assertion({})];
  expect(made.map((relation) => relation[FACTS].serial - first)).toEqual([0, 1, 2, 3, 4]);
  expect(made.map(holds)).toEqual([true, true, true, false, false]);
  expect([made[0], null, {}, 'x'].map(isRelation)).toEqual([true, false, false, false]);
});

describe('a failure', () => {
  test('of an assertion is its explanation', () => {
    expect([assertion({ reason: 'why' }), assertion()].map((made) => failure(made))).toEqual([
      { reason: 'why' },
      undefined,
    ]);
  });

  test('names each item as plain JSON, and the test is given its index', () => {
    const items = [[1], 2n, new Set([3])];
    const found = failure(exists(items, (_, index) => below(index, 0)));
    items[0].push(9);
    expect(found.alternatives.failures).toStrictEqual(
      [[1], '2', 'Set(1) { 3 }'].map((item, left) => ({ item, relation: { left, symbol: '<', right: 0 } })),
    );
  });

  test.each([
    [101, 1, 100, 0],
    [10, 20, 10, 9],
    [3, 40, 3, 32],
    [3, 5, 3, 5],
  ])('of %i branches with %i each keeps %i with %i each, to have 100 at most', (outer, inner, keptOuter, keptInner) => {
    const never = (count, test) => exists(span(1, count), test);
    const { count, failures } = failure(never(outer, () => [never(inner, () => false)])).alternatives;
    const kept = failures.map(({ alternatives }) => [alternatives.count, alternatives.failures.length]);
    expect([count, kept]).toEqual([outer, new Array(keptOuter).fill([inner, keptInner])]);
  });

  test('of an agreement has the first dissent, and what each oracle said', () => {
    const agree = (...answers) =>
      oraclesAgree(Object.fromEntries(answers.map((answer, i) => ['abcd'[i], () => answer])))({});
    expect(agree('1/2', 0.5, '2/4')[FACTS]).toMatchObject({ holds: true, left: '1/2', symbol: '=', right: 0.5 });
    expect(failure(agree(1, 1, 2, 3))).toEqual({
      relation: { left: 1, symbol: '=', right: 2 },
      answers: { a: 1, b: 1, c: 2, d: 3 },
    });
  });
});

const CONDITION = 'a boolean, a relation such as equal(a, b), or a flat array of these';

test.each([
  [
    () => either([true]),
    'either() was given one array, which means "all of these". Write either(a, b) or either(...list).',
  ],
  [() => either(true, [1]), `Each branch of either() must be ${CONDITION}, not 1.`],
  [() => exists(undefined, () => true), 'exists() takes an array or another iterable of items, not undefined.'],
  [() => exists([], 1), 'The test in exists() must be a function, not 1.'],
  [() => exists([1], () => 1), `The test in exists() must return ${CONDITION}, but gave 1.`],
  [
    () => exists([1], () => {}),
    `The test in exists() must return ${CONDITION}, but gave undefined. Is a return missing?`,
  ],
  [() => exists([1], async () => true), 'The test in exists() returned a promise. It must be synchronous.'],
])('a malformed alternative is refused (%#)', (make, message) => {
  expect(make).toThrow(new TypeError(message));
});

test('a promise among the answers is kept from ending the process', () => {
  const caught = [];
  const promise = (name) => Object.assign(Promise.resolve(), { catch: () => caught.push(name) });
  expect(() => exists([1], () => promise('alone'))).toThrow('promise');
  expect(() => exists([1], () => [1, promise('later')])).toThrow('gave 1');
  expect(caught).toEqual(['alone', 'later']);
});

test('an array is a branch that holds if all its items do', () => {
  expect([either([true, false], false), either([true, true], false), either(true), either()].map(holds)).toEqual([
    false,
    true,
    true,
    false,
  ]);
});
