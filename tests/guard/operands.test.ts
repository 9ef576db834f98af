// What each operator does with an operand that is no number, and what it then tells the user.
import { atMost, multiply } from 'counterplay';
import { describe, expect, test } from 'vitest';
import { isFraction, isLargeDigits, isShortWord } from '../../src/guard/values.ts';
import { guardedFunction, runPlain } from './guarded.ts';

const slip = (expression, advice) => `claims.ts:1 computes ${expression}. ${advice}`;
const plainFunction = (body) => runPlain(`return (a, b) => ${body}`);

const MISSING = 'Is a name misspelt, or a return missing? If undefined is meant, give a default with ??.';
const COLLECTION = 'That is a collection, not a number.';
const WAYS = {
  '+': 'Write add(a, b), or a template string to join texts.',
  '-': 'Write subtract(a, b) or negate(a).',
  '*': 'Write multiply(a, b).',
  '/': 'Write divide(a, b).',
};
const onFraction = (operator) =>
  'To JavaScript a fraction, or an integer past 2^53 from Counterplay, is only a text. ' +
  (WAYS[operator] ?? 'Use add(), subtract(), multiply(), divide(), negate() and compare().');

/** Each row: a value, as it is printed, the advice, and whether a look-up may give it. */
const NONSENSE = [
  [undefined, 'undefined', MISSING, true],
  ['no', "'no'", 'That text is not a number.', true],
  [[1, 2], '[ 1, 2 ]', COLLECTION, true],
  [new Set([1]), 'Set(1) { 1 }', COLLECTION, true],
  [Math.abs, '[Function: abs]', 'That is a function. Is a call missing?', false],
  [
    atMost(1, 2),
    'a relation',
    'A relation is an object: return it from holds, alone, in an array or in either().',
    false,
  ],
  [
    { n: 1, k: 2 },
    '{ n: 1, k: 2 }',
    "That is an object. A claim's function gets all the variables in one: write ({ n, k }) => …, with braces.",
    false,
  ],
];
const ARITHMETIC = ['+', '-', '*', '/', '%', '**', '&', '|', '^', '<<', '>>', '>>>'];

describe.each([...ARITHMETIC, '<', '<=', '>', '>='])('%s', (operator) => {
  const computes = ARITHMETIC.includes(operator);
  const rows = NONSENSE.filter(([value]) => operator !== '+' || value !== 'no');
  if (computes) rows.push(['1/2', "'1/2'", onFraction(operator), false]);

  test('refuses nonsense on either side', () => {
    const bodies = ['a ? b', 'a ? 3', 'a ? [b][0]', ...(computes ? ['a ?= b'] : [])];
    for (const apply of bodies.map((body) => guardedFunction(body.replace('?', operator)))) {
      expect(rows.map(([value]) => apply(value, 3))).toEqual(
        rows.map(([, text, advice]) => slip(`${text} ${operator} 3`, advice)),
      );
    }
    for (const apply of bodies
      .with(1, '3 ? b')
      .with(2, '[a][0] ? b')
      .map((body) => guardedFunction(body.replace('?', operator)))) {
      expect(rows.map(([value]) => apply(3, value))).toEqual(
        rows.map(([, text, advice]) => slip(`3 ${operator} ${text}`, advice)),
      );
    }
  });

  test('lets a look-up find nothing, a word or a list', () => {
    for (const [body, print] of [
      [`[a][0] ${operator} b`, (text) => `${text} ${operator} 3`],
      [`b ${operator} [a][0]`, (text) => `3 ${operator} ${text}`],
    ]) {
      const [guarded, plain] = [guardedFunction(body), plainFunction(body)];
      expect(rows.map(([value]) => guarded(value, 3))).toEqual(
        rows.map(([value, text, advice, isFound]) => (isFound ? plain(value, 3) : slip(print(text), advice))),
      );
    }
  });
});

test.each(ARITHMETIC)('%s leaves to JavaScript what turns into a number by design', (operator) => {
  const [guarded, plain] = [guardedFunction(`a ${operator} b`), plainFunction(`a ${operator} b`)];
  const values = [true, null, '12', 'x', '', 2.5, NaN, Infinity, new Date(5), { valueOf: () => 3 }];
  const both = (apply) => values.map((value) => [apply(value, 3), apply(3, value), apply(value, 0)]);
  expect(both(guarded)).toEqual(both(plain));
  if (operator !== '>>>') expect(guarded(7n, 2n)).toBe(plain(7n, 2n));
});

test('a look-up excuses only itself', () => {
  const less = guardedFunction('[a][0] < b');
  expect([less(undefined, undefined), less(undefined, '1/2')]).toEqual([slip('undefined < undefined', MISSING), false]);
});

test('a list or a word is no match for a fraction, a bigint or what is missing', () => {
  const less = guardedFunction('a < b');
  expect([less([1], '1/2'), less('no', 2n), less('no', undefined), less(undefined, 'no')]).toEqual([
    slip("[ 1 ] < '1/2'", COLLECTION),
    slip("'no' < 2n", 'That text is not a number.'),
    slip("'no' < undefined", MISSING),
    slip("undefined < 'no'", MISSING),
  ]);
  expect(guardedFunction('a < "b"')(undefined)).toBe(slip("undefined < 'b'", MISSING));
  expect(guardedFunction('a < 2n')(undefined)).toBe(slip('undefined < 2n', MISSING));
  expect(guardedFunction('`${a}` < b')('1/3', '1/2')).toBe(true);
});

describe('+', () => {
  const WORD = '10101010101010101010';

  test('joins a word to anything', () => {
    const join = guardedFunction('a + b');
    const others = ['1/2', multiply(2 ** 30, 2 ** 30), 1, undefined, [1], 2n];
    const pairs = ['a', WORD, 'and/or'].flatMap((word) =>
      others.flatMap((other) => [
        [word, other],
        [other, word],
      ]),
    );
    expect(pairs.map(([a, b]) => join(a, b))).toEqual(pairs.map(([a, b]) => a + b));
    expect(guardedFunction('["" + a + 1, a + `${b}`, "1" + 2n]')('1/2', '1/3')).toEqual(['1/21', '1/21/3', '12']);
  });

  test('does not join numbers that are spelt as texts', () => {
    const [join, large] = [guardedFunction('a + b'), multiply(2 ** 30, 2 ** 30)];
    expect([join('1/2', '1/3'), join(large, 1), join(1n, large), join(large, '1/2')]).toEqual(
      ["'1/2' + '1/3'", `'${large}' + 1`, `1n + '${large}'`, `'${large}' + '1/2'`].map((sum) =>
        slip(sum, onFraction('+')),
      ),
    );
    expect(guardedFunction('a + 1n')('1/2')).toBe(slip("'1/2' + 1n", onFraction('+')));
    expect(guardedFunction('1n + a')(undefined)).toMatch('Cannot mix BigInt');
  });
});

test.each([
  ['-a', '-'],
  ['a++', '+'],
  ['--a', '+'],
  ['Math.abs(a)', 'Math.abs'],
  ['Math.max(1, b, a)', 'Math.max'],
])('%s refuses nonsense, unless it was looked up', (body, name) => {
  const rows = [...NONSENSE, ['1/2', "'1/2'", onFraction(name), false]];
  const [apply, applyFound] = [guardedFunction(body), guardedFunction(`{ a = [a][0]; return ${body} }`)];
  const refusal = ([, text, advice]) => slip(`${name}(${text})`, advice);
  expect(rows.map(([value]) => apply(value, 1))).toEqual(rows.map(refusal));
  expect(rows.map(([value]) => applyFound(value, 1))).toEqual(rows.map((row) => (row[3] ? NaN : refusal(row))));
  expect([apply('12', 1), apply(NaN, 1)]).toEqual([plainFunction(body)('12', 1), NaN]);
});

