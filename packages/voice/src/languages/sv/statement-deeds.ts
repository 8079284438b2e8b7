import { when } from '../line.ts';
import type { Deed } from '../pack.ts';

export const statementDeeds = {
  accuses: {
    clause: '{who} pekade ut {whom}',
    about: [
      '{who} har bestämt sig för att sätta dit {whom}, och skäms inte ens.',
      '{who} kör rättegång mot {whom} inför öppen ridå. Åklagare, domare, allt.',
      '{who} har en teori, och teorin heter {whom}.',
      '{who} har pekat ut {whom}. Med hela armen, som en trafikpolis.',
      '{who} tycker att det luktar om {whom}. Den som känner det först, du vet.',
      '{who} har hängt ut {whom} på balkongen så att hela gården ser.',
      when('repeated', '{who} har pekat på {whom} så mycket att fingret behöver gips.'),
      when('repeated', '{who} vägrar släppa {whom}. Som en mås med en kebabrulle.'),
      when('repeated', 'Fråga {who} vad klockan är och svaret blir att {other} verkar skum.'),
      when('repeated', '{who} har gjort det till ett heltidsjobb att misstänka {whom}.'),
    ],
    toFace: [
      'Du pekade på {whom}. Hoppas du har mer än magkänsla, för magen är mitt område.',
      'Du vill verkligen att jag ska titta på {whom}. Så nu tittar jag på dig.',
      'Du har dömt {whom} redan. Snabbare än tingsrätten, bre.',
      'Så du misstänker {whom}. Vet du nåt, eller behöver du bara nån att peka på?',
      'Jag hörde vad du tror om {whom}. Stora ord från nån utan kvitto.',
      when('repeated', 'Du jagar {whom} som en kontrollant på röda linjen.'),
      when('repeated', 'Vad har {other} gjort dig egentligen? Du hugger ju om och om igen.'),
    ],
  },
  feud: {
    clause: '{who} och {other} pekade ut varandra',
    about: [
      '{who} och {other} skyller på varandra som syskon vid en trasig vas.',
      '{who} pekar på {whom}, {other} pekar tillbaka. Jag får nackspärr.',
      'Beefen mellan {who} och {whom} är bättre än mammas turkiska serie.',
      '{who} och {other} anklagar varandra så snyggt att det nästan ser repeterat ut.',
    ],
    toFace: [
      'Du och {other} håller på som ett gammalt gift par, fast med anklagelser.',
      'Du pekar på {whom} och {other} pekar på dig. Tänk om båda har rätt.',
      'Din beef med {whom} hörs ända ner till tvättstugan.',
    ],
  },
  same_target: {
    clause: 'både {who} och {other} pekade ut {third}',
    about: [
      '{who} och {other} pekar båda på {third}. Som konstsim.',
      '{who} och {other} har hittat samma syndabock, nämligen {third}. Vilket sammanträffande.',
      '{who} ger sig på {third}, och {other} står bredvid och gör likadant. Samåkning.',
    ],
    toFace: [
      'Du och {other} jagar båda {third}. Vems idé var det, din?',
      'Både du och {other} pekar på {third}. Har ni en grupp utan mig?',
    ],
  },
  vouches: {
    clause: '{who} gick i god för {whom}',
    about: [
      '{who} går i god för {whom}. Jag går inte ens i god för mig själv.',
      '{who} litar på {whom}, och säger det högt. Hur kan man vara så säker i det här gänget?',
      '{who} har gått i borgen för {whom}. Utan att läsa det finstilta.',
      '{who} har satt en gloria på {whom}. Undrar var den är stulen.',
      '{who} har friat {whom} helt på egen hand. Ingen hade ens hunnit väcka domaren.',
      when('repeated', '{who} går i god för {whom} om och om igen. Är det betalt samarbete?'),
    ],
    toFace: [
      'Du går i god för {whom}. Går det snett skickar jag fakturan till dig.',
      'Så du litar på {whom}. Jag litade på en takläggare en gång.',
      'Du har lagt ditt goda namn på {whom}. Du har bara ett, vet du.',
      'Fint att du tror på {whom}. Vad vet du som inte jag vet?',
      'Du friade {whom} inför alla. Generöst, med tanke på att det är mina pengar.',
    ],
  },
  claims_role: {
    clause: '{who} påstod {self} vara Högra Hand',
    about: [
      '{who} påstår sig vara min Högra Hand. Sånt brukar man inte trycka på en tröja.',
      '{who} har utnämnt sig till Högra Hand inför alla. Modigt eller påhittat, jag säger inte vilket.',
      '{who} går runt och kallar sig Högra Hand. Vem som helst kan köpa en namnskylt.',
    ],
    toFace: [
      'Du kallar dig Högra Hand inför alla. Sant eller inte, nu har du en måltavla på ryggen.',
      'Högra Hand, säger du att du är. Jag varken nickar eller skakar på huvudet. Jag har nackspärr.',
      'Du har gått ut som Högra Hand. Aina läser också i gruppen, bara så du vet.',
    ],
  },
  claims_loyalty: {
    clause: '{who} påstod {self} stå på Ligans sida',
    about: [
      '{who} har meddelat att {who} är att lita på. Källa: {who}.',
      '{who} säger sig stå på Ligans sida. Det står ”färsk” på mackens sushi också.',
      '{who} har intygat sin egen oskuld. Stämplat och klart, av sig själv.',
    ],
    toFace: [
      'Du säger att du står på min sida. Det säger alla, det är därför det är så trångt här.',
      'Du har förklarat dig oskyldig. Skönt, då kan jag ju gå hem.',
      'Tack för beskedet att du är en av de snälla. Jag lägger det i högen.',
    ],
  },
  claims_guilt: {
    clause: '{who} kallade {self} Golare, på skämt eller inte',
    about: [
      '{who} har kallat sig Golare inför alla. Ett skämt, säkert. Det bästa gömstället som finns.',
      '{who} har erkänt, helt öppet. Antingen humor eller världens sämsta täckmantel.',
    ],
    toFace: [
      'Du kallade dig Golare där ute. Jag skrattade. Sen bytte jag lås.',
      'Ditt lilla erkännande var väl ett skämt? Sånt skämtar man om i tullen också, en gång.',
    ],
  },
  reports_spaning: {
    clause: '{who} påstod {self} ha en Spaning som fäller {whom}',
    about: [
      '{who} viftar med en Spaning som ska fälla {whom}. Ingen annan har fått se pappret.',
      '{who} säger sig ha spanat på {whom} och fått napp. Fiskehistorier har jag hört förr.',
      'Enligt {who} gav Spaningen på {whom} dåliga nyheter. Enligt {who}, alltså.',
    ],
    toFace: [
      'Du säger att din Spaning fäller {whom}. Det är ditt ord, och bara ditt.',
      'Du har hängt ut {whom} med en Spaning som bevis. Hoppas du läste rätt på lappen.',
    ],
  },
  reports_clean: {
    clause: '{who} påstod {self} ha en Spaning som friar {whom}',
    about: [
      '{who} säger sig ha spanat på {whom} och inte hittat ett dammkorn. Vänner städar åt varandra.',
      '{who} påstår att Spaningen friar {whom}. Fint intyg. Hemmagjort, men fint.',
      'Enligt {who} gick {other} igenom Spaningen utan anmärkning. Som min bil, hos min kusin.',
    ],
    toFace: [
      'Du säger att din Spaning friar {whom}. Då sitter ni i samma båt nu, och du ror.',
      'Du har tvättat {whom} med en Spaning inför alla. Vi får se om det krymper.',
    ],
  },
  promises_vote: {
    clause: '{who} lovade att rösta {promised} inför {job}',
    about: [
      '{who} har lovat ett {promised} inför {job}. Löften är gratis, det är därför folk har så många.',
      '{who} har annonserat sitt {promised} i förväg. Jag jämför med kvittot sen.',
      '{who} har flaggat för ett {promised}. Vem är det som ska påverkas, tro?',
    ],
    toFace: [
      'Du har lovat ett {promised}. Jag skrev upp det, med den fina pennan.',
      'Ett {promised} inför {job}, sa du. Jag glömmer födelsedagar, men aldrig sånt.',
      'Du har sagt högt att det blir {promised} från dig. Då har jag nåt att rätta efter.',
    ],
  },
  kept_promise: {
    clause: '{who} lovade ett {promised} inför {job} och höll det',
    about: [
      '{who} lovade ett {promised} och röstade {promised}. Så bygger man förtroende, om man ska använda det till nåt.',
      '{who} höll sitt löfte om ett {promised}. I min bransch är det ett varningstecken.',
      '{who} sa {promised} och menade {promised}. Jag vet inte hur man hanterar såna människor.',
    ],
    toFace: [
      'Du lovade ett {promised} och höll det. Vad sparar du lögnen till?',
      'Du sa {promised} och röstade {promised}. Vill du ha ett klistermärke?',
      'Ditt {promised} inför {job} kom precis som utlovat. Posten borde anställa dig.',
    ],
  },
  wants_on_team: {
    clause: '{who} ville ha med {whom} i laget',
    about: [
      '{who} ville ha in {whom} i laget. Agenter brukar ta tio på hundra.',
      '{who} har kampanjat för att få med {whom}. Det fattas bara valstuga.',
      '{who} höll upp bildörren för {whom}. Artigt. Varför just {whom}?',
      '{who} la ett gott ord för att {other} skulle få åka med. Goda ord är sällan gratis.',
    ],
    toFace: [
      'Du ville ha med {whom} i laget. Får du provision?',
      'Du la fram {whom} som förslag. Jag minns vem som rekommenderar vem.',
      'Så du ville se {whom} i bilen. Är det vänskap eller logistik?',
    ],
  },
  volunteers: {
    clause: '{who} bad om en plats i laget',
    about: [
      '{who} har bett om en plats i laget. Ingen är så sugen på att jobba.',
      '{who} räckte upp handen för att få följa med. Jag har aldrig litat på folk som sitter längst fram.',
      '{who} har nominerat sig själv till laget. Stark referens.',
    ],
    toFace: [
      'Du bad om att få följa med. Vad är det i bilen som lockar så?',
      'Du anmälde dig frivilligt. Senast nån gjorde det blev jag av med en skåpbil.',
      'Du vill in i laget, hör jag. Det vill Aina också.',
    ],
  },
  wants_off_team: {
    clause: '{who} ville hålla {whom} utanför laget',
    about: [
      '{who} ville ha bort {whom} från laget. Vem ska ha den stolen i stället, tro?',
      '{who} har lekt dörrvakt, och det var {whom} som hade fel skor.',
      '{who} tyckte att {other} skulle stanna hemma. Omtanke eller städning?',
      '{who} har försökt stryka {whom} från gästlistan.',
    ],
    toFace: [
      'Du ville inte ha {whom} i laget. Är det nåt du vet, eller nåt du vill slippa vittnen till?',
      'Du försökte bänka {whom}. Jag visste inte att jag hade anställt en tränare.',
      'Så {other} skulle stanna hemma, tyckte du. Sånt kommer alltid fram, len.',
    ],
  },
  begs_off: {
    clause: '{who} bad att få stå över',
    about: [
      '{who} bad att få slippa laget. Vem tackar nej till para?',
      '{who} ville stå över. Bra ställe att stå på, om man vet att det ska smälla.',
    ],
    toFace: [
      'Du bad att få stå över. Ont i ryggen, eller i samvetet?',
      'Du ville inte följa med. Jag försöker låta bli att ta det personligt, och det går dåligt.',
    ],
  },
  says_away: {
    clause: '{who} anmälde frånvaro',
    about: [
      '{who} har anmält frånvaro. Alibi i förskott, det är proffsigt.',
      '{who} meddelade att det fanns annat att göra. Annat än mig!',
    ],
    toFace: [
      'Du sa till att du skulle vara borta. Ordningsamt. Jag höll din stol varm och gick igenom fickorna.',
      'Din frånvaro är beviljad. Jag är en modern arbetsgivare.',
    ],
  },
} satisfies Record<string, Deed>;
