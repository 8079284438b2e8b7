import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createGauges, createMetrics } from '@golare/runtime';
import { describeWith } from '@golare/testing';
import { expect, test } from '@jest/globals';
import { MONITORING } from './prometheus.fixture.ts';

const read = (path) => readFileSync(join(MONITORING, path), 'utf8');

test.each(['prometheus/alerts.yml', 'grafana/dashboards/golare.json'])(
  '%s asks only for metrics that exist',
  (file) => {
    const { registry } = createMetrics();
    createGauges(registry);
    const asked = read(file).match(/golare_\w+/g);
    expect(asked).toContain('golare_gateway_active');
    expect(asked.filter((name) => !registry.getSingleMetric(name.replace(/_bucket$/, '')))).toEqual(
      [],
    );
  },
);

test('each alert is tested and documented', () => {
  const namesIn = (path) => new Set(read(path).match(/Golare[A-Z]\w+/g));
  expect(namesIn('prometheus/alerts.test.yml')).toEqual(namesIn('prometheus/alerts.yml'));
  expect(namesIn('../docs/monitoring.md')).toEqual(namesIn('prometheus/alerts.yml'));
});

describeWith(['promtool'], 'promtool', () => {
  test.each(['check config prometheus.yml', 'test rules alerts.test.yml'])('%s', (command) => {
    const options = { cwd: join(MONITORING, 'prometheus'), encoding: 'utf8' };
    const { status, stderr } = spawnSync('promtool', command.split(' '), options);
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  });
});
