// npm runs this to pack, and to install from a git URL. pnpm also runs it after each install of the
// workspace, which runs from source and needs no build.
import { basename } from 'node:path';

const { npm_execpath: manager = '', npm_command: command } = process.env;
if (!basename(manager).startsWith('pnpm') || ['pack', 'publish'].includes(command)) {
  await import('./build.mjs');
}
