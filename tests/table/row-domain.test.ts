import { describe, expect, test } from 'vitest';
import { Chance } from '../../src/domain/chance.ts';
import { SPACE } from '../../src/domain/domain.ts';
import { rowDomain } from '../../src/table/row-domain.ts';

const rowsAt = (indices) => indices.map((index, place) => ({ index, value: 10 + place }));

describe.each([
  ['a sequence', rowsAt([-2, -1, 0, 1, 2]), [0, 0, 0, 1, 2], undefined, [-2, 2], '(index -2, value 10)'],
  [
    'a table with gaps',
    rowsAt([
      [1, 1],
      [0, 3],
      [1, 2],
      [3, 0],
      [2, 4],
      [5, 1],
    ]),
    [2, 3, 3, 3, 6, 6],
    ['m', 'n'],
    [2, 6],
    '(index (1, 1), value 10)',
  ],
])('the rows of %s', (_, rows, sizes, indexNames, [first, last], printed) => {
  const spaceOf = () => rowDomain('t.csv', rows, indexNames)[SPACE];
  const ofSize = (size) => rows.filter((_, place) => sizes[place] === size);

  test('know their sizes and their source', () => {
    const space = spaceOf();
    expect(rows.map(space.sizeOf)).toEqual(sizes);
    expect([space.leastSize, space.greatestSize]).toEqual([sizes[0], sizes.at(-1)]);
    expect(space.shape).toEqual({ kind: 'table', source: 't.csv', first, last, gaps: Boolean(indexNames), indexNames });
    expect(space.print(rows[0])).toBe(printed);
  });

  test('are counted, and listed from any place', () => {
    const space = spaceOf();
    for (let size = 0; size < 8; size++) {
      expect(space.count(size)).toBe(ofSize(size).length);
      expect([...space.ofSize(size)]).toEqual(ofSize(size));
      expect([...space.ofSize(size, 1)]).toEqual(ofSize(size).slice(1));
    }
  });

  test('are ordered as listed, and shrink to earlier ones, from the first to the one before', () => {
    const space = spaceOf();
    for (const [place, row] of rows.entries()) {
      expect(rows.map((other) => Math.sign(space.compareTies(row, other)))).toEqual(
        rows.map((_, other) => Math.sign(place - other)),
      );
      const shrunk = [...space.shrink(row)];
      expect([shrunk[0], shrunk.at(-1)]).toEqual(place === 0 ? [undefined, undefined] : [rows[0], rows[place - 1]]);
    }
  });

  test('are admitted only as they are', () => {
    const space = spaceOf();
    expect(structuredClone(rows).map(space.admit)).toEqual(rows);
    const others = [{ ...rows[1], value: 0 }, { ...rows[1], more: 1 }, { value: 10 }, { index: [1, 1n], value: 10 }, 3];
    expect(others.filter((json) => space.admit(json) !== undefined)).toEqual([]);
  });

  test('are sampled from all of the next size that has any, or else of the last', () => {
    const [space, chance] = [spaceOf(), new Chance('rows')];
    for (let size = 0; size < 8; size++) {
      const drawn = new Set(Array.from({ length: 30 }, () => space.sample(chance, size)));
      expect(drawn).toEqual(new Set(ofSize(sizes.find((each) => each >= size) ?? sizes.at(-1))));
    }
  });
});
