//! The menu, which says what is waiting and leads to every other screen.

use super::server::tournament;
use super::text::{icon, linked, sentences, text};
use super::{
    Button, Colour, GameButton, LearnButton, MenuButton, PickerButton, PuzzleButton, RecordButton,
    ReviewButton, Screen, SettingsButton, Span, Text, Topic, names, picker, say, terms,
};
use crate::app::Caller;
use crate::app::coach::pages::PageRequest;
use crate::app::coach::puzzle::PuzzleStreak;
use crate::app::menu::{ChannelActivity, MenuContent};
use crate::chat::Place;
use crate::game::Game;
use crate::rules::{BySide, Side};
use crate::settings::PickerChoices;
use crate::view::List;

pub fn screen(content: &MenuContent) -> Screen {
    let MenuContent { caller, preferences, choices, puzzle, channel, .. } = content;
    let mut screen = Screen { style: preferences.style, ..Screen::default() };
    screen.heading(text![icon("👋"), say!("menu-title", name = names::member(&caller.member))]);
    let counts = OpenGameCounts::of(content);
    add_open_games(&mut screen, counts);
    screen.line(puzzle_line(*puzzle));
    if content.mistakes_due > 0 {
        screen.line(text![icon("🔁"), say!("menu-mistakes", due = content.mistakes_due)]);
    }
    add_activity(&mut screen, channel);
    if content.is_subscribed {
        screen.line(text![
            icon("🔔"),
            say!("menu-subscribed", is_muted = preferences.mutes_challenges)
        ]);
    }

    screen.note(about_playing(content));
    if caller.server().is_ok() && !content.is_subscribed {
        screen.note(say!("menu-about-notify"));
    }
    screen.note(say!("menu-analyse", command = Span::Command("analyse")));

    screen.row(first_row(*choices, counts));
    add_other_rows(&mut screen, content);
    screen
}

/// The reader's open games and challenges, by whom they are waiting for.
#[derive(Clone, Copy, Default)]
struct OpenGameCounts {
    to_move: u32,
    to_answer: u32,
    waiting: u32,
}

impl OpenGameCounts {
    fn of(content: &MenuContent) -> Self {
        let mut counts = Self::default();
        for Game { play, .. } in &content.open_games {
            match (play.mover(), play.side_of(content.caller.member.id)) {
                (Some(mover), Some(own)) if mover == own => counts.to_move += 1,
                (None, Some(Side::Red)) => counts.to_answer += 1,
                _ => counts.waiting += 1,
            }
        }
        counts
    }
}

fn add_open_games(screen: &mut Screen, counts: OpenGameCounts) {
    if counts.to_move > 0 {
        screen.line(text![icon("🎯"), say!("menu-to-move", games = counts.to_move)]);
    }
    if counts.to_answer > 0 {
        screen.line(text![icon("⚔️"), say!("menu-to-answer", challenges = counts.to_answer)]);
    }
    if counts.waiting > 0 {
        screen.line(text![icon("⏳"), say!("menu-waiting", games = counts.waiting)]);
    }
}

fn puzzle_line(streak: PuzzleStreak) -> Text {
    let today = say!("menu-puzzle", is_solved = streak.has_solved_today);
    let days = (streak.days > 0).then(|| say!("menu-streak", days = streak.days));
    text![icon("🧩"), sentences([today].into_iter().chain(days))]
}

fn add_activity(screen: &mut Screen, channel: &ChannelActivity) {
    let mut links = Vec::new();
    for challenge in &channel.challenges {
        let words = say!("menu-looking", name = names::player(challenge, Side::Blue));
        links.push(text![icon("🙋"), linked_to_game(words, challenge)]);
    }
    for game in &channel.live_games {
        let BySide { blue, red } = names::of(game);
        links.push(text![icon("👀"), linked_to_game(say!("menu-live", blue, red), game)]);
    }
    screen.rows(List::of(links));
    if let Some(pending) = &channel.tournament {
        screen.line(tournament::summary(pending));
    }
}

fn linked_to_game(words: Text, game: &Game) -> Text {
    linked(terms::titled(words, game.play.kind()), game.placement.message_ref())
}

/// Says what `Play` will start, since the button has room only for the level.
fn about_playing(content: &MenuContent) -> Text {
    let options = content.choices.options;
    let play = say!(
        "menu-about-play",
        summary = picker::game_summary(options),
        is_private = options.is_private
    );
    let challenge = has_company(&content.caller).then(|| say!("menu-about-challenge"));
    sentences([play].into_iter().chain(challenge))
}

fn has_company(caller: &Caller) -> bool {
    !caller.place.is_some_and(Place::is_bots_dm)
}

/// `Continue` comes first if a game awaits the reader, and otherwise `Play` does.
fn first_row(choices: PickerChoices, counts: OpenGameCounts) -> Vec<Button> {
    let level = terms::difficulty(choices.difficulty, choices.options);
    let play = Button::new(say!("button-play-level", level), PickerButton::Play);
    let resume = Button::new(say!("button-continue"), GameButton::Continue);
    if counts.to_move + counts.to_answer > 0 {
        vec![resume.coloured(Colour::Green), play]
    } else if counts.waiting > 0 {
        vec![play.coloured(Colour::Green), resume]
    } else {
        vec![play.coloured(Colour::Green)]
    }
}

/// Adds only the buttons that can work where the reader is.
fn add_other_rows(screen: &mut Screen, content: &MenuContent) {
    let caller = &content.caller;
    let game = content.choices.options.rulebook.kind();
    let is_in_server = caller.server().is_ok();
    let can_post = is_in_server && caller.posting_place().is_ok();

    let new_game =
        Button::new(say!("button-new-game"), PickerButton::NewGame).coloured(Colour::Blue);
    let challenge =
        Button::new(say!("button-challenge"), PickerButton::NewChallenge).coloured(Colour::Blue);
    let puzzle =
        Button::new(say!("button-puzzle"), PuzzleButton::Today(game)).coloured(Colour::Blue);
    let challenge = has_company(caller).then_some(challenge);
    screen.row([new_game].into_iter().chain(challenge).chain([puzzle]));

    let learn = Button::new(say!("button-learn"), LearnButton::Continue(game));
    let mistakes =
        Button::new(say!("button-my-mistakes"), ReviewButton::Page(PageRequest::NextSavedMistake));
    let profile = Button::new(say!("button-profile"), RecordButton::OwnProfile);
    screen.row([learn, mistakes, profile]);

    let leaderboard = Button::new(say!("button-leaderboard"), RecordButton::Leaderboards);
    let tournament = Button::new(say!("button-tournament"), PickerButton::NewTournament);
    screen
        .row(is_in_server.then_some(leaderboard).into_iter().chain(can_post.then_some(tournament)));

    let notify = if content.is_subscribed {
        Button::new(say!("button-stop-pings"), MenuButton::Unsubscribe)
    } else {
        Button::new(say!("button-notify"), MenuButton::Subscribe)
    };
    let settings = Button::new(say!("button-settings"), SettingsButton::Open);
    let help = Button::new(say!("button-help"), LearnButton::Help(Topic::Rules));
    screen.row(is_in_server.then_some(notify).into_iter().chain([settings, help]));
}
