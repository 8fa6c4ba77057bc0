use proptest::prelude::*;

use super::*;
use crate::app::coach::pages::{LineOrigin, LineSpec, MAX_LINE_LENGTH, ReviewPage};
use crate::coach::AnalysisPosition;
use crate::game::testing::member;
use crate::game::{Action, Revision};
use crate::records::Ranking;
use crate::rules::GameKind::{Kalah, Oware};
use crate::rules::testing::seeded;
use crate::rules::{Position, Rulebook, Rules};
use crate::view::coach::MAX_DEPTH;

#[track_caller]
fn assert_id(id: &str, button: impl Into<Intent>) {
    let intent = button.into();
    assert_eq!(intent.id(), id);
    assert_eq!(Intent::from_id(id), Some(intent));
}

/// Released buttons have these ids. An id that is on a public message must never change.
#[test]
fn released_ids_keep_their_meaning() {
    let game = GameId(42);
    let tournament = TournamentId(9);
    let tap = |action| GameButton::Tap(Tap { game, revision: Revision(7), action });
    let leaders = |game, by, page, season, language| {
        RecordButton::Leaderboard(LeaderboardPage {
            query: LeaderboardQuery { game, by, page, season },
            language,
        })
    };
    let review = |page| ReviewButton::Page(PageRequest::Review(game, page));
    let root = AnalysisPosition {
        position: Position::even_start(4),
        rulebook: Rulebook::Kalah(Rules::Avalanche),
    };
    let origin = LineOrigin::Move { game, index: 3 };
    let from_move = LineSpec { origin, pits: vec![Pit::C, Pit::F, Pit::B] };
    let from_study = LineSpec { origin: LineOrigin::Position(root), pits: vec![Pit::C] };

    assert_id("1:42:7:sow-C", tap(Action::Sow(Pit::C)));
    assert_id("1:42:7:accept", tap(Action::Accept));
    assert_id("1:42:7:decline", tap(Action::Decline));
    assert_id("1:42:7:withdraw", tap(Action::Withdraw));
    assert_id("1:42:7:auto", tap(Action::Auto));
    assert_id("1:42:7:split", tap(Action::Split));
    assert_id("1:42:7:hint", tap(Action::Hint));
    assert_id("1:42:7:undo", tap(Action::Undo));
    assert_id("1:42:7:resign", tap(Action::Resign));
    assert_id("1:42:7:confirm", tap(Action::ConfirmResign));
    assert_id("1:42:7:keep-playing", tap(Action::KeepPlaying));
    assert_id("1:42:7:finish", tap(Action::Finish));
    assert_id("1:42:7:nudge", tap(Action::Nudge));
    assert_id("1:42:7:claim-win", tap(Action::ClaimWin));
    assert_id("1:42:7:rematch", tap(Action::Rematch));
    assert_id("1:show:42", GameButton::Show(game));
    assert_id("1:practise:42:3", GameButton::Practise(game, 3));
    assert_id("1:play:relaxed", GameButton::PlayRelaxed(Kalah));
    assert_id("1:leave:42", GameButton::Leave(game));
    assert_id("1:leave:42:confirm", GameButton::ConfirmLeave(game));
    assert_id("1:claim:42", GameButton::Claim(game));
    assert_id("1:42:7:takeback", tap(Action::Takeback));
    assert_id("1:42:7:allow", tap(Action::AllowTakeback));
    assert_id("1:play:after:42", GameButton::OtherLevel(game));
    assert_id("1:oware:play:relaxed", GameButton::PlayRelaxed(Oware));

    assert_id("1:review:42:question:3:ask", review(ReviewPage::asking(3)));
    assert_id("1:watch:42:3:7", ReviewButton::Watch(game, 3..7));
    assert_id("1:review:42", ReviewButton::Open(game));
    assert_id("1:review:42:summary", review(ReviewPage::Summary));
    assert_id("1:review:42:move:3", review(ReviewPage::Move { index: 3 }));
    assert_id("1:review:42:mistake:3", review(ReviewPage::Mistake { from: 3 }));
    assert_id("1:review:42:jump:3", review(ReviewPage::Jump { index: 3 }));
    assert_id("1:review:42:try:3:hB", ReviewButton::Page(PageRequest::Explore(from_move.clone())));
    assert_id("1:replay:42", ReviewButton::Replay(game));
    assert_id("1:replay:42:share", ReviewButton::ShareReplay(game));
    assert_id(
        "1:analysis:avalanche:BAQEBAQEAAQEBAQEBAA",
        ReviewButton::Page(PageRequest::Analysis(root)),
    );
    assert_id(
        "1:try:avalanche:BAQEBAQEAAQEBAQEBAA:C",
        ReviewButton::Page(PageRequest::Explore(from_study.clone())),
    );
    assert_id(
        "1:aside:avalanche:BAQEBAQEAAQEBAQEBAA:C",
        ReviewButton::Page(PageRequest::ExploreInNewMessage(from_study)),
    );
    assert_id("1:show-me:42:3:hB", ReviewButton::Page(PageRequest::ShowMe(from_move.clone())));
    assert_id("1:line:2:42:3:hB", ReviewButton::Page(PageRequest::Follow(from_move.clone(), 2)));
    assert_id(
        "1:analysis:oware:BAQEBAQEAAQEBAQEBAA",
        ReviewButton::Page(PageRequest::Analysis(AnalysisPosition {
            rulebook: Rulebook::Oware,
            ..root
        })),
    );

    assert_id("1:puzzle:20800", PuzzleButton::Retry(PuzzleId::Daily(Kalah, Day(20_800))));
    assert_id(
        "1:puzzle:20800:1:B",
        PuzzleButton::Try(PuzzleTry {
            puzzle: PuzzleId::Daily(Kalah, Day(20_800)),
            step: 1,
            pit: Pit::B,
        }),
    );
    assert_id("1:puzzle:20800:share", PuzzleButton::Share(Kalah, Day(20_800)));
    assert_id("1:daily", PuzzleButton::SolveDaily(Kalah, None));
    assert_id("1:extra", PuzzleButton::Another(Kalah));
    assert_id("1:extra:5", PuzzleButton::Retry(PuzzleId::Extra(Kalah, 5)));
    assert_id(
        "1:extra:5:1:B",
        PuzzleButton::Try(PuzzleTry { puzzle: PuzzleId::Extra(Kalah, 5), step: 1, pit: Pit::B }),
    );
    assert_id("1:daily:20800", PuzzleButton::SolveDaily(Kalah, Some(Day(20_800))));
    assert_id("1:oware:daily:20800", PuzzleButton::SolveDaily(Oware, Some(Day(20_800))));
    assert_id("1:oware:puzzle:20800", PuzzleButton::Retry(PuzzleId::Daily(Oware, Day(20_800))));
    assert_id("1:oware:puzzle:20800:share", PuzzleButton::Share(Oware, Day(20_800)));
    assert_id("1:oware:extra", PuzzleButton::Another(Oware));
    assert_id(
        "1:oware:extra:5:1:B",
        PuzzleButton::Try(PuzzleTry { puzzle: PuzzleId::Extra(Oware, 5), step: 1, pit: Pit::B }),
    );

    assert_id("1:help:variants", LearnButton::Help(Topic::Variants));
    assert_id("1:help:privacy", LearnButton::Help(Topic::Privacy));
    assert_id("1:learn:extra-turn", LearnButton::Lesson(Lesson::ExtraTurn));
    assert_id("1:learn:chaining:2:F", LearnButton::Try(Lesson::Chaining, 2, Pit::F));
    assert_id("1:help:rules", LearnButton::Help(Topic::Rules));
    assert_id("1:help:tips", LearnButton::Help(Topic::Tips));
    assert_id("1:help:commands", LearnButton::Help(Topic::Commands));
    assert_id("1:help:servers", LearnButton::Help(Topic::Servers));
    assert_id("1:help:oware", LearnButton::Help(Topic::Oware));
    assert_id("1:learn:grand-slam", LearnButton::Lesson(Lesson::GrandSlam));

    assert_id("1:leaderboard:rating:0", leaders(Kalah, Ranking::Rating, 0, None, None));
    assert_id("1:leaderboard:wins:1", leaders(Kalah, Ranking::Wins, 1, None, None));
    assert_id("1:leaderboard:streak:2", leaders(Kalah, Ranking::Streak, 2, None, None));
    assert_id("1:history:3", RecordButton::History(3));
    assert_id("1:leaderboard:puzzles:0:2", leaders(Kalah, Ranking::Puzzles, 0, Some(2), None));
    assert_id(
        "1:leaders:pt-BR:wins:1:2",
        leaders(Kalah, Ranking::Wins, 1, Some(2), Some(Language::BrazilianPortuguese)),
    );
    assert_id(
        "1:oware:leaders:en:wins:1",
        leaders(Oware, Ranking::Wins, 1, None, Some(Language::English)),
    );

    assert_id("1:settings:emoji-board", SettingsButton::EmojiBoard);
    assert_id("1:settings:text-board", SettingsButton::TextBoard);
    assert_id("1:settings:open", SettingsButton::Open);
    assert_id("1:settings:export", SettingsButton::Export);
    assert_id("1:settings:reset", SettingsButton::Reset);
    assert_id("1:settings:confirm-reset", SettingsButton::ConfirmReset);
    assert_id("1:settings:delete", SettingsButton::Delete);
    assert_id("1:settings:confirm-delete", SettingsButton::ConfirmDelete);
    assert_id("1:settings:mute-challenges", SettingsButton::MuteChallenges);
    assert_id("1:settings:unmute-challenges", SettingsButton::UnmuteChallenges);
    assert_id("1:settings:mute-turns", SettingsButton::MuteTurns);
    assert_id("1:settings:unmute-turns", SettingsButton::UnmuteTurns);
    assert_id("1:language:auto", SettingsButton::AutomaticLanguage);
    assert_id("1:language:pt-BR", SettingsButton::Language(Language::BrazilianPortuguese));

    assert_id("1:tournament:9:join", TournamentButton::Act(tournament, TournamentAction::Join));
    assert_id("1:tournament:9:leave", TournamentButton::Act(tournament, TournamentAction::Leave));
    assert_id("1:tournament:9:start", TournamentButton::Act(tournament, TournamentAction::Start));
    assert_id("1:tournament:9:cancel", TournamentButton::Act(tournament, TournamentAction::Cancel));
    assert_id(
        "1:tournament:9:confirm-cancel",
        TournamentButton::Act(tournament, TournamentAction::ConfirmCancel),
    );
    assert_id("1:tournament:9:game", TournamentButton::OwnGame(tournament));
    assert_id("1:tournament:9:standings", TournamentButton::Standings(tournament, None));
    assert_id("1:tournament:9:standings:1", TournamentButton::Standings(tournament, Some(1)));
    assert_id(
        "1:tournament:9:cancel-week",
        TournamentButton::Act(tournament, TournamentAction::CancelWeek),
    );
    assert_id("1:tournament:9:pairings", TournamentButton::Pairings(tournament, None));
    assert_id("1:tournament:9:pairings:1", TournamentButton::Pairings(tournament, Some(1)));
    assert_id("1:tournament:9:remove", TournamentButton::ListRemovable(tournament, None));
    assert_id("1:tournament:9:remove:1", TournamentButton::ListRemovable(tournament, Some(1)));
    assert_id("1:tournament:9:remove:ask:5", TournamentButton::Remove(tournament, UserId(5)));
    assert_id(
        "1:tournament:9:remove:confirm:5",
        TournamentButton::ConfirmRemove(tournament, UserId(5)),
    );

    assert_id("1:menu:open", MenuButton::Open);
    assert_id("1:menu:beside", MenuButton::OpenBeside);
    assert_id("1:menu:notify", MenuButton::Subscribe);
    assert_id("1:menu:play", PickerButton::Play);
    assert_id("1:menu:challenge", PickerButton::NewChallenge);
    assert_id("1:puzzle:today", PuzzleButton::Today(Kalah));
    assert_id("1:menu:learn", LearnButton::Continue(GameKind::Kalah));
    assert_id("1:learn:sowing", LearnButton::Lesson(Lesson::Sowing));
    assert_id("1:oware:play:meanwhile", GameButton::PlayMeanwhile(Oware));
    assert_id("1:champions:0", RecordButton::Champions(Kalah, 0));
    assert_id("1:oware:profile:5:A:nn", RecordButton::Profile(Oware, member(5, "A:nn")));

    assert_id("1:season:2:close", SeasonButton::Close(2));
    assert_id("1:season:2:remove:5", SeasonButton::Remove(2, UserId(5)));
}

