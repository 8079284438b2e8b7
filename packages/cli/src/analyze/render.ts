import { cutAtGrapheme, type Profile, TONES } from '@golare/behavior';
import type { ChatReport, ChatRound, LabelScore } from '@golare/chat-import';
import { plural } from '@golare/runtime';
import { renderTable } from '@golare/terminal';
import { percent } from '../format.ts';

const MAX_ROWS = 30;
const MAX_NAME = 28;
const MAX_BARS = 24;
const BARS = '·▁▂▃▄▅▆▇█';

type NameOf = (id: string) => string;

const outOf = (part: number, whole: number): string =>
  `${part} of ${whole}${whole > 0 ? ` (${percent(part / whole)})` : ''}`;

function section(title: string, [heading = [], ...rows]: string[][], total = rows.length): string {
  if (total === 0) return `${title}: none`;
  const cut = total > rows.length ? ` (${rows.length} of ${total}; --json has all)` : '';
  return `${title}${cut}\n${renderTable([heading, ...rows])}`;
}

/** Draws one bar for each round, or for several in a long chat. All players share one scale. */
function sparklines(ids: string[], rounds: ChatRound[]): string[] {
  const roundsPerBar = Math.ceil(rounds.length / MAX_BARS);
  const series = ids.map((id) => {
    const bars: number[] = [];
    for (const [at, { counters }] of rounds.entries()) {
      const bar = Math.floor(at / roundsPerBar);
      bars[bar] = (bars[bar] ?? 0) + (counters.get(id)?.messages ?? 0);
    }
    return bars;
  });
  const top = Math.max(1, ...series.flat());
  return series.map((bars) =>
    bars.map((count) => BARS[Math.ceil((count / top) * (BARS.length - 1))]).join(''),
  );
}

function playerSection({ analysis, rounds }: ChatReport, nameOf: NameOf): string {
  const shown = analysis.profiles
    .toSorted((a, b) => b.stats.messages - a.stats.messages)
    .slice(0, MAX_ROWS);
  const activity = sparklines(
    shown.map(({ id }) => id),
    rounds,
  );
  const row = (
    { id, stats, primaryTone, secondaryTone, targets }: Profile,
    at: number,
  ): string[] => [
    nameOf(id),
    String(stats.messages),
    activity[at] ?? '',
    secondaryTone ? `${primaryTone}/${secondaryTone}` : primaryTone,
    String(Math.round(stats.meanLength)),
    percent(stats.questionShare),
    percent(stats.exclamationShare),
    targets[0] ? nameOf(targets[0].id) : '',
  ];
  const heading = ['Player', 'Messages', 'Activity', 'Tone', 'Length', '?', '!', 'Turns to'];
  return section('Players', [heading, ...shown.map(row)], analysis.profiles.length);
}

function accusationSection({ analysis: { accusations } }: ChatReport, nameOf: NameOf): string {
  const rows = accusations
    .slice(0, MAX_ROWS)
    .map(({ from, to, count }) => [nameOf(from), nameOf(to), String(count)]);
  return section(
    'Who accuses whom',
    [['Accuser', 'Accused', 'Times'], ...rows],
    accusations.length,
  );
}

/** Everything else that was stated, the most repeated first. Accusations have their own table. */
function statementSection({ readings }: ChatReport, nameOf: NameOf): string {
  const tallies = new Map<string, { cells: string[]; times: number }>();
  for (const { speaker, statements } of readings) {
    for (const { kind, about, value } of statements) {
      if (!speaker || kind === 'accuses') continue;
      const key = [speaker.id, kind, about, value].join();
      const cells = [nameOf(speaker.id), kind, about ? nameOf(about) : '', value ?? ''];
      tallies.set(key, { cells, times: (tallies.get(key)?.times ?? 0) + 1 });
    }
  }
  const rows = [...tallies.values()]
    .sort((a, b) => b.times - a.times)
    .slice(0, MAX_ROWS)
    .map(({ cells, times }) => [...cells, String(times)]);
  const heading = ['Player', 'Statement', 'About', 'Value', 'Times'];
  return section('What else was said', [heading, ...rows], tallies.size);
}

function anomalySection({ anomalies }: ChatReport, nameOf: NameOf): string {
  const rows = anomalies
    .slice(-MAX_ROWS)
    .map(({ round, playerId, kind, severity }) => [
      round.day ?? String(round.number),
      nameOf(playerId),
      kind,
      severity,
    ]);
  return section(
    'Anomalies',
    [['Round', 'Player', 'Anomaly', 'Severity'], ...rows],
    anomalies.length,
  );
}

function scoreSections({ macroF1, accuracy, perClass, confusion, targets }: LabelScore): string[] {
  const labels = TONES.filter((tone) => perClass[tone]);
  const scores = Object.entries(perClass).map(([tone, { precision, recall, f1, support }]) => [
    tone,
    ...[precision, recall, f1].map((value) => value.toFixed(2)),
    String(support),
  ]);
  const matrix = labels.map((label) => [
    label,
    ...TONES.map((tone) => String(confusion[label][tone])),
  ]);
  const sections = [
    section(`Scores: macro F1 ${macroF1.toFixed(2)}, accuracy ${percent(accuracy)}`, [
      ['Label', 'Precision', 'Recall', 'F1', 'Lines'],
      ...scores,
    ]),
    section('Confusion matrix', [['Label ↓ read as →', ...TONES], ...matrix]),
  ];
  if (!targets) return sections;
  const found = `Targets found: ${outOf(targets.found, targets.accusations)}`;
  return [
    ...sections,
    `${found}\nOther lines given a target: ${outOf(targets.wronglyGiven, targets.others)}`,
  ];
}

function summary({ readings, rounds, analysis }: ChatReport): string {
  const kept = analysis.profiles.reduce((sum, { stats }) => sum + stats.messages, 0);
  const tones = TONES.map(
    (tone) => `${readings.filter((reading) => reading.tone === tone).length} ${tone}`,
  );
  const lines = [
    `${plural(readings.length, 'message')} in ${plural(rounds.length, 'round')}: ${tones.join(', ')}`,
  ];
  if (kept < readings.length) {
    lines.push(
      `Not counted below: ${readings.length - kept} (from no player, forwarded, commands or under 3 characters)`,
    );
  }
  return [
    ...lines,
    `Mood in the last round: ${analysis.mood.kind}, ${analysis.mood.energy} energy`,
  ].join('\n');
}

/** Renders the report as tables, which make names safe to print. It shows no chat text. */
export function renderReport(report: ChatReport): string {
  const labels = new Map(report.players.map(({ id, label }) => [id, label]));
  const nameOf: NameOf = (id) => {
    const label = labels.get(id) ?? '';
    return label.length > MAX_NAME ? `${cutAtGrapheme(label, MAX_NAME - 1)}…` : label;
  };
  return [
    summary(report),
    playerSection(report, nameOf),
    accusationSection(report, nameOf),
    statementSection(report, nameOf),
    anomalySection(report, nameOf),
    ...(report.score ? scoreSections(report.score) : []),
  ].join('\n\n');
}
