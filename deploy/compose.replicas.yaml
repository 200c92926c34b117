# Replicas on PostgreSQL, behind nginx with TLS. docs/hosting.md has the steps.
#   POSTGRES_PASSWORD=… MARBLES_TLS=/folder/with/the/pem/files docker compose -f deploy/compose.replicas.yaml up -d --build
name: marbles-replicas

# Docker's default keeps every line for ever. This keeps 100 MB for each container.
x-logging: &rotated
  driver: local
  options: { max-size: 20m, max-file: "5" }

services:
  nginx:
    image: nginx:1.28
    ports: ["80:80", "443:443"]
    volumes:
      - ./nginx.conf:/etc/nginx/conf.d/default.conf:ro
      - ${MARBLES_TLS:?name a folder with fullchain.pem and privkey.pem}:/etc/marbles/tls:ro
    networks: [default, inside]
    depends_on:
      # nginx looks the replicas up when it starts, so it must start again when they are replaced.
      marbles: { condition: service_healthy, restart: true }
    logging: *rotated
    restart: unless-stopped

  marbles:
    build: ..
    image: marbles-server
    deploy: { replicas: 2 }
    environment:
      MARBLES_DB: postgresql://marbles@postgres/marbles
      PGPASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
      MARBLES_TRUSTED_PROXY: 172.28.2.0/24
      # A replica then takes up to 10 of PostgreSQL's 100 connections, however many cores the machine has.
      MARBLES_THREADS: ${MARBLES_THREADS:-4}
    networks: [inside]
    depends_on:
      postgres: { condition: service_healthy }
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging: *rotated
    restart: unless-stopped
    stop_grace_period: 30s

  postgres:
    image: postgres:15
    environment:
      POSTGRES_USER: marbles
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes: ["data:/var/lib/postgresql/data"]
    networks: [inside]
    healthcheck:
      # Over TCP, since the server that sets up a new volume listens on its socket only.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=marbles]
      interval: 5s
      retries: 12
    logging: *rotated
    restart: unless-stopped

networks:
  default:
    # Without this, Docker relays IPv6 itself, and all of those players share one address's limits.
    enable_ipv6: true
    ipam:
      config: [{ subnet: "fd6d:6172:626c::/64" }]
  inside:
    internal: true
    ipam:
      config: [{ subnet: 172.28.2.0/24 }]

volumes:
  data:
