//! A game's own message, in each phase of its life.

use super::parts::{button, small_print};
use super::table::{self, CAPTURE, EXTRA_TURN, Table};
use super::{challenge, narration};
use crate::app::{Presentation, Tap};
use crate::engine::Level;
use crate::game::{
    Action, Ending, Game, Phase, RATED_GAMES_A_DAY, RatingChange, Rematch, Style, UserId,
};
use crate::rules::{BySide, Pit, Side};
use crate::view::records::stats;
use crate::view::text::{icon, strong, text};
use crate::view::{Block, Button, Colour, Intent, Screen, Span, Text, names};

pub fn screen(game: &Game, presentation: Presentation) -> Screen {
    let style = presentation.style;
    let screen = match game.phase {
        Phase::Challenge => challenge::open(game),
        Phase::Cancelled(why) => challenge::cancelled(game, why),
        Phase::Playing { resigning } => playing(game, resigning, presentation),
        Phase::Finished { ending, rematch } => finished(game, ending, rematch, presentation),
    };
    Screen { style, ..screen }
}

/// Makes a board that is about to be posted notify the player to move.
pub fn summoning(mut screen: Screen, user: UserId) -> Screen {
    screen.blocks.insert(0, Block::Line(text![Span::Mention(user), ", it is your move."]));
    Screen { ping: Some(user), ..screen }
}

/// What is left of a message once a newer one shows the game.
pub fn superseded(game: &Game) -> Screen {
    let mut screen = Screen::default();
    screen.note("This game has moved to a newer message.");
    screen.row([Button::new("Show board", Intent::Show(game.id))]);
    screen
}

fn playing(game: &Game, resigning: Option<Side>, presentation: Presentation) -> Screen {
    let style = presentation.style;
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
    if presentation.has_newcomer {
        screen.note(text!["New to Mancala? ", Span::Command("learn"), " takes three minutes."]);
    }
    if game.is_duel() {
        screen.note(text!["Move due ", Span::Time(game.deadline)]);
    }

    let pits = Pit::ALL.map(|pit| pit_button(game, pit, style));
    if game.place.is_some() && pits.iter().any(|button| button.icon.is_some()) {
        screen.note(format!("{EXTRA_TURN} extra turn · {CAPTURE} capture"));
    }
    screen.pits(pits);
    screen.row(controls(game));
    if resigning.is_some() {
        let confirm = button(game, "Confirm", Action::Confirm).coloured(Colour::Red);
        screen.row([confirm, button(game, "Play on", Action::KeepPlaying)]);
    }
    screen
}

fn finished(game: &Game, ending: Ending, rematch: Rematch, presentation: Presentation) -> Screen {
    let mut screen = position(game, presentation.style);
    if let Some(sweep) =
        game.history.moves().last().and_then(|last| narration::sweep(last, &names::of(game)))
    {
        screen.line(sweep);
    }
    screen.line(narration::result(game, ending));
    rating_changes(&mut screen, game, presentation.ratings);
    small_print(&mut screen, game);
    match rematch {
        Rematch::Unasked => {}
        Rematch::AskedBy(side) => {
            screen.line(text![icon("🤜"), name(game, side), " wants a rematch."])
        }
        Rematch::Begun => {
            screen.note(text!["The rematch has begun. ", Span::Command("resume"), " finds it."])
        }
    }
    let again = button(game, "Rematch", Action::Rematch).coloured(Colour::Green);
    let review =
        Button::new("Review", Intent::Review(game.id)).enabled_if(!game.history.moves().is_empty());
    screen.row([again.enabled_if(rematch != Rematch::Begun), review]);
    screen
}

/// The board and the last turn.
fn position(game: &Game, style: Style) -> Screen {
    let cue = game.mover().map(|_| match game.computer_to_move() {
        Some(_) => "thinking",
        None if game.is_duel() => "to move",
        None => "your move",
    });
    let (names, last) = (names::of(game), game.history.moves().last());
    let turn = narration::turn(game.history.last_turn(), &names);
    let mut screen = Table { board: game.board(), last, names, cue }.screen(style);
    if let Some(turn) = turn {
        screen.line(turn);
    }
    screen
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

/// Resign is always enabled, so that a tap can always bring a stale message up to date. So is Claim
/// win, since nothing redraws a board when its deadline passes.
fn controls(game: &Game) -> [Button; 3] {
    let resign = button(game, "Resign", Action::Resign);
    if game.is_duel() {
        return [
            button(game, "Nudge", Action::Nudge),
            button(game, "Claim win", Action::ClaimWin),
            resign,
        ];
    }
    let hint = button(game, "Hint", Action::Hint).enabled_if(game.computer_to_move().is_none());
    [
        hint,
        button(game, "Undo", Action::Undo).enabled_if(game.history.has_moved(Side::Blue)),
        resign,
    ]
}

fn rating_changes(screen: &mut Screen, game: &Game, changes: BySide<Option<RatingChange>>) {
    for side in Side::BOTH {
        if let Some(RatingChange { after, by }) = changes[side] {
            screen.line(text![
                name(game, side),
                " · rating ",
                strong(stats::points(after)),
                format!(" ({by:+})")
            ]);
        }
    }
    let was_eligible = game.counts() && game.rated_in().is_some() && game.users().count() == 2;
    if was_eligible && changes == BySide::default() {
        screen.note(format!(
            "Not rated: only a pair's first {RATED_GAMES_A_DAY} games of a day are."
        ));
    }
}

fn name(game: &Game, side: Side) -> Text {
    names::player(&game.players[side])
}
