services:
  takhteh:
    build: .
    restart: unless-stopped
    env_file:
      - path: .env
        required: false
    environment:
      REDIS_URL: redis://redis:6379/0
      DATA_DIR: /data
      HOST: 0.0.0.0
      PORT: "8080"
    ports:
      # For a reverse proxy on this machine. Without a token, `docker compose logs` has the sandbox's link.
      - 127.0.0.1:8080:8080
    depends_on:
      redis:
        condition: service_healthy

  redis:
    image: redis:7.4-alpine
    restart: unless-stopped
    command: redis-server --appendonly yes --appendfsync always --maxmemory-policy noeviction
    volumes:
      - games:/data
    healthcheck:
      test: ["CMD-SHELL", "redis-cli ping | grep -q PONG"]
      interval: 5s
      retries: 30

  # docker compose --profile https up -d
  caddy:
    profiles: [https]
    image: caddy:2-alpine
    restart: unless-stopped
    command: ["caddy", "reverse-proxy", "--from", "${PUBLIC_URL:-}", "--to", "takhteh:8080"]
    ports:
      - 80:80
      - 443:443
    volumes:
      - certificates:/data
    depends_on: [takhteh]

volumes:
  games:
  certificates:
