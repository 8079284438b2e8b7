import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Environment } from '@golare/runtime';
import { type ServerProcess, startServerProcess } from '@golare/testing';

export interface Ran {
  readonly code: number;
  readonly stdout: string;
  readonly stderr: string;
}

export interface Running extends ServerProcess {
  /** Where it serves HTTP. */
  readonly url: string;
}

interface Launch {
  readonly ready: RegExp;
  readonly env?: Environment;
  readonly nodeFlags?: readonly string[];
}

const LAUNCHER = fileURLToPath(new URL('../../../scripts/golare.mjs', import.meta.url));
/** Nothing listens there, so a setting that a test forgets cannot reach a real service. */
const NOWHERE = 'http://127.0.0.1:9';

/** Settings that lift the bot's own rate limits, for a Bot API server that has none. */
export const RAISED_RATES = {
  TELEGRAM_RATE_GLOBAL: '100000',
  TELEGRAM_RATE_CHAT: '100000',
  TELEGRAM_RATE_GROUP: '100000',
};

/** Node's flags for a process whose machine's clock is `ms` behind, and steps back at SIGUSR2. */
export function clockBehind(ms: number, stepMs = 0): string[] {
  const script = `const now = Date.now;
    let behind = ${ms};
    Date.now = () => now() - behind;
    process.on('SIGUSR2', () => {
      behind += ${stepMs};
      console.log('The clock stepped back');
    });`;
  return ['--import', `data:text/javascript,${encodeURIComponent(script)}`];
}

/** Runs the real command in a scratch folder, with no settings but those that are given. */
export class Shell {
  readonly folder: string = mkdtempSync(join(tmpdir(), 'golare-'));
  readonly #started: ServerProcess[] = [];
  readonly #env: Environment;

  constructor(env: Environment = {}) {
    const base = { TELEGRAM_API_ROOT: NOWHERE, OPENAI_BASE_URL: NOWHERE, PORT: '0' };
    this.#env = { PATH: process.env.PATH, ...base, ...env };
  }

  run(args: readonly string[], env: Environment = {}, command = LAUNCHER): Promise<Ran> {
    const options = { cwd: this.folder, env: { ...this.#env, ...env }, maxBuffer: 2 ** 26 };
    return new Promise((resolve) => {
      execFile(process.execPath, [command, ...args], options, (error, stdout, stderr) =>
        resolve({ code: error ? Number(error.code ?? 1) : 0, stdout, stderr }),
      );
    });
  }

  /** Starts a service, which flags may follow, and waits until it says that it is running. */
  async start(
    service: string,
    env: Environment = {},
    nodeFlags: readonly string[] = [],
  ): Promise<Running> {
    const ready = /Golare is running.* (http:\/\/[^/\s]+)\//;
    const started = await this.launch(service, { ready, env, nodeFlags });
    return { ...started, url: ready.exec(started.output())?.[1] ?? '' };
  }

  /** Starts a service, and waits until it prints what `ready` matches. */
  async launch(service: string, { ready, env, nodeFlags = [] }: Launch): Promise<ServerProcess> {
    const args = [...nodeFlags, LAUNCHER, ...service.split(' ')];
    const started = await startServerProcess([process.execPath, ...args], {
      cwd: this.folder,
      env: { ...this.#env, ...env },
      ready,
    });
    this.#started.push(started);
    return started;
  }

  async close(): Promise<void> {
    await Promise.all(this.#started.map((started) => started.end('SIGKILL')));
    rmSync(this.folder, { recursive: true, force: true });
  }
}
