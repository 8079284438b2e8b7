import { cutAtGrapheme } from '@golare/behavior/capture';
import { fill, type Naming } from '../languages/blanks.ts';
import { LONGEST_EXCERPT } from '../planning/material.ts';
import { labelAt, profileAt, seatOfUser } from '../scene.ts';

/** Chat lines as quoted material, in the order written, each with its writer and addressee. */
export function excerptsOf(lineIds: readonly number[], naming: Naming): string {
  const { scene, pack, name } = naming;
  const { toAll, toOne } = pack.briefing.excerpt;
  return scene.chat
    .filter(({ id }) => lineIds.includes(id))
    .toSorted((a, b) => a.at - b.at)
    .flatMap(({ userId, replyTo, text }) => {
      const [from, to] = [seatOfUser(scene, userId), seatOfUser(scene, replyTo)];
      // Consent may have been withdrawn since the plan was made.
      if (from === undefined || !profileAt(scene, from)) return [];
      return fill(to === undefined ? toAll : toOne, {
        who: name(labelAt(scene, from)),
        other: to === undefined ? '' : name(labelAt(scene, to)),
        text: JSON.stringify(cutAtGrapheme(text, LONGEST_EXCERPT)),
      });
    })
    .join(' ');
}
