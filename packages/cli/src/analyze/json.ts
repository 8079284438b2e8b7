import type { ChatReport } from '@golare/chat-import';

/** Gives the report in the shape that `--json` prints. */
export function reportAsJson({
  players,
  readings,
  anomalies,
  analysis,
  score,
}: ChatReport): object {
  const labels = new Map(players.map(({ id, label }) => [id, label]));
  const own = new Map(players.map(({ id }): [string, object[]] => [id, []]));
  for (const { playerId, round, kind } of anomalies)
    own.get(playerId)?.push({ round: round.number, kind });
  return {
    messages: readings.map(({ message, speaker, tone, target, statements }) => ({
      id: message.id,
      from: speaker?.label ?? message.sender?.name ?? null,
      tone,
      target: target?.label ?? null,
      statements: statements.map(({ kind, about, value }) => ({
        kind,
        about: about && labels.get(about),
        value,
      })),
    })),
    players: players.map(({ id, label }) => ({
      name: label,
      note: analysis.notes[id],
      anomalies: own.get(id),
    })),
    accusations: analysis.accusations.map(({ from, to, count }) => ({
      from: labels.get(from),
      to: labels.get(to),
      count,
    })),
    mood: { kind: analysis.mood.kind, energy: analysis.mood.energy },
    score,
  };
}
