import { expect, test } from 'vitest';
import { parsed } from './parsed.ts';

test.each([
  ['const x = 1; «x»', 'Program', ['1']],
  ['let x; x = 1; (x) += 2; x++; y = 3; x.a = 4; «x»', 'Program', ['missing', 'x = 1', '(x) += 2', 'x++']],
  ['var x = 1; { var x = 2 } «x»', 'Program', ['1', '2']],
  ['let x = 1; { let x = 2 } «x»', 'Program', ['1']],
  ['let x = 1; { let x = 2; «x» }', 'BlockStatement', ['2']],
  ['function f() { { var x = 1 } «x» }', 'FunctionDeclaration', ['1']],
  ['class A { static { { var x = 1 } «x» } }', 'StaticBlock', ['1']],
  ['switch (u) { case 1: let x = 1; default: «x» }', 'SwitchStatement', ['1']],
  ['for (let x; ; ) «x»', 'ForStatement', ['missing']],
  ['for (const x of u) «x»', 'ForOfStatement', ['unknown']],
  ['for (const x in u) «x»', 'ForInStatement', ['unknown']],
  ['let x = 1; for (x of u); for (x in u); «x»', 'Program', ['1', 'unknown', 'unknown']],
  ['const x = 1; (x) => «x»', 'ArrowFunctionExpression', ['unknown']],
  ['try {} catch {} try {} catch (x) { «x» }', 'CatchClause', ['unknown']],
  ['«x»; function x() {}', 'Program', ['function x() {}']],
  ['{ class x {} «x» }', 'BlockStatement', ['class x {}']],
  ['(function x() { «x» })', 'FunctionExpression', ['function x() { x }']],
  ['(class x { a = «x» })', 'ClassExpression', ['class x { a = x }']],
  ['import x from "a"; «x»', 'Program', ['unknown']],
  ['import { y as x } from "a"; «x»', 'Program', ['unknown']],
  ['const [, x] = u; «x»', 'Program', ['missing']],
  ['const [x = 1] = u; «x»', 'Program', ['unknown']],
  ['const [...x] = u; «x»', 'Program', ['unknown']],
  ['const { a: x } = u; «x»', 'Program', ['unknown']],
  ['const { ...x } = u; «x»', 'Program', ['unknown']],
  ['let x = 1; [x, u.a] = u; ({ x } = u); «x»', 'Program', ['1', 'missing', 'unknown']],
])('in %s the variable belongs to a %s, and holds %j', (code, scope, sources) => {
  const { node, scopes, textOf } = parsed(code);
  const variable = scopes.variableOf(node);
  expect([variable.scope.type, variable.sources.map(textOf)]).toEqual([scope, sources]);
  expect(scopes.variables.filter((each) => each === variable)).toHaveLength(1);
});

test.each([
  '«x»',
  '{ let x } «x»',
  'for (let x of u); «x»',
  'function f(x) { var x } «x»',
  '(function x() {}); «x»',
  '(class x {}); «x»',
  'const { x: y } = u; «x»',
  'let x; class A { #x; f() { this.«#x» } }',
])('in %s the name is no variable of the file', (code) => {
  const { node, scopes } = parsed(code);
  expect(scopes.variableOf(node)).toBeUndefined();
});

test.each([
  ['const x = (1 + 2); «(x)»', '1 + 2'],
  ['const x = __name(() => 1, "x"); «x»', '() => 1'],
  ['let x = 1; x = 2; «x»', 'x'],
  ['(x) => «x»', 'x'],
  ['«(u.a)»', 'u.a'],
])('in %s the definition is %s', (code, definition) => {
  const { node, scopes, textOf } = parsed(code);
  expect(textOf(scopes.definitionOf(node))).toBe(definition);
});

test("a parameter knows what the file's own calls pass", () => {
  const { node, scopes, textOf } = parsed(
    'function f({ w }, x) { «x» } f(1, 2); f(3); f(4, ...u); g(5, 6); new f(7, 8)',
  );
  expect(scopes.variableOf(node).passed.map(textOf)).toEqual(['2', 'missing']);
});

test.each([
  ['const rule = { a: 1, b() {}, "c": 1, ...d }', ['a', 'b']],
  ['u.a = 1; u.b += 1; u[0] = 1; c = u.d; u.e < 1; const { f } = u', ['a', 'b']],
  ['f({ a: 1 }); [{ b: 1 }]; () => ({ c: 1 }); u.map(() => ({ d: 1 }))', ['a', 'b', 'c', 'd']],
  ['const forAllOf = { a: 1 }, myvariables = { b: 1 }', ['a', 'b']],
  ['check({ forAll: { n: u }, counterexample: { m: 1 } })', ['forAll', 'counterexample']],
  ['const forAll = { n: u }; variables({ m: u }).and(() => ({ k: u }))', []],
])("the file's own fields in %s are %j, and never a claim's variables", (code, fields) => {
  expect(parsed(code).scopes.ownFields).toEqual(new Set(fields));
});
