import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describeWith, until } from '@golare/testing';
import { expect } from '@jest/globals';
import { MONITORING, startPrometheus } from '../prometheus.fixture.ts';
import { LONG_ROUND_SECONDS, PATIENCE_MS, useServers } from '../servers.fixture.ts';

const DASHBOARD = JSON.parse(readFileSync(join(MONITORING, 'grafana/dashboards/golare.json')));

/** Makes the game late, and lets each of its commits fail as a timeout does. */
const FREEZE = `
  update games set version = version + 1, next_deadline = late,
    state = jsonb_set(state, '{phase,deadline}', to_jsonb(late))
  from (select (extract(epoch from now())::bigint - 90) * 1000 as late) times;
  create function time_out() returns trigger language plpgsql as $$ begin
    raise 'Timed out' using errcode = '57014';
  end $$;
  create trigger frozen before update of version on games execute function time_out()`;
const BREAK = `update games set version = version + 1, next_deadline = 0, state = state - 'seats'`;

describeWith(['prometheus', 'postgres', 'redis-server'], 'a real Prometheus', () => {
  const serverTest = useServers();

  serverTest(
    'alerts on a frozen game, a dead gateway and dead workers, and not on a standby',
    { roundSeconds: LONG_ROUND_SECONDS },
    async ({ shell, seat, sql, teardown }) => {
      const gateway = await shell.start('gateway');
      const others = await Promise.all(['gateway', 'worker', 'worker'].map((s) => shell.start(s)));
      const [standby, ...workers] = others;
      const urls = [gateway, ...others].map(({ url }) => url);
      const { query, firing } = await startPrometheus(urls, teardown);
      const untilTrue = (expression) =>
        until(expression, async () => (await sleep(250, query(expression))).length, PATIENCE_MS);
      const untilFiring = (name) => untilTrue(`ALERTS{alertname="${name}",alertstate="firing"}`);
      const table = seat();
      await table.gather();
      await table.start();

      await untilTrue('count(count_over_time(golare_running[1h]) >= 3) == 4');
      await untilTrue('min(golare_games{status="running"}) == 1 and absent(ALERTS)');
      expect(await query('golare_up == 0')).toEqual([]);

      await sql(FREEZE);
      await untilFiring('GolareGameOverdue');
      expect(await firing()).toEqual(['GolareGameOverdue']);
      await sql('drop trigger frozen on games');
      await untilTrue('absent(ALERTS)');

      await sql(BREAK);
      await untilFiring('GolareGameHeld');
      const [{ id }] = await sql('select id from games');
      expect(await shell.run(['games', 'end', '--yes', '--', id])).toMatchObject({ code: 0 });
      await untilTrue('absent(ALERTS{alertname=~"GolareGame.*"})');

      // Every panel must have data, but for those that need a model or a firing alert.
      const mayBeEmpty = /model_latency|voice_fallbacks|guard_rejections|^count by .*ALERTS/;
      for (const { expr } of DASHBOARD.panels.flatMap(({ targets }) => targets)) {
        const series = await query(expr.replaceAll('$__rate_interval', '1h'));
        if (!mayBeEmpty.test(expr)) expect([expr, series.length]).not.toEqual([expr, 0]);
      }

      await gateway.end('SIGKILL');
      await untilTrue(`golare_up{part="telegram",instance="${new URL(standby.url).host}"} == 1`);
      await untilTrue('absent(ALERTS{severity="critical"})');
      await standby.end('SIGKILL');
      await untilFiring('GolareNoGateway');
      expect(await firing()).not.toContain('GolareNoWorkers');

      await shell.start('gateway', { PORT: new URL(gateway.url).port });
      await Promise.all(workers.map((worker) => worker.end('SIGKILL')));
      await untilFiring('GolareNoWorkers');
      await untilTrue('absent(ALERTS{severity="critical"})');
    },
  );
});
