// Short games as a domain. The size of a value is its birthday. Of two born on one day, the one with fewer options comes
// first; then the one with more for Left; then they go by their options, Left's and then Right's, each in this order.
import { watchSides } from '../claim/mistaken-sides.ts';
import { TooLargeError } from '../data/too-large.ts';
import type { Chance } from '../domain/chance.ts';
import { type Domain, domainOf } from '../domain/domain.ts';
import { isMiss, type Miss, NOT_FOUND, type Space } from '../domain/space.ts';
import { birthdayOf } from './birthday.ts';
import { type Form, SIDES } from './form.ts';
import { canonicalForm, order } from './operations.ts';
import { simplify } from './simplify.ts';
import { adviceOnSides, formsOf, type Value, valueOf } from './value.ts';

/** Far more than 2^53 games are born on the next day, so its listing never ends. */
const LAST_WHOLE_DAY = 3;
/** Sums of three random games that are born later than this take too long for a sample. */
const LAST_RANDOM_DAY = 6;
/** Numbers, ups and nimbers are cheap, and are sampled up to this day. */
const LAST_NAMED_DAY = 16;

const days: (readonly Value[])[] = [[0]];

/** The values of short games, sized by birthday: 1, 4, 22 and 1,474 are born by days 0 to 3. Later ones are sampled. */
export function shortGames(): Domain<Value> {
  if (arguments.length > 0)
    throw new TypeError('shortGames() takes no arguments. A budget sets how far it is checked.');
  return domainOf(SPACE);
}

const SPACE: Space<Value> = {
  shape: { kind: 'short-games' },
  leastSize: 0,
  greatestSize: Infinity,
  sizeOf: (value) => Number(birthdayOf(...formsOf(value))),
  compareTies: (left, right) => compare(...formsOf(left, right)),
  count: (day) => (day <= LAST_WHOLE_DAY ? bornOn(day).length : Infinity),
  *ofSize(day, from = 0) {
    if (day <= LAST_WHOLE_DAY) return yield* bornOn(day).slice(from);
    if (day > LAST_WHOLE_DAY + 1) {
      throw new TooLargeError(`The games born on day ${day} cannot be listed, since those of day 4 are too many.`);
    }
    for (const value of listing(day)) yield isMiss(value) || from-- > 0 ? NOT_FOUND : value;
  },
  admit(json) {
    try {
      return canonicalForm(json as Value);
    } catch {
      return undefined;
    }
  },
  sample(chance, day) {
    if (day <= LAST_WHOLE_DAY || !chance.oneIn(8)) return random(chance, Math.min(day, LAST_RANDOM_DAY));
    const count = Math.min(day, LAST_NAMED_DAY);
    return canonicalForm(
      chance.pick([`${count}`, `-${count}`, `*${count}`, `^${count - 1}`, `v${count - 1}`, `1/${2 ** (count - 1)}`]),
    );
  },
  *shrink(value) {
    for (const other of simpler(value)) if (compare(...formsOf(other, value)) < 0) yield other;
  },
  print: String,
};

function compare(g: Form, h: Form): number {
  if (g === h) return 0;
  const later = Number(birthdayOf(g) - birthdayOf(h));
  if (later !== 0) return later;
  const [first, second] = [g, h].map(({ options }) => SIDES.flatMap((side) => options[side].toSorted(compare))) as [
    Form[],
    Form[],
  ];
  const place = first.findIndex((option, index) => option !== second[index]);
  return (
    first.length - second.length ||
    h.options.left.length - g.options.left.length ||
    compare(first[place]!, second[place]!)
  );
}

function bornOn(day: number): readonly Value[] {
  watchSides(adviceOnSides);
  return (days[day] ??= [...listing(day)].filter((value): value is Value => !isMiss(value)));
}

function bornBefore(day: number): Value[] {
  return Array.from({ length: day }, (_, earlier) => bornOn(earlier)).flat();
}

/** Tries each pair of antichains of earlier games, and keeps those that are canonical and not born sooner. */
function* listing(day: number): Generator<Value | Miss> {
  const earlier = bornBefore(day);
  for (let total = 1, widest = 1; total <= 2 * widest; total++) {
    if (!antichains(earlier, total).next().done) widest = total;
    for (let lefts = Math.min(total, widest); lefts >= 0 && total - lefts <= widest; lefts--) {
      for (const left of antichains(earlier, lefts)) {
        for (const right of antichains(earlier, total - lefts)) {
          const [g, given] = gameOf(left, right);
          const kept = [...g.options.left, ...g.options.right];
          const isNew = birthdayOf(g) === BigInt(day) && kept.length === total && g.options.left.length === lefts;
          const isSame =
            isNew && given.every((option, place) => g.options[place < lefts ? 'left' : 'right'].includes(option));
          yield isSame ? valueOf(g) : NOT_FOUND;
        }
      }
    }
  }
}

/** The sets of `count` games that are all confused with each other, in lexicographic order. */
function* antichains(games: readonly Value[], count: number): Generator<Value[]> {
  if (count === 0) return yield [];
  for (const [place, first] of games.entries()) {
    const later = count === 1 ? [] : games.slice(place + 1).filter((other) => order(first, other) === '||');
    for (const rest of antichains(later, count - 1)) yield [first, ...rest];
  }
}

function gameOf(left: readonly Value[], right: readonly Value[]): [game: Form, options: Form[]] {
  const [{ store }, ...given] = formsOf(0, ...left, ...right);
  return [simplify(store, { left: given.slice(0, left.length), right: given.slice(left.length) }), given];
}

/** Random options often cancel out, so a few tries are made for a game that is born on the very day. */
function random(chance: Chance, day: number): Value {
  if (day <= LAST_WHOLE_DAY) return chance.pick(bornOn(day));
  const side = (): Value[] =>
    Array.from({ length: chance.pick([1, 1, 2, 3]) }, () =>
      random(chance, chance.oneIn(2) ? day - 1 : chance.integer(0, day - 1)),
    );
  for (let tries = 1; ; tries++) {
    const [g] = gameOf(side(), side());
    if (tries === 4 || birthdayOf(g) === BigInt(day)) return valueOf(g);
  }
}

/** The first games, the options, and the game with one option left out or made simpler. */
function* simpler(value: Value): Generator<Value> {
  yield* bornBefore(LAST_WHOLE_DAY);
  yield* nearby(value);
}

function* nearby(value: Value): Generator<Value> {
  const [g] = formsOf(value);
  if (g.parts !== undefined && g.parts.star > LAST_NAMED_DAY) return;
  const sides = SIDES.map((side) => g.options[side].toSorted(compare).map(valueOf)) as [Value[], Value[]];
  yield* sides.flat();
  if (g.parts !== undefined) return;
  for (const [side, options] of sides.entries()) {
    for (const [place, option] of options.entries()) {
      const withInstead = (...others: Value[]): Value =>
        valueOf(gameOf(...(sides.with(side, options.toSpliced(place, 1, ...others)) as typeof sides))[0]);
      yield withInstead();
      for (const other of nearby(option)) yield withInstead(other);
    }
  }
}
