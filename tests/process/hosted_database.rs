//! The URLs, poolers, limits and grants that come with a platform's PostgreSQL.
//! `tests/postgres.sh` runs these.

#![cfg(unix)]

use futures_util::future::join_all;
use sqlx::{Connection, PgConnection};

use crate::bot_process::BotProcess;
use crate::command_line::feed;
use crate::fleet;
use crate::harness::{ANN, Person, of_test_server, until};
use crate::hosted_postgres::{HostedPostgres, PASSWORD};

/// The key of the advisory lock that every release has used.
const RELEASED_KEY: i64 = 0x006d_616e_6361_6c61;
const FORMAT_4: &str = include_str!("../data/format-4-pending.postgres.sql");
const LOCKS: &str = "SELECT COUNT(*) FROM pg_locks JOIN pg_database ON oid = database
                     WHERE locktype = 'advisory' AND datname = current_database()";

async fn assert_plays(t: &BotProcess, player: &Person) {
    t.sow(player, &t.run(player, "play").await, "A").await.assert_says("Relaxed sowed");
}

/// Starts a bot on the database at `url`, and checks that it can play.
async fn working_bot(url: String) -> BotProcess {
    let t = BotProcess::at(url).await.started().await;
    assert_plays(&t, ANN).await;
    t
}

async fn assert_crowd_plays(t: &BotProcess) {
    let players = Vec::from_iter((1..=20).map(|number| Person::new(number, "Player")));
    join_all(players.iter().map(|player| assert_plays(t, player))).await;
}

fn tables_open_to(role: &str, hosted: &HostedPostgres) -> u32 {
    hosted.admin.count(&format!(
        "SELECT COUNT(*) FROM pg_class WHERE relnamespace = CAST('public' AS regnamespace) AND relkind = 'r'
         AND has_table_privilege('{role}', pg_class.oid, 'SELECT, INSERT, UPDATE, DELETE, TRUNCATE')"
    ))
}

/// The sample's pending work is for messages that this test's Discord does not have.
fn restore_format_4(hosted: &HostedPostgres) {
    hosted.as_owner().execute(FORMAT_4);
    hosted
        .as_owner()
        .execute("DELETE FROM owed; DELETE FROM servers; UPDATE tournaments SET due_at = NULL");
}

#[tokio::test]
#[ignore = "it needs PostgreSQL and PgBouncer"]
async fn a_pooler_in_session_mode_works_as_it_comes() {
    let hosted = HostedPostgres::new();
    let pooler = hosted.pooler("").await;
    assert_crowd_plays(&working_bot(hosted.url_through(pooler.address, "schema=club")).await).await;
    assert_eq!(hosted.admin.count("SELECT COUNT(*) FROM club.games"), 21);

    let wrong = hosted.url_through(pooler.address, "").replace(PASSWORD, "wrong");
    BotProcess::at(wrong).await.assert_is_refused("authentication failed").await;
}

#[tokio::test]
#[ignore = "it needs PostgreSQL and PgBouncer"]
async fn a_pooler_in_transaction_mode_is_refused_and_is_left_with_no_lock() {
    let hosted = HostedPostgres::new();
    for settings in [
        "pool_mode = transaction",
        "pool_mode = transaction\ndefault_pool_size = 1",
        "pool_mode = transaction\nserver_round_robin = 1\nmin_pool_size = 4",
        "pool_mode = statement",
    ] {
        let pooler = hosted.pooler(settings).await;
        let t = BotProcess::at(hosted.url_through(pooler.address, "")).await;
        t.assert_is_refused("transaction mode, which cannot keep the bot's lock. Use the direct")
            .await;
        assert_eq!(hosted.admin.count(LOCKS), 0);
    }
}

#[tokio::test]
#[ignore = "it needs PostgreSQL"]
async fn five_connections_are_enough_for_a_crowd_and_a_standby() {
    let hosted = HostedPostgres::new();
    hosted.admin.execute(&format!("ALTER ROLE {} CONNECTION LIMIT 5", hosted.name));
    let mut t = working_bot(hosted.url("")).await;
    assert_crowd_plays(&t).await;
    let mut standby = t.logging_mancala().spawn().unwrap();
    t.logs("Standing by").await;
    assert_crowd_plays(&t).await;
    fleet::end(&mut standby);

    t.kill();
    t.settings = vec![("MANCALA_DB_CONNECTIONS", "9")];
    t.assert_doctor_finds("allows 5 connections, and the bot opens up to 9").await;
}

