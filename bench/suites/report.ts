// How long a large report takes to open in Chromium. `npm run bench -- report [CLAIMS]`.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { Browser, Page } from 'playwright-core';
import { launchChromium } from '../../tests/system/report-browser.ts';
import { printTable } from '../measure.ts';

const CHECKOUT = fileURLToPath(new URL('../..', import.meta.url));
const TARGET_SECONDS = 1;
const RUNS = 5;

/** A quarter are false, the rest have three charts each, and every fifty are the steps of a proof. */
const claimFile = (count: number): string => `
import { below, conclusion, integers, lemma, refuted } from 'counterplay';
const id = (i: number) => 'topic-' + Math.floor(i / 200) + '/claim-' + i;
for (let i = 0; i < ${count}; i++) {
  const shared = { source: 'A made-up paper, page ' + i, forAll: { n: integers({ min: 0 }) } };
  if (i % 4 === 0) {
    refuted(id(i), { ...shared, says: 'Every natural number is below 20, says claim ' + i,
      holds: ({ n }) => below(n, 20), counterexample: { n: 20 } });
  } else {
    lemma(id(i), { ...shared, says: 'A number that 3 does not divide stays below its sum with ' + i, uses: [id(i - 1)],
      given: ({ n }) => n % 3 > 0, holds: ({ n }) => below(n, n + i), budget: { cases: 60, samples: 20 },
      cover: { even: ({ n }) => n % 2 === 0, odd: ({ n }) => n % 2 === 1 } });
  }
  if (i % 50 === 49) conclusion('proof-' + i, { says: 'The theorem', uses: Array.from({ length: 50 }, (_, k) => id(i - k)) });
}`;

const nextFrame = (page: Page): Promise<unknown> =>
  page.evaluate('new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)))');

const median = (times: number[]): string => times.sort((left, right) => left - right)[Math.floor(RUNS / 2)]!.toFixed(2);

/** From asking for the file to the first frame after its script has run: by the clock, and in the page's CPU time. */
async function secondsToOpen(browser: Browser, file: string): Promise<string[]> {
  const [wall, cpu]: [number[], number[]] = [[], []];
  for (let run = 0; run < RUNS; run++) {
    const page = await browser.newPage();
    const session = await page.context().newCDPSession(page);
    await session.send('Performance.enable');
    const startedAt = performance.now();
    await page.goto(pathToFileURL(file).href);
    await nextFrame(page);
    wall.push((performance.now() - startedAt) / 1000);
    const { metrics } = await session.send('Performance.getMetrics');
    cpu.push(metrics.find(({ name }) => name === 'ProcessTime')!.value);
    await page.close();
  }
  return [median(wall), median(cpu)];
}

/** The least that a page of these claims could be: the words of their closed rows, with no style or script. */
async function writeBaseline(browser: Browser, report: string, baseline: string): Promise<void> {
  const page = await browser.newPage();
  await page.goto(pathToFileURL(report).href);
  const rows = await page.locator('summary').allTextContents();
  await page.close();
  writeFileSync(baseline, `<!doctype html><meta charset="utf-8">${rows.map((row) => `<p>${row}`).join('')}`);
}

export async function run([given = '2000']: readonly string[]): Promise<void> {
  if (!/^[1-9]\d*$/.test(given))
    throw new RangeError(`The number of claims must be a positive integer, not "${given}".`);
  const root = mkdtempSync(join(tmpdir(), 'counterplay-bench-'));
  const [report, baseline] = [join(root, 'counterplay-report.html'), join(root, 'baseline.html')];
  let browser: Browser | undefined;
  try {
    for (const folder of ['properties', 'node_modules']) mkdirSync(join(root, folder));
    symlinkSync(CHECKOUT, join(root, 'node_modules/counterplay'));
    writeFileSync(join(root, 'properties/many.mts'), claimFile(Number(given)));
    const command = spawnSync(process.execPath, [join(CHECKOUT, 'dist/cli/main.js'), 'report'], { cwd: root });
    if (command.status !== 0) throw new Error(`The report failed: ${String(command.stderr)}`);

    browser = await launchChromium();
    await writeBaseline(browser, report, baseline);
    const rows: string[][] = [];
    for (const [name, file] of Object.entries({ 'the report': report, 'baseline: its words as bare text': baseline })) {
      const seconds = await secondsToOpen(browser, file);
      rows.push([name, (statSync(file).size / 1e6).toFixed(2), ...seconds]);
    }
    const title = `Opening a report of ${given} claims in Chromium ${browser.version()} (target: ${TARGET_SECONDS} s for 2,000)`;
    printTable(title, ['page', 'MB', `seconds, median of ${RUNS}`, 'CPU seconds'], rows);
  } finally {
    await browser?.close();
    rmSync(root, { recursive: true });
  }
}
