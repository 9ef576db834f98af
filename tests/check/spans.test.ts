// A sweep's checker, on spans of the one order.
import { defineDomain, integers, oneOf, variables } from 'counterplay';
import { afterEach, expect, test, vi } from 'vitest';
import { comparePlaces, endOfPart, UnitChecker } from '../../src/check/strategies/unit.ts';
import { readStatement } from '../../src/claim/statement.ts';
import { variablesOf } from '../../src/domain/shape.ts';
import { span } from '../domain/models.ts';

afterEach(() => vi.restoreAllMocks());

const place = (text) => ({ size: Number(text.split('.')[0]), index: Number(text.split('.')[1]) });
const spelt = ({ size, index }) => `${size}.${index}`;
const holds = () => true;

/** Size s has the numbers 10s, 10s + 1 and 10s + 2, and cannot be counted. */
const threes = (more) =>
  defineDomain({
    ofSize: (size) => span(10 * size, 10 * size + 2),
    sizeOf: (k) => Math.floor(k / 10),
    has: Number.isInteger,
    ...more,
  });

function checkerOf(statement, told = []) {
  const observer = { examining() {}, enumerating: (size, index) => told.push(`${size}.${index}`) };
  const checker = new UnitChecker(readStatement({ forAll: { k: threes() }, holds, ...statement }), observer);
  return Object.assign(checker, {
    span: (from, to, sliceMs = 1e9) => checker.check({ from: place(from), to: place(to) }, sliceMs),
  });
}
const outline = (units) =>
  units.map(({ from, to, tally }) => `${spelt(from)}-${spelt(to)}:${tally.enumerated}`).join(' ');

test('parts are single cases up to index 128, and then double up to 1,024', () => {
  const indices = [0, 126, 127, 128, 129, 255, 256, 65_535, 65_536, 131_072, 10_000_000];
  expect(indices.map(endOfPart)).toEqual([1, 127, 128, 130, 130, 256, 260, 65_536, 66_560, 132_096, 10_000_384]);
});

test('places go by size, and then by index', () => {
  expect(
    ['1.9', '2.1', '2.2', '2.3', '3.0'].map((text) => Math.sign(comparePlaces(place(text), place('2.2')))),
  ).toEqual([-1, -1, 0, 1, 1]);
});

test.each([
  ['0.0', '2.0', '0.0-2.0:6'],
  ['0.0', '2.2', '0.0-2.0:6 2.0-2.2:2'],
  ['1.1', '1.2', '1.1-1.2:1'],
  ['1.1', '1.3', '1.1-1.3:2'],
  ['1.1', '2.0', '1.1-2.0:2'],
  ['1.3', '2.0', '1.3-2.0:0'],
  ['1.4', '2.0', ''],
])('the span from %s to %s is whole sizes and then a part of one', (from, to, units) => {
  expect(outline(checkerOf({}).span(from, to))).toBe(units);
});

test('a span may end within a part', () => {
  expect(outline(checkerOf({ forAll: { k: oneOf(span(0, 299)) } }).span('0.256', '0.258'))).toBe('0.256-0.258:2');
});

test('units tally the hypothesis and the classes, and a counterexample ends the span', () => {
  const statement = {
    given: ({ k }) => k < 10 || k > 20,
    cover: { odd: ({ k }) => k % 2 === 1 },
    holds: ({ k }) => k !== 22,
  };
  const none = { sampled: 0, skipped: 0 };
  const units = checkerOf(statement).span('0.0', '9.0');
  expect(outline(units)).toBe('0.0-2.0:6 2.0-2.2:2 2.2-2.3:1');
  expect(units.map(({ tally, counterexample }) => [tally, counterexample])).toEqual([
    [{ ...none, enumerated: 6, met: 3, cover: [1], lastMetSize: 0 }, undefined],
    [{ ...none, enumerated: 2, met: 1, cover: [1], lastMetSize: 2 }, undefined],
    [
      { ...none, enumerated: 1, met: 1, cover: [0], lastMetSize: 2 },
      { value: { k: 22 }, failure: {} },
    ],
  ]);
  expect(checkerOf(statement).span('1.0', '1.2')[0].tally.lastMetSize).toBeUndefined();
});

test('a span ends with the part in which its time runs out, and each unit has its seconds', () => {
  let now = 7000;
  vi.spyOn(performance, 'now').mockImplementation(() => now);
  const units = checkerOf({ holds: () => (now += 500) > 0 }).span('0.0', '9.0', 2500);
  expect([outline(units), units.map(({ seconds }) => seconds)]).toEqual(['0.0-1.0:3 1.0-1.2:2', [1.5, 1]]);
});

const crashing = threes({
  *ofSize(size) {
    yield 10 * size;
    throw new Error('crash');
  },
});

test('a domain that throws is a fault every time, but not for a span that ends before it', () => {
  const checker = checkerOf({ forAll: { k: crashing } });
  expect(outline(checker.span('0.0', '0.1'))).toBe('0.0-0.1:1');
  for (const units of [checker.span('0.1', '1.0'), checker.span('0.1', '1.0')])
    expect([outline(units), units[0].fault]).toMatchObject(['0.1-0.1:0', { value: null, message: 'crash' }]);
});

test('the case at a place is found in any order of asking', () => {
  const checker = checkerOf({ forAll: { k: threes().filter((k) => k !== 11) } });
  const found = ['1.2', '1.0', '1.0', '1.1', '1.3', '1.4', '0.1'].map((text) => checker.caseAt(place(text)));
  expect(found).toEqual([{ k: 12 }, { k: 10 }, { k: 10 }, null, null, null, { k: 1 }]);
});

test('a checker walks on from where it is, and jumps 256 cases or more if it can', () => {
  const stepsTo = (k, places) => {
    const told = [];
    const checker = checkerOf({ forAll: { k } }, told);
    return places
      .split(' ')
      .map((text) => [checker.caseAt(place(text)).k, told.splice(0).length].join(':'))
      .join(' ');
  };
  expect(stepsTo(oneOf(span(0, 600)), '0.9 0.9 0.264 0.520 0.519 0.0')).toBe('9:1 9:0 264:255 520:1 519:1 0:0');
  expect(stepsTo(threes(), '1.2')).toBe('12:2');
  expect(stepsTo(threes(), '1.1 1.2 1.2 1.1')).toBe('11:1 12:1 12:0 11:1');
});

test('a size is counted by formula if it can be, and else under the eye of the observer', () => {
  const counted = (k, size, told = []) => [checkerOf({ forAll: { k } }, told).countOf(size), ...told];
  const bounded = integers({ min: -3, max: -2 });
  expect([1, 2, 3, 4].map((size) => counted(bounded, size))).toEqual([[0], [1, '2.0'], [1, '3.0'], [0]]);
  expect(counted(threes(), 1)).toEqual([3, '1.0', '1.1', '1.2', '1.3']);
});

test('later variables are named even after a span with no case, and a throw there is no fault', () => {
  const run = (later) => {
    const earlier = { k: threes().filter((k) => k < 10), j: oneOf([0]) };
    const problem = readStatement({ forAll: variables(earlier).and(later), holds });
    const units = new UnitChecker(problem, { examining() {}, enumerating() {} }).check(
      { from: place('1.0'), to: place('2.0') },
      1e9,
    );
    return [
      outline(units),
      variablesOf(problem.cases.shape)
        .map(({ name }) => name)
        .join(),
    ];
  };
  expect([run(() => ({ m: oneOf([0]) })), run(({ k }) => k.no.such)]).toEqual([
    ['1.0-2.0:3', 'k,j,m'],
    ['1.0-2.0:3', 'k,j'],
  ]);
});
