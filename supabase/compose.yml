# Replaces the Postgres container with a hosted Supabase project:
#   docker compose -f docker-compose.yml -f supabase/compose.yml up -d --build
x-supabase: &supabase
  DATABASE_URL: ""
  SUPABASE_URL: ${SUPABASE_URL:?set it in .env}
  SUPABASE_SECRET_KEY: ${SUPABASE_SECRET_KEY:?set it in .env}

services:
  postgres: !reset null
  migrate:
    depends_on: !reset null
    environment:
      # The Data API cannot change a schema.
      DATABASE_URL: ${DATABASE_URL:?set it in .env to the session pooler address of the Supabase project}
  bot-gateway:
    environment: *supabase
  analysis-worker:
    environment: *supabase
