// Which findings a reader hears first.
import { describe, expect, test } from 'vitest';
import { findingsOf, standingOf } from '../../src/verdict/findings.ts';
import { span } from '../domain/models.ts';
import { entry } from './entries.ts';

const open = (id, more) => entry(id, 'lemma', 'unrefuted', more);
const record = (status, enumerated) => ({ record: { verdict: { status, enumerated } }, changed: false });
const topic = (name, ...ids) => ({ name, headlines: ids.map((id) => ({ id })) });
const found = (entries, topics = [], records = {}) => findingsOf(entries, topics, new Map(Object.entries(records)));
const flat = (...args) => found(...args).flatMap(({ findings }) => findings);
const ids = (...args) =>
  flat(...args)
    .map(({ entry }) => entry.heading.id)
    .join(' ');
const many = (prefix, count, make) => span(1, count).map((i) => make(`${prefix}${i}`));
const everyValue = 'every c';

test.each([
  ['conclusion', undefined, {}, 'not-computed'],
  ['lemma', undefined, {}, 'not-checked'],
  ['lemma', 'refuted', { everyValue }, 'refuted'],
  ['lemma', 'vacuous', { everyValue }, 'unsettled'],
  ['refuted', 'unrefuted', {}, 'unsettled'],
  ['refuted', 'refuted', {}, 'false'],
  ['lemma', 'verified', { everyValue }, 'proved'],
  ['lemma', 'verified', {}, 'verified'],
  ['lemma', 'unrefuted', {}, 'unrefuted'],
])('a %s that is %s, with %j, stands as %s', (kind, status, more, standing) => {
  expect(standingOf(entry('a', kind, status, more))).toBe(standing);
});

describe('with no headlines', () => {
  test('findings go by the weight of their standing', () => {
    const entries = [
      entry('not-computed', 'conclusion', undefined, { uses: ['verified'] }),
      entry('verified', 'example', 'verified'),
      entry('false', 'refuted', 'refuted'),
      open('unrefuted'),
      entry('broken', 'conclusion', undefined, { uses: ['false'] }),
      entry('contradicted', 'conclusion', undefined, { contradictedBy: 'not-computed' }),
      open('proved', { everyValue }),
      { ...entry('unsettled', 'lemma'), refusal: 'It crashed.' },
    ];
    expect(flat(entries).map(({ entry, standing, words }) => [entry, standing, words])).toEqual(
      entries.toReversed().map((each) => [each, each.heading.id, each.heading.says]),
    );
  });

  test('a claim that was not checked is left out, unless it has a record, and then comes last', () => {
    const entries = [entry('swept', 'lemma'), entry('left', 'lemma'), entry('top', 'conclusion')];
    expect(ids(entries, [], { swept: record('unrefuted', 1) })).toBe('top swept');
  });

  test('what is no step comes first, then what has a record, then a conjecture', () => {
    const names = span(0, 7).map((bits) => bits.toString(2).padStart(3, '0'));
    const entries = names.map((name) => entry(name, name[2] === '0' ? 'conjecture' : 'lemma', 'unrefuted'));
    const user = entry('user', 'lemma', undefined, { uses: names.slice(4) });
    const records = Object.fromEntries(
      names.filter((name) => name[1] === '0').map((name) => [name, record('verified', 99)]),
    );
    expect(ids([...entries.toReversed(), user], [], records)).toBe(names.join(' '));
  });

  test('every surprise is taken, and then each standing in turn, up to eight', () => {
    const entries = [
      ...many('v', 5, (id) => entry(id, 'example', 'verified')),
      ...many('u', 5, open),
      ...many('s', 3, (id) => entry(id, 'lemma', id === 's1' ? 'error' : 'refuted')),
    ];
    expect(ids(entries)).toBe('s1 s2 s3 u1 u2 u3 v1 v2');
    expect(ids([open('u'), ...many('s', 9, (id) => entry(id, 'lemma', 'refuted'))])).toBe('s1 s2 s3 s4 s5 s6 s7 s8');
  });

  test('a claim whose proof breaks ranks as broken, unless it is itself a step or ranks higher', () => {
    const uses = ['false'];
    const entries = [
      entry('false', 'refuted', 'refuted'),
      open('open'),
      entry('step', 'example', 'verified', { uses }),
      entry('top', 'example', 'verified', { uses: ['step'] }),
      open('proved', { uses, everyValue }),
    ];
    expect(ids(entries)).toBe('proved top open false step');
    expect(flat(entries)[1]).toMatchObject({ standing: 'verified', breaks: [entries[0]] });
    expect(flat(entries)[2].breaks).toEqual([]);
  });

  test('topics come in the order of their first findings', () => {
    const topics = [topic('a'), topic('b', 'b/unread')];
    const groups = found([entry('a/x', 'example', 'verified'), open('b/x'), entry('c', 'refuted', 'refuted')], topics);
    expect(groups.map(({ name, topic, findings }) => [name, topic, findings.length])).toEqual([
      ['b', topics[1], 1],
      ['', undefined, 1],
      ['a', topics[0], 1],
    ]);
  });
});

describe('with headlines', () => {
  test('topics come as declared, but those with a surprise first, and no finding comes twice', () => {
    const entries = [
      ...['a/1', 'a/2', 'a/3', 'b/1', 'c/1', 'd/1'].map((id) => open(id)),
      ...['e/1', 'c/2', 'c/3'].map((id) => entry(id, 'lemma', 'error')),
    ];
    const topics = [topic('b', 'b/1'), topic('d'), topic('a', 'a/2', 'a/1'), topic('c', 'c/1', 'c/3')];
    expect(ids(entries, topics)).toBe('c/2 c/1 c/3 e/1 b/1 a/2 a/1');
    expect(found(entries, topics).map(({ name }) => name)).toEqual(['c', 'e', 'b', 'a']);
  });

  test('eight surprises are added at most', () => {
    const entries = [open('a/1'), ...many('', 9, (id) => entry(id, 'lemma', 'refuted'))];
    expect(ids(entries, [topic('a', 'a/1')])).toBe('1 2 3 4 5 6 7 8 a/1');
  });

  test("a headline's words are used unless a run or a record refutes it", () => {
    const headlines = [{ id: 'bare' }, ...['open', 'failed', 'swept'].map((id) => ({ id, words: 'Plainly' }))];
    const entries = [open('bare'), open('open'), entry('failed', 'lemma', 'refuted'), open('swept')];
    const findings = flat(entries, [{ name: 'a', headlines }], {
      swept: record('refuted', 1),
      open: record('verified', 99),
    });
    expect(findings.map(({ words }) => words)).toEqual([
      'bare in words',
      'Plainly',
      'failed in words',
      'swept in words',
    ]);
  });
});

test.each([
  ['unrefuted', 'unrefuted', 11, true],
  ['unrefuted', 'unrefuted', 10, false],
  ['unrefuted', 'error', 11, false],
  ['unrefuted', 'refuted', 1, true],
  ['verified', 'unrefuted', 11, false],
  ['refuted', 'refuted', 11, false],
  [undefined, 'verified', 1, true],
])('beside a run of 10 cases that is %s, a record that is %s after %i is told: %s', (run, status, cases, isTold) => {
  const a = record(status, cases);
  expect(flat([entry('a', 'lemma', run)], [topic('t', 'a')], { a })[0].recorded).toBe(isTold ? a : undefined);
});
