import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { HEADING, readCertificate, writeCertificate } from '../../src/certificate/file.ts';
import { scratchFolder } from '../scratch.ts';

const MOST_BYTES = 4 * 1024 * 1024;
const schema = z.object({ game: z.string(), kind: z.string(), statement: z.string() });
const certificate = { game: 'octal', kind: 'period', statement: '' };
const stored = { format: 'counterplay-certificate', formatVersion: 1, ...certificate };

test('a certificate is stored under its format, and its heading names the game', () => {
  const path = `${scratchFolder()}/c.json`;
  writeCertificate(path, schema, certificate);
  expect(JSON.parse(readFileSync(path, 'utf8'))).toEqual(stored);
  expect(readCertificate(path, schema)).toEqual(certificate);
  expect(readCertificate(path, HEADING)).toEqual({ game: 'octal' });
});

test('a missing file and a folder are named', () => {
  const folder = scratchFolder();
  expect(() => readCertificate(`${folder}/c.json`, schema)).toThrow(`There is no file ${folder}/c.json.`);
  expect(() => readCertificate(folder, schema)).toThrow(`Cannot use ${folder}: it is not an ordinary file.`);
});

test('a file of 4 MiB is read, and a longer one is not', () => {
  const text = JSON.stringify(stored).padEnd(MOST_BYTES);
  const folder = scratchFolder({ full: text, over: `${text} ` });
  expect(readCertificate(`${folder}/full`, schema)).toEqual(certificate);
  expect(() => readCertificate(`${folder}/over`, schema)).toThrow(
    `Cannot use ${folder}/over: it has 4,194,305 bytes, and a certificate has at most 4,194,304.`,
  );
});

test('what is written can be read, with 100 bytes kept for the heading', () => {
  const path = `${scratchFolder()}/c.json`;
  const room = MOST_BYTES - 100 - JSON.stringify(certificate, null, 2).length;
  const filled = (length) => ({ ...certificate, statement: 'x'.repeat(length) });
  expect(() => writeCertificate(path, schema, filled(room + 1))).toThrow(
    'The certificate needs 4,194,305 bytes, and verify reads at most 4,194,304.',
  );
  expect(existsSync(path)).toBe(false);
  writeCertificate(path, schema, filled(room));
  expect(readCertificate(path, schema).statement.length).toBe(room);
});
