// The tables that a process builds once. Each test loads a copy of its own, and so sees them being built.
import { expect, test } from 'vitest';
import { builderFor } from '../../src/domain/algebra/case-builder.ts';
import { canonicalGraph } from '../../src/domain/graphs/canonical.ts';
import { span } from './models.ts';

let copies = 0;
const fresh = (file) => import(`../../src/domain/${file}?copy=${copies++}`);

test.each([
  [4, false, [1, 1, 2, 3, 2, 1, 1]],
  [5, false, [1, 1, 2, 4, 6, 6, 6, 4, 2, 1, 1]],
  [5, true, [0, 0, 0, 0, 3, 5, 5, 4, 2, 1, 1]],
  [6, false, [1, 1, 2, 5, 9, 15, 21, 24, 24, 21, 15, 9, 5, 2, 1, 1]],
])(
  'the graphs of order %i by edges, as in A008406 or, if connected (%s), A054924',
  async (order, connected, counts) => {
    const { decode, level } = await fresh('graphs/levels.ts');
    const levels = counts.map((_, edges) => Array.from(level(order, edges, connected), (code) => decode(order, code)));
    const spelt = (graph) => graph.edges.join(' ');
    expect(levels.map((graphs) => graphs.map(({ edges }) => edges.length))).toEqual(
      counts.map((count, edges) => new Array(count).fill(edges)),
    );
    expect(levels.map((graphs) => graphs.map(spelt))).toEqual(
      levels.map((graphs) => [...new Set(graphs.map(canonicalGraph).map(spelt))].sort()),
    );
  },
);

test('rooted trees are numbered by size, and then by their children, largest first', async () => {
  const { firstOfSize, rootedAt } = await fresh('graphs/rooted.ts');
  const spelt = ({ size, children }) => (size === 1 ? '1' : `${size}(${children.map(spelt).join('')})`);
  expect(span(0, 7).map(rootedAt).map(spelt).join(' ')).toBe(
    '1 2(1) 3(11) 3(2(1)) 4(111) 4(2(1)1) 4(3(11)) 4(3(2(1)))',
  );
  expect(span(1, 8).map(firstOfSize)).toEqual([0, 1, 2, 4, 8, 17, 37, 85]);
});

test('the partitions in a box are the coefficients of a Gaussian binomial', async () => {
  const { partitionsInBox } = await fresh('kinds/counting.ts');
  expect(span(0, 16).map((sum) => partitionsInBox(sum, 4, 4))).toEqual([
    1, 1, 2, 3, 5, 5, 7, 7, 8, 7, 7, 5, 5, 3, 2, 1, 1,
  ]);
});

test('a case is built and deeply copied whatever its variables are called', () => {
  const [quoted, plain] = [`a "b" ${copies++}`, 'c'];
  const { fromRow, copy } = builderFor([quoted, plain]);
  const value = fromRow([[[1]], 2]);
  const copied = copy(value);
  value[quoted][0].push(9);
  expect(Object.entries(copied)).toEqual([
    [quoted, [[1]]],
    [plain, 2],
  ]);
});
