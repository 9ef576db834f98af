import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { Chance } from '../../src/domain/chance.ts';
import { SPACE } from '../../src/domain/domain.ts';
import { fromGraph6, toGraph6 } from '../../src/domain/graphs/graph6.ts';
import { graphsIn } from '../../src/table/graph-file.ts';
import { scratchFolder } from '../scratch.ts';

const fileOf = (text) => join(scratchFolder({ 'some.g6': text }), 'some.g6');
const spaceOf = (...lines) => graphsIn(fileOf(lines.join('\n')))[SPACE];
const graphOf = (order, edges) => ({ order, edges: edges.split(' ').map((edge) => [...edge].map(Number)) });
const spelt = (graphs) => [...graphs].map(toGraph6);

const TEN = 'I????????';
const LINES = ['C~', TEN, 'A_', 'C?', 'CF', 'A?'];

test('graphs come by order, and then as listed', () => {
  const space = spaceOf(...LINES);
  expect(space).toMatchObject({ leastSize: 2, greatestSize: 10, shape: { kind: 'graph-file', file: 'some.g6' } });
  expect([2, 3, 4, 10].map((order) => spelt(space.ofSize(order)))).toEqual([
    ['A_', 'A?'],
    [],
    ['C~', 'C?', 'CF'],
    [TEN],
  ]);
  expect([2, 3, 4, 10].map(space.count)).toEqual([2, 0, 3, 1]);
  expect(spelt(space.ofSize(4, 1))).toEqual(['C?', 'CF']);
  expect(['C~', 'C?', 'CF'].map((line) => Math.sign(space.compareTies(fromGraph6(line), fromGraph6('C?'))))).toEqual([
    -1, 0, 1,
  ]);
  expect([space.sizeOf(fromGraph6('A_')), space.print(fromGraph6('A_'))]).toEqual([2, '(order 2, edges 0-1)']);
});

test('a graph shrinks to the first of each smaller order, and then to earlier ones of its own', () => {
  const space = spaceOf(...LINES);
  expect(['A_', 'CF', TEN].map((line) => spelt(space.shrink(fromGraph6(line))))).toEqual([
    [],
    ['A_', 'C~', 'C?'],
    ['A_', 'C~'],
  ]);
});

test('samples are of the next order that has any, or else of the last', () => {
  const [space, chance] = [spaceOf(...LINES), new Chance('graphs')];
  const drawn = (size) => [...new Set(spelt(Array.from({ length: 25 }, () => space.sample(chance, size))))].sort();
  expect([0, 2, 3, 11].map(drawn)).toEqual([['A?', 'A_'], ['A?', 'A_'], ['C?', 'CF', 'C~'], [TEN]]);
});

test('a graph is admitted as the file numbers it', () => {
  // The hexagon and the two triangles have the same degrees.
  const listed = ['01 12 23', '01 12 02 34 45 35', '01 12 23 34 45 05', '12 23 34'].map((edges) =>
    toGraph6(graphOf(6, edges)),
  );
  const space = spaceOf(...listed);
  const admitted = (edges) => space.admit(graphOf(6, edges));
  expect(admitted('02 24 41 13 35 50')).toEqual(fromGraph6(listed[2]));
  expect(admitted('53 30 04')).toEqual(fromGraph6(listed[0]));
  expect(admitted('43 21 32')).toEqual(fromGraph6(listed[3]));
  expect([admitted('01 02 03'), space.admit(graphOf(5, '01')), space.admit('A_')]).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});

test('headers, remarks and repeats are passed over, however an order is spelt', () => {
  const space = spaceOf('>A geng', '>>graph6<<A_', '# a remark', '', ' A? ', '  ', 'A_', '~??A_', '>Z 2 graphs');
  expect(spelt(space.ofSize(2))).toEqual(['A_', 'A?']);
});

test('a file may be given by its URL', () => {
  const url = pathToFileURL(fileOf('A_'));
  expect([url, url.href].map((file) => graphsIn(file)[SPACE].count(2))).toEqual([1, 1]);
});

test.each(['A_ # a remark', 'A_>>graph6<<', '>B x', 'C'])('the line %j is refused with its number', (line) => {
  const path = fileOf(`A_\n\n${line}`);
  expect(() => graphsIn(path)).toThrow(`${path}, line 3: `);
  expect(() => graphsIn(path)).toThrow(expect.objectContaining({ name: 'SyntaxError', cause: expect.any(Error) }));
});

test('what is no file of graphs is refused', () => {
  const path = fileOf('# nothing\n');
  expect(() => graphsIn(path)).toThrow(`${path} has no graph in it.`);
  expect(() => graphsIn(5)).toThrow(new TypeError('graphsIn() takes a path or a file URL, not 5.'));
});
