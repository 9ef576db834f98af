import { memoisedNimPeriod } from 'counterplay/subtraction';
import { expect, test } from 'vitest';
import { certifier } from '../../../oracles/subtraction/certificate/certifier.ts';
import { certifyFamily, certifyPeriod } from '../../../oracles/subtraction/certificate/find.ts';
import { malformed, progressOf, reasonAgainst } from '../../certificate/altered.ts';

const certify = (position) => certifier.certify(position, () => {});
const tooLarge = (message) => expect.objectContaining({ name: 'TooLargeError', message });
const upTo = (count) => Array.from({ length: count }, (_, i) => i + 1);

test('one game is certified as typed, and described', () => {
  const certificate = certify('7,2,4');
  const statement = memoisedNimPeriod([2, 4, 7]);
  expect(certificate).toEqual({ game: 'subtraction', kind: 'period', moves: [2, 4, 7], statement });
  expect(certifier.describe(certificate)).toBe(
    'The nim values of the subtraction game with moves {2, 4, 7}\n  least period     3\n  least preperiod  8\n',
  );
});

test('a family is certified as typed, and described', () => {
  const certificate = certify('3,1,c');
  expect(certificate).toMatchObject({ game: 'subtraction', kind: 'family', moves: [1, 3] });
  expect(certifier.describe(certificate)).toBe(
    'For every c > 3, the least period of the subtraction game with moves {1, 3, c} is\n' +
      '  c + 3  if c ≡ 0 (mod 2)\n  2      if c ≡ 1 (mod 2)\nwith no exceptions.\n',
  );
});

test('a description ends on the values of c that the formulas miss', () => {
  const [atSum, ...others] = [11, 12, 17, 22].map((c) => memoisedNimPeriod([3, 8, c]).period);
  expect(new Set(others).size).toBe(1);
  expect(certifier.describe(certify('3,8,c')).split('\n').slice(-4)).toEqual([
    'except that it is',
    `  ${atSum}  if c = 11`,
    `  ${others[0]}   if c = 12, 17, 22`,
    '',
  ]);
});

test.each([[[1]], [[2]], [[1, 2]], [[1, 5]], [[2, 5]], [[2, 6]], [[3, 8]], [[3, 9]], [[1, 2, 3]], [[3, 4, 7]]])(
  'what the search finds for %j stands',
  (moves) => expect(reasonAgainst(certifier, certifyFamily(moves))).toBeUndefined(),
);

test('the search and the verifier count the classes and the small games', () => {
  const certificate = certifyFamily([2, 5]);
  const games = certificate.witnesses.flatMap(({ preperiods }) => preperiods).length;
  const counting = (what, count) => upTo(count).map((done) => `${what} ${done} of ${count}`);
  expect(progressOf((progress) => certifier.certify('2,5,c', progress))).toEqual([
    ...counting('searching class', 7),
    ...counting('solving small game', games),
  ]);
  expect(progressOf((progress) => certifier.verify(certificate, progress))).toEqual([
    ...counting('verifying class', 7),
    ...counting('verifying small game', games),
  ]);
});

test('what is past a limit is refused, with the advice to write c if there are other moves', () => {
  expect(() => certify(`1,3,${2 ** 24 + 1}`)).toThrow(
    tooLarge(
      'One game is certified only for moves up to 16,777,216. ' +
        'Write c in place of the largest move, to certify the period for all its values.',
    ),
  );
  expect(() => certify(`1,${2 ** 24 + 1}`)).toThrow(/One game is certified only/);
  expect(() => certify(`${2 ** 24 + 1}`)).toThrow(/^A period is sought only/);
  expect(() => certify('2,70000,c')).toThrow(tooLarge(expect.stringMatching(/^No certificate was found/)));
  for (const find of [certifyPeriod, certifyFamily]) expect(() => find([])).toThrow('Give at least one fixed move.');
});

test('a certificate is exported', async () => {
  expect((await certifier.lean(certify('2,4,7'))).theorem).toBe('periodicity');
});

test('the schema takes both kinds, and nothing that differs from them in shape', () => {
  const { schema } = certifier;
  const family = certify('2,5,c');
  const short = { ...family, witnesses: family.witnesses.slice(0, 1) };
  for (const certificate of [certify('2,4,7'), short]) {
    expect(schema.parse(certificate)).toEqual(certificate);
    const wrong = [...malformed(certificate), { ...certificate, moves: [0.5] }, { ...certificate, game: 'octal' }];
    expect(wrong.filter((json) => schema.safeParse(json).success)).toEqual([]);
  }
});
