import { type DestinationStream, type Logger, pino } from 'pino';

export type { Logger };

export const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'] as const;
export type LogLevel = (typeof LOG_LEVELS)[number];

const SECRETS = /\d{3,}:[\w-]{20,}|\b(?:sk-|sb_secret_)[\w*-]+|(?<=:\/\/)[^\s/]+(?=@)/g;

/** Describes an error on one line without tokens, keys or passwords, so that it is safe to log. */
export function describeError(error: unknown): string {
  const text = error instanceof Error ? `${error.name}: ${error.message}` : String(error);
  return text.replace(SECRETS, '…').replace(/\s+/g, ' ').slice(0, 300);
}

/** Gives an error with its stack trace, as safe to store as `describeError` is to log. */
export function describeStack(error: unknown): string {
  return [describeError(error), ...framesOf(error)].join('\n  ');
}

function framesOf(error: unknown): string[] {
  const lines = (error instanceof Error && error.stack?.split('\n')) || [];
  return lines.filter((line) => line.startsWith('    at ')).map((line) => line.trim());
}

/** Lists what may be logged, since library errors carry whole requests, chat text included. */
function serializeError(error: unknown): { message: string; frames?: string[] } {
  const message = describeError(error);
  const frames = framesOf(error).slice(0, 6);
  return frames.length > 0 ? { message, frames } : { message };
}

/** Logs JSON lines to stderr, which leaves stdout to results. */
export function createLogger(
  level: LogLevel,
  destination: DestinationStream = process.stderr,
): Logger {
  return pino(
    {
      level,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: serializeError },
    },
    destination,
  );
}
