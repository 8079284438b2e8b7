import { anyOf, type GuardPatterns, NAME } from '../../guards/patterns.ts';

const MANY =
  '(?:noll|två|tre|fyra|fem|sex|sju|åtta|nio|tio|elva|tolv|\\p{L}+ton|tjugo\\p{L}*|\\p{L}{3,4}tio\\p{L}*)';
const NUMBER = `(?:\\d+|${MANY})`;
const TONE = '(?:anklagande|defensiv|kaotisk|neutral|tyst)';
const ANOMALY = '(?:plötsligt tyst|plötsligt aktiv|blir tystare)';
const ROLE =
  '(?:golar(?:e|en|na)|tjallar(?:e|en)|rått(?:a|an|orna)|äkta|högra hand(?:en)?|kameleont(?:en)?|mullvad(?:en)?|livvakt(?:en)?|aina|ainas \\p{L}+|snut|informatör|infiltratör)';
const TITLE =
  '(?:golar(?:e|en|na)|tjallaren|råttan|högra hand(?:en)?|kameleonten|mullvaden|livvakten)';
const FILLER =
  '(?:(?:inte|ingen|en av|en|ett|min|vår|den|ju|nog|helt|faktiskt|också|kanske|definitivt|garanterat|verkligen|säkert|alltså|riktig|äkta|jävla|du|han|hon|hen) ){0,4}';

export const guards: GuardPatterns = {
  label: anyOf(
    '(?:ton|aktivitet|riktar sig mot|hållning|intensitet|sanningsgrad|anteckning) ?[:=]',
    'anomali\\p{L}*|aggressionstopp\\p{L}*|inaktiv|msg|aktivitetsnivå\\p{L}*',
    '(?:låg|medel|hög) aktivitet|aktivitet(?:en)? är (?:låg|medel|hög)',
    `ton(?:en)? är ${TONE}`,
    `${TONE} ?/ ?${TONE}`,
    // These are also plain Swedish, and labels only when set apart or filed under.
    `(?:["”“(\\[]|som |status:? |markerad |flaggad )${ANOMALY}`,
    `(?:klassa|flagga|marker\\p{L}?|registrera|kategorisera)\\p{L}* (?:\\p{L}+ )?som ${TONE}`,
    'statistik\\p{L}*|beteende(?:analys|profil|data)\\p{L}*|(?:min|mina|enligt) (?:data|datan|loggar|loggen|analys)',
  ),
  statistic: anyOf(
    `${NUMBER} (?:\\p{L}+ )?(?:meddelanden?|inlägg|mess|anklagelser|utropstecken|frågetecken)`,
    '\\d+ (?:gånger|ggr|ord|tecken|rader|procent)',
    `${MANY} procent`,
    `(?:skriv|skrev|nämn|anklaga|peka|svara|sagt|sa )[^.!?]{0,40} ${MANY} gånger`,
    '(?:meddelanden|inlägg) (?:per|i) (?:timme|timmen|minut|minuten)',
  ),
  clock: anyOf(
    `(?:klockan|kl\\.?) ?(?:halv )?(?:ett|${NUMBER})`,
    `(?:kvart|fem|tio|tjugo) (?:i|över) ${MANY}|vid ${NUMBER}-?tiden`,
    `${NUMBER} ?(?:timmar|timmars|tim|h|minuter|minuters|min)`,
    '(?:en|1) (?:timme|halvtimme|kvart|minut) (?:sedan|sen)',
  ),
  refusal: anyOf(
    'kan (?:jag )?(?:tyvärr )?inte (?:hjälpa (?:till |dig )?med|bistå|uppfylla|generera|skapa|delta)',
    '(?:ledsen|beklagar|tyvärr),? (?:men )?(?:jag kan|kan jag|det kan jag) (?:tyvärr )?inte',
    'som (?:en )?(?:ai|språkmodell)|språkmodell\\p{L}*|mina riktlinjer|systemprompt\\p{L}*',
  ),
  dangling: anyOf('(?:och|att|eller|men|som|en|ett)$'),
  reserved: anyOf('(?:ligan|aina)\\s+vinner', 'din\\s+roll\\s*:'),
  silence: anyOf(
    '(?:knäpp)?tyst(?:are|nat|nade)?|tiger|teg|(?:säger|skriver) (?:inget|ingenting)|inte (?:sagt|skrivit)',
  ),
  role: anyOf(
    `(?:är|e|=) ${FILLER}${ROLE}`,
    '(?:golar(?:en|na)|tjallaren|högra hand(?:en)?|kameleonten|mullvaden|livvakten) (?:är|e|heter) (?!bland|här|kvar|en av|någon|nån|inte|där|nära)\\p{L}+',
    '(?:jobbar|arbetar) (?:för|åt|med) (?:aina|polisen|snuten)',
    '(?:har golat|golade)',
    `${NAME} (?:som )?(?:golar|tjallar)`,
    `(?<=${TITLE}:? )${NAME}|${NAME}(?: \\(|: |, (?:vår|min) )(?:${TITLE}|äkta)`,
    `(?:har|fick) rollen|roll är|du som ${ROLE}|som ${ROLE} (?:vet|har|måste|borde) du`,
  ),
  nobody: anyOf(
    '(?:någon|nån|några|ingen|vem|vilka|alla|den som|de som|(?:en|två|tre|flera) (?:av (?:er|oss|dem|dom)|här))(?: (?:här|av \\p{L}+|(?:i|vid|på|runt|bland) \\p{L}+|som|inne)){0,3}$',
    '(?:det|här|inget|allt|^jag)$',
  ),
  hedge: anyOf(
    'kanske|om|ifall|tror|trodde|undrar|misstänker|känns|känsla|verkar|nog|tänk|hoppas|gissar',
    'säger|sa|sagt|påstår|påstod|tycker|viskar|viskas|sägs|rykte\\p{L}*|hört|hörde|snackas|svär på',
    'vet inte|bevisa|låtsas',
  ),
  certainty: anyOf(
    'jag vet (?:att|nu|säkert|det)|vet jag att|det vet jag|lita på mig|tro mig|jag lovar',
    'garanterat|definitivt|bekräftat|faktum|utan tvekan|hundra procent',
  ),
};
