//! A game's own message, in each phase of its life.

use super::grid::Grid;
use super::text::{strong, text};
use super::{Block, Button, Colour, Intent, Screen, Span, Text, names, narration};
use crate::app::Tap;
use crate::game::{Action, Cancellation, Ending, Game, Phase, Rematch};
use crate::rules::{Pit, Side};

pub fn screen(game: &Game) -> Screen {
    match game.phase {
        Phase::Challenge => challenge(game),
        Phase::Cancelled(why) => cancelled(game, why),
        Phase::Playing { resigning } => playing(game, resigning),
        Phase::Finished { ending, rematch } => finished(game, ending, rematch),
    }
}

/// What is left of a message once a newer one shows the game.
pub fn superseded(game: &Game) -> Screen {
    let mut screen = Screen::default();
    screen.note(text![
        name(game, Side::Blue),
        " and ",
        name(game, Side::Red),
        " have a newer board."
    ]);
    screen.row([Button::new("Show board", Intent::Show(game.id))]);
    screen
}

fn challenge(game: &Game) -> Screen {
    let invited = game.players.red.user();
    let red = invited.map_or_else(|| name(game, Side::Red), |user| Span::Mention(user).into());
    let mut screen =
        Screen::saying(text![strong(name(game, Side::Blue)), " challenges ", red, " to Mancala!"]);
    screen.line(text![name(game, game.history.setup().first), " moves first."]);
    small_print(&mut screen, game);
    screen.note(text!["The challenge lapses ", Span::Time(game.deadline), "."]);
    screen.row([
        button(game, "Accept", Action::Accept).coloured(Colour::Green),
        button(game, "Decline", Action::Decline),
        button(game, "Withdraw", Action::Withdraw),
    ]);
    Screen { ping: invited, ..screen }
}

fn cancelled(game: &Game, why: Cancellation) -> Screen {
    let (blue, red) = (name(game, Side::Blue), name(game, Side::Red));
    Screen::saying(match why {
        Cancellation::Declined => text![red, " declined a challenge from ", blue, "."],
        Cancellation::Withdrawn => text![blue, " withdrew a challenge."],
        Cancellation::Lapsed => text!["A challenge from ", blue, " has lapsed."],
    })
}

fn playing(game: &Game, resigning: Option<Side>) -> Screen {
    let mut screen = table(game);
    if game.history.moves().is_empty() && game.computer_to_move().is_none() {
        screen.line(match game.board().mover {
            Side::Blue => "Pick a pit. Blue sows down the left, to the bottom store.",
            Side::Red => "Pick a pit. Red sows up the right, to the top store.",
        });
    }
    if let Some(side) = resigning {
        screen.line(text!["🏳️ ", strong(text![name(game, side), ", resign this game?"])]);
    }
    small_print(&mut screen, game);
    for pits in Pit::ALL.chunks(3) {
        screen.row(pits.iter().map(|&pit| pit_button(game, pit)));
    }
    screen.row(controls(game, resigning.is_some()));
    screen
}

fn finished(game: &Game, ending: Ending, rematch: Rematch) -> Screen {
    let mut screen = table(game);
    if let Some(sweep) =
        game.history.moves().last().and_then(|last| narration::sweep(last, &game.players))
    {
        screen.line(sweep);
    }
    screen.line(narration::result(game, ending));
    small_print(&mut screen, game);
    match rematch {
        Rematch::Unasked => {}
        Rematch::AskedBy(side) => screen.line(text!["🔁 ", name(game, side), " wants a rematch."]),
        Rematch::Begun => screen.note("The rematch is in a new message."),
    }
    let again = button(game, "Rematch", Action::Rematch).coloured(Colour::Green);
    screen.row([again.enabled_if(rematch != Rematch::Begun)]);
    screen
}

/// The board, each name beside its own store, and the last turn.
fn table(game: &Game) -> Screen {
    let mut screen = Screen::saying(seat(game, Side::Red));
    screen.blocks.push(Block::Board(Grid::of(game.board())));
    screen.line(seat(game, Side::Blue));
    if let Some(turn) = narration::turn(game.history.last_turn(), &game.players) {
        screen.line(turn);
    }
    screen
}

fn seat(game: &Game, side: Side) -> Text {
    let score = format!(" · {}", game.board().score(side));
    let mut seat = text![names::disc(side), " ", strong(name(game, side)), score];
    if game.mover() == Some(side) {
        let cue = if game.computer_to_move().is_some() {
            "thinking…"
        } else if game.is_duel() {
            "to move"
        } else {
            "your move"
        };
        seat.push(text![" · ", strong(cue)]);
    }
    seat
}

fn small_print(screen: &mut Screen, game: &Game) {
    let mut notes = names::variations(game.history.setup());
    notes.extend(game.assisted.then(|| "Assisted".to_owned()));
    if !notes.is_empty() {
        screen.note(notes.join(" · "));
    }
}

fn pit_button(game: &Game, pit: Pit) -> Button {
    let board = game.board();
    let stones = board.position.mover().pit(pit);
    button(game, format!("{pit} · {stones}"), Action::Sow(pit))
        .coloured(board.mover)
        .enabled_if(stones > 0 && game.computer_to_move().is_none())
}

/// One of these is always enabled, so that a tap can always bring a stale message up to date.
/// Confirm never takes the place of Resign, where a double tap would land on it.
fn controls(game: &Game, is_confirming: bool) -> Vec<Button> {
    let resign = button(game, "Resign", Action::Resign);
    let confirm = button(game, "Confirm", Action::Confirm).coloured(Colour::Red);
    let play_on = button(game, "Play on", Action::KeepPlaying);
    match (game.is_duel(), is_confirming) {
        (true, false) => vec![resign],
        (true, true) => vec![resign, confirm, play_on],
        (false, true) => vec![confirm, play_on],
        (false, false) => vec![
            button(game, "Hint", Action::Hint).enabled_if(game.computer_to_move().is_none()),
            button(game, "Undo", Action::Undo).enabled_if(game.history.has_moved(Side::Blue)),
            resign,
        ],
    }
}

fn button(game: &Game, label: impl Into<String>, action: Action) -> Button {
    Button::new(label, Intent::Tap(Tap::on(game, action)))
}

fn name(game: &Game, side: Side) -> Text {
    names::player(&game.players[side])
}
