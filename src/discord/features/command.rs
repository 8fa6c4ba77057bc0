//! A command as one value, from which come its registration, routing, deferral and line in the help.

use futures_util::future::BoxFuture;
use serenity::all::{CommandOptionType, CreateCommandOption};

use super::options::CommandOptions;
use super::{Answer, Request, localized};
use crate::app::Result;
use crate::chat::Audience;
use crate::discord::inbound::Arguments;
use crate::view::Text;

/// `O` is the struct that the options are read into, or `()` for a command without options.
pub struct Command<O> {
    pub name: &'static str,
    pub description: fn() -> Text,
    /// Who will see the reply. Discord must be told this if the handler is slow.
    pub audience: fn(&O) -> Audience,
    pub handler: for<'a> fn(Request<'a>, O) -> HandlerFuture<'a>,
}

type HandlerFuture<'a> = BoxFuture<'a, Result<Answer>>;

/// A [`Command`] with any type of options.
///
/// The methods that take [`Arguments`] return `None` if those hold a value that this release does
/// not know, as when another release has registered the command.
pub trait AnyCommand: Sync {
    fn name(&self) -> &'static str;
    fn description(&self) -> Text;
    fn definition(&self) -> CreateCommandOption;
    fn suggestions(&self, arguments: &Arguments) -> Option<Vec<String>>;
    fn audience(&self, arguments: &Arguments) -> Option<Audience>;
    fn run<'a>(&self, request: Request<'a>, arguments: &Arguments) -> Option<HandlerFuture<'a>>;
}

impl<O: CommandOptions> AnyCommand for Command<O> {
    fn name(&self) -> &'static str {
        self.name
    }

    fn description(&self) -> Text {
        (self.description)()
    }

    fn definition(&self) -> CreateCommandOption {
        localized::option(CommandOptionType::SubCommand, self.name, &self.description())
            .set_sub_options(O::definitions())
    }

    fn suggestions(&self, arguments: &Arguments) -> Option<Vec<String>> {
        O::suggestions(arguments)
    }

    fn audience(&self, arguments: &Arguments) -> Option<Audience> {
        Some((self.audience)(&O::read(arguments)?))
    }

    fn run<'a>(&self, request: Request<'a>, arguments: &Arguments) -> Option<HandlerFuture<'a>> {
        Some((self.handler)(request, O::read(arguments)?))
    }
}
