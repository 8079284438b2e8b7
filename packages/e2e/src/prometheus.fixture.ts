import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Teardown } from '@golare/runtime';
import { freePort, requireProgram, startServerProcess } from '@golare/testing';

export const MONITORING: string = fileURLToPath(new URL('../../../monitoring', import.meta.url));

export interface Prometheus {
  /** Gives the labels of each series that an expression has now. */
  query(expression: string): Promise<Record<string, string>[]>;
  /** Gives the names of the alerts that fire, in order. */
  firing(): Promise<string[]>;
}

/** The shipped rules with each wait cut to three seconds. */
function readRules(): string {
  const rules = readFileSync(join(MONITORING, 'prometheus/alerts.yml'), 'utf8');
  return rules.replace(/ for: \w+/g, ' for: 3s');
}

/** The shipped configuration, sped up and with the given services in place of compose's names. */
function readConfig(urls: readonly string[]): string {
  const targets = JSON.stringify(urls.map((url) => new URL(url).host));
  const config = readFileSync(join(MONITORING, 'prometheus/prometheus.yml'), 'utf8').replace(
    /dns_sd_configs:.*/s,
    `static_configs: [{ targets: ${targets} }]\n`,
  );
  return config.replaceAll('interval: 30s', 'interval: 2s');
}

/** Starts a real Prometheus on loopback, which scrapes the services at `urls`. */
export async function startPrometheus(
  urls: readonly string[],
  teardown: Teardown,
): Promise<Prometheus> {
  const cwd = mkdtempSync(join(tmpdir(), 'golare-prometheus-'));
  teardown.add(() => rmSync(cwd, { recursive: true }));
  writeFileSync(join(cwd, 'alerts.yml'), readRules());
  writeFileSync(join(cwd, 'prometheus.yml'), readConfig(urls));
  const address = `127.0.0.1:${await freePort()}`;
  const server = await startServerProcess(
    [
      requireProgram('prometheus'),
      '--config.file=prometheus.yml',
      '--storage.tsdb.path=data',
      `--web.listen-address=${address}`,
    ],
    { cwd, ready: /Server is ready to receive web requests/ },
  );
  teardown.add(() => server.end('SIGKILL'));

  async function query(expression: string): Promise<Record<string, string>[]> {
    const search = new URLSearchParams({ query: expression });
    const response = await fetch(`http://${address}/api/v1/query?${search}`);
    if (!response.ok) throw new Error(`${expression}: ${await response.text()}`);
    const { data } = (await response.json()) as {
      data: { result: { metric: Record<string, string> }[] };
    };
    return data.result.map(({ metric }) => metric);
  }
  return {
    query,
    async firing() {
      const alerts = await query('count by (alertname) (ALERTS{alertstate="firing"})');
      return alerts.map(({ alertname }) => String(alertname)).sort();
    },
  };
}
