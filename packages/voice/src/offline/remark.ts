import { blanksOf, deedOf } from '../languages/blanks.ts';
import { deedKeyOf, type Observation } from '../planning/observation.ts';
import type { RemarkPlan } from '../planning/plans.ts';
import type { Passage } from './passage.ts';
import { needsDate, type Pen, type ScriptLine } from './pen.ts';

export function offlineRemark(plan: RemarkPlan, pen: Pen): Passage {
  const { occasion, observation: seen } = plan;
  const { remarks, frames } = pen.pack;
  const answer = answerLine(plan, pen);
  if (occasion === 'call_out') return [[answer], seen ? callOut(seen, pen) : []];
  if (occasion === 'answer') {
    // He is already speaking to the one who did it.
    const pools = seen && { own: deedOf(pen, seen).toFace, frames: frames.toFace };
    return [[answer, seen && pools ? pen.tell(seen, pools, seen.seat) : undefined]];
  }
  const mood = pen.draw(remarks.moods[occasion]);
  if (!seen) return [[mood, pen.draw(remarks.musings)]];
  return [[mood, pen.tell(seen, { own: deedOf(pen, seen).about, frames: frames.about })]];
}

function answerLine({ answers, round }: RemarkPlan, pen: Pen): ScriptLine | undefined {
  if (!answers) return undefined;
  const { seat, about } = answers;
  const { remarks } = pen.pack;
  const blanks = blanksOf(pen, { seat, other: about, round });
  return (
    pen.draw(about === undefined ? [] : remarks.answersAbout, blanks) ??
    pen.draw(remarks.answers, blanks)
  );
}

function callOut(seen: Observation, pen: Pen): (ScriptLine | undefined)[] {
  const { remarks, frames, gossip } = pen.pack;
  const own = needsDate(pen, seen) ? [] : remarks.callOuts[deedKeyOf(seen)];
  const line =
    pen.draw(own, blanksOf(pen, seen), seen) ??
    pen.tell(seen, { own: deedOf(pen, seen).about, frames: frames.about });
  return [line, pen.draw(seen.drastic ? gossip.drama : remarks.signOffs)];
}
