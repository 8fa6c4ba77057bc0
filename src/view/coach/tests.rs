//! The words of a review, over whole games and in every language.

use std::sync::LazyLock;

use rand::SeedableRng;
use rand::rngs::ChaCha12Rng;
use rand::seq::IteratorRandom;
use regex::Regex;
use strum::VariantArray;

use super::page;
use crate::app::coach::pages::{PageContent, Reader};
use crate::app::coach::review::ReviewedGame;
use crate::chat::Language;
use crate::coach::{self, Review, ValueGate};
use crate::engine::testing::ENGINE;
use crate::game::testing::{Steps, ann, duel, setup};
use crate::game::{Game, GameOptions, History};
use crate::rules::{Rulebook, Rules};
use crate::settings::BoardStyle;
use crate::view::{Block, Screen};

/// Nine reviewed games, computed once for all the tests.
static GAMES: LazyLock<Vec<(Game, Review)>> = LazyLock::new(|| {
    let small = || duel().starting_at("3,3,3,3,3,3,0/3,3,3,3,3,3,0");
    let kalah = (0..8).map(|seed| played_at_random(small(), seed));
    kalah.chain([played_at_random(duel().of_oware(), 0)]).map(with_review).collect()
});

fn played_at_random(mut game: Game, seed: u64) -> Game {
    let rng = &mut ChaCha12Rng::seed_from_u64(seed);
    while let Some(pit) = game.play.board().moves().choose(rng) {
        game = game.after(&pit.to_string());
    }
    game
}

fn with_review(game: Game) -> (Game, Review) {
    let review = coach::review(&ENGINE, &game.play.history, 1_000_000, |_| {});
    (game, review)
}

fn reviewed((game, review): &(Game, Review)) -> ReviewedGame {
    ReviewedGame { game: game.clone(), review: review.clone(), gate: ValueGate::protecting([]) }
}

fn shown(content: &PageContent, style: BoardStyle, language: Language) -> Screen {
    page(content, Reader { user: ann().id, style, language })
}

fn lines(screen: &Screen) -> Vec<String> {
    let words = screen.blocks.iter().map(|block| match block {
        Block::Heading(text) | Block::Line(text) | Block::Note(text) => {
            text.plain(screen.language.unwrap())
        }
        Block::Rows(_) => panic!("a review has no lists"),
    });
    words.map(|line| line.replace(['\u{2068}', '\u{2069}'], "")).collect()
}

#[test]
fn a_first_page_has_at_most_70_words_and_six_buttons() {
    for game in &*GAMES {
        for &language in Language::VARIANTS {
            let screen = shown(&PageContent::Summary(reviewed(game)), BoardStyle::Emoji, language);
            let words = lines(&screen).join(" ");
            assert!(words.split_whitespace().count() <= 70, "{words}");
            assert!(screen.buttons.concat().len() <= 6);
        }
    }
}

#[test]
fn a_review_says_that_something_is_proved_only_if_it_is() {
    let last_line = |game: &(Game, Review)| {
        let content = PageContent::Summary(reviewed(game));
        lines(&shown(&content, BoardStyle::Emoji, Language::English)).pop().unwrap()
    };
    assert_eq!(
        last_line(&with_review(duel().of_oware().after("A"))),
        "Every figure is an estimate."
    );
    assert_eq!(last_line(&with_review(duel().after("CF"))), "Every figure is proved.");
    assert!(last_line(GAMES.last().unwrap()).ends_with("The others are estimated."));
}

#[test]
fn on_the_text_board_every_pit_in_a_verdict_has_an_owner() {
    let owned = Regex::new(r"(your|Ann's|Bob's) [A-F]((, then)? [A-F]\b)*").unwrap();
    let letter = Regex::new(r"[a-z,:•] [A-F]\b").unwrap();
    let mut reasons = 0;
    for game @ (Game { play, .. }, review) in &*GAMES {
        for mistake in &review.mistakes {
            let explained =
                coach::explain(&ENGINE, &play.history, review, mistake.index, &mut |_| false)
                    .unwrap();
            reasons += usize::from(explained.explanation.is_some());
            let content = PageContent::Move(reviewed(game), Box::new(explained));
            let lines = lines(&shown(&content, BoardStyle::Text, Language::English));
            // The title and the board come first.
            let verdict = lines[5..].join(" ");
            assert!(
                owned.is_match(&verdict) && !letter.is_match(&owned.replace_all(&verdict, "it")),
                "{verdict}"
            );
        }
    }
    assert!(reasons > 20, "{reasons}");
}

#[test]
fn an_explanation_gives_the_counts_and_says_what_the_better_pit_does() {
    let avalanche =
        GameOptions { rulebook: Rulebook::Kalah(Rules::Avalanche), ..GameOptions::default() };
    let mut of_avalanche = duel();
    of_avalanche.play.history = History::new(setup(avalanche));
    for (game, words) in [
        (
            duel().starting_at("2,9,3,0,1,0,14/2,0,0,1,0,1,15").after("E"),
            "• Bob's D (1) ends in Bob's E, which is empty, opposite your B: captures 10",
        ),
        (
            duel().of_oware().starting_at("2,2,4,2,0,4,8/0,4,0,4,5,5,8").after("A"),
            "• Bob's E (5) brings your D to 3: captures 3",
        ),
        (
            of_avalanche.starting_at("3,1,2,2,0,0,16/1,2,1,2,0,2,16").after("B"),
            "• your A (3), picking up the 3 now in your D, ends in the store: move again",
        ),
    ] {
        let game = with_review(game);
        let explained = coach::explain(&ENGINE, &game.0.play.history, &game.1, 0, &mut |_| true);
        let content = PageContent::Move(reviewed(&game), Box::new(explained.unwrap()));
        let page = lines(&shown(&content, BoardStyle::Text, Language::English)).join(" ");
        assert!(page.contains(words), "{page}");
    }
}
