//! The main screens, pinned as Discord receives them.

use serenity::all::{CommandId, EmojiId};
use strum::VariantArray;

use crate::app::Presentation;
use crate::app::records::stats::Stats;
use crate::chat::Language;
use crate::coach::{Cause, Grade, Performance};
use crate::discord::features::listed_commands;
use crate::discord::render::CommandIds;
use crate::discord::render::markdown::{Markdown, MessageForm, RenderedText};
use crate::engine::{Level, Rung};
use crate::game::testing::*;
use crate::game::{Action, Difficulty, Game, GameId, GameOptions, Setup};
use crate::records::{
    LadderProgress, Measure, Outcome, RatingChange, Record, ShownRating, Tally, Trend,
};
use crate::rules::{BySide, GameKind, Rulebook, Rules};
use crate::settings::{BoardStyle, Preferences};
use crate::view::art::Sprite;
use crate::view::records::{settings, stats};
use crate::view::{Button, Colour, Screen, Topic, board, help};
use rand::SeedableRng;
use rand::rngs::ChaCha12Rng;

const CHANGE: RatingChange =
    RatingChange { after: ShownRating { value: 1662, is_provisional: true }, by: 162 };

/// The game's screen, as if every finished duel had been rated.
pub fn rated(game: &Game, style: BoardStyle) -> Presentation {
    let change = game.play.mode.is_between_members().then_some(CHANGE);
    Presentation {
        style,
        newcomers: BySide::from_fn(|_| !game.play.under_way),
        ratings: BySide::from_fn(|_| change),
        ..Presentation::default()
    }
}

pub fn unicode() -> Markdown {
    let markdown = Markdown::default();
    let id = Some(CommandId::new(u64::MAX));
    markdown.link_commands(CommandIds { root: id, server_root: id });
    markdown
}

pub fn drawn(id: u64) -> Markdown {
    let markdown = unicode();
    for sprite in Sprite::all() {
        markdown.tiles.add(sprite, EmojiId::new(id));
    }
    markdown
}

/// The message as text: its content, its embed after a bar, and then each row of buttons. Disabled
/// buttons are in round brackets, and green ones have a star.
fn picture(screen: &Screen, markdown: &Markdown) -> String {
    let button = |button: &Button| {
        let mut label = button.label.plain(screen.language.unwrap_or_default());
        if button.colour == Colour::Green {
            label.push('*');
        }
        if button.enabled { format!("[{label}]") } else { format!("({label})") }
    };
    let RenderedText { content, embed } = markdown.write(screen, MessageForm::Full);
    let mut lines = vec![content];
    lines.extend(embed.iter().flat_map(|words| words.lines()).map(|line| format!("| {line}")));
    for row in &screen.buttons {
        let buttons: Vec<String> = row.iter().map(button).collect();
        lines.push(buttons.join(" "));
    }
    lines.join("\n").replace(['\u{2068}', '\u{2069}'], "")
}

fn gallery<'a>(
    screens: impl IntoIterator<Item = (&'a str, Screen)>,
    markdown: &Markdown,
) -> String {
    let captioned = |(name, screen)| format!("==== {name}\n{}\n\n", picture(&screen, markdown));
    screens.into_iter().map(captioned).collect()
}

fn overdue() -> Game {
    let mut game = duel().after("A");
    game.check_deadline(NOON + crate::chat::DAY * 2);
    game
}

fn boards(style: BoardStyle) -> Vec<(&'static str, Screen)> {
    let games = [
        ("start against Relaxed", solo(Level::Relaxed)),
        ("the computer's turn", solo(Level::Classic).after("A")),
        ("capture", duel().starting_at("1,0,3,0,2,2,9/4,0,5,1,7,2,12").after("A")),
        ("lap", duel().starting_at("1,0,14,0,2,2,9/4,0,0,1,1,2,12").after("C")),
        ("certain", duel().starting_at("1,0,3,0,2,1,24/4,0,0,1,0,2,10").after("F")),
        ("resigning", duel().after("AA").after_action(&bob(), Action::Resign)),
        (
            "the computer's reply",
            solo(Level::Classic).starting_at("1,0,3,0,2,2,9/4,0,5,1,7,2,12").after("AC"),
        ),
        ("takeback", duel().after("A").after_action(&ann(), Action::Takeback)),
        ("overdue", overdue()),
        ("clear win", solo(Level::Classic).starting_at("0,0,0,0,0,2,27/1,0,1,0,0,0,17").after("F")),
        ("end", duel().starting_at("0,0,0,0,0,2,25/3,0,1,0,0,0,17").after("F")),
    ];
    games.map(|(name, game)| (name, board::screen(&game, &rated(&game, style)))).to_vec()
}

