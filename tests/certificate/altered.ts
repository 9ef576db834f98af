// Ways to spoil a certificate, and to hear what its verifier says.
import { Rejection } from '../../src/certificate/rejection.ts';

/** Undefined if it stands. Anything thrown but a rejection fails the test. */
export function reasonAgainst(certifier, certificate) {
  try {
    certifier.verify(certificate, () => {});
    return undefined;
  } catch (thrown) {
    if (thrown instanceof Rejection) return thrown.message;
    throw thrown;
  }
}

export function altered(certificate, change) {
  const copy = structuredClone(certificate);
  change(copy);
  return copy;
}

/** Each number changed in several ways, and each item of each list dropped or repeated. */
export function alterations(value, path = '') {
  if (typeof value === 'number') {
    const others = new Set([value - 1, value + 1, 2 * value, 0, -value, 2 ** 53 - 1].map((other) => other + 0));
    return [...others].filter((other) => other !== value).map((changed) => ({ path: `${path}=${changed}`, changed }));
  }
  if (typeof value !== 'object') return [];
  const within = Object.entries(value).flatMap(([key, part]) =>
    alterations(part, `${path}.${key}`).map(({ path, changed }) => ({
      path,
      changed: Array.isArray(value) ? value.with(Number(key), changed) : { ...value, [key]: changed },
    })),
  );
  if (!Array.isArray(value)) return within;
  const resized = value.flatMap((item, i) => [
    { path: `${path} without ${i}`, changed: value.toSpliced(i, 1) },
    { path: `${path} with ${i} twice`, changed: value.toSpliced(i, 0, item) },
  ]);
  return [...within, ...resized];
}

/** All that `work` says of its progress. */
export function progressOf(work) {
  const said = [];
  work((describe) => said.push(describe()));
  return said;
}

export const pastLimit = (amount, things, limit) =>
  `it needs ${amount.toLocaleString('en-US')} ${things}, and the verifier's limit is ${limit.toLocaleString('en-US')}`;

/** Copies of some JSON in which one part is missing or of another type, or one object has a further field. */
export function malformed(json) {
  const own = [null, typeof json === 'string' ? 1 : '1'];
  if (typeof json !== 'object') return own;
  const isList = Array.isArray(json);
  const within = Object.entries(json).flatMap(([key, part]) =>
    [undefined, ...malformed(part)].map((other) =>
      isList ? json.with(Number(key), other) : { ...json, [key]: other },
    ),
  );
  return [...own, ...within, ...(isList ? [] : [{ ...json, further: 1 }])];
}
