import { memoisedNimValues } from 'counterplay/subtraction';
import { describe, expect, test } from 'vitest';
import { certifier } from '../../../oracles/subtraction/certificate/certifier.ts';
import { certifyFamily } from '../../../oracles/subtraction/certificate/find.ts';
import { agreeing, nimValues, stepsFor } from '../../../oracles/subtraction/certificate/recurrence.ts';
import { flawInWitness } from '../../../oracles/subtraction/certificate/verify-witness.ts';
import { altered, pastLimit, reasonAgainst } from '../../certificate/altered.ts';

const reason = (certificate) => reasonAgainst(certifier, certificate);
const range = (first, last) => Array.from({ length: last - first + 1 }, (_, i) => first + i);
const total = (numbers) => numbers.reduce((sum, x) => sum + x, 0);
const game = (moves, preperiod, period) => ({ kind: 'period', moves, statement: { preperiod, period } });

describe('one game', () => {
  function expectedReason(G, n, p) {
    if (n < 0) return `the preperiod ${n} is negative`;
    if (p < 1) return `the period ${p} is not positive`;
    const differing = (by) => range(n, n + 40).find((heap) => G[heap] !== G[heap + by]);
    const heap = differing(p);
    if (heap !== undefined) return `${p} is not a period from heap ${n} on, since heaps ${heap} and ${heap + p} differ`;
    const prime = [2, 3, 5, 7, 11].find((q) => p % q === 0 && differing(p / q) === undefined);
    if (prime) return `the period ${p} is not least, since ${p / prime} is one too`;
    if (G[n - 1] !== G[n - 1 + p]) return undefined;
    return `the preperiod ${n} is not least, since the period holds from heap ${n - 1} on`;
  }

  test.each([[[1]], [[3]], [[1, 2]], [[2, 4, 7]], [[1, 4, 10]], [[1, 2, 3, 5]]])(
    'every small statement about %j gets the reason that its values give',
    (moves) => {
      const G = memoisedNimValues(moves, 80);
      const statements = range(-1, 10).flatMap((n) => range(-1, 12).map((p) => [n, p]));
      expect(statements.map(([n, p]) => reason(game(moves, n, p)))).toEqual(
        statements.map(([n, p]) => expectedReason(G, n, p)),
      );
    },
  );

  test.each([
    [[], '[]'],
    [[0], '[ 0 ]'],
    [[1, 1], '[ 1, 1 ]'],
    [[1, 3, 2], '[ 1, 3, 2 ]'],
  ])('the moves %j are rejected, in a family too', (moves, printed) => {
    const expected = `the moves must be one or more positive numbers in increasing order, not ${printed}`;
    expect([reason(game(moves, 0, 2)), reason({ ...certifyFamily([1]), moves })]).toEqual([expected, expected]);
  });

  test('the limits are 10,000 moves, 2^27 heaps and 2^30 steps', () => {
    expect(reason(game(range(1, 10_001), 0, 1))).toBe(pastLimit(10_001, 'moves', 10_000));
    expect(reason(game(range(1, 10_000), 0, 10 ** 6))).toBe(pastLimit(1.01e10, 'steps for one game', 2 ** 30));
    expect(reason(game([7], 2 ** 27 - 8, 2))).toBe(pastLimit(2 ** 27 + 1, 'heaps of one game', 2 ** 27));
    expect(reason(game(range(1, 9), 2 ** 27 - 11, 2))).toBe(pastLimit(9 * 2 ** 27, 'steps for one game', 2 ** 30));
  });

  test('with three moves a step is as many heaps as the least move, up to 16', () => {
    expect([stepsFor(5, 2, 99), stepsFor(5, 4, 99), stepsFor(5, 3, 99), stepsFor(50, 3, 99)]).toEqual([
      198, 396, 20, 7,
    ]);
  });

  test('the compiled loop gets room for its table, and keeps nothing of an earlier game', () => {
    for (const [c, count] of [
      [60_000, 65_536],
      [200_001, 262_144 - 200_001 + 3 * 65_536],
      [9, 40],
    ]) {
      // With odd moves, the value is the heap's parity.
      const values = nimValues([1, 3, c | 1], count);
      expect([values.length, ...values.slice(0, 2), ...values.slice(-2)]).toEqual([
        count,
        1,
        2,
        ...(count % 2 ? [2, 1] : [1, 2]),
      ]);
    }
  });

  test('a comparison never reads outside the table', () => {
    const values = Uint8Array.of(1, 2, 1, 2, 1);
    expect([agreeing(values, 0, 2, 3), agreeing(values, 2, 0, 2), agreeing(values, 0, 1, 4)]).toEqual([3, 2, 0]);
    for (const [one, other] of [
      [-1, 1],
      [1, -1],
      [3, 1],
      [1, 3],
    ]) {
      expect(() => agreeing(values, one, other, 3)).toThrow('The verifier read outside its table. This is a bug.');
    }
  });
});

