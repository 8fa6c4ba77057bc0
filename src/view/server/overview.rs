//! The manager's pages: each setting with the control that changes it, and any problems.

use strum::VariantArray;

use super::{permissions, tournament};
use crate::app::server::daily::FirstPost;
use crate::app::server::settings::Overview;
use crate::app::tournaments::requests::TournamentAction;
use crate::chat::{HOURS, Language, Member, Rights, Timestamp, Zone};
use crate::settings::{SeasonLength, SeasonSchedule, Server};
use crate::tournament::Tournament;
use crate::view::text::{icon, sentences, strong, text};
use crate::view::{
    Button, Choice, Colour, List, PhraseArgument, PickerButton, Screen, SeasonButton, SelectKind,
    ServerButton, ServerPage, Span, Text, TournamentButton, names, say, terms,
};

/// The select for undoing a removal lists the others too.
const MAX_REMOVED_NAMED: usize = 3;

/// What a manager's request has just done, where the page alone would not show it.
pub enum News {
    DailyPostBegun(FirstPost),
    DailyPostEnded,
    LanguageSet,
    ZoneSet(Timestamp),
    SeasonClosed(u32),
    MemberRemoved,
    MemberRestored,
}

/// `here` is what the bot may do in the manager's channel.
pub fn screen(page: ServerPage, overview: &Overview, here: Rights, news: Option<News>) -> Screen {
    let screen = match page {
        ServerPage::Main => main_page(overview, here),
        ServerPage::Seasons => seasons_page(overview),
        ServerPage::Tournaments => tournaments_page(overview, here),
    };
    match news.and_then(|news| describe(news, &overview.server)) {
        Some(news) => screen.with_news(text![icon("✅"), news]),
        None => screen,
    }
}

/// The time zone, and the command that changes it. There are too many zones for a select.
pub(in crate::view) fn zone_line(zone: &Zone) -> Text {
    say!("server-zone", zone = zone.name().to_owned(), command = Span::ServerCommand("timezone"))
}

fn main_page(overview: &Overview, here: Rights) -> Screen {
    let server = &overview.server;
    let mut screen = Screen::default();
    screen.heading(text![icon("⚙️"), say!("server-title")]);
    add_daily_post(&mut screen, server);
    screen.line(text![icon("🕒"), zone_line(&server.zone)]);
    screen.line(text![icon("🌐"), language_line(server.language)]);
    add_seasons(&mut screen, overview);
    add_tournaments(&mut screen, overview);
    screen.heading(say!("server-here"));
    screen.line(permissions::overview(here));
    screen.note(say!("server-about-panel"));

    let prompt = say!("server-pick-daily-channel", is_on = server.next_post_at().is_some());
    screen.select(prompt, SelectKind::Channel(ServerButton::DailyChannel.into()));
    if let Some(daily) = server.daily.filter(|daily| daily.next_at.is_some()) {
        screen.setting(daily.hour, HOURS, |&hour| {
            let label = say!("server-daily-hour", hour = terms::hour(hour, &server.zone));
            Choice::new(label, ServerButton::DailyHour(hour))
        });
    }
    screen.setting(server.language, terms::language_choices(), |&language| {
        Choice::new(language_line(language), ServerButton::Language(language))
    });
    let stop =
        Button::new(say!("button-stop-daily"), ServerButton::StopDaily).coloured(Colour::Red);
    let panel = Button::new(say!("button-panel"), ServerButton::PostPanel);
    screen.row(server.daily.map(|_| stop).into_iter().chain([panel]));
    screen.row([
        Button::new(say!("button-seasons"), ServerButton::Show(ServerPage::Seasons)),
        Button::new(say!("champions-tournaments"), ServerButton::Show(ServerPage::Tournaments)),
        Button::menu(),
    ]);
    screen
}

fn seasons_page(overview: &Overview) -> Screen {
    let Overview { server, removed, .. } = overview;
    let length = server.season_schedule.map(|schedule| schedule.length);
    let mut screen = Screen::default();
    screen.heading(say!("server-seasons-title"));
    add_seasons(&mut screen, overview);
    screen.note(say!("server-about-seasons"));

    let lengths = [None].into_iter().chain(SeasonLength::VARIANTS.iter().copied().map(Some));
    screen.setting(length, lengths, |&length| {
        let every = PhraseArgument::Case(length.map_or("off", <&str>::from));
        Choice::new(say!("server-season-length", every), SeasonButton::Schedule(length))
    });
    if length.is_some() {
        screen.select(
            say!("server-pick-podium-channel"),
            SelectKind::Channel(SeasonButton::Schedule(length).into()),
        );
    }
    screen.select(say!("server-pick-removal"), SelectKind::User(SeasonButton::AskToRemove.into()));
    if !removed.is_empty() {
        let restore = |member: &Member| {
            Choice::new(
                names::member(member),
                SeasonButton::Restore(server.season.number, member.id),
            )
        };
        screen.select(
            say!("server-pick-restore"),
            SelectKind::Choices(removed.iter().map(restore).collect()),
        );
    }
    screen.row([Button::new(say!("button-close-season"), SeasonButton::AskToClose), back_button()]);
    screen
}

