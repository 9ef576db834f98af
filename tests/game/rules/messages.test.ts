import { expect, test } from 'vitest';
import { SPACE } from '../../../src/domain/domain.ts';
import { defineGame } from '../../../src/game/index.ts';
import { ruleThrew, wasThrownAt, withSentence } from '../../../src/game/rules/faults.ts';
import { printLineBriefly } from '../../../src/game/rules/replay.ts';
import { upTo } from '../games.ts';

const countdown = { moves: ([n]) => (n > 0 ? [1] : []), play: ([n], take) => [n - take] };
const game = (rules = {}) => defineGame({ ...countdown, ...rules });
const first = (more) => ({ player: 'first', allows: () => [1], ...more });
const fail = () => {
  throw new Error('no such luck');
};

const PLAIN = 'Use finite numbers, strings, booleans, null, arrays and plain objects.';
const ARRIVAL = 'That position comes from position [ 1 ], move 1.';
const NO_GRUNDY = 'Grundy values need an impartial game that the last move decides, but';
const CYCLE = 'The game has a cycle: at position [ 1 ], move 1 leads back to position [ 1 ].';

test.each([
  [() => defineGame({}), 'defineGame takes either moves and play, or options.'],
  [
    () => defineGame({ play: fail, options: fail }),
    'defineGame takes either moves and play, or options, but not both.',
  ],
  [
    () => defineGame({ moves: fail, options: fail }),
    'defineGame takes either moves and play, or options, but not both.',
  ],
  [() => defineGame({ play: fail }), 'moves must be a function, not undefined.'],
  [() => defineGame({ options: 1 }), 'options must be a function, not 1.'],
  ...['movesAgain', 'result', 'split', 'canonical', 'print'].map((name) => [
    () => game({ [name]: null }),
    `${name} must be a function, not null.`,
  ]),
  [() => game({ endless: 'win' }), "endless must be 'draw' or left out, not 'win'."],
  [() => defineGame(null), 'defineGame takes an object, not null.'],
  [() => defineGame(countdown, 5), "defineGame's second argument takes an object, not 5."],
  [() => game().value([NaN]), `The position is not plain data: found NaN in [ NaN ]. ${PLAIN}`],
  [
    () => game().value([1n]),
    'The position is not plain data: found a bigint in [ 1n ]. JSON has no bigints: write Number(x) if it is below 2^53, or else String(x), and read it with BigInt().',
  ],
  [
    () => game({ moves: () => [1, NaN] }).moves([1]),
    `A move that \`moves\` returned at position [ 1 ] is not plain data: found NaN in NaN. ${PLAIN}`,
  ],
  [
    () => game({ play: () => NaN }).play([1], 1),
    `The position that \`play\` returned at position [ 1 ], move 1 is not plain data: found NaN in NaN. ${PLAIN}`,
  ],
  [
    () => game({ canonical: () => {} }).value([1]),
    '`canonical` returned nothing at position [ 1 ]. Return a position.',
  ],
  ...['canonical', 'split', 'print'].map((name) => [
    () => game({ [name]: fail })[name === 'print' ? name : 'value']([1]),
    `\`${name}\` threw at position [ 1 ]: no such luck`,
  ]),
  [() => game({ movesAgain: fail }).value([1]), '`movesAgain` threw at position [ 1 ], move 1: no such luck'],
  [
    () => game({ movesAgain: () => 0 }).value([1]),
    '`movesAgain` returned 0 at position [ 1 ], move 1. Return true or false.',
  ],
  [() => game({ print: () => 5 }).print([1]), '`print` returned 5 at position [ 1 ]. Return a string.'],
  [
    () => game({ print: (position) => `${position.pop()}` }).print([1]),
    '`print` changed its input at position [ 1 ]: it became []. Change a copy instead.',
  ],
  [
    () => game({ result: () => 2 ** 53 }).value([0]),
    '`result` returned 9007199254740992 at position [ 0 ], which is past 2^53 - 1 in size and may have been rounded.',
  ],
  [() => game({ result: fail }).replay([0], []), '`result` threw at position [ 0 ]: no such luck'],
  [() => game({ result: fail }).replay([3], [1, 1, 1]), `\`result\` threw at position [ 0 ]: no such luck. ${ARRIVAL}`],
  [() => game({ result: fail }).naive.value([0]), '`result` threw at position [ 0 ]: no such luck'],
  [
    () => game({ result: fail, endless: 'draw' }).value([3]),
    `\`result\` threw at position [ 0 ]: no such luck. ${ARRIVAL}`,
  ],
  [() => game({ result: fail, endless: 'draw' }).value([0]), '`result` threw at position [ 0 ]: no such luck'],
  [() => [...game({ moves: fail }).reachable([1])[SPACE].ofSize(0)], '`moves` threw at position [ 1 ]: no such luck'],
  [
    () => game({ moves: fail, split: (rows) => rows.map((n) => [n]) }).value([1, 2]),
    '`moves` threw at position [ 1 ]: no such luck. That position is a part of position [ 1, 2 ].',
  ],
  [() => game({ result: () => 1 }).grundy([0]), `${NO_GRUNDY} the result at position [ 0 ] is 1, not -1.`],
  [() => game({ movesAgain: () => true }).grundy([1]), `${NO_GRUNDY} at position [ 1 ], move 1 gives an extra turn.`],
  [
    () => game({ play: () => [1] }).value([1]),
    `${CYCLE} Every play must end, unless the rules of defineGame say endless: 'draw'.`,
  ],
  [
    () => game({ play: () => [1], endless: 'draw' }).naive.grundy([1]),
    `${CYCLE} Grundy values and the domain of plays need every play to end.`,
  ],
  [
    () => game({ split: (rows) => [rows, rows] }).value([1]),
    '`split` never bottoms out at position [ 1 ]: it is among its own parts, or theirs. For a position that does not split, return it alone: [ [ 1 ] ]. That position is a part of position [ 1 ].',
  ],
  [
    () => game({ split: ([n]) => [[n + 1]] }).value([1]),
    '`split` never bottoms out: it is still splitting at position [ 10001 ], a part of a part 10,000 times over, which is the limit. That position is a part of position [ 10000 ].',
  ],
  [
    () => game({ canonical: ([n]) => [n === 2 ? 1 : n] }).bestLine([2]),
    'No move attains the value 1. Either `canonical` is wrong, or a rule does not always give the same answer.',
  ],
  [
    () => game({ canonical: ([n]) => [n === 2 ? 1 : n], endless: 'draw' }).bestLine([2]),
    'No move attains the value 1. Either `canonical` is wrong, or a rule does not always give the same answer.',
  ],
  [() => game().play([1], 2), 'The move 2 is illegal at position [ 1 ]. The legal moves are [ 1 ].'],
  [() => game().replay([1], [1, 1]), 'The move 1 is illegal at position [ 0 ], after 1. The game is over.'],
  [() => game().replay([1], 1), 'replay takes an array of moves, not 1.'],
  ...['guarantee', 'secures', 'maintains'].map((call) => [
    () => game()[call]([1], 5),
    `${call} takes an object, not 5.`,
  ]),
  [() => game().agreement('a/b', [], 5), "A game's agreement takes an object, not 5."],
  [() => game().guarantee([1], first({ player: '' })), "player must be 'first' or 'second', not ''."],
  [() => game().guarantee([1], first({ allows: 1 })), 'allows must be a function, not 1.'],
  [
    () => game().guarantee([1], first({ allows: () => [] })),
    '`allows` lists no move at position [ 1 ], where [ 1 ] are legal. The line that leads there: (no moves)',
  ],
  [
    () => game({ play: () => [1] }).guarantee([1], first()),
    `${CYCLE} Every play must end, unless the rules of defineGame say endless: 'draw'.`,
  ],
  [() => game({ play: fail }).guarantee([1], first()), '`play` threw at position [ 1 ], move 1: no such luck'],
  [
    () => game().secures([1], first({ payoff: 0.5 })),
    "payoff must be an integer, such as 1 for a win, or a fraction such as '1/2', not 0.5.",
  ],
  [
    () => game().maintains([1], { player: 'first', invariant: () => 1 }),
    '`invariant`, at position [ 0 ], must return true or false, but gave 1.',
  ],
  [
    () => game().maintains([1], { player: 'first', invariant: fail }),
    '`invariant` threw at position [ 0 ]: no such luck',
  ],
])('a fault is told in full (%#)', (call, message) => expect(call).toThrow(expect.objectContaining({ message })));

