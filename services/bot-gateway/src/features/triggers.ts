import {
  type CommandId,
  commandNames,
  parseTap,
  type Tap,
  type TapKind,
  type TapOf,
} from '@golare/screens';
import type { StoredGame } from '@golare/store';
import type { CommandContext, Composer, Filter } from 'grammy';
import type { GameContext } from '../context.ts';
import { languageHere, notify, refuse } from './responses.ts';

export type Feature = Composer<GameContext>;
/** An update that somebody sent or tapped in a chat. */
export type PersonContext = GameContext & {
  readonly from: NonNullable<GameContext['from']>;
  readonly chat: NonNullable<GameContext['chat']>;
};
export type CommandMessageContext = Filter<CommandContext<GameContext>, 'message'>;

type CommandHandler = (ctx: CommandMessageContext) => Promise<void>;
type GameTapKind = { [K in TapKind]: TapOf<K> extends { game: string } ? K : never }[TapKind];

/** Handles a command under all its names. Where it has no handler, the sender is told where to go. */
export function onCommand(
  feature: Feature,
  id: CommandId,
  handlers: { group?: CommandHandler; private?: CommandHandler },
): void {
  feature.command(commandNames(id)).on('message', async (ctx) => {
    const inPrivate = ctx.chat.type === 'private';
    const handler = inPrivate ? handlers.private : handlers.group;
    if (handler) await handler(ctx);
    else notify(ctx, await languageHere(ctx), inPrivate ? 'groupOnly' : 'privateOnly');
  });
}

/** Handles one kind of button. Forged data reaches no handler, and is answered as an old button. */
export function onTap<K extends TapKind>(
  feature: Feature,
  kind: K,
  handler: (ctx: PersonContext, tap: TapOf<K>) => Promise<void>,
): void {
  feature.callbackQuery(new RegExp(`^${kind}:`), async (ctx) => {
    const tap = parseTap(ctx.callbackQuery.data);
    if (isKind(tap, kind) && ctx.chat) await handler(ctx as PersonContext, tap);
  });
}

/** Handles a button that names a game. One whose game has been erased is old. */
export function onGameTap<K extends GameTapKind>(
  feature: Feature,
  kind: K,
  handler: (ctx: PersonContext, game: StoredGame, tap: TapOf<K>) => Promise<unknown>,
): void {
  onTap(feature, kind, async (ctx, tap) => {
    const game = await ctx.game((tap as TapOf<GameTapKind>).game);
    if (game) await handler(ctx, game, tap);
    else refuse(ctx, await languageHere(ctx), { code: 'stale' });
  });
}

function isKind<K extends TapKind>(tap: Tap | null, kind: K): tap is Tap & TapOf<K> {
  return tap?.kind === kind;
}
