// The walk that steering takes, on a line of numbers whose samples and neighbours the test chooses.
import { atLeast, integers, TooLargeError } from 'counterplay';
import { expect, test } from 'vitest';
import { Engine } from '../../src/check/engine.ts';
import { steer } from '../../src/check/strategies/steer.ts';
import { readStatement } from '../../src/claim/statement.ts';
import { Chance } from '../../src/domain/chance.ts';
import { domainOf, SPACE } from '../../src/domain/domain.ts';
import { NOTHING_TO_STEER_BY } from '../../src/wording/verdict.ts';
import { span } from '../domain/models.ts';

/** `moves` has the number that each proposal was made from, or 's' for a sample. */
function walk({
  sample = (size) => size,
  next = () => undefined,
  margin = () => 1,
  max,
  statement,
  seed = 'walk',
  chance = new Chance(seed),
  ...plan
}) {
  const moves = [];
  const n = domainOf({
    ...integers({ min: 0, max })[SPACE],
    sample: (_, size) => (moves.push('s'), sample(size)),
    neighbour: (k) => (moves.push(k), next(k)),
  });
  const problem = readStatement({ forAll: { n }, holds: ({ n }) => atLeast(margin(n), 0), ...statement });
  const steering = { steps: 0, throughSize: 0 };
  const full = { steps: 80, leastSize: 10, greatestSize: 40, mayGoFurther: false, ...plan };
  const met = Array.from(steer(new Engine(problem, { keepFacts: true }), chance, full, steering), ({ size }) => size);
  return { ...steering, met, moves };
}
const inTurn =
  (...values) =>
  () =>
    values.shift();
const rounds = (moves) =>
  moves
    .join(' ')
    .split(/ ?s ?/)
    .filter(Boolean)
    .map((round) => round.split(' ').map(Number));

test.each([{}, { mayGoFurther: true }, { sample: () => undefined }, { sample: () => undefined, start: { n: 3 } }])(
  'it takes exactly the steps that it is given (%#)',
  (options) => {
    const budgets = [1, 2, 3, 9, 20, 49, 50, 51, 52, 111];
    expect(budgets.map((steps) => walk({ ...options, steps }).steps)).toEqual(budgets);
  },
);

test('it examines each case once, and none that is outside the domain, past the sizes or too large', () => {
  const margin = (k) => {
    if (k === 23) throw new TooLargeError('No.');
    return 1;
  };
  const found = walk({ sample: () => 20, next: inTurn(21, 20, 21.5, 41, 23, 40, 39), margin });
  expect([found.met, found.throughSize]).toEqual([[20, 21, 40, 39], 40]);
});

test('its nearest miss is the first with the least margin past the enumerated sizes', () => {
  const margin = (k) => ({ 9: 1, 10: 2, 11: 2 })[k] ?? 5;
  expect(walk({ sample: inTurn(20, 9, 10, 11, 21), margin, mayGoFurther: true }).nearest).toEqual({
    case: { n: 10 },
    margin: 2,
    relation: { left: 2, symbol: '≥', right: 0 },
  });
});

test('a round is an eighth of the steps, and every second one starts from a near miss', () => {
  const { moves } = walk({ sample: () => 20 });
  expect(moves.slice(0, 23)).toEqual(['s', ...new Array(20).fill(20), 's', 20]);
});

test('a round ends after 150 steps that meet no new case', () => {
  const stale = walk({ steps: 1700, sample: () => 20, next: inTurn(undefined, 21), mayGoFurther: true });
  expect([stale.moves.indexOf('s', 1), stale.moves.indexOf(21, 153)]).toEqual([153, 165]);
  expect(stale.moves.slice(165).indexOf('s')).toBe(150);
});

test('a round has 2,500 steps at most', () => {
  const crash = () => [].no.such;
  let [draws, moves] = [0, 0];
  const endless = {
    sample: () => (draws++ > 0 ? crash() : 20),
    next: () => 20 + Math.ceil(++moves / 100),
    greatestSize: 99,
  };
  expect(() => walk({ ...endless, steps: 99_999, mayGoFurther: true })).toThrow(TypeError);
  expect(moves).toBe(2500);
});

test('after 50 samples with no margin it starts from a near miss, or else from the case that it was given', () => {
  expect(walk({ sample: () => undefined, start: { n: 3 } }).moves.indexOf(3)).toBe(50);
  const { moves } = walk({ steps: 160, sample: inTurn(20), start: { n: 3 } });
  expect([moves.includes(3), moves.indexOf(20, 42)]).toEqual([false, 91]);
});

