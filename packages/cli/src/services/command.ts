import type { SandboxChoices } from '@golare/sandbox/run';
import { Command } from 'commander';
import { languageOption, playersOption } from '../options.ts';

export function startCommand(): Command {
  return new Command('start')
    .description('run both services: on Telegram with BOT_TOKEN, or else on the sandbox')
    .addOption(playersOption('seats in the sandbox, yours included', 5))
    .addOption(languageOption("the sandbox's language"))
    .action(startBoth);
}

export function devCommand(): Command {
  return new Command('dev')
    .description('run the sandbox, even with BOT_TOKEN, and keep its game and chats between runs')
    .addOption(playersOption('seats in a new sandbox, yours included', 5))
    .addOption(languageOption("a new sandbox's language"))
    .action(async (choices: SandboxChoices) => {
      const { runProcess } = await import('@golare/host');
      const { runSandbox } = await import('@golare/sandbox/run');
      await runProcess('start', (settings, teardown) =>
        runSandbox({ ...choices, keep: true }, settings, teardown),
      );
    });
}

export function gatewayCommand(): Command {
  return new Command('gateway')
    .description('run the bot gateway, which talks to Telegram')
    .action(async () => void (await import('@golare/bot-gateway/main')));
}

export function workerCommand(): Command {
  return new Command('worker')
    .description("run an analysis worker, which reads the chat and writes Guzman's text")
    .action(async () => void (await import('@golare/analysis-worker/main')));
}

async function startBoth(choices: SandboxChoices): Promise<void> {
  const { runProcess, runServices } = await import('@golare/host');
  await runProcess('start', async (settings, teardown, stopping) => {
    if (!settings.telegram) {
      const { runSandbox } = await import('@golare/sandbox/run');
      return runSandbox(choices, settings, teardown);
    }
    const { workerService } = await import('@golare/analysis-worker');
    const { gatewayService } = await import('@golare/bot-gateway');
    return runServices([workerService, gatewayService], settings, { teardown, stopping });
  });
}
