import type { BaseRole } from '@golare/game';

/** What the sandbox says and listens for in one language, apart from the friends' lines. */
export interface SandboxPack {
  readonly groupTitle: string;
  /** The command with which a friend opens a quick game. */
  readonly openingCommand: string;
  /** The title by which a player knows the picker of Sista Chansen. */
  readonly lastChance: RegExp;
  /** The title of the message with which Guzman opens a game. */
  readonly opening: RegExp;
  /** The first words of the DM that says which whispers were true. */
  readonly debrief: RegExp;
  /** The first line of a note from a fellow Golare. */
  readonly partnerNote: RegExp;
  /** The roles as the first line of a role DM names them. */
  readonly roles: Readonly<Record<BaseRole, string>>;
  /** What the friends listen for in a line that states nothing. */
  readonly cues: Readonly<Record<'askingWho' | 'greeting', RegExp>>;
}