describe('a witness', () => {
  /** The first of the pumping theorem's conditions that fails. */
  function expectedFlaw(S, Q, { c, window: w, row: R, marker: h, slope: t, offset: s }) {
    const L = t * c + s;
    if ([R, h, t, s].some((n) => n < 0)) return 'a row, marker, slope or offset is negative';
    if (!(S.at(-1) <= w && s <= w)) return 'the window is shorter than a fixed move or the offset';
    if (!(Q + w <= c)) return 'a row has no room for the window and a step';
    if (!((h + Q + w < c && h + s + w <= c) || (s === 0 && c - w <= h && h < c)))
      return 'the marker is in the part of the row that is pumped';
    if (L === 0) return 'the period is 0';
    const G = memoisedNimValues([...S, c], (R + t + 2) * c).join('');
    const word = (from, length) => G.slice(from, from + length);
    const r = range(0, R + t).find((r) => word((r + 1) * c - w, w) !== word((r + 1) * c - w - Q, w));
    if (r !== undefined) return `the last ${w} values of row ${r} are not those ${Q} heaps earlier`;
    if (word(R * c, c) !== word(R * c + L, c)) return `${L} is not a period from heap ${R * c} on`;
    const d = G.indexOf(word(R * c + h, w), R * c + h + 1) - R * c - h;
    return d < L ? `the marker recurs after ${d} heaps, so ${L} is not shown to be least` : undefined;
  }

  test.each([
    [[1], 2, { c: 7, window: 2, row: 0, marker: 0, slope: 0, offset: 2 }],
    [[1], 2, { c: 8, window: 4, row: 1, marker: 0, slope: 1, offset: 1 }],
    [[2], 4, { c: 12, window: 4, row: 1, marker: 1, slope: 1, offset: 2 }],
    [[1, 3], 2, { c: 13, window: 6, row: 2, marker: 1, slope: 0, offset: 2 }],
    [[2, 5], 7, { c: 31, window: 8, row: 1, marker: 3, slope: 1, offset: 5 }],
  ])('for %j with step %i gets the first condition that it fails', (moves, step, base) => {
    const nearby = (witness) =>
      Object.keys(base).flatMap((key) => [-2, -1, 1, 2].map((by) => ({ ...witness, [key]: witness[key] + by })));
    const markers = range(0, base.c).flatMap((marker) => [
      { ...base, marker },
      { ...base, marker, offset: base.window },
      { ...base, marker, slope: 2, offset: 0 },
    ]);
    const witnesses = [...nearby(base).flatMap(nearby), ...markers];
    expect(witnesses.map((witness) => flawInWitness(moves, step, witness))).toEqual(
      witnesses.map((witness) => expectedFlaw(moves, step, witness)),
    );
  });

  test('is charged for each value that agrees with its marker', () => {
    const { statement, witnesses } = certifyFamily([2, 5]);
    const witness = { ...witnesses[3], ...statement.classes[3] };
    const { c, row, marker, slope, offset } = witness;
    const G = memoisedNimValues([2, 5, c], (row + slope + 2) * c).slice(row * c + marker);
    const spent = [];
    expect(flawInWitness([2, 5], 7, witness, (steps) => spent.push(steps))).toBeUndefined();
    expect(spent).toEqual([total(range(1, slope * c + offset - 1).map((d) => G.findIndex((x, i) => x !== G[i + d])))]);
  });
});

describe('a family', () => {
  const forms = (...pairs) => pairs.map(([slope, offset]) => ({ slope, offset }));
  const stating = (modulus, classes) => (it) => Object.assign(it.statement, { modulus, classes });
  const excepting =
    (...pairs) =>
    (it) =>
      (it.statement.exceptions = pairs.map(([c, period]) => ({ c, period })));

  // {1, 3, c} has the period c + 3 for even c, and 2 for odd c.
  const ONE_THREE = {
    kind: 'family',
    moves: [1, 3],
    statement: { modulus: 2, classes: forms([1, 3], [0, 2]), exceptions: [] },
    witnesses: [
      { c: 16, window: 5, row: 1, marker: 0, preperiods: [0, 0, 0] },
      { c: 9, window: 3, row: 0, marker: 0, preperiods: [0] },
      { c: 18, window: 5, row: 1, marker: 2, preperiods: [0, 0, 0] },
      { c: 11, window: 3, row: 0, marker: 0, preperiods: [0] },
    ],
  };

  test.each([
    [() => {}, undefined],
    [stating(0, []), 'the modulus is 0, and the classes number 0'],
    [stating(4, forms([1, 3], [0, 2])), 'the modulus is 4, and the classes number 2'],
    [stating(1, forms([1, 3], [0, 2])), 'the modulus is 1, and the classes number 2'],
    [
      stating(3, forms([1, 3], [0, 2], [1, 3])),
      'the witnesses number 4, which is not a positive multiple of the modulus 3',
    ],
    [(it) => (it.witnesses = []), 'the witnesses number 0, which is not a positive multiple of the modulus 2'],
    [stating(2, forms([0, 2], [0, 2])), 'the modulus 2 is not least, since 1 would do'],
    [stating(4, forms([1, 3], [0, 2], [1, 3], [0, 2])), 'the modulus 4 is not least, since 2 would do'],
    [stating(2, forms([1, 3], [0, 3])), 'at the witness c = 9, 3 is not a period from heap 0 on'],
    [stating(2, forms([1, 3], [1, 2])), 'at the witness c = 9, 11 is not a period from heap 0 on'],
    [
      stating(1, forms([1, 3])),
      'at the witness c = 9, the marker recurs after 2 heaps, so 12 is not shown to be least',
    ],
    [(it) => (it.witnesses[3].c = 3), 'the witness for c ≡ 3 (mod 4) with c > 3 has c = 3'],
    [(it) => (it.witnesses[1].c = 11), 'the witness for c ≡ 1 (mod 4) with c > 3 has c = 11'],
    [(it) => it.witnesses[0].preperiods.pop(), 'the class of the witness c = 16 has 3 smaller c, and 2 are covered'],
    [(it) => it.witnesses[3].preperiods.push(0), 'the class of the witness c = 11 has 1 smaller c, and 2 are covered'],
    [excepting([3, 5]), 'the exception c = 3 is not above the fixed moves and the one before it'],
    [excepting([5, 4], [5, 4]), 'the exception c = 5 is not above the fixed moves and the one before it'],
    [excepting([9, 4]), 'the exception c = 9 is not below its witness'],
    [excepting([12, 15]), 'the exception c = 12 agrees with the formula'],
    [excepting([7, 4]), 'at c = 7, the period 4 is not least, since 2 is one too'],
    [
      (it) => (it.witnesses[0].preperiods[1] = 1),
      'at c = 8, the preperiod 1 is not least, since the period holds from heap 0 on',
    ],
  ])('each check has its reason (%#)', (change, expected) => {
    expect(reason(altered(ONE_THREE, change))).toBe(expected);
  });

  test('the steps of all its parts are added up before any is taken, and none counts as negative', () => {
    // The least move is 1, so a heap is a step. A witness's table is compared once more, and a small game's last c values.
    const tables = [3 * 16 + 5, 9 + 3, 3 * 18 + 5, 11 + 3];
    const games = [4, 8, 12, 5, 6, 10, 14, 7].map((c) => (c % 2 ? 2 : c + 3) + 2 * c);
    const steps = 2 * total(tables) + total(games) + 2 ** 33;
    const long = altered(ONE_THREE, (it) => (it.witnesses[3].preperiods = [2 ** 33]));
    expect(reason(long)).toBe(pastLimit(steps, 'steps in all', 2 ** 33));
    expect(reason(altered(long, (it) => (it.witnesses[1].row = -1e12)))).toBe(
      pastLimit(steps - 2 * (9 + 3), 'steps in all', 2 ** 33),
    );
    expect(reason(altered(long, (it) => (it.witnesses[1].preperiods = [-1e12])))).toBe(
      pastLimit(steps - 2, 'steps in all', 2 ** 33),
    );
  });

  test('with three fixed moves, a heap takes four steps and an exception lies above the last of them', () => {
    const witnesses = [{ c: 4, window: 3, row: 2 ** 31, marker: 0, preperiods: [] }];
    const statement = { modulus: 1, classes: forms([0, 3]), exceptions: [] };
    const certificate = { kind: 'family', moves: [1, 2, 3], statement, witnesses };
    expect(reason(certificate)).toBe(pastLimit((4 + 1) * (4 * (2 ** 31 + 1) + 3), 'steps in all', 2 ** 33));
    expect(reason(altered(certificate, excepting([3, 4])))).toMatch(/c = 3 is not above the fixed moves/);
  });

  test('it may have 2^18 small games', () => {
    const preperiods = Array(2 ** 18 - 4).fill(0);
    const wide = altered(ONE_THREE, (it) => Object.assign(it.witnesses[0], { c: 4 * (2 ** 18 - 3), preperiods }));
    expect(reason(wide)).toBe(pastLimit(2 ** 18 + 1, 'small games', 2 ** 18));
  });
});
