/** A claim as a run leaves it. With no status it was not checked. */
export function entry(id, kind, status, more = {}) {
  const passed = kind === 'refuted' ? status === 'refuted' : status === 'verified' || status === 'unrefuted';
  return {
    heading: { id, kind, says: `${id} in words`, uses: [], ...more },
    judgement: status && { verdict: { status, enumerated: 10 }, passed },
  };
}