fn oware_boards(style: BoardStyle) -> Vec<(&'static str, Screen)> {
    let from = |start| duel().of_oware().starting_at(start);
    let games = [
        ("start against Master", solo(Level::Perfect).of_oware()),
        ("capture", from("3,0,2,4,4,1,9/1,2,1,5,4,3,9").after("E")),
        ("lap", from("1,0,2,0,12,13,6/0,1,4,0,3,0,6").after("E")),
        ("grand slam", from("2,0,1,0,3,1,23/1,2,0,0,0,0,15").after("E")),
        ("feeding", from("2,1,0,5,2,0,19/0,0,0,0,0,0,19")),
        ("majority", from("2,0,1,0,3,1,23/1,2,0,0,0,0,15").after("F")),
        ("cannot feed", from("0,0,0,0,0,1,23/2,0,0,0,0,0,22").after("F")),
        (
            "a forced move, and a split on offer",
            duel().in_quiet_ending().after_action(&bob(), Action::Split),
        ),
        (
            "split",
            duel()
                .in_quiet_ending()
                .after_action(&bob(), Action::Split)
                .after_action(&ann(), Action::Split),
        ),
        ("about to repeat", from("1,0,0,0,0,0,24/1,0,0,0,0,0,22").after("AABBCCDDEEF")),
        ("repetition", from("1,0,0,0,0,0,24/1,0,0,0,0,0,22").after("AABBCCDDEEFF")),
    ];
    games.map(|(name, game)| (name, board::screen(&game, &rated(&game, style)))).to_vec()
}

#[test]
fn oware_boards_in_both_styles() {
    let boards = [BoardStyle::Emoji, BoardStyle::Text].into_iter().flat_map(oware_boards);
    insta::assert_snapshot!(gallery(boards, &unicode()));
}

#[test]
fn a_decided_game_says_why_finish_is_there_whatever_the_last_turn_took() {
    let name = "W".repeat(32);
    for &rules in Rules::VARIANTS {
        for is_private in [false, true] {
            let options =
                GameOptions { rulebook: Rulebook::Kalah(rules), ..GameOptions::default() };
            let setup = Setup::deal(options, &mut ChaCha12Rng::seed_from_u64(0)).unwrap();
            let game = Game::new(GameId(1), member(1, &name), Level::Relaxed.into(), setup, NOON);
            let mut game = game.starting_at("1,0,3,3,2,1,25/4,0,0,1,0,2,6").after("FEF");
            game.placement.is_private = is_private;
            let shown =
                picture(&board::screen(&game, &rated(&game, BoardStyle::Emoji)), &unicode());
            assert!(
                shown.contains("can't be caught. Finish?") && shown.contains("[Finish*]"),
                "{shown}"
            );
        }
    }
}

#[test]
fn unicode_boards() {
    insta::assert_snapshot!(gallery(boards(BoardStyle::Emoji), &unicode()));
}

#[test]
fn drawn_boards() {
    let gallery = gallery(boards(BoardStyle::Emoji).drain(2..4), &drawn(1));
    insta::assert_snapshot!(gallery.replace("<:v2", "").replace(":1>", "|"));
}

#[test]
fn text_boards() {
    insta::assert_snapshot!(gallery(boards(BoardStyle::Text), &drawn(1)));
}

#[test]
fn pages() {
    let tallies = [
        (None, Tally { wins: 3, losses: 1, draws: 1 }),
        (Some(Difficulty::Level(Level::Sharp)), Tally { wins: 1, losses: 6, draws: 0 }),
    ];
    let record = Record {
        tallies: tallies.into(),
        current_streak: 2,
        longest_streak: 3,
        best_margin: 14,
        form: vec![Outcome::Loss, Outcome::Win, Outcome::Win],
        hardest_beaten: Some(Level::Sharp),
        held_perfect: 1,
        ladder: Some(LadderProgress { current: Rung::START, highest: Rung::new(5).unwrap() }),
    };
    let stats = Stats {
        game: GameKind::Kalah,
        member: ann(),
        record,
        tournaments_won: 2,
        seasons_won: 1,
        puzzle_streak: 4,
        puzzle_grade: Grade::new(3),
        trend: Trend::of(Measure::Rating, &[(1500, 1662)]),
        reviewed: Vec::from([48, 71].map(|accuracy| Performance {
            game: GameId(1),
            rulebook: Rulebook::default(),
            accuracy,
            causes: vec![Cause::Feeding],
        })),
        rating: Some(CHANGE.after),
        head_to_head: Some((bob(), Tally::default())),
    };
    let pages = [
        ("challenge", board::screen(&challenge(), &Presentation::default())),
        ("superseded", board::superseded(&duel(), Language::English)),
        ("record", stats::screen(&stats)),
        ("settings", settings::screen(Preferences::default(), true)),
    ];
    let help = Topic::VARIANTS.iter().map(|&topic| {
        ("help", help::screen(topic, &listed_commands(), Some("https://example.org/privacy")))
    });
    insta::assert_snapshot!(gallery(pages.into_iter().chain(help), &unicode()));
}
