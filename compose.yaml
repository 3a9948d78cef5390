# One bot on Redis. More workers: docker compose up -d --scale worker=3
name: offhand

x-offhand: &offhand
  build: .
  env_file:
    - path: .env
      required: false
  environment:
    OFFHAND_REDIS_URL: redis://redis:6379/0
    OFFHAND_DATA_DIR: /data
    OFFHAND_HOST: 0.0.0.0
    OFFHAND_PORT: "8000"
  volumes:
    - data:/data # The tokens that the first start makes.
  depends_on:
    redis:
      condition: service_healthy
  ulimits:
    nofile: 65536 # Each chat that waits on the model holds a connection.
  restart: unless-stopped
  stop_grace_period: 60s

services:
  server:
    <<: *offhand
    ports:
      - 127.0.0.1:8000:8000

  worker:
    <<: *offhand
    command: [worker]
    healthcheck:
      disable: true # A worker serves no HTTP.

  redis:
    image: redis:8
    # An acknowledged message survives a crash only with these.
    command: [redis-server, --appendonly, "yes", --appendfsync, always, --maxmemory-policy, noeviction]
    volumes:
      - redis:/data
    healthcheck:
      test: [CMD-SHELL, redis-cli ping | grep -q PONG]
      interval: 5s
    restart: unless-stopped

volumes:
  data:
  redis:
