import * as counterplay from 'counterplay';
import { transformSync } from 'esbuild';
import { guardCode } from '../../src/guard/guard-code.ts';
import { installRuntime } from '../../src/guard/runtime.ts';
import { forgetLargeNumbers } from '../exact/ledger.ts';

installRuntime();

/** Runs the body of a function, with all of `counterplay` in scope. */
export const runPlain = (code) => new Function(...Object.keys(counterplay), code)(...Object.values(counterplay));

/** Each run starts as a new process does, before any large number. */
export function runGuarded(code) {
  forgetLargeNumbers();
  return runPlain(guardCode(code, 'claims.ts'));
}

/** What `work` gives, or else the message that it throws. */
export function outcomeOf(work, ...values) {
  try {
    return work(...values);
  } catch (error) {
    return error.message;
  }
}

/** A guarded function of `a` and `b`, about which its file shows nothing. It gives an outcome. */
export function guardedFunction(body, helpers = '') {
  const work = runGuarded(`'use strict'; ${helpers}; return (a, b) => ${body}`);
  return (a, b) => outcomeOf(work, a, b);
}

/** As tsx leaves it: on one line, with no needless parentheses. */
export const compiled = (code) =>
  transformSync(`(() => { ${code} })()`, { minifyWhitespace: true, keepNames: true }).code.replace(
    /\(\(\)=>\{/,
    'return$&',
  );

/** Checks `holds` for n from 0 to 40, unless `rest` has a `forAll` of its own. */
export const claimOf = (holds, helpers = '', rest = '') =>
  `${helpers}\nreturn check({ forAll: { n: integers({ min: 0, max: 40 }) }, holds: ${holds}, ${rest} }, { samples: 0 });`;

export const summary = ({ status, counterexample, message }) =>
  status === 'refuted'
    ? `refuted at ${Object.values(counterexample).join()}`
    : status === 'error'
      ? `error: ${message}`
      : status;
