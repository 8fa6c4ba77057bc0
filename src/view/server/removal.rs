//! Removing a player from a tournament: the list, the question and the answer.

use super::confirmation;
use crate::app::Page;
use crate::chat::Member;
use crate::game::TournamentId;
use crate::view::text::sentences;
use crate::view::{Choice, Menu, Screen, TournamentButton, names, say};

/// A Discord select menu has at most this many options.
const PAGE_SIZE: u32 = 25;

pub fn list(tournament: TournamentId, members: Vec<Member>, number: u16) -> Screen {
    let page = Page::of(members, number, PAGE_SIZE);
    if page.items.is_empty() {
        return Screen::with_line(say!("refusal-nobody-to-remove"));
    }
    let choice = |member: &Member| Choice {
        label: names::member(member),
        detail: None,
        intent: TournamentButton::Remove(tournament, member.id).into(),
    };
    let mut screen = Screen::with_line(say!("removal-whom"));
    let choices = page.items.iter().map(choice).collect();
    screen.menu = Some(Menu { prompt: say!("removal-pick"), choices });
    screen.pager(&page, |page| TournamentButton::ListRemovable(tournament, Some(page)));
    screen
}

pub fn question(tournament: TournamentId, member: &Member) -> Screen {
    let question = say!("removal-question", name = names::member(member));
    let confirm = TournamentButton::ConfirmRemove(tournament, member.id);
    let effects = sentences([say!("removal-effect"), say!("removal-of-rival")]);
    confirmation(question, effects, confirm)
}

pub fn done() -> Screen {
    Screen::with_line(say!("removal-done"))
}
