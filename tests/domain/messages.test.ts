// What a user reads when a domain is malformed or misbehaves.
import { defineDomain, fromGraph6, graphs, grids, integers, lists, oneOf, partitions } from 'counterplay';
import {
  permutations,
  rationals,
  recursive,
  sets,
  toGraph6,
  trees,
  tuples,
  union,
  variables,
  words,
} from 'counterplay';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { casesOf } from '../../src/domain/variables.ts';
import { graph, samplesOf, spaceIn } from './drawn.ts';

const n = integers({ min: 0, max: 3 });
const natural = { ofSize: (size) => [size], sizeOf: (k) => k, has: Number.isInteger };
const defined = (more) => defineDomain({ ...natural, ...more });
const list = (domain) => [0, 1, 2].flatMap((size) => [...spaceIn(domain).ofSize(size)]);
const later = (declare) => list(casesOf(variables({ n }).and(declare)));
const integer = (name, least, given) =>
  `${name} must be an integer${least === null ? '' : ` of at least ${least}`}, below 2^53 in size, not ${given}.`;
const HINT = ' For a list of values, write oneOf([…]).';

function messageOf(work) {
  try {
    work();
  } catch (error) {
    return error.message;
  }
}

// prettier-ignore
test.each([
  [() => integers(5), 'integers() takes an object, not 5.'],
  [() => rationals(5), 'rationals() takes an object, not 5.'],
  [() => sets(5), 'sets() takes an object, not 5.'],
  [() => partitions(5), 'partitions() takes an object, not 5.'],
  [() => graphs(5), 'graphs() takes an object, not 5.'],
  [() => lists(n, 5), 'lists() takes an object, not 5.'],
  [() => words('a', 5), "words()'s second argument takes an object, not 5."],
  [() => grids('a', 5), "grids()'s second argument takes an object, not 5."],
  [() => defineDomain(5), 'defineDomain() takes an object, not 5.'],
  [() => integers({ min: Infinity }), integer('The min of integers()', null, Infinity)],
  [() => integers({ max: -Infinity }), integer('The max of integers()', null, -Infinity)],
  [() => partitions({ maxPart: -1 }), integer('The maxPart of partitions()', 0, -1)],
  [() => partitions({ maxLength: -1 }), integer('The maxLength of partitions()', 0, -1)],
  [() => grids('a', { rows: 0 }), integer('The rows of grids()', 1, 0)],
  [() => grids('a', { columns: 0 }), integer('The columns of grids()', 1, 0)],
  [() => lists(n, { length: -1 }), integer('The length of lists()', 0, -1)],
  [() => words('a', { minLength: -1 }), integer('The minLength of words()', 0, -1)],
  [() => defined({ leastSize: -1 }), integer('The leastSize of defineDomain()', 0, -1)],
  [() => defined({ greatestSize: 0.5 }), integer('The greatestSize of defineDomain()', null, 0.5)],
  [() => defined({ ofSize: 1 }), 'The ofSize of defineDomain() must be a function, not 1.'],
  [() => defined({ has: 1 }), 'The has of defineDomain() must be a function, not 1.'],
  [() => sets({ length: 1, maxLength: 1 }), 'sets() takes a length, or a minLength and a maxLength, but not both kinds.'],
  [() => sets({ by: 'size' }), "sets() orders by 'sum' or by 'largest', not by 'size'."],
  [() => words('a', { minLength: 100_000 }), undefined],
  [() => words('a', { minLength: 100_001 }), 'words() cannot require a length of 100001: the limit is 100,000.'],
  [() => grids('a', { rows: 400, columns: 400 }), 'grids() cannot require a length of 160000: the limit is 100,000.'],
  [() => words(''), "words() takes its alphabet as one string, such as 'ab', not ''."],
  [() => grids(['a']), "grids() takes its alphabet as one string, such as 'ab', not [ 'a' ]."],
  [() => words('abcb'), "The alphabet of words() has 'b' twice. Write each letter once, as in 'abc'."],
  [() => graphs({ connected: 1 }), 'connected must be a boolean, not 1.'],
  [() => partitions({ distinct: 1 }), 'distinct must be a boolean, not 1.'],
  [() => permutations(5), 'permutations() takes no options, but was given 5. The budget bounds n, as in { through: 8 }.'],
  [() => trees(5), 'trees() takes no options, but was given 5. The budget bounds the order, as in { through: 12 }.'],
  [() => rationals({ min: 2 ** 53 - 2 }), undefined],
  [() => rationals({ min: 2 ** 53 - 1, max: 2 ** 53 - 1 }), 'Every rational from 9007199254740991 to 9007199254740991 has a size of 2^53 or more, which is the limit.'],
  [() => lists(null), 'lists() takes a domain such as integers(), not null.'],
  [() => tuples([]), `Each argument of tuples() takes a domain such as integers(), not [].${HINT}`],
  [() => union({}), 'Each argument of union() takes a domain such as integers(), not {}.'],
  [() => union(n, n), 'The domains of a union() must be disjoint, but one is given twice, and so they overlap.'],
  [() => list(union(oneOf([]), integers({ min: 2 }), n)), 'The domains of a union() must be disjoint, but domains 2 and 3 overlap: both hold 2. Narrow one, or filter it.'],
  [() => list(union(oneOf([]), n, oneOf([1]))), 'The domains of a union() must be disjoint, but domains 2 and 3 overlap: both hold 1. Narrow one, or filter it.'],
  [() => spaceIn(union(n, oneOf([1]))).admit(1), 'The domains of a union() must be disjoint, but domains 1 and 2 overlap: both hold 1. Narrow one, or filter it.'],
  [() => spaceIn(union(n)).sizeOf(9), 'No domain of the union() recognises 9. Is it nested too deeply?'],
  [() => n.filter(1), 'The argument of filter must be a function, not 1.'],
  [() => n.map(1, String), 'The first argument of map(to, from) must be a function, not 1.'],
  [() => n.map(String, 1), 'The second argument of map(to, from), which undoes the first, must be a function, not 1.'],
  [() => list(n.map(BigInt, Number)), 'map() must give plain JSON values, but gave a bigint for 0.'],
  [() => list(n.map(String, String)), "In map(to, from), from is not the inverse of to: to takes 0 to '0', which from takes to '0'. The map must be one to one."],
  [() => recursive(1), 'The argument of recursive() must be a function, not 1.'],
  [() => recursive(() => 1), 'The function in recursive() must return what it builds. recursive() takes a domain such as integers(), not 1.'],
  [() => recursive((self) => tuples(self)), 'recursive() has no base case: every value would need a smaller one inside it. Give it one, as in recursive((self) => union(oneOf([null]), tuples(self, self))).'],
  [() => recursive((outer) => union(oneOf([0]), recursive((inner) => union(tuples(outer), tuples(inner, inner))))), undefined],
  [() => variables({ k: [] }), `The variable k needs a domain such as integers(), not [].${HINT}`],
  [() => variables({ ['__proto__']: n }), 'A variable cannot be named __proto__.'],
  [() => casesOf(null), 'Variables are given by name, each with its domain, as in { n: integers() }.'],
  [() => casesOf('n'), 'Variables are given by name, each with its domain, as in { n: integers() }.'],
  [() => variables({ n }).and(1), 'The argument of .and() must be a function, not 1.'],
  [() => later(() => ({ k: 1 })), 'In .and() at n = 0: The variable k needs a domain such as integers(), not 1.'],
  [() => later(() => ({ n })), 'The variable n is declared twice.'],
  [() => later(() => ({ k: integers() })), 'The variable k comes from .and(), so it needs a finite domain, but has none at n = 0. Give it a bound, or declare it with the earlier variables and relate them in given.'],
  [() => later((first) => (first.n === 0 ? { a: n, b: n } : { a: n, c: n })), '.and() must always declare the same variables, not a,b here and a,c there.'],
  [() => later((first) => (first.n === 0 ? {} : { a: n })), '.and() must always declare the same variables, not  here and a there.'],
  [() => samplesOf(casesOf({ k: fc.constant(NaN) }), 0, 1), "A variable's values must be plain JSON, but an arbitrary gave NaN."],
  [() => list(defined({ ofSize: () => [NaN] })), "A domain's values must be plain JSON, but it lists NaN."],
  [() => list(defined({ has: () => 1 })), 'The domain lists 0, but its has() denies it.'],
  [() => list(defined({ sizeOf: () => 0.5 })), 'The domain gives 0 the size 0.5, not an integer from 0 to Infinity.'],
  [() => list(defined({ sizeOf: () => 3, greatestSize: 2 })), 'The domain gives 0 the size 3, not an integer from 0 to 2.'],
  [() => list(defined({ leastSize: 1, greatestSize: 1 })), undefined],
  [() => spaceIn(defined({ sizeOf: () => 1 })).compareTies(5, 6), 'The domain holds 5, but does not list it at size 1.'],
  [() => [...spaceIn(graphs()).ofSize(11)], "graphs() lists orders up to 10, not 11. For a class of larger graphs, read geng's output with graphsIn()."],
  [() => spaceIn(graphs()).ofSize(10)[Symbol.iterator]().next(), undefined],
  [() => toGraph6(graph(-1)), 'toGraph6() takes { order, edges } with no loop or repeated edge, of order 1,000 at most, not { order: -1, edges: [] }.'],
  [() => fromGraph6(5), 'fromGraph6() takes text, not 5.'],
  [() => fromGraph6(' '), "'' is not graph6: it is empty."],
  ...[':A', ';A', '>>sparse6<<'].map((text) => [() => fromGraph6(text), `'${text}' is not graph6: it is sparse6, which nauty's copyg -g converts.`]),
  ...['&A', '>>digraph6<<'].map((text) => [() => fromGraph6(text), `'${text}' is not graph6: it is digraph6, and only undirected graphs are read.`]),
  ...[':', '&', '>>graph6<<', '😀'].map((text) => [() => fromGraph6(`A${text}`), `'A${text}' is not graph6: character 2 is '${[...text][0]}', and only ? to ~ can occur.`]),
  [() => fromGraph6('~??'), "'~??' is not graph6: it ends within its order."],
  [() => fromGraph6('~?Ng'), "'~?Ng' is not graph6: a graph of order 1000 takes 83254 characters, not 4."],
  [() => fromGraph6('~?Nh'), 'A graph may have 1,000 vertices at most.'],
  [() => fromGraph6('~@??'), 'A graph may have 1,000 vertices at most.'],
  [() => fromGraph6('AO'), "'AO' is not graph6: its last character has stray bits."],
  [() => fromGraph6('D?A'), "'D?A' is not graph6: its last character has stray bits."],
])('%# is refused in these words, or lies just within a limit', (work, message) => {
  expect(messageOf(work)).toBe(message);
});

test('what .and() throws is passed on as it is, unless it is an error', () => {
  const thrown = Object.freeze({ message: 'mine' });
  expect(
    messageOf(() =>
      later(() => {
        throw thrown;
      }),
    ),
  ).toBe('mine');
});
