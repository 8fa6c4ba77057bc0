//! Whether the application is set up as the bot needs it. Each fault says how to mend it.

use anyhow::ensure;
use serenity::all::InstallationContext;

use super::Account;
use crate::view::art::Sprite;

impl Account {
    /// `is_listening` says that interactions are to come by HTTP.
    pub fn check_application(&self, is_listening: bool) -> anyhow::Result<String> {
        let has_endpoint =
            self.application.interactions_endpoint_url.as_ref().is_some_and(|url| !url.is_empty());
        ensure!(
            is_listening || !has_endpoint,
            "Discord sends interactions to a web address instead of to the gateway. Clear Interactions Endpoint URL on the portal's General Information page, or set MANCALA_LISTEN"
        );
        ensure!(
            has_endpoint || !is_listening,
            "MANCALA_LISTEN is set, but Discord sends interactions to the gateway. While the bot runs, set Interactions Endpoint URL on the portal's General Information page"
        );
        ensure!(
            self.application.bot_require_code_grant != Some(true),
            "invite links cannot work. Turn off Requires OAuth2 Code Grant on the portal's Bot page"
        );
        Ok(format!("invite it with {}", self.invite_link()))
    }

    /// What players cannot do, because of how the portal's Installation page is set.
    pub fn install_warnings(&self) -> Vec<&'static str> {
        let installs = self.installs();
        let mut warnings = Vec::new();
        if !installs.contains(&InstallationContext::User) {
            warnings.push(
                "User Install is off, so nobody can play in DMs with friends or in servers without the bot. It is on the portal's Installation page",
            );
        }
        if !installs.contains(&InstallationContext::Guild) {
            warnings.push(
                "Guild Install is off, so the bot cannot join a server, and reaches a board for only 15 minutes after a tap. It is on the portal's Installation page",
            );
        } else if self.application.installs_without_bot() {
            warnings.push(
                "The default install lacks the bot scope, so a server that uses Add App gets no tournaments, daily post or late pings. Add it on the portal's Installation page, under Default Install Settings for Guild Install",
            );
        }
        warnings
    }

    pub async fn check_commands(&self) -> anyhow::Result<String> {
        ensure!(
            self.are_current(&self.registered_commands().await?),
            "they are missing or from another release. Start the bot, which registers them"
        );
        Ok("registered".to_owned())
    }

    pub async fn check_tiles(&self) -> anyhow::Result<String> {
        let uploaded = self.uploaded_tiles().await?.len();
        let all = Sprite::all().len();
        ensure!(
            uploaded == all,
            "{uploaded} of {all} are uploaded, so some boards use plain emoji. Leave the bot running to upload the rest; its log says if Discord refuses"
        );
        Ok(format!("all {uploaded} are uploaded"))
    }
}
