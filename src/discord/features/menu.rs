//! The menu.

use super::command::Command;
use super::{Answer, Request};
use crate::app::{Result, invitations, menu};
use crate::chat::Audience;
use crate::view::{self, MenuButton, Screen, say};
use futures_util::TryFutureExt;

pub const MENU: Command<()> = Command {
    name: "menu",
    description: || say!("command-menu"),
    audience: |()| Audience::Caller,
    handler: |request, ()| Box::pin(screen(request).map_ok(Answer::private)),
};

pub async fn on_button(request: Request<'_>, button: MenuButton) -> Result<Answer> {
    let Request { context, caller, .. } = request;
    match button {
        MenuButton::OpenBeside => return Ok(Answer::private(screen(request).await?)),
        MenuButton::Open => {}
        MenuButton::Subscribe => invitations::set_subscribed(context, caller, true).await?,
        MenuButton::Unsubscribe => invitations::set_subscribed(context, caller, false).await?,
    }
    Ok(request.navigate(screen(request).await?))
}

async fn screen(Request { context, caller, .. }: Request<'_>) -> Result<Screen> {
    Ok(view::menu::screen(&menu::content(context, caller).await?))
}
