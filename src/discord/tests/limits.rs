//! Screens stay within Discord's limits in every language, whatever people are called.

use proptest::prelude::*;
use rand::SeedableRng;
use rand::rngs::ChaCha12Rng;
use rand::seq::IteratorRandom;
use strum::VariantArray;
use unicode_properties::UnicodeEmoji;
use unicode_segmentation::UnicodeSegmentation;

use super::screens::{drawn, rated, unicode};
use crate::app::Presentation;
use crate::app::coach::pages::{LineOrigin, PageContent, PlayedLine, Reader};
use crate::app::coach::questions::{QuestionFeedback, QuestionPage, QuestionSeries};
use crate::app::coach::review::ReviewedGame;
use crate::app::records::leaderboard::Ranked;
use crate::app::server::daily::DailyPostContent;
use crate::app::server::seasons::Podium;
use crate::chat::{ChannelId, GuildId, Language, MessageId, MessageRef, Place, UserId};
use crate::coach::{self, Analysis, AnalysisPosition, Day, Lesson, ValueGate};
use crate::discord::features::listed_commands;
use crate::discord::render::markdown::{Markdown, MessageForm, RenderedText};
use crate::engine::Level;
use crate::engine::testing::ENGINE;
use crate::game::testing::*;
use crate::game::{
    Action, Deal, FirstMover, Game, GameId, GameOptions, Player, Setup, Stones, Version,
};
use crate::records::{Ranking, Standing};
use crate::rules::testing::{any_rules, seeded};
use crate::rules::{GameKind, Pit, Rulebook, Rules};
use crate::settings::{BoardStyle, Preferences};
use crate::tournament::TournamentRequest;
use crate::tournament::tests::{advance, any_result, signed_up};
use crate::view::coach::lesson;
use crate::view::records::settings;
use crate::view::{self, Screen, SelectKind, Text, Topic, board, help, server};

const NAMES: &str = "\\*{32}|🐙{32}|[*🐙]{32}|W{32}|\\PC{32}";

fn emoji_in(line: &str) -> usize {
    let is_emoji = |character: char| {
        character == '\u{20e3}' || (!character.is_ascii() && character.is_emoji_char())
    };
    line.matches("<:v").count() + line.chars().filter(|&character| is_emoji(character)).count()
}

/// A random game at each of its stages, with every optional line that the stage can show.
fn stages(mut game: Game, rng: &mut ChaCha12Rng) -> Vec<Game> {
    let people: Vec<_> = [&game.play.players.blue, &game.play.players.red]
        .into_iter()
        .filter_map(Player::member)
        .cloned()
        .collect();
    let mut stages = vec![game.clone()];
    if let [_, red] = &people[..] {
        game = game.after_action(red, Action::Accept);
    }
    while let Some(pit) = game.play.board().moves().choose(rng) {
        let resigning = game.clone().after_action(&people[0], Action::Resign);
        stages.extend([
            game.clone(),
            resigning.clone(),
            resigning.after_action(&people[0], Action::ConfirmResign),
        ]);
        game = game.after(&pit.to_string());
    }
    stages.push(game.after_action(&people[0], Action::Rematch));
    stages
}

/// Asserts that the screen fits Discord's limits, and returns its text in each language.
fn assert_fits(screen: &Screen, markdown: &Markdown) -> Vec<String> {
    let rows = screen.buttons.len() + screen.selects.len();
    assert!(rows <= 5);
    assert!(screen.buttons.iter().all(|row| row.len() <= 4));
    let mut contents = Vec::new();
    for &language in Language::VARIANTS {
        let screen = &screen.clone().in_language(language);
        let content = markdown.write(screen, MessageForm::WithoutEmbed).content;
        assert_board_is_large(screen, markdown, &content);
        assert!(content.chars().count() <= 2000, "{content}");
        assert!(emoji_in(&content) < 100, "{content}");
        assert!(!content.replace("**", "").contains("。 "), "{content}");
        assert_labels_fit(screen, language);
        contents.push(content);
    }
    contents
}

fn assert_labels_fit(screen: &Screen, language: Language) {
    let assert_within = |most: usize, text: &Text| {
        let words = text.plain(language);
        assert!((1..=most).contains(&words.chars().count()), "{words}");
    };
    for button in screen.buttons.iter().flatten() {
        assert_within(80, &button.label);
    }
    if let Some(file) = &screen.file {
        assert_within(1024, &file.description);
    }
    for select in &screen.selects {
        assert_within(150, &select.prompt);
        let SelectKind::Choices(choices) = &select.kind else { continue };
        for choice in choices {
            assert_within(100, &choice.label);
            if let Some(detail) = &choice.detail {
                assert_within(100, detail);
            }
        }
    }
}

