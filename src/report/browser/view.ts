// The reader's view is kept with the entry in the browser's history, so that Back and a reload return to it.
import { clearFilters, type Filters, readFilters, setFilters } from './filters.ts';
import { unpackOpenRows } from './unpacking.ts';

interface View {
  readonly filters: Filters;
  readonly open: readonly string[];
  /** The first row on the screen, and how far down it stood. Rows out of view have only estimated heights. */
  readonly top: readonly [id: string, offset: number] | undefined;
  readonly scrolled: number;
}

const SETTLE_MS = 300;

function saveView(): void {
  const onScreen = document
    .elementsFromPoint(innerWidth * 0.6, innerHeight / 3)
    .find((element) => element.matches('details'));
  const view: View = {
    filters: readFilters(),
    open: [...document.querySelectorAll('details[open]')].map(({ id }) => id),
    top: onScreen && [onScreen.id, onScreen.getBoundingClientRect().top],
    scrolled: scrollY,
  };
  history.replaceState(view, '');
}

function restoreView({ filters, open, top, scrolled }: View): void {
  setFilters(filters);
  const wanted = new Set(open);
  for (const row of document.querySelectorAll('details')) row.open = wanted.has(row.id);
  unpackOpenRows();
  const row = top && document.getElementById(top[0]);
  if (!row) return scrollTo(0, scrolled);
  row.scrollIntoView();
  scrollBy(0, row.getBoundingClientRect().top - top[1]);
}

/** Opens what a link points to, even if a filter hides it. */
function reveal(fragment: string): void {
  // Mail programs may write the colon or the slash of a link as an escape.
  const target = document.getElementById(
    fragment.slice(1).replace(/%3A/gi, ':').replace(/%2F/gi, '/').replace(/%7E/gi, '~'),
  );
  if (target === null) return;
  if (target.closest('[hidden]') !== null) clearFilters();
  if (target instanceof HTMLDetailsElement) {
    target.open = true;
    unpackOpenRows();
    target.querySelector('summary')!.focus({ preventScroll: true, focusVisible: false });
  }
  target.scrollIntoView();
}

async function copyLink(link: HTMLAnchorElement): Promise<void> {
  const note = link.nextElementSibling!;
  try {
    await navigator.clipboard.writeText(link.href);
    note.textContent = 'Copied.';
  } catch {
    note.textContent = `Copy this: ${link.href}`;
  }
}

export function enableView(): void {
  history.scrollRestoration = 'manual';
  const arrive = (): void => (history.state ? restoreView(history.state as View) : reveal(location.hash));
  // The browser's own jump to a fragment comes before the load, and would take the focus away again.
  addEventListener('load', arrive);
  addEventListener('popstate', arrive);

  let timer: ReturnType<typeof setTimeout> | undefined;
  const saveSoon = (): void => {
    clearTimeout(timer);
    timer = setTimeout(saveView, SETTLE_MS);
  };
  addEventListener('load', () => {
    for (const event of ['scroll', 'toggle']) addEventListener(event, saveSoon, { capture: true, passive: true });
  });
  addEventListener('input', ({ target }) => ((target as Element).closest('#filters') ? saveView() : undefined));
  addEventListener('beforeunload', saveView);
  addEventListener('click', (event) => {
    const link = (event.target as Element).closest('a');
    if (link === null) return;
    clearTimeout(timer);
    saveView();
    if (link.matches('.link')) void copyLink(link);
    // A link to the address that is already open makes no new entry, and would only restore this view.
    if (link.getAttribute('href') !== location.hash) return;
    event.preventDefault();
    reveal(location.hash);
  });
}
