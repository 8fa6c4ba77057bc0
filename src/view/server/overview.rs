//! A server's settings, and what keeps the bot from following them.

use super::{daily, permissions, tournament};
use crate::chat::{Language, Rights};
use crate::settings::{DailyPost, Server};
use crate::tournament::Tournament;
use crate::view::text::{icon, text};
use crate::view::{Screen, Span, say, terms};

pub fn screen(server: &Server, tournaments: &[Tournament], here: Rights) -> Screen {
    let mut screen = Screen::default();
    screen.heading(text![icon("⚙️"), say!("server-title")]);
    screen.line(say!("server-season", season = server.season.number));
    screen.line(say!("settings-language", language = terms::language(server.language)));
    match server.daily {
        None => screen.line(say!("server-daily-off")),
        Some(DailyPost { channel, obstacle: Some(obstacle), .. }) => {
            screen.line(text![
                say!("server-daily-stopped", channel = Span::Channel(channel)),
                " ",
                permissions::obstacle(obstacle)
            ]);
            screen.note(say!("server-daily-mend"));
        }
        Some(post) => {
            screen.line(say!(
                "server-daily",
                channel = Span::Channel(post.channel),
                hour = daily::hour(post)
            ));
            screen.note(say!("server-daily-next", time = Span::Time(post.next_at)));
        }
    }
    if !tournaments.is_empty() {
        screen.heading(say!("server-tournaments"));
    }
    for each in tournaments {
        screen.line(text![Span::Channel(each.venue.channel), " · ", tournament::status(each)]);
    }
    screen.heading(say!("server-here"));
    screen.line(match here.obstacle {
        Some(obstacle) => text![say!("server-cannot-post"), " ", permissions::obstacle(obstacle)],
        None => here.threads.and_then(permissions::for_threads).unwrap_or(say!("server-all-well")),
    });
    screen
}

pub fn language_was_set(language: Option<Language>) -> Screen {
    Screen::saying(match language {
        Some(_) => say!("server-language-set", language = terms::language(language)),
        None => say!("server-language-automatic"),
    })
}
