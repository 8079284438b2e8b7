# Copy .env.example to .env and fill it in, then:
#   docker compose up -d --build --scale analysis-worker=4
# docs/deploy.md has the rest.
name: golare

include: [monitoring/compose.yml]

x-logging: &logging
  driver: json-file
  options: { max-size: 20m, max-file: "5" }

x-golare: &golare
  build: .
  init: true
  read_only: true
  tmpfs: [/tmp]
  volumes: ["./certs:/app/certs:ro"]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  logging: *logging

x-service: &service
  <<: *golare
  restart: unless-stopped
  # A service gives itself 20 seconds to finish what it has in hand.
  stop_grace_period: 30s
  depends_on:
    migrate: { condition: service_completed_successfully }
    redis: { condition: service_healthy }
  healthcheck:
    test:
      - CMD
      - node
      - -e
      - >-
        fetch('http://127.0.0.1:' + process.env.PORT + '/readyz')
        .then((r) => process.exit(r.ok ? 0 : 1), () => process.exit(1))
    # Each check is a database call, and a hosted database counts those.
    interval: 60s
    timeout: 5s
    start_period: 30s
    retries: 2

x-shared-settings: &shared-settings
  DATABASE_URL: &database-url ${DATABASE_URL:-postgres://golare:${POSTGRES_PASSWORD:?set it in .env}@postgres:5432/golare}
  REDIS_URL: ${REDIS_URL:-redis://:${REDIS_PASSWORD:?set it in .env}@redis:6379}
  HTTPS_PROXY: ${HTTPS_PROXY:-}
  HTTP_PROXY: ${HTTP_PROXY:-}
  NO_PROXY: ${NO_PROXY:-}
  NODE_EXTRA_CA_CERTS: &extra-certificates ${NODE_EXTRA_CA_CERTS:-}
  LOG_LEVEL: ${LOG_LEVEL:-}
  # Each is for one service, but `golare doctor` and `golare cost` report on them in either.
  ALLOWED_CHATS: ${ALLOWED_CHATS:-}
  DAILY_BUDGET_USD: ${DAILY_BUDGET_USD:-}

services:
  postgres:
    extends: { file: compose/switch.yml, service: "container${DATABASE_URL:+-replaced}" }
    image: postgres:17.6-alpine
    restart: unless-stopped
    stop_grace_period: 1m
    environment:
      POSTGRES_USER: golare
      POSTGRES_DB: golare
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      # Over TCP, since the first start runs a temporary server on the socket alone.
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, golare, -d, golare]
      interval: 3s
      timeout: 3s
      retries: 20
    logging: *logging

  redis:
    extends: { file: compose/switch.yml, service: "container${REDIS_URL:+-replaced}" }
    image: redis:7.4.6-alpine
    restart: unless-stopped
    command:
      - redis-server
      - --maxmemory-policy
      - noeviction
      - --appendonly
      - "yes"
      - --requirepass
      - ${REDIS_PASSWORD:-}
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD:-}
    volumes: ["redis:/data"]
    healthcheck:
      test: [CMD-SHELL, redis-cli ping | grep -q PONG]
      interval: 3s
      timeout: 3s
      retries: 20
    logging: *logging

  migrate:
    <<: *golare
    command: [migrate]
    restart: "no"
    environment:
      DATABASE_URL: *database-url
      NODE_EXTRA_CA_CERTS: *extra-certificates
    depends_on:
      postgres: { condition: service_healthy }

  bot-gateway:
    <<: *service
    command: [gateway]
    ports: ["127.0.0.1:${PORT:-3000}:3000"]
    environment:
      <<: *shared-settings
      BOT_TOKEN: ${BOT_TOKEN:?get one from @BotFather and set it in .env}
      TELEGRAM_API_ROOT: ${TELEGRAM_API_ROOT:-}
      TELEGRAM_RATE_GLOBAL: ${TELEGRAM_RATE_GLOBAL:-}
      TELEGRAM_RATE_CHAT: ${TELEGRAM_RATE_CHAT:-}
      TELEGRAM_RATE_GROUP: ${TELEGRAM_RATE_GROUP:-}
      WEBHOOK_URL: ${WEBHOOK_URL:-}
      WEBHOOK_SECRET: ${WEBHOOK_SECRET:-}
      QUICK_ROUND_SECONDS: ${QUICK_ROUND_SECONDS:-}
      ADMIN_TOKEN: ${ADMIN_TOKEN:-}

  # No published port, so that there can be any number.
  analysis-worker:
    <<: *service
    command: [worker]
    environment:
      <<: *shared-settings
      OPENAI_API_KEY: ${OPENAI_API_KEY:-}
      OPENAI_BASE_URL: ${OPENAI_BASE_URL:-}
      OPENAI_MODEL: ${OPENAI_MODEL:-}
      OPENAI_PRICE_INPUT: ${OPENAI_PRICE_INPUT:-}
      OPENAI_PRICE_CACHED_INPUT: ${OPENAI_PRICE_CACHED_INPUT:-}
      OPENAI_PRICE_OUTPUT: ${OPENAI_PRICE_OUTPUT:-}
      TONE_MODEL: ${TONE_MODEL:-}
      GAME_BUDGET_USD: ${GAME_BUDGET_USD:-}
      WORKER_CONCURRENCY: ${WORKER_CONCURRENCY:-}

volumes:
  postgres:
  redis:
