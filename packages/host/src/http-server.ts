import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { type Logger, reasonOf, UserError } from '@golare/runtime';

/** Serves a request and gives true, or leaves it to the next route and gives false. */
export type Route = (request: IncomingMessage, response: ServerResponse) => Promise<boolean>;

export interface HttpServer {
  readonly url: string;
  /** Until it is called, every request is told that the service is starting. */
  serve(routes: readonly Route[]): void;
  close(): Promise<void>;
}

export interface Address {
  readonly host: string;
  readonly port: number;
  /** Takes any free port if that one is busy. */
  readonly orAnyPort: boolean;
}

export function pathOf(request: IncomingMessage): string {
  return request.url?.split('?')[0] ?? '';
}

export function answer(response: ServerResponse, status: number, text: string): true {
  response.writeHead(status, { 'content-type': 'text/plain; charset=utf-8' }).end(`${text}\n`);
  return true;
}

export async function listen(address: Address, log: Logger): Promise<HttpServer> {
  const { host, port } = address;
  let routes: readonly Route[] | null = null;

  async function route(request: IncomingMessage, response: ServerResponse): Promise<unknown> {
    if (!routes) return answer(response, 503, 'Starting');
    for (const serve of routes) if (await serve(request, response)) return undefined;
    return answer(response, 404, 'Not found. Try /healthz, /readyz, /metrics or /queues.');
  }

  const server = createServer((request, response) => {
    route(request, response).catch((err: unknown) => {
      log.warn({ err }, 'Could not serve a request');
      if (response.headersSent) response.destroy();
      else answer(response, 500, 'Something failed. The log says what.');
    });
  });
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    const isBusy = (error as NodeJS.ErrnoException).code === 'EADDRINUSE';
    if (isBusy && address.orAnyPort) return listen({ host, port: 0, orAnyPort: false }, log);
    throw new UserError(
      isBusy
        ? `Port ${port} is in use. Stop the program that has it, or set PORT to another.`
        : `Cannot listen on ${host}:${port} (${reasonOf(error)}). Check HOST and PORT.`,
    );
  }
  return {
    url: `http://${displayed(host)}:${(server.address() as AddressInfo).port}`,
    serve(given) {
      routes = given;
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
