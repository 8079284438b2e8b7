import type { Heist, Plot, StoryLines } from '../pack.ts';

export const jobs: readonly Heist[] = [
  {
    name: 'hamnjobbet',
    mission: [
      'Vi börjar i hamnen. Ett lager, en vakt som sover och en container full med espressomaskiner.',
      'Det står en container i hamnen som ingen saknar än. Vakten ser på Bonde söker fru och får inte störas.',
      'Hamnen, i kväll. Ett lager fullt med saffran, och ett hänglås jag själv har sålt till dem.',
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

export const plots: readonly Plot[] = [
  {
    premise:
      'Min lillasyster gifter sig, och jag har lovat niohundra gäster, en vit häst och en chokladfontän. Jag har fyrtio spänn.',
    gains: [
      'Bröllopslokalen är betald. Syrran log mot mig, första gången sen nian.',
      'Den vita hästen är bokad. Den har egen loge.',
      'Chokladfontänen är på väg, om inget händer i sista stund.',
    ],
    setbacks: [
      'Bröllopshästen är nu en åsna. Säg inget till syrran.',
      'Bröllopet har flyttats till kvarterslokalen. Gästerna får stå i skift.',
      'Syrran har slutat svara. Bara ett mirakel räddar bröllopet nu.',
    ],
    endings: {
      ligan: 'Syrran red in på vit häst och morbror ramlade i chokladfontänen. Perfekt bröllop.',
      aina: 'Syrran gifte sig i stadshuset. Jag var med på länk, från häktet.',
    },
  },
  {
    premise:
      'Pizzeria Palermo är till salu, och köper inte jag den blir det ett surdegsbageri. Över min döda kropp.',
    gains: [
      'Handpenningen på Palermo är betald. Jag har provsuttit alla bord.',
      'Ugnen på Palermo är vår. Jag skissar på en pizza med mitt namn och tre såser.',
      'Kontraktet på Palermo ligger framme. Bara bläcket fattas.',
    ],
    setbacks: [
      'En man med mössa inomhus har varit och mätt väggarna på Palermo.',
      'Surdegsfolket har burit in en växt på Palermo. Det går fort nu.',
      'Skylten på Palermo är på väg ner. Jag kan inte titta.',
    ],
    endings: {
      ligan: 'Palermo är mitt. Ni äter gratis livet ut, men såsen kostar.',
      aina: 'Palermo heter Mjöl & Vänner nu. En bulle kostar som en familjepizza.',
    },
  },
  {
    premise:
      'Mamma tror att jag är tandläkare. Snart kommer hon för att se kliniken, så jag behöver en klinik.',
    gains: [
      'Nu har kliniken en stol som går upp och ner. Jag har åkt hela kvällen.',
      'Kliniken har fått väntrum, akvarium och ett diplom med nästan rätt stavning.',
      'Kliniken är klar så när som på skylten. Mamma sitter på tåget.',
    ],
    setbacks: [
      'Kliniken är än så länge en solstol och en ficklampa.',
      'Mamma har ringt. Hon tar med sig en väninna som har ont i en tand.',
      'Mamma står på perrongen, och allt jag har är tandtråd.',
    ],
    endings: {
      ligan: 'Mamma såg kliniken och grät av stolthet. Jag har tre patienter på tisdag.',
      aina: 'Mamma vet allt. Aina erbjöd mig en cell och jag tackade ja direkt.',
    },
  },
  {
    premise:
      'Jag är skyldig Tant Berit på sjuan pengar. Skratta inte. Ingen som har skrattat bor kvar i huset.',
    gains: [
      'Tant Berit har fått en avbetalning. Hon nickade åt mig i hissen.',
      'Tant Berit bjöd på en kaka i dag. En torr, men ändå.',
      'Sista kuvertet till Tant Berit är igenklistrat. Det ska bara fram.',
    ],
    setbacks: [
      'Tant Berit har satt upp en lapp i trapphuset. Med mitt namn. Understruket.',
      'Tant Berit har börjat sticka nåt i min storlek. Det har ingen öppning.',
      'Jag hör rullatorn i korridoren. Den kommer närmare.',
    ],
    endings: {
      ligan: 'Tant Berit har fått vartenda öre. Hon kallade mig ”lilla vän” och jag lever.',
      aina: 'Det enda fina med häktet är att Tant Berit inte kommer in. Tror jag.',
    },
  },
  {
    premise:
      'Jag ska lägga av. Det finns en kolonilott med mitt namn på, men kön är trettio år och ordföranden är dyr.',
    gains: [
      'Jag har klättrat tvåhundra platser i kolonikön. Har köpt en liten spade.',
      'Ordföranden i koloniföreningen hälsar nu. Jag har förodlat tomater.',
      'Nyckeln till kolonilotten är så nära att jag känner lukten av dill.',
    ],
    setbacks: [
      'En pensionerad rektor gick just om mig i kolonikön.',
      'Rektorn har varit och tittat på min kolonilott. Han klappade på äppelträdet.',
      'Mina tomatplantor slokar. De vet.',
    ],
    endings: {
      ligan: 'Kolonilotten är min. Nu ska jag bara ta reda på vem mördarsniglarna jobbar för.',
      aina: 'Rektorn fick kolonilotten. Jag får en timmes rastgård, men det växer en maskros där.',
    },
  },
];

export const story: StoryLines = {
  welcomes: [
    'Shuno, allihop. In och stäng dörren.',
    'Sätt er, familjen. Inte där, där sitter jag.',
    'Välkomna. Mobilerna i mikron, tack.',
    'Alla här? Bra. Jag ska vara ärlig, det händer inte ofta.',
  ],
  warnings: [
    'Så vi ska jobba. Problemet är att nån vid det här bordet fikar med Aina, och jag hör mer än ni tror.',
    'Därför blir det stötar. Men det luktar råtta här inne, och jag har stor näsa.',
    'Alltså behövs det para, fort. Jag älskar er som mina egna barn, och jag litar inte på dem heller.',
    'Så nu kör vi. Nån av er tänker sälja mig, och jag hoppas ni åtminstone har prutat upp priset.',
  ],
  arcs: {
    rising: [
      'Det går bra för oss. Jag hatar när det går bra, då slappnar folk av.',
      'Jag vaknade på gott humör och blev genast misstänksam.',
      'Inte ett blåljus hittills. Antingen är ni trogna eller så är nån tålmodig.',
      'Jag har köpt ny träningsoverall, så nu får ni inte svika mig.',
    ],
    cracks: [
      'Det läcker nånstans, och det är inte kranen.',
      'Jag har inte förlåtit nån, men hyran ska betalas.',
      'Ny dag. Samma ansikten, tyvärr.',
    ],
    comeback: [
      'Vi är på benen igen, men jag minns vem som låg var.',
      'Förra stöten lagade mitt hjärta. Med tejp.',
      'Det vände, sägs det. Jag behåller skorna på när jag sover.',
    ],
    hunted: [
      'Aina är så nära att jag känner deras rakvatten. Ett misstag till och det är över.',
      'Jag har sovit i badkaret med ett öga öppet. Vi har inte råd med en miss till.',
      'Passet ligger i strumpan. Det här måste gå vägen.',
    ],
    showdown: [
      'Allt eller inget nu. Jag har tagit på mig begravningskostymen, den funkar till fest också.',
      'Det står lika, och jag har tuggat i mig ett helt radband.',
      'Sista natten. I morgon är vi legender eller notiser.',
    ],
  },
  kaos: [
    'Ni tjafsade om vem som skulle sitta fram tills solen gick upp. Aina behövde inte ens starta bilen.',
    'Ingen stöt. Bara möte. Jag blev kriminell för att slippa möten.',
    'Bilen stod tankad, dörren stod öppen, och ni stod i hallen och velade.',
    'Aina väntade hela natten och åkte sen hem av ren medkänsla.',
    'Inte ett enda lag fick ni ihop. Bostadsrättsföreningen är farligare än ni.',
  ],
  finales: {
    ligan: [
      'Paran är räknad och Aina står kvar i regnet. Jag tvivlade aldrig. Bara dygnet runt.',
      'Vi klarade det, med råttor i lasten och allt. Kom hit så jag får pussa er på pannan.',
      'Det är över, och vi står upp. I natt ska jag sova med båda ögonen.',
    ],
    aina: [
      'Blåljus i varje fönster. Och jag som bjöd er på mammas dolmar.',
      'De tog mig i morgonrock. Jag visste att nån sjöng, men inte att det var så vackert.',
      'Det är över. Jag misstänkte alla, så tekniskt sett hade jag rätt.',
    ],
  },
  turned: {
    ligan: [
      'Handbojorna var redan framme när ni pekade rätt. Utan vittnen, inget mål!',
      'Jag satt redan i baksätet hos Aina. Sen hittade ni råttorna, och jag fick skjuts hem.',
    ],
    aina: [
      'Vi hade paran i händerna. Sen pekade de ut den enda jag inte kunde avvara.',
      'Korken var halvvägs ur flaskan när de tog min närmaste. Då rasade allt.',
    ],
  },
};
