//! A server's past champions.

use super::leaderboard;
use crate::app::records::champions::{Champions, SeasonTitles};
use crate::app::records::leaderboard::LeaderboardQuery;
use crate::tournament::Tournament;
use crate::view::text::{icon, strong, text};
use crate::view::{
    Button, Choice, List, RecordButton, Screen, SelectKind, Span, Text, names, say, terms,
};

/// A title that more members share is shown with a count of the others.
const MAX_NAMED: usize = 3;

pub fn screen(champions: &Champions) -> Screen {
    let Champions { game, seasons, tournaments } = champions;
    let mut screen = Screen::default();
    screen.heading(text![icon("👑"), terms::titled(say!("champions-title"), *game)]);
    if seasons.items.is_empty() && tournaments.items.is_empty() {
        screen.line(say!("champions-none"));
    }
    for season in &seasons.items {
        add_season(&mut screen, season);
    }
    if !tournaments.items.is_empty() {
        screen.line(strong(say!("champions-tournaments")));
    }
    for tournament in &tournaments.items {
        screen.line(tournament_line(tournament));
    }

    let open = |season| {
        leaderboard::intent(
            LeaderboardQuery { game: *game, season, ..LeaderboardQuery::default() },
            None,
        )
    };
    if !seasons.items.is_empty() {
        let choice = |season: &SeasonTitles| {
            Choice::new(say!("server-season", season = season.number), open(Some(season.number)))
        };
        screen.select(
            say!("champions-pick"),
            SelectKind::Choices(seasons.items.iter().map(choice).collect()),
        );
    }
    let turn_to = |page| RecordButton::Champions(*game, page);
    if tournaments.has_more {
        screen.pager(tournaments, turn_to);
    } else {
        screen.pager(seasons, turn_to);
    }
    let other_games = terms::other_games(*game)
        .map(|other| Button::new(terms::game(other), RecordButton::Champions(other, 0)));
    screen.row(other_games.chain([Button::new(say!("button-back"), open(None)), Button::menu()]));
    screen
}

fn add_season(screen: &mut Screen, season: &SeasonTitles) {
    screen.line(say!("server-season", season = season.number));
    if season.titles.is_empty() {
        screen.note(say!("season-no-medals"));
    }
    for (by, members) in &season.titles {
        let winners = List::of(members.iter().map(names::member)).showing(MAX_NAMED);
        screen.line(names::podium_step(1, winners, leaderboard::heading(*by)));
    }
}

fn tournament_line(tournament: &Tournament) -> Text {
    let held_at = Span::Time(tournament.plan.starts_at);
    let winners = tournament.winning_entrants();
    if winners.is_empty() {
        return text![held_at, " · ", say!("season-no-medals")];
    }
    names::podium_step(
        1,
        List::of(winners.into_iter().map(names::entrant)).showing(MAX_NAMED),
        held_at,
    )
}
