import { anyOf, type GuardPatterns, NAME } from '../../guards/patterns.ts';

const MANY =
  '(?:zero|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|[a-z]+teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty(?:-[a-z]+)?)';
const NUMBER = `(?:\\d+|${MANY})`;
const TONE = '(?:accusing|defensive|chaotic|neutral|silent)';
const ROLE =
  '(?:golare|äkta|högra hand|snitch(?:es)?|rats?|grass|informers?|informants?|cops?|loyal|right hand|chameleon|mole|bodyguard)';
const TITLE = '(?:snitch(?:es)?|informers?|rats?|right hand|chameleon|mole|bodyguard)';
const FILLER =
  '(?:(?:not|no|a|an|the|my|our|one of|also|really|definitely|certainly|probably|truly|dirty|real) ){0,4}';

export const guards: GuardPatterns = {
  label: anyOf(
    '(?:tone|activity|targets?|stance|intensity|note) ?[:=]',
    'anomal(?:y|ies)|aggression spike|inactive|msgs?|activity level',
    'truth_level|half_truth|playernotes|behavioralhistory|storyarc',
    '(?:low|medium|high) activity|activity is (?:low|medium|high)',
    `tone is ${TONE}`,
    `${TONE} ?/ ?${TONE}`,
    '(?:["”“(\\[]|as |status:? )(?:suddenly (?:silent|quiet|active)|growing quieter)',
    `(?:classified|flagged|marked|logged|labell?ed) (?:[a-z]+ )?as ${TONE}`,
    'statistics?|behaviou?r(?:al)? (?:analysis|profile|data)|(?:my|the) (?:data|logs|analysis)',
  ),
  statistic: anyOf(
    `${NUMBER} (?:[a-z]+ )?(?:messages?|posts|texts|accusations|exclamation marks)`,
    '\\d+ (?:times|words|characters|lines|per ?cent)',
    `${MANY} per ?cent`,
    `(?:wrote|written|posted|mentioned|accused|named|said)[^.!?]{0,40} ${MANY} times`,
    'messages (?:per|an) (?:hour|minute)',
  ),
  clock: anyOf(
    `(?:one|${NUMBER}) o'clock|\\d{1,2} ?(?:am|pm|a\\.m|p\\.m)|(?:half|quarter) past ${MANY}`,
    `${NUMBER} (?:hours|hrs|minutes|mins)`,
    '(?:an|one|1) (?:hour|minute) ago',
  ),
  refusal: anyOf(
    "(?:i can't|i cannot|i won't|i'm unable to|i am unable to|i'm not able to) (?:help (?:you )?with|assist|comply|fulfil+|generate|provide|create|continue with)",
    "(?:i'm|i am) sorry,? (?:but )?i (?:can't|cannot)",
    'as an ai|language model|my guidelines|system prompt',
  ),
  dangling: anyOf('(?:and|or|but|because|the|an)$'),
  reserved: anyOf('the\\s+gang\\s+wins', 'the\\s+cops\\s+win', 'your\\s+role\\s*:'),
  silence: anyOf("quiet(?:er)?|silent|says nothing|(?:not|n't) (?:said|written|spoken)"),
  role: anyOf(
    `(?:is|are|isn't|aren't|(?<=\\p{L})'(?:s|re)) ${FILLER}${ROLE}`,
    '(?:snitch|rat|grass|informer|right hand|chameleon|mole|bodyguard) is (?!among|here|still|one of|some|not|out|close|in |at )\\p{L}+',
    '(?:works?|working) (?:for|with) the (?:cops|police|law)',
    `(?<=(?<!\\p{L})${TITLE}:? )${NAME}|${NAME}(?: \\(|: |, (?:our|my|the) )(?:${TITLE}|loyal)`,
    `has the role|role is|as (?:a|the|my) ${ROLE},? you`,
  ),
  nobody: anyOf(
    '(?:someone|somebody|nobody|no one|anyone|everyone|everybody|who|whoever|which|(?:one|two|three|some) of (?:you|us|them))(?: (?:here|else|of [a-z]+|(?:in|at|on|round|around) [a-z]+ [a-z]+|who|is)){0,3}$',
    '(?:there|here|it)$',
  ),
  hedge: anyOf(
    'maybe|perhaps|might|if|whether|think|thinks|reckon|reckons|wonder|suspect|feeling|seems|probably|suppose|hope',
    "says?|said|claims?|swears?|whispers?|rumou?rs?|heard|hear|word is|don't know|prove|pretend",
  ),
  certainty: anyOf(
    'i know (?:that|now)|trust me|believe me|for a fact|definitely|confirmed|guaranteed|no doubt',
  ),
};
