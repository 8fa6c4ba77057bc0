//! The words of a review's steps, over whole games and in every language.

use std::sync::LazyLock;

use rand::SeedableRng;
use rand::rngs::ChaCha12Rng;
use rand::seq::IteratorRandom;
use regex::Regex;
use strum::VariantArray;

use super::page;
use crate::app::coach::pages::{PageContent, Reader, ReviewStep, ReviewedGame};
use crate::chat::Language;
use crate::coach::{self, ValueGate};
use crate::engine::testing::ENGINE;
use crate::game::Game;
use crate::game::testing::{Steps, ann, duel};
use crate::rules::GameKind;
use crate::settings::BoardStyle;
use crate::view::board::reason;
use crate::view::{Block, measure};

/// Every step of nine reviews, computed once for all the tests.
static STEPS: LazyLock<Vec<PageContent>> = LazyLock::new(|| {
    let kalah =
        (0..8).flat_map(|seed| steps(duel().starting_at("3,3,3,3,3,3,0/3,3,3,3,3,3,0"), seed));
    kalah.chain(steps(duel().of_oware(), 0)).collect()
});

fn steps(mut game: Game, seed: u64) -> Vec<PageContent> {
    let rng = &mut ChaCha12Rng::seed_from_u64(seed);
    while let Some(pit) = game.play.board().moves().choose(rng) {
        game = game.after(&pit.to_string());
    }
    let history = &game.play.history;
    let review = coach::review(&ENGINE, history, 1_000_000, |_| {});
    let step = |index| {
        let (explained, values) = coach::examine(&ENGINE, history, &review, index, &mut |_| false)?;
        Some(PageContent::Move(
            ReviewedGame {
                game: game.clone(),
                review: review.clone(),
                gate: ValueGate::protecting([]),
            },
            ReviewStep { explained, values },
        ))
    };
    (0..).map_while(step).collect()
}

#[test]
#[ignore = "it takes seconds, so CI runs it"]
fn a_step_has_three_lines_so_that_its_buttons_keep_their_places() {
    for content in &*STEPS {
        for &language in Language::VARIANTS {
            let screen =
                page(content, Reader { user: ann().id, style: BoardStyle::Emoji, language });
            let lines = screen.blocks.iter().map(|block| match block {
                Block::Line(text) => (measure::lines(text, language), text.plain(language)),
                other => panic!("{other:?} is no plain line"),
            });
            let (heights, words): (Vec<usize>, Vec<String>) = lines.unzip();
            assert_eq!(heights.iter().sum::<usize>(), 3, "{words:?}");
            assert_eq!(Vec::from_iter(screen.buttons.iter().map(Vec::len)), [3, 3, 3]);
        }
    }
}

#[test]
#[ignore = "it takes seconds, so CI runs it"]
fn no_reason_has_more_than_four_sowings_in_words() {
    let letter = Regex::new(r"\b[A-F]\b").unwrap();
    let reasons = STEPS.iter().filter_map(|content| match content {
        PageContent::Move(_, step) => step.explained.reason.as_ref(),
        _ => None,
    });
    let count_letters = |reason| {
        let words =
            reason::sentence(reason, &"Bob".into(), GameKind::Kalah).plain(Language::English);
        letter.find_iter(&words).count()
    };
    assert_eq!(reasons.map(count_letters).max(), Some(4));
}
