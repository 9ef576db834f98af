// Arithmetic past 2^53, with bigints as the oracle.
import * as fc from 'fast-check';
import { afterEach, describe, expect, test } from 'vitest';
import { beginCall, mayFollow, noteOf, noteResult } from '../../src/exact/rounding.ts';
import { CHECKS } from '../../src/guard/arithmetic.ts';
import { forgetLargeNumbers, roundedAt } from '../exact/ledger.ts';
import { outcomeOf, runGuarded, runPlain } from './guarded.ts';

afterEach(forgetLargeNumbers);

const ROUNDED = roundedAt('claims.ts:1');
const isLarge = (value) => Math.abs(Number(value)) >= 2 ** 53;
const withBigints = (code) => runPlain(`return ${code.replace(/\d+/g, '$&n')}`);
const outcomeOfCode = (code) => outcomeOf(runGuarded, code.includes('return') ? code : `return ${code}`);

const LEFTS = [
  '3',
  '3 ** 20',
  '2 ** 52',
  '2 ** 52 - 1 + 2 ** 52',
  '2 ** 53',
  '2 ** 53 + 1',
  '3 ** 40',
  '-(3 ** 40)',
  '2 ** 70',
];
const RIGHTS = {
  '+': [...LEFTS, '-(2 ** 53)'],
  '-': LEFTS,
  '*': LEFTS,
  '%': ['2', '7', '3 ** 20'],
  '**': ['1', '2', '5'],
};

/** Ways to write one operation. Its operands come from a file's text, or from outside. */
const FORMS = {
  'a ? b': (operator) => `a ${operator} b`,
  'a ?= b': (operator) => `a ${operator}= b`,
  'row[0] ?= b': (operator) => `[a][0] ${operator}= b`,
};

/** A large result has the exact one among its meanings. A small one is exact, or refused. */
function faultOf(outcome, exact, isAnyRounded) {
  if (typeof outcome === 'string') return outcome === ROUNDED && isAnyRounded && !isLarge(exact) ? undefined : outcome;
  if (!isLarge(outcome)) return BigInt(outcome) === exact ? undefined : `${outcome} is not ${exact}`;
  const { meanings = [], place } = noteOf(outcome) ?? {};
  if (!meanings.includes(exact)) return `${meanings} lacks ${exact}`;
  const isRounded = meanings.some((each) => each !== BigInt(outcome));
  return place === (isRounded ? 'claims.ts:1' : undefined) ? undefined : `its place is ${place}`;
}

describe.each(Object.entries(RIGHTS))('%s is followed', (operator, rights) => {
  const pairs = LEFTS.flatMap((left) => rights.map((right) => [left, right]));
  const faultsOf = (compute) =>
    pairs.flatMap(([left, right], i) => {
      const isAnyRounded = [left, right].map(withBigints).some((exact) => BigInt(Number(exact)) !== exact);
      forgetLargeNumbers();
      const fault = faultOf(outcomeOf(compute, i), withBigints(`(${left}) ${operator} (${right})`), isAnyRounded);
      return fault === undefined ? [] : [`${left}, ${right}: ${fault}`];
    });

  test.each(Object.entries(FORMS))('in %s', (_, form) => {
    const makers = (codes) => `[${codes.map((code) => `() => ${code}`)}]`;
    const [apply, as, bs] = runGuarded(`return [(a, b) => ${form(operator)}, ${makers(LEFTS)}, ${makers(rights)}]`);
    expect(faultsOf((i) => apply(as[Math.floor(i / bs.length)](), bs[i % bs.length]()))).toEqual([]);
  });

  test('between constants', () => {
    const all = runGuarded(`return [${pairs.map(([left, right]) => `() => (${left}) ${operator} (${right})`)}]`);
    expect(faultsOf((i) => all[i]())).toEqual([]);
  });
});

test.each([1, 2, 3, 4])('random comparisons agree with bigints, or are refused (%i)', (seed) => {
  const { sum } = fc.letrec((tie) => ({
    sum: fc.oneof(
      { maxDepth: 2 },
      fc.constantFrom('1', '2', '6', '2 ** 26', '3 ** 17', '2 ** 52', '2 ** 53', '3 ** 34'),
      fc.tuple(tie('sum'), fc.constantFrom('+', '-', '*'), tie('sum')).map((parts) => `(${parts.join(' ')})`),
      tie('sum').map((part) => `(-(${part}))`),
    ),
  }));
  const comparisons = fc.tuple(
    sum,
    fc.constantFrom('<', '<=', '===', '!==', '>'),
    fc.constantFrom('+ 1', '- 2', '* 1'),
  );
  for (const [side, operator, change] of fc.sample(comparisons, { seed, numRuns: 25 })) {
    const code = `${side} ${operator} ${side} ${change}`;
    expect([withBigints(code), ROUNDED], code).toContain(outcomeOfCode(code));
  }
});

test.each([
  '3 ** 40 / 3 === 3 ** 39 + 1',
  '(2 ** 60 + 2) / 2 === 2 ** 59',
  '(2 ** 54 + 2) / 6',
  'Math.floor(2 ** 70 / 10) % 10',
  'Math.abs(1 - 2 ** 60) === 2 ** 60',
  'Math.abs([1 - 2 ** 60][0]) % 2',
  '(-1) ** (3 ** 40)',
  '3 ** 40 & 1',
  '(2 ** 60 + 9) & 15',
  '2 ** 53 + 1 - 5000000000000000',
  '-(2 ** 60 + 1) === -(2 ** 60)',
  '-(2 ** 60 + 1) + 2 ** 60',
  '2 ** 60 === 2 ** 60 + 1',
  '2 ** 60 + 1 === 2n ** 60n',
  '2n ** 60n < 2 ** 60 + 1',
  '2 ** 60 + 1 > "1152921504606846976"',
  '2 ** 53 + 1 === 9007199254740992',
  '(2 ** 60 + 1) % 2 ** 59',
  'BigInt(2 ** 60 + 1)',
  'BigInt([2 ** 60 + 1][0])',
  'Math.pow(3, 40) % 2',
  'Number(3n ** 40n) % 2',
  'Number(-(3n ** 40n)) % 2',
  'Number(2n ** 53n - 1n) + 2 === 2 ** 53',
  '(Number(2n ** 53n - 1n) + 2) % 2',
  '+"9007199254740993" % 2',
  '-"9007199254740993" % 2',
  '"9007199254740993" * 1 === 2 ** 53',
  '(9007199254740991 + 2) % 2',
  '(1e20 + 1) % 2',
  '(1 - 1e20) % 2',
  '(2 ** 26 * (2 ** 27 - 1) + 2 ** 15 * 2 ** 11 + 1) % 2',
  '(2 ** 26 * (2 ** 27 - 1) + (2 ** 26 - 1) + 2) % 2',
  '2 ** 1024 === 2 ** 1025',
  '-(2 ** 1024) === -(2 ** 1025)',
  '2 ** 1024 + 1 === 2 ** 1024',
  '2 ** 1024 - 2 ** 1024',
  '1 - 2 ** 1024 < -(2n ** 1024n)',
  'const a = `${3 ** 20}` * 1; return (a * a) % 2',
  'const f = (a) => a.length * 2 ** 15 * 2 ** 15; return (f({ length: 2 ** 30 }) + 1) % 2',
  'let x = 2 ** 60; for (let i = 0; i < 9; i++) x += 1; return x % 2',
  'let x = 2 ** 60; for (let i = 0; i < 9; i++) x += 1; return (3 * x) % 2',
  '"use strict"; return (Number.MAX_SAFE_INTEGER + 2) % 2',
])('%s is refused', (code) => {
  expect(outcomeOfCode(code)).toBe(ROUNDED);
});

