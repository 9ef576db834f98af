// What opens under a closed row arrives in a <noscript>. Without JavaScript that reads as it is. With it, the browser
// takes it as text, which halves the time that a long report needs to open, and it is parsed here afterwards.
const PACKED = 'details > noscript';
const ROWS_AT_A_TIME = 50;

function unpack(packed: Iterable<Element>): void {
  for (const element of packed) if (element.isConnected) element.outerHTML = element.textContent;
}

export function unpackOpenRows(): void {
  unpack(document.querySelectorAll('details[open] > noscript'));
}

export function unpackAllRows(): void {
  unpack(document.querySelectorAll(PACKED));
}

/** Closed rows are unpacked too, a few at a time, so that the browser's own search finds their words. */
export function enableUnpacking(): void {
  document.addEventListener('toggle', ({ target }) => unpack((target as Element).querySelectorAll(PACKED)), {
    capture: true,
  });
  const waiting = [...document.querySelectorAll(PACKED)];
  const goOn = (): void => {
    unpack(waiting.splice(0, ROWS_AT_A_TIME));
    if (waiting.length > 0) setTimeout(goOn, 10);
  };
  addEventListener('load', goOn);
}
