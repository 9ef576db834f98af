// What a domain's random choices can give, as sets that can be compared with a definition.
import { Chance } from '../../src/domain/chance.ts';
import { SPACE } from '../../src/domain/domain.ts';
import { neighbourOf } from '../../src/domain/space.ts';

/** A table may give a function that makes the domain, so that a fault in the making fails only that row. */
export const spaceIn = (domain) => (typeof domain === 'function' ? spaceIn(domain()) : (domain[SPACE] ?? domain));

/** Each value once, as sorted JSON. */
export const distinct = (values) => [...new Set(Array.from(values, (value) => JSON.stringify(value ?? 'none')))].sort();

/** Draws that take no end of a range, and know no earlier numbers. */
export function drawn(count, draw) {
  const chance = new Chance('drawn');
  return Array.from({ length: count }, () => {
    chance.landmarks = [];
    return draw(chance);
  });
}

/** Draws as a check makes them: every third aims at the ends of ranges. */
export function aimed(count, draw) {
  const chance = new Chance('aimed');
  return Array.from({ length: count }, () => {
    chance.beginCase();
    return draw(chance);
  });
}

export function samplesOf(domain, size, count = 300) {
  const space = spaceIn(domain);
  return drawn(count, (chance) => space.sample(chance, size));
}

export function neighboursOf(domain, value, count = 500) {
  const space = spaceIn(domain);
  return drawn(count, (chance) => neighbourOf(space, value, chance));
}

export const shareOf = (values, test) => values.filter(test).length / values.length;

/** A graph from its edges, as in '01 12'. */
export const graph = (order, edges = '') => ({
  order,
  edges: (edges.match(/\w\w/g) ?? []).map((edge) => Array.from(edge, (vertex) => parseInt(vertex, 36))),
});
