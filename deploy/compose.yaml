# PostgreSQL, two servers and Caddy, on one machine. Set these in deploy/.env:
#   WATERBUG_URL=https://games.school.example
#   DATABASE_PASSWORD=a long one of your own

name: waterbug

x-service: &service
  restart: unless-stopped
  logging:
    driver: local

x-server: &server
  <<: *service
  build: ..
  command:
    - waterbug
    - serve
    - --host=0.0.0.0
    - --port=8642
    - --public-url=${WATERBUG_URL:?Set it to the public address, as https://games.school.example}
    - --metrics-host=0.0.0.0
    - --metrics-port=9642
  environment:
    WATERBUG_DATABASE: postgresql://waterbug@database/waterbug
    # Apart from the address, so that it may have any characters.
    PGPASSWORD: ${DATABASE_PASSWORD:?Set it to a long password of your own}
    # Only Caddy is believed about who a request is from.
    FORWARDED_ALLOW_IPS: 172.29.86.2
  depends_on:
    database:
      condition: service_healthy
  networks: [front, back]
  volumes:
    - cache:/var/cache/waterbug
  init: true
  cap_drop: [ALL]
  security_opt: [no-new-privileges:true]
  stop_grace_period: 30s

services:
  one: *server
  two: *server

  database:
    <<: *service
    image: postgres:15
    # Or a failed statement would be logged with its values, and a clash with its key.
    command:
      - postgres
      - --log_error_verbosity=terse
      - --log_min_error_statement=panic
      - --log_parameter_max_length=0
    environment:
      POSTGRES_USER: waterbug
      POSTGRES_PASSWORD: ${DATABASE_PASSWORD:?Set it to a long password of your own}
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=waterbug]
      interval: 5s
      start_period: 60s
    networks: [back]
    volumes:
      - database:/var/lib/postgresql/data
    shm_size: 256mb

  proxy:
    <<: *service
    image: caddy:2
    environment:
      WATERBUG_URL: ${WATERBUG_URL}
      WATERBUG_SERVERS: one:8642 two:8642
    ports: ["80:80", "443:443"]
    networks:
      outside:
      front:
        ipv4_address: 172.29.86.2
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

# Only Caddy has a way in or out.
networks:
  outside:
  front:
    internal: true
    ipam:
      config:
        - subnet: 172.29.86.0/24
          ip_range: 172.29.86.128/25
  back:
    internal: true

volumes:
  database:
  cache:
  certificates:
