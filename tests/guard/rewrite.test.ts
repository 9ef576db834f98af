// Correct code must do under the guards exactly what it does without them. Unguarded JavaScript is the oracle.
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { guardCode } from '../../src/guard/guard-code.ts';
import { compiled, runGuarded, runPlain } from './guarded.ts';

const oneOf = fc.constantFrom;
const { number, flag } = fc.letrec((tie) => {
  const [n, b] = [tie('number'), tie('flag')];
  const spell = (parts, text) => fc.tuple(...parts).map((values) => text(...values));
  const target = oneOf('x', 'y', 'row[1]', 'row[i++ % 3]', 'box.v', 'see(box).v');
  return {
    number: fc.oneof(
      { maxDepth: 4, depthIdentifier: 'expression' },
      oneOf(
        '0',
        '1',
        '2.5',
        '7',
        'x',
        'y',
        'p',
        'row[0]',
        '(row[9] * 2 || 1)',
        'row.length',
        'box.v',
        'x++',
        '--y',
        'bump()',
      ),
      spell(
        [n, oneOf('+', '-', '*', '/', '%', '&', '|', '^', '>>', '>>>', '&&', '||', '??'), n],
        (l, op, r) => `(${l} ${op} ${r})`,
      ),
      spell([n, oneOf('+', '-', '*'), n, oneOf('+', '-', '%'), n], (...parts) => `(${parts.join(' ')})`),
      spell([target, oneOf('+=', '-=', '*=', '%=', '|='), n], (...parts) => `(${parts.join(' ')})`),
      spell([oneOf('-', '+', '~', 'Number', 'Math.abs', '2 * ', 'Math.floor'), n], (f, x) => `(${f}(${x}))`),
      spell([n, n], (l, r) => `Math.max(${l}, ...[${r}])`),
      spell([n], (x) => `((k = ${x}) => see(k))()`),
      spell([n], (x) => `new (class { f = ${x} })().f`),
      spell([b, n, n], (test, yes, no) => `(${test} ? ${yes} : ${no})`),
    ),
    flag: fc.oneof(
      { maxDepth: 4, depthIdentifier: 'expression' },
      oneOf('true', 'see(false)', 'word < see("b")', 'word + 1 === "a1"', 'see(3n) * 2n > 5n'),
      spell([n, oneOf('<', '<=', '>', '>=', '===', '!==', '=='), n], (...parts) => parts.join(' ')),
      spell([b, oneOf('&&', '||'), b], (l, op, r) => `!(${l}) ${op} (${r})`),
    ),
  };
});

/** It gives the value, every variable, and the order of the calls. */
const programOf = (expression) => `
  const log = [], row = [3, 4, 5], box = { v: 2 }, word = ['a'][0]
  let x = 2, y = -3, i = 0
  function see(value) { log.push(value); return value }
  function bump() { return x = y = log.push('bump') }
  function run(p) { return ${expression} }
  return [run(6), x, y, i, row, box, log]`;

const EXPRESSIONS = fc.sample(fc.oneof(number, flag), { seed: 11, numRuns: 600 });
const BATCHES = Array.from({ length: 30 }, (_, i) => [20 * i, EXPRESSIONS.slice(20 * i, 20 * i + 20)]);

test.each(BATCHES)('random expressions give the same values and effects, in order (from %i)', (_, expressions) => {
  for (const [i, expression] of expressions.entries()) {
    const code = i % 4 === 0 ? compiled(programOf(expression)) : programOf(expression);
    expect(runGuarded(code), expression).toEqual(runPlain(code));
  }
});

