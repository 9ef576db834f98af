// The files that a claim's code is made of, found from its imports without running it.
import { readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, extname, resolve } from 'node:path';
import { type BuildFailure, type BuildOptions, buildSync, type Metafile, transformSync } from 'esbuild';

export const CODE: RegExp = /\.[cm]?[jt]sx?$/;
/** Kernels and threads are not imported but named, as in `new URL('fill.wasm', import.meta.url)`. */
const NAMED_FILE = /new URL\(\s*["'`]([^"'`$]+\.(?:[cm]?[jt]s|wasm|json|csv|tsv|txt))["'`],\s*import\.meta\.url/g;
const NAMED_MODULE = /\bmodulePath\(["']([^"']+)["'],\s*import\.meta\.url/g;
/** A table's path starts from the working directory. */
const NAMED_TABLE = /\btable\(["'`]([^"'`$]+)["'`]/g;

/** By text, so that an edit is always seen. Several fingerprints read one file, and each call of esbuild is slow. */
const essences = new Map<string, string>();

/** The essence of each file, by its path, in an order that depends on the imports alone. */
export function sourcesOf(
  file: string,
  options: Pick<BuildOptions, 'conditions' | 'external' | 'packages'>,
  isWanted: (path: string) => boolean = () => true,
): Map<string, string> {
  const sources = new Map<string, string>();
  const entries = [realpathSync(file)];
  for (const entry of entries) {
    if (sources.has(entry)) continue;
    for (const path of CODE.test(entry) ? importedBy(entry, options) : [entry]) {
      if (sources.has(path) || !isWanted(path)) continue;
      sources.set(path, essenceOf(path));
      if (CODE.test(path)) entries.push(...namedIn(sources.get(path)!, path));
    }
  }
  return sources;
}

/** Code without its comments, types and layout; anything else as it is, but for the line ends of text. */
export function essenceOf(path: string): string {
  if (/\.(?:wasm|node)$/.test(path)) return readFileSync(path, 'latin1');
  const text = readFileSync(path, 'utf8').replaceAll('\r\n', '\n');
  if (!CODE.test(path) || /[\\/]node_modules[\\/]/.test(path)) return text;
  const loader = extname(path).replace(/^\.[cm]?/, '') as 'js' | 'jsx' | 'ts' | 'tsx';
  const key = `${loader} ${text}`;
  if (!essences.has(key)) {
    const options = { loader, minifyWhitespace: true, legalComments: 'none', logLevel: 'silent' } as const;
    essences.set(key, transformSync(text, options).code);
  }
  return essences.get(key)!;
}

/** Whether the code may read a table whose path it does not write out. */
export function hidesTable(code: string): boolean {
  return /\btable(?: as |\((?!(?:new URL\()?["'][^"']+\.(?:csv|tsv|txt)["'][,)]))/.test(code);
}

export function isFile(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isFile() ?? false;
}

function namedIn(code: string, path: string): string[] {
  const names = (pattern: RegExp): string[] => [...code.matchAll(pattern)].map(([, name]) => name!);
  return [
    ...names(NAMED_FILE).map((name) => resolve(dirname(path), name)),
    ...names(NAMED_MODULE).map((name) => resolve(dirname(path), name + extname(path))),
    ...names(NAMED_TABLE).map((name) => resolve(name)),
  ].filter(isFile);
}

function importedBy(entry: string, options: BuildOptions): string[] {
  const folder = dirname(entry);
  let metafile: Metafile;
  try {
    metafile = buildSync({
      ...options,
      entryPoints: [entry],
      absWorkingDir: folder,
      bundle: true,
      write: false,
      metafile: true,
      platform: 'node',
      format: 'esm',
      mainFields: ['main'],
      loader: { '.node': 'empty', '.wasm': 'empty' },
      logLevel: 'silent',
    }).metafile!;
  } catch (error) {
    const [first] = (error as Partial<BuildFailure>).errors ?? [];
    if (first === undefined) throw error;
    const place = first.location ? `${resolve(folder, first.location.file)}:${first.location.line}` : entry;
    throw new Error(`Cannot read ${place}: ${first.text}`, { cause: error });
  }
  const found = new Set(Object.values(metafile.outputs).flatMap(({ entryPoint }) => entryPoint ?? []));
  for (const input of found) {
    for (const { path, external } of metafile.inputs[input]?.imports ?? []) if (!external) found.add(path);
  }
  // esbuild also lists inputs of its own making, and adds an import's attributes to its name.
  return [...found].map((input) => resolve(folder, input.replace(/ with \{.*\}$/, ''))).filter(isFile);
}