test('a rule’s own error is not made a refusal, and a payoff that may be rounded is one', () => {
  expect(() => game({ play: fail }).value([1])).toThrow(expect.objectContaining({ name: 'Error' }));
  expect(() => game({ result: () => 2 ** 53 }).value([0])).toThrow(expect.objectContaining({ name: 'TooLargeError' }));
  expect(() => game({ result: () => 0.5 }).value([0])).toThrow(TypeError);
});

test('an error knows the position at which its rule threw', () => {
  const thrown = ruleThrew('moves', 'why', [1]);
  const asked = [wasThrownAt(thrown, [1]), wasThrownAt(thrown, [2]), wasThrownAt(new Error()), wasThrownAt('why', [1])];
  expect(asked).toEqual([true, false, false, false]);
});

test('a sentence is added to the message and the stack, after a full stop if there is none', () => {
  const errors = ['a.b', 'a.', 'a?', 'a!'].map((message) => withSentence(new Error(message), '$& More.'));
  expect(errors.map(({ message }) => message)).toEqual(['a.b. $& More.', 'a. $& More.', 'a? $& More.', 'a! $& More.']);
  expect(errors[0].stack).toMatch(/^Error: a\.b\. \$& More\.\n/);
  expect(withSentence(Object.assign(new Error('a'), { stack: undefined }), 'More.').message).toBe('a. More.');
  expect(withSentence('text', 'More.')).toBe('text');
});

test('a line of over 200 moves is shown by its first and last hundred', () => {
  const printed = (length) => printLineBriefly(upTo(length).map((move) => ({ move, player: 'first' })));
  expect(printed(200)).toBe(upTo(200).join(', '));
  expect(printed(201)).toBe(`${upTo(100).join(', ')} … ${upTo(201).slice(101).join(', ')}`);
});

test.each([
  ['naive.value', (it) => it.naive.value(0)],
  ['plays', (it) => [...it.plays(0)[SPACE].ofSize(0)]],
])('%s refuses a line that outgrows the budget', (_, call) => {
  const endless = defineGame({ options: (n) => [n + 1] }, { memoryBytes: 2 ** 16 });
  expect(() => call(endless)).toThrow(
    /^A line from position 0 outgrew 65,536 bytes after (1\d\d) moves, at position \1\. Does every play end\?$/,
  );
});

test('a listing of infinitely many positions ends at the budget', () => {
  const endless = defineGame({ options: (n) => [n + 1], endless: 'draw' }, { memoryBytes: 2 ** 16 });
  expect(() => endless.naive.value(0)).toThrow(
    /^The naive solver lists every position that play can reach from 0, and \d\d of them outgrew 65,536 bytes\. Are there infinitely many\?$/,
  );
  for (const call of [
    () => [...endless.reachable(0)[SPACE].ofSize(0)],
    () => endless.value(0),
    () => endless.grundy(0),
  ]) {
    expect(call).toThrow(/^The game from position 0 is too large: after [\d,]+ positions, it needs .*_BYTES\.$/);
  }
  expect(() => endless.value(2 ** 53)).toThrow(
    'The game from position 9007199254740992 is too large: it is not decided before play reaches numbers past 2^53 - 1 in size, which may have been rounded.',
  );
});
