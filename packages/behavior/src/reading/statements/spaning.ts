import type { Finding } from './findings.ts';
import { playersAt, type ReferentSources } from './referents.ts';

/** A verdict this many units from the mention of a Spaning, or fewer, is its answer. */
const VERDICT_REACH = 8;

const distance = ({ match: a }: Finding, { match: b }: Finding): number =>
  Math.max(a.start - b.last, b.start - a.last);

/** Beside "jag spanade på Ali", "han är ren" is the Spaning's answer and not an opinion. */
export function withSpaningReports(findings: Finding[], sources: ReferentSources): Finding[] {
  const reports = new Set<Finding>();
  const verdicts = findings.filter(
    ({ effect }) => effect.kind === 'accuses' || effect.kind === 'vouches',
  );
  for (const cue of findings.filter(({ effect }) => effect.kind === 'own_spaning')) {
    const [checked] = playersAt(cue.match.subject, sources);
    const isReported = findings.some(
      (each) => each.effect.kind === 'reports_spaning' && distance(each, cue) <= 0,
    );
    const [nearest] = verdicts
      .filter((verdict) => !isReported && distance(verdict, cue) <= VERDICT_REACH)
      .filter(
        ({ match }) => checked === undefined || playersAt(match.subject, sources).includes(checked),
      )
      .sort((a, b) => distance(a, cue) - distance(b, cue));
    if (nearest) reports.add(nearest);
  }
  return findings.map((finding) => {
    if (!reports.has(finding)) return finding;
    const value = finding.effect.kind === 'accuses' ? 'golare' : 'clean';
    return { ...finding, effect: { kind: 'reports_spaning', value } };
  });
}
