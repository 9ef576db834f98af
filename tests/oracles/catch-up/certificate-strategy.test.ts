import { memoisedValue } from 'counterplay/catch-up';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { certifier } from '../../../oracles/catch-up/certificate/certifier.ts';
import { solveEndgame } from '../../../oracles/catch-up/certificate/endgame.ts';
import { certifyDraw } from '../../../oracles/catch-up/certificate/find.ts';
import { verifyDraw } from '../../../oracles/catch-up/certificate/verify.ts';
import { malformed, pastLimit, progressOf, reasonAgainst } from '../../certificate/altered.ts';
import { listValue, lists, tooLarge, upTo } from './_positions.ts';

const against = (certificate) => reasonAgainst(certifier, certificate);
const claimed = (numbers, endgame, picks = []) => ({
  game: 'catch-up',
  kind: 'draw',
  numbers,
  statement: { outcome: 'draw' },
  endgame,
  picks,
});
const seeded = (least, most, numRuns) =>
  fc.sample(lists(least, most, 9), { seed: 7, numRuns }).map((numbers) => numbers.toSorted((a, b) => a - b));

/** A position is the places that remain, the deficit, and whether the strategy's player is to pick. */
function rulesOf(numbers) {
  const after = ([places, deficit, own], place) => [
    places.filter((other) => other !== place),
    Math.abs(deficit - numbers[place]),
    numbers[place] < deficit ? own : !own,
  ];
  const left = ([places]) => places.map((place) => numbers[place]);
  const known = new Map();
  function isSafe(position) {
    const [places, deficit, own] = position;
    if (places.length === 0) return deficit === 0 || !own;
    const key = `${position}`;
    if (!known.has(key))
      known.set(
        key,
        places[own ? 'some' : 'every']((place) => isSafe(after(position, place))),
      );
    return known.get(key);
  }
  return { after, left, isSafe };
}

/** Follows a strategy against every reply, up to the endgame. */
function follow(numbers, endgame, choose) {
  const { after, left, isSafe } = rulesOf(numbers);
  const [seen, picks, losses] = [new Set(), [], []];
  function walk(position) {
    const [places, deficit, own] = position;
    if (places.every((place) => place >= numbers.length - endgame)) {
      const who = own ? 'that player' : 'the opponent';
      if (!isSafe(position)) losses.push(`{${left(position).join(', ')}} with ${who} to pick, ${deficit} behind`);
    } else if (!seen.has(`${position}`)) {
      seen.add(`${position}`);
      const tried = own ? [choose(position)] : places;
      if (tried[0] !== places[0]) picks.push([places.reduce((set, place) => set + 2 ** place, 0), deficit, tried[0]]);
      for (const place of tried) walk(after(position, place));
    }
  }
  for (const own of [true, false]) walk([[...numbers.keys()], 0, own]);
  return {
    positions: seen.size,
    picks,
    reason: losses[0] && `the strategy lets a player lose: it reaches ${losses[0]}`,
  };
}

test.each([
  ['least', (places) => places[0]],
  ['greatest', (places) => places.at(-1)],
])('the strategy of the %s number stands just if it never loses, and its first loss is named', (_, choose) => {
  const verdicts = new Set();
  for (const numbers of [[], [3, 3], upTo(3), upTo(4), [1, 1, 2, 2], ...seeded(1, 5, 14)]) {
    for (let endgame = 0; endgame <= numbers.length; endgame++) {
      const { positions, picks, reason } = follow(numbers, endgame, ([places]) => choose(places));
      const certificate = claimed(numbers, endgame, picks);
      expect(against(certificate), `${numbers} with ${endgame}`).toBe(reason);
      if (reason === undefined) expect(verifyDraw(certificate, () => {})).toBe(positions);
      verdicts.add(reason === undefined);
    }
  }
  expect(verdicts.size).toBe(2);
});

// The endgame has 66% of the numbers, and two more where that leaves too many positions before it.
test.each([
  [[], 0],
  [upTo(4), 3],
  [[1, 3, 3, 6, 8, 9], 4],
  [[2, 5, 7, 8, 16, 18], 4],
  [[4, 5, 7, 7, 7, 7, 9], 5],
  [[2, 6, 8, 12, 13, 15, 20], 5],
  [[1, 2, 2, 3, 3, 3, 6, 6], 7],
  [[1, 2, 2, 3, 4, 4, 5, 8, 9], 6],
])(
  'for %j the search lists each pick at which the least number that does not lose is not the least',
  (numbers, endgame) => {
    const { after, isSafe } = rulesOf(numbers);
    const certificate = certifyDraw(numbers.toReversed());
    const { picks } = follow(numbers, endgame, (at) => at[0].find((place) => isSafe(after(at, place))));
    expect(certificate).toEqual(claimed(numbers, endgame, picks));
  },
);

test('what the search finds for seeded drawn games stands', () => {
  const drawn = seeded(6, 8, 150).filter((numbers) => memoisedValue(numbers) === 0);
  expect(drawn.length).toBeGreaterThan(20);
  expect(drawn.filter((numbers) => against(certifyDraw(numbers)) !== undefined)).toEqual([]);
});

test('a search that is interrupted does not go on', () => {
  const heard = [];
  const watch = (work) => work.positions === 1024 && (heard.push(work), expect.fail('interrupted'));
  expect(() => certifyDraw(upTo(20), watch)).toThrow('interrupted');
  expect(heard).toEqual([{ stage: 'search', positions: 1024 }]);
});

