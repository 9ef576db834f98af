// What spares the algebra a walk through every option, each in a store of its own.
import { canonicalForm, definePartizan, sum } from 'counterplay/partizan';
import { expect, test } from 'vitest';
import { add } from '../../src/partizan/arithmetic.ts';
import { Store } from '../../src/partizan/form.ts';
import { orderOf } from '../../src/partizan/order.ts';
import { parseForm } from '../../src/partizan/parse.ts';
import { printForm } from '../../src/partizan/print.ts';
import { formsOf } from '../../src/partizan/value.ts';

const read = (...texts) => {
  const store = new Store(2 ** 20);
  return texts.map((text) => parseForm(store, text));
};

test.each([
  ['+-1', '+-(1*200)'],
  ['3|1', '{3*200|1*200}'],
  ['2,{3|0}|-2', '{2*200,{3*200|*200}|-2*200}'],
  ['2|-2,{0|-3}', '{2*200|-2*200,{*200|-3*200}}'],
  ['4|3||1|0', '{4*200|3*200||1*200|*200}'],
])('where each player has an urgent move in %s, no option of a large nimber is tried', (text, expected) => {
  expect(printForm(add(...read(text, '*200')))).toBe(expected);
});

test.each([
  '1,1*|0',
  '0|-1,-1*',
  '1,1*,{3|0}|-1',
  '1,{1|0}|0',
  '2|1||1',
  '0||0|-2',
  '3|0,*||0',
  '3|0,{2|-4}||0',
  '0||0,{4|-2}|-3',
  '3|{1|0},{4|-4}||-1',
  '1,{2|1}|1*',
  '2,{3|1}|{2|0},1',
])('%s plus a small game is what all the moves in both give', (text) => {
  for (const small of ['*', '*2', '^', 'v', '^*', 'v*']) {
    const [g, e] = read(text, small);
    const options = (side) => [...g.options[side].map((x) => add(x, e)), ...e.options[side].map((x) => add(g, x))];
    const whole = parseForm(g.store, ['left', 'right'].map((side) => options(side).map(printForm)).join('|'));
    expect(printForm(add(g, e)), small).toBe(printForm(whole));
  }
});

test.each([
  ['^1000000', '^999999*5', '>'],
  ['^1000000', '^999999*', '||'],
  ['*1000000', '{0|-1}', '>'],
  ['*1000000', '{1|*999999}', '<'],
  ['*1000000', '{1|*1000000}', '||'],
  ['*1000000', '{1|*1000001}', '<'],
  ['*1000000', '{1|v*1000001}', '<'],
  ['9007199254740993', '9007199254740992', '>'],
])('%s stands to %s as %s', (left, right, expected) => expect(orderOf(...read(left, right))).toBe(expected));

test.each([
  ['0|*', '^'],
  ['*|0', 'v'],
  ['0|^', '^^*'],
  ['0,1,-1|-3,-5,-4', '{1|-5}'],
  ['{9|0},-1|-9', '{9|0||-9}'],
  ['^,*|0', '^*'],
  ['^,*|-1', '{*,^|-1}'],
  ['{0|-1},v|-9', '{v,{0|-1}|-9}'],
  ['v,{0|-1}|-9', '{v,{0|-1}|-9}'],
  ['{v|-1},{^|-3}|-9', '{{^|-3},{v|-1}|-9}'],
  ['3‖2|1', '{3||2|1}'],
  ['-1^', '-1^'],
  ['1*|-1*', '+-(1*)'],
  ['+-(2|1)', '+-{2|1}'],
  ['+-(1Tiny({2|1}))', '+-(1Tiny({2|1}))'],
  ['6|{5|{4|{3|{2|1}}}}', '{6|{5||||4|||3||2|1}}'],
  ['-1 + +-{1,{2|0}} + 1', '+-{1,{2|0}}'],
])('%s is simplified to %s', (text, expected) => expect(printForm(read(text)[0])).toBe(expected));

test('a form may be 500 deep', () => {
  const store = new Store(1000);
  const deeper = (form) => store.compound({ left: [form], right: [store.zero] });
  const deepest = Array.from({ length: 500 }).reduce(deeper, store.zero);
  expect(() => deeper(deepest)).toThrow('A game may be nested at most 500 deep.');
});

test('a value from a game’s own store can be used with any other', () => {
  const game = definePartizan({
    left: (n) => (n === 2 ? [1] : n === 1 ? [0] : []),
    right: (n) => (n === 2 ? [0] : []),
  });
  const value = game.value(2);
  expect([value, game.outcome(2), sum(value, value), canonicalForm(value)]).toEqual(['{1|0}', 'N', 1, '{1|0}']);
  expect(formsOf(value)[0].store).toBe(formsOf(0)[0].store);
});