#[tokio::test]
#[ignore = "it needs PostgreSQL"]
async fn default_grants_open_no_table_whether_it_is_new_migrated_or_copied() {
    for history in ["new", "migrated", "copied"] {
        let hosted = HostedPostgres::new();
        let name = &hosted.name;
        hosted.admin.execute(&format!(
            "CREATE ROLE web_{name};
             ALTER DEFAULT PRIVILEGES FOR ROLE {name} IN SCHEMA public GRANT ALL ON TABLES TO web_{name};
             ALTER DEFAULT PRIVILEGES FOR ROLE {name} GRANT SELECT ON TABLES TO PUBLIC"
        ));
        if history == "copied" {
            let source = BotProcess::on_file().await;
            feed(source.mancala().arg("play"), "q");
            assert!(feed(source.mancala().args(["copy", &hosted.url("")]), "").succeeded);
        } else {
            let t = BotProcess::at(hosted.url("")).await;
            if history == "migrated" {
                restore_format_4(&hosted);
                t.assert_doctor_finds(&format!("are open to PUBLIC, web_{name}")).await;
            }
            assert!(feed(t.mancala().arg("play"), "q").succeeded);
        }
        assert!(hosted.admin.count("SELECT COUNT(*) FROM games") > 0);
        assert_eq!(tables_open_to(&format!("web_{name}"), &hosted), 0, "{history}");
    }
}

#[tokio::test]
#[ignore = "it needs PostgreSQL"]
async fn supabases_roles_are_shut_out_and_what_a_host_has_meant_is_left_alone() {
    let hosted = HostedPostgres::new();
    let t = BotProcess::at(hosted.url("")).await;
    feed(t.mancala().arg("play"), "q");
    hosted.admin.execute("CREATE ROLE anon; CREATE ROLE backups");
    hosted.as_owner().execute(
        "CREATE TABLE of_another_program (id BIGINT);
         GRANT ALL ON ALL TABLES IN SCHEMA public TO anon;
         GRANT SELECT ON games TO backups",
    );
    t.started().await;
    assert_eq!([tables_open_to("anon", &hosted), tables_open_to("backups", &hosted)], [1, 1]);
}

#[tokio::test]
#[ignore = "it needs PostgreSQL and PgBouncer"]
async fn a_call_for_tls_never_ends_in_plain_text() {
    let hosted = HostedPostgres::new();
    let without_tls = hosted.pooler("").await;
    for query in ["ssl=true", "requiressl=1", "channel_binding=require", "SSLMODE=Require"] {
        let t = BotProcess::at(hosted.url_through(without_tls.address, query)).await;
        t.assert_is_refused("server does not support TLS").await;
    }
    BotProcess::at(hosted.url("sslrootcert=system")).await.assert_is_refused("UnknownIssuer").await;
    BotProcess::at(hosted.url("gssencmode=require"))
        .await
        .assert_is_refused("gssencmode asks")
        .await;

    let authority = of_test_server("certificate");
    let query = format!("channel_binding=require&sslrootcert={}&pool=9", authority.display());
    let t = working_bot(hosted.url(&query)).await;
    t.logs("pool in the database's URL is unknown").await;
}

#[tokio::test]
#[ignore = "it needs PostgreSQL and PgBouncer"]
async fn the_log_says_whether_the_link_is_encrypted_and_the_database_new() {
    let hosted = HostedPostgres::new();
    let without_tls = hosted.pooler("").await;
    for (url, encryption, is_new) in [
        (hosted.url(""), "is encrypted", true),
        (hosted.url("sslmode=require"), "is encrypted", false),
        (hosted.url("sslmode=disable"), "is not encrypted", false),
        (hosted.url_through(without_tls.address, ""), "is not encrypted", false),
    ] {
        let mut t = BotProcess::at(url).await.started().await;
        t.stop("TERM").await;
        let log = t.log();
        assert!(log.contains(&format!("The link to PostgreSQL {encryption}")), "{log}");
        assert_eq!(log.contains("new, empty database"), is_new, "{log}");
    }
}

