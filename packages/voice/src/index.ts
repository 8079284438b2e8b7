export { type Debrief, debrief } from './debrief.ts';
export type { GuardViolation } from './guards/guard.ts';
export { createGuzman, type Guzman, type Wording, type WordOptions } from './guzman.ts';
export { describeObservation } from './languages/describe.ts';
export {
  createModelClient,
  type ModelClient,
  type ModelClientOptions,
} from './model/client.ts';
export type { ModelDescription } from './model/describe-model.ts';
export type { ModelFailure } from './model/failure.ts';
export type { CallRecord, Ledger } from './model/ledger.ts';
export { createMemoryLedger } from './model/memory-ledger.ts';
export type { LineLabel } from './model/tone-call.ts';
export { epilogue } from './offline/grudges.ts';
export { linesBehind } from './planning/material.ts';
export {
  type NextMission,
  nextMissionSchema,
  stillFits,
  tableDigest,
} from './planning/next-mission.ts';
export { type Observation, traitsOf } from './planning/observation.ts';
export { planNarration } from './planning/plan-narration.ts';
export { planRemark } from './planning/plan-remark.ts';
export { planWhispers, type WhisperRequest } from './planning/plan-whispers.ts';
export {
  type NarrationPlan,
  narrationPlanSchema,
  type Plan,
  planSchema,
  type RemarkPlan,
  remarkPlanSchema,
  type WhisperPlan,
  whisperPlanSchema,
} from './planning/plans.ts';
export { advanceStory } from './planning/story.ts';
export { type Story, storySchema } from './planning/story-schema.ts';
export { factsOf, type ToldTopic, topicsOf } from './planning/told.ts';
export { type Trigger, triggerOf } from './planning/trigger.ts';
export { loadPromptFiles, type PromptFiles } from './prompts/files.ts';
export { markOf, maskedPrompt, maskedTonePrompt, maskQuotes, unmask } from './prompts/masking.ts';
export type { ToneBatch } from './prompts/tone-prompt.ts';
export { fingerprintOf } from './repertoire.ts';
export {
  type HeardLine,
  type HeardStatement,
  labelAt,
  type PastRemark,
  type PastWhisper,
  profileAt,
  type Scene,
  type Tip,
} from './scene.ts';
