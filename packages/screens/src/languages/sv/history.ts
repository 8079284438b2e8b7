/** `headline`, `subtitle`, `underWay` and `oneGola` are drawn too, so they are plain text. */
export const history = {
  headline: 'Historik',
  subtitle: 'Varje lag, röst och resultat hittills.',
  underWay: 'Pågår',
  oneGola: 'En Gola',
  empty: '📜 Ingen omröstning är klar än, så akten är tom. /status visar läget.',
  golas: (count: number) => `${count} Gola`,
  approved: (capo: string, team: string) => `${capo} valde ${team}. <b>Godkänt.</b>`,
  rejected: (capo: string, team: string) => `${capo} valde ${team}. <b>Nedröstat.</b>`,
  timedOut: (capo: string) => `${capo} valde inget lag i tid.`,
  noVote: 'Röstade inte',
};
