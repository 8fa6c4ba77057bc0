//! The picker, which sets up a game, a challenge or a tournament by tapping.

mod tournament;

use strum::VariantArray;

pub use self::tournament::screen as tournament;
use super::terms::{self, Detail};
use super::text::{icon, joined, sentences, strong, text};
use super::{
    Button, Choice, Colour, Contest, PhraseArgument, PickerButton, Picks, Screen, SelectKind, Text,
    names, say,
};
use crate::chat::Member;
use crate::game::{Clock, Deal, Difficulty, FirstMover, GameOptions, Stakes, Stones};
use crate::rules::{GameKind, Rulebook, Rules};

/// The games that people know come first, and then Kalah's rarer rule sets.
const RULEBOOKS: [Rulebook; 5] = [
    Rulebook::Kalah(Rules::Standard),
    Rulebook::Kalah(Rules::Avalanche),
    Rulebook::Oware,
    Rulebook::Kalah(Rules::EmptyCapture),
    Rulebook::Kalah(Rules::EitherSide),
];

/// The picker for a game against the computer.
pub fn game(picks: &Picks, difficulty: Difficulty) -> Screen {
    let options = picks.options;
    let mut screen = described(picks);
    if difficulty == Difficulty::Ladder && !options.are_ranked() {
        screen.note(say!("variation-unranked", detail = Detail::Full));
    }

    add_game_select(&mut screen, picks);
    screen.setting(difficulty, Difficulty::VARIANTS.iter().copied(), |&difficulty| {
        let level = terms::difficulty(difficulty, options);
        let about = say!("picker-about-level", level = PhraseArgument::Case(difficulty.into()));
        let chosen = picks.with_contest(Contest::Computer(difficulty));
        Choice::new(say!("picker-level", level), PickerButton::Show(chosen)).described(about)
    });
    screen.setting(options.is_private, [false, true], |&is_private| {
        let chosen = picks.with_options(GameOptions { is_private, ..options });
        Choice::new(say!("picker-private", is_private), PickerButton::Show(chosen))
    });
    add_buttons(&mut screen, picks);
    screen
}

/// The picker for a challenge. Only a duel in a server can be rated.
pub fn challenge(picks: &Picks, opponent: Option<&Member>, is_in_server: bool) -> Screen {
    let options = picks.options;
    let mut screen = described(picks);
    let anyone = picks.with_contest(Contest::Duel(None));
    let prompt = match opponent {
        Some(member) => {
            screen.line(say!("picker-to-member", name = names::member(member)));
            say!("picker-opponent", name = names::member(member))
        }
        None => {
            screen.line(say!("picker-to-anyone"));
            say!("picker-choose-opponent")
        }
    };
    screen.note(match options.stakes {
        Stakes::Rated if is_in_server && options.are_ranked() => say!("challenge-rated"),
        Stakes::Rated if is_in_server => sentences([
            say!("challenge-unrated"),
            say!("leaders-about-rated", game = options.rulebook.kind()),
        ]),
        Stakes::Rated | Stakes::Unrated => say!("challenge-unrated"),
    });
    screen.select(prompt, SelectKind::User(PickerButton::Opponent(anyone.clone()).into()));
    add_game_select(&mut screen, picks);
    add_clock_select(&mut screen, picks);
    add_buttons(&mut screen, picks);
    screen.row(opponent.map(|_| Button::new(say!("button-anyone"), PickerButton::Show(anyone))));
    screen
}

