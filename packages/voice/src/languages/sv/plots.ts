import type { Plot } from '../pack.ts';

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
  {
    premise: 'Min systerson ska vinna Melodifestivalen. Han kan inte sjunga, så det blir dyrt.',
    gains: [
      'Låten till Mello är köpt. Den har tre tonartshöjningar, och han klarar ingen.',
      'Vi har råd med vindmaskin. Den överröstar systersonen nästan helt.',
      'Hela juryn har fått nya altaner. Nu ska pojken bara hitta ut på scenen.',
    ],
    setbacks: [
      'Systersonens dansare har hoppat av. Det blir jag och morbror.',
      'Vindmaskinen är utmätt. Mamma får stå med en hårtork.',
      'Vi har inte råd med playback längre. Folk kommer att höra honom.',
    ],
    endings: {
      ligan: 'Systersonen vann Mello. Europa vet inte vad som väntar.',
      aina: 'Systersonen kom sist, efter pausnumret. Vakterna här inne nynnar låten för att jävlas.',
    },
  },
  {
    premise:
      'Kvarterets fotbollslag åker ur division sju om jag inte köper en brasilianare. Vilken som helst.',
    gains: [
      'Jag har hittat en brasilianare. Han är tandhygienist, men ändå.',
      'Laget har fått matchtröjor med mitt ansikte på. Motståndarna vågar inte tacklas.',
      'Domaren i kvalmatchen har fått en husvagn av en okänd beundrare.',
    ],
    setbacks: [
      'Brasilianaren visade sig vara från Borås.',
      'Laget har fått sälja ena målet. Tyvärr motståndarnas.',
      'Vi är nio man till kvalet, och mamma står i mål.',
    ],
    endings: {
      ligan: 'Laget är kvar i sjuan! Avgjort på ett självmål som jag bara delvis har betalat.',
      aina: 'Laget åkte ur. Det finns ingen division åtta, så de är en studiecirkel nu.',
    },
  },
  {
    premise:
      'Jag har råkat sälja samma lägenhet till tre familjer. Alla flyttar in den första, så jag behöver två till.',
    gains: [
      'Första familjen har fått en lägenhet. De undrar lite varför den har flyttat till Alby.',
      'Andra familjen har tak över huvudet. Väggarna kommer på torsdag.',
      'Alla tre familjerna har nyckel. Nu ska bara låsen passa.',
    ],
    setbacks: [
      'Två av familjerna har träffats i hissen. De hade samma ritning.',
      'Jag har satt upp draperier i lägenheten och kallar det tre ettor.',
      'Tre flyttbilar står på gården, och alla tutar.',
    ],
    endings: {
      ligan: 'Tre familjer, tre lägenheter, noll anmälningar. Jag är nominerad till Årets mäklare.',
      aina: 'Familjerna bor ihop och trivs. De samåker till min rättegång.',
    },
  },
  {
    premise:
      'Min ärkefiende Kenneth har skaffat en större båt än jag. Jag har ingen båt, men det är principen.',
    gains: [
      'Jag har köpt en båtplats bredvid Kenneth. Jag står där om kvällarna och är lång.',
      'Båten är beställd. En decimeter längre än Kenneths, jag har mätt i smyg.',
      'Båten ligger på trailern. Kenneth har börjat ta en annan väg till bryggan.',
    ],
    setbacks: [
      'Kenneth tutade åt mig från båten. Jag satt på bussen.',
      'Kenneth har skaffat en liten båt som bor på den stora båten.',
      'Kenneth har erbjudit mig jobb som fender.',
    ],
    endings: {
      ligan:
        'Min båt skymmer solen för Kenneth hela eftermiddagen. Jag blir sjösjuk vid bryggan, men det är det värt.',
      aina: 'Kenneth köpte min bil på kronofogdens auktion. Han använder den som ankare.',
    },
  },
  {
    premise:
      'Katten har ärvt allt efter min morbror, och hon har skaffat advokat. Jag behöver en dyrare.',
    gains: [
      'Jag har anlitat en advokat med dubbelnamn. Katten slutade tvätta sig mitt i ett drag.',
      'Kattens huvudvittne har bytt sida. Det kostade mest räkor.',
      'Katten vill förlikas. Hon puttade ner avtalet från bordet, men mjukt.',
    ],
    setbacks: [
      'Katten har fått rätt till sängen. Jag har korgen.',
      'Katten har höjt min hyra.',
      'Min advokat har setts klia motparten bakom örat.',
    ],
    endings: {
      ligan: 'Arvet är mitt. Katten får bo kvar, och vi låtsas båda att det var mitt beslut.',
      aina: 'Katten fick allt. Hon har besökstid på söndagar och kommer aldrig.',
    },
  },
  {
    premise:
      'Det är klassåterträff snart, och jag har sagt till alla att jag äger ett slott. De vill ha festen där.',
    gains: [
      'Jag har köpt en rustning. Den står i hallen och väntar på resten av slottet.',
      'Slottet har fått torn och vallgrav. Kommunen tror att det är fjärrvärme.',
      'Slottet står klart, och min kusin har övat in spöket.',
    ],
    setbacks: [
      'Slottet är än så länge ett hoppslott.',
      'Pernilla från nian har frågat efter adressen till slottet. Hon jobbar på Lantmäteriet.',
      'Klassen har hyrt buss, och det går luft ur slottet.',
    ],
    endings: {
      ligan: 'Hela klassen såg mitt slott. Pernilla neg, och gympaläraren fick parkera bilarna.',
      aina: 'Klassen fick se mig bakom höga murar med vakt vid porten. Jag ljög alltså inte.',
    },
  },
  {
    premise:
      'Mitt liv ska bli film. Inget bolag vågar, så jag betalar själv, och jag tänker inte spelas av nån kort.',
    gains: [
      'Filmen har fått manus. Jag har strukit allt som inte är preskriberat, så det går fort att läsa.',
      'En Skarsgård har tackat ja till att spela mig. Ingen av de kända, men lång.',
      'Filmen är klippt och röda mattan är stulen. Bara premiären kvar.',
    ],
    setbacks: [
      'Biljakten i filmen får göras med elsparkcykel.',
      'Min roll i filmen har gått till min kusin. Han spelar mig som osäker.',
      'Filmen är nu ett bildspel, och mamma läser alla röster.',
    ],
    endings: {
      ligan: 'Filmen fick en Guldbagge. Två, om man räknar den jag tog i garderoben.',
      aina: 'Filmen fick en enda visning, i tingsrätten. Åklagaren kallade den ”mycket användbar”.',
    },
  },
  {
    premise:
      'Jag har lånat ut mammas guldarmband till pantbanken. Hon fyller sjuttio snart och tänker ha dem på sig, alla tolv.',
    gains: [
      'De första armbanden är hemma. Mamma tror att de har varit på service.',
      'Mamma klirrar nästan som vanligt igen. Hon lyssnar misstänksamt på vänster arm.',
      'Sista armbandet ligger på pantbankens disk. Jag har redan kölapp.',
    ],
    setbacks: [
      'Jag har guldsprejat gardinringar. Mamma undrar var gardinerna är.',
      'Pantbanken har lagt armbanden i skyltfönstret. På mammas väg till vårdcentralen.',
      'Mamma har bett mig hämta smyckeskrinet. Hon har tagit av sig ena toffeln.',
    ],
    endings: {
      ligan:
        'Mamma fyllde sjuttio och klirrade som en hel hemglassbil. Hon räknade armbanden två gånger och sa inget.',
      aina: 'Mamma löste ut armbanden själv. Mig tänker hon inte lösa ut.',
    },
  },
  {
    premise:
      'Jag ställer upp som ordförande i bostadsrättsföreningen. Gunnel har suttit sen åttiotalet, och hon tar inga fångar.',
    gains: [
      'Hela port B röstar på mig nu. Det kostade en torktumlare.',
      'Gunnels kassör har hoppat av till oss. Han hade pärmen innanför koftan.',
      'Jag har fullmakter från halva huset, och några från kyrkogården.',
    ],
    setbacks: [
      'Gunnel har bakat till hela huset. Med riktigt smör, den hyenan.',
      'Gunnel har hittat min barnvagn i trapphuset. Jag har ingen barnvagn.',
      'Gunnel har flyttat årsmötet och vägrar säga vart.',
    ],
    endings: {
      ligan:
        'Jag är ordförande. Gunnel räckte över klubban och viskade att stambytet är mitt problem nu.',
      aina: 'Gunnel blev omvald. Min lägenhet är cykelrum.',
    },
  },
];
