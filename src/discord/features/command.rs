//! A command as one value, which gives its registration, routing, deferral and line in the help.

use futures_util::future::BoxFuture;
use serenity::all::{CommandOptionType, CreateCommand, CreateCommandOption};

use super::options::CommandOptions;
use super::{Answer, Request};
use crate::app::Result;
use crate::chat::{Audience, Language};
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

/// A [`Command`] with its type of options erased.
///
/// The methods that take [`Arguments`] return `None` for a value that this release does not know,
/// which happens when another release has registered the command.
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
        option(CommandOptionType::SubCommand, self.name, &self.description())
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

/// The locales that Discord documents, apart from English.
const LOCALES: [&str; 30] = [
    "bg", "cs", "da", "de", "el", "es-419", "es-ES", "fi", "fr", "hi", "hr", "hu", "id", "it",
    "ja", "ko", "lt", "nl", "no", "pl", "pt-BR", "ro", "ru", "sv-SE", "th", "tr", "uk", "vi",
    "zh-CN", "zh-TW",
];

/// Discord shows these spellings in the United States, and still sends the British one to the bot.
const AMERICAN_NAMES: [(&str, &str); 1] = [("analyse", "analyze")];

pub fn command(name: &str, description: &Text) -> CreateCommand {
    let mut command = CreateCommand::new(name).description(description.plain(Language::English));
    for (locale, words) in translations(description) {
        command = command.description_localized(locale, words);
    }
    command
}

pub fn option(kind: CommandOptionType, name: &str, description: &Text) -> CreateCommandOption {
    let mut option = CreateCommandOption::new(kind, name, description.plain(Language::English));
    for (locale, words) in translations(description) {
        option = option.description_localized(locale, words);
    }
    if let Some((_, american)) = AMERICAN_NAMES.iter().find(|(british, _)| *british == name) {
        // Without a name of its own, British English falls back to the American one.
        option = option.name_localized("en-US", *american).name_localized("en-GB", name);
    }
    option
}

pub fn add_choice(option: CreateCommandOption, value: &str, label: &Text) -> CreateCommandOption {
    option.add_string_choice_localized(label.plain(Language::English), value, translations(label))
}

/// The text for each locale whose language the bot speaks.
fn translations(text: &Text) -> impl Iterator<Item = (&'static str, String)> {
    LOCALES.into_iter().filter_map(|locale| {
        let language = Language::of_locale(locale)?;
        Some((locale, text.plain(language)))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn analyse_is_offered_as_analyze_only_in_the_united_states() {
        let subcommand = option(CommandOptionType::SubCommand, "analyse", &"About".into());
        let sent = serde_json::to_value(subcommand).unwrap();
        assert_eq!(sent["name"], "analyse");
        let names = serde_json::json!({"en-US": "analyze", "en-GB": "analyse"});
        assert_eq!(sent["name_localizations"], names);
    }
}
