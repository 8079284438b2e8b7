import { describe, expect, test } from '@jest/globals';
import { PEOPLE } from '../../table.fixture.ts';
import { createReader } from '../reader.ts';

const roster = [...PEOPLE, { id: 'mikael', name: 'Mikael' }];
const readers = {
  sv: createReader({ language: 'sv', roster }),
  en: createReader({ language: 'en', roster }),
};

/** What Kevin is heard to state, as "kind about value". */
function heard(text, { language = 'sv', before = [], answered } = {}) {
  const line = { from: 'kevin', text, replyTo: answered?.from };
  const { statements } = readers[language].read(line, { before, answered });
  return statements.map(({ kind, about, value }) => [kind, about, value].filter(Boolean).join(' '));
}

describe('what is stated', () => {
  test.each([
    ['Micke är golare', ['accuses mikael']],
    ['Ali och Sara är golarna', ['accuses ali', 'accuses sara']],
    ['håller med Ali, Sara är skum', ['accuses sara']],
    ['nu vet vi att ali är golare', ['accuses ali']],
    ['ali och sara är golare tillsammans', ['accuses ali', 'accuses sara']],
    ['sara är den jag litar minst på', ['accuses sara']],
    ['sara känns minst äkta av alla', ['accuses sara']],
    ['eftersom ali är ren måste sara vara golare', ['vouches ali', 'accuses sara']],
    ['även om jag kan ha fel så tror jag att ali ljuger', ['accuses ali']],
    ['ser ni inte att ali ljuger?', ['accuses ali']],
    ['jag tycker sara är skum?', ['accuses sara']],
    ['Ali var tyst igår. Hen är golare.', ['accuses ali']],
    ['Ali röstade på Micke och han ljuger', ['accuses ali']],
    ['Misstänkta:\nAli\nSara', ['accuses ali', 'accuses sara']],
    ['jag tvivlar inte på att ali är golare', ['accuses ali']],
    ['måste va sara', ['accuses sara']],
    ['har börjat tro att det var ali igår', ['accuses ali']],
    ['har ändrat mig om ali, han har lurat oss', ['accuses ali']],
    ['sara förlåt för igår, du e äkta', ['vouches sara']],
    ['ali o sara är godkända', ['vouches ali', 'vouches sara']],
    ['ali snackar sanning', ['vouches ali']],
    ['är äkta om nån undrar', ['claims_role akta']],
    ['jag ljög förut, är inte hh. det är ali', ['claims_role akta']],
    ['nu kan jag avslöja att jag spanade ali och fick golare', ['reports_spaning ali golare']],
    ['nåja, visst du får ett ja', ['promises_vote ja']],
    ['inte en chans, nej', ['promises_vote nej']],
    ['jag röstar nej på varje lag där ali är med', ['promises_vote nej', 'wants_off_team ali']],
    ['väljer ni sara så spricker det', ['wants_off_team sara']],
    ['snälla inte ali', ['wants_off_team ali']],
    ['ska på möte 14 så är borta en stund', ['says_away']],
  ])('%s', (text, statements) => {
    expect(heard(text)).toEqual(statements);
  });

  test.each([
    ['i lied, i am not the right hand. it is ali', ['claims_role akta']],
    ['if you pick sara we lose', ['wants_off_team sara']],
    ['sara is the one i trust least', ['accuses sara']],
    ['even if i am wrong i think ali is lying', ['accuses ali']],
    ['ali has been playing us', ['accuses ali']],
  ])('in English, %s', (text, statements) => {
    expect(heard(text, { language: 'en' })).toEqual(statements);
  });
});

describe('what only looks like a statement', () => {
  test.each([
    ['a leaning', 'vet inte, lutar åt ja'],
    ['a leaning', 'jag lutar åt att rösta nej'],
    ['a laugh at a public move', 'ali lovade ja och röstade nej hahaha'],
    ['an appeal by name', 'sara vi är ju kompisar, skulle jag ljuga för dig'],
    ['a name that is spoken to', 'han ljuger för oss allihop sara'],
    ['praise', 'det här klarar du Sara 💪'],
    ['banter', 'Ali din råtta, du åt upp min pizza'],
    ['a question', 'Sara vem misstänker du?'],
    ['a supposition', 'om Ali är golare så förlorar vi'],
    ['a case that is turned down', 'caset mot Ali håller inte'],
    ['a doubt', 'jag har svårt att se Sara som golare'],
    ["another's list", 'Sara har Ali som röd'],
    ['praise beside talk of Golare', 'bra jobbat Sara, nu är golarna nervösa'],
    ['a charge against nobody', 'grattis Ali, någon här är golare i alla fall'],
    ['the least suspected', 'Sara är den jag misstänker minst'],
    ['a report', 'Sara sa att Ali ljuger'],
  ])('%s: %s', (_, text) => {
    expect(heard(text)).toEqual([]);
  });

  test.each([
    ['a leaning', 'leaning no'],
    ['a doubt', 'i have a hard time seeing ali as the rat'],
    ['a question', 'why would sara snitch?'],
    ['a denial', 'nobody thinks you are lying sara'],
    ['a wish that may be for or against', 'ali has to go'],
  ])('in English, %s: %s', (_, text) => {
    expect(heard(text, { language: 'en' })).toEqual([]);
  });
});

describe('beside the line before', () => {
  test('"han" is the player just named, unless that is Guzman', () => {
    const after = (text) => ({ before: [{ from: 'sara', text }] });
    expect(heard('han ljuger', after('Ali säger att han säkrade'))).toEqual(['accuses ali']);
    expect(heard('han ljuger', after('Guzman viskade om Ali'))).toEqual([]);
  });

  test('"då" goes on from a supposition, and draws a conclusion from a fact', () => {
    const to = (text) => ({ answered: { from: 'ali', text } });
    expect(heard('då är det sara', to('och om Micke talar sanning?'))).toEqual([]);
    expect(heard('då är det sara', to('jag säkrade'))).toEqual(['accuses sara']);
  });

  test('a "han" that answers a "han" is not the one answered', () => {
    const answered = { from: 'ali', text: 'han var tyst igår' };
    expect(heard('han är golare', { answered })).toEqual([]);
  });
});