test.each([
  ['~a', undefined, -1],
  ['a | 0', undefined, 0],
  ['~a', '1/2', slip("~('1/2')", onFraction('~'))],
  ['-a', 2n, -2n],
  ['Math.max(...[a], 1)', undefined, NaN],
  ['Math.max(1, ...[a])', '1/2', slip("Math.max('1/2')", onFraction('Math'))],
  ['Math.max(a, [b][0])', undefined, NaN],
  ['Math.imul(a, 2)', undefined, 0],
  ['Math.pow(a, 2)', '1/2', slip("'1/2' ** 2", onFraction('**'))],
  ['Math.pow(2, a)', undefined, slip('2 ** undefined', MISSING)],
  ['Math.pow(2, [a][0])', undefined, NaN],
  ['Math.pow([a][0], 2)', undefined, NaN],
  ['Math.pow(a)', '1/2', slip("Math.pow('1/2')", onFraction('Math'))],
  ['Math.pow(2, ...[a])', '1/2', slip("Math.pow('1/2')", onFraction('Math'))],
  ['[Math.max(), Math.abs?.(a), Number(), Number(...[a]), BigInt(...[1])]', -2, [-Infinity, 2, 0, -2, 1n]],
  ['Number(a)', '1/2', slip("Number('1/2')", onFraction('Number'))],
  ['+a', '1/2', slip("+('1/2')", onFraction('+'))],
  ['[Number(a), +a]', 'no', [NaN, NaN]],
  ['[Number(a), +a]', undefined, [NaN, NaN]],
  ['[Number(a), isNaN(b)]', '1/2', [NaN, true]],
  ['[isFinite(+a), Number.isInteger(Number(a)), Number.isSafeInteger(+a)]', '1/2', [false, false, false]],
  ['thisFinite(+a)', '1/2', slip("+('1/2')", onFraction('+'))],
  ['isFiniteSet(+a)', '1/2', slip("+('1/2')", onFraction('+'))],
  ['`${a}` * 2', '1/2', slip("'1/2' * 2", onFraction('*'))],
  ['a * 31', '1/2', slip("'1/2' * 31", onFraction('*'))],
  ['a.length * 1000000', { length: '1/2' }, slip("'1/2' * 1000000", onFraction('*'))],
  ['a.v += 1', { v: '1/2' }, slip("'1/2' + 1", onFraction('+'))],
  ['a[0] *= 2', ['1/2'], slip("'1/2' * 2", onFraction('*'))],
])('%s for %o', (body, a, outcome) => {
  expect(guardedFunction(body, 'let thisFinite = String, isFiniteSet = String')(a)).toEqual(outcome);
});

describe('a text', () => {
  test('is a fraction as Counterplay spells one, up to 2000 characters', () => {
    const fractions = ['1/2', '-1/2', '9/10', '120/301', `1/${'3'.repeat(1998)}`];
    const others = ['0/2', '01/2', '1/02', '1/0', '1/2 ', '1 1/2', '1/-2', '1/2/3', '1/', '12', 'a/b', 0.5, ['1/2']];
    expect([...fractions, ...others, `1/${'3'.repeat(1999)}`].filter(isFraction)).toEqual(fractions);
  });

  test('is a large integer from 2^53 on', () => {
    const large = ['9007199254740992', '-9007199254740992', '1'.repeat(2000)];
    const others = ['9007199254740991', '09007199254740992', '9007199254740992 ', '1 9007199254740992', 2 ** 53, null];
    expect([...large, ...others, '1'.repeat(2001)].filter(isLargeDigits)).toEqual(large);
  });

  test('is a short word if it can be neither', () => {
    const words = ['', 'a', '1'.repeat(15)];
    expect([...words, '1'.repeat(16), '1/2', '123/4', 5, ['a']].filter(isShortWord)).toEqual(words);
  });
});
