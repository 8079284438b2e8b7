# A dead process reports nothing, so the rules for one ask what is absent.
# alerts.test.yml tests them: promtool test rules monitoring/prometheus/alerts.test.yml
groups:
  - name: golare
    rules:
      - alert: GolareNoGateway
        expr: absent(golare_gateway_active == 1)
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: No gateway is active, so every game stands still. Start one, or read its log.

      - alert: GolareTelegramUnheard
        expr: max(golare_gateway_active) == 1 unless max(golare_up{part="telegram"}) == 1
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: A gateway is active, but none reports hearing Telegram. Run `golare doctor`.

      - alert: GolareServerUnreachable
        expr: count by (part) (golare_up{part=~"database|queues"} == 0)
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: Some process cannot use its {{ $labels.part }}. Run `golare doctor`.

      - alert: GolareGameOverdue
        expr: max(golare_games_overdue) > 0
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: "Games that should have moved on: {{ $value }}. Read the gateway's log."

      - alert: GolareGameHeld
        expr: max by (reason) (golare_games_held{reason=~"unreadable|undelivered|unheard"}) > 0
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: >-
            Games held as {{ $labels.reason }}: {{ $value }}. See `golare games list --status held`.

      # Only the group can end these holds, and its host has been told how.
      - alert: GolareGameHeldByGroup
        expr: max by (reason) (golare_games_held{reason!~"unreadable|undelivered|unheard"}) > 0
        for: 6h
        labels: { severity: info }
        annotations:
          summary: >-
            Games held as {{ $labels.reason }}: {{ $value }}. See `golare games list --status held`.

      - alert: GolareNoWorkers
        expr: absent(golare_running{service="worker"})
        for: 2m
        labels: { severity: warning }
        annotations:
          summary: No worker answers, so games go on without gossip or pictures. Start one.

      # `outbound` is left out, since some messages are held on purpose.
      - alert: GolareWorkWaiting
        expr: max by (queue) (golare_queue_age_seconds{queue!="outbound"}) > 60
        for: 2m
        labels: { severity: warning }
        annotations:
          summary: Work is getting old in {{ $labels.queue }}. See `golare jobs list`, or add workers.

      - alert: GolareWorkParked
        expr: max by (kind) (golare_parked) > 0
        for: 1m
        labels: { severity: warning }
        annotations:
          summary: "Parked {{ $labels.kind }}: {{ $value }}. See `golare jobs list --status parked`."

      - alert: GolareProcessDown
        expr: up{job="golare"} == 0
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.instance }} serves no metrics. Its /readyz or its log says why."

      # A spent budget and a refused reply are left out, since they are Golare's own doing.
      - alert: GolareModelFailing
        expr: >-
          sum(increase(golare_voice_fallbacks_total{
            reason=~"bad_key|quota|retired|bad_request|outage|timeout|paused"}[1h])) >= 3
        labels: { severity: warning }
        annotations:
          summary: The model keeps failing, so Guzman speaks offline. Run `golare doctor` on a worker.
