import type { Mood } from '@golare/behavior';
import { type Outcome, seededRandom, type Vote } from '@golare/game';
import { recordGame } from '@golare/simulation/rehearsal';
import { describe, expect, test } from '@jest/globals';
import { cuesOf, findCue, only } from '../guzman.fixture.ts';
import type { Scene } from '../scene.ts';
import { pickMessages } from './material.ts';
import { isSameNews, traitsOf } from './observation.ts';
import { observeChat } from './observe-chat.ts';
import { observeTable } from './observe-table.ts';
import { planRemark } from './plan-remark.ts';
import { planWhispers } from './plan-whispers.ts';
import { planSchema } from './plans.ts';
import { advanceStory } from './story.ts';
import { storySchema } from './story-schema.ts';
import { factsOf } from './told.ts';
import { triggerOf } from './trigger.ts';

const { roles } = recordGame();
const { scene: early } = findCue('whisper');
const { scene: changed } = findCue('remark', ({ plan }) =>
  Boolean(plan.observation && traitsOf(plan.observation).source === 'change'),
);

function whisperIn(scene: Scene, seed: number, dealt = roles) {
  const trigger = { kind: 'slot', round: scene.view.round } as const;
  return planWhispers({ scene, trigger, roles: dealt, seed: 'game', random: seededRandom(seed) });
}

describe('triggers', () => {
  test.each([
    ['ja ja ja nej nej', true],
    ['ja ja nej nej nej', true],
    ['ja ja nej nej', true],
    ['ja ja ja ja nej nej', false],
    ['ja', false],
  ])('a ballot of %s is close: %s', (ballot, close) => {
    const votes = [...(ballot.split(' ') as Vote[]), null];
    const event = {
      type: 'vote_closed' as const,
      round: 2,
      attempt: 1,
      team: [],
      votes,
      approved: true,
    };
    expect(triggerOf(event)).toEqual(close ? { kind: 'close_vote', round: 2 } : null);
  });

  test.each([
    ['success', undefined],
    ['fail', 'failed_job'],
    ['kaos_fail', 'kaos'],
  ] as const)('the outcome %s gives %s', (outcome, kind) => {
    const score = { ligan: 0, aina: 0 };
    const event = {
      type: 'round_revealed' as const,
      round: 1,
      outcome,
      team: [],
      golaCount: 0,
      score,
    };
    expect(triggerOf(event)?.kind).toBe(kind);
  });
});

describe('whisper plans', () => {
  test('repeat from a seed, survive storage, and hold no names, chat or roles', () => {
    const cues = cuesOf({ seed: 3 });
    const stored = JSON.stringify(cues.map(({ plan }) => plan));
    expect(planSchema.array().parse(JSON.parse(stored))).toEqual(
      cuesOf({ seed: 3 }).map(({ plan }) => plan),
    );
    expect(stored).not.toMatch(/akta|golare|hogra|Sara|Ali| /);
  });

  test('go to the same people whatever the roles and the chat', () => {
    const busy = { ...changed, whispers: [] };
    const unheard = { ...busy, listening: [], chat: [] };
    for (let seed = 0; seed < 50; seed++) {
      expect(whisperIn(unheard, seed, roles.toReversed()).map(({ userId }) => userId)).toEqual(
        whisperIn(busy, seed).map(({ userId }) => userId),
      );
    }
  });

  test('make a new anomaly the topic of the next whisper', () => {
    for (let seed = 0; seed < 50; seed++) {
      const [plan] = whisperIn({ ...changed, whispers: [] }, seed);
      const sources = factsOf(plan).map((seen) => traitsOf(seen).source);
      expect(sources).toContain('change');
    }
  });

  test('name everyone they draw on, and sharpen with the rounds', () => {
    for (const { plan, scene } of only('whisper', cuesOf({ seed: 2 }))) {
      const seats = [plan.seat, plan.subject, ...plan.overview.map(({ seat }) => seat)];
      expect(plan.about).toEqual(
        expect.arrayContaining(seats.map((at) => scene.view.seats[at]?.userId)),
      );
      expect(plan.intensity).toBe(
        ['vague', 'vague', 'specific', 'pointed', 'pointed'][plan.round - 1],
      );
    }
  });

  test('stop when the game has ended', () => {
    expect(whisperIn({ ...early, view: { ...early.view, status: 'ended' } }, 1)).toEqual([]);
  });

  test("pick the recipient's two most telling lines", () => {
    const chat = [
      'golare!!',
      'jag litar inte på det här laget',
      'vi ses på bussen i morgon då',
      'vem röstade nej, är det nån som ljuger här',
    ].map((text, id) => ({ id, text, userId: 101, at: early.now }));
    const others = {
      id: 9,
      text: 'golare golare golare, ni ljuger allihop',
      userId: 102,
      at: early.now,
    };
    expect(pickMessages({ ...early, chat: [...chat, others] }, 0)).toEqual([3, 1]);
  });
});

describe('observations', () => {
  test('say what each seat did on a ballot', () => {
    const votes: (Vote | null)[] = ['ja', 'nej', 'ja', 'nej', null, 'ja'];
    const attempts = [{ number: 1, capo: 0, team: [0, 1], votes, result: 'approved' as const }];
    const round = {
      number: 1,
      teamSize: 2,
      attempts,
      team: [0, 1],
      outcome: 'fail' as const,
      golaCount: 1,
    };
    const seen = observeTable({ ...early.view, capo: null, rounds: [round] }, 1);
    expect(
      early.view.seats.map(({ seat }) =>
        seen.filter((one) => one.seat === seat).map(({ kind }) => kind),
      ),
    ).toEqual([
      ['picked_self', 'on_failed_job'],
      ['picked', 'no_to_own_team', 'on_failed_job'],
      ['left_out', 'backed_failure'],
      ['left_out', 'foresaw_failure'],
      ['left_out', 'skipped_vote'],
      ['left_out', 'backed_failure'],
    ]);
  });

  test('hold no silence or change that the bot could not hear', () => {
    const sources = observeChat({ ...changed, hearing: false }).map(
      (seen) => traitsOf(seen).source,
    );
    expect(new Set(sources)).toEqual(new Set(['chat']));
  });
});

describe('remarks', () => {
  const random = seededRandom(1);
  const inMood = (kind: Mood['kind'], messagesLastHour: number): Scene => ({
    ...early,
    statements: [],
    chat: [],
    analysis: { ...early.analysis, mood: { kind, energy: 'high', messagesLastHour } },
  });

  test.each([
    ['tense', 20, 'tense'],
    ['quiet', 0, 'quiet'],
    ['friendly', 1, 'friendly'],
    ['friendly', 2, undefined],
  ] as const)('a %s chat with %i lines in the last hour gets %s', (kind, lines, occasion) => {
    expect(planRemark({ scene: inMood(kind, lines), random })?.occasion).toBe(occasion);
  });

  test('he does not comment twice within a game hour', () => {
    const tense = inMood('tense', 20);
    const plan = planRemark({ scene: tense, random });
    const remarks = plan ? [{ plan, at: tense.now - 1000 }] : [];
    expect(planRemark({ scene: { ...tense, remarks }, random })).toBeNull();
  });

  test('a room is not called quiet when somebody in it is not heard', () => {
    const quiet = inMood('quiet', 0);
    for (const scene of [
      { ...quiet, listening: quiet.listening.slice(1) },
      { ...quiet, hearing: false },
    ]) {
      expect(planRemark({ scene, random })?.occasion).toBe('table');
    }
  });
});

describe('the story', () => {
  const after = (outcomes: Outcome[]): Scene => ({
    ...early,
    analysis: { ...early.analysis, mood: { kind: 'friendly', energy: 'low', messagesLastHour: 0 } },
    view: {
      ...early.view,
      round: outcomes.length,
      rounds: outcomes.map((outcome, at) => ({
        number: at + 1,
        teamSize: 2,
        attempts: [],
        team: [],
        outcome,
        golaCount: 0,
      })),
    },
  });

  test.each<[Outcome[], string, string]>([
    [['success'], 'rising', 'smug'],
    [['success', 'fail'], 'cracks', 'furious'],
    [['fail', 'success'], 'comeback', 'wary'],
    [['kaos_fail', 'fail'], 'hunted', 'paranoid'],
    [['fail', 'success', 'fail', 'success'], 'showdown', 'paranoid'],
  ])('after %j it is %s and Guzman is %s', (outcomes, storyArc, mood) => {
    expect(advanceStory(after(outcomes))).toMatchObject({ storyArc, mood });
  });

  test('no two missions tell the same thing about the group', () => {
    const told = only('narration', cuesOf({ seed: 2 })).flatMap(({ plan }) =>
      plan.scene === 'mission' ? (plan.observation ?? []) : [],
    );
    expect(told.length).toBeGreaterThan(1);
    expect(
      told.filter((seen) => told.some((other) => other !== seen && isSameNews(seen, other))),
    ).toEqual([]);
  });

  test("a replay keeps a round's first summary and leaves later rounds out", () => {
    const story = advanceStory(after(['success']));
    expect(advanceStory({ ...after(['success', 'fail']), story }, 1)).toEqual(story);
    expect(storySchema.parse({ v: 1, playerNotes: {}, ...story })).toEqual(story);
  });
});
