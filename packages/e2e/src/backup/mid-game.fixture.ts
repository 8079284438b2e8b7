import { LABELS } from '@golare/fake-telegram';
import type { ChoiceContext } from '@golare/sandbox';
import { type Rig, type SeatedGroup, SIX_NAMES } from '../rig.fixture.ts';

const LINES = ['Nora är golare, jag lovar', 'det var inte jag!', 'vi får se hur det går 🤔'];

/** Plays a talkative game up to round 2's ballot, and has the first three players vote JA. */
export async function playHalfway(rig: Rig): Promise<SeatedGroup & { id: string }> {
  const chat = ({ person, pickers }: ChoiceContext): string | null =>
    LINES[(person.id + pickers) % LINES.length] ?? null;
  const seated = rig.seat(SIX_NAMES, { chat });
  const { group, table, people } = seated;
  await table.gather();
  await Promise.all([table.start(), rig.settle()]);
  const game = () => rig.store.games.liveInChat(group.id);
  await rig.play(
    table,
    async () => (await game())?.state.rounds.length === 2 && group.withButton(LABELS.yes),
  );
  const ballot = await group.waitForButton(LABELS.yes);
  for (const person of people.slice(0, 3)) await person.tap(ballot, LABELS.yes);
  await rig.settle();
  return { ...seated, id: (await game())?.id ?? '' };
}
