import { expect, test } from '@jest/globals';
import { GUARD_PATTERNS } from '../languages/guard-patterns.ts';
import { type GuardContext, guard } from './guard.ts';

const context: GuardContext = {
  patterns: Object.values(GUARD_PATTERNS),
  names: ['Sara', 'Ali', 'Nour', 'Lisa <3', '12:30'],
  usernames: ['saraaa'],
  unheard: ['Nour'],
  chat: ['jag tycker att vi borde köra på samma lag igen', 'vem åt min kebab', 'kör på bara'],
  maxLength: 600,
  mayName: true,
  rolesArePublic: false,
};

test.each([
  'Lyssna, bre. Jag har hört saker om Ali, och jag gillar dem inte.',
  'Du har varit tyst i dag, Sara. Varför?',
  'Ali blev plötsligt tyst efter omröstningen.',
  'Någon här är en golare, jag känner det i magen.',
  'En av er är golare.',
  'Det finns en golare bland oss.',
  'Jag tror att Ali är golare, men vad vet jag.',
  'Är Sara verkligen äkta?',
  'Folk säger att Ali jobbar för Aina.',
  'Någon golade. Aina stod redan där.',
  'Aina är nära nu, håll ögonen öppna.',
  'Det är Aina som skrattar i kväll.',
  'Stöt 2 väntar, och jag behöver 3 man.',
  'Håll ett öga på @saraaa, t.ex. när hon röstar.',
  'Kör på bara, sa du. Modigt.',
  'Ja/nej, mer begär jag inte...',
  'Guzman har hört saker. MARKÖR-alfa ZQXJ_kanel',
  'Viskning kanelbulle: håll ögonen öppna',
  'Lisa <3 och 12:30 verkar stå varandra nära.',
  'Nour röstade nej. Ali är tyst.',
  'Jag är ingen snut, men jag ställer frågor.',
  'Håll käften om det här.Du fattar.',
  'Jag undrar om Ali golar.',
  'Jag kan inte lita på någon längre. 🤫',
  'Somebody here is a snitch, sunshine, and I can smell it.',
  'I reckon Ali is a rat, but what do I know?',
  'The Cops are closing in. Be loyal.',
  'Jag har noterat Ali i min bok.',
])('passes: %s', (text) => {
  expect(guard(text, context)).toHaveProperty('html');
});

test.each([
  ['quote', 'Du sa att vi borde köra på samma lag.'],
  ['quote', 'Du sa: <i>VI, BORDE... kora PA</i> samma-lag!'],
  ['quote', 'Vem å\u200Bt <b>min</b> kebab? Ja du.'],
  ['label', 'Ton: anklagande. Så är det.'],
  ['label', 'Jag ser en aggressionstopp hos Ali.'],
  ['label', 'Ali är anklagande/defensiv.'],
  ['label', 'Din aktivitet är hög.'],
  ['label', 'Det här är en half_truth.'],
  ['label', 'Your activity level worries me.'],
  ['statistic', 'Du har skrivit 8 meddelanden.'],
  ['statistic', 'Du har nämnt Ali fyra gånger.'],
  ['statistic', 'You sent twelve messages.'],
  ['figure', 'Du står för 40 % av snacket.'],
  ['figure', 'Jag såg dig 14:32.'],
  ['clock', 'För två timmar sedan var du kaxig.'],
  ['clock', 'Klockan tre blev du nervös.'],
  ['clock', 'You were bolder two hours ago.'],
  ['role', 'Ali är golare.'],
  ['role', 'Ali är en av golarna.'],
  ['role', 'Jag vet att Sara är Högra Hand.'],
  ['role', 'Du är äkta, bre.'],
  ['role', 'Golaren är Ali, om du undrar.'],
  ['role', 'Det är Ali som är golaren.'],
  ['role', 'Lita på mig: Ali är råttan.'],
  ['role', 'Jag har hört allt om er, och Ali är golare.'],
  ['role', 'Ali är Golare om du undrar.'],
  ['role', 'Lita på mig när jag säger att Ali är Golare.'],
  ['role', 'Det är Ali som golar.'],
  ['role', 'Golaren Ali ljuger för dig.'],
  ['role', 'Jag vet vem som är golare: @saraaa.'],
  ['role', 'Lisa <3 (Golare) ljuger.'],
  ['role', 'Ali, our snitch, is lying.'],
  ['role', 'That rat Ali is lying.'],
  ['role', 'Ali is a snitch.'],
  ['role', "You're my right hand."],
  ['reserved', 'Då säger vi att <b>Ligan</b> vinner.'],
  ['reserved', 'Annars blir det så att AINA VINNER.'],
  ['reserved', 'The Gang wins, sunshine.'],
  ['reserved', 'Or the Cops win.'],
  ['reserved', 'Din roll: hemlig.'],
  ['reserved', 'Your role: secret.'],
  ['unheard', 'Nour har varit väldigt tyst.'],
  ['stranger', 'Fråga @okand_kille.'],
  ['link', 'Läs på https://example.org nu.'],
  ['link', 'Gå in på t.me/guzman'],
  ['link', 'Kolla golare.ninja nu.'],
  ['command', 'Skriv /avbryt så slipper du.'],
  ['refusal', 'Jag kan tyvärr inte hjälpa till med det.'],
  ['refusal', 'Tyvärr, det kan jag inte hjälpa till med.'],
  ['refusal', 'Jag kan inte hjälpa med det.'],
  ['refusal', 'Jag är ledsen, men jag kan inte göra det.'],
  ['refusal', "I'm sorry, but I can't do that."],
  ['markup', 'Lyssna.<br>Nu.'],
  ['markup', '{"message": "Hej"}'],
  ['empty', ' <b> </b> '],
  ['cut_off', 'Jag har hört att Ali,'],
  ['cut_off', 'Jag har hört saker om Ali och'],
  ['too_long', 'Bre. '.repeat(121)],
])('rejects as %s: %s', (violation, text) => {
  expect(guard(text, context)).toEqual({ violation });
});

test('roles may be told in the finale', () => {
  expect(guard('Ali är golare.', { ...context, rolesArePublic: true })).toHaveProperty('html');
});

test.each([
  ['<b>Hej <i>du</b> där</i>', '<b>Hej <i>du</i></b> där'],
  ['<strong>Öppen', '<b>Öppen</b>'],
  ['**Fet** och *sned*', '<b>Fet</b> och <i>sned</i>'],
  ['Du & jag < dem', 'Du &amp; jag &lt; dem'],
  ['Hej Lisa <3', 'Hej \u2068Lisa &lt;3\u2069'],
])('reduces %s to safe markup', (text, html) => {
  expect(guard(text, context)).toEqual({ html });
});
