import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { chmodSync, mkdirSync, realpathSync, rmSync, statSync } from 'node:fs';
import { createServer, type IncomingMessage, request, type Server } from 'node:http';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { reasonOf, UserError } from '@golare/runtime';
import type { Port } from '../port.ts';

// PGlite does not lock its folder. The lock here is a listening socket: the system takes it away
// when its process dies, however it dies, and other commands can reach the database through it.

const LONGEST_SOCKET_PATH = 100;

function socketPathOf(dataDir: string): string {
  const folder = realpathSync(dataDir);
  const name = `golare-${createHash('sha256').update(folder).digest('hex').slice(0, 16)}`;
  if (process.platform === 'win32') return `\\\\.\\pipe\\${name}`;
  const inside = join(folder, 'owner.sock');
  return Buffer.byteLength(inside) <= LONGEST_SOCKET_PATH ? inside : join(tmpdir(), `${name}.sock`);
}

async function isListening(path: string): Promise<boolean> {
  const socket = connect(path);
  try {
    await once(socket, 'connect');
    return true;
  } catch {
    return false;
  } finally {
    socket.destroy();
  }
}

async function listenAlone(server: Server, path: string): Promise<boolean> {
  const identify = (): number | undefined =>
    process.platform === 'win32' ? undefined : statSync(path, { throwIfNoEntry: false })?.ctimeMs;
  const leftover = identify();
  if (await isListening(path)) return false;
  // Only the dead socket that was just tried: a rival may have replaced it in the meantime.
  if (leftover !== undefined && identify() === leftover) rmSync(path, { force: true });
  try {
    await once(server.listen(path), 'listening');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EADDRINUSE') return false;
    throw error;
  }
  if (process.platform !== 'win32') chmodSync(path, 0o600);
  return true;
}

async function answer(port: Promise<Port>, call: IncomingMessage): Promise<object> {
  try {
    const args = (await json(call)) as object;
    return { answer: await (await port).call(call.url?.slice(1) ?? '', args) };
  } catch (error) {
    return { error: reasonOf(error) };
  }
}

/** Takes the folder and opens its database. Gives null if another process has it. */
export async function ownFolder<P extends Port>(
  dataDir: string,
  open: () => Promise<P>,
): Promise<P | null> {
  const server = createServer();
  try {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    if (!(await listenAlone(server, socketPathOf(dataDir)))) return null;
  } catch (error) {
    throw new UserError(
      `Cannot use ${dataDir} (${reasonOf(error)}). Set DATA_DIR to a local folder that you can write to.`,
    );
  }
  const opening = open();
  server.on('request', async (call, response) => {
    response.end(JSON.stringify(await answer(opening, call)));
  });
  const release = (): Promise<unknown> => new Promise((resolve) => server.close(resolve));
  const port = await opening.catch(async (error: unknown) => {
    await release();
    throw error;
  });
  return { ...port, close: () => port.close().finally(release) };
}

/** Reaches the database through the process that owns its folder. */
export function connectToOwner(dataDir: string, callMs: number): Port {
  const socketPath = socketPathOf(dataDir);
  return {
    async call(name, args, { timeoutMs = callMs } = {}) {
      const signal = AbortSignal.timeout(timeoutMs);
      const call = request({ socketPath, method: 'POST', path: `/${name}`, agent: false, signal });
      const [response] = await once(call.end(JSON.stringify(args)), 'response').catch((error) => {
        if (!signal.aborted) throw error;
        throw new UserError(`The Golare process that uses ${dataDir} does not answer. Restart it.`);
      });
      const body = (await json(response)) as { answer?: unknown; error?: string };
      if (body.error !== undefined) throw new Error(body.error);
      return body.answer;
    },
    close: () => Promise.resolve(),
  };
}
