// Serves @supabase/lite on loopback. It is used as a library, since its CLI sends telemetry.
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { App } from '@supabase/lite';
import { createPostgresConnection } from '@supabase/lite/postgres';

const [url, port, secretKey, publishableKey] = process.argv.slice(2);
const keys = new Map([
  [secretKey, { type: 'secret', claims: { role: 'service_role' } }],
  [publishableKey, { type: 'publishable', claims: { role: 'anon' } }],
]);

// It hands the driver JSON that is already text, which would otherwise be encoded twice.
const json = (oid) => ({
  to: oid,
  from: [oid],
  serialize: (value) => (typeof value === 'string' ? value : JSON.stringify(value)),
  parse: JSON.parse,
});
const postgresOptions = { onnotice: () => {}, types: { json: json(114), jsonb: json(3802) } };

const app = new App({
  connection: createPostgresConnection({ url, postgresOptions }),
  auth: { enabled: true, jwt_secret: 'a-local-secret-of-more-than-32-characters' },
  options: { server: { apiKeys: { resolver: async (key) => keys.get(key) ?? null } } },
});
await app.ensureSystemSchema();
await app.init();

createServer(async (request, response) => {
  const { method, headers } = request;
  const body = method === 'POST' ? await buffer(request) : undefined;
  const address = `http://127.0.0.1:${port}${request.url}`;
  const answer = await app.fetch(new Request(address, { method, headers, body }));
  response.writeHead(answer.status, Object.fromEntries(answer.headers));
  response.end(Buffer.from(await answer.arrayBuffer()));
}).listen(Number(port), '127.0.0.1', () => console.log('listening'));
