//! The picker's page for a tournament, and the choices that only a tournament has.

use strum::VariantArray;

use crate::app::tournaments::requests::TournamentOutlook;
use crate::chat::{HOURS, Weekday};
use crate::tournament::{StartTime, TournamentRequest};
use crate::view::server::{overview, tournament};
use crate::view::{
    Choice, Contest, PickerButton, Picks, Screen, Span, Text, TournamentPicks, say, terms,
};

const WAITS_IN_MINUTES: [u16; 4] = [10, 30, 60, 24 * 60];

pub fn screen(picks: &Picks, current: TournamentPicks, outlook: &TournamentOutlook) -> Screen {
    let zone = &outlook.zone;
    let choice = |label: Text, chosen| {
        Choice::new(label, PickerButton::Show(picks.with_contest(Contest::Tournament(chosen))))
    };
    let mut screen = super::described(picks);
    screen
        .line(say!("picker-tournament", time = Span::Date(current.start.after(outlook.now, zone))));
    if current.is_weekly {
        screen.note(say!("picker-weekly"));
    }
    if let Some(weekly) = &outlook.pending {
        screen.note(tournament::status(weekly));
    }

    super::add_game_select(&mut screen, picks);
    super::add_clock_select(&mut screen, picks);
    let starts = start_choices(current, outlook.may_be_weekly);
    screen.setting(current, starts, |&chosen| choice(start_name(chosen), chosen));
    if let StartTime::At { hour, day } = current.start {
        screen.note(overview::zone_line(zone));
        screen.setting(hour, HOURS, |&hour| {
            let chosen = TournamentPicks { start: StartTime::At { hour, day }, ..current };
            choice(say!("picker-hour", hour = terms::hour(hour, zone)), chosen)
        });
    }
    super::add_buttons(&mut screen, picks);
    screen
}

pub(super) fn add_rounds_select(screen: &mut Screen, picks: &Picks, current: TournamentPicks) {
    let counts = [None].into_iter().chain(TournamentRequest::ROUND_RANGE.map(Some));
    screen.setting(current.rounds, counts, |&rounds| {
        let label = match rounds {
            Some(rounds) => say!("picker-rounds", rounds),
            None => say!("picker-rounds-to-suit"),
        };
        let chosen = picks.with_contest(Contest::Tournament(TournamentPicks { rounds, ..current }));
        Choice::new(label, PickerButton::MoreOptions(chosen))
    });
}

/// A few short waits, each day of the week once and, if allowed, each day every week.
fn start_choices(current: TournamentPicks, may_be_weekly: bool) -> Vec<TournamentPicks> {
    let hour = match current.start {
        StartTime::At { hour, .. } => hour,
        StartTime::InMinutes(_) => StartTime::USUAL_HOUR,
    };
    let once = |start| TournamentPicks { start, is_weekly: false, ..current };
    let weekly = |start| TournamentPicks { start, is_weekly: true, ..current };
    let days = Weekday::VARIANTS.iter().map(|&day| StartTime::At { hour, day: Some(day) });

    let mut choices = Vec::from(WAITS_IN_MINUTES.map(StartTime::InMinutes).map(once));
    choices.extend(days.clone().map(once));
    if may_be_weekly {
        choices.extend(days.map(weekly));
    }
    choices
}

fn start_name(picks: TournamentPicks) -> Text {
    match picks.start {
        StartTime::InMinutes(minutes @ ..=60) => say!("picker-in-minutes", minutes),
        StartTime::InMinutes(minutes) => say!("picker-in-hours", hours = minutes / 60),
        StartTime::At { day: None, hour } => format!("{hour:02}:00").into(),
        StartTime::At { day: Some(day), .. } => {
            say!("picker-day", day = terms::weekday(day), is_weekly = picks.is_weekly)
        }
    }
}
