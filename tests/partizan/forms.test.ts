// Each of these has a store of its own, so that no answer is one that an earlier test left behind.
import { describe, expect, test } from 'vitest';
import { add, negate } from '../../src/partizan/arithmetic.ts';
import { birthdayOf } from '../../src/partizan/birthday.ts';
import { Comparisons } from '../../src/partizan/comparisons.ts';
import { Store } from '../../src/partizan/form.ts';
import { orderOf } from '../../src/partizan/order.ts';
import { parseForm } from '../../src/partizan/parse.ts';
import { printForm } from '../../src/partizan/print.ts';
import { meanOf, temperatureOf } from '../../src/partizan/thermograph.ts';
import { minus, playOut, randomTrees, textOf, tree } from './definition.ts';

function reader() {
  const store = new Store(2 ** 20);
  return (text) => parseForm(store, text);
}

const trees = new WeakMap();
function treeOf(form) {
  if (!trees.has(form)) trees.set(form, tree(form.options.left.map(treeOf), form.options.right.map(treeOf)));
  return trees.get(form);
}
const heightOf = ({ left, right }) => Math.max(0, ...[...left, ...right].map((g) => 1 + heightOf(g)));

const NAMED = [
  '0',
  '1',
  '-1',
  '1/2',
  '-3/4',
  '*',
  '*2',
  '*3',
  '^',
  'v',
  '^*',
  'v*',
  '^^',
  'vv*',
  '^*2',
  'v*3',
  '1*',
  '1^',
];
const OTHERS = [
  '+-1',
  '1|0',
  '0|-1',
  '1|*',
  '*|-1',
  '1*|0',
  '1,1*|0',
  'Tiny(1)',
  'Miny(1)',
  '0|v*',
  '0,*|v',
  '2|1||0',
  '1|1||0|-2',
];

describe.each([...NAMED, ...OTHERS])('%s', (text) => {
  test('is compared with and added to other small games as play shows', () => {
    const read = reader();
    const g = read(text);
    const wrong = [...NAMED, ...OTHERS].filter((other) => {
      const [one, two] = [treeOf(g), treeOf(read(other))];
      const total = treeOf(add(g, read(other)));
      return orderOf(g, read(other)) !== playOut(one, minus(two)) || playOut(one, two, minus(total)) !== '=';
    });
    expect(wrong).toEqual([]);
    expect(playOut(treeOf(g), treeOf(negate(g)))).toBe('=');
    expect(Number(birthdayOf(g))).toBe(heightOf(treeOf(g)));
  });

  test('as an option gives the game that it should, in the one form', () => {
    const read = reader();
    const wrong = [...NAMED, '', '0,*', '0,*2', '0,^*', '*,^'].flatMap((others) => {
      const [own, list] = [[treeOf(read(text))], others ? others.split(',').map((other) => treeOf(read(other))) : []];
      return [tree(own, list), tree(list, own)].filter((game) => {
        const form = read(textOf(game));
        return playOut(game, minus(treeOf(form))) !== '=' || add(form, negate(form)) !== read('0');
      });
    });
    expect(wrong.map(textOf)).toEqual([]);
  });
});

test.each(['a', 'b', 'c', 'd', 'e', 'f'])('equal trees have one form, which prints as itself (%s)', (seed) => {
  const read = reader();
  const games = randomTrees(seed, 24, 3);
  const forms = games.map((g) => read(textOf(g)));
  const wrong = games.filter((g, i) => games.some((h, j) => orderOf(forms[i], forms[j]) !== playOut(g, minus(h))));
  expect(wrong.map(textOf)).toEqual([]);
  expect(forms.filter((form) => read(printForm(form)) !== form).map(printForm)).toEqual([]);
});

test.each(['{*9|*10}', '{0|*9,*11}', '{*10,*11|-1}', '{1|*8}', '{^*9|v*10}', '{0,*9||*11|-1}', '{*12|0,*}'])(
  'large nimbers stand to %s as play shows',
  (text) => {
    const read = reader();
    const stars = [8, 9, 10, 11, 12, 13, 14].map((star) => read(`*${star}`));
    expect(stars.map((star) => orderOf(star, read(text)))).toEqual(
      stars.map((star) => playOut(treeOf(star), minus(treeOf(read(text))))),
    );
  },
);

test.each([
  ['{|-5/2}', '-3'],
  ['{5/2|}', '3'],
  ['{2*|}', '2'],
  ['{2^|3}', '5/2'],
  ['{1/4|1}', '1/2'],
  ['{-7/8|-1/2}', '-3/4'],
  ['{5/8|3/4*}', '3/4'],
  ['{1*|1*}', '1'],
  ['+1', '1'],
  ['1 / 2 - +1', '-1/2'],
  ['12½', '25/2'],
  ['12.25', '49/4'],
  ['⅛+⅜+⅝+⅞+¼', '9/4'],
  ['1/016', '1/16'],
  ['10/10', '1'],
  ['12.^', '^12'],
  ['↓12*12', 'v12*12'],
  ['–1', '-1'],
  ['+−1', '+-1'],
  ['{0,*,*2|0,*,*2}', '*3'],
  ['{0|0,*}', 'v*'],
  ['{*2,0|*2,0}', '*'],
  // Options go by number, then by how many ups, with up before down, and then by nimber. Other games come last.
  ['{*3,*2,*|-1}', '{*,*2,*3|-1}'],
  ['{^*,^,0|-1}', '{^,^*|-1}'],
  ['{^*,0|-1}', '{0,^*|-1}'],
  ['{*2,^*2+*|-1}', '{*2,^*3|-1}'],
  ['{{3|0},1|-9}', '{1,{3|0}|-9}'],
  ['{1,{3|0}|-9}', '{1,{3|0}|-9}'],
  ['{{4|0},{3|1}|-9}', '{{3|1},{4|0}|-9}'],
  ['{{3|1*},{3|1}|-9}', '{{3|1},{3|1*}|-9}'],
  ['{{3,3*|0},{3|1}|-9}', '{{3|1},{3,3*|0}|-9}'],
  ['{{3|1},{3,3*|0}|-9}', '{{3|1},{3,3*|0}|-9}'],
  ['{1,1*|-1,-1*}', '+-{1,1*}'],
  ['{1*|-1}', '{1*|-1}'],
  ['{1||1|-1}', '1Tiny(2)'],
  ['{2|0||0}', 'Miny(2)'],
  ['{0||0|-1*}', 'Tiny(1*)'],
  ['{0|||0||0|-1}', '{0|Tiny(1)}'],
  ['{1||0|-2}', '{1||0|-2}'],
  ['{1*||1*|-2}', '{1*||1*|-2}'],
  ['{0||0|-1,-1*}', '{0||0|-1,-1*}'],
])('%s is written %s', (text, expected) => expect(printForm(reader()(text))).toBe(expected));

test.each([
  ['3|1', '2', '1'],
  ['1|1', '1', '0'],
  ['0|v*', '0', '0'],
  // Left's threat is answered, so the right wall is upright until the left one meets it.
  ['10|2||0', '2', '2'],
  ['0||-2|-10', '-2', '2'],
  ['4|2||0', '3/2', '3/2'],
  // Right's two options cross: 0 is the better until the tax is 1.
  ['9|0,{1|-7}', '3', '6'],
  ['3|0,{1|-7}', '1', '2'],
  ['0,{7|-1}|-3', '-1', '2'],
  ['1|0,{2|-6}', '1/2', '1/2'],
])('%s has mean %s and temperature %s', (text, ...expected) => {
  const g = reader()(text);
  expect([meanOf(g).toFraction(), temperatureOf(g).toFraction()]).toEqual(expected);
});

test('the table of comparisons may forget an answer, but never gives that of another pair', () => {
  const table = new Comparisons();
  const pairs = Array.from({ length: 6000 }, (_, i) => [(i % 60) - 30, 31 + Math.floor(i / 60), i % 7 < 3]);
  const wrong = pairs.filter(([g, h, answer]) => {
    return table.get(g, h) !== undefined || table.set(g, h, answer) !== answer || table.get(g, h) !== answer;
  });
  expect([...wrong, ...pairs.filter(([g, h, answer]) => table.get(g, h) === !answer)]).toEqual([]);
});