test('the table of an endgame says who is safe in each of its positions', () => {
  const numbers = [2, 3, 5, 6];
  const isSafe = solveEndgame(numbers, 6, () => {});
  for (let set = 0; set < 16; set++) {
    const left = numbers.filter((_, place) => set & (1 << place));
    const margins = [0, ...upTo(6)].map((deficit) => listValue(left, deficit));
    expect(margins.map((_, deficit) => [isSafe(set, deficit, true), isSafe(set, deficit, false)])).toEqual(
      margins.map((margin) => [margin >= 0, margin <= 0]),
    );
  }
});

const ILLEGAL = 'picks[1] is not a legal pick';
const UNREACHED = 'it lists a pick for a position that the strategy never reaches';

// The first pick is the strategy's own opening in {1, 2, 3}.
test.each([
  [[7, 0, 2], 'picks[1] repeats a position'],
  [[7, 3, 2], UNREACHED],
  [[1, 0, 0], UNREACHED],
  [[7, 4, 0], ILLEGAL],
  [[7, -1, 0], ILLEGAL],
  [[7, 0.5, 0], ILLEGAL],
  [[9, 0, 0], ILLEGAL],
  [[-1, 0, 0], ILLEGAL],
  [[1.5, 0, 0], ILLEGAL],
  [[0, 0, 0], ILLEGAL],
  [[5, 0, 1], ILLEGAL],
  [[7, 1, 3], ILLEGAL],
  [[7, 1, -1], ILLEGAL],
  [[7, 1, 1.2], ILLEGAL],
])('the pick %j is rejected', (pick, reason) => {
  const opening = [7, 0, 2];
  expect(against(claimed(upTo(3), 2, [opening]))).toBeUndefined();
  expect(against(claimed(upTo(3), 2, [opening, pick]))).toBe(reason);
});

const badPick = [[0, 0, 0]];

test.each([
  [claimed([2, 1, 3], 3), 'the numbers must be positive integers, in increasing order'],
  [claimed([0, 1, 1], 3), 'the numbers must be positive integers, in increasing order'],
  [claimed([1.5, 1.5], 2), 'the numbers must be positive integers, in increasing order'],
  [
    { ...claimed([1, 1], 2), statement: { outcome: 'win' } },
    'a strategy for both players can show only the outcome "draw"',
  ],
  ...[-1, 0.5, 3].map((endgame) => [claimed([1, 1], endgame), 'the endgame must have from 0 to 2 numbers']),
  [claimed(upTo(41), 0), pastLimit(41, 'numbers', 40)],
  [claimed(upTo(40), 0, badPick), 'picks[0] is not a legal pick'],
  [claimed([1001, 1001], 2), pastLimit(1001, 'as its largest number', 1000)],
  [claimed([1000, 1000], 2), undefined],
  [claimed([...upTo(20), 512], 21), pastLimit(2 ** 21 * 513, 'cells for the endgame', 2 ** 30)],
  [claimed([...upTo(20), 511], 21, badPick), 'picks[0] is not a legal pick'],
])('the fields and the limits are checked before any play (%#)', (certificate, reason) => {
  expect(against(certificate)).toBe(reason);
});

test.each([
  [[1, 2], 'These numbers have an odd total, so the game cannot be drawn. Only a draw has a certificate.'],
  [[1, 3], 'The first player wins this game. Only a draw has a certificate.'],
  [[4, 5, 6, 7, 12, 14], 'The first player loses this game. Only a draw has a certificate.'],
  [[1001, 1001], tooLarge(/^A certificate takes numbers up to 1,000, not 1001\.$/)],
])('%j gets no certificate', (numbers, refusal) => expect(() => certifyDraw(numbers)).toThrow(refusal));

test('the verifier counts its positions aloud, and every 65,536th in the endgame', () => {
  const said = (certificate) => progressOf((progress) => certifier.verify(certificate, progress));
  const { positions } = follow([1, 1], 0, ([places]) => places[0]);
  expect(said(claimed([1, 1], 0))).toEqual(
    upTo(positions).map((count) => `verifying: ${count} positions before the endgame`),
  );
  const interrupt = (describe) => expect.fail(describe());
  expect(() => certifier.verify(claimed(upTo(23), 23), interrupt)).toThrow(
    'verifying: 65,536 positions in the endgame',
  );
});

test('a typed position is certified, described and exported', async () => {
  expect(certifier.certify('1..4', () => {})).toEqual(certifyDraw(upTo(4)));
  expect(progressOf((progress) => certifier.certify('1..20', progress))).toContain(
    'finding a strategy: searching, 1,024 positions so far',
  );
  expect(certifier.describe(claimed(upTo(7), 7))).toBe(
    'Catch-Up on {1..7}\n  outcome  a draw: each player has a strategy that does not lose\n',
  );
  expect((await certifier.lean(certifyDraw(upTo(4)), () => {})).theorem).toBe('drawn');
});

test('the schema takes a certificate, and nothing that differs from one in shape', () => {
  const { schema } = certifier;
  const certificate = claimed(upTo(3), 2, [[7, 0, 2]]);
  expect(schema.parse(certificate)).toEqual(certificate);
  expect(malformed(certificate).filter((json) => schema.safeParse(json).success)).toEqual([]);
  for (const pick of [[7, 0], [7, 0, 2, 1], 'abc']) {
    expect(schema.safeParse(claimed(upTo(3), 2, [pick])).error.issues[0].message).toBe('expected three numbers');
  }
});
