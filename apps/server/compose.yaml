# A server on PostgreSQL. Put POSTGRES_PASSWORD, and any of the server's settings, in a .env beside this file.
name: rb
services:
  server:
    build:
      context: ../..
      dockerfile: apps/server/Dockerfile
    ports:
      - "8000:8000"
    env_file:
      - path: .env
        required: false
    environment:
      RB_DB: postgres://rb@database/rb
      PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    depends_on:
      database:
        condition: service_healthy
    restart: unless-stopped
  database:
    image: pgvector/pgvector:pg17
    environment:
      POSTGRES_USER: rb
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: ["CMD", "pg_isready", "-h", "127.0.0.1", "-U", "rb"]
      interval: 2s
      retries: 30
    restart: unless-stopped
volumes:
  database:
