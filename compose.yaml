# Put the token in .env, and run: docker compose up -d

services:
  mancala:
    # To download a release instead, replace `build` with `image` and the name in its notes.
    build:
      context: .
      dockerfile: deploy/Dockerfile
    env_file: .env
    volumes:
      - data:/data
    restart: unless-stopped
    # Docker's default driver keeps every line until the disk is full.
    logging:
      driver: local

volumes:
  data:
    # Compose would name the volume after this folder, so a renamed folder would start with no games.
    name: mancala
