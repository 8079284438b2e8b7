import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { type Logger, reasonOf, UserError } from '@golare/runtime';
import express, {
  type ErrorRequestHandler,
  type RequestHandler,
  type Response,
  Router,
} from 'express';

export interface HttpServer {
  readonly url: string;
  /** Adds the routes. Until it is called, a request is told that the service is starting. */
  serve(routes: readonly RequestHandler[]): void;
  /** Until the routes are added, says what the service waits for. A restart would not help then. */
  showWaitingFor(server: string): void;
  close(): Promise<void>;
}

export interface ListenAddress {
  readonly host: string;
  readonly port: number;
  /** Whether to take any free port if `port` is busy. */
  readonly orAnyPort: boolean;
}

/** Creates a router that matches paths exactly, in letter case and trailing slash too. */
export function exactRouter(): Router {
  return Router({ caseSensitive: true, strict: true });
}

/** Answers with one line of plain text. */
export function answer(response: Response, status: number, text: string): void {
  response.status(status).type('text').end(`${text}\n`);
}

/** Logs what a route has thrown. The client sees neither its message nor its stack. */
function logFailure(log: Logger): ErrorRequestHandler {
  return (err, _request, response, _next) => {
    log.warn({ err }, 'Could not serve a request');
    if (response.headersSent) response.destroy();
    else answer(response, 500, 'Something failed. The log says what.');
  };
}

/**
 * Takes the port at once, so that a busy one is reported before anything slow is started. Routes
 * that need nothing else may be given as `early`, and are served meanwhile.
 */
export async function listen(
  address: ListenAddress,
  log: Logger,
  early: readonly RequestHandler[] = [],
): Promise<HttpServer> {
  const { host, port } = address;
  const routes = exactRouter();
  let isStarting = true;
  let awaited: string | null = null;
  const answerWhileStarting: RequestHandler = ({ path }, response, next) => {
    if (!isStarting) next();
    else if (!awaited) answer(response, 503, 'Starting');
    else answer(response, path === '/healthz' ? 200 : 503, `Waiting for ${awaited}`);
  };
  const app = express()
    .disable('x-powered-by')
    .use([...early, answerWhileStarting])
    .use(routes)
    .use((_request, response) => {
      answer(response, 404, 'Not found. Try /healthz, /readyz, /metrics or /queues.');
    })
    .use(logFailure(log));

  const server = createServer(app);
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    const isBusy = (error as NodeJS.ErrnoException).code === 'EADDRINUSE';
    if (isBusy && address.orAnyPort) return listen({ host, port: 0, orAnyPort: false }, log, early);
    throw new UserError(
      isBusy
        ? `Port ${port} is in use. Stop the program that has it, or set PORT to another.`
        : `Cannot listen on ${host}:${port} (${reasonOf(error)}). Check HOST and PORT.`,
    );
  }
  return {
    url: `http://${displayed(host)}:${(server.address() as AddressInfo).port}`,
    serve(given) {
      for (const route of given) routes.use(route);
      isStarting = false;
    },
    showWaitingFor(server) {
      awaited = server;
    },
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}

function displayed(host: string): string {
  if (host === '0.0.0.0' || host === '::') return '127.0.0.1';
  return host.includes(':') ? `[${host}]` : host;
}
