// Hot loops of the kinds that users write. The benchmark runs this file with and without the guards.
import { atMost, check, defineGame, integers, sets } from 'counterplay';

function isPrime(n: number): boolean {
  for (let d = 2; d * d <= n; d++) if (n % d === 0) return false;
  return n > 1;
}

function gcd(a: number, b: number): number {
  return b === 0 ? a : gcd(b, a % b);
}

function collatzSteps(n: number): number {
  let steps = 0;
  for (; n !== 1; steps++) n = n % 2 === 0 ? n / 2 : 3 * n + 1;
  return steps;
}

function fibonacci(n: number): number {
  return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2);
}

function powerMod(base: number, exponent: number, modulus: number): number {
  let power = 1;
  for (; exponent > 0; exponent >>= 1, base = (base * base) % modulus)
    if (exponent & 1) power = (power * base) % modulus;
  return power;
}

function margin(numbers: readonly number[], taken: number, deficit: number): number {
  let best = -Infinity;
  for (let i = 0; i < numbers.length; i++) {
    if (taken & (1 << i)) continue;
    const [rest, gap] = [taken | (1 << i), deficit - numbers[i]!];
    best = Math.max(best, gap > 0 ? margin(numbers, rest, gap) : -margin(numbers, rest, -gap));
  }
  return best === -Infinity ? -deficit : best;
}

function disjointFrom(mask: number, others: Uint32Array): number {
  let count = 0;
  for (let i = 0; i < others.length; i++) if ((mask & others[i]!) === 0) count++;
  return count;
}

function sumOver(count: number, term: (n: number) => number): number {
  let sum = 0;
  for (let n = 1; n <= count; n++) sum += term(n);
  return sum;
}

export const PROGRAMS: Readonly<Record<string, () => unknown>> = {
  'trial division': () => sumOver(200_000, (n) => (isPrime(n) ? 1 : 0)),
  "Euclid's algorithm": () => sumOver(200_000, (n) => gcd(n, 832_040)),
  Collatz: () => sumOver(40_000, collatzSteps),
  'bare recursion': () => fibonacci(31),
  'modular powers': () => sumOver(60_000, (n) => powerMod(n, 1_000_001, 1_000_003)),
  minimax: () => margin([1, 2, 3, 4, 5, 6, 7, 8, 9], 0, 0),
  'nim values by mex'() {
    const values = [0, 1];
    for (let heap = 2; heap < 3000; heap++) {
      const seen = new Uint8Array(64);
      for (const pins of [1, 2])
        for (let a = 0; 2 * a + pins <= heap; a++) seen[values[a]! ^ values[heap - pins - a]!] = 1;
      values.push(seen.indexOf(0));
    }
    return values.at(-1);
  },
  sieve() {
    const composite = new Uint8Array(3_000_000);
    for (let p = 2; p * p < composite.length; p++) {
      if (composite[p] === 0) for (let k = p * p; k < composite.length; k += p) composite[k] = 1;
    }
    return composite.lastIndexOf(0);
  },
  'a table of partitions, modulo a prime'() {
    const ways = Array.from({ length: 3500 }, (_, n): number => (n === 0 ? 1 : 0));
    for (let part = 1; part < ways.length; part++) {
      for (let n = part; n < ways.length; n++) ways[n] = (ways[n]! + ways[n - part]!) % 1_000_003;
    }
    return ways.at(-1);
  },
  'insertion sort'() {
    const items = Array.from({ length: 6000 }, (_, i) => (i * 7919) % 10_007);
    for (let i = 1; i < items.length; i++) {
      const item = items[i]!;
      let j = i - 1;
      for (; j >= 0 && items[j]! > item; j--) items[j + 1] = items[j]!;
      items[j + 1] = item;
    }
    return items[4500];
  },
  floats: () => sumOver(2_000_000, (n) => Math.sqrt(n) / (n * 0.5 + 1)),
  'a hash that overflows'() {
    let seed = 1;
    for (let i = 0; i < 1_000_000; i++) seed = (seed * 1_103_515_245 + 12_345) % 2_147_483_648;
    return seed;
  },
  'masks of 32 bits'() {
    const masks = Uint32Array.from({ length: 3000 }, (_, i) => (i * 2_654_435_761) % 2 ** 32);
    return sumOver(masks.length, (n) => disjointFrom(masks[n - 1]!, masks));
  },
  bigints() {
    const step = (x: bigint, modulus: bigint): bigint => (x * x + x) % modulus;
    let x = 3n;
    for (let i = 0; i < 60_000; i++) x = step(x, 2n ** 89n - 1n);
    return String(x);
  },
  'words and a Map'() {
    const counts = new Map<string, number>();
    const least = (a: string, b: string): string => (a < b ? a : b);
    const join = (a: string, b: string): string => a + b;
    for (let n = 0; n < 60_000; n++) {
      const [u, v] = [(n % 251).toString(2), (n % 61).toString(2)];
      const key = least(join(u, v), join(v, u));
      counts.set(key, (counts.get(key) ?? 0) + 1);
    }
    return counts.size;
  },
  'letters of a word'() {
    const word = Array.from({ length: 3500 }, (_, i) => 'abc'[((i * i) % 7) % 3]).join('');
    let matches = 0;
    for (let i = 0; i < word.length; i++) for (let j = 0; j < i; j++) if (word[i] === word[j]) matches++;
    return matches;
  },
  "a game's rules": () =>
    defineGame({
      moves: ([a, b]: readonly number[]) =>
        [1, 2, 3].flatMap((k) => [k, -k]).filter((k) => (k > 0 ? a! : b!) >= Math.abs(k)),
      play: ([a, b], k) => (k > 0 ? [a! - k, b!] : [a!, b! + k]),
    }).grundy([70, 70]),
  'engine: a boolean': async () =>
    (await check({ forAll: { n: integers({ min: 0 }) }, holds: ({ n }) => n + 1 > n }, { cases: 200_000 })).met,
  'engine: a relation': async () =>
    (await check({ forAll: { R: sets() }, holds: ({ R }) => atMost(R.length, 2 * R.length) }, { cases: 60_000 })).met,
  'counts past 2^53 in floats'() {
    const ways = new Float64Array(3000).fill(1);
    for (let part = 2; part < ways.length; part++) for (let n = part; n < ways.length; n++) ways[n]! += ways[n - part]!;
    return ways.at(-1);
  },
};
