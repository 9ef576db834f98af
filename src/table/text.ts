import { isUtf8 } from 'node:buffer';
import { readFileSync, statSync } from 'node:fs';
import { isAbsolute, resolve } from 'node:path';
import iconv from 'iconv-lite';
import { printCount } from '../data/print.ts';
import { TooLargeError } from '../data/too-large.ts';

const MOST_BYTES = 32_000_000;

/** The signatures of zip (which .xlsx and .ods are), gzip and .xls. */
const PACKED = /^(504b0304|1f8b|d0cf11e0)/;
const UTF_16 = /^(fffe|feff)/;

/** A file's text, whichever common encoding it was saved in, with every line ended by LF. */
export function readText(path: string): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats === undefined) {
    const advice = isAbsolute(path) ? '' : ' For a file beside the claim, pass new URL(name, import.meta.url).';
    throw new Error(`There is no table at ${resolve(path)}.${advice}`);
  }
  if (!stats.isFile()) throw new Error(`${path} is not a file.`);
  if (stats.size > MOST_BYTES) {
    throw new TooLargeError(
      `${path} has ${printCount(stats.size)} bytes, and a table may have at most ${printCount(MOST_BYTES)}.`,
    );
  }
  const bytes = readFileSync(path);
  const start = bytes.toString('hex', 0, 4);
  if (PACKED.test(start)) {
    throw new TypeError(`${path} is a workbook or a compressed file. Save it as CSV, or unpack it.`);
  }
  // Libraries that guess the encoding misread a short table whose only character past ASCII is a dash.
  const encoding = UTF_16.test(start) ? 'utf-16' : isUtf8(bytes) ? 'utf-8' : 'windows-1252';
  const text = iconv.decode(bytes, encoding);
  if (text.includes('\0')) throw new TypeError(`${path} is not text in UTF-8 or UTF-16. Save it as CSV in UTF-8.`);
  // Old Windows programs end a file with Ctrl-Z.
  return (text.endsWith('\x1a') ? text.slice(0, -1) : text).replaceAll(/\r\n?/g, '\n');
}
