//! `mancala doctor`: checks the set-up, changes nothing, and says how to fix each fault.

use std::io;
use std::io::Write;
use std::sync::Arc;

use anyhow::{Context, ensure};

use super::disk;
use super::memory::Workload;
use super::settings::Settings;
use crate::discord::{Account, HttpTransport, RestClient, WhenDown};
use crate::store::{Backups, Database, DatabaseCounts, DatabaseState};

/// Prints each finding as it comes.
#[derive(Default)]
struct Report {
    has_problem: bool,
}

impl Report {
    fn add(&mut self, subject: &str, finding: anyhow::Result<String>) -> anyhow::Result<()> {
        self.has_problem |= finding.is_err();
        match finding {
            Ok(state) => print("ok", subject, &state),
            Err(error) => print("FAULT", subject, &format!("{error:#}")),
        }
    }

    /// Prints a warning, which does not make the doctor fail.
    fn warn(&self, subject: &str, warning: &str) -> anyhow::Result<()> {
        print("warn", subject, warning)
    }
}

fn print(verdict: &str, subject: &str, words: &str) -> anyhow::Result<()> {
    writeln!(io::stdout(), "{verdict:5} {subject}: {words}").context("cannot write the report")
}

pub async fn run(settings: &Settings) -> anyhow::Result<()> {
    let mut report = Report::default();
    match sign_in(settings).await {
        Ok(account) => report_on_account(&mut report, settings, &account).await?,
        Err(error) => report.add("token", Err(error))?,
    }
    match settings.database() {
        Ok(database) => report_on_data(&mut report, settings, &database).await?,
        Err(error) => report.add("database", Err(error))?,
    }
    if let Err(error) = settings.platform_address() {
        report.add("port", Err(error))?;
    }
    if let Err(error) = settings.table_size(Workload::Bot) {
        report.add("memory", Err(error))?;
    }
    ensure!(!report.has_problem, "fix each FAULT above, and run the doctor again");
    Ok(())
}

async fn sign_in(settings: &Settings) -> anyhow::Result<Account> {
    let rest = RestClient::new(HttpTransport::new(&settings.credentials()?)?, Arc::default());
    Account::sign_in(rest, WhenDown::Fail).await
}

async fn report_on_account(
    report: &mut Report,
    settings: &Settings,
    account: &Account,
) -> anyhow::Result<()> {
    report.add("token", Ok(format!("signed in as {}", account.name())))?;
    report.add("application", account.check_application(settings.listen.is_some()))?;
    for warning in account.install_warnings() {
        report.warn("installs", warning)?;
    }
    report.add("commands", account.check_commands().await)?;
    report.add("tiles", account.check_tiles().await)
}

async fn report_on_data(
    report: &mut Report,
    settings: &Settings,
    database: &Database,
) -> anyhow::Result<()> {
    match disk::check(settings, database) {
        Ok(None) => {}
        Ok(Some(warning)) => report.warn("database", &warning)?,
        Err(error) => return report.add("database", Err(error)),
    }
    report.add("database", check_database(database).await)?;
    match database.backups() {
        Some(backups) => report.add("backups", check_backups(database, &backups).await),
        None => report.warn("backups", "the bot makes none of this database, so make your own"),
    }
}

async fn check_backups(database: &Database, backups: &Backups) -> anyhow::Result<String> {
    backups.ensure_possible()?;
    let all = backups.list()?;
    let Some(latest) = all.last().map(|backup| backup.path.display()) else {
        return Ok(format!("none yet. The bot makes one a day in {}", backups.folder().display()));
    };
    ensure!(
        database.exists().await?,
        "the database is gone. To get its games back, run: mancala restore {latest}"
    );
    Ok(format!("{} kept, and the latest is {latest}", all.len()))
}

async fn check_database(database: &Database) -> anyhow::Result<String> {
    let state = match database.examine().await? {
        DatabaseState::New => "will be created at the next start".to_owned(),
        DatabaseState::Outdated(_) => "is sound, and will be migrated at the next start".to_owned(),
        DatabaseState::Current => {
            ensure_nothing_is_skipped(database).await?;
            format!("is sound, with {}", describe(database.counts().await?))
        }
    };
    database.audit().await?;
    let mut sentences = vec![format!("{database} {state}")];
    sentences.extend(database.describe_encryption().await?);
    if let Some(owner) = database.other_owner()? {
        sentences.push(format!("It belongs to {owner}, whom the bot must run as"));
    }
    Ok(sentences.join(". "))
}

fn describe(DatabaseCounts { servers, players, games }: DatabaseCounts) -> String {
    let counted = |count, noun| format!("{count} {noun}{}", if count == 1 { "" } else { "s" });
    let servers = counted(servers, "server");
    let players = counted(players, "player");
    let games = counted(games, "game");
    format!("{servers}, {players} and {games}")
}

async fn ensure_nothing_is_skipped(database: &Database) -> anyhow::Result<()> {
    const MAX_NAMED: usize = 10;
    let keys = database.skipped_keys().await?;
    let count = keys.len();
    let named = keys[..count.min(MAX_NAMED)].join(", ");
    ensure!(
        keys.is_empty(),
        "{database} has work that is skipped after repeated failures ({count}): {named}. The log has each cause, and the next start retries them"
    );
    Ok(())
}
