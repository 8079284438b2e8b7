import { plainText } from '@golare/screens/html';
import { expect, test } from '@jest/globals';
import { debrief } from './debrief.ts';
import { findCue } from './guzman.fixture.ts';
import type { WhisperPlan } from './planning/plans.ts';
import type { Scene } from './scene.ts';

const { scene: ended } = findCue('narration', ({ plan }) => plan.scene === 'finale');
const { plan: base, scene: running } = findCue('whisper', ({ scene }) => scene.whispers.length > 0);

function told(round: number, truth: WhisperPlan['truth'], delivered = true) {
  const gossip = { kind: 'accuses', seat: 1, other: 0, round } as const;
  return { delivered, plan: { ...base, userId: 101, seat: 0, subject: 1, round, truth, gossip } };
}

function read(scene: Scene) {
  return debrief(scene).map(({ userId, text }) => [
    userId,
    plainText(text)
      .replace(/\p{Cf}/gu, '')
      .split('\n')
      .slice(2, -2),
  ]);
}

test('tells a player how true each delivered whisper was', () => {
  const whispers = [told(1, 'truth'), told(2, 'half_truth'), told(3, 'lie'), told(4, 'lie', false)];
  expect(read({ ...ended, whispers })).toEqual([
    [
      101,
      [
        '✅ Stöt 1: sant. Det stämmer att Ali har pekat ut dig gång på gång.',
        '🌗 Stöt 2: halvsant. Det stämmer att Ali har pekat ut dig gång på gång. Resten var krydda.',
        '🤥 Stöt 3: lögn. Historien om Ali hittade jag på.',
      ],
    ],
  ]);
});

test('does not repeat the chat of somebody who has since declined', () => {
  expect(read({ ...ended, whispers: [told(1, 'truth')], listening: [101] })).toEqual([
    [101, ['✅ Stöt 1: sant. Det stämmer att jag hade märkt nåt hos Ali.']],
  ]);
});

test('says nothing before the end', () => {
  expect(debrief(running)).toEqual([]);
});
