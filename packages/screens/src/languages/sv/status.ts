import type { Rules } from '@golare/game';

export const status = (rules: Rules) => ({
  title: (round: number) => `📌 <b>Golare: stöt ${round} av högst ${rules.maxRounds}</b>`,
  lobby: (seats: number) =>
    `🕶 Ett spel är öppet, med ${seats} vid bordet. Tryck på Gå med i gruppen, så startar värden när ni är minst ${rules.minSeats}.`,
  over: '📌 <b>Golare: spelet är slut.</b>',
  paused: '⏸ Spelet är pausat. Värden eller en admin skriver /fortsatt.',
  closing: '🛑 Spelet tar strax slut, om ingen trycker på Ångra i gruppen.',
  steps: {
    nomination: (time: string) => `Ett lag ska väljas senast ${time}.`,
    vote: (time: string) => `Omröstningen stänger ${time}.`,
    actions: (time: string) => `Laget är ute och väljer i hemlighet fram till ${time}.`,
    reveal: (time: string) => `Resultatet kommer ${time}.`,
    interlude: (time: string) => `Vi fortsätter ${time}.`,
    last_chance: (time: string) => `Sista Chansen pågår privat fram till ${time}.`,
  },
  awaited: (names: string) => `Väntar på: ${names}`,
  table: (names: string) => `Turordning: ${names}`,
  host: (name: string) => `Värd: ${name}`,
  kaos: 'kaos',
  golade: (count: number) => `${count} golade`,
  owes: {
    team: '👉 Du ska välja lag i gruppen.',
    vote: '👉 Du ska rösta i gruppen.',
    action: '👉 Du ska välja Säkra eller Gola här.',
    guess: '👉 Du ska svara på Sista Chansen här.',
  },
  owesNothing: 'Jag väntar inte på något från dig just nu.',
  left: (left: { relay: number; watch: number; investigate: number }) =>
    `Kvar den här rundan: ${left.relay} /viska och ${left.watch} /spana. Kvar i spelet: ${left.investigate} /spaning.`,
  notesLeft: (left: number) => `Kvar i spelet: ${left} /viska.`,
  whichGame: 'Du sitter vid flera bord. Vilket gäller det?',
});
