export const fullReveal = {
  button: '🔎 Vem visste vad?',
  title: '🔎 <b>Vem visste vad?</b>',
  legend: 'Varje Spaning och skuggning, och vad jag svarade. ✅ stämde, ❌ var fel.',
  nothing: 'Ingen använde /spaning eller /spana i det här spelet.',
  tipOff: (hograHand: string, golare: string) =>
    `🧤 ${hograHand} var Högra Hand, och visste från början att ${golare} var Golare.`,
  checked: (asker: string, target: string) => `🔎 ${asker} kollade ${target}:`,
  answers: { golare: 'Golare', loyal: 'inte Golare' },
  watched: (watcher: string, target: string) => `👀 ${watcher} skuggade ${target}:`,
  noClue: 'hann inte se något',
  staysSecret: '<i>Lapparna, och det jag viskade till andra, tar jag med mig i graven.</i>',
};
