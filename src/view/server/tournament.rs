//! A tournament's public messages: its card, with the sign-up or the standings, and its podium.

use super::{permissions, standings};
use crate::app::tournaments::requests::TournamentAction;
use crate::chat::{DAY, UserId};
use crate::game::TournamentId;
use crate::tournament::{Placing, Plan, ThreadState, Tournament, TournamentStage};
use crate::view::terms::Detail;
use crate::view::text::{icon, joined, linked, sentences, strong, text};
use crate::view::{
    Button, Colour, List, MenuButton, Screen, Span, Text, TournamentButton, names, say, terms,
};
use std::time::Duration;

const LEADERS_SHOWN: usize = 10;
/// With more games than this, some may not fit the card, and a button lists them all.
const MAX_GAMES_ON_CARD: usize = 3;

pub fn title(tournament: &Tournament) -> Text {
    let game = tournament.plan.options.rulebook.kind();
    if tournament.plan.is_weekly {
        say!("tournament-title-weekly", game)
    } else {
        say!("tournament-title", game)
    }
}

pub fn card(tournament: &Tournament) -> Screen {
    let id = tournament.id;
    let mut screen = Screen::default();
    screen.heading(text![icon("🏆"), title(tournament)]);
    screen.line(status(tournament));
    if let Some(date) = start_date(tournament) {
        screen.line(date);
    }
    let join = button(id, say!("button-join"), TournamentAction::Join);
    let leave = button(id, say!("button-leave"), TournamentAction::Leave);
    match tournament.stage {
        TournamentStage::Scheduled => screen.row([cancel_button(id)]),
        TournamentStage::SignUp => {
            sign_up(&mut screen, tournament);
            screen.row([join.coloured(Colour::Green), leave]);
            let start = button(id, say!("button-start"), TournamentAction::Start);
            screen.row([Button::new(say!("button-notify"), MenuButton::Subscribe), start]);
            screen.row([remove_button(id), cancel_button(id)]);
        }
        TournamentStage::Running => {
            running(&mut screen, tournament);
            screen.row(follow_buttons(tournament));
            screen.row([join, leave]);
            screen.row([remove_button(id), cancel_button(id)]);
        }
        TournamentStage::Finished
        | TournamentStage::TooFew
        | TournamentStage::Cancelled
        | TournamentStage::Stopped(_) => {
            if !tournament.field.rounds.is_empty() {
                leaders(&mut screen, tournament);
                screen.note(say!("tournament-scoring"));
            }
            organiser(&mut screen, tournament);
            closing(&mut screen, tournament);
        }
    }
    screen
}

/// The post that pings `subscribers` shortly before the start.
pub fn reminder(tournament: &Tournament, subscribers: Vec<UserId>) -> Screen {
    let mut screen = Screen::with_line(summary(tournament));
    screen.ping_line = Some(names::subscribers(&subscribers));
    screen.pings = subscribers;
    let join = button(tournament.id, say!("button-join"), TournamentAction::Join);
    screen.row([join.coloured(Colour::Green), Button::menu()]);
    screen
}

/// One line with the tournament's title, which links to its card, and its status.
pub(in crate::view) fn summary(tournament: &Tournament) -> Text {
    let title = linked(title(tournament), tournament.venue.card());
    text![icon("🏆"), title, " · ", status(tournament)]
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
        size = sentences([size, say!("podium-early")]);
    }
    screen.note(size);
    screen.note(say!("tournament-scoring"));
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

/// A page of the present round's games.
pub fn pairings_page(tournament: &Tournament, number: u16) -> Screen {
    let mut screen = Screen::default();
    screen.heading(text![icon("🏆"), say!("button-pairings")]);
    screen.line(status(tournament));
    standings::add_pairings_page(&mut screen, tournament, number);
    screen
}

pub(in crate::view) fn status(tournament: &Tournament) -> Text {
    let round = tournament.field.rounds.len();
    let rounds = tournament.rounds();
    let plan = tournament.plan;
    match tournament.stage {
        TournamentStage::Scheduled => say!("tournament-opens", time = Span::Time(plan.opens_at)),
        TournamentStage::SignUp => {
            let starts_at = tournament.due_at.unwrap_or(plan.starts_at);
            say!("tournament-starts", time = Span::Time(starts_at))
        }
        TournamentStage::Running => match tournament.field.undecided().count() {
            0 => say!("tournament-round-over", round, rounds),
            games => say!("tournament-round", round, rounds, games),
        },
        TournamentStage::Finished => say!("tournament-finished"),
        TournamentStage::TooFew => {
            say!("tournament-too-few", fewest = *Tournament::ENTRANT_RANGE.start())
        }
        TournamentStage::Cancelled => say!("tournament-cancelled"),
        TournamentStage::Stopped(obstacle) => {
            sentences([say!("tournament-stopped"), permissions::obstacle(obstacle)])
        }
    }
}

