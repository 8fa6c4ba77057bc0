//! What a game's messages have in common.

use super::board_view::{BoardView, Marks};
use crate::app::Tap;
use crate::chat::Access;
use crate::game::{Action, Game, Mode};
use crate::rules::{BySide, Rulebook, Side};
use crate::settings::BoardStyle;
use crate::view::terms::Detail;
use crate::view::text::{icon, joined, sentences, text};
use crate::view::{Button, GameButton, ReviewButton, Screen, Span, Text, say, terms};

/// The board with the marks of the last turn, drawn or in words.
pub fn position(game: &Game, names: &BySide<Text>, style: BoardStyle) -> Screen {
    let marks = Marks::After(game.play.history.last_turn());
    BoardView { board: game.play.board(), marks, names, cue: cue(game) }.screen(style)
}

/// The text board's label beside the mover's name. `None` once the game is over.
fn cue(game: &Game) -> Option<Text> {
    let mover = game.play.mover()?;
    let is_computers_turn = game.play.players[mover].computer().is_some();
    Some(match game.play.mode {
        _ if is_computers_turn => say!("cue-thinking"),
        Mode::Duel | Mode::Tournament(_) => say!("cue-to-move"),
        Mode::Computer | Mode::Ladder | Mode::Practice => say!("cue-your-move"),
    })
}

/// The line that mentions a tournament game's players, until both have moved.
pub fn pairing(game: &Game) -> Option<Text> {
    let Mode::Tournament(round) = game.play.mode else { return None };
    if game.play.under_way {
        return None;
    }
    let blue = Span::Mention(game.play.players.blue.user()?);
    let red = Span::Mention(game.play.players.red.user()?);
    Some(say!("board-pairing", round = round.number, blue, red))
}

/// The deadline as a relative time and, on a fast clock, as a time of day too.
pub fn deadline(game: &Game) -> Text {
    let deadline = game.timing.deadline;
    if game.play.history.setup().clock.is_fast() {
        text![Span::Time(deadline), " (", Span::TimeOfDay(deadline), ")"]
    } else {
        Span::Time(deadline).into()
    }
}

/// What a player is being asked: whether to resign, or whether to allow a takeback.
pub fn question(game: &Game, resigning: Option<Side>, names: &BySide<Text>) -> Option<Text> {
    if let Some(side) = resigning {
        return Some(text![icon("🏳️"), say!("board-resign", name = names[side].clone())]);
    }
    let asker = game.play.takeback_asker().filter(|_| !game.timing.is_overdue)?;
    let request = text![icon("↩️"), say!("board-takeback", name = names[asker].clone())];
    if game.play.board().mover == asker {
        return Some(request);
    }
    Some(sentences([request, say!("board-takeback-answer")]))
}

/// An offer to split and what it would score, or the computer's refusal.
pub fn split_news(game: &Game, names: &BySide<Text>, detail: Detail) -> Option<Text> {
    if game.play.was_split_declined() {
        return Some(say!("board-split-declined", name = names.red.clone()));
    }
    let name = names[game.play.splits.pending?].clone();
    let board = game.play.board().swept();
    let score = format!("{}–{}", board.score(Side::Blue), board.score(Side::Red));
    let offer = match detail {
        Detail::Brief => say!("caption-split", name, score),
        Detail::Full => {
            let BySide { blue, red } = names.clone();
            let blues = board.score(Side::Blue);
            let reds = board.score(Side::Red);
            say!("board-split", name, blue, blues, red, reds)
        }
    };
    Some(text![icon("🤝"), offer])
}

/// Whether the bot cannot redraw a duel's board by itself, so that a win on time needs Nudge.
pub fn needs_nudge_to_claim(game: &Game) -> bool {
    let is_out_of_reach = game.placement.place.is_some_and(|place| place.access == Access::None);
    is_out_of_reach && game.play.mode == Mode::Duel
}

/// A list of the ways in which the game is not standard, if there are any.
pub fn variations(game: &Game, detail: Detail) -> Option<Text> {
    let setup = game.play.history.setup();
    // An open game's caption names Oware in its first line, so only Kalah's rules are listed there.
    let rulebook = match detail {
        Detail::Brief if game.play.is_open() => Rulebook::Kalah(setup.rulebook.rules()),
        Detail::Brief | Detail::Full => setup.rulebook,
    };
    let mut notes = terms::variations(rulebook, setup.stones, setup.deal, detail);
    match game.play.mode {
        // Skip the round here, since the line that pairs the players names it.
        Mode::Tournament(_) if detail == Detail::Brief && game.play.is_open() => {}
        Mode::Tournament(round) => notes.push(say!("variation-round", round = round.number)),
        Mode::Practice => notes.push(say!("variation-practice", detail)),
        Mode::Ladder if !setup.is_ranked() => notes.push(say!("variation-unranked", detail)),
        Mode::Computer | Mode::Ladder | Mode::Duel => {}
    }
    // A finished game explains the daily limit elsewhere, in place of its ratings.
    if game.is_over_daily_limit() && game.play.is_open() {
        notes.push(say!("challenge-unrated"));
    }
    if game.play.assisted {
        notes.push(say!("variation-assisted"));
    }
    (!notes.is_empty()).then(|| joined(notes, " · "))
}

/// The `Watch` button, or `None` if the latest moves were easy to follow.
pub fn watch_button(game: &Game) -> Option<Button> {
    let moves = game.play.moves_to_watch()?;
    Some(Button::new(say!("button-watch"), ReviewButton::Watch(game.id, moves)))
}

pub fn button(game: &Game, label: Text, action: Action) -> Button {
    Button::new(label, GameButton::Tap(Tap::on(game, action)))
}