#[tokio::test]
#[ignore = "it needs PostgreSQL"]
async fn a_socket_works() {
    let hosted = HostedPostgres::new();
    let folder = of_test_server("");
    let socket = format!("host={}&port={}", folder.display(), hosted.server.port());
    working_bot(format!("postgres://{0}:{PASSWORD}@/{0}?{socket}", hosted.name)).await;
}

#[tokio::test]
#[ignore = "it needs PostgreSQL"]
async fn an_encoding_other_than_utf8_is_refused_by_name() {
    let hosted = HostedPostgres::with("TEMPLATE template0 ENCODING 'LATIN1'");
    BotProcess::at(hosted.url("")).await.assert_is_refused("its encoding is LATIN1").await;
}

#[tokio::test]
#[ignore = "it needs PostgreSQL"]
async fn bots_in_three_schemas_serve_side_by_side_and_each_has_its_standby() {
    let hosted = HostedPostgres::new();
    let by_path = hosted.url("options=-c%20search_path%3Dtwo");
    BotProcess::at(by_path.clone()).await.assert_is_refused("no schema of the search_path").await;
    hosted.as_owner().execute("CREATE SCHEMA two");
    let bots = [
        working_bot(hosted.url("schema=One")).await,
        working_bot(by_path).await,
        working_bot(hosted.url("")).await,
    ];
    for (t, schema) in bots.iter().zip(["\"One\"", "two", "public"]) {
        assert_eq!(hosted.admin.count(&format!("SELECT COUNT(*) FROM {schema}.games")), 1);
        let mut standby = t.logging_mancala().spawn().unwrap();
        t.logs("Standing by").await;
        fleet::end(&mut standby);
    }
}

#[tokio::test]
#[ignore = "it needs PostgreSQL"]
async fn a_schema_that_the_release_ignored_does_not_start_empty() {
    let hosted = HostedPostgres::new();
    restore_format_4(&hosted);
    let t = BotProcess::at(hosted.url("schema=club")).await;
    t.assert_is_refused("the schema public has this bot's games").await;
    assert_eq!(hosted.admin.count("SELECT COUNT(*) FROM pg_namespace WHERE nspname = 'club'"), 0);

    // A user who has a schema of their own name gets their tables there.
    let name = &hosted.name;
    hosted
        .as_owner()
        .execute(&format!("ALTER SCHEMA public RENAME TO {name}; CREATE SCHEMA public"));
    let t = BotProcess::at(hosted.url("schema=public")).await;
    t.assert_is_refused(&format!("the schema {name} has this bot's games")).await;
}

#[tokio::test]
#[ignore = "it needs PostgreSQL"]
async fn nothing_is_migrated_or_served_beside_the_release() {
    for (schema, lock, listen) in [
        ("public", "pg_advisory_lock", None),
        ("club", "pg_advisory_lock", None),
        ("public", "pg_advisory_lock_shared", Some(("MANCALA_LISTEN", "0"))),
    ] {
        let hosted = HostedPostgres::new();
        restore_format_4(&hosted);
        if schema != "public" {
            hosted.as_owner().execute(&format!("ALTER SCHEMA public RENAME TO {schema}"));
        }
        let mut release = PgConnection::connect(&hosted.url("")).await.unwrap();
        let take = sqlx::AssertSqlSafe(format!("SELECT {lock}({RELEASED_KEY})"));
        sqlx::raw_sql(take).execute(&mut release).await.unwrap();

        let mut t =
            BotProcess::at(hosted.url(&format!("options=-c%20search_path%3D{schema}"))).await;
        t.settings.extend(listen);
        t.launch();
        t.logs("Standing by").await;
        assert!(feed(t.mancala().arg("play"), "q").errors.contains("Stop it first"));
        assert_eq!(t.database.count("SELECT MAX(version) FROM _sqlx_migrations"), 4);
        release.close().await.unwrap();
        until("the commands", || t.state().commands.is_array().then_some(())).await;
    }
}
