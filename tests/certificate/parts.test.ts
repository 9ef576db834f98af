import { expect, test } from 'vitest';
import { z } from 'zod';
import { primesOf } from '../../src/certificate/primes.ts';
import { BeyondLimit, Rejection, requireWithin } from '../../src/certificate/rejection.ts';
import { fields, listOf } from '../../src/certificate/schema.ts';

const complaints = (schema, json) => schema.safeParse(json).error?.issues.map(({ path, message }) => [path, message]);

test('the primes of a number are its divisors that have no other', () => {
  const divisors = (n) => Array.from({ length: n - 1 }, (_, i) => i + 2).filter((d) => n % d === 0);
  const wholes = Array.from({ length: 200 }, (_, i) => i + 1);
  expect(wholes.map(primesOf)).toEqual(wholes.map((n) => divisors(n).filter((d) => divisors(d).length === 1)));
});

test('a limit may be reached, and passing it is a rejection of its own kind', () => {
  requireWithin(1000, 1000, 'heaps');
  const past = () => requireWithin(1001, 1000, 'heaps');
  expect(past).toThrow(BeyondLimit);
  expect(past).toThrow(Rejection);
  expect(past).toThrow(
    expect.objectContaining({ name: 'Rejection', message: "it needs 1,001 heaps, and the verifier's limit is 1,000" }),
  );
  expect(() => requireWithin(NaN, 1000, 'heaps')).toThrow(BeyondLimit);
});

test('a list is read item by item, and only its first fault is reported', () => {
  const list = listOf(fields({ c: z.int('not whole') }));
  expect(list.parse([{ c: 1 }, { c: 2 }])).toEqual([{ c: 1 }, { c: 2 }]);
  expect(list.parse([])).toEqual([]);
  expect(complaints(list, [{ c: 1 }, { c: 0.5 }, { c: 'x' }])).toEqual([[[1, 'c'], 'not whole']]);
  expect(list.safeParse([0]).error.issues[0].code).toBe('custom');
  for (const json of ['ab', {}, null]) expect(complaints(list, json)).toEqual([[[], 'expected a list']]);
});

test('a field that no verifier reads is refused by name', () => {
  const schema = fields({ c: z.int() });
  expect(complaints(schema, { c: 1, proved: true, other: 1 })).toEqual([[[], "unknown field 'proved'"]]);
  expect(complaints(schema, 5)).toEqual([[[], expect.stringContaining('expected object')]]);
});
