//! A game's own message, in each phase of its life.

use super::table::{self, CAPTURE, EXTRA_TURN, Table};
use super::text::{icon, strong, text};
use super::{Button, Colour, Intent, Screen, Span, Text, names, narration};
use crate::app::Tap;
use crate::engine::Level;
use crate::game::{Action, Cancellation, Ending, Game, Phase, Rematch, Style};
use crate::rules::{BySide, Pit, Side};

pub fn screen(game: &Game, style: Style) -> Screen {
    match game.phase {
        Phase::Challenge => challenge(game),
        Phase::Cancelled(why) => cancelled(game, why),
        Phase::Playing { resigning } => playing(game, resigning, style),
        Phase::Finished { ending, rematch } => finished(game, ending, rematch, style),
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

fn playing(game: &Game, resigning: Option<Side>, style: Style) -> Screen {
    let (mut screen, board) = (position(game, style), game.board());
    if game.history.moves().is_empty() && game.computer_to_move().is_none() && style == Style::Emoji
    {
        screen.line(match board.mover {
            Side::Blue => "Pick a pit. Blue sows down the left, to the bottom store.",
            Side::Red => "Pick a pit. Red sows up the right, to the top store.",
        });
    }
    if let Some(side) = resigning {
        screen.line(text![icon("🏳️"), strong(text![name(game, side), ", resign this game?"])]);
    } else if let Some(side) = board.certain_winner() {
        let news = " banked over half the stones and will win. Play on for the margin.";
        screen.line(text![icon("🏁"), name(game, side), news]);
    }
    small_print(&mut screen, game);

    let pits = Pit::ALL.map(|pit| pit_button(game, pit, style));
    if game.place.is_some() && pits.iter().any(|button| button.icon.is_some()) {
        screen.note(format!("{EXTRA_TURN} extra turn · {CAPTURE} capture"));
    }
    screen.pits(pits);
    screen.row(controls(game, resigning.is_some()));
    screen
}

fn finished(game: &Game, ending: Ending, rematch: Rematch, style: Style) -> Screen {
    let mut screen = position(game, style);
    if let Some(sweep) =
        game.history.moves().last().and_then(|last| narration::sweep(last, &game.players))
    {
        screen.line(sweep);
    }
    screen.line(narration::result(game, ending));
    small_print(&mut screen, game);
    match rematch {
        Rematch::Unasked => {}
        Rematch::AskedBy(side) => {
            screen.line(text![icon("🤜"), name(game, side), " wants a rematch."])
        }
        Rematch::Begun => screen.note("The rematch is in a new message."),
    }
    let again = button(game, "Rematch", Action::Rematch).coloured(Colour::Green);
    screen.row([again.enabled_if(rematch != Rematch::Begun)]);
    screen
}

/// The board and the last turn.
fn position(game: &Game, style: Style) -> Screen {
    let cue = game.mover().map(|_| match game.computer_to_move() {
        Some(_) => "thinking",
        None if game.is_duel() => "to move",
        None => "your move",
    });
    let names = BySide::from_fn(|side| name(game, side));
    let mut screen =
        Table { board: game.board(), last: game.history.moves().last(), names, cue }.screen(style);
    if let Some(turn) = narration::turn(game.history.last_turn(), &game.players) {
        screen.line(turn);
    }
    screen
}

fn small_print(screen: &mut Screen, game: &Game) {
    let mut notes = names::variations(game.history.setup());
    notes.extend(game.assisted.then(|| "Assisted".to_owned()));
    if !notes.is_empty() {
        screen.note(notes.join(" · "));
    }
}

fn pit_button(game: &Game, pit: Pit, style: Style) -> Button {
    let button = table::pit_button(game.board(), pit, Intent::Tap(Tap::on(game, Action::Sow(pit))));
    if game.computer_to_move().is_some() {
        button.enabled_if(false)
    } else if game.level() == Some(Level::Relaxed) {
        table::foretell(button, game.board(), pit, game.history.setup().rules, style)
    } else {
        button
    }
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
