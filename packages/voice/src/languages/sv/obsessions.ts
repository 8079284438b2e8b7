import type { VoicePack } from '../pack.ts';

export const obsessions: VoicePack['obsessions'] = [
  [
    'PS. Det sitter en duva på min balkong. Säkert ingenting.',
    'PS. Duvan är tillbaka. Den har en ring om foten. Vem har gett den en ring?',
    'PS. Två duvor nu. De jobbar i skift.',
    'PS. Jag har förhört duvan. Den är vältränad.',
    'PS. Duvan har fått lägenheten. Jag bor i källarförrådet.',
  ],
  [
    'PS. Det står en vit skåpbil på gatan. ”Rörjour”, står det.',
    'PS. Skåpbilen står kvar. Ingen i huset har problem med rören. Jag har frågat.',
    'PS. Jag bar ut kaffe till skåpbilen. Nån sa ”tack, Guzman”.',
    'PS. Nu har jag en egen skåpbil. Jag står bakom deras.',
    'PS. Det har parkerat en skåpbil bakom min.',
  ],
  [
    'PS. Mitt kylskåp har börjat klicka. Gör ditt det?',
    'PS. Kylskåpet klickar bara när jag nämner namn.',
    'PS. Jag har matat kylskåpet med falska uppgifter. Nu väntar vi.',
    'PS. Kylskåpet står i skogen nu. Jag vill inte prata om det.',
    'PS. Frysen vet vad jag gjorde.',
  ],
  [
    'PS. Min frisör frågade om jag har planer i helgen. Varför vill han veta det?',
    'PS. Frisören höll upp en spegel bakom mitt huvud. Signalerar han till nån?',
    'PS. Jag klipper mig själv numera. Kommentera inte.',
    'PS. Frisören har skickat ”vi saknar dig”. Vilka vi?',
    'PS. Allt hår är borta. Nu har de inget på mig.',
  ],
  [
    'PS. Nån har tagit min tvättid. Jag lägger inget i det.',
    'PS. En strumpa försvann i tvättstugan. Den med mitt DNA.',
    'PS. Strumpan är tillbaka. Vikt. Vem viker en annan mans strumpa?',
    'PS. Jag sov i torkrummet för att ta dem på bar gärning. Mycket torr nu.',
    'PS. Jag tror att strumpan har pratat.',
  ],
  [
    'PS. Mamma har gett mig en krukväxt. Den står väldigt nära telefonen.',
    'PS. Krukväxten lutar sig mot mig när jag pratar. Mot ljuset, säger mamma.',
    'PS. Jag har muddrat krukväxten. Bara jord. Proffsigt gjort.',
    'PS. Krukväxten har fått en stickling. De rekryterar.',
    'PS. Jag har börjat undra var mamma fick växten ifrån. Och var jag fick mamma ifrån.',
  ],
  [
    'PS. Pizzabudet hittade hit utan att fråga om vägen. Hm.',
    'PS. Jag fick extra pizzasallad. Ingen ger bort nåt gratis.',
    'PS. Jag beställde under falskt namn. Budet sa ”det vanliga, alltså”.',
    'PS. Oliverna låg i ett mönster i dag. Jag har nästan knäckt koden.',
    'PS. Jag lever på knäckebröd nu. Man hör om nån har rört det.',
  ],
  [
    'PS. Grannens unge har fått en walkie-talkie. Gulligt, antar jag.',
    'PS. Grannungen sa ”kom” i sin walkie-talkie precis när jag gick förbi.',
    'PS. Jag har mutat grannungen med glass. Hon tog glassen och lovade inget.',
    'PS. Grannungen har ritat mig. Det är en fantombild, jag ser väl det.',
    'PS. Jag betalar grannungen veckopeng nu. Hon har höjt två gånger.',
  ],
  [
    'PS. Hissen stannade på fyran i dag. Ingen klev på.',
    'PS. Hissen stannade på fyran igen. Jag har kollat: det bor ingen Lindqvist där.',
    'PS. Jag tar trapporna nu. Hissen följer efter, våning för våning.',
    'PS. Jag knackade på hos Lindqvist. Nån knackade tillbaka.',
    'PS. Jag har hyrt lägenheten på fyran. Kalla mig Lindqvist.',
  ],
  [
    'PS. Robotdammsugaren stannade vid mina fötter i dag. Lite för länge.',
    'PS. Visste du att dammsugaren ritar en karta över lägenheten? Åt vem?',
    'PS. Jag har möblerat om för att förvirra dammsugaren. Slog i tån.',
    'PS. Dammsugaren åkte ut genom dörren i natt. Den kom hem fulladdad.',
    'PS. Jag har erbjudit dammsugaren dubbelt mot vad Aina betalar.',
  ],
];