test.each([
  '2 ** 60 / 4 === 2 ** 58',
  '(2 ** 60 + 1) / 2 === 2 ** 59',
  '(2 ** 60 / 3) % 2',
  '(2 ** 53 + 1) / 2 ** 0',
  '(3 ** 34 + 3) / 3',
  '3 ** 40 / 2 ** 60',
  'Math.round(3 ** 40 / 3 ** 34)',
  'Math.floor(3 ** 40 / Math.E) % 2',
  'Math.abs(3 ** 40 / 3 ** 34 - 729) < 1e-9',
  '[Math.abs(-(2 ** 60)) % 7, Math.abs(3 ** 40) > 0, (-1) ** (2 ** 60)]',
  '3 ** 40 / 0 === Infinity',
  '3 ** 40 % 0',
  '2 ** 1024 % 0',
  '2 ** 1024 / 0',
  '3 ** 40 * 0',
  '(2 ** 60 + 16) & 15',
  '(2 ** 60 + 7) % 7 === 1',
  '(3 ** 40 | 1) >>> 0',
  '3 ** 40 & 255',
  '3 ** 40 % 2.5',
  '(3 ** 40 * 0.1) % 2',
  '(3 ** 40 + 0.5) > 0',
  '(1e20 * 3 + 1e20) % 7',
  '1e23 * 7 === 7e23',
  '1e23 + 1e22 === 1.1e23',
  '(1e20 + 0.5) % 2',
  '[(1e23 * 7) % 5, (1e23 + 1e22) % 7, (1e20 + 16384) % 7]',
  '["9007199254740993" | 0, "9007199254740993" & 255, ("9007199254740993" * 31) % 2]',
  'Number("1e20") % 7',
  '0.5 ** -60 % 7',
  '"9007199254740993" ** -1',
  '"9007199254740993" ** 0',
  '(3 ** 30 * 1103515245) % 7',
  '[BigInt(2 ** 60), BigInt(1e20), BigInt("9007199254740993"), BigInt(2n ** 60n + 1n)]',
  '[-(2 ** 60) % 7, -1e20 % 7, ~(3 ** 40)]',
  '[Number(2n ** 60n) % 7, Number(5n), Number("12")]',
  '[-[3n ** 40n][0], 3 ** 40 > 2 ** 60, Infinity - 1 === Infinity]',
])('%s stands', (code) => {
  expect(outcomeOfCode(code)).toEqual(runPlain(`return ${code}`));
});

test.each([
  ['const x = 2 ** 60 + 1;\nreturn (x * 3) % 2', 1],
  ['const x = 2 ** 60 + 1;\nreturn (3 * x) % 2', 1],
  ['const x = 2 ** 60 + 1;\nreturn -x % 2', 1],
  ['const x = 2 ** 60 + 1;\nconst y = 2 ** 61 + 1;\nreturn (y + x) % 3', 2],
  ['const x = 2 ** 60;\nconst y = x + 1;\nreturn y % 2', 2],
  ['const x = 3n ** 40n;\nconst y = Number(x);\nreturn BigInt(y)', 2],
])('the first rounding in %j is on line %i', (code, line) => {
  expect(outcomeOfCode(code)).toBe(roundedAt(`claims.ts:${line}`));
});

test.each([
  [(2 ** 54 + 4) / 3, 2 ** 54 + 4, '/', 3],
  [1, 2 ** 54 + 4, '**', 0],
  [2 ** -60, 2 ** 60, '**', -1],
])('the small result %d of %d %s %d is no error', (result, left, operator, right) => {
  noteResult(2 ** 54 + 4, 'unknown', 'claims.ts:1');
  noteResult(2 ** 60, [2n ** 60n], 'claims.ts:1');
  expect(() => CHECKS[operator](result, left, right, 'claims.ts:2')).not.toThrow();
});

test('only the negation of a number is noted', () => {
  runGuarded('return [2 ** 60 + 1, -[2n ** 60n][0], ~"1152921504606846977"]');
  expect(noteOf(-(2 ** 60))).toBeUndefined();
});

test('past the operations that one call follows, only remainders and close comparisons are refused', () => {
  const [start, ...later] = runGuarded(
    'return [() => 3 ** 40, (x) => (x * 5) % 2, (x) => (x * 5) & 1, (x) => x * 5 === x * 5, ' +
      '(x) => x * 5 > x, () => Number(7n ** 30n)]',
  );
  const x = start();
  while (mayFollow());
  CHECKS['*'](x * 5, x, 5, 'claims.ts:1');
  const outcomes = later.map((work) => outcomeOf(work, x));
  expect(outcomes).toEqual([ROUNDED, ROUNDED, ROUNDED, true, Number(7n ** 30n)]);
  beginCall();
  expect([noteOf(x * 5), noteOf(outcomes[4])]).toEqual([undefined, undefined]);
});
