import { when } from '../line.ts';
import type { Deed } from '../pack.ts';

export const chatDeeds = {
  defensive: {
    clause: '{who} hade väldigt bråttom att slå ifrån {self}',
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
    clause: '{who} förde mycket liv om ingenting',
    about: [
      '{who} låter som nyårsafton på torget. Mycket smällar, inget budskap.',
      '{who} spelar pajas för fullt. Ingen muddrar en pajas.',
      '{who} väsnas så att ingen hinner tänka. Praktiskt.',
      '{who} är som ett billarm: hörs jämt, betyder aldrig nåt.',
    ],
    toFace: [
      'Du tjoar och härjar så att jag inte hör vad jag själv misstänker.',
      'Du är rolig, bre. Rökridåer brukar vara det.',
      'Allt ditt liv och skrik. Är det energidryck eller nerver?',
      'Du kör cirkus där ute. Jag undrar bara vad som händer bakom tältet.',
    ],
  },
  chatty: {
    clause: '{who} snackade på rejält',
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
    clause: '{who} höll en lugn ton',
    about: [
      '{who} låter så trevlig. Vem orkar det utan att få betalt?',
      '{who} pratar lagom och ler lagom. Som en mäklare.',
      '{who} verkar ha vilopuls som en sköldpadda. Mitt i allt det här.',
      '{who} småpratar som om det här var en föräldrafika.',
    ],
    toFace: [
      'Du är så lugn och trevlig där ute. Sånt gör mig nervös.',
      'Du låter som en meditationsapp. Sparar du dig?',
      'Du väljer dina ord som andra väljer avokado. Försiktigt.',
      'Vilken mild ton du har. Är du med i Ligan eller i kyrkokören?',
    ],
  },
  never_spoke: {
    clause: '{who} inte gav ett ljud ifrån {self} i gruppen',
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
    clause: '{who} var tyst länge medan de andra snackade',
    about: [
      when('othersTalk', 'Alla snackar utom {who}, som har varit borta en halv evighet.'),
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
    clause: '{who} helt plötsligt blev mycket tystare',
    about: [
      when('silentToday', '{who} snackade på förut. Nu? Som att nån drog ur sladden.'),
      '{who} har dragit ner rejält på snacket. Folk tappar inte rösten gratis.',
      'Förut fick man inte tyst på {who}. I dag hör jag kylskåpet.',
      when('silentToday', '{who} gick från radiopratare till staty över en natt.'),
    ],
    toFace: [
      'Du brukade höras mycket mer. Vem har sagt åt dig att ligga lågt?',
      'Vart tog din röst vägen? Förut fick jag inte en syl i vädret.',
      when('silentToday', 'Du tystnade från en dag till en annan. Sånt märker jag, len.'),
    ],
  },
  fading: {
    clause: '{who} sa mindre och mindre för varje stöt',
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
      '{who} har gått till attack på allvar. Så gör katter när de är trängda.',
      '{who} har plötsligt blivit åklagare. Vem har tryckt på den knappen?',
    ],
    toFace: [
      'Du har börjat hugga på folk. Så här var du inte förut.',
      'Vem trampade dig på tårna? Plötsligt anklagar du som om du fick ackord.',
      'Du har växlat upp till husrannsakan på en dag. Vad hände?',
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
