import { unlessUnreadable } from '@golare/store';
import { type ActiveGateway, persist } from '../active-gateway.ts';
import { CommandRunner } from './command-runner.ts';

/**
 * Takes the games over if BOT_TOKEN was another bot's before. A bot may write only to people who
 * have started it, so each game is held until its players have. Nothing may be sent before this.
 */
export function adoptBot(gateway: ActiveGateway): Promise<void> {
  const { store, clock, telegram, log } = gateway;
  const runner = new CommandRunner(gateway, () => undefined);
  return persist(gateway, 'Could not take the games over', async () => {
    const games = await store.games.ofFormerBot();
    if (games)
      log.warn({ games: games.length }, 'BOT_TOKEN is a new bot, which players must start');
    const since = Math.floor(clock.now());
    const trace = `new-bot-${telegram.me.id}-${since}`;
    for (const id of games ?? []) {
      await runner
        .play(id, { type: 'hold', reason: 'new_bot', since }, { id: trace, trace })
        .catch(unlessUnreadable);
    }
    await store.players.adoptBot();
  });
}
