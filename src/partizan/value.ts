// Between the values that users see and the forms behind them.
import { watchSides } from '../claim/mistaken-sides.ts';
import { printBriefly } from '../data/print.ts';
import { fromFraction, lowestTerms } from '../exact/rational.ts';
import { type Form, Store } from './form.ts';
import { parseForm } from './parse.ts';
import { printForm } from './print.ts';

/** A short game in the usual notation, such as `'{2|-1/2}'`, `'^*'`, `'1/2'` or `3`. A result is in canonical form. */
export type Value = number | string;

/** One call may make at least the difference between these two numbers of forms. */
const MOST_FORMS = 2 ** 20;
const FORMS_KEPT = 2 ** 17;
const CHARACTERS_KEPT = 2 ** 24;

interface Workspace {
  readonly store: Store;
  readonly byValue: Map<Value, Form>;
  characters: number;
}

let workspace: Workspace | undefined;

/** The forms of some values, all in one store. They are for one call only: a store that has grown large is dropped. */
export function formsOf<const Values extends readonly Value[]>(...values: Values): { [Place in keyof Values]: Form } {
  if (workspace === undefined || workspace.store.forms.length > FORMS_KEPT || workspace.characters > CHARACTERS_KEPT) {
    workspace = { store: new Store(MOST_FORMS), byValue: new Map(), characters: 0 };
  }
  const current = workspace;
  const forms = values.map(
    (value) => current.byValue.get(value) ?? remember(value, parseForm(current.store, textOf(value))),
  );
  return forms as { [Place in keyof Values]: Form };
}

export function valueOf(g: Form): Value {
  watchSides(adviceOnSides);
  const value = g.isNumber ? fromFraction(g.parts!.number) : printForm(g);
  if (g.store === workspace?.store && !workspace.byValue.has(value)) remember(value, g);
  return value;
}

/**
 * What `equal` says of two spellings of one value, and of an outcome class beside an impartial game's outcome; and what
 * an inequality says of a value that is no number.
 */
export function adviceOnSides(left: unknown, right: unknown): string | undefined {
  const sides = [left, right];
  const told = `${printBriefly(left)} and ${printBriefly(right)}`;
  const someIs = (names: readonly unknown[]): boolean => sides.some((side) => names.includes(side));
  if (someIs(['N', 'P', 'L', 'R']) && someIs(['win', 'loss', 'draw'])) {
    return `${told} are never equal: a partizan game's outcome is 'N', 'P', 'L' or 'R'.`;
  }
  // Digits alone are a number or a word, and are compared as such.
  if (!sides.some((side) => typeof side === 'string' && /[^\d/-]/.test(side))) return undefined;
  try {
    const [g, h] = formsOf(left as Value, right as Value);
    if (left === right && !g.isNumber) {
      return `${printBriefly(left)} is a partizan value, and no number. Compare games with relate(a, '>=', b).`;
    }
    return g === h && left !== right
      ? `${told} are one partizan value, spelt in two ways. Write relate(a, '=', b), or use canonicalForm().`
      : undefined;
  } catch {
    return undefined;
  }
}

function remember(value: Value, g: Form): Form {
  workspace!.byValue.set(value, g);
  // An entry costs about as much as this many characters, however short its text.
  workspace!.characters += 32 + String(value).length;
  return g;
}

function textOf(value: unknown): string {
  if (typeof value === 'string') return value;
  // A float may have been rounded, so it is refused here as in all exact arithmetic.
  if (typeof value === 'number') return String(lowestTerms(value));
  throw new TypeError(`A game is a number or a string such as '{2|-1/2}' or '^*', not ${printBriefly(value)}.`);
}
