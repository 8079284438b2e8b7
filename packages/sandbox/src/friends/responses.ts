import type { Statement } from '@golare/behavior';
import { drawIfAny } from '@golare/game';
import { hasCue } from '../languages/packs.ts';
import type { Script } from './agenda.ts';
import type { Friend } from './cast.ts';
import { type FriendContext, isQuiet, say, talkers } from './friend-context.ts';
import { hearTheory } from './last-chance.ts';
import type { GroupLine } from './listener.ts';
import type { LineTopic } from './phrasebook.ts';
import { seconds } from './seconds.ts';
import { denyAccusation, quarrel } from './table-talk.ts';

/** Who answers a statement, and with what kind of line. */
interface FriendResponse {
  readonly friend: Friend;
  readonly topic: LineTopic;
}

/** A line that names the whole table gets answers from this many. */
const MOST_RESPONSES = 2;

/** The human always gets an answer: to what the line states, if the reader finds anything in it. */
export async function* answerHuman(context: FriendContext, line: GroupLine): Script {
  const { message, reading } = line;
  const isTheory = await hearTheory(context, line);
  yield seconds(1.5, 3.5, context.random);
  const responses = reading.statements.flatMap((said) => responseTo(context, said) ?? []);
  if (responses.length > 0) return yield* respond(context, line, responses);
  // The discussion of Sista Chansen answers a bare list of names.
  if (isTheory) return;

  const addressed = context.friends.find((friend) =>
    reading.mentions.some(({ id }) => hasId(friend, id)),
  );
  const speaker = addressed ?? drawIfAny(talkers(context), context.random);
  if (!speaker) return;
  const playing = (await context.viewOf(speaker.person.id))?.status === 'running';
  if (playing && hasCue(message.text, 'askingWho')) {
    yield* quarrel(context, speaker, null);
    return;
  }
  const topic = !playing && hasCue(message.text, 'greeting') ? 'greet' : 'answer';
  yield* respond(context, line, [{ friend: speaker, topic }]);
}

/** Friends answer each other's trust and Spanings. Two of them thank each other once a game. */
export async function* answerFriend(context: FriendContext, line: GroupLine): Script {
  const writer = line.message.from.id;
  const responses = line.reading.statements
    .filter(({ kind }) => kind === 'vouches' || kind === 'reports_spaning')
    .flatMap((said) => responseTo(context, said) ?? [])
    .filter(({ friend, topic }) => {
      const pair = [writer, friend.person.id].sort();
      const isNews = topic !== 'thank' || context.memory.isFirst(`thanks ${pair}`);
      return isNews && !isQuiet(context, friend);
    });
  if (responses.length === 0) return;
  yield seconds(1.5, 3, context.random);
  yield* respond(context, line, responses);
}

function responseTo(context: FriendContext, said: Statement): FriendResponse | undefined {
  const topic = topicFor(said, context);
  const friend =
    said.about === null
      ? bystanderFor(context, topic)
      : context.friends.find((other) => hasId(other, said.about));
  return friend && { friend, topic };
}

function topicFor({ kind, value }: Statement, { phase }: FriendContext): LineTopic {
  switch (kind) {
    case 'accuses':
      return 'defend';
    case 'vouches':
    case 'wants_on_team':
      return 'thank';
    case 'reports_spaning':
      return value === 'golare' ? 'defend' : 'thank';
    case 'wants_off_team':
      return 'leftOut';
    case 'claims_role':
      return value === 'hogra_hand' && phase !== null ? 'rivalClaim' : 'doubt';
    case 'promises_vote':
      return 'holdTo';
    case 'says_away':
      return 'seeYou';
  }
}

/** A claim to be Högra Hand is disputed by a friend who has made the same, if there is one. */
function bystanderFor(context: FriendContext, topic: LineTopic): Friend | undefined {
  const rival = context.friends.find(({ person }) => context.memory.claimants.has(person.id));
  return (topic === 'rivalClaim' && rival) || drawIfAny(talkers(context), context.random);
}

async function* respond(
  context: FriendContext,
  { message }: GroupLine,
  responses: readonly FriendResponse[],
): Script {
  const writer = context.friends.find(({ person }) => person.id === message.from.id);
  const oneEach = responses.filter(
    ({ friend }, place) => responses.findIndex((other) => other.friend === friend) === place,
  );
  for (const [place, { friend, topic }] of oneEach.slice(0, MOST_RESPONSES).entries()) {
    if (place > 0) yield seconds(1, 2.5, context.random);
    if (topic === 'defend') {
      yield* denyAccusation(context, { accused: friend, accuser: writer, accusation: message });
    } else {
      const name = message.from.first_name;
      say(context, friend, { topic, name, replyTo: message, must: true });
    }
  }
}

function hasId({ person }: Friend, id: string | null): boolean {
  return String(person.id) === id;
}
