// The built command writes a report, and Chromium reads it from the disk.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { HOSTILE, project, removeProjects, SAMPLE } from '../report/project.ts';
import { installChromiumIfMissing, launchChromium } from './report-browser.ts';
import { counterplay, sweptShowcase } from './report-project.ts';

let browser, address, page, complaints, requests;

function reportIn(root) {
  const run = counterplay(root, 'report');
  expect([run.status, run.stdout], run.stderr).toEqual([1, `${join(root, 'counterplay-report.html')}\n`]);
  return pathToFileURL(run.stdout.trim()).href;
}

let plainAddress, showcaseAddress;

beforeAll(async () => {
  installChromiumIfMissing();
  plainAddress = reportIn(project({ ...SAMPLE, 'package.json': '{}' }));
  showcaseAddress = reportIn(sweptShowcase());
  browser = await launchChromium();
});

afterAll(async () => {
  await browser?.close();
  removeProjects();
});

async function open(fragment = '', options = {}, file = plainAddress) {
  address = file;
  page = await browser.newPage(options);
  [complaints, requests] = [[], []];
  page.on('console', (message) => complaints.push(message.text()));
  page.on('pageerror', (error) => complaints.push(error.message));
  page.on('request', (request) => requests.push(request.url().split('#')[0]));
  await page.goto(address + fragment);
}

afterEach(async () => {
  if (page === undefined || page.isClosed()) return;
  await page.close();
  expect({ complaints, requests: [...new Set(requests)] }).toEqual({ complaints: [], requests: [address] });
});

const row = (id) => page.locator(`[id="claim:${id}"]`);
const idsShown = () => page.locator('details:visible > summary code').allTextContents();

test('refutations come first, the unexpected one before the rest and with both sides', async () => {
  await open();
  expect((await idsShown()).slice(0, 4)).toEqual(['primes/euler', 'games/short', HOSTILE, 'primes/all-odd']);
  expect(await row('primes/euler').locator('.sides dd:visible').allTextContents()).toEqual(['41', '=', '1681']);
});

test('filters and search narrow the page together', async () => {
  await open();
  await page.getByRole('radio', { name: 'Verified' }).check();
  await page.getByLabel('Topic').selectOption('primes');
  expect(await idsShown()).toEqual(['primes/small']);
  await page.getByRole('radio', { name: 'Everything' }).check();
  await page.keyboard.press('/');
  await page.keyboard.type('1772 EULER');
  expect(await idsShown()).toEqual(['primes/euler']);
  await page.keyboard.type(' zebra');
  await page.keyboard.press('Enter');
  expect(await page.locator('#shown').textContent()).toBe('Nothing matches.');
});

test('a link opens its claim and draws its charts', async () => {
  await open('#claim:primes/odd');
  await row('primes/odd').getByRole('img', { name: 'A step' }).waitFor();
  await row('primes/odd').getByRole('img', { name: 'by class' }).waitFor();
  // Of n = 0 to 29, twenty are no multiple of 3.
  const bars = await row('primes/odd').locator('.sizes title').allTextContents();
  expect(new Set(bars.filter((bar) => bar.endsWith('of which 1 met the hypothesis'))).size).toBe(20);
});

test('the broken step in a graph leads to its claim, though a filter hid it', async () => {
  await open();
  await page.getByRole('radio', { name: 'Proofs' }).check();
  expect(await row('primes/many').locator('.step.undermined text:not(.state)').allTextContents()).toEqual([
    'many',
    'odd',
  ]);
  expect(await row('primes/euler').isVisible()).toBe(false);
  await row('primes/many').locator('.step.broken').click();
  await row('primes/euler').locator('.sides').waitFor();
});

test('a play can be opened and stepped through by keyboard alone', async () => {
  await open('#claim:games/short');
  const positionAfter = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
    return row('games/short').locator('[aria-current] .position').textContent();
  };
  expect(await positionAfter()).toBe('4');
  expect(await positionAfter('Tab', 'Tab', 'ArrowRight')).toBe('3');
  expect(await positionAfter('End', 'ArrowRight')).toBe('0');
  expect(await positionAfter('ArrowLeft', 'ArrowLeft')).toBe('2');
  expect(await positionAfter('Tab', 'Enter')).toBe('1');
  expect(await row('games/short').locator('output').textContent()).toBe('3 of 4');
});

