// Guards the JavaScript of one file, and keeps its source map pointing at what its author wrote.
import { readFileSync } from 'node:fs';
import { SourceMap as MapReader, type SourceMapPayload } from 'node:module';
import { basename } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { AnyNode } from 'acorn';
import { SourceMap, type SourceMapSegment } from 'magic-string';
import { Edits } from './edits.ts';
import { Idioms } from './idioms.ts';
import { Rewriter } from './rewrite.ts';
import { childrenOf, isFunction, parseCode } from './syntax.ts';
import { RUNTIME } from './values.ts';

const INLINE_MAP = '//# sourceMappingURL=data:application/json;base64,';
const MARK = '\n// Guarded by Counterplay.\n';

/** A line and a column, both from 0. */
type Position = readonly [number, number];

export function isCompiled(source: string): boolean {
  return source.includes(INLINE_MAP);
}

/** `source` is JavaScript: the file at `path`, or what the compiler made of it, with an inline source map. */
export function guardCode(source: string, path: string): string {
  if (source.includes(MARK)) return source;
  const mapAt = source.lastIndexOf(`\n${INLINE_MAP}`);
  const code = mapAt < 0 ? source : source.slice(0, mapAt);
  const originOf = mapAt < 0 ? (position: Position) => position : readMap(source.slice(mapAt + 1 + INLINE_MAP.length));
  const positionOf = positionsIn(code);
  const originAt = (offset: number): Position => originOf(positionOf(offset));
  const placeOf = (offset: number): string => `${basename(path)}:${originAt(offset)[0] + 1}`;

  let program;
  try {
    program = parseCode(code);
  } catch (thrown) {
    const { message, pos } = thrown as SyntaxError & { pos: number };
    throw new SyntaxError(`${path}:${originAt(pos)[0] + 1}: ${message.replace(/ \(\d+:\d+\)$/, '')}`);
  }
  const isParenthesised = (offset: number): boolean => {
    const [line, column] = originAt(offset);
    const before = (mapAt < 0 ? code : readFileSync(path, 'utf8')).split('\n')[line]?.slice(0, column) ?? '';
    return !/[&|^]\s*$/.test(before);
  };
  const edits = new Edits(code);
  const idioms = new Idioms(program);
  const rewriter = new Rewriter(edits, idioms, { placeOf, isParenthesised });
  edits.declareIn(program, visit(program, edits, rewriter, true));
  const first = program.body.find((statement) => !('directive' in statement));
  if (idioms.hasLargeLiteral) edits.text.prependRight(first!.start, `;${RUNTIME}.expectLarge();`);
  if (!edits.text.hasChanged()) return source;

  const mappings = edits.text
    .generateDecodedMap({ hires: 'boundary' })
    .mappings.map((line) =>
      line.map(([at, , ...from]): SourceMapSegment => [at, 0, ...originOf([from[0]!, from[1]!])]),
    );
  const map = new SourceMap({ sources: [pathToFileURL(path).href], names: [], mappings });
  return `${edits.text.toString()}${MARK}${INLINE_MAP}${Buffer.from(map.toString()).toString('base64')}`;
}

/**
 * Guards a node after its parts, and gives how many temporaries it needs declared. A parameter's default and a class's
 * field are not `inBody`: they have nowhere to declare them, and so get a function of their own.
 */
function visit(node: AnyNode, edits: Edits, rewriter: Rewriter, inBody: boolean): number {
  let free = 0;
  for (const child of childrenOf(node)) {
    if (isFunction(node) && child === node.body) {
      const count = visit(child, edits, rewriter, true);
      if (child.type === 'BlockStatement') edits.declareIn(child, count);
      else edits.declareAround(child, count);
    } else {
      const isApart = isFunction(node) || (node.type === 'PropertyDefinition' && child === node.value);
      free = Math.max(free, visit(child, edits, rewriter, inBody && !isApart));
    }
  }
  if (node.type === 'ExpressionStatement') edits.separate(node);
  const used = rewriter.guard(node, free);
  if (inBody) return used;
  edits.declareAround(node, used, '(()=>', ')()');
  return 0;
}

function readMap(base64: string): (position: Position) => Position {
  const map = new MapReader(JSON.parse(Buffer.from(base64, 'base64').toString()) as SourceMapPayload);
  return ([line, column]) => {
    const entry = map.findEntry(line, column);
    return 'originalLine' in entry ? [entry.originalLine, entry.originalColumn] : [0, 0];
  };
}

function positionsIn(code: string): (offset: number) => Position {
  const starts = [0, ...[...code.matchAll(/\n/g)].map(({ index }) => index + 1)];
  return (offset) => {
    const line = starts.findLastIndex((start) => start <= offset);
    return [line, offset - starts[line]!];
  };
}
