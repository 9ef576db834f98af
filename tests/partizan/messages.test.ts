import { oneOf } from 'counterplay';
import { canonicalForm, definePartizan, options, order, relate, shortGames, sum } from 'counterplay/partizan';
import { expect, test } from 'vitest';
import { Store } from '../../src/partizan/form.ts';
import { parseForm } from '../../src/partizan/parse.ts';

const error = (name, message) => expect.objectContaining({ name, message });
const NO_BAR = "a bar must part Left's options from Right's, as in {1,*|0} or {|}";
const MISSING = 'something is missing. The game with no moves is 0';

test.each([
  ['', MISSING],
  ['()', MISSING],
  ['{}', NO_BAR],
  ['{1}', NO_BAR],
  ['1,2', NO_BAR],
  ['(1,2)', NO_BAR],
  ['{3|2|1}', 'one bar must be the longest. Write {3||2|1} or {3|2||1}, or add braces'],
  ['{0|', "it ends where '}' should be"],
  ['(0|1}', "'}' stands at character 5, where ')' should be"],
  ['1 2', "'2' stands at character 3, where the end should be"],
  ['1 +', 'it ends where a game should be'],
  ['Tiny 2', "'2' stands at character 6, where '(' should be"],
  ['1/0', '1/0 divides by zero'],
  ['1 / 00', '1 / 00 divides by zero'],
  ['1 + ?', "'?' at character 5 means nothing"],
  ['only', "'only' at character 1 means nothing"],
  ['upon', "'upon' at character 1 means nothing"],
  ...['on', 'OFF', 'over', 'under', 'dud', 'pass'].map((name) => [
    `{0|${name}}`,
    `'${name}' at character 4 belongs to loopy games, and only short ones have values here`,
  ]),
])('%j is no game', (text, reason) => {
  expect(() => canonicalForm(text)).toThrow(error('SyntaxError', `'${text}' is no game: ${reason}.`));
});

test.each([
  [
    () => canonicalForm('1/06'),
    '1/06 is not dyadic. A number is a short game only if its denominator is a power of 2.',
  ],
  [() => canonicalForm(null), "A game is a number or a string such as '{2|-1/2}' or '^*', not null."],
  [() => relate(0, '==', 0), "relate() takes one of =, <, <=, >, >=, || between two games, not '=='."],
  [() => relate(0, '=', 0, 0), 'relate() takes three arguments, not 4.'],
  [() => order(0, 0, 0), /^order\(\)/],
  [() => shortGames(3), 'shortGames() takes no arguments. A budget sets how far it is checked.'],
])('a call that makes no sense is refused (%#)', (call, message) => expect(call).toThrow(message));

const RULES = { left: () => [], right: () => [] };

test.each([
  [() => definePartizan({ ...RULES, moves: () => [] }), /definePartizan/],
  [() => definePartizan({ right: RULES.right }), 'left must be a function'],
  [() => definePartizan({ ...RULES, split: 1 }), 'split must be a function'],
  [() => definePartizan({ ...RULES, canonical: 1 }), 'canonical must be a function'],
  [() => definePartizan(RULES, { memory: 1 }), "definePartizan's second argument"],
  [() => definePartizan(RULES).agreement('x/y', oneOf([0]), { says: '' }), "A game's agreement"],
])('a malformed definition is refused (%#)', (call, message) => expect(call).toThrow(message));

const NUMBER = 'A number in a game must have its numerator and denominator below 2^1000.';
const SMALL = 'A nimber or a multiple of up may be at most 2,147,483,647.';
const DEEP = 'A game may be nested at most 500 deep.';
const parse = (text) => parseForm(new Store(2 ** 20), text);
const bars = (count) => Array.from({ length: count }, (_, i) => '|'.repeat(i + 1)).join(' ');

test.each([
  ['a numerator', (over) => parse(`${2n ** 1000n - 1n + BigInt(over)}`), NUMBER],
  ['a denominator', (over) => parse(`1/${2n ** BigInt(999 + over)}`), NUMBER],
  ['the digits of a number', (over) => parse('0'.repeat(2000 + over)), /^The number '0+'.* is too long\.$/],
  ['a nimber', (over) => parse(`*${2 ** 31 - 1 + over}`), SMALL],
  ['downs', (over) => parse(`v${2 ** 31 - 1 + over}`), SMALL],
  [
    'the options of a nimber',
    (over) => parse(`*${1024 + over}`).options,
    'This needs every option of *1025, and they are listed only up to *1024.',
  ],
  ['a text', (over) => parse('0'.padEnd(1e6 + over)), 'A game may take 1,000,000 characters, not 1,000,001.'],
  ['brackets', (over) => parse(`${'('.repeat(1001 + over)}0${')'.repeat(1001 + over)}`), DEEP],
  ['bars', (over) => parse(bars(501 + over)), DEEP],
  ['bars that shorten', (over) => parse([...bars(501 + over)].reverse().join('')), DEEP],
  [
    'forms',
    (over) => parseForm(new Store(3), over ? '1*+2' : '1*'),
    'This needs more than 3 different canonical forms.',
  ],
])('%s may reach the limit, and not pass it', (_, work, message) => {
  work(0);
  expect(() => work(1)).toThrow(expect.objectContaining({ name: 'TooLargeError' }));
  expect(() => work(1)).toThrow(message);
});

test('many terms are not a deep text', () => expect(canonicalForm('+1'.repeat(1100))).toBe(1100));

test('a sum that needs too many moves, or too many of a nimber’s options, is refused', () => {
  expect(() => sum('^1000000', 'Tiny(1)')).toThrow(error('TooLargeError', DEEP));
  expect(() => sum('*129', 'Tiny(1)')).toThrow(
    error('TooLargeError', 'This sum needs every option of *129, and they are followed only up to *128.'),
  );
  expect(sum('*200', '+-1')).toBe('+-(1*200)');
  expect(options('^*2000')).toEqual({ left: [0], right: ['*2001'] });
});

test('a value whose text would pass a million characters is refused', () => {
  // Each step writes the one before it twice.
  const game = definePartizan({
    left: ([n, x]) => (n > 0 ? [[n - 1, x + n]] : x > 0 ? [[0, x - 1]] : []),
    right: ([n, x]) => (n > 0 ? [[n - 1, x]] : []),
  });
  expect(() => game.value([19, 0])).toThrow(
    error('TooLargeError', 'This value takes more than 1,000,000 characters to write.'),
  );
});

test('a game may have one form for each kB of its memory budget', () => {
  const game = definePartizan({ ...RULES, left: (n) => (n > 0 ? [n - 1] : []) }, { memoryBytes: 100_999 });
  expect(game.value(99)).toBe(99);
  expect(() => game.value(100)).toThrow('This needs more than 100 different canonical forms.');
});
