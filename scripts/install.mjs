// Installs the workspace when it is missing or older than the lockfile. Silent on stdout.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';

const root = new URL('..', import.meta.url);
const read = (path) => readFileSync(new URL(path, root), 'utf8');
const stamp = new URL('node_modules/.lockfile-hash', root);
const wanted = createHash('sha256').update(read('pnpm-lock.yaml')).digest('hex');

if (!existsSync(stamp) || readFileSync(stamp, 'utf8') !== wanted) {
  const { packageManager } = JSON.parse(read('package.json'));
  // Under `npm pack --dry-run` or `npm install --global`, those flags are inherited.
  const env = { ...process.env, npm_config_dry_run: 'false', npm_config_global: 'false' };
  const flags = [
    '--frozen-lockfile',
    '--prod=false',
    '--ignore-scripts',
    '--config.confirm-modules-purge=false',
  ];
  const { status } = spawnSync('npx', ['-y', packageManager, 'install', ...flags], {
    cwd: root,
    env,
    stdio: ['ignore', process.stderr, process.stderr],
    shell: process.platform === 'win32',
  });
  if (status !== 0) {
    console.error('Installing failed. Check that npm can reach its registry, then try again.');
    process.exit(1);
  }
  writeFileSync(stamp, wanted);
}
