import { italic, plainText } from '@golare/screens/html';
import { MAX_LENGTH } from '../guards/context.ts';
import { blanksOf, clauseOf, deedOf } from '../languages/blanks.ts';
import { seatsIn } from '../planning/observation.ts';
import type { WhisperPlan } from '../planning/plans.ts';
import { factsOf, inventionIn } from '../planning/told.ts';
import { obsessionOf } from '../repertoire.ts';
import { grudgeLines } from './grudges.ts';
import { htmlOf, type Passage, without } from './passage.ts';
import type { Pen, ScriptLine } from './pen.ts';

const MOVE_ON_ODDS = 0.25;

/** The recipient's own behaviour, then the gossip, then how Guzman's nerves are doing. */
export function offlineWhisper(plan: WhisperPlan, pen: Pen): Passage {
  const { whispers } = pen.pack;
  const opener = pen.draw(
    plan.trigger === 'slot'
      ? [...whispers.openers[plan.stance][plan.intensity], ...whispers.openers[plan.stance].any]
      : whispers.triggers[plan.trigger],
  );
  const link = linkToLast(plan, pen);
  const hero = plan.heroHint ? pen.draw(whispers.hero) : undefined;
  const closer = closerOf(plan, pen);
  const obsession = obsessionLine(plan, pen);
  const [grudge] = grudgeLines(plan, pen);
  const whole = [
    [opener, mirror(plan, pen)],
    [link, ...gossip(plan, pen)],
    [aside(plan, pen), tipLine(plan, pen)],
    [grudge],
    [hero, closer],
    [obsession],
  ];
  return [link, grudge, opener, closer, obsession, hero].reduce<Passage>(
    (passage, line) =>
      plainText(htmlOf(passage)).length > MAX_LENGTH.whisper ? without(passage, line) : passage,
    whole,
  );
}

function mirror({ mirror: seen, angle }: WhisperPlan, pen: Pen): ScriptLine | undefined {
  if (!seen) return undefined;
  const { hearsay, toFace } = pen.pack.frames;
  return (
    pen.draw(angle === 'hearsay' ? hearsay : [], { clause: clauseOf(pen, seen) }, seen) ??
    pen.tell(seen, { own: deedOf(pen, seen).toFace, frames: toFace })
  );
}

function linkToLast(plan: WhisperPlan, pen: Pen): ScriptLine | undefined {
  const { subject, lastSubject, round } = plan;
  if (lastSubject === null) return undefined;
  const { again, moveOn } = pen.pack.whispers;
  const blanks = blanksOf(pen, { seat: lastSubject, round });
  if (lastSubject === subject) return pen.draw(again, blanks);
  const isNamed = seatsIn(factsOf(plan)).includes(lastSubject) || plan.tip?.about === lastSubject;
  return !isNamed && pen.random() < MOVE_ON_ODDS ? pen.draw(moveOn, blanks) : undefined;
}

function gossip(plan: WhisperPlan, pen: Pen): (ScriptLine | undefined)[] {
  const { gossip: seen, spin, intensity } = plan;
  const { frames, gossip: lines } = pen.pack;
  const blanks = blanksOf(pen, { seat: plan.subject, round: plan.round });
  const fact = seen
    ? pen.tell(seen, { own: deedOf(pen, seen).about, frames: frames.about })
    : undefined;
  const drama = seen?.drastic ? pen.draw(lines.drama) : undefined;
  const opinions = spin === 'for' ? lines.excuses : lines.doubts[intensity];
  const pools = { truth: opinions, half_truth: lines.twists[spin], lie: lines.lies[spin] };
  // A lie with nothing before it needs an opinion after it, or its length would give it away.
  const padding = !seen && spin === 'against' ? pen.draw(opinions, blanks) : undefined;
  return [fact, drama, pen.draw(pools[inventionIn(plan)], blanks, seen), padding];
}

function aside({ aside: seen }: WhisperPlan, pen: Pen): ScriptLine | undefined {
  if (!seen) return undefined;
  const { frames } = pen.pack;
  return (
    pen.draw(frames.aside, { clause: clauseOf(pen, seen) }) ??
    pen.tell(seen, { own: deedOf(pen, seen).about, frames: frames.about })
  );
}

function tipLine({ tip, seat }: WhisperPlan, pen: Pen): ScriptLine | undefined {
  if (!tip) return undefined;
  const { tips, tipsOnYou } = pen.pack.gossip;
  const pool = (tip.about === seat ? tipsOnYou : tips)[tip.kind];
  return pen.draw(pool, blanksOf(pen, { seat: tip.about, round: tip.round }));
}

/** The stance shows in a slot's opener; after any other trigger it has to show here. */
function closerOf(
  { onlyYou, trigger, stance }: WhisperPlan,
  { pack, draw }: Pen,
): ScriptLine | undefined {
  if (onlyYou) return draw(pack.whispers.onlyYou);
  return trigger === 'slot' ? undefined : draw(pack.whispers.closers[stance]);
}

function obsessionLine(plan: WhisperPlan, pen: Pen): ScriptLine | undefined {
  const step = obsessionOf(pen, plan);
  const line = step === undefined ? undefined : pen.draw([step]);
  return line && { ...line, html: italic(line.html) };
}
