import type { DebriefLines } from '../pack.ts';

export const debrief: DebriefLines = {
  title: '🤫 <b>Nu kan jag väl erkänna.</b> Så här var det med det jag viskade till dig:',
  verdicts: {
    truth: '✅ Stöt {round}: <b>sant.</b> {fact}',
    good_faith: '👂 Stöt {round}: <b>i god tro.</b> {fact}',
    half_truth: '🌗 Stöt {round}: <b>halvsant.</b> {fact} Resten var krydda.',
    lie: '🤥 Stöt {round}: <b>lögn.</b> Historien om {who} hittade jag på.',
    lie_on_fact: '🤥 Stöt {round}: <b>lögn.</b> {fact} Men historien efter det hittade jag på.',
  },
  facts: {
    sure: 'Det stämmer att {clause}.',
    sure_then: 'Dittills stämde det att {clause}.',
    unsure: 'Jag uppfattade det som att {clause}.',
    misheard: 'Jag kan ha hört fel om {who}.',
    withheld: 'Jag hade märkt nåt hos {who}.',
    departed: 'Det gällde nån som har lämnat bordet.',
  },
  someone: 'en som har lämnat oss',
  signOffs: {
    truth: 'Inte en enda lögn. Berätta inte det för nån, jag har ett rykte att tänka på.',
    half_truth: 'Jag ljuger inte, jag marinerar.',
    lie: 'Titta inte på mig så där. Du litade på en gangster.',
  },
};
