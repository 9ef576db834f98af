import { expect, test } from 'vitest';
import { countEnumerated, countSample, emptyProfile } from '../../src/verdict/size-profile.ts';

test('a profile has at most 64 bins, and merging them loses no case', () => {
  const profile = emptyProfile(5);
  for (let taken = 1; taken <= 300; taken++) {
    countEnumerated(profile, 4 + taken, taken % 3 === 0);
    const total = (bins) => bins.reduce((sum, count) => sum + count);
    expect(profile.enumerated.length).toBeLessThanOrEqual(64);
    expect([total(profile.enumerated), total(profile.met)]).toEqual([taken, Math.floor(taken / 3)]);
  }
});

test('bins widen only when a 65th is needed, and each size falls in its own', () => {
  const profile = emptyProfile(5);
  const bins = (counts) => Object.fromEntries([...counts.entries()].filter(([, count]) => count !== 0));
  for (const size of [5, 6, 6, 7, 68]) countEnumerated(profile, size, size !== 6);
  expect([profile.width, bins(profile.enumerated)]).toEqual([1, { 0: 1, 1: 2, 2: 1, 63: 1 }]);
  countEnumerated(profile, 69, false);
  expect([profile.width, bins(profile.enumerated)]).toEqual([2, { 0: 3, 1: 1, 31: 1, 32: 1 }]);
  countEnumerated(profile, 305, true);
  expect([profile.width, bins(profile.met), profile.met.length]).toEqual([8, { 0: 2, 7: 1, 37: 1 }, 38]);
});

test('the sizes of the first 1,000 samples are kept', () => {
  const profile = emptyProfile(0);
  for (let size = 0; size <= 1000; size++) countSample(profile, size);
  expect([profile.sampleSizes.length, profile.sampleSizes.at(-1)]).toEqual([1000, 999]);
});
