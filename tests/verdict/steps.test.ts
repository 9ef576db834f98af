// The steps that an audit lists, and the faults in how claims and topics name each other.
import { expect, test } from 'vitest';
import { audit, linkFaults, topicFaults } from '../../src/verdict/audit.ts';
import { entry } from './entries.ts';

const step = (id, status, ...uses) => entry(id, 'lemma', status, { uses });
const conclusion = (id, uses, contradictedBy) => entry(id, 'conclusion', undefined, { uses, contradictedBy });
const STEPS = [
  step('true', 'verified'),
  step('false', 'refuted'),
  step('crash', 'error'),
  step('later', 'refuted', 'true', 'false'),
  conclusion('prose', []),
  conclusion('sound', ['true', 'prose']),
  conclusion('shaky', ['true', 'crash']),
  conclusion('unsound', ['crash', 'false']),
  conclusion('beaten', [], 'sound'),
  conclusion('doubted', [], 'shaky'),
];

// prettier-ignore
test.each([
  [conclusion('it', ['sound', 'true']), { state: 'no-step-refuted', notComputed: ['prose', 'sound'] }],
  [conclusion('it', ['later', 'false', 'crash']), { state: 'rests-on-refuted', broken: ['false', 'later'], firstBroken: ['false'], unchecked: ['crash'] }],
  [conclusion('it', ['beaten']), { state: 'rests-on-refuted', broken: ['beaten'], firstBroken: ['beaten'], notComputed: ['beaten'] }],
  [conclusion('it', ['doubted', 'unread']), { state: 'incomplete', unchecked: ['unread', 'crash'], notComputed: ['doubted'] }],
  [conclusion('it', ['false'], 'sound'), { state: 'contradicted', broken: ['false'], firstBroken: ['false'] }],
  [conclusion('it', ['crash'], 'shaky'), { state: 'incomplete', unchecked: ['crash'] }],
  [conclusion('it', [], 'unread'), { state: 'incomplete', unchecked: ['unread'] }],
  [conclusion('it', [], 'unsound'), { state: 'no-step-refuted' }],
  [conclusion('it', [], 'prose'), { state: 'no-step-refuted' }],
  [step('it', undefined, 'true'), { state: 'incomplete', unchecked: ['it'] }],
  [step('it', 'refuted', 'false'), { state: 'refuted', broken: ['false'], firstBroken: ['false'] }],
  [step('it', 'refuted'), undefined],
])('an audit lists the steps that are broken, unchecked or not computed (%#)', (it, expected) => {
  const none = { id: 'it', broken: [], firstBroken: [], unchecked: [], notComputed: [] };
  expect(audit([...STEPS, it]).find(({ id }) => id === 'it')).toEqual(expected && { ...none, ...expected });
});

test('an id that is declared twice at one place gets a hint', () => {
  expect(linkFaults([step('a'), step('a')], true, () => undefined)).toEqual([
    'The id "a" is declared twice: at an unknown place and at an unknown place. Does a loop repeat it, or does one ' +
      'claim file import another? Shared definitions belong in a file whose name starts with _.',
  ]);
});

test('a topic is declared once, and its headlines are claims', () => {
  const topic = (name, ...ids) => ({ name, headlines: ids.map((id) => ({ id })) });
  const topics = [topic('a', 'true'), topic('b', 'crush'), topic('a')];
  const twice = 'The topic "a" is declared twice. Declare it in one claim file, and not in a shared one.';
  expect(topicFaults(topics, STEPS, false)).toEqual([twice]);
  expect(topicFaults(topics, STEPS, true)).toEqual([
    'The topic "b" has the headline "crush", which is not declared. The nearest is "crash".',
    twice,
  ]);
});
