// Steps through a line of play: by its buttons, its slider, the arrow keys, or a click on a move.
const ARROWS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

function goTo(play: Element, choose: (current: number) => number): void {
  const slider = play.querySelector('input');
  if (slider === null) return;
  slider.valueAsNumber = choose(slider.valueAsNumber);
  const list = play.querySelector('ol')!;
  const step = list.children[slider.valueAsNumber] as HTMLElement;
  list.querySelector('[aria-current]')!.removeAttribute('aria-current');
  step.setAttribute('aria-current', 'step');
  list.scrollTop = step.offsetTop - list.clientHeight / 2;
  slider.setAttribute('aria-valuetext', step.textContent);
  play.querySelector('output')!.value = `${slider.value} of ${slider.max}`;
}

export function enableStepping(): void {
  addEventListener('input', ({ target }) => {
    const play = (target as Element).closest('.play');
    if (play !== null) goTo(play, (current) => current);
  });
  addEventListener('click', ({ target }) => {
    const [play, button, step] = ['.play', '.play button', '.play li'].map((part) => (target as Element).closest(part));
    if (button) goTo(play!, (current) => current + Number(button.getAttribute('data-by')));
    if (step) goTo(play!, () => [...step.parentElement!.children].indexOf(step));
  });
  addEventListener('keydown', (event) => {
    const by = ARROWS[event.key];
    const target = event.target as Element;
    if (by === undefined || event.altKey || event.metaKey || target.closest('#filters, .graph') !== null) return;
    const play = target.closest('details[open]')?.querySelector('.play') ?? playInView();
    if (play === undefined) return;
    event.preventDefault();
    goTo(play, (current) => current + by);
  });
}

/** Not every browser gives the focus to a row that is clicked open. */
function playInView(): Element | undefined {
  return [...document.querySelectorAll('details[open] .play')].find((play) => {
    const { top, bottom } = play.getBoundingClientRect();
    return bottom > 0 && top < innerHeight;
  });
}
