import { Idioms } from '../../src/guard/idioms.ts';
import { parseCode } from '../../src/guard/syntax.ts';

const WRAPPERS = /^(Program|ExpressionStatement)$/;

/** Reads code in which «…» marks one node. */
export function parsed(marked) {
  const code = marked.replace(/[«»]/g, '');
  const idioms = new Idioms(parseCode(code));
  const { scopes, inference } = idioms;
  const [start, end] = [marked.indexOf('«'), marked.indexOf('»') - 1];
  const node = scopes.nodes.find((each) => each.start === start && each.end === end && !WRAPPERS.test(each.type));
  const textOf = (part) => (typeof part === 'object' ? code.slice(part.start, part.end) : part);
  return { node, idioms, scopes, inference, textOf };
}
