# From the top of the repository: docker build -f deploy/Dockerfile -t mancala .

FROM rust:1-bookworm AS build
WORKDIR /src

# The dependencies are built around an empty program, so that Docker reuses this layer until they
# change. Cargo would miss the benchmarks and examples, and take the empty program for the real one.
COPY Cargo.toml Cargo.lock ./
RUN sed -i -E '/^\[\[(bench|example)\]\]/,/^$/d' Cargo.toml \
    && mkdir src && touch src/lib.rs && echo 'fn main() {}' > src/main.rs \
    && cargo build --release --locked \
    && cargo clean --release --package mancala

COPY . .
RUN cargo build --release --locked

FROM debian:bookworm-slim
RUN useradd --system --uid 10001 mancala && install -d -o mancala /data
COPY --from=build /src/target/release/mancala /usr/local/bin/
USER mancala
# With this set, the bot refuses to keep its games outside a volume.
ENV MANCALA_IN_CONTAINER=1
# Mount a volume here to keep a SQLite file. Railway refuses an image that declares one itself.
WORKDIR /data
ENTRYPOINT ["mancala"]
CMD ["serve"]