/// The second page, with the options that few players change.
pub fn more_options(picks: &Picks, is_in_server: bool) -> Screen {
    let options = picks.options;
    let choice = |label, chosen| Choice::new(label, PickerButton::MoreOptions(chosen));
    let mut screen = described(picks);

    if options.rulebook.kind() == GameKind::Kalah {
        screen.setting(options.stones, Stones::RANGE.filter_map(Stones::new), |&stones| {
            choice(say!("picker-stones", stones = stones.get()), picks.with_stones(stones))
        });
        let deals = Deal::VARIANTS.iter().copied();
        let deals = deals.filter(|&deal| deal != Deal::Fair || options.allow_fair_start());
        screen.setting(options.deal, deals, |&deal| {
            choice(deal_name(deal), picks.with_options(GameOptions { deal, ..options }))
        });
    }
    match picks.contest {
        Contest::Tournament(current) => tournament::add_rounds_select(&mut screen, picks, current),
        Contest::Computer(_) | Contest::Duel(_) => {
            screen.setting(options.first, FirstMover::VARIANTS.iter().copied(), |&first| {
                choice(first_mover(first), picks.with_options(GameOptions { first, ..options }))
            });
        }
    }
    if matches!(picks.contest, Contest::Duel(_)) && is_in_server && options.are_ranked() {
        screen.setting(options.stakes, Stakes::VARIANTS.iter().copied(), |&stakes| {
            let label = say!("picker-rated", is_rated = stakes == Stakes::Rated);
            choice(label, picks.with_options(GameOptions { stakes, ..options }))
        });
    }
    let back = Button::new(say!("button-back"), PickerButton::Show(picks.clone()));
    screen.row([start_button(picks), back, Button::menu()]);
    screen
}

/// The game's name and, unless they are the usual ones, its stones and start.
pub(super) fn game_summary(options: GameOptions) -> Text {
    let unusual =
        terms::variations(Rulebook::default(), options.stones, options.deal, Detail::Brief);
    joined([game_name(options.rulebook)].into_iter().chain(unusual), " · ")
}

/// A screen with the title, the game and a line on how it is played.
fn described(picks: &Picks) -> Screen {
    let options = picks.options;
    let mut screen = Screen::default();
    screen.heading(match picks.contest {
        Contest::Computer(_) => text![icon("🎲"), say!("picker-title-game")],
        Contest::Duel(_) => text![icon("⚔️"), say!("picker-title-challenge")],
        Contest::Tournament(_) => text![icon("🏆"), say!("picker-title-tournament")],
    });
    screen.line(strong(game_summary(options)));
    screen.line(match picks.contest {
        Contest::Tournament(_) => about_game(options.rulebook),
        Contest::Computer(_) | Contest::Duel(_) => {
            sentences([about_game(options.rulebook), first_mover(options.first)])
        }
    });
    screen
}

fn add_game_select(screen: &mut Screen, picks: &Picks) {
    screen.setting(picks.options.rulebook, RULEBOOKS, |&rulebook| {
        let label = say!("picker-game", name = game_name(rulebook));
        Choice::new(label, PickerButton::Show(picks.with_rulebook(rulebook)))
            .described(about_game(rulebook))
    });
}

fn add_clock_select(screen: &mut Screen, picks: &Picks) {
    screen.setting(picks.options.clock, Clock::VARIANTS.iter().copied(), |&clock| {
        let chosen = picks.with_options(GameOptions { clock, ..picks.options });
        Choice::new(say!("picker-clock", clock = terms::clock(clock)), PickerButton::Show(chosen))
    });
}

fn add_buttons(screen: &mut Screen, picks: &Picks) {
    let more = Button::new(say!("button-more-options"), PickerButton::MoreOptions(picks.clone()));
    screen.row([start_button(picks), more, Button::menu()]);
}

fn start_button(picks: &Picks) -> Button {
    Button::new(say!("button-start"), PickerButton::Start(picks.clone())).coloured(Colour::Green)
}

fn game_name(rulebook: Rulebook) -> Text {
    terms::unusual_rules(rulebook, Detail::Brief).unwrap_or_else(|| say!("picker-kalah"))
}

fn about_game(rulebook: Rulebook) -> Text {
    match rulebook {
        Rulebook::Kalah(Rules::Standard) => say!("picker-about-kalah"),
        Rulebook::Kalah(Rules::Avalanche) => say!("picker-about-avalanche"),
        Rulebook::Kalah(Rules::EmptyCapture) => say!("picker-about-empty-capture"),
        Rulebook::Kalah(Rules::EitherSide) => say!("picker-about-either-side"),
        Rulebook::Oware => say!("picker-about-oware"),
    }
}

fn deal_name(deal: Deal) -> Text {
    match deal {
        Deal::Even => say!("picker-even-start"),
        Deal::Random => say!("variation-random"),
        Deal::Fair => say!("variation-fair", detail = Detail::Brief),
    }
}

fn first_mover(first: FirstMover) -> Text {
    say!("picker-first", first = PhraseArgument::Case(first.into()))
}
