// How evidence becomes a verdict, and how the cases in it are printed.
import { integers, oneOf, partitions, sets } from 'counterplay';
import { expect, test } from 'vitest';
import { casesOf } from '../../src/domain/variables.ts';
import { addTally, emptyEvidence, emptyTally } from '../../src/verdict/evidence.ts';
import { printEvidence } from '../../src/verdict/judgement.ts';
import { stands, verdictOf } from '../../src/verdict/verdict.ts';

const subject = { cover: [{ name: 'odd' }], cases: { describeRange: (size) => `through ${size}` } };
const tally = { enumerated: 9, sampled: 0, skipped: 1, met: 5, cover: [2] };
const COVERAGE = { ...tally, cover: { odd: 2 }, throughSize: 4, range: 'through 4', sampleThrough: null, seed: null };
const counterexample = { value: { n: 3 }, failure: { reason: 'why' } };
const REFUTED = { status: 'refuted', counterexample: { n: 3 }, least: false, reason: 'why' };
const fault = { kind: 'timed-out', value: { n: 2 }, message: 'late' };
const STOPPED = { status: 'timed-out', case: { n: 2 }, message: 'late' };
const exceptions = { count: 2, first: [{ n: 3 }] };
const steered = { steps: 7, throughSize: 8 };

// prettier-ignore
test.each([
  [{}, {}, {}],
  [{ exhausted: true }, {}, { status: 'verified', range: 'through Infinity' }],
  [{ throughSize: null }, { lastMetSize: 0 }, { throughSize: null, range: 'the first 9 cases' }],
  [{}, { enumerated: 0 }, { enumerated: 0, range: 'no case in order' }],
  [{ exhausted: true }, { enumerated: 0, met: 0 }, { status: 'vacuous', message: 'No case was found to check.', enumerated: 0, met: 0, range: 'no case in order' }],
  [{}, { met: 0, sampled: 2 }, { status: 'vacuous', message: 'Of 11 cases, none met the hypothesis.', met: 0, sampled: 2, samplesMet: 0 }],
  [{ exhausted: true }, { cover: [0] }, { status: 'vacuous', message: 'No case fell in "odd", which cover requires.', cover: { odd: 0 }, range: 'through Infinity' }],
  [{}, { lastMetSize: 3 }, { lastMetSize: 3 }],
  [{}, { lastMetSize: 4 }, {}],
  [{ random: true, samplesMet: 1, samplesFromStart: 2, sampleThrough: 30, steered }, { sampled: 3 }, { seed: 's', sampled: 3, samplesMet: 1, samplesFromStart: 2, sampleThrough: 30, steered }],
  [{ fault }, { met: 0 }, { ...STOPPED, met: 0 }],
  [{ counterexample }, { cover: [0] }, { ...REFUTED, cover: { odd: 0 } }],
  [{ counterexample, least: true, exceptions, fault }, {}, { ...REFUTED, least: true, exceptions, interrupted: STOPPED }],
])('a verdict has just the fields that its evidence supports (%#)', (found, counted, expected) => {
  const evidence = { ...emptyEvidence(1), throughSize: 4, tally: { ...tally, ...counted }, ...found };
  expect(verdictOf(subject, evidence, 's')).toStrictEqual({ status: 'unrefuted', ...COVERAGE, ...expected });
});

test('a claim stands only if it is verified or unrefuted', () => {
  const statuses = ['verified', 'unrefuted', 'refuted', 'vacuous', 'timed-out', 'error'];
  expect(statuses.filter((status) => stands({ status }))).toEqual(['verified', 'unrefuted']);
});

test('tallies add up, and keep the last size that met the hypothesis', () => {
  const sum = emptyTally(2);
  addTally(sum, { enumerated: 5, met: 3, cover: [1, 2], lastMetSize: 1 });
  addTally(sum, { enumerated: 4, met: 1, cover: [1, 0], lastMetSize: 2 });
  addTally(sum, { enumerated: 2, met: 0, cover: [0, 0] });
  expect(sum).toEqual({ enumerated: 11, sampled: 0, skipped: 0, met: 4, cover: [2, 2], lastMetSize: 2 });
});

test('the cases that evidence names are printed by their domains', () => {
  const cases = casesOf({ R: sets() });
  const evidence = {
    counterexample: { value: { R: [1] }, failure: {} },
    exceptions: { first: [{ R: [1] }, { R: [2] }] },
    midSize: true,
    fault: { value: { R: [3] } },
  };
  expect(printEvidence(cases, evidence)).toEqual({
    counterexample: 'R = {1}',
    exceptions: ['R = {1}', 'R = {2}'],
    exceptionsPastRange: true,
    running: 'R = {3}',
    size: 'sum(R)',
  });
  expect(printEvidence(cases, { midSize: true, fault: { value: null } })).toEqual({ size: 'sum(R)' });
});

test("a counterexample's partitions are named, under any filter", () => {
  const any = () => true;
  const cases = casesOf({ p: partitions(), n: integers().filter(any), q: partitions().filter(any).filter(any) });
  const found = { counterexample: { value: { p: [], n: 0, q: [] }, failure: {} } };
  expect([found, {}].map((evidence) => printEvidence(cases, evidence).partitions)).toEqual([['p', 'q'], undefined]);
});

test("a line of play is the failure's, or else the case's, unless replaying that throws", () => {
  const stepsOf = (failure, steps) =>
    printEvidence({ ...casesOf({ k: oneOf([1]) }), steps }, { counterexample: { value: { k: 1 }, failure } }).steps;
  const own = ({ k }) => [k];
  expect([stepsOf({ line: [2] }, own), stepsOf({}, own), stepsOf({}, ({ k }) => k.no.such)]).toEqual([
    [2],
    [1],
    undefined,
  ]);
});