test.each([
  'let a = [1][0], b = 0\nb = a\na < 2 && b++\na++\n;[a, b] = [b, a]\nreturn [a, b]',
  'let a = [1][0]\na++\n(() => a *= 5)()\nif (a > 20) a--\nelse++a\nreturn a',
  'function* g(a) { a += yield a * 2; return (yield a) + (yield a) }\nconst i = g(1)\nreturn [1, 2, 3, 4].map((v) => i.next(v))',
  'const f = async (a) => (await a) * (await a)\nreturn f(Promise.resolve(3))',
  'class A { #n = 1; static s; static { A.s = [2][0] * 3 } grow(k) { this.#n *= k; return this.#n } }\nreturn [new A().grow(4), A.s]',
  'const f = (a) => ({ twice: a * 2 }), g = ({ a, b = a + 1 }) => b\nreturn [f(2), g({ a: 1 }), f.name]',
  'function f(a) { "use strict"; switch (a) { case-a: return-1; default: return[this, a * a] } // end\n}\nreturn [f(0), f(2)]',
  'const Math = { abs: (a) => a }, Number = (a) => a\nreturn [Math.abs(["1/2"][0]), Number("1/2")]',
  'const f = (n) => n < 2 ? n : f(n - 1) + f(n - 2)\nreturn [f(15), `${f(3) * f(4)}`]',
  'const s = [Symbol()][0], o = [Object.create(null)][0]\nreturn [s === o, o !== s, !o, typeof missing === "undefined"]',
  'class A { get v() { return 2 } set v(x) { this.w = x } }\nclass B extends A { f(k) { super.v *= k; return this.w } }\nreturn new B().f(3)',
  'let a = [1][0]\nconst bump = () => a++\n;(a) += bump()\nreturn [a, a + bump(), a - (a = 9), a]',
  'const f = (a, b) => [a + /x/, /x/ === /x/, a < b, a < (b), (a) * b]\nreturn f("w", "1")',
  'const f = (a, k) => { a[k, 0] += a[1] *= a[2] -= k; return a }\nreturn f([1, 2, 3], 7)',
  'const f = (a, b) => Math.max(a * b, Math.min(a, b), Math.abs(a - b), b) - Math.min(b, a)\nreturn f(-2, 7)',
  'const f = (a, b) => Math.abs(a) + Math.abs(b) * -a\nreturn f(-2, 7)',
  'class A { [[1][0] + 1] = [2][0] * 3; static s = [4][0] - 1 }\nreturn [{ ...new A() }, A.s]',
  'const f = (a, b = a * (a > 1 ? f(a - 1) : 1)) => b\nreturn f(5)',
  'const log = [], f = (a) => { a < 2 && log.push(a)\na++\n-a\nif (a) a++; else a--;\ndo a++; while (a < 5)\nreturn a }\nreturn [f(1), log]',
  'let reads = 0\nObject.defineProperty(globalThis, "counted", { get: () => ++reads, configurable: true })\nconst sum = counted + counted\ndelete globalThis.counted\nreturn [sum, reads]',
  'const id = (a) => a\nfunction f(n) { return n < 1 ? 1 : id(n) * f(n - 1) }\nreturn f(5)',
  'const id = (a) => a, f = (a, b = id(a) * (a > 1 ? f(a - 1) : 1)) => b\nreturn f(5)',
  'let n = [5][0]\nclass A { v = n-- * (n > 0 ? new A().v : 1) }\nreturn new A().v',
  'function* g(a) { return class { [(yield) * a] = 1 } }\nconst i = g(2)\ni.next()\nreturn { ...new (i.next(3).value)() }',
  'const f = (A = class { static { this.s = [2][0] * [3][0] } }) => A.s\nreturn f()',
])('awkward syntax survives: %s', async (code) => {
  expect(await runGuarded(code)).toEqual(await runPlain(code));
  // Strict code also fails at a temporary that is not declared.
  expect(await runGuarded(`"use strict";${code}`)).toEqual(await runPlain(`"use strict";${code}`));
});

test.each([
  'see(row)[i++] += see(2) * see(3)',
  'see(row)[see(2) - see(1)] += 1',
  'see(box).v -= see(1) - see(2) * see(3)',
  'see(9) - (see(row)[see(1)] *= see(2))',
  'see(9) - (x -= see(2))',
  'see(9) - (see(5) - see(2))',
  'see(9) - (p - see(2)) * (x - bump())',
])('each part of %s is evaluated once, in order', (expression) => {
  const code = `'use strict';${programOf(expression)}`;
  expect(runGuarded(code)).toEqual(runPlain(code));
});

test('the temporaries of a file are its own', () => {
  const code = 'return [2][0] * [3][0]';
  const temporaries = guardCode(code, 'claims.ts').match(/__guard\d+/g);
  for (const name of temporaries) delete globalThis[name];
  expect([runGuarded(code), temporaries.filter((name) => name in globalThis)]).toEqual([6, []]);
});

test('await works at the top of a file', async () => {
  const code = guardCode('"use strict"; return (await [2][0]) * (await 3)', 'claims.ts');
  expect(await runPlain(`return (async () => { ${code}\n})()`)).toBe(6);
});

test('an imported variable is read before the operand that changes it', () => {
  const code = guardCode('import { count, bump } from "./a.js"; result = count - bump()', 'claims.ts');
  expect(
    runPlain(code.replace(/import.*?;/, 'let result, count = 5; const bump = () => ++count;') + '\nreturn result'),
  ).toBe(-1);
});
