import { afterEach, beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import {
  anythingRounded,
  beginCall,
  isLarge,
  isRounded,
  LIMIT,
  mayFollow,
  noteOf,
  noteResult,
  NOTHING_LARGE,
  refuseRounded,
} from '../../src/exact/rounding.ts';
import { forgetLargeNumbers, roundedAt } from './ledger.ts';

beforeEach(forgetLargeNumbers);
afterEach(forgetLargeNumbers);

/** The doubles next to it are 128 below and 256 above. */
const [X, EXACT] = [2 ** 60, 2n ** 60n];
const ledger = globalThis[Symbol.for('counterplay.rounding')];
let copies = 0;

/** Counts so many operations, and says whether the last is followed. */
function spend(count) {
  ledger.operations += count - 1;
  return mayFollow();
}

test('a large value is a number past 2^53 - 1 in size', () => {
  const large = [2 ** 53, -(2 ** 53), Infinity];
  expect([...large, 2 ** 53 - 1, 1 - 2 ** 53, 0, NaN, EXACT, String(EXACT)].filter(isLarge)).toEqual(large);
});

test.each([
  [X, [EXACT], false],
  [X, [EXACT + 1n], true],
  [X, [EXACT, EXACT - 1n], true],
  [X, 'unknown', true],
  [Infinity, [EXACT], true],
])('whether %d for %s is rounded: %s', (value, meanings, rounded) => {
  expect(isRounded(value, meanings)).toBe(rounded);
});

test('a process starts with nothing large, and a second copy of the package shares what it has seen', async () => {
  const loadCopy = () => import(`../../src/exact/rounding.ts?${++copies}`);
  for (const name of [NOTHING_LARGE, LIMIT]) delete globalThis[name];
  await loadCopy();
  expect([globalThis[NOTHING_LARGE], globalThis[LIMIT]]).toEqual([true, 2 ** 52 - 1]);
  noteResult(X, [EXACT], 'a:1');
  expect((await loadCopy()).noteOf(X).meanings).toEqual([EXACT]);
  expect(globalThis[NOTHING_LARGE]).toBe(false);
});

describe('a note', () => {
  test('has a place only if the result was rounded', () => {
    expect([noteOf(X), anythingRounded(), globalThis[NOTHING_LARGE]]).toEqual([undefined, false, true]);
    noteResult(X, [EXACT], 'a:1');
    expect(noteOf(X)).toMatchObject({ meanings: [EXACT], place: undefined });
    expect([anythingRounded(), globalThis[NOTHING_LARGE]]).toEqual([true, false]);
    noteResult(-X, [1n - EXACT], 'a:2');
    expect(noteOf(-X)).toMatchObject({ meanings: [1n - EXACT], place: 'a:2' });
    expect(noteOf(X).meanings).toEqual([EXACT]);
  });

  test('gathers the meanings of one call, with the first place that rounded', () => {
    for (const [line, excess] of [0n, 1n, 2n, 1n, 0n].entries()) noteResult(X, [EXACT + excess], `a:${line}`);
    expect(noteOf(X)).toMatchObject({ meanings: [EXACT, EXACT + 1n, EXACT + 2n], place: 'a:1' });
  });

  test('holds eight meanings and no more', () => {
    for (let i = 0n; i < 8n; i++) noteResult(X, [EXACT + i], 'a:1');
    expect(noteOf(X).meanings).toHaveLength(8);
    noteResult(X, [EXACT + 8n], 'a:1');
    expect(noteOf(X).meanings).toBe('unknown');
  });

  test.each([
    ['unknown', [EXACT]],
    [[EXACT], 'unknown'],
  ])('of %s and then %s is unknown', (first, second) => {
    for (const meanings of [first, second]) noteResult(X, meanings, 'a:1');
    expect(noteOf(X)).toMatchObject({ meanings: 'unknown', place: 'a:1' });
  });

  test('outlives its call, until a later call reaches the same double', () => {
    noteResult(X, [EXACT + 1n], 'a:1');
    beginCall();
    expect(noteOf(X)).toMatchObject({ meanings: [EXACT + 1n], place: 'a:1' });
    noteResult(X, [EXACT], 'a:2');
    expect(noteOf(X)).toMatchObject({ meanings: [EXACT], place: undefined });
  });

  test('of an overflow lasts for its call only', () => {
    expect(noteOf(Infinity)).toBeUndefined();
    noteResult(Infinity, [2n ** 1024n], 'a:1');
    expect(noteOf(Infinity)).toMatchObject({ meanings: 'unknown', place: 'a:1' });
    beginCall();
    expect(noteOf(Infinity)).toBeUndefined();
  });

  test('is dropped when 200,000 have been kept', () => {
    const { notes } = ledger;
    Object.defineProperty(notes, 'size', { get: () => 199_998 + [...notes].length, configurable: true });
    onTestFinished(() => void delete notes.size);
    for (const value of [X, 2 * X]) noteResult(value, 'unknown', 'a:1');
    expect([...notes.keys()]).toEqual([X, 2 * X]);
    noteResult(-X, 'unknown', 'a:1');
    expect([...notes.keys()]).toEqual([-X]);
  });
});

describe('in one call', () => {
  test('20,000 operations are followed', () => {
    expect([spend(20_000), globalThis[LIMIT]]).toEqual([true, 2 ** 52 - 1]);
    expect([mayFollow(), globalThis[LIMIT]]).toEqual([false, Infinity]);
    beginCall();
    expect([globalThis[LIMIT], spend(15_000)]).toEqual([2 ** 52 - 1, true]);
    beginCall();
    expect(spend(15_000)).toBe(true);
  });

  test('after that, a large number may stand for anything, if one was rounded', () => {
    noteResult(X, [EXACT + 1n], 'a:1');
    noteResult(2 * X, [2n * EXACT + 1n], 'a:2');
    noteResult(4 * X, [4n * EXACT], 'a:3');
    spend(20_000);
    expect(noteOf(3 * X)).toBeUndefined();
    spend(1);
    expect(noteOf(3 * X)).toEqual({ meanings: 'unknown', place: 'a:2' });
    expect([noteOf(X).meanings, noteOf(5), noteOf(Infinity)]).toEqual([[EXACT + 1n], undefined, undefined]);
    beginCall();
    spend(20_001);
    expect(noteOf(3 * X)).toBeUndefined();
  });
});

describe('a comparison', () => {
  const ACCEPTS = [(o) => o < 0, (o) => o <= 0, (o) => o === 0, (o) => o !== 0, (o) => o >= 0, (o) => o > 0];
  const refusalOf = (...parts) => {
    try {
      return refuseRounded(...parts);
    } catch (error) {
      return `${error}`;
    }
  };
  const REFUSED = `RangeError: ${roundedAt('a:1')}`;

  test.each([
    ['a bigint', (exact) => exact],
    ['digits', String],
  ])('with %s is refused just if some meaning gives another answer', (_, spell) => {
    for (const sign of [1n, -1n]) {
      const [double, meanings] = [Number(sign) * X, [sign * (EXACT + 1n), sign * (EXACT + 3n)]];
      noteResult(double, meanings, 'a:1');
      for (const other of [0n, 1n, 2n, 3n, 4n].map((excess) => sign * (EXACT + excess))) {
        const cases = ACCEPTS.flatMap((accepts) => [true, false].map((answer) => [accepts, answer]));
        const expected = (turn) =>
          cases.map(([accepts, answer]) =>
            meanings.every((exact) => accepts(turn * Number(exact - other)) === answer) ? undefined : REFUSED,
          );
        expect(cases.map((rest) => refusalOf(double, spell(other), ...rest))).toEqual(expected(1));
        expect(cases.map((rest) => refusalOf(spell(other), double, ...rest))).toEqual(expected(-1));
      }
    }
  });

  test('takes a double with no note for the integer that it is', () => {
    noteResult(X, [EXACT + 256n], 'a:1');
    expect(refusalOf(X, X + 256, (o) => o === 0, false)).toBe(REFUSED);
    expect(refusalOf(X, X + 512, (o) => o === 0, false)).toBeUndefined();
  });

  test('names the place of its left side first', () => {
    noteResult(X, 'unknown', 'a:1');
    noteResult(X + 256, 'unknown', 'a:2');
    expect(refusalOf(X, X + 256, (o) => o < 0, true)).toBe(REFUSED);
  });

  test.each([
    [X, true],
    [X * (1 + 0.9e-9), true],
    [X * (1 - 0.9e-9), true],
    [X * (1 + 1.1e-9), false],
    [X * (1 - 1.1e-9), false],
    [-X, false],
    [0, false],
    [Infinity, false],
    ['1/2', false],
  ])('of an unknown integer with %s is refused only if they are close: %s', (other, isClose) => {
    noteResult(X, 'unknown', 'a:1');
    const refusals = [refusalOf(X, other, () => true, true), refusalOf(other, X, () => true, true)];
    expect(refusals).toEqual(Array(2).fill(isClose ? REFUSED : undefined));
  });

  test.each([`${EXACT}.5`, `+${EXACT}`, `${EXACT} `])(
    'with the close text %j, which is no integer, is refused',
    (text) => {
      noteResult(X, [EXACT + 1n], 'a:1');
      expect(refusalOf(X, text, () => true, true)).toBe(REFUSED);
    },
  );

  test('of two overflows is refused, and one of exact numbers never', () => {
    noteResult(Infinity, 'unknown', 'a:1');
    noteResult(X, [EXACT], 'a:2');
    expect(refusalOf(Infinity, Infinity, (o) => o === 0, true)).toBe(REFUSED);
    expect(refusalOf(X, `${EXACT}.5`, (o) => o === 0, false)).toBeUndefined();
  });
});
