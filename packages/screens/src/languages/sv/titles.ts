import type { TitleId } from '@golare/game';

interface Title {
  /** Plain text, since it is also drawn. */
  name: string;
  /** What Guzman may say as he gives it, to one player or several. One is picked for each game. */
  words: string[];
}

const all: Record<TitleId, Title> = {
  loneNo: {
    name: 'Ensam mot alla',
    words: [
      'Ett enda NEJ, och stöten sprack. Säg ”vad var det jag sa” en gång, sen räcker det.',
      'Ensam om sitt NEJ, och ensam om att ha rätt. Ni andra bjuder på kebaben.',
      'Ingen annan röstade NEJ, och så gick det som det gick. Nästa gång lyssnar vi. Kanske.',
    ],
  },
  serialSnitch: {
    name: 'Seriegolaren',
    words: [
      'Med på stöt efter stöt, Gola varenda gång, och seger. Jag är rasande och lite imponerad.',
      'Golade på varje stöt och vann. Aina har visst ett stämpelkort.',
      'Aldrig med på en stöt utan att gola, och ändå fick ni för er att ge en chans till.',
    ],
  },
  crocodileTears: {
    name: 'Krokodiltårar',
    words: [
      'Röstade NEJ till laget, följde med ändå och golade. Det är teater, bre.',
      'Först NEJ inför alla, sen Gola i smyg. Jag räckte nästan fram en näsduk.',
      'Varnade oss för laget med ett NEJ, och såg sen själv till att få rätt.',
    ],
  },
  cleanHands: {
    name: 'Rena händer',
    words: [
      'Vann åt Aina utan en enda Gola. Chefsämne, tyvärr.',
      'Inte ett fingeravtryck, inte en Gola, och ändå på vinnarsidan.',
      'Lät andra göra grovjobbet och hämtade ut lönen hos Aina.',
    ],
  },
  doubleBooked: {
    name: 'Dubbelbokad',
    words: [
      'Mer än en Gola på samma stöt. Aina fick sätta er i telefonkö.',
      'Golade på en stöt som redan var golad. Skaffa en gemensam kalender.',
      'En Gola hade räckt. Men nej, alla skulle ringa.',
    ],
  },
  arsonist: {
    name: 'Mordbrännaren',
    words: [
      'NEJ i sista omröstningen, och så kaos. Varför gola när man kan tända på?',
      'Röstade oss rakt in i kaos och stod kvar och värmde händerna.',
      'Gav Aina en poäng med ett NEJ. Vi kom aldrig ens ut till bilen.',
    ],
  },
  sleeper: {
    name: 'Den långa kniven',
    words: [
      'Säkrade sin första stöt, fick vårt förtroende och golade sen. Det tar jag personligt.',
      'Först en felfri stöt, sen kniven. Jag hade redan beställt tårta.',
      'Skötte sig precis tills vi slutade titta.',
    ],
  },
  nose: {
    name: 'Näsan',
    words: [
      'Röstade aldrig för ett lag som sprack. Känner lukten av Aina genom betong.',
      'NEJ till varenda stöt som gick åt skogen. Den näsan ska jag försäkra.',
      'Inte ett enda JA till ett lag som sprack. Min hund får se upp.',
    ],
  },
  insideJob: {
    name: 'Insiderjobbet',
    words: [
      'Valde laget som Capo och golade på sin egen stöt. Fräckt.',
      'Planerade stöten, ledde stöten, sålde stöten.',
      'Capo på dagen och tipstelefon på kvällen, på en och samma stöt.',
    ],
  },
  invisible: {
    name: 'Osynlig',
    words: [
      'Golade, och när de lojala fick peka så pekade de åt ett annat håll.',
      'Golade mitt framför oss och kom inte ens med i gissningen.',
      'Skyldig som synden, och i Sista Chansen gick fingret rakt förbi.',
    ],
  },
  bouncer: {
    name: 'Dörrvakten',
    words: [
      'Ett avgörande NEJ till ett lag med en Golare i. Inte i kväll, inte med de skorna.',
      'Utan det NEJ:et hade en Golare åkt med. Ställ dig vid min dörr.',
      'Stoppade ett smutsigt lag med minsta möjliga marginal.',
    ],
  },
  rock: {
    name: 'Klippan',
    words: [
      'Med på stöt efter stöt, och alla satt. Sånt folk växer inte på träd.',
      'Tre stötar och inte ett blåljus. Jag sover nästan gott.',
      'Åkte ut gång på gång och kom alltid hem med väskan.',
    ],
  },
  closer: {
    name: 'Sista spiken',
    words: [
      'Capo på stöten som avgjorde. Du får sitta fram i bilen.',
      'Valde laget när det gällde som mest, och valde rätt.',
      'Satte ihop laget som tog hem det. Jag tar äran, du får titeln.',
    ],
  },
  shadow: {
    name: 'Skuggan',
    words: [
      'Min Högra Hand hela vägen, och Golarna gissade på någon annan.',
      'Golarna letade efter min Högra Hand och hittade ingenting. Så ska det se ut.',
      'Stod bredvid mig hela tiden utan att Aina såg det.',
    ],
  },
  burned: {
    name: 'Neonskylten',
    words: [
      'Golarna pekade rakt på min Högra Hand. Hemlig, sa jag. Hemlig.',
      'Min hemliga Högra Hand, synlig ända från polishuset.',
      'Utpekad som Högra Hand, och det stämde. Vi ska öva på pokerfejset.',
    ],
  },
  decoy: {
    name: 'Lockbetet',
    words: [
      'Golarna tog fel och pekade hit när de sökte min Högra Hand. Snygg kostym.',
      'Såg så viktig ut att Aina slösade en gissning.',
      'Inte min Högra Hand, men Golarna trodde det. Låt det inte stiga åt huvudet.',
    ],
  },
  scapegoat: {
    name: 'Syndabocken',
    words: [
      'Lojal hela vägen, och utpekad av sina egna. Någon är skyldig en ursäkt.',
      'Gjorde inget fel och fick skulden ändå. Välkommen till familjen.',
      'De lojala fick peka, och pekade på sitt eget folk. Det är nog ansiktet.',
    ],
  },
  jinx: {
    name: 'Olycksfågeln',
    words: [
      'Oskyldig, men med på den ena spruckna stöten efter den andra. Stå inte så nära mig.',
      'Helt lojal, och ändå kom blåljusen mer än en gång. Köp ingen trisslott.',
      'Fel bil, fel sällskap, och inte bara en gång.',
    ],
  },
  blueEyed: {
    name: 'Blåögd',
    words: [
      'JA till varenda lag, hur det än gick. Jag har en bro att sälja.',
      'Röstade JA på allt. Det finns en knapp till, bara så det är sagt.',
      'Litade på varje lag som ställdes upp. Vackert. Dyrt, men vackert.',
    ],
  },
  brakePad: {
    name: 'Bromsklossen',
    words: [
      'NEJ till nästan allt. Måste vara kul att beställa pizza ihop.',
      'NEJ, NEJ och åter NEJ. Till och med jag litar på fler.',
      'Har slitit ut NEJ-knappen. Den dras på lönen.',
    ],
  },
  benchWarmer: {
    name: 'Bänkvärmaren',
    words: [
      'Inte med på en enda stöt. Men soffan har aldrig varit bättre bevakad.',
      'Fick aldrig åka med. Någon måste ju vattna blommorna.',
      'Noll stötar. Rånarluvan har prislappen kvar.',
    ],
  },
};

export const titles = {
  heading: '🎖 <b>Innan ni går har jag några titlar att dela ut.</b>',
  kept: (list: string) => `🎖 Titlar: ${list}`,
  all,
};
