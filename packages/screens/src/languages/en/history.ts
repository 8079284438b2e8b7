import type { Pack } from '../sv/index.ts';

export const history: Pack['history'] = {
  headline: 'History',
  subtitle: 'Every crew, vote and result so far.',
  underWay: 'Ongoing',
  oneGola: 'One snitched',
  empty: '📜 No vote has closed yet, so the file is empty. /status shows where things stand.',
  golas: (count) => `${count} snitched`,
  approved: (capo, team) => `${capo} picked ${team}. <b>Approved.</b>`,
  rejected: (capo, team) => `${capo} picked ${team}. <b>Voted down.</b>`,
  timedOut: (capo) => `${capo} picked no crew in time.`,
  noVote: 'Did not vote',
};
