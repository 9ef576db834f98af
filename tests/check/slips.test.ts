// The slips in a claim's own functions that check() catches with no loader. They are given as text, which no compiler rewrites.
import * as library from 'counterplay';
import { expect, test } from 'vitest';
import { readCondition } from '../../src/check/condition.ts';
import { Engine } from '../../src/check/engine.ts';
import { refuseSlips } from '../../src/check/slips.ts';
import { watchSides } from '../../src/claim/mistaken-sides.ts';
import { oraclesAgree } from '../../src/claim/oracles-agree.ts';
import { relationsMade } from '../../src/claim/relation.ts';
import { readStatement } from '../../src/claim/statement.ts';

const { atMost, divide, either, equal, oneOf } = library;
const helpers = { atMost, divide, either, equal, get: (value, key) => value[key], isEven: (k) => k % 2 === 0 };
const compiled = (code) => new Function(...Object.keys(helpers), `return ${code}`)(...Object.values(helpers));

function outcomeOf(holds, value) {
  try {
    const watched = refuseSlips('holds', typeof holds === 'string' ? compiled(holds) : holds, Object.keys(value));
    return readCondition(watched, value) === undefined;
  } catch ({ message }) {
    return message;
  }
}

const braces = (names) => `holds gets all the variables in one object. Write ({ ${names} }) => …, with braces.`;
const fraction = (what) =>
  `holds hands ${what} to one of JavaScript's operators, but a fraction is only a text to them. Use atMost(), below(), compare(), add() or multiply().`;
const misused = (what) =>
  `${what}. A relation is an object, so ||, &&, !, if and every() take it as true. For "or", return either(…, …) or exists(…). ` +
  'For "and", return an array: [atMost(a, b), atMost(b, c)], or values.map((v) => atMost(v, 0)).';
const HIDDEN = misused('holds has a relation before ||, so what follows is never reached');
const [n, half] = [{ n: 1 }, { n: 1, x: '1/2' }];

// prettier-ignore
test.each([
  ['(v) => v > 0', half, braces('n, x')],
  ['(v) => v.length > 0', n, braces('n')],
  ['(v) => v.m > 0', n, 'holds asks for m, but forAll declares n.'],
  ['({ length }) => length > 0', half, 'holds asks for length, but forAll declares n and x.'],
  ['({ n }) => n > 0', {}, 'holds asks for n, but there are no variables.'],
  ['(v) => v.length > 0', { length: 1 }, true],
  ['({ n }) => 0 < n < 5', n, 'holds chains comparisons, but JavaScript reads a < b < c as (a < b) < c. Write a < b && b < c.'],
  ['(k) => !isEven(k)', n, braces('n')],
  ['(k) => true', n, true],
  ['(k) => get(k, "length") === undefined', n, true],
  ['(n) => true', n, braces('n')],
  ['(n12) => true', n, braces('n')],
  ['(n1) => true', { n1: 1 }, braces('n1')],
  ['(n1x) => true', { nx: 1 }, true],
  ['(n) => get(n, "n") === 1', n, true],
  ['(n) => get(n, "n") === 2', n, false],
  ['(n) => get(n, "other") === undefined', n, braces('n')],
  ['(n) => get(n, "other") === undefined && get(n, "n") === 1', n, true],
  ['(n) => get(n, "n") === 1 && get(n, "length") === undefined', n, braces('n')],
  ['(n) => get(n, "n") === 1 && get(n, 0) === undefined', n, braces('n')],
  ['(n) => get(n, "n") === 1 && equal(n, 1)', n, braces('n')],
  ['({ n, x }) => n < x', half, fraction('x')],
  ['({ x, n }) => x < n', half, fraction('x')],
  ['({ n, x }) => n < 2 && x !== 1', half, true],
  ['({ n }) => n < 2 && divide(n, 2) !== 1', n, true],
  ['({ n }) => divide(n, 2) < 1', n, fraction('divide(…)')],
  ['({ n }) => divide(n, 1) < 1', n, false],
  ['({ x }) => /* __counterplay has guarded this */ x < 1', half, false],
  ['() => atMost(2, 1) || true', n, HIDDEN],
  ['() => either(false, false) || [true]', n, HIDDEN],
  ['() => /* __counterplay has guarded this */ atMost(2, 1) || true', n, false],
  ['() => atMost(2, 1) || atMost(3, 1)', n, false],
  ['() => atMost(2, 1) || 5', n, false],
  ['() => atMost(1, 2) || false', n, true],
  ['({ n }) => isEven(n) || either(atMost(2, 1), atMost(1, 2))', n, true],
  ['({ n }) => isEven(n) || atMost(2, 1)', n, false],
  ['({ n }) => isEven(n) || false', n, false],
  ['() => atMost(1, 2) && true', n, misused('holds made a relation and did not return it')],
  ['(() => { let calls = 0; return () => isEven(++calls) || atMost(2, 1); })()', n, false],
])('%s at %j', (code, value, outcome) => {
  expect([outcomeOf(code, value), relationsMade.falsified]).toEqual([outcome, undefined]);
});

test('a function whose text is hidden is called as it is', () => {
  expect(outcomeOf(compiled('({ m }) => m === undefined').bind(), n)).toBe(true);
});

test('the first 256 cases are watched', () => {
  const watched = refuseSlips('holds', compiled('(v) => Object.hasOwn(v, "valueOf")'), ['n']);
  expect(Array.from({ length: 258 }, () => watched(n)).indexOf(false)).toBe(256);
});

test('each oracle of an agreement is read under its own name', () => {
  const agree = (code) => oraclesAgree({ slow: () => 1, fast: compiled(code) });
  expect(['({ m }) => m', '({ n }) => n', '({ n }) => 2'].map((code) => outcomeOf(agree(code), n))).toEqual([
    'The oracle "fast" asks for m, but forAll declares n.',
    true,
    false,
  ]);
});

test('a new claim forgets what an earlier one left behind', () => {
  relationsMade.falsified = 0;
  watchSides(() => 'stale advice');
  const engine = new Engine(readStatement({ holds: () => equal('a', 'b') }));
  expect(engine.examine({}).failure).toEqual({ relation: { left: 'a', symbol: '=', right: 'b' } });
});

test.each([
  [{ given: () => atMost(1, 2) && true }, 'given made a relation, which is an object and so always truthy.'],
  [
    { cover: { a: () => atMost(1, 2) && true } },
    'A class of cover made a relation, which is an object and so always truthy.',
  ],
  [
    { forAll: { k: oneOf([1]).filter(() => atMost(1, 2) && true) } },
    'A filter, a rule or .and() made a relation, which is always truthy.',
  ],
])('a relation outside holds is an error (%#)', async (scope, message) => {
  const verdict = await library.check({ holds: () => true, ...scope });
  expect(verdict.message).toBe(`${message} Use <, ===, compare() or some() there.`);
});
