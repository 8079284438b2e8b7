import type { Deed } from '../pack.ts';

export const chatDeeds = {
  accuses: {
    clause: '{who} har pekat ut {whom} gång på gång',
    about: [
      '{who} har pekat på {whom} så mycket att fingret behöver gips.',
      '{who} vägrar släppa {whom}. Som en mås med en kebabrulle.',
      'Vad som än händer så är det {whom} som {who} skyller på.',
      '{who} har bestämt sig för att sätta dit {whom}, och skäms inte ens.',
      '{who} kör rättegång mot {whom} inför öppen ridå. Åklagare, domare, allt.',
      'Fråga {who} vad klockan är och svaret blir att {other} verkar skum.',
      '{who} kastar skit på {whom} med båda händerna.',
      '{who} har gjort det till ett heltidsjobb att misstänka {whom}.',
    ],
    toFace: [
      'Du är på {whom} hela tiden. Vet du nåt, eller behöver du bara nån att peka på?',
      'Du jagar {whom} som en kontrollant på röda linjen.',
      'Jag hör hur du hackar på {whom}. Hoppas du har mer än magkänsla, för magen är mitt område.',
      'Du vill verkligen att jag ska titta på {whom}. Så nu tittar jag på dig.',
      'Du har dömt {whom} redan. Snabbare än tingsrätten, bre.',
      'Vad har {other} gjort dig egentligen? Du hugger ju varje gång.',
    ],
  },
  feud: {
    clause: '{who} och {other} har anklagat varandra fram och tillbaka',
    about: [
      '{who} och {other} skyller på varandra som syskon vid en trasig vas.',
      '{who} pekar på {whom}, {other} pekar tillbaka. Jag får nackspärr.',
      'Beefen mellan {who} och {whom} har fler avsnitt än mammas turkiska serie.',
      '{who} och {other} bråkar så snyggt att det nästan ser repeterat ut.',
    ],
    toFace: [
      'Du och {other} håller på som ett gammalt gift par, fast med anklagelser.',
      'Du pekar på {whom} och {other} pekar på dig. Tänk om båda har rätt.',
      'Din beef med {whom} hörs ända ner till tvättstugan.',
    ],
  },
  same_target: {
    clause: '{who} och {other} har gett sig på samma person',
    about: [
      '{who} och {other} pekar åt exakt samma håll. Som konstsim.',
      '{who} och {other} har hittat samma syndabock. Vilket sammanträffande.',
      'När {who} anklagar nån står {other} redan där och håller jackan.',
    ],
    toFace: [
      'Du och {other} jagar samma person. Vems idé var det, din?',
      'Du och {other} har samma hackkyckling. Har ni gruppchatt utan mig?',
    ],
  },
  defensive: {
    clause: '{who} har haft väldigt bråttom att bedyra sin oskuld',
    about: [
      '{who} försvarar sig så hårt att jag börjar undra mot vad.',
      '{who} har svurit på så många släktingar att släkten är slut.',
      '{who} har alibi för saker jag inte ens har frågat om.',
      '{who} går runt med händerna i luften fast ingen har ropat.',
      '{who} förklarar och förklarar. Jag har hört kortare försvarstal i hovrätten.',
    ],
    toFace: [
      'Du försvarar dig mycket, len. Jag har inte ens börjat fråga än.',
      'Varje gång du bedyrar din oskuld får jag ett grått hår till.',
      'Andas. Du svär dig fri så fort att du snubblar på orden.',
      'Du förklarar dig som nån som kommit hem sent med fel jacka.',
    ],
  },
  chaotic: {
    clause: '{who} har stått för mest liv och minst innehåll',
    about: [
      '{who} låter som nyårsafton på torget. Mycket smällar, inget budskap.',
      '{who} spelar pajas för fullt. Ingen muddrar en pajas.',
      '{who} väsnas så att ingen hinner tänka. Praktiskt.',
      '{who} är som ett billarm: hörs jämt, betyder aldrig nåt.',
    ],
    toFace: [
      'Du tjoar och härjar, men vad du tycker har jag fortfarande ingen aning om.',
      'Du är rolig, bre. Rökridåer brukar vara det.',
      'Allt ditt liv och skrik. Är det energidryck eller nerver?',
      'Du kör cirkus där ute. Jag undrar bara vad som händer bakom tältet.',
    ],
  },
  chatty: {
    clause: '{who} har snackat nästan oavbrutet',
    about: [
      '{who} snackar som om det fanns provision på det.',
      '{who} har en åsikt om allt. Nånstans i den högen ligger nåt gömt.',
      'Munnen på {who} går som rulltrappan vid centrum borde göra.',
      '{who} har inte hämtat andan sen frukost.',
    ],
    toFace: [
      'Du snackar mycket i dag. Folk som snackar mycket tappar saker.',
      'Jag hinner knappt med dig, så som du maler på.',
      'Du hörs överallt. Min moster frågade vem du är.',
    ],
  },
  calm: {
    clause: '{who} har tagit det lugnt och inte pekat på nån',
    about: [
      '{who} är trevlig mot alla. Vem orkar det utan att få betalt?',
      '{who} pratar lagom, ler lagom och anklagar ingen. Som en mäklare.',
      '{who} har inte höjt rösten en enda gång. Vilopuls som en sköldpadda.',
      '{who} småpratar som om det här var en föräldrafika.',
    ],
    toFace: [
      'Du är så lugn och trevlig där ute. Sånt gör mig nervös.',
      'Du pratar, men du pekar aldrig på nån. Sparar du dig?',
      'Du väljer dina ord som andra väljer avokado. Försiktigt.',
      'Inte ett hårt ord från dig. Är du med i Ligan eller i kyrkokören?',
    ],
  },
  never_spoke: {
    clause: '{who} inte har sagt ett ord i gruppen',
    about: [
      '{who} har inte sagt ett ord sen vi började. Jag har möbler som bjuder till mer.',
      'Inte ett pip från {who}. Blyg, eller upptagen med att anteckna?',
      '{who} bara sitter där och lyssnar. Det är mitt jobb, det.',
      'Jag vet inte ens hur {who} låter. Det stör mig.',
      '{who} tiger som om advokaten var på väg.',
    ],
    toFace: [
      'Du har inte sagt ett ljud där ute. Sparar du rösten till nån annan?',
      'Inte ett ord från dig än. Jag fyller i luckorna själv, och jag har livlig fantasi.',
      'Du tiger så proffsigt att jag undrar vem som har lärt dig.',
      'Du sitter längst bak och säger inget. Så gjorde jag också, när jag hade nåt i fickan.',
    ],
  },
  long_silence: {
    clause: '{who} har varit tyst länge medan de andra snackat',
    about: [
      'Alla snackar utom {who}, som har varit borta en halv evighet.',
      '{who} har inte hörts på länge. Så lång tid tar det inte att köpa mjölk.',
      '{who} lämnade hela Ligan på läst.',
      'Det har börjat samlas damm där {who} brukade prata.',
    ],
    toFace: [
      'Det var länge sen du sa nåt. Var har du varit, och vem bjöd på kaffet?',
      'De andra snackar, du är borta. Dålig täckning i förhörsrummet?',
      'Du har varit tyst så länge att jag nästan hyrde ut din stol.',
    ],
  },
  went_quiet: {
    clause: '{who} helt plötsligt blev knäpptyst',
    about: [
      '{who} snackade nonstop förut. Nu? Som att nån drog ur sladden.',
      '{who} har tvärtystnat. Folk tappar inte rösten gratis.',
      'Förut fick man inte tyst på {who}. I dag hör jag kylskåpet.',
      '{who} gick från radiopratare till staty över en natt.',
    ],
    toFace: [
      'Du brukade höras. Nu är du knäpptyst. Vem har sagt åt dig att ligga lågt?',
      'Vart tog din röst vägen? Förut fick jag inte en syl i vädret.',
      'Du tystnade från en dag till en annan. Sånt märker jag, len.',
    ],
  },
  fading: {
    clause: '{who} har sagt mindre och mindre för varje stöt',
    about: [
      '{who} säger mindre för varje stöt. Som nån som backar mot dörren.',
      '{who} håller på att tona ut. Snart är det bara jackan kvar.',
      'Det kommer mindre och mindre från {who}. Batteriet eller samvetet?',
    ],
    toFace: [
      'Du säger lite mindre för varje dag. Trodde du att jag inte skulle märka?',
      'Du smyger ut ur samtalet som från en tråkig fest.',
      'Din röst krymper, bre. Snart får jag läsa på läpparna.',
    ],
  },
  lashed_out: {
    clause: '{who} plötsligt började anklaga folk för fullt',
    about: [
      '{who} har fått huggtänder över natten och biter efter folk.',
      'Nåt har hänt med {who}. Anklagelserna flyger som tallrikar på ett bröllop.',
      '{who} har gått till attack från ingenstans. Så gör katter när de är trängda.',
      '{who} har plötsligt blivit åklagare. Vem har tryckt på den knappen?',
    ],
    toFace: [
      'Du har börjat hugga på folk. Så här var du inte förut.',
      'Vem trampade dig på tårna? Plötsligt anklagar du som om du fick ackord.',
      'Du gick från noll till husrannsakan på en dag. Vad hände?',
    ],
  },
  woke_up: {
    clause: '{who} knappt hördes förut men plötsligt började snacka',
    about: [
      '{who} sa knappt hej förut. Nu är det podd.',
      'Plötsligt har {who} massor att säga. Vem skrev manuset?',
      '{who} har vaknat ur sitt ide och pratar ikapp.',
    ],
    toFace: [
      'Förut fick man dra orden ur dig. Nu forsar det. Vad har ändrats?',
      'Så du kan prata! Varför just i dag, undrar en gammal man.',
      'Du har hittat rösten helt plötsligt. Var låg den, hos vem?',
    ],
  },
} satisfies Record<string, Deed>;
