//! A user's finished games.

use crate::app::Page;
use crate::game::{Game, UserId};
use crate::rules::Side;
use crate::view::text::{counted, icon, strong, text};
use crate::view::{Choice, Intent, Menu, Screen, Span, Text, names};

pub fn screen(page: &Page<Game>, user: UserId) -> Screen {
    let mut screen = Screen::default();
    screen.heading(text![icon("📜"), "Your games"]);
    if page.items.is_empty() {
        screen.line(text!["No finished games here. Start one with ", Span::Command("play"), "."]);
    }
    let mut choices = Vec::new();
    for (game, side) in page.items.iter().filter_map(|game| Some((game, game.play.side_of(user)?)))
    {
        screen.line(summary(game, side));
        let assisted = if game.play.assisted { " · assisted" } else { "" };
        screen.note(text![Span::Time(game.timing.changed_at), assisted]);
        let detail =
            format!("{}{assisted}", counted(game.play.history.moves().len() as u64, "move"));
        choices.push(Choice {
            label: summary(game, side).plain(),
            detail,
            intent: Intent::Review(game.id),
        });
    }
    screen.menu = (!choices.is_empty()).then_some(Menu { prompt: "Review a game", choices });
    screen.pager(page, |page| Intent::History { page });
    screen
}

fn summary(game: &Game, side: Side) -> Text {
    let outcome = match game.play.winner() {
        Some(winner) if winner == side => "Won",
        Some(_) => "Lost",
        None => "Drew",
    };
    let board = game.play.board();
    let how = if board.position.is_over() {
        format!(" {} to {}", board.score(side), board.score(!side))
    } else {
        " by forfeit".to_owned()
    };
    text![strong(outcome), how, " · ", names::player(&game.play.players[!side])]
}
