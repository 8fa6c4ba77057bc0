use proptest::prelude::*;

use super::*;
use crate::app::coach::pages::{LONGEST_SHOWN, Line, Origin, PageRequest, ReviewPage};
use crate::app::tournaments::requests::TournamentAction;
use crate::chat::Language;
use crate::coach::{Lesson, Study};
use crate::game::GameId;
use crate::records::Ranking;
use crate::rules::GameKind::{Kalah, Oware};
use crate::rules::testing::seeded;
use crate::rules::{Pit, Position, Rulebook, Rules};
use crate::view::coach::DEEPEST;
use crate::view::{Setting, Topic};

/// Buttons with these ids are out there. Add to the list, and never change it.
#[test]
fn released_ids_keep_their_meaning() {
    let tap = |action| Intent::Tap(Tap { game: GameId(42), revision: Revision(7), action });
    let removal = |step| Intent::RemoveEntrant(TournamentId(9), step);
    let review = |page| Intent::Page(PageRequest::Review(GameId(42), page));
    let study =
        Study { position: Position::even_start(4), rulebook: Rulebook::Kalah(Rules::Avalanche) };
    let origin = Origin::Move { game: GameId(42), index: 3 };
    let from_move = Line { origin, pits: vec![Pit::C, Pit::F, Pit::B] };
    let from_study = Line { origin: Origin::Study(study), pits: vec![Pit::C] };
    for (id, intent) in [
        ("1:42:7:sow-C", tap(Action::Sow(Pit::C))),
        ("1:42:7:accept", tap(Action::Accept)),
        ("1:42:7:decline", tap(Action::Decline)),
        ("1:42:7:withdraw", tap(Action::Withdraw)),
        ("1:42:7:hint", tap(Action::Hint)),
        ("1:42:7:undo", tap(Action::Undo)),
        ("1:42:7:resign", tap(Action::Resign)),
        ("1:42:7:confirm", tap(Action::Confirm)),
        ("1:42:7:keep-playing", tap(Action::KeepPlaying)),
        ("1:review:42:details:3", review(ReviewPage::Details { index: 3 })),
        ("1:watch:42:3:7", Intent::Watch(GameId(42), 3..7)),
        ("1:42:7:finish", tap(Action::Finish)),
        ("1:42:7:nudge", tap(Action::Nudge)),
        ("1:42:7:claim-win", tap(Action::ClaimWin)),
        ("1:42:7:rematch", tap(Action::Rematch)),
        ("1:show:42", Intent::Show(GameId(42))),
        ("1:settings:emoji-board", Intent::Settings(Setting::EmojiBoard)),
        ("1:settings:text-board", Intent::Settings(Setting::TextBoard)),
        ("1:settings:open", Intent::Settings(Setting::Open)),
        ("1:settings:mute", Intent::Settings(Setting::Mute)),
        ("1:settings:unmute", Intent::Settings(Setting::Unmute)),
        ("1:settings:export", Intent::Settings(Setting::Export)),
        ("1:settings:reset", Intent::Settings(Setting::Reset)),
        ("1:settings:confirm-reset", Intent::Settings(Setting::ConfirmReset)),
        ("1:settings:delete", Intent::Settings(Setting::Delete)),
        ("1:settings:confirm-delete", Intent::Settings(Setting::ConfirmDelete)),
        (
            "1:leaderboard:rating:0",
            Intent::Leaderboard {
                query: leaderboard::Query {
                    game: Kalah,
                    by: Ranking::Rating,
                    page: 0,
                    season: None,
                },
                began_in: None,
            },
        ),
        (
            "1:leaderboard:wins:1",
            Intent::Leaderboard {
                query: leaderboard::Query { game: Kalah, by: Ranking::Wins, page: 1, season: None },
                began_in: None,
            },
        ),
        (
            "1:leaderboard:streak:2",
            Intent::Leaderboard {
                query: leaderboard::Query {
                    game: Kalah,
                    by: Ranking::Streak,
                    page: 2,
                    season: None,
                },
                began_in: None,
            },
        ),
        ("1:history:3", Intent::History { page: 3 }),
        ("1:help:variants", Intent::Help(Topic::Variants)),
        ("1:help:privacy", Intent::Help(Topic::Privacy)),
        ("1:review:42", Intent::Review(GameId(42))),
        ("1:review:42:summary", review(ReviewPage::Summary)),
        ("1:review:42:move:3", review(ReviewPage::Move { index: 3 })),
        ("1:review:42:mistake:3", review(ReviewPage::Mistake { from: 3 })),
        ("1:practise:42:3", Intent::Practise { game: GameId(42), index: 3 }),
        ("1:puzzle:20800", Intent::Puzzle(PuzzleId::Daily(Kalah, Day(20_800)))),
        (
            "1:puzzle:20800:1:B",
            Intent::PuzzleTry(PuzzleTry {
                puzzle: PuzzleId::Daily(Kalah, Day(20_800)),
                step: 1,
                pit: Pit::B,
            }),
        ),
        ("1:puzzle:20800:share", Intent::SharePuzzle(Kalah, Day(20_800))),
        ("1:learn:extra-turn", Intent::Lesson(Lesson::ExtraTurn)),
        (
            "1:learn:chaining:2:F",
            Intent::LessonTry { lesson: Lesson::Chaining, step: 2, pit: Pit::F },
        ),
        ("1:play:relaxed", Intent::PlayRelaxed(Kalah)),
        ("1:leave:42", Intent::Leave(GameId(42))),
        ("1:leave:42:confirm", Intent::ConfirmLeave(GameId(42))),
        ("1:claim:42", Intent::Claim(GameId(42))),
        ("1:help:rules", Intent::Help(Topic::Rules)),
        ("1:help:tips", Intent::Help(Topic::Tips)),
        ("1:help:commands", Intent::Help(Topic::Commands)),
        ("1:help:servers", Intent::Help(Topic::Servers)),
        ("1:42:7:takeback", tap(Action::Takeback)),
        ("1:42:7:allow", tap(Action::Allow)),
        ("1:play:after:42", Intent::OtherLevel(GameId(42))),
        ("1:settings:mute-challenges", Intent::Settings(Setting::MuteChallenges)),
        ("1:settings:unmute-challenges", Intent::Settings(Setting::UnmuteChallenges)),
        ("1:settings:mute-turns", Intent::Settings(Setting::MuteTurns)),
        ("1:settings:unmute-turns", Intent::Settings(Setting::UnmuteTurns)),
        ("1:review:42:jump:3", review(ReviewPage::Jump { index: 3 })),
        ("1:review:42:try:3:hB", Intent::Page(PageRequest::Explore(from_move.clone()))),
        ("1:replay:42", Intent::Replay(GameId(42))),
        ("1:replay:42:share", Intent::ShareReplay(GameId(42))),
        (
            "1:leaderboard:puzzles:0:2",
            Intent::Leaderboard {
                query: leaderboard::Query {
                    game: Kalah,
                    by: Ranking::Puzzles,
                    page: 0,
                    season: Some(2),
                },
                began_in: None,
            },
        ),
        (
            "1:leaders:pt-BR:wins:1:2",
            Intent::Leaderboard {
                query: leaderboard::Query {
                    game: Kalah,
                    by: Ranking::Wins,
                    page: 1,
                    season: Some(2),
                },
                began_in: Some(Language::BrazilianPortuguese),
            },
        ),
        ("1:language:auto", Intent::Language(None)),
        ("1:language:pt-BR", Intent::Language(Some(Language::BrazilianPortuguese))),
        ("1:daily", Intent::SolveDaily(Kalah, None)),
        ("1:tournament:9:join", Intent::Tournament(TournamentId(9), TournamentAction::Join)),
        ("1:tournament:9:leave", Intent::Tournament(TournamentId(9), TournamentAction::Leave)),
        ("1:tournament:9:start", Intent::Tournament(TournamentId(9), TournamentAction::Start)),
        ("1:tournament:9:cancel", Intent::Tournament(TournamentId(9), TournamentAction::Cancel)),
        (
            "1:tournament:9:confirm-cancel",
            Intent::Tournament(TournamentId(9), TournamentAction::ConfirmCancel),
        ),
        ("1:tournament:9:game", Intent::OwnGame(TournamentId(9))),
        ("1:tournament:9:standings", Intent::Standings { tournament: TournamentId(9), page: None }),
        (
            "1:tournament:9:standings:1",
            Intent::Standings { tournament: TournamentId(9), page: Some(1) },
        ),
        ("1:season:2:close", Intent::CloseSeason { season: 2 }),
        (
            "1:tournament:9:cancel-week",
            Intent::Tournament(TournamentId(9), TournamentAction::CancelWeek),
        ),
        ("1:season:2:remove:5", Intent::RemoveFromSeason { season: 2, user: UserId(5) }),
        ("1:extra", Intent::AnotherPuzzle(Kalah)),
        ("1:extra:5", Intent::Puzzle(PuzzleId::Extra(Kalah, 5))),
        (
            "1:extra:5:1:B",
            Intent::PuzzleTry(PuzzleTry {
                puzzle: PuzzleId::Extra(Kalah, 5),
                step: 1,
                pit: Pit::B,
            }),
        ),
        ("1:tournament:9:pairings", Intent::Pairings { tournament: TournamentId(9), page: None }),
        (
            "1:tournament:9:pairings:1",
            Intent::Pairings { tournament: TournamentId(9), page: Some(1) },
        ),
        ("1:tournament:9:remove", removal(Removal::List { page: None })),
        ("1:tournament:9:remove:1", removal(Removal::List { page: Some(1) })),
        ("1:tournament:9:remove:ask:5", removal(Removal::Ask(UserId(5)))),
        ("1:tournament:9:remove:confirm:5", removal(Removal::Confirm(UserId(5)))),
        ("1:daily:20800", Intent::SolveDaily(Kalah, Some(Day(20_800)))),
        ("1:analysis:avalanche:BAQEBAQEAAQEBAQEBAA", Intent::Page(PageRequest::Analysis(study))),
        (
            "1:try:avalanche:BAQEBAQEAAQEBAQEBAA:C",
            Intent::Page(PageRequest::Explore(from_study.clone())),
        ),
        (
            "1:aside:avalanche:BAQEBAQEAAQEBAQEBAA:C",
            Intent::Page(PageRequest::ExploreAside(from_study)),
        ),
        ("1:show-me:42:3:hB", Intent::Page(PageRequest::ShowMe(from_move.clone()))),
        ("1:line:2:42:3:hB", Intent::Page(PageRequest::Follow(from_move.clone(), 2))),
        ("1:help:oware", Intent::Help(Topic::Oware)),
        ("1:learn:grand-slam", Intent::Lesson(Lesson::GrandSlam)),
        ("1:oware:play:relaxed", Intent::PlayRelaxed(Oware)),
        ("1:oware:daily:20800", Intent::SolveDaily(Oware, Some(Day(20_800)))),
        ("1:oware:puzzle:20800", Intent::Puzzle(PuzzleId::Daily(Oware, Day(20_800)))),
        ("1:oware:puzzle:20800:share", Intent::SharePuzzle(Oware, Day(20_800))),
        ("1:oware:extra", Intent::AnotherPuzzle(Oware)),
        (
            "1:oware:extra:5:1:B",
            Intent::PuzzleTry(PuzzleTry {
                puzzle: PuzzleId::Extra(Oware, 5),
                step: 1,
                pit: Pit::B,
            }),
        ),
        (
            "1:oware:leaders:en:wins:1",
            Intent::Leaderboard {
                query: leaderboard::Query { game: Oware, by: Ranking::Wins, page: 1, season: None },
                began_in: Some(Language::English),
            },
        ),
        (
            "1:analysis:oware:BAQEBAQEAAQEBAQEBAA",
            Intent::Page(PageRequest::Analysis(Study { rulebook: Rulebook::Oware, ..study })),
        ),
    ] {
        assert_eq!(encode(&intent), id);
        assert_eq!(decode(id), Some(intent), "{id}");
    }
}