test('on a dark phone with all open, every chart draws, users’ text stays text, and nothing overflows', async () => {
  await open('', { viewport: { width: 360, height: 700 }, colorScheme: 'dark' });
  await page.getByRole('button', { name: 'Open all' }).click();
  for (const chart of await page.locator('.chart').all()) {
    await chart.scrollIntoViewIfNeeded();
    await chart.getByRole('img').waitFor();
  }
  expect(await page.locator('img, script').count()).toBe(1);
  for (const place of ['.says', '.about bdi', '.position', '.legend li', '.chart text']) {
    expect(await page.locator(place).allTextContents(), place).toContain(HOSTILE);
  }
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  expect(await page.evaluate(() => getComputedStyle(document.documentElement).colorScheme)).toBe('dark');
});

test('printing draws the plots that were never on the screen', async () => {
  await open('', { viewport: { width: 800, height: 200 } });
  expect(await page.locator('#plots svg').count()).toBe(0);
  await page.pdf();
  expect(await page.locator('#plots .chart > svg').count()).toBe(5);
});

test('without JavaScript a claim still opens, and shows its whole line of play', async () => {
  await open('', { javaScriptEnabled: false });
  await row('games/short').locator('summary').click();
  expect(await row('games/short').locator('.position:visible').allTextContents()).toEqual(['4', '3', '2', '1', '0']);
});

test('in a long report any row opens at once, by a click or by its link, and later all can be searched', async () => {
  const source = `</noscript>${HOSTILE}`;
  const root = project({
    'properties/many.ts': `import { example } from 'counterplay';
      example(${JSON.stringify(source)}, { says: 'Not so', holds: () => false });
      for (let i = 100; i < 300; i++) example('c' + i, { says: 'So', uses: [${JSON.stringify(source)}], holds: () => true });`,
  });
  await open('', {}, reportIn(root));
  // With the clock stopped, nothing is unpacked in the background.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.goto('about:blank');
  await page.goto(`${address}#claim:c299`);
  expect(await row('c299').locator('.facts').innerText()).toContain(source);
  expect(await row('c298').locator('.facts').count()).toBe(0);
  await row('c298').locator('summary').click();
  await row('c298').getByText('Declared at').waitFor();
  await page.clock.runFor(1000);
  expect(await row('c250').locator('.facts').textContent()).toContain(source);
});

/** Rows get their true heights as they come into view, which can push a figure out of it again. */
async function drawn(figure) {
  const chart = figure.getByRole('img');
  await expect.poll(() => figure.scrollIntoViewIfNeeded().then(() => chart.count()), { timeout: 30_000 }).toBe(1);
  return chart;
}

const PHONE = { viewport: { width: 360, height: 700 } };
const show = (fragment, options) => open(fragment, options, showcaseAddress);
const isInside = (inner, outer) => inner.x >= outer.x - 1 && inner.x + inner.width <= outer.x + outer.width + 1;

test('on a phone the findings fit the first two screens, and the three kinds of good news look different', async () => {
  await show('', PHONE);
  const { y, height } = await page.locator('#findings').boundingBox();
  expect(y + height).toBeLessThan(1400);
  const text = await page.locator('#findings').innerText();
  for (const words of [
    /A prime has two divisors/,
    /counterexample is n = 40/,
    /every c > b, by a certificate/,
    /n from 0 to 77/,
    /proof breaks at/,
  ]) {
    expect(text).toMatch(words);
  }
  const looks = await page
    .locator('#findings :is(.proved, .verified, .unrefuted) > .badge')
    .evaluateAll((badges) =>
      badges.map((badge) => ['backgroundColor', 'borderStyle'].map((key) => getComputedStyle(badge)[key]).join()),
    );
  expect(new Set(looks).size).toBe(3);
});

test('a term leads to its meaning', async () => {
  await show();
  for (const term of ['least', 'as declared', 'deep run']) {
    await page.locator('header .term', { hasText: term }).first().click();
    expect(await page.locator('aside :target dt').textContent()).toContain(term);
  }
});

test('the counts at the top have one total, and the conclusions are where their count leads', async () => {
  await show();
  const counts = (await page.locator('.tallies b').allTextContents()).map(Number);
  expect(await page.locator('.headline').textContent()).toContain(`Of ${counts.reduce((a, b) => a + b)} claims`);
  await page.getByRole('link', { name: '2 not computed' }).click();
  expect(await page.locator('section:target .says').allTextContents()).toEqual([
    'A polynomial yields only odd primes',
    'A wide proof',
  ]);
});

test('exceptions are given as a share, and a range is a sentence', async () => {
  await show();
  expect(await row('shapes/few').locator('summary').textContent()).toContain('364 of 729');
  expect(await row('shapes/one').locator('.finding').textContent()).toContain('p = 1, and every value of written');
});

test.each([
  ["Ward's gcd formula", 'primes/many'],
  ['Ward’s gcd formula', 'primes/many'],
  ["Euler's polynomial", 'primes/small'],
  ['p=1000', 'shapes/open'],
  ['p = 1,000', 'shapes/open'],
])('a search for %s finds the claim', async (words, id) => {
  await show();
  await page.getByLabel('Search').fill(words);
  expect(await idsShown()).toEqual([id]);
});