test('it always moves to a margin that is no greater', () => {
  const { moves } = walk({ sample: () => 20, next: (k) => k + 1, margin: (k) => 50 - (k >> 1) });
  expect(moves.slice(1, 11)).toEqual(span(20, 29));
});

test('it climbs now and then at the start of a round, whatever the scale of the margin, and not at the end', () => {
  for (const scale of [0.001, 1000]) {
    // Of the rises on offer, every second one is a tenth of the other.
    let offers = 0;
    const next = (k) => k + (offers++ % 2 === 0 ? 1 : 10);
    const { moves } = walk({
      steps: 1600,
      greatestSize: 1e6,
      sample: () => 20,
      next,
      margin: (k) => k * scale,
      mayGoFurther: false,
    });
    const round = moves.slice(1, 201);
    const climbs = (from, to) => round.slice(from, to).filter((k, i) => k < round[from + i + 1]).length;
    expect([climbs(0, 50) > 4, climbs(0, 50) < 22, climbs(160, 199)]).toEqual([true, true, 0]);
  }
});

test('most rounds keep nine tenths of their size, and some go down to the sizes enumerated', () => {
  const floors = span(1, 24).map((seed) => {
    const { moves } = walk({ steps: 320, seed: `${seed}`, sample: () => 40, next: (k) => k - 1, margin: (k) => k });
    return moves[40];
  });
  expect(new Set(floors)).toEqual(new Set([10, 36]));
  expect(floors.filter((floor) => floor === 36).length).toBeGreaterThan(12);
});

test.each([
  [false, [20, 19, 18, 18, 18]],
  [true, [20, 19, 18, 17, 17]],
])('a round examines nothing below its least size (%#)', (mayFall, expected) => {
  const chance = Object.assign(new Chance('floor'), { oneIn: () => mayFall });
  const { moves, met } = walk({ steps: 40, leastSize: 17, chance, sample: () => 20, next: (k) => k - 1 });
  expect([moves.slice(1, 6), met.includes(16)]).toEqual([expected, false]);
});

test('a round does not step to a known case that is below its least size', () => {
  const chance = Object.assign(new Chance('floor'), { oneIn: () => false });
  const { moves } = walk({ steps: 24, chance, sample: inTurn(5, 20), next: (k) => (k === 20 ? 5 : undefined) });
  expect(moves.slice(7, 11)).toEqual(['s', 20, 20, 20]);
});

test('a proposal that a domain refuses as too large is passed over', () => {
  const refuse = () => {
    throw new TooLargeError('No.');
  };
  const forAll = { n: domainOf({ ...integers()[SPACE], admit: refuse }) };
  expect([walk({ steps: 9, sample: refuse }), walk({ steps: 9, statement: { forAll } })]).toMatchObject([
    { met: [] },
    { met: [] },
  ]);
});

test('the third and fourth of every four rounds keep off cases that meet the bound exactly', () => {
  const { moves } = walk({ steps: 160, sample: () => 20, next: () => 21, margin: (k) => 21 - k });
  expect(
    rounds(moves)
      .slice(0, 3)
      .map((round) => round[1]),
  ).toEqual([21, 20, 21]);
});

test('it goes further while the margin falls with the size, if it may, but not past the domain', () => {
  const reach = (more) => walk({ steps: 600, margin: (k) => 1000 - k, next: (k) => k + 1, ...more }).throughSize;
  expect([reach({}), reach({ mayGoFurther: true, max: 70 }), reach({ mayGoFurther: true }) > 120]).toEqual([
    40,
    70,
    true,
  ]);
});

test('it gives up on the 200th case without a margin, or at its end, unless some case had one', () => {
  let calls = 0;
  const wide = { greatestSize: 1e9, steps: 300 };
  expect(() => walk({ ...wide, statement: { holds: () => ++calls > 0 } })).toThrow(NOTHING_TO_STEER_BY);
  expect(calls).toBe(200);
  expect(() => walk({ steps: 1, statement: { holds: () => true } })).toThrow(NOTHING_TO_STEER_BY);
  const once = () => calls++ > 200 || atLeast(1, 0);
  expect(walk({ ...wide, steps: 500, next: () => 1e9 - calls, statement: { holds: once } }).met.length).toBeGreaterThan(
    201,
  );
  expect(walk({ statement: { given: () => false } })).not.toHaveProperty('nearest');
});
