// `counterplay report --latex`: a document that compiles as it is, and whose tables and statements can be lifted into a paper.
import type { TopicFindings } from '../verdict/findings.ts';
import { describeMove } from '../wording/line.ts';
import { describeFinding, nameOfFinding } from '../wording/findings.ts';
import { latexText as text } from '../wording/latex.ts';
import { type Group, GROUPS, inGroup, type Listing, type Report } from './report.ts';
import { describeRun, findingOf, GROUP_WORDS, headlineOf, remarksOn, statusInWords } from './sentences.ts';

/** A table's row cannot be broken across pages, and TeX reads lines of limited length. */
const LONGEST_CELL = 900;

const PREAMBLE = String.raw`\documentclass{article}
\usepackage{array,longtable}
\addtolength{\textwidth}{4cm}\addtolength{\oddsidemargin}{-2cm}
\setlength{\parindent}{0pt}\setlength{\parskip}{1ex}\sloppy
\newcolumntype{P}[1]{>{\raggedright\arraybackslash}p{#1\textwidth}}
\newtheorem{claim}{Claim}`;

function cell(words: string): string {
  const letters = [...words];
  const cut = letters.length > LONGEST_CELL ? `${letters.slice(0, LONGEST_CELL).join('')} … (cut short)` : words;
  // A long id or case has no space at which a line could end.
  return cut
    .split(/(?<=[/,])(?=[^\s\d])/)
    .map(text)
    .join('\\allowbreak{}');
}

export function printLatex(report: Report): string {
  const blocks = [
    PREAMBLE,
    '\\begin{document}',
    `\\section*{${cell(report.title)}}`,
    ...[headlineOf(report), ...report.records.damaged].map(cell),
    ...report.findings.flatMap(statements),
    ...GROUPS.flatMap((group) => table(report, group)),
    cell(describeRun(report)),
    '\\end{document}',
  ];
  return `${blocks.join('\n\n')}\n`;
}

function statements({ name, topic, findings }: TopicFindings): string[] {
  return [
    `\\subsection*{${cell(topic?.title ?? (name || 'Findings'))}}`,
    ...(topic?.about === undefined ? [] : [cell(topic.about)]),
    ...findings.map((finding) => {
      const { says, source } = finding.entry.heading;
      const statement = `\\begin{claim}${source ? `[{${cell(source)}}]` : ''}\\relax\n${cell(says)}\n\\end{claim}`;
      return `${statement}\n\\textbf{${nameOfFinding(finding)}.} ${cell(describeFinding(finding))}`;
    }),
  ];
}

function table(report: Report, group: Group): string[] {
  const listings = inGroup(report, group);
  if (listings.length === 0) return [];
  const { title, meaning } = GROUP_WORDS[group];
  const lines = [
    '\\begin{longtable}{P{0.47}P{0.47}}',
    '\\hline\nStatement & Result and range \\\\\n\\hline\n\\endhead',
    ...listings.map(row),
    '\\end{longtable}',
  ];
  return [`\\subsection*{${title}}`, text(meaning), lines.join('\n')];
}

function row(listing: Listing): string {
  const { id, says, source } = listing.heading;
  const line = listing.judgement?.printed.steps?.slice(1).map(describeMove).join('; ');
  const results = [
    `${statusInWords(listing)}${findingOf(listing).startsWith('at ') ? '' : ':'} ${findingOf(listing)}`,
    ...remarksOn(listing).map(([label, words]) => `${label}: ${words}`),
    ...(line ? [`Line of play: ${line}`] : []),
  ];
  const about = [id, ...(source ? [source] : [])].map(cell).join('; ');
  return `\\relax ${cell(says)}\\newline{\\footnotesize ${about}} &\n${results.map(cell).join('\\newline\n')} \\\\\n\\hline`;
}
