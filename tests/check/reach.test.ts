// How far a search goes, and what it records of that.
import { atMost, integers } from 'counterplay';
import { expect, test } from 'vitest';
import { search } from '../../src/check/search.ts';
import { readStatement } from '../../src/claim/statement.ts';
import { domainOf, SPACE } from '../../src/domain/domain.ts';

const n = integers({ min: 0 });
const searched = (statement, budget, more) =>
  search(readStatement({ forAll: { n }, holds: () => true, ...statement }), { budget, stream: 'reach', ...more });

test('through has no limit on its cases, and takes no sample', () => {
  expect(searched({}, { through: 20_000 }).evidence.tally.enumerated).toBe(20_001);
});

test('a search with no samples has no sampled range, and its profile has the cases that met the hypothesis', () => {
  const { evidence, profile, trials } = searched({ given: ({ n }) => n !== 1 }, { through: 2 });
  expect([evidence.sampleThrough, profile.enumerated, profile.met, trials]).toEqual([null, [1, 1, 1], [1, 0, 1], []]);
});

test('the sampled range takes in a sample at the far end of a range', () => {
  const far = domainOf({ ...n[SPACE], sample: (chance) => ((chance.tookEnd = true), 900) });
  expect(searched({ forAll: { n: far } }, { cases: 1, samples: 1 }).evidence.sampleThrough).toBe(900);
});

test('steering goes past the sampled sizes if no sampleThrough is given', () => {
  const { steered } = searched({ holds: ({ n }) => atMost(n, 1e6) }, { through: 1, steer: 120 }).evidence;
  expect(steered.throughSize).toBeGreaterThan(31);
});

test('a known failure is examined once more when the enumeration reaches it, and must fail there too', () => {
  const run = (...answers) => {
    const { evidence } = searched({ holds: ({ n }) => n !== 1 || answers.shift() }, {}, { tryFirst: [{ n: 1 }] });
    return [evidence.least, evidence.fault?.value, answers];
  };
  expect(run(false, false, true)).toEqual([true, undefined, [true]]);
  expect(run(false, true, false)).toEqual([false, { n: 1 }, [false]]);
});

test('a sampled failure that the enumeration reaches is examined twice in all', () => {
  const calls = [];
  const forAll = { n: domainOf({ ...n[SPACE], sample: () => 2, shrink: () => [] }) };
  searched({ forAll, holds: ({ n }) => calls.push(n) > 0 && n < 2 }, { cases: 1 });
  expect(calls).toEqual([0, 2, 1, 2]);
});
