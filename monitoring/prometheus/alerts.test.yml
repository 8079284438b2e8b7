rule_files: [alerts.yml]
evaluation_interval: 30s

# Each case compares all alerts that fire, so one too many fails it too. A step is a minute.
tests:
  - name: a standby, and trouble that passes at once, are no cause for alarm
    interval: 1m
    input_series:
      - { series: 'golare_gateway_active{instance="gateway"}', values: 1 1 0 1x20 }
      - { series: 'golare_gateway_active{instance="standby"}', values: 1 1 0 1x20 }
      - { series: 'golare_up{instance="gateway",part="telegram"}', values: 1 1 1 1 0 1x20 }
      - { series: 'golare_up{instance="standby",part="database"}', values: 1 0 1x20 }
      - { series: 'golare_running{service="worker"}', values: 1 stale 1x20 }
      - { series: 'up{job="golare"}', values: 1 0 0 1x20 }
      - { series: 'up{job="another"}', values: 0x20 }
      - { series: golare_games_overdue, values: 0 40 0x20 }
      - { series: 'golare_games_held{reason="unheard"}', values: 0 3 0x20 }
      - { series: 'golare_games_held{reason="muted"}', values: 1x20 }
      - { series: 'golare_queue_age_seconds{queue="outbound"}', values: 0+60x20 }
      - { series: 'golare_queue_age_seconds{queue="writing"}', values: 0 90 5x20 }
      - { series: 'golare_parked{kind="tasks"}', values: 0x20 }
    promql_expr_test:
      - { expr: 'count_over_time(ALERTS{alertstate="firing"}[20m])', eval_time: 20m }

  - name: a dead gateway is noticed by the workers
    interval: 1m
    input_series:
      - { series: 'golare_gateway_active{instance="gateway"}', values: 1 stale }
      - { series: 'golare_up{instance="gateway",part="telegram"}', values: 1 stale }
      - { series: 'golare_gateway_active{instance="worker"}', values: 1 0x10 }
      - &worker { series: 'golare_running{service="worker"}', values: 1x400 }
    promql_expr_test:
      - expr: &firing count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 2m
        exp_samples: [{ labels: '{alertname="GolareNoGateway"}', value: 1 }]

  - name: nothing is left to scrape
    interval: 1m
    input_series:
      - { series: 'up{job="golare"}', values: 0x10 }
    promql_expr_test:
      - expr: *firing
        eval_time: 5m
        exp_samples:
          - { labels: '{alertname="GolareNoGateway"}', value: 1 }
          - { labels: '{alertname="GolareNoWorkers"}', value: 1 }
          - { labels: '{alertname="GolareProcessDown"}', value: 1 }

  - name: the last worker dies, with no work waiting
    interval: 1m
    input_series:
      - &active { series: golare_gateway_active, values: 1x400 }
      - &heard { series: 'golare_up{part="telegram"}', values: 1x400 }
      - { series: 'golare_running{service="gateway"}', values: 1x10 }
      - { series: 'golare_running{instance="a",service="worker"}', values: 1 stale }
      - { series: 'golare_running{instance="b",service="worker"}', values: 1x4 stale }
    promql_expr_test:
      - { expr: *firing, eval_time: 6m }
      - expr: *firing
        eval_time: 7m
        exp_samples: [{ labels: '{alertname="GolareNoWorkers"}', value: 1 }]

  - name: a gateway is active, but has lost Telegram and Redis
    interval: 1m
    input_series:
      - *active
      - *worker
      - { series: 'golare_up{part="telegram"}', values: 0x10 }
      - { series: 'golare_up{part="queues"}', values: 0x10 }
    promql_expr_test:
      - expr: *firing
        eval_time: 2m
        exp_samples:
          - { labels: '{alertname="GolareTelegramUnheard"}', value: 1 }
          - { labels: '{alertname="GolareServerUnreachable"}', value: 1 }

  - name: frozen games alert once, however many processes report them
    interval: 1m
    input_series:
      - *active
      - *heard
      - *worker
      - { series: 'golare_games_overdue{instance="a"}', values: 1x10 stale }
      - { series: 'golare_games_overdue{instance="b"}', values: 1x10 stale }
      - { series: 'golare_games_held{instance="a",reason="unreadable"}', values: 2x10 stale }
      - { series: 'golare_games_held{instance="b",reason="unreadable"}', values: 2x10 stale }
      - { series: 'golare_games_held{reason="muted"}', values: 1x400 }
    promql_expr_test:
      - expr: *firing
        eval_time: 2m
        exp_samples:
          - { labels: '{alertname="GolareGameOverdue"}', value: 1 }
          - { labels: '{alertname="GolareGameHeld"}', value: 1 }
      - expr: *firing
        eval_time: 6h
        exp_samples: [{ labels: '{alertname="GolareGameHeldByGroup"}', value: 1 }]
    alert_rule_test:
      - alertname: GolareGameHeld
        eval_time: 2m
        exp_alerts:
          - exp_labels: { severity: critical, reason: unreadable }
            exp_annotations:
              summary: "Games held as unreadable: 2. See `golare games list --status held`."

  - name: workers answer, but work waits or is parked
    interval: 1m
    input_series:
      - *active
      - *heard
      - *worker
      - { series: 'golare_queue_age_seconds{queue="writing"}', values: 0+60x10 }
      - { series: 'golare_parked{kind="tasks"}', values: 1x10 }
    promql_expr_test:
      - expr: *firing
        eval_time: 4m
        exp_samples:
          - { labels: '{alertname="GolareWorkWaiting"}', value: 1 }
          - { labels: '{alertname="GolareWorkParked"}', value: 1 }

  - name: the model's key is revoked, and the breaker opens
    interval: 1m
    input_series:
      - *active
      - *heard
      - *worker
      - { series: 'golare_voice_fallbacks_total{reason="budget"}', values: 0+9x120 }
      - { series: 'golare_voice_fallbacks_total{reason="bad_key"}', values: _x10 1x110 }
      - { series: 'golare_voice_fallbacks_total{reason="paused"}', values: _x10 1+1x5 6x105 }
    promql_expr_test:
      - { expr: *firing, eval_time: 10m }
      - expr: *firing
        eval_time: 15m
        exp_samples: [{ labels: '{alertname="GolareModelFailing"}', value: 1 }]
      - { expr: *firing, eval_time: 80m }
