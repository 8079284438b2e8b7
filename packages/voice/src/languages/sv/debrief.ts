import type { DebriefLines } from '../pack.ts';

export const debrief: DebriefLines = {
  title: '🤫 <b>Nu kan jag väl erkänna.</b> Så här var det med det jag viskade till dig:',
  verdicts: {
    truth: '✅ Stöt {round}: <b>sant.</b> Det stämmer att {clause}.',
    half_truth: '🌗 Stöt {round}: <b>halvsant.</b> Det stämmer att {clause}. Resten var krydda.',
    lie: '🤥 Stöt {round}: <b>lögn.</b> Historien om {who} hittade jag på.',
  },
  withheld: 'jag hade märkt nåt hos {who}',
  signOffs: {
    truth: 'Inte en enda lögn. Berätta inte det för nån, jag har ett rykte att tänka på.',
    half_truth: 'Jag ljuger inte, jag marinerar.',
    lie: 'Titta inte på mig så där. Du litade på en gangster.',
  },
};