test('Back and a reload return to the same filters, rows and place', async () => {
  await show('', { viewport: { width: 1200, height: 500 } });
  await page.getByRole('radio', { name: 'Proofs' }).check();
  await page.getByLabel('Search').fill('primes');
  const step = row('primes/many').locator('.step.broken');
  await step.scrollIntoViewIfNeeded();
  const view = async () => [
    await idsShown(),
    await page.getByLabel('Search').inputValue(),
    Math.round((await step.boundingBox()).y / 8),
  ];
  const before = await view();
  await step.click();
  await row('primes/euler').locator('.sides').waitFor();
  await page.goBack();
  await expect.poll(view, { timeout: 15_000 }).toEqual(before);
  await page.reload();
  await expect.poll(view, { timeout: 15_000 }).toEqual(before);
});

test('an arrow key steps through a line as soon as it is open, with a board at each step and the winner at the end', async () => {
  await show();
  await row('shapes/fill').locator('summary').click();
  for (let move = 0; move < 3; move++) await page.keyboard.press('ArrowRight');
  const current = row('shapes/fill').locator('[aria-current]');
  expect(await current.locator('.picture text').count()).toBe(3);
  await page.evaluate(() => document.activeElement.blur());
  await row('shapes/fill').locator('.play').scrollIntoViewIfNeeded();
  await page.keyboard.press('ArrowRight');
  expect(await current.textContent()).toContain('The second player wins.');
});

test('a graph, a partition and a board are drawn', async () => {
  await show();
  const marks = (id, mark) => row(id).locator(`.picture ${mark}`).count();
  expect([
    await marks('shapes/graph', 'circle'),
    await marks('shapes/partition', 'rect'),
    await marks('shapes/board', 'rect'),
  ]).toEqual([4, 7, 6]);
});

test("a claim's link is copied", async () => {
  await show('#claim:primes/odd', { permissions: ['clipboard-read', 'clipboard-write'] });
  await row('primes/odd').locator('.link').click();
  await row('primes/odd').getByText('Copied.').waitFor();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(`${showcaseAddress}#claim:primes/odd`);
});

test.each([[PHONE], [{}]])('no label of an axis is clipped (%#)', async (options) => {
  await show('', options);
  const figure = page.locator('#plots figure', { hasText: 'Large values' });
  const chart = await drawn(figure);
  const frame = await chart.boundingBox();
  expect(await chart.locator('text').allTextContents()).toContain('120,000');
  for (const label of await chart.locator('text').all()) expect(isInside(await label.boundingBox(), frame)).toBe(true);
});

test('a plot has its caption, and a jump an open and a closed end', async () => {
  await show();
  const figure = page.locator('#plots figure', { hasText: 'V is the value.' });
  await drawn(figure);
  const [hollow, solid] = await Promise.all(
    ['open', 'closed'].map((end) => figure.locator(`.${end}-ends circle`).boundingBox()),
  );
  expect([hollow.x === solid.x, hollow.y > solid.y]).toEqual([true, true]);
});

test("on a phone a proof's graph is shown whole, and can be enlarged and scrolled to both ends", async () => {
  await show('#claim:shapes/wide', PHONE);
  const [graph, steps] = [row('shapes/wide').locator('.graph'), await row('shapes/wide').locator('.step').all()];
  const screen = { x: 0, width: 360 };
  for (const step of steps) expect(isInside(await step.boundingBox(), screen)).toBe(true);
  await row('shapes/wide').getByRole('button', { name: 'Enlarge' }).click();
  expect(await graph.evaluate((box) => box.scrollWidth)).toBeGreaterThan(360);
  for (const step of steps) {
    await step.evaluate((box) => box.scrollIntoView({ inline: 'center' }));
    expect(isInside(await step.boundingBox(), screen)).toBe(true);
  }
});

test('a printed view names its filter', async () => {
  await show();
  await page.getByLabel('Topic').selectOption('primes');
  await page.getByLabel('Search').fill('odd');
  await page.emulateMedia({ media: 'print' });
  expect(await page.locator('#filtered:visible').textContent()).toMatch(/“odd”.*“Prime numbers”/);
});

test('a record gives its range, its date and version, and its command', async () => {
  await show('#claim:shapes/open');
  expect(await row('shapes/open').locator('.facts').innerText()).toMatch(
    /every n from 0 to 77[^]*\d{4}-\d\d-\d\d, by Counterplay \d[^]*counterplay sweep properties\/shapes.ts/,
  );
});
