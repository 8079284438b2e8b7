// Runs the kept sandbox from its source, and starts it again when a file changes.
import './install.mjs';
import { fileURLToPath } from 'node:url';

const fromRoot = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
/** These are read and not imported, so tsx would not know of them. */
const DATA = ['packages/voice/prompts', 'packages/sandbox/page', 'supabase/migrations'];

process.argv.splice(
  2,
  0,
  ...['watch', '--clear-screen=false', ...DATA.map((folder) => `--include=${fromRoot(folder)}`)],
  ...[fromRoot('packages/cli/src/main.ts'), 'dev'],
);
await import('tsx/cli');
