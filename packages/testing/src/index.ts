export * from './certificates.ts';
export * from './chromium.ts';
export * from './describe-with.ts';
export * from './http-proxy.ts';
export {
  CONTENT_FILTER,
  NO_CREDIT,
  OPENAI_HABITS,
  type OpenAiHabits,
  THOUGHTS,
} from './openai-habits.ts';
export * from './openai-server.ts';
export * from './postgres-server.ts';
export * from './programs.ts';
export * from './redis-server.ts';
export * from './server-process.ts';
export * from './supabase-server.ts';
export * from './tcp-proxy.ts';
export * from './until.ts';