/// Asserts that the content holds only the board, and that the embed has the whole caption.
fn assert_board_is_large(screen: &Screen, markdown: &Markdown, without_embed: &str) {
    let RenderedText { content, embed } = markdown.write(screen, MessageForm::Full);
    assert_eq!(embed.is_some(), screen.board.is_some());
    let Some(words) = embed else { return };
    let (drawn, rest): (Vec<_>, Vec<_>) =
        content.split_inclusive(['>', '\n']).partition(|part| part.starts_with("<:v"));
    let plain: Vec<&str> = rest.iter().flat_map(|part| part.trim().graphemes(true)).collect();
    assert!(plain.iter().all(|cluster| emojis::get(cluster).is_some()), "{content}");
    assert!((24..=30).contains(&(drawn.len() + plain.len())), "{content}");
    assert_eq!(content.lines().count(), 8);
    assert_eq!(without_embed, format!("{content}\n{words}"));
}

/// A watcher that stops every search that is not quick.
fn stop_if_slow(nodes: u64) -> bool {
    nodes < 10_000
}

fn new_game(
    names: &[String; 2],
    is_duel: bool,
    options: GameOptions,
    rng: &mut ChaCha12Rng,
) -> Game {
    let options = GameOptions { deal: Deal::Random, first: FirstMover::Random, ..options };
    let red = if is_duel {
        Player::Member(member(u64::MAX, &names[1]))
    } else {
        Player::from(Level::Relaxed)
    };
    let setup = Setup::deal(options, rng).unwrap();
    Game::new(GameId(i64::MAX), member(1, &names[0]), red, setup, NOON)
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
        let rng = &mut ChaCha12Rng::seed_from_u64(seed);
        let options = GameOptions { rulebook: Rulebook::Kalah(rules), stones: Stones::new(stones).unwrap(), ..GameOptions::default() };
        assert_boards_fit(stages(new_game(&names, is_duel, options, rng), rng));
    }
}

#[test]
fn every_board_of_oware_fits() {
    let rng = &mut ChaCha12Rng::seed_from_u64(1);
    let options = GameOptions { rulebook: Rulebook::Oware, ..GameOptions::default() };
    for name in ["*", "🐙"] {
        let names = [name.repeat(32), name.repeat(32)];
        assert_boards_fit(stages(new_game(&names, true, options, rng), rng));
    }
}

fn assert_boards_fit(games: Vec<Game>) {
    let drawn = drawn(u64::MAX);
    let unicode = unicode();
    let looks =
        [(BoardStyle::Emoji, &drawn), (BoardStyle::Emoji, &unicode), (BoardStyle::Text, &drawn)];
    for game in games {
        for (style, markdown) in looks {
            let screen = board::screen(&game, &rated(&game, style));
            if game.play.is_open() {
                assert!(screen.buttons.iter().flatten().any(|button| button.enabled));
            }
            assert_fits(&screen, markdown);
        }
    }
}

proptest! {
    #![proptest_config(seeded(4))]

    #[test]
    #[ignore = "it takes seconds, so CI runs it"]
    fn every_hint_and_page_of_the_coach_fits(
        names in prop::array::uniform2(NAMES),
        is_duel: bool,
        seed: u64,
    ) {
        let rng = &mut ChaCha12Rng::seed_from_u64(seed);
        let drawn = drawn(u64::MAX);
        let options = GameOptions { stones: Stones::new(3).unwrap(), ..GameOptions::default() };
        let stages = stages(new_game(&names, is_duel, options, rng), rng);
        let sample = stages.iter().skip(1).step_by(9);
        for game in sample.filter(|game| game.play.is_open() && !is_duel) {
            let hint = coach::hint(&ENGINE, &game.play.history, None, &mut stop_if_slow);
            let presentation = Presentation { hint, ..Presentation::default() };
            assert_fits(&board::screen(game, &presentation), &drawn);
        }
        let game = stages.last().unwrap();
        let history = &game.play.history;
        // With so few nodes the opening is estimated, and the rest of the game is proved.
        let review = coach::review(&ENGINE, history, 20_000, |_| {});
        let reviewed = || ReviewedGame { game: game.clone(), review: review.clone(), gate: ValueGate::protecting([]) };
        let mut pages = vec![PageContent::Summary(reviewed())];
        let indexes = review.questions(history, None);
        for question in indexes.iter().filter_map(|&index| review.question(history, index)) {
            let wrong = QuestionFeedback::Wrong(question.setback(&ENGINE, question.mistake.played).unwrap());
            let right = QuestionFeedback::Right(question.solution(&ENGINE, None));
            for feedback in [QuestionFeedback::Asking, wrong, right] {
                let series = QuestionSeries::Game(indexes.clone());
                let page = QuestionPage { game: game.clone(), question: question.clone(), feedback, series };
                pages.push(PageContent::Question(Box::new(page)));
            }
        }
        for index in 0..history.moves().len() {
            let explained = coach::explain(&ENGINE, history, &review, index, &mut stop_if_slow).unwrap();
            let origin = LineOrigin::Move { game: game.id, index: 0 };
            let played = || PlayedLine { origin, game: Some(game.clone()), line: history.prefix(index + 1) };
            let root = AnalysisPosition { position: history.moves()[index].before.position, rulebook: Rulebook::Kalah(Rules::Avalanche) };
            pages.extend([
                PageContent::Move(reviewed(), Box::new(explained.clone())),
                PageContent::HiddenMove(game.clone(), index),
                PageContent::Explored(played(), explained.values),
                PageContent::Followed(played(), index),
                PageContent::Analysis(Analysis::of(&ENGINE, root, &mut stop_if_slow)),
            ]);
        }
        let reader = Reader { user: UserId(1), style: BoardStyle::Emoji, language: Language::Japanese };
        for content in &pages {
            assert_fits(&view::coach::page(content, reader), &drawn);
        }
    }
}