#[test]
fn the_longest_lines_fit_an_id() {
    let root = AnalysisPosition {
        position: Position::even_start(6),
        rulebook: Rulebook::Kalah(Rules::EmptyCapture),
    };
    for origin in
        [LineOrigin::Move { game: GameId(i64::MAX), index: u16::MAX }, LineOrigin::Position(root)]
    {
        let line = |sowings| LineSpec {
            origin,
            pits: Pit::ALL.into_iter().cycle().take(sowings).collect(),
        };
        for request in [
            PageRequest::Explore(line(MAX_DEPTH)),
            PageRequest::ShowMe(line(MAX_LINE_LENGTH)),
            PageRequest::Follow(line(MAX_LINE_LENGTH), u8::MAX),
        ] {
            let intent = Intent::from(ReviewButton::Page(request));
            assert!(intent.id().len() <= 100);
            assert_eq!(Intent::from_id(&intent.id()), Some(intent));
        }
    }
}

#[test]
fn the_log_gets_no_users_id() {
    let removal = Intent::from(SeasonButton::Remove(2, UserId(5)));
    assert_eq!(removal.id_for_log(), "1:season:2:remove:user");
}

#[test]
fn picks_that_the_picker_does_not_offer_are_unknown() {
    let is_known = |picks: &str| Intent::from_id(&format!("1:pick:start:{picks}")).is_some();
    assert!(
        is_known("oware:4:0:0:0:0:n:vs:5:Bob")
            && is_known("standard:4:2:0:0:0:n:tournament:y:at:23:friday:9")
    );
    for forged in [
        "oware:5:0:0:0:0:n:computer:0",
        "avalanche:5:2:0:0:0:n:computer:0",
        "standard:4:0:0:0:0:y:vs:5:Bob",
        "standard:4:0:0:0:0:n:vs:0:Terminal",
        "standard:4:0:0:0:0:n:vs:5:A name of over thirty-two letters",
        "standard:4:0:0:0:0:n:tournament:n:at:24",
        "standard:4:0:0:0:0:n:tournament:n:in:0",
        "standard:4:0:0:0:0:n:tournament:n:in:10:1",
    ] {
        assert!(!is_known(forged), "{forged}");
    }
}

#[test]
fn near_misses_are_unknown() {
    for id in ["", "1", "2:42:7:hint", "1:42:7:sow", "1:42:7:sow-G", "1:42:-1:hint", "1:42:7:hint:"]
    {
        assert_eq!(Intent::from_id(id), None, "{id}");
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_text_is_an_intent_or_unknown(id in "\\PC*|1(:(oware|show|help|tips|hint|review|move|try|line|show-me|puzzle|learn|sweep|history|[A-G]|sow-.|[+-]?[0-9]{1,22})){1,4}") {
        if let Some(intent) = Intent::from_id(&id) {
            prop_assert_eq!(Intent::from_id(&intent.id()), Some(intent));
        }
    }
}
