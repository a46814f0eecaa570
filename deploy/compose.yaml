# Gridlog with PostgreSQL. Build and load the image as docs/running.md says, and then:
#   GRIDLOG_DB_PASSWORD=… docker compose -f deploy/compose.yaml up -d
name: gridlog

services:
  gridlog:
    image: gridlog
    # A registry's image of that name would be a stranger's.
    pull_policy: never
    restart: unless-stopped
    depends_on:
      postgres:
        condition: service_healthy
    environment:
      GRIDLOG_DB: postgres://gridlog@postgres:5432/gridlog
      GRIDLOG_DB_PASSWORD: ${GRIDLOG_DB_PASSWORD:?choose a password for the database}
    ports:
      - "7070:7070"
    volumes:
      # For what backup and repair write.
      - files:/gridlog
    # An image on another base than the jlink one has no check of its own.
    healthcheck:
      test: [CMD, java, "@/opt/gridlog/health.options", -jar, /opt/gridlog/gridlog.jar, health]
      interval: 30s
      timeout: 15s
      start_period: 60s

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: gridlog
      POSTGRES_DB: gridlog
      POSTGRES_PASSWORD: ${GRIDLOG_DB_PASSWORD:?choose a password for the database}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, as the first start runs a temporary server on the Unix socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=gridlog, --dbname=gridlog]
      interval: 5s
      timeout: 5s
      start_period: 60s

volumes:
  database:
  files:
