//! Screens stay within Discord's limits in every language, whatever people are called.

use proptest::prelude::*;
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IteratorRandom;
use strum::VariantArray;
use unicode_properties::UnicodeEmoji;

use super::markdown::Markdown;
use super::screens::{drawn, rated, unicode};
use crate::app::Presentation;
use crate::app::server::daily::Bulletin;
use crate::chat::{Language, UserId};
use crate::coach::{self, Day, Lesson, Reviewer};
use crate::engine::Level;
use crate::engine::tests::ENGINE;
use crate::game::testing::*;
use crate::game::{Action, Deal, First, Game, GameId, Options, Player, Setup, Stones};
use crate::rules::testing::{any_rules, seeded};
use crate::rules::{Pit, Side};
use crate::settings::{Preferences, Style};
use crate::tournament::Request;
use crate::tournament::tests::{advance, any_result, signed_up};
use crate::view::coach::{lesson, review, step};
use crate::view::records::settings;
use crate::view::{Block, Screen, Text, Topic, board, help, server};

const NAMES: &str = "\\*{32}|🐙{32}|[*🐙]{32}|W{32}|\\PC{32}";

fn emoji_in(line: &str) -> usize {
    let is_emoji = |character: char| {
        character == '\u{20e3}' || (!character.is_ascii() && character.is_emoji_char())
    };
    line.matches("<:v").count() + line.chars().filter(|&character| is_emoji(character)).count()
}

/// A game of random moves at each of its stages, with every line that a stage can add.
fn stages(mut game: Game, rng: &mut StdRng) -> Vec<Game> {
    let people: Vec<_> = [&game.play.players.blue, &game.play.players.red]
        .into_iter()
        .filter_map(Player::member)
        .cloned()
        .collect();
    let mut stages = vec![game.clone()];
    if let [_, red] = &people[..] {
        game = game.after_action(red, Action::Accept);
    }
    while let Some(pit) = game.play.board().position.moves().choose(rng) {
        let resigning = game.clone().after_action(&people[0], Action::Resign);
        stages.extend([
            game.clone(),
            resigning.clone(),
            resigning.after_action(&people[0], Action::Confirm),
        ]);
        game = game.after(&pit.to_string());
    }
    stages.push(game.after_action(&people[0], Action::Rematch));
    stages
}

/// Returns its content in each language.
fn assert_fits(screen: &Screen, markdown: &Markdown) -> Vec<String> {
    let in_language = |&language: &Language| {
        let content = markdown.content(&screen.clone().in_language(language));
        assert!(content.chars().count() <= 2000 && emoji_in(&content) < 100, "{content}");
        let within = |most: usize, text: &Text| {
            let words = text.plain(language);
            assert!((1..=most).contains(&words.chars().count()), "{words}");
        };
        screen.buttons.iter().flatten().for_each(|button| within(80, &button.label));
        screen.file.iter().for_each(|file| within(1024, &file.description));
        if let Some(menu) = &screen.menu {
            within(150, &menu.prompt);
            menu.choices
                .iter()
                .flat_map(|choice| choice.detail.iter().chain([&choice.label]))
                .for_each(|text| within(100, text));
        }
        content
    };
    assert!(
        screen.buttons.len() + screen.menu.iter().len() <= 5
            && screen.buttons.iter().all(|row| row.len() <= 3)
    );
    Language::VARIANTS.iter().map(in_language).collect()
}

fn new_game(names: &[String; 2], is_duel: bool, options: Options, rng: &mut StdRng) -> Game {
    let options = Options { deal: Deal::Random, first: First::Random, ..options };
    let red = if is_duel {
        Player::Member(member(u64::MAX, &names[1]))
    } else {
        Player::from(Level::Relaxed)
    };
    Game::new(GameId(i64::MAX), member(1, &names[0]), red, Setup::deal(options, rng).unwrap(), NOON)
}

proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn every_board_fits(
        names in prop::array::uniform2(NAMES),
        rules in any_rules(),
        stones in Stones::RANGE,
        is_duel: bool,
        seed: u64,
    ) {
        let rng = &mut StdRng::seed_from_u64(seed);
        let options = Options { rules, stones: Stones::new(stones).unwrap(), ..Options::default() };
        let drawn = drawn(u64::MAX);
        let unicode = unicode();
        for game in stages(new_game(&names, is_duel, options, rng), rng) {
            for (style, markdown) in [(Style::Emoji, &drawn), (Style::Emoji, &unicode), (Style::Text, &drawn)] {
                let screen = board::screen(&game, &rated(&game, style));
                prop_assert!(screen.buttons.iter().flatten().any(|button| button.enabled) || !game.play.is_open());
                for content in assert_fits(&screen, markdown) {
                    if let Some(top) = screen.blocks.iter().position(|block| matches!(block, Block::Board(_))) {
                        let widths: Vec<usize> = content.lines().skip(top).take(8).map(emoji_in).collect();
                        prop_assert_eq!(widths, [if content.contains("<:v") { 6 } else { 8 }; 8]);
                    }
                }
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(4))]

    #[test]
    fn every_hint_and_page_of_a_review_fits(names in prop::array::uniform2(NAMES), is_duel: bool, seed: u64) {
        let rng = &mut StdRng::seed_from_u64(seed);
        let drawn = drawn(u64::MAX);
        let options = Options { stones: Stones::new(3).unwrap(), ..Options::default() };
        let stages = stages(new_game(&names, is_duel, options, rng), rng);
        for game in stages.iter().skip(1).step_by(9).filter(|game| game.play.is_open() && !is_duel) {
            let hint = coach::hint(&ENGINE, &game.play.history, None, &mut |_| true);
            assert_fits(&board::screen(game, &Presentation { hint, ..Presentation::default() }), &drawn);
        }
        let game = stages.last().unwrap();
        let history = &game.play.history;
        let reader = Some(Side::Blue);
        let judged = Reviewer::new(history).finish(&ENGINE, |_| {});
        let explain = |made| coach::explain(&ENGINE, history, made, &mut |_| true);
        let turning_points = Vec::from_iter(judged.turning_points(history).into_iter().map(explain));
        assert_fits(&review::summary(game, &judged, &turning_points, reader, Style::Emoji), &drawn);
        for index in 0..history.moves().len() {
            let examined = coach::examine(&ENGINE, history, &judged, index, &mut |_| true).unwrap();
            assert_fits(&step::played(game, &judged, &examined, reader, Style::Emoji), &drawn);
        }
    }
}

#[test]
fn a_name_is_never_formatting() {
    let names = ["**{ $name }", "@everyone_"].map(str::to_owned);
    let rng = &mut StdRng::seed_from_u64(1);
    for game in stages(new_game(&names, true, Options::default(), rng), rng) {
        for content in assert_fits(&board::screen(&game, &rated(&game, Style::Text)), &unicode()) {
            let rest = content.replace(r"\*\*\{ \$name \}", "").replace("@\u{200b}everyone\\_", "");
            assert!(!rest.contains(['{', '$', '_', '\\']), "{content}");
        }
    }
}

#[test]
fn help_lessons_and_settings_fit() {
    let help = Topic::VARIANTS
        .iter()
        .map(|&topic| help::screen(topic, Some("https://example.org/privacy")));
    let lessons = Lesson::VARIANTS.iter().flat_map(|&each| {
        let outcomes =
            Pit::ALL.into_iter().filter_map(move |pit| lesson::outcome(each, 0, pit, Style::Emoji));
        outcomes.chain([lesson::opening(each, Style::Emoji)])
    });
    for screen in help.chain(lessons).chain([settings::screen(Preferences::default())]) {
        assert_fits(&screen, &drawn(u64::MAX));
    }
}

#[test]
fn a_full_tournament_and_its_daily_post_fit() {
    for name in ["*".repeat(32), "🐙".repeat(32), "🐙*".repeat(16)] {
        let members = || (1..=64).map(|id| member(id, &name));
        let mut full = signed_up(members(), Request::default());
        let rng = &mut StdRng::seed_from_u64(1);
        let puzzle = Lesson::Capture.problem();
        let bulletin = Bulletin {
            day: Day(30_000),
            puzzle,
            yesterdays_solvers: members().collect(),
            streak: 9999,
            language: Language::English,
        };
        let mut screens =
            vec![server::daily::post(&bulletin), server::tournament_replies::taken(&full)];
        while advance(&mut full, rng).is_some() {
            for pairing in full.field.undecided().copied().collect::<Vec<_>>() {
                full.record(pairing.game, &any_result(rng), NOON);
            }
            screens.extend([
                server::tournament_replies::taken(&full),
                server::tournament::podium(&full),
            ]);
            screens.extend(
                (0..4).map(|page| server::tournament::standings_page(&full, page, UserId(1))),
            );
        }
        for screen in &screens {
            assert_fits(screen, &drawn(u64::MAX));
        }
    }
}
