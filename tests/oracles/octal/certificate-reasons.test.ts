import { octal } from 'counterplay/heaps';
import { afterEach, expect, test, vi } from 'vitest';
import { certifier } from '../../../oracles/octal/certificate/certifier.ts';
import { malformed, pastLimit, progressOf, reasonAgainst } from '../../certificate/altered.ts';

const of = (code, preperiod, period) => ({ game: 'octal', kind: 'period', code, statement: { preperiod, period } });
const reason = (...statement) => reasonAgainst(certifier, of(...statement));
const range = (count) => Array.from({ length: count }, (_, i) => i);

afterEach(() => vi.unstubAllEnvs());

/** By the values themselves, far past what the theorem reads. */
function expectedReason(G, n, p) {
  const differing = (by) => range(G.length - by).filter((heap) => G[heap] !== G[heap + by]);
  const late = differing(p).find((heap) => heap >= n);
  if (late !== undefined) return `${p} is not a period from heap ${n} on, since heaps ${late} and ${late + p} differ`;
  const from = (differing(p).at(-1) ?? -1) + 1;
  if (from < n) return `the preperiod ${n} is not least, since the period holds from heap ${from} on`;
  const prime = [2, 3, 5, 7, 11].find((q) => p % q === 0 && differing(p / q).every((heap) => heap < n));
  return prime && `the period ${p} is not least, since ${p / prime} is one too`;
}

test.each(['.0', '.1', '.2', '.3', '.02', '.05', '.31', '.33', '.5', '.52', '.7', '.15', '.73', '4.0', '4.1', '4.3'])(
  'every small statement about %s gets the reason that its values give',
  (code) => {
    const G = octal(code).values(100);
    const statements = range(8).flatMap((n) => range(12).map((p) => [n, p + 1]));
    expect(statements.map(([n, p]) => reason(code, n, p))).toEqual(statements.map(([n, p]) => expectedReason(G, n, p)));
  },
);

test.each([
  ['.3', -1, 2, 'the preperiod -1 is negative'],
  ['.3', 0, 0, 'the period 0 is not positive'],
  ['.3', 0, -2, 'the period -2 is not positive'],
  ...['', '.', '3', '4', '0.3', '44.3', '4x3', '.8', '.3 ', ' .3', '.3.3'].map((code) => [
    code,
    0,
    2,
    `'${code}' is not a code such as .77 or 4.07`,
  ]),
])('%j with preperiod %i and period %i is no statement', (code, preperiod, period, expected) => {
  expect(reason(code, preperiod, period)).toBe(expected);
});

test('the limits are 1,000 digits, 2^24 heaps and 2^33 steps', () => {
  expect(reason('.3'.padEnd(1001, '0'), 0, 2)).toBeUndefined();
  // With t digits it reads 2n + 2p + t heaps.
  expect(reason('.33', 2 ** 23 - 4, 3)).toMatch(/not least/);
  expect(reason('.330', 2 ** 23 - 4, 3)).toBe(pastLimit(2 ** 24 + 1, 'heaps', 2 ** 24));
  // Each heap tries four digits, and two of them split it in a quarter as many ways as there are heaps, on average.
  const heaps = 2 * 100_000 + 2 * 12 + 3;
  expect(reason('.737', 100_000, 12)).toBe(pastLimit(Math.ceil(4 * heaps + heaps ** 2 / 2), 'steps', 2 ** 33));
});

test('the verifier reads just the heaps that the theorem needs, and reports every 256th', () => {
  const said = (code) => progressOf((progress) => certifier.verify(of(code, 0, 2), progress));
  expect(said('.3'.padEnd(1 + 506, '0'))).toEqual(['verifying heap 0 of 512', 'verifying heap 256 of 512']);
  expect(said('.3'.padEnd(1 + 507, '0')).at(-1)).toBe('verifying heap 512 of 513');
});

test('a search reports its progress, and claims nothing if it ends with no period', () => {
  vi.stubEnv('COUNTERPLAY_MEMORY_BYTES', `${16 * 4096}`);
  const said = [];
  expect(() => certifier.certify('0.6', (describe) => said.push(describe()))).toThrow(
    expect.objectContaining({
      name: 'TooLargeError',
      message: 'No certificate was found: no period of .6 shows in its first 4,096 heaps.',
    }),
  );
  expect(said.at(-1)).toBe('searching heap 4,096');
});

test('a statement is described, and exported', async () => {
  expect(certifier.describe(of('.156', 3479, 349))).toBe(
    'The nim values of the octal game .156\n  least period     349\n  least preperiod  3,479\n',
  );
  expect((await certifier.lean(of('.33', 0, 3))).theorem).toBe('periodicity');
});

test('the schema takes a certificate, and nothing that differs from one in shape', () => {
  const certificate = of('.77', 71, 12);
  expect(certifier.schema.parse(certificate)).toEqual(certificate);
  const wrong = [...malformed(certificate), of('.77', 0.5, 12), of('.77', 71, 0.5), { ...certificate, kind: 'draw' }];
  expect(wrong.filter((json) => certifier.schema.safeParse(json).success)).toEqual([]);
});
