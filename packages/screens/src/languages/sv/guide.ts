import type { Rules } from '@golare/game';
import { percent } from '../percent.ts';
import { ainaNeeds, percentRange, seatsFrom } from '../rule-facts.ts';

export const guide = (rules: Rules) => ({
  welcome: `🕶 Jag är <b>Guzman</b>, och jag leder <b>Golare</b>: ett bluffspel för ${rules.minSeats} till ${rules.maxSeats} vänner i en grupp. Några av er pratar med polisen. Jag tänker ta reda på vilka.

Lägg till mig i gruppen, gör mig till admin och skriv /nyttspel där. Har någon redan öppnat ett spel trycker du på Gå med i gruppen.

/regler förklarar spelet, och /hjalp visar allt jag kan.`,
  profile: {
    description: `Jag är Guzman, och jag leder Golare: ett bluffspel för ${rules.minSeats} till ${rules.maxSeats} vänner i en Telegramgrupp. Några av er tjallar till polisen. Ni röstar om vilka som får gå på stöt, och jag viskar skvaller som ibland är sant.

Spela en runda om dagen, eller allt på en kväll. Lägg till mig i gruppen som admin och skriv /nyttspel. Jag lyssnar bara på den som har sagt ja.`,
    shortDescription: `Golare: ett bluffspel för ${rules.minSeats} till ${rules.maxSeats} vänner i en grupp. Någon av er tjallar, och Guzman hör allt möjligt.`,
  },
  addToGroup: '➕ Ta med mig till en grupp',
  helpGroup: '<b>I gruppen</b>',
  helpPrivate: '<b>Privat med mig</b>',
  helpFooter:
    'En runda tar en dag. Vill ni spela allt på en kväll skriver ni /nyttspel snabb. Värden och gruppens admins kan pausa, avbryta och ändra inställningar.',
  smallTalk:
    'Jag småpratar inte, väggarna har öron. Det du skrev gick inte iväg till någon. /status visar läget, /viska skickar en lapp och /hjalp visar resten.',
  tableRow: (seats: number, golare: number, teams: string) =>
    `<b>${seats} spelare:</b> ${golare} Golare, lag om ${teams}`,
  tableOdds: (clue: number, spaning: number) =>
    `/spana stämmer i ${percent(clue)} %, /spaning i ${percent(spaning)} %`,
  optionalRoles:
    '<b>Extraroller</b> slår värden på innan spelet startar. Minst en vanlig Golare måste bli kvar.',
  fromSeats: (seats: number) => `Från ${seats} spelare.`,
  tableTitle: 'Bordet',
  rules: [
    {
      title: 'Spelet',
      body: `Ni är <b>Ligan</b> och ska göra upp till ${rules.maxRounds} stötar. Några av er jobbar i hemlighet för polisen, <b>Aina</b>.

• <b>Äkta</b> är lojala och vill att stötarna lyckas.
• <b>Golare</b> vet vilka de andra Golarna är, och vill sabba utan att synas.
• <b>Högra Hand</b> är lojal och får alltid sant svar på sin Spaning.${tipOff(rules)}

En lyckad stöt ger Ligan en poäng, en misslyckad ger Aina en. Först till ${rules.pointsToWin}. Ingen åker ut.`,
    },
    {
      title: 'En runda',
      body: `1. Den som är <b>Capo</b> väljer ett lag och får ta med sig själv. Sedan blir nästa vid bordet Capo.
2. Alla röstar. Laget behöver fler JA än NEJ, och minst ${rules.minJaVotes} JA.
3. Laget väljer privat: <b>Säkra</b> eller <b>Gola</b>. Den som inte svarar säkrar, och en lojal spelares Gola räknas också som Säkra.
4. Jag berättar hur det gick. En enda Gola sänker stöten. Ni får veta hur många, inte vilka.

Ett nedröstat lag eller en för långsam Capo är ett missat försök. ${rules.attemptsPerRound} missar i samma runda är <b>kaos</b>, och Aina får poängen.

/historik visar alla lag, röster och resultat hittills.`,
    },
    {
      title: 'I smyg',
      body: `Skriv privat till mig. Alla roller har samma knappar och får samma sorts svar.

/viska skickar en anonym lapp till gruppen eller en spelare, ${rules.relaysPerRound} per runda.${rules.partnerNotes ? ' Golare som känner varandra kan också skriva till Kumpanerna, med namn. Alla har den knappen, men andras lappar dit når ingen.' : ''}
/spana skuggar någon i laget, en gång per runda. Ledtråden stämmer i ${percentRange(rules, 'clueAccuracy')} % av fallen, och i ${percent(rules.watchNoticeOdds)} % märker personen att någon tittade.
/spaning frågar om någon är Golare, en gång per spel. Svaret är sant i ${percentRange(rules, 'investigationAccuracy')} % av fallen, och alltid för Högra Hand.
/tipsa säger till mig att någon är skum eller pålitlig, en gång per runda. Jag kanske för det vidare, utan ditt namn.

Sidan Bordet har oddsen för ert bord. Jag viskar själv också, om det ni säger i gruppen. Det mesta är sant.${rules.fullReveal ? '\n\nEfter spelet kan gruppen läsa vem som kollade och skuggade vem. Lappar och viskningar förblir hemliga.' : ''}`,
    },
    {
      title: 'Slutet',
      body: `${lastChance(rules)}

Den som lämnar spelet eller missar ${rules.missedDeadlinesToCover} deadlines i rad ersätts av en inhoppare 🤖, och kan ta tillbaka platsen med /tillbaka.`,
    },
  ],
});

function tipOff(rules: Rules): string {
  const seats = seatsFrom(rules, 'tipOff');
  return seats ? ` Från ${seats} spelare får Högra Hand också veta vem en av Golarna är.` : '';
}

function lastChance(rules: Rules): string {
  const seats = seatsFrom(rules, 'showdown');
  const loneNames = Math.max(...rules.loneGolarePicks);
  if (seats === null) {
    return `Sidan som förlorar på poäng får <b>Sista Chansen</b>: en gissning som kan stjäla segern.

• Golarna pekar ut Högra Hand. Flest röster gäller, och vid lika det tidigaste svaret. En ensam Golare som förlorar med en poäng får nämna ${loneNames} namn.
• De lojala pekar ut alla Golare. Alla lojala som svarar måste markera samma namn, annars är det en miss. Finns det bara en Golare får de lojala ingen gissning.`;
  }
  const needs = ainaNeeds(rules).map(([golare, points]) => `${points} poäng med ${golare} Golare`);
  return `Sedan kommer <b>Sista Chansen</b>, där båda sidor gissar.

• De lojala pekar ut alla Golare. Högra Hands svar räknas inte.
• Golarna pekar ut Högra Hand. De får ett namn, eller lika många som de är om Aina har poängen.

Har bara en sida rätt tar den segern, och har ingen rätt gäller poängen. Har båda rätt går segern till Aina om Aina har minst ${needs.join(' eller ')}, annars till Ligan.

Varje sidas mest markerade namn gäller, och vid lika det tidigaste. Inhoppare räknas bara om ingen människas svar på samma sida gör det.

Är ni färre än ${seats} gissar bara Golaren, och bara om Aina förlorar men har tagit minst en poäng. Golaren får då nämna ${loneNames} namn.`;
}
