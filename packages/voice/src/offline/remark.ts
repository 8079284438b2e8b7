import { blanksOf, deedOf } from '../languages/blanks.ts';
import { deedKeyOf, type Observation } from '../planning/observation.ts';
import type { RemarkPlan } from '../planning/plans.ts';
import { type LinePicker, needsDate, type ScriptLine } from './line-picker.ts';
import type { Passage } from './passage.ts';

export function offlineRemark(plan: RemarkPlan, picker: LinePicker): Passage {
  const { occasion, observation: seen } = plan;
  const { remarks, frames } = picker.pack;
  const answer = answerLine(plan, picker);
  if (occasion === 'call_out') return [[answer], seen ? callOut(seen, picker) : []];
  if (occasion === 'answer') {
    // He is already speaking to the one who did it.
    const pools = seen && { own: deedOf(picker, seen).toFace, frames: frames.toFace };
    return [[answer, seen && pools ? picker.tell(seen, pools, seen.seat) : undefined]];
  }
  const mood = picker.draw(remarks.moods[occasion]);
  if (!seen) return [[mood, picker.draw(remarks.musings)]];
  return [[mood, picker.tell(seen, { own: deedOf(picker, seen).about, frames: frames.about })]];
}

function answerLine({ answers, round }: RemarkPlan, picker: LinePicker): ScriptLine | undefined {
  if (!answers) return undefined;
  const { seat, about } = answers;
  const { remarks } = picker.pack;
  const blanks = blanksOf(picker, { seat, other: about, round });
  return (
    picker.draw(about === undefined ? [] : remarks.answersAbout, blanks) ??
    picker.draw(remarks.answers, blanks)
  );
}

function callOut(seen: Observation, picker: LinePicker): (ScriptLine | undefined)[] {
  const { remarks, frames, gossip } = picker.pack;
  const own = needsDate(picker, seen) ? [] : remarks.callOuts[deedKeyOf(seen)];
  const line =
    picker.draw(own, blanksOf(picker, seen), seen) ??
    picker.tell(seen, { own: deedOf(picker, seen).about, frames: frames.about });
  return [line, picker.draw(seen.drastic ? gossip.drama : remarks.signOffs)];
}
