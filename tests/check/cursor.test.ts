import { expect, test } from 'vitest';
import { Cursor } from '../../src/check/cursor.ts';
import { enumerate } from '../../src/check/strategies/enumerate.ts';
import { NOT_FOUND, REJECTED } from '../../src/domain/space.ts';

const cursorOver = (ofSize, greatestSize = Infinity, leastSize = 0) => new Cursor({ leastSize, greatestSize, ofSize });
const engine = { examine: (value, size) => ({ value, size }) };
const taken = (cursor, stretch) =>
  Array.from(enumerate(engine, cursor, { lastSize: Infinity, ...stretch }), ({ value }) => value);
const SIZES = [['a', NOT_FOUND, REJECTED], [], ['b', 'c'], []];

test.each([
  [3, 1, ['a'], { size: 0, index: 1, throughSize: null, fruitless: 1, exhausted: false }],
  [3, 2, ['a', null], { size: 2, index: 0, throughSize: 1, fruitless: 2, exhausted: false }],
  [3, 4, ['a', null, 'b', 'c'], { throughSize: 3, fruitless: 3, exhausted: true }],
  [Infinity, 2, ['a', null], { size: 1, index: 0, throughSize: 0, fruitless: 1 }],
])('with sizes to %d, after %i cases a cursor knows which sizes are finished', (greatest, count, values, place) => {
  const cursor = cursorOver((size) => SIZES[size], greatest);
  expect([taken(cursor, { count }), cursor]).toMatchObject([values, place]);
});

test('a cursor stops after the last size, and when too many steps have found nothing', () => {
  const cursor = cursorOver((size) => (size === 5 ? ['a'] : []));
  expect([cursor.peek(1, 99), cursor.size, cursor.peek(9, 3), cursor.size]).toEqual([undefined, 2, undefined, 4]);
  expect([cursor.peek(5, 5), cursor.peek(5, 5)]).toEqual(['a', 'a']);
});

test.each([
  [{ count: 1 }, 200_000],
  [{ count: 20_001 }, 200_010],
])('a stretch of %j allows %i fruitless steps, and a sweep any number', (stretch, allowed) => {
  const after = (steps, more) => {
    const cursor = cursorOver(() => new Array(steps + 1).fill(NOT_FOUND).with(steps, 'a'), 0);
    return taken(Object.assign(cursor, { fruitless: 7 }), { ...stretch, ...more }).length;
  };
  const observer = { examining() {}, enumerating() {} };
  expect([after(allowed), after(allowed + 1), after(allowed + 1, { observer })]).toEqual([1, 0, 1]);
});

test('a throw past the cases taken is kept for whoever goes on', () => {
  const cursor = cursorOver(function* () {
    yield 'a';
    throw new Error('crash');
  }, 0);
  expect([taken(cursor, { count: 1 }), cursor.throughSize]).toEqual([['a'], null]);
  expect(() => cursor.peek(0, 9)).toThrow(expect.objectContaining({ message: 'crash' }));
});

test('the last size is 2^53 − 1', () => {
  const cursor = cursorOver(() => ['a'], Infinity, 2 ** 53 - 1);
  expect(taken(cursor, { count: 1 })).toEqual(['a']);
  expect(() => cursor.peek(Infinity, 9)).toThrow('The next case has a size of 2^53 or more, which is the limit.');
});

test('an observer is told of each step before it is taken', () => {
  const told = [];
  const observer = {
    examining: (...place) => told.push(`x${place}`),
    enumerating: (...place) => told.push(`n${place}`),
  };
  taken(
    cursorOver((size) => SIZES[size]),
    { count: 3, observer },
  );
  expect(told.join(' ')).toBe('n0,0 x0,0 n0,1 n0,2 x2,0 n2,1');
});
