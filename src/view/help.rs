//! Help, in pages that each fit a phone's screen.

use strum::VariantArray;

use super::text::text;
use super::{Button, LearnButton, Screen, Span, Text, Topic, say, terms};
use crate::rules::GameKind;

#[derive(Clone)]
pub struct ListedCommand {
    pub name: &'static str,
    pub description: Text,
}

/// `policy` is the address of the host's privacy policy.
pub fn screen(topic: Topic, listed: &[ListedCommand], policy: Option<&str>) -> Screen {
    let learn = Span::Command("learn");
    let mut screen = match topic {
        Topic::Rules => {
            let mut screen = rules(GameKind::Kalah);
            screen.note(say!("rules-learn", command = learn));
            screen.note(say!("rules-embeds", command = Span::Command("settings")));
            screen
        }
        Topic::Oware => {
            let mut screen = rules(GameKind::Oware);
            screen.note(say!("oware-how", play = Span::Command("play"), learn));
            screen
        }
        Topic::Variants => variants(),
        Topic::Tips => tips(),
        Topic::Commands => commands(listed),
        Topic::Servers => servers(),
        Topic::Privacy => privacy(policy),
    };
    let tab =
        |&other| Button::new(title(other), LearnButton::Help(other)).enabled_if(other != topic);
    let buttons = Vec::from_iter(Topic::VARIANTS.iter().map(tab).chain([Button::menu()]));
    for row in buttons.chunks(3) {
        screen.row(row.to_vec());
    }
    screen
}

pub(super) fn rules(game: GameKind) -> Screen {
    let lines = match game {
        GameKind::Kalah => vec![
            say!("rules-aim"),
            say!("rules-sow"),
            say!("rules-extra-turn"),
            say!("rules-capture"),
            say!("rules-sweep"),
        ],
        GameKind::Oware => vec![
            say!("oware-aim"),
            say!("oware-sow"),
            say!("oware-capture"),
            say!("oware-grand-slam"),
            say!("oware-feed"),
            say!("oware-repetition"),
        ],
    };
    page(terms::titled(say!("rules-title"), game), lines)
}

fn title(topic: Topic) -> Text {
    match topic {
        Topic::Rules => say!("help-tab-rules"),
        Topic::Oware => terms::game(GameKind::Oware),
        Topic::Variants => say!("help-tab-variants"),
        Topic::Tips => say!("help-tab-tips"),
        Topic::Commands => say!("help-tab-commands"),
        Topic::Servers => say!("help-tab-servers"),
        Topic::Privacy => say!("help-tab-privacy"),
    }
}

fn variants() -> Screen {
    let lines = [
        say!("variants-how", play = Span::Command("play"), challenge = Span::Command("challenge")),
        say!("variants-empty-capture"),
        say!("variants-either-side"),
        say!("variants-avalanche"),
        say!("variants-stones"),
        say!("variants-random"),
        say!("variants-fair"),
    ];
    page(title(Topic::Variants), lines)
}

fn tips() -> Screen {
    let lines = [
        say!("tips-open"),
        say!("tips-count"),
        say!("tips-chain"),
        say!("tips-empty"),
        say!("tips-end"),
    ];
    page(title(Topic::Tips), lines)
}

fn commands(listed: &[ListedCommand]) -> Screen {
    let line = |ListedCommand { name, description }| text![Span::Command(name), " · ", description];
    let mut screen = page(title(Topic::Commands), listed.iter().cloned().map(line));
    screen.note(say!("commands-assisted"));
    screen.note(say!("commands-bring-down"));
    screen
}

fn servers() -> Screen {
    let lines = [
        say!("managers-gather", command = Span::ServerCommand("show")),
        say!("managers-channel"),
        say!("managers-permissions"),
        say!("managers-private"),
    ];
    page(say!("managers-title"), lines)
}

fn privacy(policy: Option<&str>) -> Screen {
    let lines = [
        say!("privacy-kept"),
        say!("privacy-seen"),
        say!("privacy-choices", command = Span::Command("settings")),
    ];
    let mut screen = page(say!("privacy-title"), lines);
    if let Some(address) = policy {
        screen.note(say!("privacy-policy", address = Span::Address(address.to_owned())));
    }
    screen
}

fn page(heading: Text, lines: impl IntoIterator<Item = Text>) -> Screen {
    let mut screen = Screen::default();
    screen.heading(heading);
    for line in lines {
        screen.line(line);
    }
    screen
}
