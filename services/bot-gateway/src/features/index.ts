import { Composer } from 'grammy';
import type { GameContext } from '../context.ts';
import { fullReveal } from './full-reveal.ts';
import { guide } from './guide.ts';
import { hosting } from './hosting.ts';
import { joining } from './joining.ts';
import { lobby } from './lobby.ts';
import { lobbyAlerts } from './lobby-alerts.ts';
import { membership } from './membership.ts';
import { moves } from './moves.ts';
import { nicknames } from './nicknames.ts';
import { notes } from './notes.ts';
import { ownSeat } from './own-seat.ts';
import { endPendingNote } from './pending-note.ts';
import { privacy } from './privacy.ts';
import { record } from './record.ts';
import { settings } from './settings.ts';
import { sideActions } from './side-actions.ts';
import { tips } from './tips.ts';

/** Combines all features. Joining takes any other /start, and notes any other DM. */
export function features(): Composer<GameContext> {
  return new Composer<GameContext>(
    membership(),
    endPendingNote(),
    moves(),
    lobby(),
    fullReveal(),
    lobbyAlerts(),
    joining(),
    ownSeat(),
    hosting(),
    settings(),
    guide(),
    privacy(),
    record(),
    nicknames(),
    tips(),
    sideActions(),
    notes(),
  );
}
