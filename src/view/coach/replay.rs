//! The messages that hold a game's replay, or the animation of its latest moves.

use std::ops::Range;

use crate::chat::Language;
use crate::game::{Game, Phase};
use crate::rules::{BySide, Side};
use crate::view::board::narration;
use crate::view::text::{icon, sentences, strong, text};
use crate::view::{Attachment, Button, Colour, ReviewButton, Screen, Text, art, names, say};

pub fn progress() -> Screen {
    Screen::with_line(text![icon("🎞️"), say!("replay-progress")])
}

/// The replay's message. Drawing the GIF takes much of a second.
pub fn screen(game: &Game, is_shared: bool, language: Language) -> Screen {
    let history = &game.play.history;
    let names = names::of(game);
    let player = |side| text![icon(names::colour_emoji(side)), strong(names[side].clone())];
    let players = say!("replay-players", blue = player(Side::Blue), red = player(Side::Red));
    let mut screen = Screen::with_line(players);
    if let Phase::Finished { ending, .. } = game.play.phase {
        screen.line(narration::result(game, ending));
    }
    let board = game.play.board();
    let description = say!(
        "replay-description",
        game = history.kind(),
        moves = history.moves().len(),
        blue = names.blue,
        blues = board.score(Side::Blue),
        red = names.red,
        reds = board.score(Side::Red)
    );
    let bytes = art::replay(history, board, game.play.winner(), &names_to_draw(game, language));
    screen.file = Some(Attachment { name: "replay.gif", description, bytes });
    if !is_shared {
        let share = Button::new(say!("button-share"), ReviewButton::ShareReplay(game.id));
        screen.row([share.coloured(Colour::Green), Button::menu_beside()]);
    }
    screen.with_heading(text![icon("🎞️"), say!("replay-title")])
}

/// Describes and animates the moves with these indexes, except any that were taken back since.
pub fn watched(game: &Game, moves: Range<usize>, language: Language) -> Screen {
    let history = game.play.history.prefix(moves.end);
    let names = names::of(game);
    let watched = history.moves().get(moves.start..).unwrap_or_default();
    let turns = watched.chunk_by(|a, b| a.side() == b.side());
    let description: Vec<Text> = turns.filter_map(|turn| narration::turn(turn, &names)).collect();
    let mut screen = Screen::with_line(text![icon("🎞️"), sentences(description)]);
    let bytes = art::latest_moves(&history, moves.start, &names_to_draw(game, language));
    screen.file =
        Some(Attachment { name: "turn.gif", description: say!("watch-description"), bytes });
    screen
}

/// The names to draw. If the font lacks one, its English form or the side's colour is used.
fn names_to_draw(game: &Game, language: Language) -> BySide<String> {
    BySide::from_fn(|side| {
        let name = names::player(game, side);
        let drawable = |language| art::drawable(&name.plain(language));
        let colour = if side == Side::Blue { "Blue" } else { "Red" };
        drawable(language).or_else(|| drawable(Language::English)).unwrap_or(colour.to_owned())
    })
}
