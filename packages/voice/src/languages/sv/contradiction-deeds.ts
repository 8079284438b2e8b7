import { when } from '../line.ts';
import type { Deed } from '../pack.ts';

export const contradictionDeeds = {
  broke_promise: {
    clause: '{who} lovade ett {promised} och sen röstade {cast} inför {job}',
    about: [
      '{who} lovade ett {promised} och röstade {cast}. Munnen och tummen bor tydligen isär.',
      '{who} sa {promised} i gruppen och tryckte {cast} i båset. Jag har köpt begagnade bilar av ärligare folk.',
      'Inför {job} utlovade {who} ett {promised}. Det som levererades var ett {cast}. Som att beställa på nätet.',
      '{who} gav oss sitt ord på ett {promised}. Ordet höll ända fram till knappen, där det blev {cast}.',
      'Ett {promised} på menyn, ett {cast} på tallriken. Så röstar {who}.',
      when('promisedJa', '{who} lovade sitt ja med ena handen och röstade nej med den andra.'),
      when(
        'promisedNej',
        '{who} skulle minsann rösta nej. Sen blev det ja. Vem ringde däremellan?',
      ),
    ],
    toFace: [
      'Du lovade ett {promised} och röstade {cast}. Jag har både öron och ögon, bre.',
      'Du sa {promised}. Din tumme sa {cast}. Vem av er ska jag prata med?',
      'Ditt {promised} inför {job} blev ett {cast} på vägen till knappen. Halkade du?',
      'Jag hade redan ramat in ditt {promised}. Så röstade du {cast}.',
    ],
  },
  rival_claims: {
    clause: 'både {who} och {other} påstod sig vara Högra Hand',
    about: [
      'Både {who} och {other} påstår sig vara min Högra Hand. Jag har räknat efter, och jag har bara en.',
      '{who} gör anspråk på att vara Högra Hand. Det gör {other} också. Ska jag se ut som en bläckfisk?',
      '{who} och {other} söker båda tjänsten som Högra Hand, och båda säger att de redan har fått den.',
      '{who} och {other} har kommit till festen i samma klänning, och det står Högra Hand på den.',
      '{who} kallar sig Högra Hand, och {other} likaså. Minst en av dem spelar teater.',
    ],
    toFace: [
      'Du kallar dig Högra Hand. Det gör {other} också. Ska ni singla slant?',
      'Både du och {other} vill vara min Högra Hand. Jag har bara en vante.',
      'Du och {other} har paxat samma titel, Högra Hand. Det blir trångt i den ärmen.',
    ],
  },
  rival_reports: {
    clause: '{who} och {other} kom med rakt motsatta Spaningar om {third}',
    about: [
      '{who} och {other} säger sig båda ha spanat på {third}, och svaren går åt var sitt håll.',
      'Två Spaningar på {third}, två olika svar. Den ena från {who}, den andra från {whom}. Nån behöver glasögon.',
      '{who} och {other} påstår att de kollat upp {third}. Den ena friar, den andra fäller.',
    ],
    toFace: [
      'Du och {other} har spanat på {third}, säger ni, och fått olika svar. Vem höll kikaren bak och fram?',
      'Det du berättar om din Spaning på {third} går inte ihop med det {other} berättar.',
    ],
  },
  two_reports: {
    clause: '{who} redovisade två olika Spaningar, fast det går en per person',
    about: [
      '{who} har berättat om två olika Spaningar. Man får en. Jag har inget klippkort.',
      'En Spaning per person är regeln. {who} har redovisat två. Mängdrabatt?',
      '{who} har två olika historier om sin enda Spaning. Välj en, tycker jag.',
    ],
    toFace: [
      'Du har redovisat två olika Spaningar. Jag delar ut en per skalle. Var köpte du den andra?',
      'Din Spaning finns i två versioner nu. Vilken ska jag sätta in i pärmen?',
    ],
  },
  flipped: {
    clause: '{who} först gick i god för {whom} och sen började anklaga {whom}',
    about: [
      'Först gick {who} i god för {whom}. Sen kom pekfingret. Jag har haft mjölk som höll längre.',
      '{who} litade på {whom}, ända tills det var dags att peka. Vilken vändradie.',
      '{who} har gått från att försvara {whom} till att anklaga. Samma advokat, nytt bord.',
      '{who} höll {whom} om ryggen ett tag. Det var visst bara för att måtta.',
      '{who} har sagt upp förtroendet för {whom} och börjat peka. Utan uppsägningstid.',
    ],
    toFace: [
      'Först gick du i god för {whom}, sen pekade du. Vad hände på vägen?',
      'Du litade på {whom}, och nu låter det tvärtom. Jag blir åksjuk av dig.',
      'Du har svängt om {whom}, från vän till misstänkt. Ny information eller nya order?',
    ],
  },
  came_round: {
    clause: '{who} först pekade ut {whom} och sen gick i god för {whom}',
    about: [
      'Först pekade {who} ut {whom}. Nu är det förtroende som gäller. Vad kostade det?',
      '{who} misstänkte {whom} och har blivit frälst. Jag missade väckelsemötet.',
      '{who} har gått från att anklaga {whom} till att gå i god. Nån har fått en fruktkorg.',
      '{who} har lagt ner åtalet mot {whom} och tagit jobb på försvaret.',
    ],
    toFace: [
      'Först pekade du på {whom}, nu går du i god. Vem bjöd på middag?',
      'Du har förlåtit {whom} fort. Jag är fortfarande sur på folk från mellanstadiet.',
      'Så nu litar du på {whom}. Det lät annorlunda förut, och jag sparar allt.',
    ],
  },
  backed_suspect: {
    clause: '{who} pekade ut {whom} och ändå röstade ja till att skicka {whom} på {job}',
    about: [
      '{who} pekar ut {whom} och röstar ändå ja till att skicka {whom} på {job}. Få ihop det, du.',
      '{who} misstänker {whom}, sägs det. Ändå blev det tummen upp när {other} stod på lappen.',
      '{who} varnar för {whom} med munnen och släpper fram {whom} med tummen.',
      '{who} ropar att det brinner hos {whom}, och röstar ändå ja till att ge {whom} tändstickorna.',
      '{who} har pekat på {whom}, men röstade ja när {other} skulle med på {job}. Så rädd var man.',
    ],
    toFace: [
      'Du pekar ut {whom} och röstar ja till ett lag med {whom} i. Vilket av det var på riktigt?',
      'Du misstänker {whom}, men till {job} dög {other} visst. Förklara som om jag var fem.',
      'Du varnade för {whom} och röstade ändå ja till laget. Är det så du låser cykeln också?',
      'Ditt pekfinger säger nej till {whom} och din tumme säger ja. De sitter på samma hand, len.',
    ],
  },
  picked_suspect: {
    clause: '{who} pekade ut {whom} och sen valde {whom} till {job}',
    about: [
      '{who} pekade ut {whom}, blev Capo och valde {whom}. Jag har ritat upp det och fattar ändå inte.',
      '{who} misstänker {whom} inför alla. Sen blir det en plats i laget. Speciell rekrytering.',
      '{who} hade hela bordet att välja på och tog {whom}, sin egen misstänkta.',
    ],
    toFace: [
      'Du pekade ut {whom} och valde sen {whom} till {job}. Håller du fienden nära, eller vännen?',
      'Du misstänker {whom} så mycket att det blev en plats i ditt lag. Hårt straff.',
    ],
  },
  pact: {
    clause: '{who} och {other} gick i god för varandra',
    about: [
      '{who} går i god för {whom}, och {other} för {who}. Två fyllon som håller varandra uppe.',
      '{who} och {other} har friat varandra. Praktiskt, så slipper man rättegång.',
      '{who} och {other} litar på varandra, helt öppet. I den här branschen kallas det kartell.',
      '{who} och {other} är varandras alibi. Drar man i det ena följer det andra med.',
      '{who} och {other} har gett varandra fem stjärnor. Jag litar aldrig på såna recensioner.',
    ],
    toFace: [
      'Du går i god för {whom} och {other} för dig. Gulligt. Vem av er håller i kniven?',
      'Du och {other} litar på varandra, hör jag. Så började båda mina skilsmässor.',
      'Du och {other} har bildat en egen liten klubb av pålitliga. Vad kostar medlemskapet?',
    ],
  },
  talked_about: {
    clause: '{who} riktade misstankar mot {whom}',
    about: [
      '{who} har pekat ut dig inför hela gruppen. Jag tyckte att du skulle få höra det av en vän.',
      'Ditt namn har legat i munnen på {who}, och det smakade visst inte gott.',
      '{who} misstänker dig, och håller det inte direkt för sig själv.',
      'Kliar det mellan skulderbladen? Det är {who} som pekar.',
      '{who} har satt upp dig på sin lista. Inte den med julklappar.',
      '{who} försöker sälja in dig som skurken i den här filmen.',
      when('repeated', '{who} har pekat på dig om och om igen. Du har en beundrare, fast tvärtom.'),
    ],
    toFace: [],
  },
  reported_on: {
    clause: '{who} påstod {self} ha spanat på {whom} och fått napp',
    about: [
      '{who} går runt med en Spaning och säger att den fäller dig. Jag har inte fått se pappret.',
      '{who} påstår sig ha spanat på dig, och berättar för alla att svaret var fult.',
      'Enligt {who} körde du i Spaningen. Vill du överklaga, eller ska jag ringa min kusin?',
    ],
    toFace: [],
  },
  wanted_off: {
    clause: '{who} ville ha bort {whom} från laget',
    about: [
      '{who} ville inte ha dig i laget. Sa det högt, dessutom.',
      '{who} har lobbat för att du ska stanna hemma. Av omtanke, säkert.',
      'Hade {who} fått bestämma hade du suttit kvar och vaktat jackorna.',
      '{who} tyckte att laget blir bäst utan dig. Jag bara vidarebefordrar.',
    ],
    toFace: [],
  },
} satisfies Record<string, Deed>;
