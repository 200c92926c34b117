# One node on SQLite. It listens on this machine only: docs/hosting.md puts TLS in front of it.
#   docker compose -f deploy/compose.yaml up -d --build
name: marbles

# Docker's default keeps every line for ever. This keeps 100 MB for each container.
x-logging: &rotated
  driver: local
  options: { max-size: 20m, max-file: "5" }

services:
  marbles:
    build: ..
    image: marbles-server
    environment:
      # A proxy on the host reaches the container from the network's gateway.
      MARBLES_TRUSTED_PROXY: 172.28.1.1
    ports: ["127.0.0.1:8080:8080"]
    volumes: ["data:/data"]
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging: *rotated
    restart: unless-stopped
    stop_grace_period: 30s

networks:
  default:
    ipam:
      config: [{ subnet: 172.28.1.0/24, gateway: 172.28.1.1 }]

volumes:
  data:
