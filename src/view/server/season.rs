//! The screens for closing a season, and for removing a member from its leaderboards.

use crate::app::server::seasons::Podium;
use crate::chat::Member;
use crate::records::Season;
use crate::view::records::leaderboard;
use crate::view::text::{icon, sentences, strong, text};
use crate::view::{
    Button, List, Screen, SeasonButton, ServerButton, ServerPage, Span, names, say, terms,
};

pub fn confirm_closing(season: Season) -> Screen {
    let question = say!("season-close-question", season = season.number);
    let confirm = SeasonButton::Close(season.number);
    let effect = terms::irreversible(say!("season-close-effect"));
    Screen::confirmation(question, effect, confirm, ServerButton::Show(ServerPage::Seasons))
}

pub fn confirm_removal(season: Season, member: &Member) -> Screen {
    let name = names::member(member);
    let question = say!("season-remove-question", name, season = season.number);
    let confirm = SeasonButton::Remove(season.number, member.id);
    let effects = sentences([say!("season-remove-effect"), say!("removal-of-rival")]);
    Screen::confirmation(question, effects, confirm, ServerButton::Show(ServerPage::Seasons))
}

/// A message that is posted and deleted at once, to test whether the bot may post in a channel.
pub fn trial_post() -> Screen {
    Screen::with_line(say!("season-trial-post"))
}

pub fn podium(season: u32, podiums: &[Podium]) -> Screen {
    let mut screen = Screen::default();
    screen.heading(text![icon("🏆"), say!("season-podium", season)]);
    if podiums.is_empty() {
        screen.line(say!("season-no-medals"));
    }
    for Podium { game, by, leaders } in podiums {
        screen.line(strong(terms::titled(leaderboard::heading(*by), *game)));
        for tied in leaders.chunk_by(|one, other| one.rank == other.rank) {
            let winners = List::of(tied.iter().map(|ranked| names::member(&ranked.member)));
            let figure = leaderboard::score_text(&tied[0], *by);
            screen.line(names::podium_step(tied[0].rank as usize, winners, figure));
        }
    }
    screen.note(say!("season-next", next = season + 1, command = Span::Command("leaderboard")));
    screen.row([Button::menu()]);
    screen
}
