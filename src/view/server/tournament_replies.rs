//! What one member is told about a tournament, privately.

use super::tournament::{button, card};
use crate::app::Page;
use crate::app::tournaments::requests::{OwnGame, TournamentAction};
use crate::chat::{Member, UserId};
use crate::game::TournamentId;
use crate::tournament::{Attendance, Tournament, TournamentRefusal, TournamentStage};
use crate::view::text::{sentences, strong};
use crate::view::{
    Button, Choice, Colour, Screen, SelectKind, Span, Text, TournamentButton, names, say, terms,
};

/// Shows the channel's existing tournament to someone who asked for another.
pub fn taken(other: &Tournament) -> Screen {
    let mut screen = card(other);
    let news =
        if other.is_open() { say!("tournament-taken") } else { say!("tournament-taken-weekly") };
    screen.row([Button::menu()]);
    screen.with_news(news)
}

/// The reply to `action`. `tournament` is its state after the action.
pub fn acted(tournament: &Tournament, action: TournamentAction) -> Screen {
    let is_running = tournament.stage == TournamentStage::Running;
    Screen::with_line(match action {
        TournamentAction::Join if is_running => say!("tournament-joined-late"),
        TournamentAction::Join => say!("tournament-joined"),
        TournamentAction::Leave if is_running => say!("tournament-left-late"),
        TournamentAction::Leave => say!("tournament-left"),
        TournamentAction::Start => say!("tournament-starting"),
        TournamentAction::Cancel if tournament.stage != TournamentStage::Cancelled => {
            return cancel_question(tournament);
        }
        TournamentAction::ConfirmCancel if tournament.plan.is_weekly => {
            say!("tournament-was-cancelled-weekly")
        }
        TournamentAction::Cancel | TournamentAction::ConfirmCancel => {
            say!("tournament-was-cancelled")
        }
        TournamentAction::CancelWeek => {
            let next =
                tournament.next_in_series.map_or(tournament.plan.starts_at, |next| next.starts_at);
            sentences([
                say!("tournament-week-cancelled"),
                say!("tournament-next", time = Span::Time(next)),
            ])
        }
    })
}

fn cancel_question(tournament: &Tournament) -> Screen {
    let answer = |label, action| button(tournament.id, label, action).coloured(Colour::Red);
    let mut screen = Screen::default();
    if tournament.plan.is_weekly {
        screen.line(strong(say!("cancel-weekly-question")));
        let this_week = answer(say!("button-this-week"), TournamentAction::CancelWeek);
        screen
            .row([this_week, answer(say!("button-whole-series"), TournamentAction::ConfirmCancel)]);
    } else {
        screen.line(strong(say!("cancel-question")));
        screen.row([answer(say!("button-confirm"), TournamentAction::ConfirmCancel)]);
    }
    match tournament.stage {
        TournamentStage::Running => screen.line(say!("cancel-effect-running")),
        _ if tournament.field.entrants.is_empty() => {}
        _ => screen.line(say!("cancel-effect-entries")),
    }
    screen.note(say!("confirmation-dismiss"));
    screen
}

pub fn own_game(tournament: &Tournament, own: &OwnGame, user: UserId) -> Screen {
    let field = &tournament.field;
    let is_present = field
        .seat_of(user)
        .is_some_and(|seat| field.entrants[seat].attendance == Attendance::Present);
    Screen::with_line(match own {
        OwnGame::Paired(game) => {
            let name = match game.play.side_of(user) {
                Some(side) => names::player(game, !side),
                None => Text::default(),
            };
            match game.placement.message_ref() {
                Some(post) => say!("own-game", name, link = Span::Link(post.place, Some(post.id))),
                None => say!("own-game-unposted", name),
            }
        }
        OwnGame::Bye => say!("own-game-bye"),
        OwnGame::Waiting if is_present => say!("own-game-waiting"),
        OwnGame::Waiting => say!("own-game-withdrawn"),
    })
}

pub(in crate::view) fn refusal(refusal: TournamentRefusal) -> Text {
    let (fewest, most) = Tournament::ENTRANT_RANGE.into_inner();
    match refusal {
        TournamentRefusal::Over => say!("refusal-tournament-over"),
        TournamentRefusal::Full => say!("refusal-tournament-full", most),
        TournamentRefusal::TooLateToJoin => say!("refusal-too-late-to-join"),
        TournamentRefusal::NotEntered => say!("refusal-not-entered"),
        TournamentRefusal::Removed => say!("refusal-removed"),
        TournamentRefusal::NobodyToRemove => say!("refusal-nobody-to-remove"),
        TournamentRefusal::NotOrganiser => say!("refusal-not-organiser"),
        TournamentRefusal::OnlyForManagers => say!("refusal-only-for-managers"),
        TournamentRefusal::AlreadyStarted => say!("refusal-already-started"),
        TournamentRefusal::RoundInPlay => say!("refusal-round-in-play"),
        TournamentRefusal::RematchWhileRunning => say!("refusal-rematch-while-running"),
        TournamentRefusal::TooFewToStart => say!("refusal-too-few-to-start", fewest),
    }
}

/// A Discord select menu has at most this many options.
const PAGE_SIZE: u32 = 25;

pub fn removal_list(tournament: TournamentId, members: Vec<Member>, number: u16) -> Screen {
    let page = Page::of(members, number, PAGE_SIZE);
    if page.items.is_empty() {
        return Screen::with_line(say!("refusal-nobody-to-remove"));
    }
    let choice = |member: &Member| {
        Choice::new(names::member(member), TournamentButton::Remove(tournament, member.id))
    };
    let mut screen = Screen::with_line(say!("removal-whom"));
    let choices = page.items.iter().map(choice).collect();
    screen.select(say!("removal-pick"), SelectKind::Choices(choices));
    screen.pager(&page, |page| TournamentButton::ListRemovable(tournament, Some(page)));
    screen.row([Button::menu()]);
    screen
}

pub fn removal_question(tournament: TournamentId, member: &Member) -> Screen {
    let question = say!("removal-question", name = names::member(member));
    let confirm = TournamentButton::ConfirmRemove(tournament, member.id);
    let effects = sentences([say!("removal-effect"), say!("removal-of-rival")]);
    let cancel = TournamentButton::ListRemovable(tournament, Some(0));
    Screen::confirmation(question, terms::irreversible(effects), confirm, cancel)
}

pub fn was_removed() -> Screen {
    Screen::with_line(say!("removal-done"))
}
