import type { Heist } from '../pack.ts';

export const jobs: readonly Heist[] = [
  {
    name: 'hamnjobbet',
    mission: [
      'Vi börjar i hamnen. Ett lager, en vakt som sover och en container full med espressomaskiner.',
      'Det står en container i hamnen som ingen saknar än. Vakten ser på Bonde söker fru och får inte störas.',
      'Hamnen, i kväll. Ett lager fullt med saffran, och ett hänglås jag själv har sålt till dem.',
      'En båt med parmesan lägger till i hamnen i natt. Ta med näsklämma och bra rygg.',
      'I hamnen står tusen elcyklar och väntar på tullen. Vi är tullen.',
      'Hamnen först. Kranföraren är skyldig mig en tjänst och har lovat att tappa rätt container.',
    ],
    success: [
      'Lagret i hamnen är tomt och vakten vet fortfarande ingenting. Nån la till och med en filt över honom.',
      'In, ut och hem från hamnen innan måsarna hann skvallra.',
      'Skåpbilen var så full att den skrapade i hela vägen från hamnen. Vackraste ljud jag vet.',
    ],
    fail: [
      'Containern i hamnen gick upp fint. Inuti satt Aina, på campingstolar.',
      'Hela kajen blinkade blått. Vi fick lämna skåpbilen och ta färjan hem.',
      'Vakten i hamnen var vaken, nykammad och hade sällskap. Nån har pratat.',
    ],
  },
  {
    name: 'transportjobbet',
    mission: [
      'En värdetransport tar fel avfart i kväll. Min kusin har lånat en reflexväst och åtta koner.',
      'Värdetransporten stannar alltid vid samma korvkiosk. Föraren tar extra räksallad, och där har vi vårt fönster.',
      'I kväll kör en värdetransport in i en rondell. Jag har ordnat så att den inte hittar ut.',
      'Värdetransporten ska besiktigas i dag. Gissa vem som har öppnat bilprovning.',
      'Vi har målat en egen värdetransport och tänker komma lite före den riktiga.',
      'Värdetransporten stannar för änder. Min kusin har skaffat änder.',
    ],
    success: [
      'Värdetransporten är länsad, och föraren tackade för hjälpen med vägen.',
      'Säckarna bytte bil så smidigt att transporten körde vidare och levererade luft.',
      'Transporten rullade rakt i famnen på oss. Inte en färgampull, inte en repa.',
    ],
    fail: [
      'Värdetransporten kom i tid. Lasten var sex poliser och en schäfer.',
      'Transporten tog en helt annan väg, och på vår väg stod en piketbuss. Vilken slump.',
      'Föraren vinkade åt oss. Vinkade! Sen kom helikoptern.',
    ],
  },
  {
    name: 'guldjobbet',
    mission: [
      'Guldsmeden i centrum har bytt lås men inte kod. In, ut, och ingen provar nåt.',
      'Guldsmeden är på Mallis och har lagt ut det överallt. Det vore oartigt att inte titta förbi.',
      'Guldsmeden delar vägg med ett solarium. Vi har bokat bås tre och tar med egen borr.',
      'Guldsmeden väntar en sotare i dag. Han har ingen skorsten, men han är artig.',
      'Min kusin ska fria inne hos guldsmeden, länge och högljutt. Ni tar bakdörren.',
      'Guldsmeden har inventering i natt. Vi ska se till att den går fort.',
    ],
    success: [
      'Guldsmeden har bara prislapparna kvar. Jag klirrar när jag går.',
      'Varenda kedja kom med hem. Jag har dem på mig och kan inte lyfta huvudet.',
      'Guldet är vårt och larmet sa inte ett knyst. Jag blev nästan tårögd.',
    ],
    fail: [
      'Montrarna hos guldsmeden var tomma, så när som på en lapp: ”Hälsningar Aina”.',
      'De enda armband som erbjöds hos guldsmeden satt ihop två och två.',
      'Larmet hos guldsmeden gick innan vi ens hade parkerat. Innan, hörni.',
    ],
  },
  {
    name: 'travjobbet',
    mission: [
      'Det står ett kassaskåp på travbanan och känner sig ensamt. Vi tar det under sista loppet.',
      'Travbanan i kväll. Kassaskåpet åker ut i en hästtransport, så öva på att gnägga.',
      'Jag har förlorat pengar på travbanan i tjugo år. I kväll hämtar vi hem dem, med skåp och allt.',
      'Det är jackpot på travet, och vakten vid kassaskåpet har satsat hyran på lopp fem.',
      'Vi har anmält en häst på travbanan. Den behöver inte vinna, bara dra ett kassaskåp.',
      'Travbanan byter kassaskåp i dag. De vet bara inte om det.',
    ],
    success: [
      'Kassaskåpet lämnade travbanan under ett hästtäcke. Nån i publiken försökte spela på det.',
      'Första gången jag går plus på travet. Vi fick med oss en ponny också, fråga inte.',
      'Alla tittade på upploppet och ingen på kassaskåpet. Seger med flera längder.',
    ],
    fail: [
      'Ridande polis. På en travbana. Vi såg dem inte förrän det var för sent.',
      'Kassaskåpet på travbanan var fullt av havre, och läktaren full av civilare.',
      'Speakern på travbanan ropade ut vårt regnummer. Och våra smeknamn.',
    ],
  },
  {
    name: 'bankjobbet',
    mission: [
      'Bankvalvet. Min kusin har grävt sen i våras, och den här gången åt rätt håll.',
      'Nu tar vi banken. Valvet, hela valvet, och pennan som sitter i snöre.',
      'Bankvalvet i natt. Jag har ritningen, borren och en kölapp för säkerhets skull.',
      'Banken har öppet en kvart i veckan, så vi går in när det är stängt som alla andra.',
      'Banken sa nej till mitt lån. Nu tar vi det utan ränta.',
      'Sista stoppet är banken. De påstår att de inte har kontanter, och det ska vi ge dem rätt i.',
    ],
    success: [
      'Valvet gick upp med en suck, som om det hade väntat på oss.',
      'Banken är så tom att det ekar. Jag satte in en krona, av respekt.',
      'Vi bar ut valvet i blå Ikeakassar. Inte ett handtag gick av.',
    ],
    fail: [
      'Valvdörren gled upp, och där stod Aina med tårta.',
      'Tunneln till banken var perfekt. Aina hade till och med satt upp belysning åt oss.',
      'Vi kom ända in i valvet. Sen stängde nån dörren utifrån, väldigt försiktigt.',
    ],
  },
];
