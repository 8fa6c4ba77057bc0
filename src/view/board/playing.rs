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
use crate::view::text::{icon, sentences, text};
use crate::view::{Block, Button, Colour, Intent, Screen, Span, Text, names, say};

pub fn screen(game: &Game, resigning: Option<Side>, presentation: &Presentation) -> Screen {
    let play = &game.play;
    let style = presentation.style;
    let mut screen = position(game, style);
    let mut pits = Pit::ALL.map(|pit| pit_button(game, pit, style));
    if let Some(pairing) = pairing(game) {
        screen.blocks.insert(0, Block::Line(pairing));
    }
    let awaits_first_tap = play.history.moves().is_empty() && play.computer_to_move().is_none();
    if awaits_first_tap && style == Style::Emoji {
        screen.line(match play.board().mover {
            Side::Blue => say!("board-pick-blue"),
            Side::Red => say!("board-pick-red"),
        });
    }
    if let Some(news) = news(game, resigning) {
        screen.line(news);
    }
    if let Some(hint) = &presentation.hint {
        hint::add(&mut screen, game, hint);
        pits[hint.pit.index()].colour = Colour::Green;
    }
    small_print(&mut screen, game);
    let needs_welcome = |side| presentation.newcomers[side] && !play.history.has_moved(side);
    if Side::BOTH.into_iter().any(needs_welcome) {
        screen.note(say!("board-newcomer", command = Span::Command("learn")));
    }
    if play.mode.is_between_members() {
        screen.note(deadline(game));
    }
    let has_marked_pit = pits.iter().any(|button| button.icon.is_some());
    if game.placement.place.is_some() && has_marked_pit {
        let extra_turn = text![icon(EXTRA_TURN), say!("foretell-extra-turn")];
        let capture = text![icon(CAPTURE), say!("foretell-capture")];
        screen.note(text![extra_turn, " · ", capture]);
    }

    screen.pits(pits);
    screen.row(controls(game));
    if resigning.is_some() {
        let confirm = button(game, say!("button-confirm"), Action::Confirm).coloured(Colour::Red);
        let play_on = button(game, say!("button-play-on"), Action::KeepPlaying);
        screen.row([confirm, play_on]);
    }
    screen
}

/// A tournament's game mentions its players until both have moved.
pub(super) fn pairing(game: &Game) -> Option<Text> {
    let Mode::Tournament(round) = game.play.mode else { return None };
    if game.play.under_way {
        return None;
    }
    let blue = Span::Mention(game.play.players.blue.user()?);
    let red = Span::Mention(game.play.players.red.user()?);
    Some(say!("board-pairing", round = round.number, blue, red))
}

fn news(game: &Game, resigning: Option<Side>) -> Option<Text> {
    let board = game.play.board();
    let name = |side| names::player(&game.play.players[side]);
    if let Some(side) = resigning {
        return Some(text![icon("🏳️"), say!("board-resign", name = name(side))]);
    }
    if let Some(side) = game.play.takeback_asker()
        && !game.timing.is_overdue
    {
        let mut request = text![icon("↩️"), say!("board-takeback", name = name(side))];
        if board.mover != side {
            request = sentences([request, say!("board-takeback-answer")]);
        }
        return Some(request);
    }
    let winner = board.certain_winner()?;
    Some(text![icon("🏁"), say!("board-certain", name = name(winner))])
}

fn deadline(game: &Game) -> Text {
    let time = Span::Time(game.timing.deadline);
    if game.timing.is_overdue {
        return say!("board-was-due", time);
    }
    let access = game.placement.place.map(|place| place.access);
    match game.play.mode {
        Mode::Tournament(_) => say!("board-due-or-lost", time),
        // Without access to the channel, the bot cannot redraw the board when the time is up.
        _ if access == Some(Access::None) => say!("board-due-nudge", time),
        _ => say!("board-due", time),
    }
}

fn pit_button(game: &Game, pit: Pit, style: Style) -> Button {
    let board = game.play.board();
    let sow = Intent::Tap(Tap::on(game, Action::Sow(pit)));
    let button = table::pit_button(board, pit, sow);
    if game.play.computer_to_move().is_some() {
        button.enabled_if(false)
    } else if game.play.level() == Some(Level::Relaxed) {
        table::foretell(button, board, pit, game.play.history.setup().rules, style)
    } else {
        button
    }
}

/// The last is always enabled, so that a tap can always bring a stale message up to date.
fn controls(game: &Game) -> [Button; 3] {
    let play = &game.play;
    let nudge = button(game, say!("button-nudge"), Action::Nudge);
    let end = if play.is_decided() {
        button(game, say!("button-finish"), Action::Finish).coloured(Colour::Green)
    } else {
        button(game, say!("button-resign"), Action::Resign)
    };
    match play.mode {
        Mode::Computer | Mode::Ladder | Mode::Practice => {
            let hint = button(game, say!("button-hint"), Action::Hint)
                .enabled_if(play.computer_to_move().is_none());
            let undo = button(game, say!("button-undo"), Action::Undo)
                .enabled_if(play.history.has_moved(Side::Blue));
            [hint, undo, end]
        }
        Mode::Duel => [nudge, claim_or_takeback(game), end],
        Mode::Tournament(round) => [nudge, standings_button(round.id), end],
    }
}

fn claim_or_takeback(game: &Game) -> Button {
    if game.timing.is_overdue {
        button(game, say!("button-claim-win"), Action::ClaimWin).coloured(Colour::Green)
    } else if game.play.takeback.is_pending {
        button(game, say!("button-allow"), Action::Allow).coloured(Colour::Green)
    } else {
        button(game, say!("button-takeback"), Action::Takeback)
            .enabled_if(game.play.may_ask_takeback())
    }
}
