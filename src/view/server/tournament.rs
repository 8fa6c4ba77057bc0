//! A tournament's public messages: the sign-up that becomes its standings, and its podium.

use super::{permissions, standings};
use crate::app::tournaments::requests::TournamentAction as Action;
use crate::chat::UserId;
use crate::game::TournamentId;
use crate::tournament::{Placing, Stage, Thread, Tournament};
use crate::view::text::{icon, joined, strong, text};
use crate::view::{Button, Colour, Intent, List, Screen, Span, Text, names, say, terms};

const LEADERS_SHOWN: usize = 10;

pub fn title(tournament: &Tournament) -> Text {
    if tournament.plan.is_weekly {
        say!("tournament-title-weekly")
    } else {
        say!("tournament-title")
    }
}

pub fn card(tournament: &Tournament) -> Screen {
    let id = tournament.id;
    let mut screen = Screen::default();
    screen.heading(text![icon("🏆"), title(tournament)]);
    screen.line(status(tournament));
    let join = button(id, say!("button-join"), Action::Join);
    let leave = button(id, say!("button-leave"), Action::Leave);
    match tournament.stage {
        Stage::Scheduled => screen.row([cancel_button(id)]),
        Stage::SignUp => {
            sign_up(&mut screen, tournament);
            screen.row([join.coloured(Colour::Green), leave]);
            screen.row([button(id, say!("button-start"), Action::Start), cancel_button(id)]);
        }
        Stage::Running => {
            leaders(&mut screen, tournament);
            if tournament.venue.thread == Thread::Started {
                let thread = Span::Channel(tournament.venue.place_for_games().channel);
                screen.note(say!("tournament-thread", thread));
            }
            if tournament.takes_late_entries() {
                screen.note(say!("tournament-late-entry"));
            }
            screen.row([
                Button::new(say!("button-my-game"), Intent::OwnGame(id)).coloured(Colour::Blue),
                standings_button(id),
            ]);
            screen.row([join, leave, cancel_button(id)]);
        }
        Stage::Finished | Stage::TooFew | Stage::Cancelled | Stage::Stopped(_) => {
            leaders(&mut screen, tournament);
            closing(&mut screen, tournament);
        }
    }
    screen
}

pub fn podium(tournament: &Tournament) -> Screen {
    let field = &tournament.field;
    let mut screen = Screen::default();
    screen.heading(text![icon("🏆"), say!("podium-title")]);
    let mut placings = field.standings();
    placings.retain(Placing::is_on_podium);
    if placings.is_empty() {
        screen.line(say!("podium-nobody"));
    }
    for tied in placings.chunk_by(|one, other| one.rank == other.rank) {
        let name = |placing: &Placing| strong(names::entrant(&field.entrants[placing.seat])).into();
        let winners = List::of(tied.iter().map(name));
        screen.line(names::podium_step(tied[0].rank, winners, standings::points(&tied[0])));
    }
    let mut size = say!("podium-size", players = field.entrants.len(), rounds = field.rounds.len());
    if field.rounds.len() < tournament.rounds() {
        size.push(text![" ", say!("podium-early")]);
    }
    screen.note(size);
    closing(&mut screen, tournament);
    screen
}

/// A page of the standings, which only `reader` sees.
pub fn standings_page(tournament: &Tournament, number: u16, reader: UserId) -> Screen {
    let mut screen = Screen::default();
    screen.heading(text![icon("🏆"), say!("standings-title")]);
    screen.line(status(tournament));
    standings::add_page(&mut screen, tournament, number, reader);
    screen
}

pub(super) fn status(tournament: &Tournament) -> Text {
    let round = tournament.field.rounds.len();
    let rounds = tournament.rounds();
    let plan = tournament.plan;
    match tournament.stage {
        Stage::Scheduled => say!("tournament-opens", time = Span::Time(plan.opens_at)),
        Stage::SignUp => {
            let starts_at = tournament.due_at.unwrap_or(plan.starts_at);
            say!("tournament-starts", time = Span::Time(starts_at))
        }
        Stage::Running => match tournament.field.undecided().count() {
            0 => say!("tournament-round-over", round, rounds),
            games => say!("tournament-round", round, rounds, games),
        },
        Stage::Finished => say!("tournament-finished"),
        Stage::TooFew => say!("tournament-too-few", fewest = *Tournament::ENTRANTS.start()),
        Stage::Cancelled => say!("tournament-cancelled"),
        Stage::Stopped(obstacle) => {
            text![say!("tournament-stopped"), " ", permissions::obstacle(obstacle)]
        }
    }
}

pub(super) fn button(tournament: TournamentId, label: Text, action: Action) -> Button {
    Button::new(label, Intent::Tournament(tournament, action))
}

pub(in crate::view) fn standings_button(tournament: TournamentId) -> Button {
    Button::new(say!("button-standings"), Intent::Standings { tournament, page: None })
}

fn cancel_button(tournament: TournamentId) -> Button {
    button(tournament, say!("button-cancel"), Action::Cancel)
}

fn sign_up(screen: &mut Screen, tournament: &Tournament) {
    let entrants = &tournament.field.entrants;
    let options = tournament.plan.options;
    let rounds = match tournament.plan.rounds {
        Some(rounds) => say!("tournament-rounds", rounds),
        None => say!("tournament-rounds-to-suit"),
    };
    screen.line(text![rounds, " ", say!("clock-allowance", clock = terms::clock(options.clock))]);
    if entrants.is_empty() {
        screen.line(say!("tournament-nobody"));
    } else {
        let names = Span::Names(List::of(entrants.iter().map(names::entrant)));
        screen.line(say!("tournament-entrants", count = entrants.len(), names));
    }
    let (fewest, most) = Tournament::ENTRANTS.into_inner();
    screen.note(say!("tournament-about", fewest, most));
    let variations = terms::variations(options.rules, options.stones, options.deal);
    if !variations.is_empty() {
        screen.note(joined(variations, " · "));
    }
}

fn leaders(screen: &mut Screen, tournament: &Tournament) {
    let field = &tournament.field;
    if field.rounds.is_empty() {
        return;
    }
    let rows = field.standings().into_iter().map(|placing| standings::row(field, &placing));
    screen.rows(List::of(rows).showing(LEADERS_SHOWN));
}

/// Ends the message of a tournament that is over, with next week's if there is one.
fn closing(screen: &mut Screen, tournament: &Tournament) {
    let mut buttons = Vec::new();
    if !tournament.field.rounds.is_empty() {
        buttons.push(standings_button(tournament.id));
    }
    if let Some(next) = tournament.follower {
        screen.note(say!("tournament-next", time = Span::Time(next.starts_at)));
        buttons.push(cancel_button(next.id));
    }
    screen.row(buttons);
}
