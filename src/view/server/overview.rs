//! The screen of `/mancala-server show`: a server's settings, and any problems with them.

use super::{permissions, tournament};
use crate::app::server::settings::Overview;
use crate::chat::{Language, Rights, Timestamp, Zone};
use crate::settings::Server;
use crate::view::text::{icon, sentences, text};
use crate::view::{PhraseArgument, Screen, Span, Text, say, terms};

pub fn screen(overview: &Overview, here: Rights) -> Screen {
    let server = &overview.server;
    let mut screen = Screen::default();
    screen.heading(text![icon("⚙️"), say!("server-title")]);
    screen.line(say!("server-season", season = server.season.number));
    add_seasons(&mut screen, server);
    if let Some(obstacle) = overview.podium_obstacle {
        screen.line(sentences([say!("server-podium-waits"), permissions::obstacle(obstacle)]));
    }
    screen.line(say!("settings-language", language = terms::language(server.language)));
    screen.line(zone_line(&server.zone));
    add_daily_post(&mut screen, server);
    if !overview.tournaments.is_empty() {
        screen.heading(say!("server-tournaments"));
    }
    for (each, obstacle) in &overview.tournaments {
        let status = match *obstacle {
            Some(obstacle) => {
                sentences([say!("tournament-paused"), permissions::obstacle(obstacle)])
            }
            None => tournament::status(each),
        };
        screen.line(text![Span::Channel(each.venue.channel), " · ", status]);
    }
    screen.heading(say!("server-here"));
    screen.line(permissions::overview(here));
    screen
}

/// The time zone, and the command that changes it. There are too many zones for a select.
pub(in crate::view) fn zone_line(zone: &Zone) -> Text {
    text![
        say!("server-zone", zone = zone.name().to_owned()),
        " · ",
        Span::ServerCommand("timezone")
    ]
}

pub fn language_was_set(language: Option<Language>) -> Screen {
    Screen::with_line(match language {
        Some(_) => say!("server-language-set", language = terms::language(language)),
        None => say!("server-language-automatic"),
    })
}

pub fn zone_was_set(server: &Server, now: Timestamp) -> Screen {
    let zone = server.zone.name().to_owned();
    let mut screen =
        Screen::with_line(say!("server-zone-set", zone, time = server.zone.time_of_day(now)));
    add_daily_post(&mut screen, server);
    add_seasons(&mut screen, server);
    screen
}

pub fn hour_was_set(server: &Server) -> Screen {
    let mut screen = Screen::default();
    add_daily_post(&mut screen, server);
    screen
}

pub fn seasons_were_set(server: &Server) -> Screen {
    let mut screen = Screen::default();
    add_seasons(&mut screen, server);
    screen
}

fn add_seasons(screen: &mut Screen, server: &Server) {
    let Some(schedule) = server.season_schedule else {
        return screen.line(say!("server-seasons-off"));
    };
    let length = PhraseArgument::Case(schedule.length.into());
    screen.line(say!("server-seasons", length, channel = Span::Channel(schedule.channel)));
    screen.note(say!("season-ends", time = Span::Time(schedule.ends_at)));
}

fn add_daily_post(screen: &mut Screen, server: &Server) {
    let Some(post) = server.daily else { return screen.line(say!("server-daily-off")) };
    let channel = Span::Channel(post.channel);
    let state = match (post.next_at, post.pause) {
        (None, _) => say!("server-daily-stopped", channel),
        (Some(_), Some(_)) => say!("server-daily-paused", channel),
        (Some(_), None) => {
            say!("server-daily", channel, hour = terms::hour(post.hour, &server.zone))
        }
    };
    match post.pause {
        Some(pause) => screen.line(sentences([state, permissions::obstacle(pause.obstacle)])),
        None => screen.line(state),
    }
    screen.note(match (post.next_at.map(Span::Time), post.pause) {
        (None, _) => say!("server-daily-mend"),
        (Some(time), Some(_)) => say!("server-daily-retry", time),
        (Some(time), None) => say!("server-daily-next", time),
    });
}
