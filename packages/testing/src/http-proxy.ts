import { once } from 'node:events';
import { createServer } from 'node:http';
import { type AddressInfo, connect } from 'node:net';
import type { Duplex } from 'node:stream';

export interface HttpProxy {
  /** Its URL, with the user and the password that it asks for. */
  readonly url: string;
  /** The `host:port` of each tunnel that it has opened. */
  readonly tunnels: readonly string[];
  close(): Promise<void>;
}

const [USER, PASSWORD] = ['golare', 'p@ss/word'];

/** An outbound proxy on loopback. It opens tunnels to the given local servers, and to no others. */
export async function startHttpProxy(serverUrls: readonly string[]): Promise<HttpProxy> {
  const ports = new Map(serverUrls.map((url) => [new URL(url).host, Number(new URL(url).port)]));
  const login = `Basic ${btoa(`${USER}:${PASSWORD}`)}`;
  const sockets = new Set<Duplex>();
  const tunnels: string[] = [];

  const proxy = createServer((_request, response) => response.writeHead(405).end());
  proxy.on('connect', ({ url = '', headers }, client) => {
    sockets.add(client.on('error', () => undefined));
    if (headers['proxy-authorization'] !== login) return client.end('HTTP/1.1 407 Log in\r\n\r\n');
    const port = ports.get(url);
    if (!port) return client.end('HTTP/1.1 403 Forbidden\r\n\r\n');
    tunnels.push(url);
    const server = connect(port, '127.0.0.1').on('error', () => client.destroy());
    sockets.add(server);
    client.write('HTTP/1.1 200 OK\r\n\r\n');
    return client.pipe(server).pipe(client);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');

  return {
    url: `http://${USER}:${encodeURIComponent(PASSWORD)}@127.0.0.1:${(proxy.address() as AddressInfo).port}`,
    tunnels,
    async close() {
      proxy.close();
      for (const socket of sockets) socket.destroy();
      await once(proxy, 'close');
    },
  };
}
