import type { DebriefLines } from '../pack.ts';

export const debrief: DebriefLines = {
  title: '🤫 <b>Time I came clean.</b> About those whispers of mine:',
  verdicts: {
    truth: '✅ Job {round}: <b>true.</b> {fact}',
    good_faith: '👂 Job {round}: <b>in good faith.</b> {fact}',
    half_truth: '🌗 Job {round}: <b>half true.</b> {fact} The rest was gravy.',
    lie: '🤥 Job {round}: <b>a lie.</b> I made up that story about {who}.',
    lie_on_fact: '🤥 Job {round}: <b>a lie.</b> {fact} But I made up the story that came next.',
  },
  facts: {
    sure: 'It is a fact that {clause}.',
    sure_then: 'Up to then it was a fact that {clause}.',
    unsure: 'It sounded to me as if {clause}.',
    misheard: 'I may have misheard {who}.',
    withheld: 'I had noticed something about {who}.',
    departed: 'It concerned somebody who has left the table.',
  },
  someone: 'one who has left us',
  signOffs: {
    truth: 'Not one lie. Keep that to yourself, I have a reputation.',
    half_truth: 'I do not lie. I upholster.',
    lie: 'Do not look at me like that. You took the word of a criminal.',
  },
};
