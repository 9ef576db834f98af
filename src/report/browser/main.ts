// The page's one script. Without it the page still holds every fact.
import { drawChartsForPrint, drawChartsInView } from './drawing.ts';
import { enableFilters } from './filters.ts';
import { enableStepping } from './stepping.ts';
import { enableUnpacking, unpackAllRows } from './unpacking.ts';
import { enableView } from './view.ts';

/** Paper cannot be clicked, so graphs, pictures and lines of play are opened for it. */
function openForPrint(): void {
  unpackAllRows();
  const closed = [...document.querySelectorAll<HTMLDetailsElement>('details:not([open])')];
  const opened = closed.filter((row) => row.querySelector('.play li + li, .graph, .picture') !== null);
  const setOpen = (open: boolean): void => {
    for (const row of opened) row.open = row.classList.toggle('opened-for-print', open);
  };
  setOpen(true);
  drawChartsForPrint();
  addEventListener('afterprint', () => setOpen(false), { once: true });
}

/** A proof's graph is shown whole. On a phone that is small, so it can be enlarged, and then scrolls. */
function toggleGraphSize({ target }: Event): void {
  const button = (target as Element).closest('.enlarge');
  if (button === null) return;
  const graph = button.previousElementSibling!;
  button.textContent = graph.classList.toggle('enlarged') ? 'Show it whole' : 'Enlarge';
  graph.scrollLeft = (graph.scrollWidth - graph.clientWidth) / 2;
}

document.documentElement.classList.add('js');
enableUnpacking();
enableFilters();
enableStepping();
drawChartsInView();
enableView();
addEventListener('click', toggleGraphSize);
addEventListener('beforeprint', openForPrint);
