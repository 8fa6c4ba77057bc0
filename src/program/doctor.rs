//! `mancala doctor`: checks the set-up, changes nothing, and says how to mend each fault.

use std::io;
use std::io::Write;
use std::sync::Arc;

use anyhow::{Context, ensure};

use super::memory;
use super::settings::Settings;
use crate::discord::{Account, Http, Rest, WhenDown};
use crate::store::{Condition, Database};

pub async fn run(settings: &Settings) -> anyhow::Result<()> {
    let mut is_well = true;
    let mut report = |subject: &str, finding: anyhow::Result<String>| {
        is_well &= finding.is_ok();
        match finding {
            Ok(state) => writeln!(io::stdout(), "ok    {subject}: {state}"),
            Err(fault) => writeln!(io::stdout(), "FAULT {subject}: {fault:#}"),
        }
        .context("cannot write the report")
    };
    match sign_in(settings).await {
        Ok(account) => {
            report("token", Ok(format!("signed in as {}", account.name())))?;
            report("application", account.check_application(settings.listen.is_some()))?;
            if let Some(loss) = account.missing_install() {
                report("installs", Ok(loss.to_owned()))?;
            }
            report("commands", account.check_commands().await)?;
            report("tiles", account.check_tiles().await)?;
        }
        Err(fault) => report("token", Err(fault))?,
    }
    report("database", check_database(settings).await)?;
    if let Err(fault) = settings.platform_address() {
        report("port", Err(fault))?;
    }
    if let Err(fault) = memory::ensure_room_for(settings.memory_mb) {
        report("memory", Err(fault))?;
    }
    ensure!(is_well, "mend each FAULT above, and run the doctor again");
    Ok(())
}

async fn sign_in(settings: &Settings) -> anyhow::Result<Account> {
    let rest = Rest::new(Http::new(&settings.credentials()?)?, Arc::default());
    Account::sign_in(rest, WhenDown::Fail).await
}

async fn check_database(settings: &Settings) -> anyhow::Result<String> {
    let database = settings.database()?;
    let state = match database.examine().await? {
        Condition::New => "will be created at the next start",
        Condition::Outdated(_) => "is sound, and will be migrated at the next start",
        Condition::Current => {
            ensure_nothing_is_set_aside(&database).await?;
            "is sound"
        }
    };
    database.audit().await?;
    let owner = database
        .other_owner()?
        .map(|owner| format!(". It belongs to {owner}, whom the bot must run as"));
    Ok(format!("{database} {state}{}", owner.unwrap_or_default()))
}

async fn ensure_nothing_is_set_aside(database: &Database) -> anyhow::Result<()> {
    const MOST_NAMED: usize = 10;
    let keys = database.keys_set_aside().await?;
    let count = keys.len();
    let named = keys[..count.min(MOST_NAMED)].join(", ");
    ensure!(
        keys.is_empty(),
        "{database} has {count} set aside after failing again and again: {named}. The log has each cause, and the next start tries them again"
    );
    Ok(())
}
