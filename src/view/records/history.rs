//! A user's finished games.

use crate::app::Page;
use crate::chat::UserId;
use crate::game::Game;
use crate::rules::Side;
use crate::view::text::{icon, joined, text};
use crate::view::{Choice, Intent, Menu, Screen, Span, Text, names, say, terms};

pub fn screen(page: &Page<Game>, user: UserId) -> Screen {
    let mut screen = Screen::default();
    let mut choices = Vec::new();
    screen.heading(text![icon("📜"), say!("history-title")]);
    if page.items.is_empty() {
        screen.line(say!("history-empty", command = Span::Command("play")));
    }
    for (game, side) in page.items.iter().filter_map(|game| Some((game, game.play.side_of(user)?)))
    {
        let noting_help = |text: Text| {
            joined(
                [text].into_iter().chain(game.play.assisted.then(|| say!("history-assisted"))),
                " · ",
            )
        };
        screen.line(summary(game, side));
        screen.note(noting_help(Span::Time(game.timing.changed_at).into()));
        let detail =
            Some(noting_help(say!("history-moves", moves = game.play.history.moves().len())));
        choices.push(Choice {
            label: summary(game, side),
            detail,
            intent: Intent::Review(game.id),
        });
    }
    screen.menu = (!choices.is_empty()).then(|| Menu { prompt: say!("history-pick"), choices });
    screen.pager(page, |page| Intent::History { page });
    screen
}

fn summary(game: &Game, side: Side) -> Text {
    let [own, other] = [side, !side].map(|side| game.play.board().score(side));
    let result = match game.play.winner() {
        _ if game.play.board().position.is_over() => say!(
            "history-score",
            outcome = terms::outcome(i32::from(own) - i32::from(other)),
            own,
            other
        ),
        Some(winner) if winner == side => say!("history-won-by-forfeit"),
        _ => say!("history-lost-by-forfeit"),
    };
    text![result, " · ", names::player(&game.play.players[!side])]
}
