// Short games form a partially ordered abelian group under the sum.
import { add, agreement, equal, example, lemma, refuted } from 'counterplay';
import {
  canonicalForm,
  mean,
  negative,
  options,
  order,
  relate,
  shortGames,
  sum,
  type Value,
} from 'counterplay/partizan';
import { CLASSICAL } from './_sources.ts';

const games = shortGames();
/** Every triple whose birthdays add up to 3 at most, and random ones beyond. The games of day 4 are too many to list. */
const TRIPLES = {
  budget: { through: 3, samples: 60, sampleThrough: 11 },
  deep: { samples: 2000, sampleThrough: 14 },
};
const PAIRS = {
  budget: { through: 3, samples: 60, sampleThrough: 9 },
  deep: { samples: 2000, sampleThrough: 12 },
};

const isAtMost = (g: Value, h: Value): boolean => ['<', '='].includes(order(g, h));

example('short-games/born-by-day-2', {
  says: 'There are 1, 4 and 22 games born by days 0, 1 and 2',
  source: 'the sequence 1, 4, 22, 1474, as quoted by github.com/nehalahmedshaikh/pycgt',
  holds: () => {
    const subsets = (items: Value[]): Value[][] =>
      items.reduce<Value[][]>((all, item) => all.flatMap((set) => [set, [...set, item]]), [[]]);
    const nextDay = (born: Value[]): Value[] => [
      ...new Set(subsets(born).flatMap((left) => subsets(born).map((right) => canonicalForm(`{${left}|${right}}`)))),
    ];
    const byDay = [nextDay([]), nextDay(nextDay([])), nextDay(nextDay(nextDay([])))];
    return equal(
      byDay.map(({ length }) => length),
      [1, 4, 22],
    );
  },
});

lemma('short-games/zero-and-negatives', {
  says: 'G + 0 = G, and G + (−G) = 0',
  source: CLASSICAL,
  forAll: { g: games },
  holds: ({ g }) => [relate(sum(g, 0), '=', g), relate(sum(g, negative(g)), '=', 0)],
  budget: { through: 3, samples: 60, sampleThrough: 5 },
  deep: { samples: 2000, sampleThrough: 6 },
});

lemma('short-games/commutative', {
  says: 'G + H = H + G',
  source: CLASSICAL,
  forAll: { g: games, h: games },
  holds: ({ g, h }) => relate(sum(g, h), '=', sum(h, g)),
  ...PAIRS,
});

lemma('short-games/associative', {
  says: '(G + H) + K = G + (H + K)',
  source: CLASSICAL,
  forAll: { g: games, h: games, k: games },
  holds: ({ g, h, k }) => relate(sum(sum(g, h), k), '=', sum(g, sum(h, k))),
  ...TRIPLES,
});

lemma('short-games/transitive', {
  says: 'If G ≤ H and H ≤ K, then G ≤ K',
  source: CLASSICAL,
  forAll: { g: games, h: games, k: games },
  given: ({ g, h, k }) => isAtMost(g, h) && isAtMost(h, k),
  holds: ({ g, k }) => relate(g, '<=', k),
  ...TRIPLES,
});

lemma('short-games/sum-keeps-order', {
  says: 'G + K stands to H + K as G does to H',
  source: CLASSICAL,
  forAll: { g: games, h: games, k: games },
  holds: ({ g, h, k }) => relate(sum(g, k), order(g, h), sum(h, k)),
  cover: { confused: ({ g, h }) => order(g, h) === '||', less: ({ g, h }) => order(g, h) === '<' },
  ...TRIPLES,
});

lemma('short-games/negative-reverses-order', {
  says: '−H stands to −G as G does to H',
  source: CLASSICAL,
  forAll: { g: games, h: games },
  holds: ({ g, h }) => relate(negative(h), order(g, h), negative(g)),
  ...PAIRS,
});

lemma('short-games/mean-adds', {
  says: 'The mean of G + H is the sum of their means',
  source: CLASSICAL,
  forAll: { g: games, h: games },
  holds: ({ g, h }) => equal(mean(sum(g, h)), add(mean(g), mean(h))),
  ...PAIRS,
});

refuted('short-games/totally-ordered', {
  says: 'Of any two games, one is at most the other',
  source: CLASSICAL,
  forAll: { g: games, h: games },
  holds: ({ g, h }) => isAtMost(g, h) || isAtMost(h, g),
  counterexample: { g: 0, h: '*' },
});

/** Whether Left, moving first, wins G − H. Right moving first there is Left moving first in H − G. */
function leftWinsFirst(g: Value, h: Value): boolean {
  return (
    options(g).left.some((next) => !leftWinsFirst(h, next)) || options(h).right.some((next) => !leftWinsFirst(next, g))
  );
}

agreement('short-games/order-by-play', {
  says: 'The order of two games is that found by playing out their difference',
  source: 'the definition',
  forAll: { g: games, h: games },
  oracles: {
    order: ({ g, h }) => order(g, h),
    play: ({ g, h }) => (leftWinsFirst(g, h) ? (leftWinsFirst(h, g) ? '||' : '>') : leftWinsFirst(h, g) ? '<' : '='),
  },
  ...PAIRS,
});
