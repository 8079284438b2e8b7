export interface Progress {
  /** Reports how far the work has come. It is cheap enough to call for every item. */
  update(done: number, total: number): void;
  /** Clears the line, so that results start on a clean one. */
  finish(): void;
}

export interface ProgressOptions {
  stream?: { isTTY?: boolean; write(text: string): unknown };
  now?: () => number;
}

const QUIET_START_MS = 500;
const REPEAT_MS = { terminal: 100, log: 2000 };
const CLEAR_LINE = '\r\u001B[K';

/** Shows progress on stderr, redrawn on a terminal and as lines in a log. Quick work shows none. */
export function createProgress(label: string, options: ProgressOptions = {}): Progress {
  const { stream = process.stderr, now = () => performance.now() } = options;
  let dueAt = now() + QUIET_START_MS;
  let shown = false;
  return {
    update(done: number, total: number): void {
      if (now() < dueAt) return;
      dueAt = now() + (stream.isTTY ? REPEAT_MS.terminal : REPEAT_MS.log);
      shown = true;
      const line = `${label} ${Math.floor((100 * done) / Math.max(total, done, 1))}%`;
      stream.write(stream.isTTY ? CLEAR_LINE + line : `${line}\n`);
    },
    finish(): void {
      if (shown && stream.isTTY) stream.write(CLEAR_LINE);
    },
  };
}
