import { plot, topic } from 'counterplay';
import { expect, test } from 'vitest';
import { collectDeclarations } from '../../src/claim/collector.ts';
import { topicOf } from '../../src/claim/exhibits.ts';
import { pointsOf } from '../../src/claim/plot.ts';

const PLOT = { title: 'T', x: 'across', y: 'up', mark: 'dot', points: () => [] };
const read = (...points) => pointsOf({ points: () => points });
const series = (names) => names.map((series) => ({ x: 0, y: 0, series }));

async function exhibited(declare) {
  const exhibits = [];
  expect(await collectDeclarations(async () => declare(), exhibits)).toEqual([]);
  return exhibits;
}

test("a claim's topic is its id up to the first slash", () => {
  expect(['nim/heaps/two', 'nim', '/x'].map(topicOf)).toEqual(['nim', '', '']);
});

test('a topic has its headlines once each, with their words if it gives any', async () => {
  const exhibits = await exhibited(() => {
    topic('a', { title: 'A' });
    topic('b', { title: 'B', about: 'A game.', headlines: ['x', 'y', 'x'] });
    topic('c', { title: 'C', headlines: { x: 'Plainly' } });
  });
  const location = expect.objectContaining({ file: expect.stringMatching(/exhibits\.test\.ts$/) });
  expect(exhibits).toEqual([
    { topic: { name: 'a', title: 'A', headlines: [], location } },
    { topic: { name: 'b', title: 'B', about: 'A game.', headlines: [{ id: 'x' }, { id: 'y' }], location } },
    { topic: { name: 'c', title: 'C', headlines: [{ id: 'x', words: 'Plainly' }], location } },
  ]);
});

test.each([{ mark: 'line' }, { mark: 'bar' }, { mark: 'cell', caption: 'First' }, {}])(
  'a plot is kept as it is: %j',
  async (more) => {
    expect(await exhibited(() => plot('p', { ...PLOT, ...more }))).toStrictEqual([
      { id: 'p', plot: { ...PLOT, ...more } },
    ]);
  },
);

test('points become floats, with only the keys that say something', () => {
  expect(read({ x: -0, y: '-1/4', open: false }, { x: '3', y: 0.5, open: true })).toStrictEqual([
    { x: 0, y: -0.25 },
    { x: 3, y: 0.5, open: true },
  ]);
  for (const names of [[...'abcdefgha'], [0, 1, 2, 3, 4, 5, 6, 7, 8.5]])
    expect(read(...series(names))).toEqual(series(names));
  expect(pointsOf({ points: () => new Array(20_000).fill({ x: 0, y: 0 }) }).length).toBe(20_000);
});

const text = (given) => `The title, about and headlines of "a" must be text, not ${given}.`;

// prettier-ignore
test.each([
  [() => topic('', {}), 'The first argument of topic() must be an id'],
  [() => topic('a/b', {}), 'A topic is the part of an id before its first slash, so not "a/b".'],
  [() => topic('a', 5), 'topic("a") takes an object, not 5.'],
  [() => topic('a', {}), text('undefined')],
  [() => topic('a', { title: ' ' }), text("' '")],
  [() => topic('a', { title: 'A', about: 5 }), text('5')],
  [() => topic('a', { title: 'A', headlines: { x: '' } }), text("''")],
  [() => topic('a', { title: 'A', headlines: 5 }), 'The headlines of "a" must be an array of ids, or { id: words }, not 5.'],
  [() => topic('a', { title: 'A', headlines: [5] }), 'Each headline of "a" must be an id'],
  [() => plot('', PLOT), 'The first argument of plot() must be an id'],
  [() => plot('p', 5), 'plot takes an object, not 5.'],
  ...['title', 'caption', 'x', 'y'].map((key) => [() => plot('p', { ...PLOT, [key]: 5 }), `plot.${key} must be text, not 5.`]),
  [() => plot('p', { ...PLOT, mark: 'pie' }), "plot.mark must be one of line, dot, bar, cell, not 'pie'."],
  [() => plot('p', { ...PLOT, points: 5 }), 'plot.points must be a function, not 5.'],
  [() => pointsOf({ points: async () => [] }), 'points returned a promise. It must be synchronous.'],
  [() => pointsOf({ points: () => 'ab' }), "points must return an array of one or more { x, y }, not 'ab'."],
  [() => read(), 'points must return an array of one or more { x, y }, not [].'],
  [() => pointsOf({ points: () => new Array(20_001) }), 'A plot takes 20,000 points at most, not 20,001.'],
  [() => read({ x: 0, y: 0 }, 5), 'Point 2 takes an object, not 5.'],
  [() => read({ x: 0, y: 0, open: 1 }), 'Point 1: open must be a boolean, not 1.'],
  [() => read({ x: 'a', y: 0 }), "Point 1: x must be a finite number or a rational, not 'a'."],
  [() => read({ x: 0, y: Infinity }), 'Point 1: y must be a finite number or a rational, not Infinity.'],
  [() => read(...series([NaN])), 'Point 1: series must be text or a finite number, not NaN.'],
  [() => read(...series(['a', undefined])), 'series must be a name for every point, a number for every point, or left out of all.'],
  [() => read(...series([...'abcdefghi'])), 'A plot takes 8 named series at most, not 9.'],
])('a malformed topic, plot or point is refused (%#)', (make, message) => {
  expect(make).toThrow(message);
});
