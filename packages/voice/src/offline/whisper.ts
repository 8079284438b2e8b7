import { italic, plainText } from '@golare/screens/html';
import { MAX_LENGTH } from '../guards/context.ts';
import { blanksOf, clauseOf, deedOf } from '../languages/blanks.ts';
import { seatsIn } from '../planning/observation.ts';
import type { WhisperPlan } from '../planning/plans.ts';
import { factsOf, inventionIn } from '../planning/told.ts';
import { obsessionOf } from '../repertoire.ts';
import { grudgeLines } from './grudges.ts';
import type { LinePicker, ScriptLine } from './line-picker.ts';
import { htmlOf, type Passage, without } from './passage.ts';

const MOVE_ON_ODDS = 0.25;

/** The recipient's own behaviour, then the gossip, then how Guzman's nerves are doing. */
export function offlineWhisper(plan: WhisperPlan, picker: LinePicker): Passage {
  const { whispers } = picker.pack;
  const opener = picker.draw(
    plan.trigger === 'slot'
      ? [...whispers.openers[plan.stance][plan.intensity], ...whispers.openers[plan.stance].any]
      : whispers.triggers[plan.trigger],
  );
  const link = linkToLast(plan, picker);
  const hero = plan.heroHint ? picker.draw(whispers.hero) : undefined;
  const closer = closerOf(plan, picker);
  const obsession = obsessionLine(plan, picker);
  const [grudge] = grudgeLines(plan, picker);
  const whole = [
    [opener, mirror(plan, picker)],
    [link, ...gossip(plan, picker)],
    [aside(plan, picker), tipLine(plan, picker)],
    [grudge],
    [hero, closer],
    [obsession],
  ];
  // The least important lines are dropped, in this order, until the whisper fits.
  return [link, grudge, opener, closer, obsession, hero].reduce<Passage>(
    (passage, line) =>
      plainText(htmlOf(passage)).length > MAX_LENGTH.whisper ? without(passage, line) : passage,
    whole,
  );
}

function mirror({ mirror: seen, angle }: WhisperPlan, picker: LinePicker): ScriptLine | undefined {
  if (!seen) return undefined;
  const { hearsay, toFace } = picker.pack.frames;
  return (
    picker.draw(angle === 'hearsay' ? hearsay : [], { clause: clauseOf(picker, seen) }, seen) ??
    picker.tell(seen, { own: deedOf(picker, seen).toFace, frames: toFace })
  );
}

function linkToLast(plan: WhisperPlan, picker: LinePicker): ScriptLine | undefined {
  const { subject, lastSubject, round } = plan;
  if (lastSubject === null) return undefined;
  const { again, moveOn } = picker.pack.whispers;
  const blanks = blanksOf(picker, { seat: lastSubject, round });
  if (lastSubject === subject) return picker.draw(again, blanks);
  const isNamed = seatsIn(factsOf(plan)).includes(lastSubject) || plan.tip?.about === lastSubject;
  return !isNamed && picker.random() < MOVE_ON_ODDS ? picker.draw(moveOn, blanks) : undefined;
}

function gossip(plan: WhisperPlan, picker: LinePicker): (ScriptLine | undefined)[] {
  const { gossip: seen, spin, intensity } = plan;
  const { frames, gossip: lines } = picker.pack;
  const blanks = blanksOf(picker, { seat: plan.subject, round: plan.round });
  const fact = seen
    ? picker.tell(seen, { own: deedOf(picker, seen).about, frames: frames.about })
    : undefined;
  const drama = seen?.drastic ? picker.draw(lines.drama) : undefined;
  const opinions = spin === 'for' ? lines.excuses : lines.doubts[intensity];
  const pools = { truth: opinions, half_truth: lines.twists[spin], lie: lines.lies[spin] };
  // A lie with nothing before it needs an opinion after it, or its length would give it away.
  const padding = !seen && spin === 'against' ? picker.draw(opinions, blanks) : undefined;
  return [fact, drama, picker.draw(pools[inventionIn(plan)], blanks, seen), padding];
}

function aside({ aside: seen }: WhisperPlan, picker: LinePicker): ScriptLine | undefined {
  if (!seen) return undefined;
  const { frames } = picker.pack;
  return (
    picker.draw(frames.aside, { clause: clauseOf(picker, seen) }) ??
    picker.tell(seen, { own: deedOf(picker, seen).about, frames: frames.about })
  );
}

function tipLine({ tip, seat }: WhisperPlan, picker: LinePicker): ScriptLine | undefined {
  if (!tip) return undefined;
  const { tips, tipsOnYou } = picker.pack.gossip;
  const pool = (tip.about === seat ? tipsOnYou : tips)[tip.kind];
  return picker.draw(pool, blanksOf(picker, { seat: tip.about, round: tip.round }));
}

/** The stance shows in a slot's opener; after any other trigger it has to show here. */
function closerOf(
  { onlyYou, trigger, stance }: WhisperPlan,
  { pack, draw }: LinePicker,
): ScriptLine | undefined {
  if (onlyYou) return draw(pack.whispers.onlyYou);
  return trigger === 'slot' ? undefined : draw(pack.whispers.closers[stance]);
}

function obsessionLine(plan: WhisperPlan, picker: LinePicker): ScriptLine | undefined {
  const step = obsessionOf(picker, plan);
  const line = step === undefined ? undefined : picker.draw([step]);
  return line && { ...line, html: italic(line.html) };
}
