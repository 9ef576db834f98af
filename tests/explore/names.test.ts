import { expect, test } from 'vitest';
import { evaluate, GCD, isIdentifier, namesOf } from '../../src/explore/names.ts';

test.each(['n', 'λ', '_a1', '$'])('%s is an identifier', (name) => {
  expect(isIdentifier(name)).toBe(true);
});

test.each(['', 'a b', ' a', 'a.b', '1', '1a', 'class', 'this', 'await', 'let', '(a)', '\\u0061'])(
  '"%s" is no identifier',
  (name) => {
    expect(isIdentifier(name)).toBe(false);
  },
);

test.each(['Math', 'JSON', 'Array', 'Number', 'String', 'Set', 'Object', 'a b'])('%s gets a stand-in', (name) => {
  expect(['n', name].map(namesOf(['n', name]).of)).toEqual(['n', 'v1']);
});

test('a stand-in is no other variable', () => {
  expect(namesOf(['a b', 'v0', 'v0_']).of('a b')).toBe('v0__');
});

test('a pattern takes the variables that are used, in their own order', () => {
  const { pattern } = namesOf(['m', 'a b', 'n', 'k']);
  expect(pattern(new Set(['k', 'a b', 'm']))).toBe("{ m, 'a b': v1, k }");
});

test('generated code is strict, and its gcd is never negative', () => {
  expect(evaluate('(function () { return this; })()')).toBeUndefined();
  const gcd = evaluate(GCD);
  expect([gcd(12, 18), gcd(12, -18), gcd(-5, 0), gcd(0, 0), gcd(7, 1)]).toEqual([6, 6, 5, 0, 1]);
});
