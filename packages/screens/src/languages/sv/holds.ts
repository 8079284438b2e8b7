import type { HoldReason, Rules } from '@golare/game';

const why: Record<HoldReason, string> = {
  muted:
    'Jag får inte skriva i gruppen. Be en admin ge mig rätten tillbaka, helst genom att göra mig till admin.',
  topic_closed:
    'Ämnet där vi spelar är stängt, så jag får inte skriva där. Be en admin öppna det igen.',
  undelivered:
    'Jag får inte fram knapparna som ni behöver. Jag försöker igen då och då. Dröjer det, säg till den som driver botten.',
  unheard:
    'Det ni trycker och skriver når inte fram till mig. Dröjer det, säg till den som driver botten.',
  new_bot:
    'Spelet har flyttat till en ny bot, som inte får skriva till er förrän ni har startat den. Tryck på mitt namn, öppna chatten med mig och skriv /start. Den gamla botens knappar fungerar inte längre. Värden kan skriva /fortsatt, så tar inhoppare över för dem som dröjer.',
  unreadable: 'Jag kunde inte läsa spelet på ett tag.',
};

export const holds = (rules: Rules) => ({
  title: '⏳ <b>Klockan står still.</b>',
  why,
  promise: `Ingen förlorar något, och spelet fortsätter av sig självt. Efter ${rules.maxPauseDays} dagar tar det slut.`,
  whileHeld: 'när klockan går igen',
  canWrite: '🔊 Nu får jag skriva här igen.',
  released: '▶️ <b>Klockan går igen,</b> och ni får mer tid.',
  expired: `🛑 <b>Spelet är slut:</b> klockan har stått still i ${rules.maxPauseDays} dagar.`,
  setAside: {
    game: '🛠 Något har gått sönder i det här spelet, så det står still. Den som driver botten kan laga det. Vill ni inte vänta skriver en spelare eller en admin /avbryt, och sedan /nyttspel.',
    discarded: '🛑 <b>Spelet är slut.</b> Det gick inte att laga. /nyttspel öppnar ett nytt.',
    stopped:
      '🛑 <b>Spelet är slut.</b> Det gick inte att laga, så den som driver botten har avslutat det.',
    update:
      '🛠 Något som skrevs eller trycktes här gick inte att spara, så jag hoppade över det. Spelet går vidare, och /status visar läget.',
    message:
      '🛠 Ett av mina meddelanden gick inte att skicka. Spelet går vidare: /status visar läget, och /roll privat visar din roll.',
  },
});
