// A claim on the page. Its closed row holds all that must be seen or printed; opening it shows the rest.
import { type ComponentChild, h } from 'preact';
import { topicOf } from '../../claim/exhibits.ts';
import type { Figure } from '../../project/check-claims.ts';
import { describeAudit } from '../../wording/audit.ts';
import { describeOrigin } from '../../wording/record.ts';
import { describeStatus } from '../../wording/verdict.ts';
import type { Listing, Report } from '../report.ts';
import { findingOf, kindInWords, remarksOn, statusInWords, statusOf } from '../sentences.ts';
import { anchorOf, linkTo } from './anchor.ts';
import { caseCharts, ownChart } from './charts.ts';
import { lineOfPlay, pictures, refutationLine, sides } from './counterexample.ts';
import { markOf, proofGraph } from './proof-graph.ts';

/** These remarks change how the finding reads, so they stand beside it. */
const ALWAYS_SHOWN = ['Problem', 'Exceptions', 'Stopped', 'Sweep'];

/** What a filter knows of a row besides its text: its topic, and the words that the top of the page has for it. */
function filterable({ topics }: Report, id: string): object {
  const words = topics.flatMap(({ headlines }) =>
    headlines.flatMap((headline) => (headline.id === id && headline.words) || []),
  );
  return { 'data-topic': topicOf(id), 'data-words': words.length > 0 ? words.join(' ') : undefined };
}

function findingLine(listing: Listing): ComponentChild {
  const { verdict, printed } = listing.judgement ?? {};
  return verdict?.status === 'refuted' ? refutationLine(verdict, printed!) : findingOf(listing);
}

function summary(listing: Listing, status: string, findings: ComponentChild, extras: ComponentChild[]): ComponentChild {
  const { id, says, source } = listing.heading;
  const about = [h('code', null, id), listing.group !== 'false' && kindInWords(listing), source, ...extras].filter(
    Boolean,
  );
  return h(
    'summary',
    null,
    h('span', { class: 'status' }, status),
    ' ',
    h('span', { class: 'says' }, says),
    ' ',
    findings,
    ' ',
    h(
      'span',
      { class: 'about' },
      about.map((part, i) => [i > 0 && ' · ', h('bdi', null, part)]),
    ),
  );
}

/** What opens under a row. browser/unpacking.ts says why a closed row's is in a <noscript>. */
function more(isOpen: boolean, ...parts: ComponentChild[]): ComponentChild {
  const content = h('div', { class: 'more' }, parts);
  return isOpen ? content : h('noscript', null, content);
}

function facts(rows: readonly (readonly [label: string, content: ComponentChild])[]): ComponentChild {
  const given = rows.filter(([, content]) => Boolean(content));
  return h(
    'dl',
    { class: 'facts' },
    given.map(([label, content]) => [h('dt', null, label), h('dd', null, content)]),
  );
}

function links(report: Report, ids: readonly string[] = []): ComponentChild {
  return ids.length > 0 && ids.map((id, i) => [i > 0 && ', ', linkTo(report, id)]);
}

function placeAndLink({ heading, declaredAt }: Listing): ComponentChild {
  const link = h('a', { href: `#${anchorOf(heading.id)}`, class: 'link' }, 'copy a link to this claim');
  return [declaredAt && [h('code', null, declaredAt), ' '], link, h('span', { class: 'copied', role: 'status' })];
}

export function claimRow(report: Report, listing: Listing, usedBy: readonly string[] | undefined): ComponentChild {
  const { heading, judgement, figure, group, citation } = listing;
  const remarks = remarksOn(listing);
  const steps = judgement?.printed.steps;
  const findings = [
    h('span', { class: 'finding' }, findingLine(listing)),
    remarks
      .filter(([label]) => ALWAYS_SHOWN.includes(label))
      .map(([label, text]) => [
        ' ',
        h(
          'span',
          { class: 'finding' },
          label === 'Problem' || label === 'Stopped' ? h('i', null, `${label}: `) : undefined,
          text,
        ),
      ]),
  ];
  const drawn = judgement?.verdict.status === 'refuted' && pictures(judgement.verdict, judgement.printed);
  const extras = [
    drawn && h('em', null, 'picture'),
    steps && steps.length > 1 && h('em', null, 'line of play'),
    figure && h('em', null, 'plot'),
    markOf(listing) === 'undermined' && h('em', { class: 'problem' }, 'its proof rests on a refuted step'),
  ];
  const open = group === 'unexpected';
  const graph = usedBy === undefined && h('a', { href: `#${anchorOf(heading.id, 'proof')}` }, 'graph');
  return h(
    'details',
    {
      class: `claim item ${group}`,
      id: anchorOf(heading.id),
      ...filterable(report, heading.id),
      open,
    },
    summary(
      listing,
      group !== 'proved' ? statusInWords(listing) : `proved${statusOf(listing) === 'verified' ? '' : ' in range'}`,
      findings,
      extras,
    ),
    more(
      open,
      judgement?.verdict.status === 'refuted' && sides(judgement.verdict),
      drawn,
      steps && lineOfPlay(steps),
      figure && 'points' in figure && h('figure', null, ownChart(figure, undefined)),
      judgement && caseCharts(judgement),
      facts([
        ...remarks.filter(([label]) => !ALWAYS_SHOWN.includes(label)),
        ['On record', citation && describeStatus(citation.record.verdict, citation.record.printed)],
        ['Swept', citation && describeOrigin(citation)],
        ['To repeat it', citation && h('code', null, citation.record.command)],
        ['Rests on', heading.uses.length > 0 && [links(report, heading.uses), graph && [' · ', graph]]],
        ['A step of', links(report, usedBy)],
        ['Declared at', placeAndLink(listing)],
      ]),
    ),
  );
}

const PROOF_STATUS = {
  refuted: ['refuted', 'broken'],
  contradicted: ['contradicted', 'broken'],
  'rests-on-refuted': ['proof breaks', 'undermined'],
  incomplete: ['incomplete', 'unknown'],
  'no-step-refuted': ['no step refuted', 'standing'],
} as const;

/** A conclusion has no other row, so this one takes its link. */
export function proofRow(
  report: Report,
  listing: Listing,
  usedBy: readonly string[] | undefined,
  open: boolean,
): ComponentChild {
  const { heading, group } = listing;
  const audit = listing.audit!;
  const [status, mark] = PROOF_STATUS[audit.state];
  const breaks = audit.firstBroken.map((id) => {
    const step = report.byId.get(id)!;
    return h(
      'p',
      null,
      linkTo(report, id),
      ' ',
      h('q', null, step.heading.says),
      ' ',
      step.judgement ? ['is refuted ', findingLine(step)] : 'is contradicted',
    );
  });
  const finding = h('span', { class: 'finding' }, describeAudit(audit, listing));
  const hasSteps = heading.uses.length > 0;
  return h(
    'details',
    {
      class: `proof item ${mark}`,
      id: anchorOf(heading.id, group === 'conclusion' ? 'claim' : 'proof'),
      ...filterable(report, heading.id),
      open,
    },
    summary(listing, hasSteps || mark === 'broken' ? status : 'no steps', finding, []),
    more(
      open,
      hasSteps && proofGraph(report, heading.id),
      facts([
        ['Breaks at', breaks.length > 0 && breaks],
        ['Opposed by', heading.contradictedBy !== undefined && linkTo(report, heading.contradictedBy)],
        ['A step of', links(report, usedBy)],
        ['Declared at', placeAndLink(listing)],
      ]),
    ),
  );
}

/** A conclusion's graph stands among the proofs. */
export function conclusionRow(listing: Listing): ComponentChild {
  const { id, says } = listing.heading;
  const words = [
    h('a', { class: 'says', href: `#${anchorOf(id)}` }, says),
    ' ',
    h('span', { class: 'finding' }, findingOf(listing)),
  ];
  return h('div', { class: 'item conclusion', 'data-topic': topicOf(id) }, h('p', { class: 'brief' }, words));
}

export function figureRow(id: string, figure: Figure, claim?: ComponentChild): ComponentChild {
  const credit = claim && h('span', { class: 'about' }, 'with ', claim);
  return h('figure', { class: 'item', 'data-topic': topicOf(id) }, ownChart(figure, credit));
}
