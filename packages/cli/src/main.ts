#!/usr/bin/env node
// Node reads source maps only for what is loaded after this call, so the program is imported late.
process.setSourceMapsEnabled(true);
await import('./program.ts');
