//! `mancala doctor`: checks the set-up, changes nothing, and says how to mend each fault.

use std::io;
use std::io::Write;
use std::sync::Arc;

use anyhow::{Context, anyhow, ensure};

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
    report("database", database(&settings.database_url).await)?;
    if let Some(fault) = set_aside(&settings.database_url).await {
        report("jobs", Err(fault))?;
    }
    ensure!(is_well, "mend each FAULT above, and run the doctor again");
    Ok(())
}

async fn sign_in(settings: &Settings) -> anyhow::Result<Account> {
    let rest = Rest::new(Http::new(&settings.credentials()?)?, Arc::default());
    Account::sign_in(rest, WhenDown::Fail).await
}

async fn database(url: &str) -> anyhow::Result<String> {
    let database = Database::at(url)?;
    let state = match database.examine().await? {
        Condition::New => "will be created at the next start",
        Condition::Outdated(_) => "is sound, and will be migrated at the next start",
        Condition::Current => "is sound",
    };
    let owner = database
        .other_owner()?
        .map(|owner| format!(". It belongs to {owner}, whom the bot must run as"));
    Ok(format!("{database} {state}{}", owner.unwrap_or_default()))
}

/// `None` if nothing is set aside, or if the database cannot say, which its own check reports.
async fn set_aside(url: &str) -> Option<anyhow::Error> {
    const MOST_NAMED: usize = 10;
    let keys = Database::at(url).ok()?.keys_set_aside().await.ok()?;
    if keys.is_empty() {
        return None;
    }
    let named = keys[..keys.len().min(MOST_NAMED)].join(", ");
    Some(anyhow!(
        "{} set aside after failing again and again: {named}. The log has each cause, and the next start tries them again",
        keys.len()
    ))
}
