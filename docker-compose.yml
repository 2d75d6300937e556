# Put TELEGRAM_BOT_TOKEN in .env beside this file, then: docker compose up -d --build
services:
  bot:
    build: .
    restart: unless-stopped
    init: true
    stop_grace_period: 15s
    depends_on:
      postgres:
        condition: service_healthy
    # The bot can refuse a misspelt setting only if it is given all of .env. Compose fails on a
    # missing file, so .env names itself here, and without that the blank example is used.
    env_file: ${BOT_ENV_FILE:-.env.example}
    environment:
      TELEGRAM_BOT_TOKEN: ${TELEGRAM_BOT_TOKEN:-}
      TELEGRAM_API_URL: ${TELEGRAM_API_URL:-}
      TELEGRAM_TEST_ENVIRONMENT: ${TELEGRAM_TEST_ENVIRONMENT:-}
      DATABASE_URL: postgresql://cookieflip@postgres/cookieflip
      # The password is not in the address, where it would need escaping.
      PGPASSWORD: ${POSTGRES_PASSWORD:-cookieflip}
      COOKIEFLIP_ALLOWED_CHATS: ${COOKIEFLIP_ALLOWED_CHATS:-}
      COOKIEFLIP_LOG_LEVEL: ${COOKIEFLIP_LOG_LEVEL:-}
      COOKIEFLIP_MAX_LIVE_GAMES: ${COOKIEFLIP_MAX_LIVE_GAMES:-}
      COOKIEFLIP_PACING: ${COOKIEFLIP_PACING:-}
      COOKIEFLIP_CHECK_CLOCK: ${COOKIEFLIP_CHECK_CLOCK:-}
      COOKIEFLIP_WEBHOOK_URL: ${COOKIEFLIP_WEBHOOK_URL:-}
      COOKIEFLIP_WEBHOOK_SECRET: ${COOKIEFLIP_WEBHOOK_SECRET:-}
      HTTPS_PROXY: ${HTTPS_PROXY:-}
      HTTP_PROXY: ${HTTP_PROXY:-}
      NO_PROXY: ${NO_PROXY:-}
      # Only other containers can reach these, because no port is published.
      COOKIEFLIP_WEBHOOK_LISTEN: 0.0.0.0:8080
      COOKIEFLIP_STATUS_LISTEN: 0.0.0.0:8081
    healthcheck:
      test:
        - CMD
        - python
        - -c
        # Docker may hand a container the host's proxy, which cannot reach this address.
        - >-
          from urllib.request import ProxyHandler, build_opener;
          build_opener(ProxyHandler({})).open('http://127.0.0.1:8081/healthz', timeout=4)
      interval: 15s
      timeout: 5s
      retries: 3
      start_period: 30s
    logging:
      driver: local

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: cookieflip
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-cookieflip}
    volumes:
      - postgres-data:/var/lib/postgresql/data
    healthcheck:
      # The check uses TCP, because during its first start the server listens only on a socket.
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, cookieflip]
      interval: 5s
      timeout: 5s
      retries: 12
    logging:
      driver: local

volumes:
  postgres-data:
