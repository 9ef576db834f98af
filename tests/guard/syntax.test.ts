import { expect, test } from 'vitest';
import { bare, calledName, numberIn, parseCode } from '../../src/guard/syntax.ts';
import { parsed } from './parsed.ts';

test.each([
  'await 1; export default import.meta.url',
  'with (a) { return 010 }',
  'return 1',
  '{ import a from "a" }',
  '() => super.a',
  '() => this.#a',
  'import a from "a" assert { type: "json" }',
  'import a from "a" assert{type:"json"}',
  'import a from "a" assert  {  type: "json" }',
])('%s is read, with its length kept', (code) => {
  expect(parseCode(code).end).toBe(code.length);
});

test.each(['class reassert { type }', 'class assert { types }', 'assert({ type: 1 })'])('%s keeps its name', (code) => {
  const names = parsed(code).scopes.nodes.map(({ name }) => name);
  expect(names).toContain(code.match(/\w*assert/)[0]);
});

test('what is neither a module nor a script is faulted as a module', () => {
  expect(() => parseCode('with (a) {} )')).toThrow("'with' in strict mode");
});

test.each([
  ['((a))', 'a'],
  ['(__name((a), "b"))', 'a'],
  ['__name()', '__name()'],
  ['name(a)', 'name(a)'],
  ['new __name(a)', 'new __name(a)'],
])('%s is %s when bare', (code, inner) => {
  const { node, textOf } = parsed(`«${code}»`);
  expect(textOf(bare(node))).toBe(inner);
});

test.each([
  ['f(x)', 'f'],
  ['a.b.f(x)', 'f'],
  ['(0, 1, a.f)(x)', 'f'],
  ['a[f](x)', undefined],
  ['f()()', undefined],
  ['new f(x)', undefined],
  ['this.#f()', undefined],
])('%s calls %s', (code, name) => {
  expect(calledName(parsed(`«${code}»`).node)).toBe(name);
});

test('only a literal number is a number', () => {
  const numbers = ['2', '(2.5)', '"2"', '2n', 'a'].map((code) => numberIn(parsed(`«${code}»`).node));
  expect(numbers).toEqual([2, 2.5, undefined, undefined, undefined]);
});