fn tournaments_page(overview: &Overview, here: Rights) -> Screen {
    let mut screen = Screen::default();
    screen.heading(say!("champions-tournaments"));
    add_tournaments(&mut screen, overview);
    screen.note(say!("server-about-tournaments"));

    screen.setting(overview.server.restricts_tournaments, [false, true], |&is_restricted| {
        Choice::new(
            say!("server-organisers", is_restricted),
            ServerButton::RestrictTournaments(is_restricted),
        )
    });
    let mut cancellations = Vec::new();
    for (number, (each, _)) in
        (1..).zip(&overview.tournaments).filter(|(_, (each, _))| !each.is_over())
    {
        cancellations.push(Choice::new(
            numbered(number, each),
            TournamentButton::Act(each.id, TournamentAction::Cancel),
        ));
    }
    if !cancellations.is_empty() {
        screen.select(say!("server-pick-cancel"), SelectKind::Choices(cancellations));
    }
    let open = Button::new(say!("picker-title-tournament"), PickerButton::NewTournament);
    screen.row([open.coloured(Colour::Green).enabled_if(here.obstacle.is_none()), back_button()]);
    screen
}

fn back_button() -> Button {
    Button::new(say!("button-back"), ServerButton::Show(ServerPage::Main))
}

fn language_line(language: Option<Language>) -> Text {
    say!("settings-language", language = terms::language(language))
}

fn add_seasons(screen: &mut Screen, overview: &Overview) {
    let Overview { server, removed, .. } = overview;
    screen.line(text![icon("🏁"), say!("server-season", season = server.season.number)]);
    match server.season_schedule {
        Some(SeasonSchedule { length, channel, ends_at, .. }) => {
            let length = PhraseArgument::Case(length.into());
            let schedule = say!("server-seasons", length, channel = Span::Channel(channel));
            screen.note(sentences([schedule, say!("season-ends", time = Span::Time(ends_at))]));
        }
        None => screen.note(say!("server-seasons-off")),
    }
    if let Some(obstacle) = overview.podium_obstacle {
        screen.line(sentences([say!("server-podium-waits"), permissions::obstacle(obstacle)]));
    }
    if !removed.is_empty() {
        let names =
            Span::Names(List::of(removed.iter().map(names::member)).showing(MAX_REMOVED_NAMED));
        screen.note(say!("server-removed", names));
    }
}

fn add_tournaments(screen: &mut Screen, overview: &Overview) {
    let is_restricted = overview.server.restricts_tournaments;
    screen.line(text![icon("🏆"), say!("server-organisers", is_restricted)]);
    for (number, (each, obstacle)) in (1..).zip(&overview.tournaments) {
        screen.line(text![
            strong(numbered(number, each)),
            " · ",
            Span::Channel(each.venue.channel)
        ]);
        match *obstacle {
            Some(obstacle) => {
                screen.line(sentences([say!("tournament-paused"), permissions::obstacle(obstacle)]))
            }
            None => screen.note(sentences(
                [tournament::status(each)].into_iter().chain(tournament::start_date(each)),
            )),
        }
    }
}

/// A select cannot show a channel's name, so its choices refer to the page's lines by number.
fn numbered(number: u32, each: &Tournament) -> Text {
    text![format!("{number} · "), tournament::title(each)]
}

fn add_daily_post(screen: &mut Screen, server: &Server) {
    let Some(post) = server.daily else {
        screen.line(text![icon("🧩"), say!("server-daily-off")]);
        return screen.note(say!("server-about-daily"));
    };
    let channel = Span::Channel(post.channel);
    let state = match (post.next_at, post.pause) {
        (None, _) => say!("server-daily-stopped", channel),
        (Some(_), Some(_)) => say!("server-daily-paused", channel),
        (Some(_), None) => {
            say!("server-daily", channel, hour = terms::hour(post.hour, &server.zone))
        }
    };
    let state = text![icon("🧩"), state];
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

/// `None` if another manager has just undone the change.
fn describe(news: News, server: &Server) -> Option<Text> {
    Some(match news {
        News::DailyPostBegun(first_post) => {
            let daily = server.daily?;
            let channel = Span::Channel(daily.channel);
            let hour = terms::hour(daily.hour, &server.zone);
            match first_post {
                FirstPost::Made => say!("daily-set", channel, hour),
                FirstPost::Pending => say!("daily-set-slowly", channel, hour),
            }
        }
        News::DailyPostEnded => say!("daily-off"),
        News::LanguageSet if server.language.is_none() => say!("server-language-automatic"),
        News::LanguageSet => {
            say!("server-language-set", language = terms::language(server.language))
        }
        News::ZoneSet(now) => {
            let zone = server.zone.name().to_owned();
            say!("server-zone-set", zone, time = server.zone.time_of_day(now))
        }
        News::SeasonClosed(season) => say!("season-closed", season, next = season + 1),
        News::MemberRemoved => say!("season-removed"),
        News::MemberRestored => say!("season-restored"),
    })
}
