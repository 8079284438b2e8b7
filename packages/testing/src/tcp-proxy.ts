import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

export interface TcpProxy {
  /** The server's URL, with the proxy's port. */
  readonly url: string;
  /** Makes the open connections swallow all that is sent, as after a failover. New ones work. */
  silence(): void;
  /** Decides what new connections meet: the server, a reset or silence. */
  greetWith(greeting: 'server' | 'reset' | 'silence'): void;
  /** How many connections have been made to it. */
  connections(): number;
  close(): Promise<void>;
}

/** A proxy on loopback in front of a server on loopback, which can fail as a network does. */
export async function startTcpProxy(serverUrl: string): Promise<TcpProxy> {
  const url = new URL(serverUrl);
  const serverPort = Number(url.port);
  const sockets = new Set<Socket>();
  let greeting: Parameters<TcpProxy['greetWith']>[0] = 'server';
  let connections = 0;

  function track(socket: Socket): Socket {
    sockets.add(socket.setNoDelay());
    return socket.on('error', () => undefined).on('close', () => sockets.delete(socket));
  }

  // A half-open socket does not even answer a goodbye.
  const proxy = createServer({ allowHalfOpen: true }, (client) => {
    connections++;
    track(client);
    if (greeting === 'reset') client.resetAndDestroy();
    if (greeting !== 'server') return;
    const server = track(connect(serverPort, '127.0.0.1'));
    client.pipe(server).pipe(client);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  url.port = String((proxy.address() as AddressInfo).port);

  return {
    url: url.href.replace(/\/$/, ''),
    silence() {
      for (const socket of sockets) socket.unpipe().resume();
    },
    greetWith(next) {
      greeting = next;
    },
    connections: () => connections,
    async close() {
      proxy.close();
      for (const socket of sockets) socket.destroy();
      await once(proxy, 'close');
    },
  };
}
