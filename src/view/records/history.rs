//! A user's finished games.

use crate::app::Page;
use crate::chat::UserId;
use crate::game::Game;
use crate::rules::Side;
use crate::view::text::{icon, text};
use crate::view::{
    Choice, Menu, RecordButton, ReviewButton, Screen, Span, Text, names, say, terms,
};

pub fn history(page: &Page<Game>, user: UserId) -> Screen {
    let mut screen = Screen::default();
    let mut choices = Vec::new();
    screen.heading(text![icon("📜"), say!("history-title")]);
    if page.items.is_empty() {
        screen.line(say!("history-empty", command = Span::Command("play")));
    }
    for game in &page.items {
        let Some(side) = game.play.side_of(user) else { continue };
        let label = game_summary(game, side);
        let ended = Span::Time(game.timing.changed_at);
        screen.line(label.clone());
        screen.note(with_assisted_mark(game, ended.into()));
        let length = say!("history-moves", moves = game.play.history.moves().len());
        let detail = Some(with_assisted_mark(game, length));
        choices.push(Choice { label, detail, intent: ReviewButton::Open(game.id).into() });
    }
    if !choices.is_empty() {
        screen.menu = Some(Menu { prompt: say!("history-pick"), choices });
    }
    screen.pager(page, RecordButton::History);
    screen
}

fn with_assisted_mark(game: &Game, text: Text) -> Text {
    if game.play.assisted { text![text, " · ", say!("history-assisted")] } else { text }
}

fn game_summary(game: &Game, side: Side) -> Text {
    let board = game.play.board();
    let result = if game.play.was_scored() {
        let own = board.score(side);
        let other = board.score(!side);
        let outcome = terms::outcome(i32::from(own) - i32::from(other));
        say!("history-score", outcome, own, other)
    } else if game.play.winner() == Some(side) {
        say!("history-won-by-forfeit")
    } else {
        say!("history-lost-by-forfeit")
    };
    terms::titled(text![result, " · ", names::player(game, !side)], game.play.kind())
}