/// The day and time of a start that is still to come, unless the sign-up is too short to need them.
pub(super) fn start_date(tournament: &Tournament) -> Option<Text> {
    let Plan { opens_at, starts_at, is_weekly, .. } = tournament.plan;
    let is_to_come =
        matches!(tournament.stage, TournamentStage::Scheduled | TournamentStage::SignUp);
    let is_worth_saying = is_weekly || starts_at.since(opens_at) > Duration::from_hours(1);
    (is_to_come && is_worth_saying).then(|| text![icon("📅"), Span::Date(starts_at)])
}

pub(super) fn button(tournament: TournamentId, label: Text, action: TournamentAction) -> Button {
    Button::new(label, TournamentButton::Act(tournament, action))
}

pub(in crate::view) fn standings_button(tournament: TournamentId) -> Button {
    Button::new(say!("button-standings"), TournamentButton::Standings(tournament, None))
}

fn remove_button(tournament: TournamentId) -> Button {
    let list = TournamentButton::ListRemovable(tournament, None);
    Button::new(say!("button-remove"), list)
}

fn cancel_button(tournament: TournamentId) -> Button {
    button(tournament, say!("button-cancel"), TournamentAction::Cancel)
}

fn sign_up(screen: &mut Screen, tournament: &Tournament) {
    let entrants = &tournament.field.entrants;
    let plan = tournament.plan;
    let options = plan.options;
    let (fewest, most) = Tournament::ENTRANT_RANGE.into_inner();
    let rounds = plan.rounds_for(entrants.len().max(fewest));
    let format = match plan.rounds {
        Some(_) => say!("tournament-rounds", rounds),
        None => say!("tournament-rounds-to-suit", rounds),
    };
    screen.line(sentences([format, say!("clock-allowance", clock = terms::clock(options.clock))]));
    let has_enough = entrants.len() >= fewest;
    let playable = if has_enough { tournament.rounds() } else { rounds };
    if playable < rounds {
        screen.line(say!("tournament-fewer-rounds", rounds = playable));
    }
    screen.line(round_length_note(plan, playable));
    if entrants.is_empty() {
        screen.line(say!("tournament-nobody"));
    } else {
        let names = Span::Names(List::of(entrants.iter().map(names::entrant)));
        screen.line(say!("tournament-entrants", count = entrants.len(), names));
    }
    screen.note(say!("tournament-about", fewest, most));
    screen.note(say!("tournament-scoring"));
    let variations =
        terms::variations(options.rulebook, options.stones, options.deal, Detail::Full);
    if !variations.is_empty() {
        screen.note(joined(variations, " · "));
    }
    organiser(screen, tournament);
}

fn running(screen: &mut Screen, tournament: &Tournament) {
    standings::add_pairings(screen, tournament);
    screen.line(strong(say!("standings-title")));
    leaders(screen, tournament);
    screen.note(say!("tournament-scoring"));
    screen.note(round_length_note(tournament.plan, tournament.rounds()));
    if tournament.venue.thread == ThreadState::Started {
        let thread = Span::Channel(tournament.venue.place_for_games().channel);
        screen.note(say!("tournament-thread", thread));
    }
    if tournament.takes_late_entries() {
        screen.note(say!("tournament-late-entry"));
    }
    organiser(screen, tournament);
}

fn follow_buttons(tournament: &Tournament) -> Vec<Button> {
    let id = tournament.id;
    let own_game = Button::new(say!("button-my-game"), TournamentButton::OwnGame(id));
    let mut buttons = vec![own_game.coloured(Colour::Blue), standings_button(id)];
    if tournament.field.entrants.len() > 2 * MAX_GAMES_ON_CARD {
        let pairings = TournamentButton::Pairings(id, None);
        buttons.push(Button::new(say!("button-pairings"), pairings));
    }
    buttons
}

fn round_length_note(plan: Plan, rounds: usize) -> Text {
    let round = plan.estimated_round_time();
    if round < DAY {
        let each = round.as_secs() / 60;
        say!("tournament-minutes", each, total = each * rounds as u64)
    } else {
        let each = round.as_secs() / DAY.as_secs();
        say!("tournament-days", each, total = each * rounds as u64)
    }
}

fn organiser(screen: &mut Screen, tournament: &Tournament) {
    if let Some(user) = tournament.organiser {
        screen.note(say!("tournament-organiser", name = Span::Mention(user)));
    }
}

fn leaders(screen: &mut Screen, tournament: &Tournament) {
    let field = &tournament.field;
    let rows = field.standings().into_iter().map(|placing| standings::row(field, &placing));
    screen.rows(List::of(rows).showing(LEADERS_SHOWN));
}

/// Ends a finished tournament's message, and announces next week's if there is one.
fn closing(screen: &mut Screen, tournament: &Tournament) {
    let mut buttons = Vec::new();
    if !tournament.field.rounds.is_empty() {
        buttons.push(standings_button(tournament.id));
    }
    if let Some(next) = tournament.next_in_series {
        screen.note(say!("tournament-next", time = Span::Time(next.starts_at)));
        buttons.push(cancel_button(next.id));
    }
    buttons.push(Button::menu());
    screen.row(buttons);
}
