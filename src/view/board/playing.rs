//! A game's message while it is being played.

use super::parts::{button, position, small_print};
use super::table::{CAPTURE, EXTRA_TURN};
use super::{hint, table};
use crate::app::{Presentation, Tap};
use crate::chat::Access;
use crate::engine::Level;
use crate::game::{Action, Game, Mode};
use crate::rules::{Pit, Side};
use crate::settings::Style;
use crate::view::server::tournament::standings_button;
use crate::view::text::{icon, text};
use crate::view::{Block, Button, Colour, Intent, Screen, Span, Text, names, say};

pub fn screen(game: &Game, resigning: Option<Side>, presentation: &Presentation) -> Screen {
    let play = &game.play;
    let style = presentation.style;
    let mut screen = position(game, style);
    let mut pits = Pit::ALL.map(|pit| pit_button(game, pit, style));
    if let Some(pairing) = pairing(game) {
        screen.blocks.insert(0, Block::Line(pairing));
    }
    if play.history.moves().is_empty() && play.computer_to_move().is_none() && style == Style::Emoji
    {
        screen.line(if play.board().mover == Side::Blue {
            say!("board-pick-blue")
        } else {
            say!("board-pick-red")
        });
    }
    news(game, resigning).into_iter().for_each(|news| screen.line(news));
    if let Some(hint) = &presentation.hint {
        hint::add(&mut screen, game, hint);
        pits[hint.pit.index()].colour = Colour::Green;
    }
    small_print(&mut screen, game);
    if Side::BOTH
        .into_iter()
        .any(|side| presentation.newcomers[side] && !play.history.has_moved(side))
    {
        screen.note(say!("board-newcomer", command = Span::Command("learn")));
    }
    if play.mode.is_between_members() {
        screen.note(deadline(game));
    }
    if game.placement.place.is_some() && pits.iter().any(|button| button.icon.is_some()) {
        screen.note(text![
            icon(EXTRA_TURN),
            say!("foretell-extra-turn"),
            " · ",
            icon(CAPTURE),
            say!("foretell-capture")
        ]);
    }

    screen.pits(pits);
    screen.row(controls(game));
    if resigning.is_some() {
        let confirm = button(game, say!("button-confirm"), Action::Confirm).coloured(Colour::Red);
        screen.row([confirm, button(game, say!("button-play-on"), Action::KeepPlaying)]);
    }
    screen
}

/// A tournament's game mentions its players until both have moved.
fn pairing(game: &Game) -> Option<Text> {
    let round = game.play.mode.round().filter(|_| !game.play.under_way)?.number;
    let [blue, red] = Side::BOTH.map(|side| game.play.players[side].user().map(Span::Mention));
    Some(say!("board-pairing", round, blue = blue?, red = red?))
}

fn news(game: &Game, resigning: Option<Side>) -> Option<Text> {
    let board = game.play.board();
    let name = |side| names::player(&game.play.players[side]);
    if let Some(side) = resigning {
        return Some(text![icon("🏳️"), say!("board-resign", name = name(side))]);
    }
    if let Some(side) = game.play.takeback_asker().filter(|_| !game.timing.is_overdue) {
        let advice = if board.mover == side {
            Text::default()
        } else {
            text![" ", say!("board-takeback-answer")]
        };
        return Some(text![icon("↩️"), say!("board-takeback", name = name(side)), advice]);
    }
    board.certain_winner().map(|side| text![icon("🏁"), say!("board-certain", name = name(side))])
}

fn deadline(game: &Game) -> Text {
    let time = Span::Time(game.timing.deadline);
    match game.placement.place.map(|place| place.access) {
        _ if game.timing.is_overdue => say!("board-was-due", time),
        _ if matches!(game.play.mode, Mode::Tournament(_)) => say!("board-due-or-lost", time),
        // Nothing can redraw the board by itself when the time is up.
        Some(Access::None) => say!("board-due-nudge", time),
        _ => say!("board-due", time),
    }
}

fn pit_button(game: &Game, pit: Pit, style: Style) -> Button {
    let button =
        table::pit_button(game.play.board(), pit, Intent::Tap(Tap::on(game, Action::Sow(pit))));
    if game.play.computer_to_move().is_some() {
        button.enabled_if(false)
    } else if game.play.level() == Some(Level::Relaxed) {
        table::foretell(button, game.play.board(), pit, game.play.history.setup().rules, style)
    } else {
        button
    }
}

/// Resign is always enabled, so that a tap can always bring a stale message up to date.
fn controls(game: &Game) -> [Button; 3] {
    let play = &game.play;
    let resign = button(game, say!("button-resign"), Action::Resign);
    if !play.mode.is_between_members() {
        let hint = button(game, say!("button-hint"), Action::Hint)
            .enabled_if(play.computer_to_move().is_none());
        let undo = button(game, say!("button-undo"), Action::Undo)
            .enabled_if(play.history.has_moved(Side::Blue));
        return [hint, undo, resign];
    }
    let middle = if let Some(round) = play.mode.round() {
        standings_button(round.id)
    } else if game.timing.is_overdue {
        button(game, say!("button-claim-win"), Action::ClaimWin).coloured(Colour::Green)
    } else if play.takeback.is_pending {
        button(game, say!("button-allow"), Action::Allow).coloured(Colour::Green)
    } else {
        button(game, say!("button-takeback"), Action::Takeback).enabled_if(play.may_ask_takeback())
    };
    [button(game, say!("button-nudge"), Action::Nudge), middle, resign]
}
