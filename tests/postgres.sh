#!/usr/bin/env bash
# Runs every test on a PostgreSQL of its own, with TLS and a password, on loopback. With arguments,
# it runs that command instead. It needs PostgreSQL's server programs, PgBouncer, HAProxy and openssl.
set -euo pipefail
cd "$(dirname "$0")/.."

if [ $# -eq 0 ]; then
    # The server takes its share of the cores, so fewer run at once than on SQLite.
    RUST_TEST_THREADS=2 tests/postgres.sh cargo test
    tests/postgres.sh cargo test --lib -- --ignored tests::gate tests::oware
    # Some of these crash the server, so they run alone. They get a fresh one, since its recovery
    # would go through the hundreds of databases that the other tests leave.
    exec tests/postgres.sh cargo test --test process -- --ignored --test-threads=1
fi

PATH="$(printf '%s\n' /usr/lib/postgresql/*/bin | sort -V | tail -1):$PATH:/usr/sbin"
port="${MANCALA_TEST_PORT:-15432}"
password=the-test-servers-password
folder="$(mktemp -d)"

# The server refuses to run as root.
as_owner=()
[ "$(id -u)" != 0 ] || as_owner=(runuser -u postgres --)
cat > "$folder/control" <<SCRIPT
#!/bin/sh
cd "$folder" && exec ${as_owner[*]} "$(command -v pg_ctl)" -s -D data -l log "\$@"
SCRIPT
chmod +x "$folder/control"
trap '"$folder/control" stop -m immediate || true; rm -rf "$folder"' EXIT

(
    cd "$folder"
    echo "$password" > password
    openssl req -x509 -newkey rsa:2048 -nodes -keyout key -out certificate -days 1 \
        -subj /CN=localhost -addext subjectAltName=IP:127.0.0.1 \
        -addext basicConstraints=critical,CA:FALSE 2> /dev/null
    cat certificate key > both.pem
    [ "$(id -u)" != 0 ] || chown -R postgres .
    "${as_owner[@]}" "$(command -v initdb)" -D data -U mancala -E UTF8 --no-locale --no-sync \
        --auth=scram-sha-256 --pwfile=password > /dev/null
    cat >> data/postgresql.conf <<SETTINGS
listen_addresses = '127.0.0.1'
port = $port
unix_socket_directories = '$folder'
ssl = on
ssl_cert_file = '$folder/certificate'
ssl_key_file = '$folder/key'
SETTINGS
)
"$folder/control" start

export MANCALA_TEST_FOLDER="$folder"
export MANCALA_TEST_POSTGRES="postgres://mancala:$password@127.0.0.1:$port/postgres?sslmode=verify-full&sslrootcert=$folder/certificate"

"$@"
