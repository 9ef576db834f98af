import { getHeapStatistics } from 'node:v8';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { Arena } from '../../../src/game/storage/arena.ts';
import { Column } from '../../../src/game/storage/column.ts';
import { Kept } from '../../../src/game/storage/kept.ts';
import { heapBudget, Memory, memoryBudget, OutOfMemory } from '../../../src/game/storage/memory.ts';
import { PositionList } from '../../../src/game/storage/position-list.ts';
import { Table } from '../../../src/game/storage/table.ts';
import { machineMemory } from '../../../src/run/resources.ts';
import { upTo } from '../games.ts';

afterEach(() => vi.unstubAllEnvs());

function expectRoomFor(memory, bytes) {
  memory.release(memory.allocate(bytes));
  expect(() => memory.allocate(bytes + 1)).toThrow(OutOfMemory);
}

describe('memory', () => {
  test('counts what is allocated and what is borrowed, until it is returned', () => {
    const memory = new Memory(1000);
    const [kept, lent, forgotten] = [memory.allocate(100), memory.borrow(20), memory.borrow(3)];
    expectRoomFor(memory, 877);
    memory.giveBack(lent);
    expectRoomFor(memory, 897);
    memory.clearBorrowed();
    memory.giveBack(forgotten);
    expectRoomFor(memory, 900);
    memory.release(kept);
    expectRoomFor(memory, 1000);
  });

  test('names the budget, or the machine, when it runs out', () => {
    expect(() => new Memory(1000).allocate(1001)).toThrow(
      'it needs more than the memory budget of 1,000 bytes. If it has finitely many positions, raise memoryBytes or COUNTERPLAY_MEMORY_BYTES.',
    );
    expect(() => new Memory(Infinity).allocate(2 ** 53)).toThrow(
      'the machine has no memory to add to the 0 bytes in use.',
    );
  });

  test('the budget is the game’s, the environment’s from 65,536 bytes up, or a share of the machine', () => {
    vi.stubEnv('COUNTERPLAY_MEMORY_BYTES', '65536');
    expect([memoryBudget(70_000), memoryBudget(undefined)]).toEqual([70_000, 65_536]);
    vi.stubEnv('COUNTERPLAY_MEMORY_BYTES', '65535');
    expect(() => memoryBudget(undefined)).toThrow(
      'COUNTERPLAY_MEMORY_BYTES must be a whole number of bytes, at least 65536, not 65535.',
    );
    vi.stubEnv('COUNTERPLAY_MEMORY_BYTES', '');
    const total = machineMemory();
    expect(memoryBudget(undefined)).toBe(
      Math.floor(total > 2 ** 33 ? total / 4 : total > 2 ** 32 ? 2 ** 31 : total / 2),
    );
  });

  test('a quarter of the old generation may be taken on the heap', () => {
    const old = getHeapStatistics().heap_size_limit - 192 * 2 ** 20;
    expect([heapBudget(1000), heapBudget(Infinity)]).toEqual([1000, Math.floor(old / 4)]);
  });
});

test('a column grows to any index, gives back its old room, and is 0 past its length', () => {
  const memory = new Memory(10_000);
  const column = new Column(memory);
  for (const item of upTo(17)) column.push(item);
  expectRoomFor(memory, 10_000 - 4 * 32);
  column.set(99, -5);
  column.set(3, 0);
  expect([column.length, ...[0, 3, 16, 17, 99, 100].map((index) => column.at(index))]).toEqual([
    100, 1, 0, 17, 0, -5, 0,
  ]);
  column.length = 16;
  expect(column.at(16)).toBe(0);
});

describe('an arena', () => {
  test('keeps texts of every length apart as it grows, in no more than twice their room', () => {
    const memory = new Memory(2 ** 16);
    const arena = new Arena(memory);
    const texts = upTo(60).map((n) => 'é'.repeat(n % 3) + 'x'.repeat(n - 1));
    const addresses = texts.map((text) => arena.addText(text));
    expect(addresses.map((address) => arena.textAt(address))).toEqual(texts);
    expect(addresses.slice(0, 5)).toEqual([1, 2, 4, 5, 7]);
    expectRoomFor(memory, 2 ** 16 - 4096);
  });

  test('fills a page of 8 MiB to its last cell, and holds nothing larger', () => {
    const arena = new Arena(new Memory(2 ** 26));
    const first = arena.addText('one');
    expect([arena.reserve(2 ** 20 - 2), arena.reserve(2 ** 20)]).toEqual([2, 2 ** 20]);
    const last = arena.addText('two');
    expect([last, arena.textAt(first), arena.textAt(last)]).toEqual([2 ** 21, 'one', 'two']);
    expect(() => arena.reserve(2 ** 20 + 1)).toThrow(
      'one position or payoff takes more than the limit of 8 MiB as text.',
    );
  });
});

