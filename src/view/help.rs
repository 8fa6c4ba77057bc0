//! The rules, tips and commands, a phone's screen each.

use strum::VariantArray;

use super::text::{strong, text};
use super::{Button, Intent, Screen, Span, names};
use crate::rules::Rules;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Topic {
    Rules,
    Tips,
    Commands,
}

pub fn screen(topic: Topic) -> Screen {
    let mut screen = Screen::default();
    match topic {
        Topic::Rules => rules(&mut screen),
        Topic::Tips => tips(&mut screen),
        Topic::Commands => commands(&mut screen),
    }
    let tab = |&other| Button::new(title(other), Intent::Help(other)).enabled_if(other != topic);
    screen.row(Topic::VARIANTS.iter().map(tab));
    screen
}

fn title(topic: Topic) -> &'static str {
    match topic {
        Topic::Rules => "Rules",
        Topic::Tips => "Tips",
        Topic::Commands => "Commands",
    }
}

fn points(screen: &mut Screen, points: &[(&str, &str)]) {
    for &(lead, rest) in points {
        screen.line(text![strong(lead), " ", rest]);
    }
}

fn rules(screen: &mut Screen) {
    screen.heading("How to play");
    screen.line("You have six pits, A to F, and a store after F. The fuller store wins.");
    points(
        screen,
        &[
            (
                "Sow.",
                "Pick a pit. Its stones drop one by one around the board, into your store but not theirs.",
            ),
            ("Extra turn.", "End in your store and you go again."),
            (
                "Capture.",
                "End in an empty pit of yours that faces stones, and they and your stone go to your store.",
            ),
            (
                "Sweep.",
                "When one row is empty the game ends, and the other row goes to its owner's store.",
            ),
        ],
    );
    screen.note(text!["Other rule sets, from the rules option of ", Span::Command("play"), ":"]);
    for rule in Rules::VARIANTS.iter().filter_map(|&rules| names::rule(rules)) {
        screen.note(rule);
    }
}

fn tips(screen: &mut Screen) {
    screen.heading("Tips");
    points(
        screen,
        &[
            ("Open with C.", "Its four stones end in your store."),
            (
                "Count the run.",
                "F needs 1 stone for an extra turn, E needs 2, and so on up to A with 6.",
            ),
            (
                "Chain from the store outwards,",
                "so that one sowing does not spoil the next. Capture last.",
            ),
            ("Watch empty pits.", "One that faces a pile is a threat, yours or theirs."),
            ("Count before you run out.", "Stones left in a row go to its owner."),
        ],
    );
}

fn commands(screen: &mut Screen) {
    screen.heading("Commands");
    for (command, purpose) in [
        ("play", "a game against the computer"),
        ("challenge", "a game against a member"),
        ("resume", "bring back an open game"),
        ("stats", "wins, losses and streaks"),
        ("settings", "a text board for screen readers"),
    ] {
        screen.line(text![Span::Command(command), " · ", purpose]);
    }
    screen.note("Hint and Undo make a game assisted. A win then counts, but not for your streak or best margin.");
}
