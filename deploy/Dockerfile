# From the top of the repository: docker build -f deploy/Dockerfile -t mancala .

FROM rust:1-bookworm AS build
WORKDIR /src
COPY . .
RUN cargo install --locked --path . --root /out

FROM debian:bookworm-slim
RUN useradd --system --uid 10001 mancala && install -d -o mancala /data
COPY --from=build /out/bin/mancala /usr/local/bin/
USER mancala
# With this set, the bot refuses to keep its games outside a volume.
ENV MANCALA_IN_CONTAINER=1
# Mount a volume here to keep a SQLite file. Railway refuses an image that declares one itself.
WORKDIR /data
ENTRYPOINT ["mancala"]
CMD ["serve"]
