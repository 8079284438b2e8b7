import type { DebriefLines } from '../pack.ts';

export const debrief: DebriefLines = {
  title: '🤫 <b>Time I came clean.</b> About those whispers of mine:',
  verdicts: {
    truth: '✅ Job {round}: <b>true.</b> It is a fact that {clause}.',
    half_truth: '🌗 Job {round}: <b>half true.</b> It is a fact that {clause}. The rest was gravy.',
    lie: '🤥 Job {round}: <b>a lie.</b> I made up that story about {who}.',
  },
  withheld: 'I had noticed something about {who}',
  signOffs: {
    truth: 'Not one lie. Keep that to yourself, I have a reputation.',
    half_truth: 'I do not lie. I upholster.',
    lie: 'Do not look at me like that. You took the word of a criminal.',
  },
};