#[test]
fn the_longest_lines_fit_an_id() {
    let study =
        Study { position: Position::even_start(6), rulebook: Rulebook::Kalah(Rules::EmptyCapture) };
    for origin in [Origin::Move { game: GameId(i64::MAX), index: u16::MAX }, Origin::Study(study)] {
        let line =
            |sowings| Line { origin, pits: Pit::ALL.into_iter().cycle().take(sowings).collect() };
        for request in [
            PageRequest::Explore(line(DEEPEST)),
            PageRequest::ShowMe(line(LONGEST_SHOWN)),
            PageRequest::Follow(line(LONGEST_SHOWN), u8::MAX),
        ] {
            let intent = Intent::Page(request);
            assert!(encode(&intent).len() <= 100);
            assert_eq!(decode(&encode(&intent)), Some(intent));
        }
    }
}

#[test]
fn near_misses_are_unknown() {
    for id in ["", "1", "2:42:7:hint", "1:42:7:sow", "1:42:7:sow-G", "1:42:-1:hint", "1:42:7:hint:"]
    {
        assert_eq!(decode(id), None, "{id}");
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_text_is_an_intent_or_unknown(id in "\\PC*|1(:(oware|show|help|tips|hint|review|move|try|line|show-me|puzzle|learn|sweep|history|[A-G]|sow-.|[+-]?[0-9]{1,22})){1,4}") {
        if let Some(intent) = decode(&id) {
            prop_assert_eq!(decode(&encode(&intent)), Some(intent));
        }
    }
}
