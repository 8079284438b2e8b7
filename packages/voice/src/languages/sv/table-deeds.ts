import { when } from '../line.ts';
import type { Deed } from '../pack.ts';

export const tableDeeds = {
  voted_no: {
    clause: '{who} röstade nej till laget som {other} valde till {job}',
    about: [
      '{who} röstade nej när {other} la fram sitt lag. Blinkade inte ens.',
      when(
        'votedDown',
        '{who} tittade på laget som {other} valde och skickade tillbaka det som kall pommes.',
      ),
      'Laget som {other} satte ihop till {job} dög inte åt {who}.',
      '{who} gav {whom} tummen ner inför {job}.',
      '{who} satte ner foten när {other} ville köra. Ett nej, rakt av.',
      'Det blev nej från {who} när {other} bad om förtroende.',
    ],
    toFace: [
      'Du röstade nej till laget som {other} valde. Vad såg du som inte jag såg?',
      'Du nobbade {whom} inför {job}. Jag skrev upp det på handen.',
      'Ditt nej till {whom} ligger kvar på mitt skrivbord.',
      'Du sa nej när {other} valde lag. Var det laget eller Capon du inte gillade?',
      'Tummen ner till {whom}, alltså. Modig tumme du har.',
    ],
  },
  lone_no: {
    clause: '{who} var ensam om att rösta nej till laget som {other} valde till {job}',
    about: [
      'Hela bordet röstade ja till laget som {other} valde. Utom {who}.',
      when('onlyBallot', 'Ett enda nej inför {job}, och det kom från {who}.'),
      when(
        'onlyBallot',
        'Alla tummar upp inför {job}, och så en som pekar i golvet. Den sitter på {who}.',
      ),
      '{who} mot hela bordet inför {job}. Antingen ryggrad eller order uppifrån.',
      'Alla ville köra {job}. {who} la sig ensam framför bilen.',
      '{who} röstade nej helt solo. Som att bua på ett dop.',
    ],
    toFace: [
      'Alla röstade ja till laget från {whom}, utom du. Geni eller grus i maskineriet?',
      'Du var ensam om ditt nej. Det blåser där ute på kanten, va?',
      'Ett enda nej på hela bordet, och det var ditt.',
    ],
  },
  no_to_own_team: {
    clause: '{who} var med i laget men ändå röstade nej',
    about: [
      '{who} fick en plats på {job} och röstade nej. Till sig själv, liksom.',
      '{who} röstade nej till ett lag med {who} i. Jag har läst det baklänges också.',
      '{who} blev bjuden på {job} och svarade nej tack. Vem gör så?',
      '{who} satt redan i bilen och röstade ändå för att den skulle stå kvar.',
    ],
    toFace: [
      'Du var med i laget och röstade ändå nej. Vem ville du inte sitta bredvid?',
      'Du fick en plats av {whom} och tackade med ett nej. Kallt.',
      'Du röstade emot ditt eget lag. Till och med jag litar på mig själv ibland.',
    ],
  },
  voted_yes: {
    clause: '{who} röstade ja till laget som {other} valde till {job}',
    about: [
      '{who} sa ja till laget från {whom} som man godkänner cookies.',
      '{who} köpte laget som {other} valde utan att pruta.',
      when('approved', '{who} nickade igenom laget till {job}. Väldigt medgörligt.'),
      '{who} gav {whom} sitt ja. Gratis, påstås det.',
    ],
    toFace: [
      'Du röstade ja till laget som {other} valde. Läste du ens namnen?',
      'Du gav {whom} ditt ja. Jag hoppas du fick kvitto.',
      'Ditt ja inför {job} är noterat. Med blyerts, än så länge.',
      'Du litade på {whom} när det var dags att rösta. Gulligt.',
    ],
  },
  skipped_vote: {
    clause: '{who} lät bli att rösta om laget som {other} valde till {job}',
    about: [
      when('onlyBallot', '{who} röstade inte alls inför {job}. Inga fingeravtryck, smart.'),
      'När det skulle röstas hade {who} händerna i fickorna.',
      'Varken ja eller nej från {who}. Vi har fått en egen liten Schweiz.',
      '{who} skolkade från omröstningen. Utan lapp hemifrån.',
    ],
    toFace: [
      'Du röstade inte om laget från {whom}. Det finns två knappar, bre. Två.',
      'Din röst saknades när vi räknade. Hade du händerna fulla med nåt?',
      'Du hoppade över omröstningen. Den som inte väljer sida har ofta redan en.',
    ],
  },
  votes_alike: {
    clause: '{who} och {other} röstade likadant varje gång',
    about: [
      '{who} och {other} har röstat likadant varenda gång. Delar de tumme?',
      '{who} röstar, {other} röstar, och det blir alltid samma. Som synkade blinkers.',
      'Lägg rösterna från {who} och {whom} på varandra. Karbonpapper.',
    ],
    toFace: [
      'Du och {other} röstar alltid lika. Vem av er är det som skriver av?',
      'Du och {other} har inte röstat olika en enda gång. Ska jag boka festlokal?',
    ],
  },
  backed_failure: {
    clause: '{who} röstade ja till laget som sumpade {job}',
    about: [
      '{who} röstade ja till laget som sumpade {job}. Otur, säkert.',
      'Laget som sprack hade ett varmt ja från {who} i ryggen.',
      '{who} vinkade glatt iväg laget som åkte rakt in i blåljusen.',
      '{who} gick i god för laget på {job}. Vi vet hur det slutade.',
    ],
    toFace: [
      'Du röstade ja till laget som sumpade {job}. Hur sover du?',
      'Ditt ja skickade mitt folk rakt i famnen på Aina.',
      'Du gillade laget på {job}. Det gjorde Aina också.',
    ],
  },
  foresaw_failure: {
    clause: '{who} röstade nej till laget som sen sumpade {job}',
    about: [
      '{who} röstade nej, och sen sprack {job}. Synsk eller välinformerad?',
      '{who} ville inte ha laget på {job}. Redan innan det small.',
      '{who} hade paraplyet uppe före regnet: nej till laget som sprack.',
    ],
    toFace: [
      'Du röstade nej, och sen sprack {job}. Hur visste du?',
      'Du hade rätt om laget på {job}. Jag hatar när andra har rätt.',
      'Ditt nej åldrades fint. Misstänkt fint.',
    ],
  },
  on_failed_job: {
    clause: '{who} var med när {job} sprack',
    about: [
      '{who} var med när {job} sprack, och kom hem utan en skråma.',
      '{who} stod mitt i {job} när blåljusen kom.',
      'Jag går igenom vilka som var på {job}, och fingret stannar på {who}.',
      '{who} luktar fortfarande bränt efter {job}.',
      'Det gick åt skogen med {job}, och {who} satt i bilen.',
    ],
    toFace: [
      'Du var med när {job} sprack. Jag säger inget. Jag bara andas tungt.',
      'Du var på {job}. Aina också. Liten värld.',
      'Berätta om {job} igen. Långsamt. Du var ju där.',
      'Jag skickade dig på {job} och fick tillbaka sirener.',
    ],
  },
  on_clean_job: {
    clause: '{who} var med när {job} gick vägen',
    about: [
      '{who} skötte {job} fläckfritt. Precis så skulle jag göra om jag ville bli betrodd.',
      '{who} kom hem från {job} med full väska och gloria.',
      '{who} lever gott på att {job} gick vägen.',
    ],
    toFace: [
      'Du skötte {job} snyggt. Bli inte bekväm.',
      'Bra jobbat på {job}. Vem som helst kan sköta sig en kväll.',
      'Du kom hem från {job} med allt. Jag räknade ändå, två gånger.',
    ],
  },
  picked_self: {
    clause: '{who} var Capo och själv tog plats i laget',
    about: [
      '{who} fick välja lag och hittade en stark kandidat i spegeln.',
      '{who} blev Capo och satte sig själv i framsätet.',
      '{who} valde sig själv till {job}. Efter noggrant övervägande, säkert.',
      'Som Capo såg {who} till att själv få följa med. Ivrigt.',
    ],
    toFace: [
      'Du valde dig själv till {job}. Ödmjukt.',
      'Du fick vara Capo och gav dig själv en plats. Varför så sugen?',
      'Ditt eget namn i ditt eget lag. Jag hade gjort likadant, och det är det som oroar mig.',
    ],
  },
  picked: {
    clause: '{who} blev föreslagen till {job} av {whom}',
    about: [
      '{who} blev handplockad av {whom}. Vad kostar en sån plats nuförtiden?',
      'Av alla vid bordet ville {other} ha just {who} på {job}.',
      when('approved', '{who} gled in i laget till {job} utan att ens stå i kö.'),
      '{who} fick en plats av {whom} och såg inte det minsta förvånad ut.',
    ],
    toFace: [
      'Du blev vald av {whom}. Komplimang eller täckmantel?',
      'Så {other} ville ha med dig på {job}. Fråga dig varför.',
      'Du fick en plats i laget av {whom}. Inget är gratis här.',
      'Ditt namn stod på lappen till {job}. Jag läste det länge.',
    ],
  },
  left_out: {
    clause: '{who} blev utan plats när {other} valde lag till {job}',
    about: [
      '{who} blev bänkad av {whom} och tog det lite för bra.',
      '{who} fick stå kvar på trottoaren när {other} valde lag.',
      'När {other} valde folk till {job} fanns {who} inte på lappen.',
      '{who} blev över när {other} valde. Som på gympan.',
    ],
    toFace: [
      'Du fick ingen plats när {other} valde. Jag hade tagit det personligt.',
      'Såg du att {other} hoppade över dig till {job}? Jag såg.',
      'Du blev bänkad av {whom}. Sånt börjar alltid nånstans.',
      'Så {other} tycker att {job} klarar sig utan dig. Aj.',
    ],
  },
  capo_rejected: {
    clause: '{who} inte fick igenom laget till {job}',
    about: [
      '{who} la fram ett lag och fick det i retur.',
      'Bordet tittade på laget från {who} och höll i plånboken.',
      '{who} försökte sälja in ett lag till {job}. Det blev inget köp.',
      when('votedDown', '{who} fick sitt lag nerröstat. Folk kände väl lukten.'),
    ],
    toFace: [
      when('votedDown', 'Ditt lag blev nerröstat. Det sved, va? Jag såg det på nacken.'),
      'Ditt lag gick inte igenom. Vad vet de om dig som inte jag vet?',
      when('votedDown', 'Du var Capo och bordet sa nej. Jag skämdes lite åt oss båda.'),
    ],
  },
  capo_timed_out: {
    clause: '{who} lät tiden gå ut som Capo inför {job}',
    about: [
      '{who} var Capo och lämnade in blankt.',
      '{who} skulle välja ett lag. Vi väntar fortfarande.',
      '{who} lät tiden rinna ut som Capo. Gissa vem som tjänar på sånt.',
      'Jag gav {who} nycklarna, och bilen rullade aldrig ut ur garaget.',
    ],
    toFace: [
      'Du var Capo och valde ingen. Ett jobb hade du, bre.',
      'Jag väntade på ditt lag tills teet fick skinn.',
      'Du lät tiden gå ut. Aina skickar säkert blommor.',
    ],
  },
  waiting: {
    clause: '{who} fick vänta på att {other} skulle välja lag',
    about: [
      when('stillPicking', '{who} väntar på att {other} ska välja lag, och har redan jackan på.'),
      when('stillPicking', '{who} sneglar på {whom} och hoppas på en plats.'),
    ],
    toFace: [
      when('stillPicking', 'Du väntar på att {other} ska välja. Jag ser hur foten går.'),
      when('stillPicking', 'Inget lag än, och du vet inte om {other} vill ha dig.'),
    ],
  },
} satisfies Record<string, Deed>;
