# Put GOLF_SECRET and POSTGRES_PASSWORD in a .env file beside this one. Make each with `openssl rand -hex 32`.
services:
  site:
    build: .
    restart: unless-stopped
    init: true
    # Requests in flight are given 20 seconds to finish.
    stop_grace_period: 30s
    ports:
      - "127.0.0.1:3000:3000"
    environment:
      DATABASE_URL: postgresql://golf:${POSTGRES_PASSWORD:?set it in .env}@database/golf
      GOLF_SECRET: ${GOLF_SECRET:?set it in .env}
      GOLF_URL: ${GOLF_URL:-}
      # A proxy on the host reaches the container from the network's gateway, and not from 127.0.0.1.
      GOLF_TRUSTED_PROXIES: 172.29.87.1,${GOLF_TRUSTED_PROXIES:-}
      GOLF_CONTACT: ${GOLF_CONTACT:-}
      GOLF_RATE_LIMIT: ${GOLF_RATE_LIMIT:-}
      GOLF_POOL_SIZE: ${GOLF_POOL_SIZE:-}
      GOLF_LOG_LEVEL: ${GOLF_LOG_LEVEL:-}
      GOLF_METRICS_TOKEN: ${GOLF_METRICS_TOKEN:-}
      GOLF_BACKUP_DIR: ${GOLF_BACKUP_DIR:-/data/backups}
      SMTP_URL: ${SMTP_URL:-}
      MAIL_FROM: ${MAIL_FROM:-}
    volumes:
      - site:/data
    depends_on:
      database:
        condition: service_healthy

  database:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: golf
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username golf
      interval: 5s
      retries: 12

networks:
  default:
    ipam:
      config:
        - subnet: 172.29.87.0/24
          gateway: 172.29.87.1

volumes:
  site:
  database:
