import { describe, expect, test } from 'vitest';
import { alongRay, familiesFrom, outlineOf } from '../../../src/explore/widen/candidates.ts';
import { codeOfFamily } from '../../../src/explore/widen/code.ts';
import { first, run } from '../chance.ts';

const EDGE = { order: 2, edges: [[0, 1]] };
const member = (family, k) => run(codeOfFamily(family))(k);

/** How far each integer moves at each step. */
function stepsOf(family) {
  if (family.kind === 'linear') return [family.step];
  return (family.items ?? family.fields?.map(([, field]) => field) ?? []).flatMap(stepsOf);
}

const movesFrom = (base, alike = []) =>
  familiesFrom(base, alike)
    .map((family) => stepsOf(family).join(' '))
    .filter(Boolean);

/** The third members of the families that move no integer. */
const extensionsOf = (x) =>
  familiesFrom({ x }, [])
    .filter((family) => stepsOf(family).length === 0)
    .map((family) => member(family, 3).x);

test('every family starts at its counterexample', () => {
  const base = { n: -3, L: [2, 5], r: { w: 'ab', m: 1, none: null }, q: '1/2', yes: true, G: EDGE };
  for (const family of familiesFrom(base, [])) expect(member(family, 1)).toEqual(base);
});

test('a ray scales or shifts every integer, but no label of a graph', () => {
  const base = { n: -3, L: [2, [5]], r: { order: 4 }, s: { order: 'x', edges: [1] }, G: EDGE, q: '1/2', none: null };
  const moved = (n, a, b, order, edge) => ({ ...base, n, L: [a, [b]], r: { order }, s: { order: 'x', edges: [edge] } });
  expect(member(alongRay(base, 'scaled'), 3)).toEqual(moved(-9, 6, 15, 12, 3));
  expect(member(alongRay(base, 'shifted'), 3)).toEqual(moved(-1, 4, 7, 6, 3));
});

test('cases have one outline if they differ only in their integers', () => {
  const base = { n: 1, L: [2, 3], w: 'a', G: EDGE, none: null };
  const changes = [
    { n: 7, L: [0, -1] },
    { L: [2] },
    { w: 'b' },
    { n: '1/2' },
    { G: { ...EDGE, order: 3 } },
    { none: 0 },
  ];
  const isAlike = changes.map((change) => outlineOf({ ...base, ...change }) === outlineOf(base));
  expect(isAlike).toEqual([true, false, false, false, false, false]);
});

describe('integers', () => {
  test('are scaled, and then shifted away from 0 by up to 12, with no family twice', () => {
    const upTo12 = first(12, (step) => step, 1);
    expect(movesFrom({ n: 5 })).toEqual([5, ...upTo12.filter((step) => step !== 5)].map(String));
    expect(movesFrom({ n: 0 })).toEqual(upTo12.map(String));
    expect(movesFrom({ n: -20 })).toEqual([20, ...upTo12].map((step) => `-${step}`));
  });

  test('move all together, by variable, or one at a time, the shortest steps first', () => {
    const moves = movesFrom({ a: 20, w: 'x', L: [30, 40] });
    expect(moves.slice(0, 3)).toEqual(['20 30 40', '20 0 0', '0 30 40']);
    const shifts = first(
      12,
      (s) => ['s s s', 's 0 0', '0 s s', '0 s 0', '0 0 s'].map((way) => way.replaceAll('s', s)),
      1,
    );
    expect(moves.slice(3).sort()).toEqual(shifts.flat().sort());
    const lengths = moves.slice(3).map((move) => move.split(' ').reduce((sum, step) => sum + Number(step), 0));
    expect(lengths).toEqual(lengths.toSorted((a, b) => a - b));
  });

  test('move one at a time only among the last 12', () => {
    const moves = movesFrom({ L: first(14, () => 50) });
    const movesAlone = (place) => moves.includes(first(14, (other) => Number(other === place)).join(' '));
    expect(first(14, movesAlone)).toEqual(first(14, (place) => place >= 2));
  });

  test('go the way to other counterexamples, if none then moves towards 0', () => {
    const base = { a: 2, b: -3 };
    const alike = [base, { a: 3, b: -5 }, { a: 1, b: -30 }, { a: 30, b: -2 }, { a: 2, b: -23 }];
    const plain = movesFrom(base);
    expect(movesFrom(base, alike).filter((move) => !plain.includes(move))).toEqual(['1 -2', '0 -20']);
  });

  test('go the way to another counterexample while one stays at 0', () => {
    expect(movesFrom({ a: 0, b: 1 }, [{ a: 0, b: 31 }])).toContain('0 30');
  });

  test('go the way to at most 60 others', () => {
    expect(
      movesFrom(
        { n: 1 },
        first(70, (n) => ({ n }), 101),
      ).slice(12),
    ).toEqual(first(60, String, 100));
  });
});

describe('extensions', () => {
  test('of a list of integers are runs, and then copies', () => {
    expect(extensionsOf([4, 9]).map((list) => list.join(' '))).toEqual([
      ...['10 11', '11 13', '14 19', '3 4', '1 1', '2 2'].map((end) => `4 9 ${end}`),
      '4 9 9 9',
      '4 4 4 9',
      '4 9 4 9 4 9',
      '4 9 9 9 9 9',
      '4 4 4 4 4 9',
      '4 9 4 9 4 9 4 9 4 9',
    ]);
  });

  test('of a short list run on as if from 0', () => {
    expect(extensionsOf([5]).slice(0, 3)).toEqual([
      [5, 6, 7],
      [5, 7, 9],
      [5, 10, 15],
    ]);
    expect(extensionsOf([]).slice(0, 2)).toEqual([
      [1, 2],
      [2, 4],
    ]);
  });

  test('of a list keep its last step', () => {
    expect(extensionsOf([1, 2, 10, 13])[2]).toEqual([1, 2, 10, 13, 16, 19]);
  });

  test('of another list are only copies', () => {
    expect(extensionsOf([1, 'a']).map((list) => list.join(''))).toEqual(extensionsOf('1a'));
  });

  test('of a word are copies of a letter, of two or of the whole, singly and in pairs', () => {
    const copies = (n) => [
      `abc${'c'.repeat(n)}`,
      `ab${'b'.repeat(n)}c`,
      `a${'a'.repeat(n)}bc`,
      `abc${'bc'.repeat(n)}`,
      `ab${'ab'.repeat(n)}c`,
      'abc'.repeat(n + 1),
    ];
    expect(extensionsOf('abc')).toEqual([...copies(2), ...copies(4)]);
  });

  test('of a long word copy only its last 12 letters alone', () => {
    const tripled = extensionsOf('abcdefghijklmn').flatMap((word) => /(.)\1\1/.exec(word)?.[1] ?? []);
    expect([...new Set(tripled)].join('')).toBe('nmlkjihgfedc');
  });

  test('of a graph are leaves and paths at each vertex, and a path for each edge', () => {
    const graphs = extensionsOf(EDGE).map(({ edges }) => edges.map((edge) => edge.join('')).join(' '));
    expect(graphs).toEqual(['01 02 03', '01 12 13', '01 02 23', '01 12 23', '02 23 31']);
    const ways = familiesFrom({ G: EDGE }, []).map(({ fields }) => fields[0][1].by);
    expect(ways).toEqual(['leaves', 'leaves', 'path', 'path', 'subdividing']);
  });

  test('of a record change one field at a time', () => {
    expect(extensionsOf({ u: 'a', yes: true, v: 'b' })).toEqual([
      { u: 'aaa', yes: true, v: 'b' },
      { u: 'aaaaa', yes: true, v: 'b' },
      { u: 'a', yes: true, v: 'bbb' },
      { u: 'a', yes: true, v: 'bbbbb' },
    ]);
  });

  test('of anything else are none', () => {
    expect(familiesFrom({ yes: true, none: null }, [])).toEqual([]);
  });
});
