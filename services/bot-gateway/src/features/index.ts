import { Composer } from 'grammy';
import type { GameContext } from '../context.ts';
import { guide } from './guide.ts';
import { hosting } from './hosting.ts';
import { joining } from './joining.ts';
import { lobby } from './lobby.ts';
import { membership } from './membership.ts';
import { moves } from './moves.ts';
import { ownSeat } from './own-seat.ts';
import { privacy } from './privacy.ts';
import { settings } from './settings.ts';
import { sideActions } from './side-actions.ts';

/** Combines all features. Side actions come last, since they take any other DM. */
export function features(): Composer<GameContext> {
  return new Composer<GameContext>(
    membership(),
    moves(),
    lobby(),
    joining(),
    ownSeat(),
    hosting(),
    settings(),
    guide(),
    privacy(),
    sideActions(),
  );
}
