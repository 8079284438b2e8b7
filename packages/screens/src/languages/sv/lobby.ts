import type { Rules } from '@golare/game';

export const lobby = (rules: Rules) => ({
  title: '🕶 <b>Guzman samlar Ligan</b>',
  pitch:
    'Jag behöver folk till några stötar. Någon av er kommer att gola till polisen, det känner jag på mig. Ny här? Läs /regler.',
  classicPace: (day: string) => `Tempo: klassisk, ${day}.`,
  quickPace: (duration: string) => `Tempo: snabb, högst ${duration} per runda.`,
  seated: (count: number) => `<b>Vid bordet (${count} av högst ${rules.maxSeats})</b>`,
  host: (name: string) => `${name} (värd)`,
  empty: 'Ingen än. Den som sätter sig först blir värd.',
  noOptionalRoles: 'Inga extraroller. Värden kan slå på dem med ➕, och /regler förklarar dem.',
  needMore: (missing: number) =>
    `Tryck på Gå med. Vi behöver ${missing} till, och värden kan fylla ut med inhoppare som jag spelar.`,
  ready: 'Vi är tillräckligt många. Värden trycker på Starta när alla har satt sig.',
  started: (names: string) => `🕶 <b>Dörren är låst.</b> Vid bordet: ${names}.`,
  closed: '🕶 Det här bordet är stängt.',
  join: '🤝 Gå med',
  start: '▶️ Starta',
  leave: '🚪 Lämna',
  addStandIn: '🤖 Lägg till inhoppare',
  removeStandIn: 'Ta bort inhoppare',
});

export const joining = {
  question: (group: string) =>
    `🕶 Innan du sätter dig i ${group}: medan ett spel pågår läser jag det du skriver i gruppen, och minns vad du påstår och när du är där, så att jag har något att skvallra om. Korta utdrag kan skickas till en AI-leverantör. Texten raderas när spelet är slut, och mina anteckningar efter 30 dagar.

<b>Får jag lyssna?</b> Du spelar fullt ut vad du än svarar, och kan ändra dig med /integritet.`,
  yes: '👂 Ja, lyssna',
  no: '🙉 Nej, lyssna inte',
  listening: 'Då lyssnar jag. Du kan ändra dig med /integritet.',
  notListening: 'Då håller jag för öronen: inget du skriver i gruppen sparas.',
  seated:
    '🤝 Du har en plats. Gå tillbaka till gruppen, så får du din roll här när värden startar.',
  theGroup: 'gruppen',
};

export const opening = (rules: Rules) => ({
  title: '🕶 <b>Spelet har börjat</b>',
  prose: 'Sätt er. Jag litar på er som på min egen familj, alltså inte alls.',
  rules: (seats: number, golare: number) =>
    `Ni är ${seats} i Ligan, men <b>${golare} av er är Golare</b> och tjallar till polisen, Aina. Din roll får du privat av mig.

Ni turas om att vara Capo och välja ett lag till nästa stöt. Alla röstar om laget, som sedan i hemlighet väljer Säkra eller Gola. En enda Gola ger Aina poängen, annars tar Ligan den.`,
  tipOff:
    'En av de lojala är min Högra Hand och vet vem en av Golarna är, men får inte bli avslöjad.',
  goal: {
    losersGuess: `Först till ${rules.pointsToWin}, sedan kan förlorarna få en sista gissning. Mer i /regler.`,
    bothGuess: `Först till ${rules.pointsToWin}, sedan får båda sidor en sista gissning som kan vända allt. Mer i /regler.`,
  },
});

export const role = {
  heading: (name: string) => `Din roll: ${name}`,
  optionalHeading: (name: string) => `Extraroll: ${name}`,
  about: {
    akta: 'Du är lojal mot Ligan. Få med rätt folk på stötarna, rösta ner resten och lista ut vem som golar.',
    golare:
      'Du jobbar för Aina. Kom med i laget och tryck Gola när det svider som mest, utan att bli avslöjad. Håll utkik efter Högra Hand: rätt gissning på slutet kan rädda er.',
    hogra_hand:
      'Du är lojal mot Ligan, och din /spaning ger alltid sant svar. Använd det du vet försiktigt: pekar Golarna ut dig på slutet kan de stjäla segern.',
    kameleont:
      'Du jobbar för Aina, men ser ren ut: en sann Spaning säger att du inte är Golare, och Högra Hands tips gäller aldrig dig. Den som skuggar dig ser dig som vanligt. Håll utkik efter Högra Hand.',
    mullvad:
      'Du jobbar för Aina, så djupt att de andra Golarna inte vet vem du är, och du vet inte vilka de är. Din Gola räknas, och ni vinner ihop. Håll utkik efter Högra Hand.',
    livvakt:
      'Du är lojal mot Ligan och vet vem Högra Hand är. Lyssna på hen, för hens ord vidare och få Golarna att tro att det är du.',
  },
  inPlay: '<b>Extraroller i spel</b>',
  optional: {
    kameleont: 'är en Golare som ser ren ut för en Spaning.',
    mullvad: 'är en Golare som varken känner de andra eller är känd av dem.',
    livvakt: 'är lojal och vet vem Högra Hand är.',
  },
  fellows: (names: string) => `Golar ihop med dig: ${names}.`,
  unknownFellow: 'En Mullvad golar också, men ni känner inte varandra.',
  tipOff: (name: string) =>
    `Ett säkert tips: ${name} golar. Ditt eget svar räknas inte i Sista Chansen, så du måste övertyga de andra.`,
  guards: (name: string) => `Du skyddar: ${name}.`,
  alone: 'Du golar ensam.',
  tools: `Här i chatten, i smyg:
/viska skickar en anonym lapp
/spana skuggar någon i laget
/spaning kollar upp en spelare, en gång per spel
/tipsa ger mig ett tips om någon, en gång per runda
/status visar vad jag väntar på`,
};
