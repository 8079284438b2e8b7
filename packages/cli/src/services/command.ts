import { constants, getPriority, setPriority } from 'node:os';
import { setFlagsFromString } from 'node:v8';
import { loadSettings } from '@golare/runtime';
import { Command } from 'commander';
import { languageOption, playersOption } from '../options.ts';
import type { SandboxChoices } from './run-sandbox.ts';
import type { Service } from './run-services.ts';
import { Teardown } from './teardown.ts';

/** Longer than a Bot API call may take, and shorter than compose waits before it kills. */
const LONGEST_STOP_MS = 20_000;

export function startCommand(): Command {
  return new Command('start')
    .description('run both services: on Telegram with BOT_TOKEN, or else on the sandbox')
    .addOption(playersOption('seats in the sandbox, yours included', 5))
    .addOption(languageOption("the sandbox's language"))
    .action((choices: SandboxChoices) => serve('start', choices));
}

export function gatewayCommand(): Command {
  return new Command('gateway')
    .description('run the bot gateway, which talks to Telegram')
    .action(() => serve('gateway'));
}

export function workerCommand(): Command {
  return new Command('worker')
    .description("run an analysis worker, which reads the chat and writes Guzman's text")
    .action(() => serve('worker'));
}

async function serve(service: Service, choices?: SandboxChoices): Promise<void> {
  const settings = loadSettings(service);
  // On a large machine V8 would let the heap grow fourfold between collections.
  setFlagsFromString('--heap-growing-percent=60');
  const signalled = stopSignal();
  const teardown = new Teardown();
  try {
    const greeting =
      choices && !settings.telegram
        ? (await import('./run-sandbox.ts')).runSandbox(choices, settings, teardown)
        : (await import('./run-services.ts')).runServices(service, settings, teardown);
    console.log(await greeting);
    if (service === 'worker') yieldToGateway();
    await signalled;
  } finally {
    await teardown.run();
  }
  // A library's reconnection timer must not keep a stopped service alive.
  process.exit(0);
}

/** On a machine that they share, a tap goes before Guzman's work. */
function yieldToGateway(): void {
  try {
    setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
  } catch {
    // Some hosts forbid it, and it is only a courtesy.
  }
}

/** npm passes a terminal's Ctrl-C on, so a second signal is no sign of impatience. */
function stopSignal(): Promise<void> {
  return new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM']) {
      process.on(signal, () => {
        setTimeout(giveUp, LONGEST_STOP_MS).unref();
        resolve();
      });
    }
  });
}

function giveUp(): never {
  console.error('Stopping took too long. What was unfinished is taken up at the next start.');
  process.exit(1);
}