#[test]
fn a_name_is_never_formatting() {
    let names = ["**{ $name }", "@everyone_"].map(str::to_owned);
    let rng = &mut ChaCha12Rng::seed_from_u64(1);
    for game in stages(new_game(&names, true, GameOptions::default(), rng), rng) {
        for content in
            assert_fits(&board::screen(&game, &rated(&game, BoardStyle::Text)), &unicode())
        {
            let rest = content.replace(r"\*\*\{ \$name \}", "").replace("@\u{200b}everyone\\_", "");
            assert!(!rest.contains(['{', '$', '_', '\\']), "{content}");
        }
    }
}

#[test]
fn help_lessons_and_settings_fit() {
    let drawn = drawn(u64::MAX);
    for &topic in Topic::VARIANTS {
        assert_fits(
            &help::screen(topic, &listed_commands(), Some("https://example.org/privacy")),
            &drawn,
        );
    }
    for &game in GameKind::VARIANTS {
        assert_fits(&lesson::list(game, Lesson::VARIANTS), &drawn);
    }
    for &each in Lesson::VARIANTS {
        assert_fits(&lesson::opening(each, &[], BoardStyle::Emoji), &drawn);
        for pit in Pit::ALL {
            if let Some(outcome) = lesson::outcome(each, 0, pit, BoardStyle::Emoji, None) {
                assert_fits(&outcome, &drawn);
            }
        }
    }
    assert_fits(&settings::screen(Preferences::default(), true), &drawn);
}

#[test]
fn the_fullest_plain_board_is_still_large() {
    let game = duel().starting_at("11,11,11,0,0,0,3/11,11,11,0,0,0,3");
    assert_fits(&board::screen(&game, &Presentation::default()), &unicode());
}

#[test]
fn a_full_tournament_and_its_daily_post_fit() {
    for name in ["*".repeat(32), "🐙".repeat(32), "🐙*".repeat(16)] {
        let members = || (1..=64).map(|id| member(id, &name));
        let mut full = signed_up(members(), TournamentRequest::default());
        full.venue.guild = GuildId(u64::MAX);
        let rng = &mut ChaCha12Rng::seed_from_u64(1);
        let puzzle = Lesson::Capture.problem();
        let daily_content = DailyPostContent {
            version: Version::default(),
            solvers_so_far: 9999,
            day: Day(30_000),
            puzzle,
            yesterdays_solvers: members().collect(),
            streak: 9999,
            language: Language::English,
        };
        let mut screens =
            vec![server::daily::post(&daily_content), server::tournament_replies::taken(&full)];
        while advance(&mut full, rng).is_some() {
            for pairing in full.field.undecided().copied().collect::<Vec<_>>() {
                let place = Place::for_posts(GuildId(u64::MAX), ChannelId(u64::MAX));
                full.field.set_board(pairing.game, MessageRef { id: MessageId(u64::MAX), place });
                full.record(pairing.game, &any_result(rng), NOON);
            }
            let games = server::tournament::pairings_page(&full, 0);
            for content in assert_fits(&games, &unicode()) {
                assert_eq!(content.matches("https").count(), 7);
            }
            screens.push(server::tournament_replies::taken(&full));
            screens.push(server::tournament::podium(&full));
            for page in 0..4 {
                screens.push(server::tournament::standings_page(&full, page, UserId(1)));
            }
        }
        for screen in &screens {
            assert_fits(screen, &drawn(u64::MAX));
        }
    }
}

#[test]
fn a_podium_names_as_many_of_the_tied_as_fit_and_counts_the_rest() {
    let podium = |name: &str, count: u64| {
        let ranked =
            |id| Ranked { rank: 1, member: member(id, name), standing: Standing::default() };
        let mut podiums = Vec::new();
        for &game in GameKind::VARIANTS {
            for by in Ranking::SEASONAL {
                podiums.push(Podium { game, by, leaders: (1..=count).map(ranked).collect() });
            }
        }
        assert_fits(&server::season::podium(1, &podiums), &unicode()).remove(0)
    };
    assert_eq!(podium("Annika", 18).matches("Annika").count(), 8 * 18);
    for name in ["Annika".to_owned(), "*".repeat(32), "🐙".repeat(32)] {
        let content = podium(&name, 1000);
        let named = content.matches('\u{2068}').count() / 8;
        assert!(named >= 2 && content.contains(&format!("and {} more", 1000 - named)), "{content}");
    }
}
