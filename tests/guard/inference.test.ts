import { describe, expect, test } from 'vitest';
import {
  BIGINT,
  BOOLEAN,
  HASH,
  isOnly,
  isSmall,
  MAY_BE_MISSING,
  NUMBER,
  RELATION,
  TEXT,
  UNKNOWN,
} from '../../src/guard/inference.ts';
import { parsed } from './parsed.ts';

function estimateOf(code) {
  const { inference, node } = parsed(code.includes('«') ? code : `(«${code}»)`);
  return inference.estimate(node);
}

const NUMERIC = NUMBER | BIGINT;
const LOOK_UP = UNKNOWN | MAY_BE_MISSING;
const calls = (prefix, names, rest = '(u)') => names.split(' ').map((name) => prefix + name + rest);

/** Each row: the types and marks, the bits of the largest size, and expressions. `u` is unknown. */
const RULES = {
  'a literal or a name': [
    [NUMBER, 0, '0', '1', '0.25'],
    [NUMBER, 10, '1024', '(1024)', '(u, 1, 1024)', 'u = 1024'],
    [NUMBER, Infinity, 'Infinity'],
    [BIGINT, 0, '5n'],
    [BOOLEAN, 0, 'true'],
    [TEXT, 0, '"a"', '"12"', '`${u}`'],
    [UNKNOWN, Infinity, 'u', '"1/2"', '"9007199254740993"', '/a/', '[]', '{}', 'new u()', 'this'],
    [LOOK_UP, Infinity, 'null', 'undefined', 'void 0'],
  ],
  'a field': [
    [LOOK_UP, Infinity, 'u[0]', 'u[length]', 'u?.a', 'class A { #a; f() { «this.#a» } }', 'f({ a: 1 }); «u.a»'],
    [UNKNOWN, Infinity, 'u.a', 'f({ b: 1 }); «u.a»'],
    [UNKNOWN, 32, 'u.length'],
  ],
  'a call': [
    [NUMBER, 3, ...calls('Math.', 'abs floor ceil round trunc min max', '(8)'), 'Math.max(2, 8, 4)'],
    [NUMBER, 32, ...calls('Math.', 'imul clz32 sign random sin cos log log2 log10')],
    [NUMBER, Infinity, ...calls('Math.', 'exp pow sinh cosh asin fround maximum log1p', '(8)')],
    [NUMBER, Infinity, 'Math.abs(u)', 'Math.abs(u[0])', 'Math.max(...u)', 'Number(u)'],
    [BIGINT, 0, 'BigInt(u)'],
    [TEXT, 0, 'String(u)', ...calls('u.', 'toString join repeat padStart stringify')],
    [RELATION, Infinity, ...calls('', 'equal notEqual atMost atLeast below above either exists relate')],
    [RELATION, Infinity, 'u.secures()', '(0, u.maintains)()'],
    [LOOK_UP, Infinity, ...calls('u.', 'get at find findLast pop shift codePointAt')],
    [UNKNOWN, Infinity, ...calls('u.', 'abs getAll flat joined rejoin equals unequal'), 'get(u)', 'u[0]()', 'Math(1)'],
    [UNKNOWN, Infinity, ...calls('let Math, Number, BigInt; «', 'Math.abs Number BigInt', '(1)»')],
  ],
  'a unary operator': [
    [TEXT, 0, 'typeof u'],
    [BOOLEAN, 0, '!u', 'delete u.a'],
    [NUMBER, 3, '-8', '+8'],
    [NUMBER, 0, '-true'],
    [NUMBER, 32, '~8'],
    [NUMBER, Infinity, '+`${u}`'],
    [BIGINT, 0, '-8n'],
    [NUMERIC, Infinity, '-u', '-u[0]', 'u++'],
    [NUMERIC, 32, '~u'],
  ],
  arithmetic: [
    [NUMBER, 4, '8 + 2', '2 + 8', '8 - 2', '2 - 8', '8 * 2', '16 / 1', '16 / 4', '4 ** 2', '16 % 64', 'u % 16'],
    [NUMBER, 5, '0.5 ** 5'],
    [NUMBER, 0, 'u ** 0'],
    [NUMBER, 1, 'true + true'],
    [NUMBER, 32, ...['&', '|', '^', '<<', '>>', '>>>'].map((operator) => `u ${operator} 1`), 'u |= 1'],
    [NUMBER, Infinity, '16 / 0.5', '16 / u', '2 ** u', 'u - 1', 'u[0] * 2', 'u *= 2'],
    [NUMBER, Infinity, '`${u}` * 1', '1 * `${u}`', '`${u}` - 0', '`${u}` / 1', 'Math.abs(`${u}`)'],
    [NUMERIC, Infinity, 'u * u', 'u - u', 'u % u'],
    [BIGINT, 0, '2n * 3n'],
    [BIGINT, Infinity, 'u * 3n'],
    [TEXT, 0, 'u + "a"', '"a" + 1', '"a" + "b"'],
    [NUMBER | UNKNOWN, Infinity, 'u + 1', '1 + u[0]'],
    [NUMBER | RELATION, Infinity, 'equal(u, u) + 1'],
    [NUMBER | TEXT, Infinity, '(u ? "a" : Infinity) + 1'],
    [BOOLEAN, 0, 'u < 1', 'u === 1', 'u in u', 'u instanceof u'],
  ],
  'a choice': [
    [NUMBER | TEXT, 3, 'u ? 8 : "a"', 'u ? "a" : 8', '8 && "a"', '8 || "a"', '"a" ?? 8'],
    [NUMBER | UNKNOWN, Infinity, 'u[0] || 1', 'u[0] ?? 1', 'u[0] ??= 1'],
    [NUMBER | LOOK_UP, Infinity, 'u[0] && 1', '1 || u[0]'],
  ],
  'a hash': [
    [NUMBER | HASH, Infinity, 'u * 31', '33 * u', 'u * 131', 'u * 16385', 'const K = 65599; «u * K»'],
    [NUMBER | HASH, Infinity, '1 - u * 31', 'u * 31 * 2', '-(u * 31)', 'Math.abs(u * 31)', '(u * 31) / 2'],
    [NUMBER, Infinity, 'u * 3', 'u * 32', 'u * 16383', 'u * 16386', 'u * 16385.5', 'u - 31', 'Math.exp(u * 31)'],
    [NUMBER, 3, '(u * 31) % 8'],
    [NUMBER, 32, '(u * 31) | 0'],
  ],
  'a variable': [
    [NUMBER, 3, 'const x = 8; «x»', 'let x = 2; x = 8; x = 4; «x»', '«x»; var x = y, y = z, z = w, w = 8'],
    [NUMBER | TEXT, 3, 'let x = 8; function f() { x = "a" } «x»'],
    [NUMBER | BOOLEAN, 0, 'let x = 1, y = 1, z = 1; x = y; y = z; z = true; «x»'],
    [NUMBER, 45, 'for (let i = 0; ; i++) «i»', 'let i = 9; --i; «i»'],
    [NUMBER, Infinity, 'let x = 1; x *= 2; «x»', 'let x = 1; x += 1; «x»', 'let x = 1, y = x + x, z = 0; x = y; «x»'],
    [NUMBER, Infinity, '«x»; var x = y, y = z, z = w, w = v, v = 8'],
    [NUMBER, 4, 'let x = 1; x = (x * 2) % 16; «x»'],
    [LOOK_UP, Infinity, 'let x; «x»', 'const [x] = u; «x»', 'const x = u[0]; «x»'],
    [UNKNOWN, Infinity, 'const { x } = u; «x»', 'for (const x of u) «x»', 'const undefined = u; «undefined»'],
  ],
  'a parameter': [
    [UNKNOWN, Infinity, 'const f = (x) => «x»', 'const f = (x) => «x»; f(1)', 'const f = (x) => «x»; f(...u)'],
    [LOOK_UP, Infinity, 'const f = (x) => «x»; f(1); f(u[0])', 'const f = (w, x) => «x»; f(1)'],
    [UNKNOWN | HASH, Infinity, 'const f = (x) => «x»; f(u * 31)'],
  ],
  "a call of the file's own function": [
    [NUMBER, 3, 'const f = () => 8; «f()»', 'function f() { u(); u(); return 8 } «f()»', '«(() => 8)()»'],
    [NUMBER, 3, 'function f() { if (u) return 8; throw u } f(); «f()»', 'const equal = () => 8; «equal()»'],
    [NUMBER, 3, 'function f() { u(() => { return "a" }); return 8 } «f()»'],
    [NUMBER | TEXT, 3, 'function f() { if (u) return "a"; return 8 } «f()»'],
    [NUMBER | UNKNOWN, Infinity, 'function f() { if (u) return 8 } «f()»', 'async function f() { return 8 } «f()»'],
    [NUMBER | UNKNOWN, Infinity, 'function* f() { return 8 } «f()»'],
    [UNKNOWN, Infinity, 'function f() {} «f()»', 'let f = () => 8; f = u; «f()»', 'const f = async () => 8; «f()»'],
    [LOOK_UP, Infinity, 'function f() { return } «f()»', 'const f = () => u[0]; «f()»'],
    [NUMBER, Infinity, 'const f = (n) => (n ? 2 * f(n - 1) : 1); «f(3)»'],
  ],
};

describe.each(Object.entries(RULES))('%s', (_, rows) => {
  test.each(rows)('has the flags %i and %d bits, as %s has', (flags, bits, ...codes) => {
    for (const code of codes) expect(estimateOf(code), code).toEqual({ flags, bits });
  });
});

test('marks are no types, and a small number is below 2^53', () => {
  const flags = [NUMBER, NUMBER | HASH | MAY_BE_MISSING, NUMERIC, TEXT, NUMBER | UNKNOWN];
  expect(flags.map((each) => isOnly({ flags: each }, NUMBER))).toEqual([true, true, false, false, false]);
  expect(['2 ** 52', '2 ** 53'].map((code) => isSmall(estimateOf(code)))).toEqual([true, false]);
});