describe('a table', () => {
  test.each([
    ['one word', (n) => n],
    ['two words', (n) => [1, n % 200, Math.floor(n / 200)]],
    ['three words', (n) => [1, 2, 3, 4, 5, n]],
    ['many words', (n) => `${'x'.repeat(n % 23)}${n}`],
  ])('finds every key of %s again after it has grown, and no other', (_, positionOf) => {
    const table = new Table(2 ** 20);
    const valueOf = (n) => (n % 5 === 0 ? `1/${n}` : 300 - n);
    for (const n of upTo(700)) table.setValue(table.find(n % 2, positionOf(n)) || table.addMissed(), valueOf(n));
    expect(table.size).toBe(700);
    expect(upTo(700).filter((n) => table.valueAt(table.find(n % 2, positionOf(n))) !== valueOf(n))).toEqual([]);
    expect(upTo(700).filter((n) => table.find(1 - (n % 2), positionOf(n)) !== 0)).toEqual([]);
  });

  test('tells long keys apart when they all have the hash of its last slot', () => {
    const table = new Table(2 ** 16);
    const { key } = table;
    const write = key.write.bind(key);
    key.write = (role, position) => (write(role, position), (key.hash = 63));
    const positions = upTo(13).map((n) => upTo(13).with(n - 1, 0));
    positions.forEach((position, n) => table.setValue(table.find(0, position) || table.addMissed(), n + 1));
    expect(positions.map((position) => table.valueAt(table.find(0, position)))).toEqual(upTo(13));
  });

  test('takes 12 bytes a slot, and doubles when three quarters are full', () => {
    const table = new Table(2 ** 16);
    for (const n of upTo(48)) table.setValue(table.find(0, n) || table.addMissed(), n);
    expectRoomFor(table.memory, 2 ** 16 - 1024 - 12 * 64);
    table.setValue(table.find(0, 49) || table.addMissed(), 0);
    expectRoomFor(table.memory, 2 ** 16 - 1024 - 12 * 128);
  });

  test.each([[1], [upTo(20)]])('holds %j open only under the latest mark, until it has a value', (position) => {
    const table = new Table(2 ** 16);
    const entry = table.find(0, position) || table.addMissed();
    const state = () => [table.isOpen(entry, 1), table.isOpen(entry, 2), table.valueAt(table.find(0, position))];
    expect(state()).toEqual([false, false, undefined]);
    table.markOpen(entry, 2);
    expect(state()).toEqual([false, true, undefined]);
    table.setValue(entry, 2);
    expect(state()).toEqual([false, false, 2]);
  });
});

test('a list numbers each position in each role once', () => {
  const list = new PositionList(2 ** 16);
  const added = [
    list.add(0, ['a']),
    list.add(255, ['a']),
    list.add(0, ['a']),
    list.add(0, 2 ** 53),
    list.add(3, 2 ** 53),
  ];
  expect([added, list.size]).toEqual([[0, 1, 0, 2, 3], 4]);
  expect([0, 1, 2, 3].map((index) => [list.at(index), list.roleAt(index), list.mayBeRounded(index)])).toEqual([
    [['a'], 0, false],
    [['a'], 255, false],
    [2 ** 53, 0, true],
    [2 ** 53, 3, true],
  ]);
  expect([list.indexOf(255, ['a']), list.indexOf(1, ['a'])]).toEqual([1, Infinity]);
});

test('a kept store outlives an error, and is made afresh for one more try when its memory runs out', () => {
  let made = 0;
  const kept = new Kept((budget) => ({ memory: new Memory(budget), size: 0, number: ++made }), 100);
  const fill = (bytes) => (store) => (store.size++, store.memory.allocate(bytes), store.number);
  expect(kept.use('a', fill(60))).toBe(1);
  expect(() => kept.use('a', ({ memory }) => (memory.borrow(30), JSON.parse('{')))).toThrow(SyntaxError);
  expect([kept.use('a', fill(40)), kept.use('a', fill(1))]).toEqual([1, 2]);
  expect(() => kept.use('a', fill(101))).toThrow(
    "The game from position 'a' is too large: after 1 position, it needs more than the memory budget of 100 bytes.",
  );
  expect(kept.use('a', fill(1))).toBe(4);
});
