# A proxy, some nodes and Redis. Settings go in a file named .env, beside this one: see docs/hosting.md.
name: demonrace

x-service: &service
  restart: unless-stopped
  security_opt: ["no-new-privileges:true"]
  logging:
    driver: json-file
    options: { max-size: 10m, max-file: "5" }

x-often: &often
  interval: 5s
  timeout: 4s
  retries: 3
  start_period: 30s

x-sockets: &sockets
  nofile: { soft: 131072, hard: 131072 }

services:
  proxy:
    <<: *service
    image: caddy:2.11-alpine
    environment:
      SITE: ${SITE:-:80}
    ports:
      - ${HTTP_PORT:-80}:80
      - ${HTTPS_PORT:-443}:443
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    networks: [edge, front]
    ulimits: *sockets
    healthcheck:
      <<: *often
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:2020"]
    depends_on:
      node: { condition: service_healthy }

  node:
    <<: *service
    build: .
    command: [demonrace, serve, --log-format, json]
    deploy:
      replicas: ${NODES:-2}
    env_file:
      - { path: .env, required: false }
    environment:
      DEMONRACE_HOST: 0.0.0.0
      DEMONRACE_PORT: "8765"
      DEMONRACE_REDIS: redis://redis:6379
      # Docker chooses the proxy's address from these. No node is published, and the proxy
      # replaces whatever X-Forwarded-For a client sends.
      DEMONRACE_TRUSTED_PROXY: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
    networks: [front, store]
    ulimits: *sockets
    read_only: true
    cap_drop: [ALL]
    stop_grace_period: 20s
    healthcheck:
      <<: *often
      test:
        - CMD
        - python
        - -c
        - >-
          import http.client, sys;
          node = http.client.HTTPConnection("127.0.0.1:8765", timeout=3);
          node.request("GET", "/readyz");
          sys.exit(node.getresponse().status != 200)
    depends_on:
      redis: { condition: service_healthy }

  redis:
    <<: *service
    image: redis:8-alpine
    user: redis
    command:
      - redis-server
      - --appendonly
      - "yes"
      - --appendfsync
      - ${APPENDFSYNC:-always}
      - --maxmemory-policy
      - noeviction
      - --lazyfree-lazy-expire
      - "yes"
    volumes:
      - races:/data
      - ./deploy:/deploy:ro
    networks: [store]
    stop_grace_period: 60s
    healthcheck:
      <<: *often
      test: [CMD-SHELL, redis-cli ping | grep -q PONG]

networks:
  # Without IPv6 here, Docker relays IPv6 clients itself, and they all reach the proxy from one address.
  edge:
    enable_ipv6: ${IPV6:-true}
  front:
  store:
    internal: true

volumes:
  certificates:
  races:
