export * from './describe-with.ts';
export * from './openai-server.ts';
export * from './postgres-server.ts';
export * from './programs.ts';
export * from './redis-server.ts';
export * from './server-process.ts';
export * from './supabase-server.ts';
export * from './until.ts';
