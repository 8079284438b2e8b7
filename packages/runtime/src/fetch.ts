import { Agent, type Dispatcher, fetch, ProxyAgent, type RequestInit } from 'undici';

/**
 * Creates a `fetch` with connections of its own, through a proxy if one is given. When a request
 * gets no answer, none of them is used again, since whatever silenced one has probably silenced the
 * rest.
 */
export function createFetch(proxy?: string): typeof globalThis.fetch {
  const createAgent = (): Dispatcher => (proxy ? new ProxyAgent(proxy) : new Agent());
  let agent = createAgent();
  return async (url, init) => {
    const dispatcher = agent;
    try {
      // Node's types for `fetch` are those of an older undici.
      return (await fetch(url as string, { ...(init as RequestInit), dispatcher })) as Response;
    } catch (error) {
      if (dispatcher === agent) {
        agent = createAgent();
        // Requests that are under way may finish, each within its own time limit.
        void dispatcher.close();
      }
      throw error;
    }
  };
}
