use tokio::sync::watch;

use super::*;
use crate::app::coach::puzzle::{PuzzleId, PuzzleKind, PuzzleSession, PuzzleTry};
use crate::coach::{AnalysisPosition, Day, Review};
use crate::engine::testing::ENGINE;
use crate::rules::GameKind::Kalah;
use crate::rules::{Rulebook, Rules, Side};
use crate::store::hints;

/// This endgame is small enough to review at once.
const ENDGAME: &str = "1,0,0,0,0,2,15/1,0,0,0,9,0,20";

impl TestApp {
    /// A game that Bob, as red, resigns after one move each.
    pub(super) async fn short_game(&self, blue: Member) -> Game {
        let setup = crate::game::testing::setup(GameOptions::default());
        let game =
            Game::new(GameId(0), blue, Player::Member(bob()), setup, NOON).starting_at(ENDGAME);
        let mut game = game.after_action(&bob(), Action::Accept).after("FA").resigned_by(&bob());
        game.placement.place = Some(Place { guild: None, ..MAIN_CHANNEL });
        self.add_finished(game).await
    }

    pub(super) async fn reviewed(&self, game: &Game) -> Result<Review> {
        review::compute(&self.context, game, watch::Sender::new(None)).await
    }

    pub(super) async fn ask_for_review(&self, caller: &Caller, game: &Game) -> Result<u32> {
        queue::enqueue(&self.context, caller, &Job::Review(self.slow_request(caller, game))).await
    }

    async fn session(&self, member: Member, id: PuzzleId) -> PuzzleSession {
        puzzle::session(&self.context, &self.caller(member), id).await.unwrap()
    }

    async fn todays_puzzle(&self, member: Member) -> PuzzleSession {
        puzzle::of_day(&self.context, Kalah, Day::of(self.now())).await.unwrap();
        self.session(member, PuzzleId::Daily(Kalah, Day::of(self.now()))).await
    }

    pub(super) async fn another_puzzle(&self, member: Member) -> PuzzleSession {
        let id = puzzle::another(&self.context, &self.caller(member.clone()), Kalah).await.unwrap();
        self.session(member, id).await
    }

    pub(super) async fn solve_puzzle(&self, member: Member) -> PuzzleSession {
        self.finish_puzzle(member.clone(), self.todays_puzzle(member).await).await
    }

    /// Answers the current step of the puzzle.
    async fn try_puzzle(
        &self,
        member: Member,
        session: &PuzzleSession,
        is_right: bool,
    ) -> PuzzleSession {
        let step = session.tries.step();
        let mut pits = session.puzzle.up_to(step).board().position.moves();
        let pit = pits.find(|&pit| (session.puzzle.answer(step) == Some(pit)) == is_right).unwrap();
        let attempt = PuzzleTry { puzzle: session.id(), step: step as u8, pit };
        puzzle::attempt(&self.context, &self.caller(member.clone()), attempt).await.unwrap();
        self.session(member, session.id()).await
    }

    async fn practise(&self, caller: &Caller, source: GameId, index: usize) -> Result<Game> {
        start::practise(&self.context, caller, source, index, &self.reply()).await
    }

    async fn finish_puzzle(&self, member: Member, mut session: PuzzleSession) -> PuzzleSession {
        while !session.is_solved() {
            session = self.try_puzzle(member.clone(), &session, true).await;
        }
        session
    }
}

#[tokio::test]
async fn a_review_is_worked_out_once_and_is_for_whoever_could_see_the_game() {
    let mut app = TestApp::open().await;
    let game = app.short_game(ann()).await;
    let (anns, bobs) = tokio::join!(app.reviewed(&game), app.reviewed(&game));
    let stored = review::find(&app.context, &game).await.unwrap();
    assert_eq!([anns.ok(), bobs.ok()], [stored.clone(), stored]);

    let mut private = game.clone();
    private.placement.is_private = true;
    let private = app.add_finished(private).await;
    for (channel, id, expected) in
        [(11, game.id, [true, true]), (12, game.id, [true, false]), (11, private.id, [true, false])]
    {
        app.place.channel = ChannelId(channel);
        let may = async |member| {
            review::finished_game(&app.context, &app.caller(member), id).await.is_ok()
        };
        assert_eq!([may(bob()).await, may(member(3, "Cat")).await], expected);
    }
    let open = app.duel(ann(), bob(), GameOptions::default()).await;
    assert_eq!(
        refusal(review::finished_game(&app.context, &app.caller(ann()), open.id).await),
        Refusal::NothingToReview
    );
}

#[tokio::test]
async fn a_full_queue_refuses_a_review() {
    let app = TestApp::open().await;
    let game = app.short_game(ann()).await;
    let visits: Vec<_> =
        [7, 7].into_iter().chain(100..130).map(|id| app.caller(member(id, "Student"))).collect();
    let asked = visits.iter().map(|caller| app.ask_for_review(caller, &game));
    let refusals = futures_util::future::join_all(asked).await.into_iter().filter(Result::is_err);
    assert_eq!(refusals.map(refusal).collect::<Vec<_>>(), [Refusal::TooManyReviews; 22]);
}

#[tokio::test]
async fn a_waiting_review_knows_how_many_are_ahead_of_it() {
    let mut app = TestApp::open().await;
    let game = app.short_game(ann()).await;
    let mut jobs = Vec::new();
    for ahead in 0..3 {
        let caller = app.caller(member(100 + u64::from(ahead), "Student"));
        let job = Job::Review(app.slow_request(&caller, &game));
        assert_eq!(queue::enqueue(&app.context, &caller, &job).await.unwrap(), ahead);
        jobs.push(job.key());
        app.wait(Duration::from_secs(1));
    }
    assert_eq!(queue::ahead_of(&app.context, &jobs[2]).await.unwrap(), 2);
    crate::app::queues::finish_job(&app.context, &jobs[0], None).await.unwrap();
    assert_eq!(queue::ahead_of(&app.context, &jobs[2]).await.unwrap(), 1);
}

#[tokio::test]
async fn a_user_has_at_most_three_analyses_queued_and_all_users_ten() {
    let app = TestApp::open().await;
    let game = app.short_game(ann()).await;
    let root = AnalysisPosition {
        position: game.play.history.setup().start,
        rulebook: Rulebook::Kalah(Rules::Standard),
    };
    let mut accepted = Vec::new();
    for user in (100..105).flat_map(|user| [user; 4]) {
        let caller = app.caller(member(user, "Student"));
        let job = Job::Analysis(app.slow_request(&caller, &game).requester, root, Vec::new());
        match queue::enqueue(&app.context, &caller, &job).await {
            Ok(_) => accepted.push(user),
            refused => assert_eq!(refusal(refused), Refusal::TooManyAnalyses),
        }
    }
    assert_eq!(accepted, [100, 100, 100, 101, 101, 101, 102, 102, 102, 103]);
}

#[tokio::test]
async fn a_hint_is_read_back_with_its_reason() {
    let app = TestApp::open().await;
    for start in [
        ENDGAME,
        "1,1,1,7,0,0,17/0,1,0,0,0,2,18",
        "4,4,4,4,4,4,0/4,4,4,4,4,4,0",
        "0,0,0,0,3,0,20/1,1,0,0,0,0,20",
    ] {
        let game = crate::game::testing::solo(Level::Relaxed).starting_at(start);
        let game = app.add_finished(game.resigned_by(&ann())).await;
        let hint = crate::coach::hint(&ENGINE, &game.play.history, None, &mut |_| true).unwrap();
        app.context.write(|writes| hints::save(writes, game.id, &hint)).await.unwrap();
        assert_eq!(hints::find(&app.context.store, &game).await.unwrap(), Some(hint));
    }
}

#[tokio::test]
async fn practice_keeps_the_players_own_row_and_counts_in_no_record() {
    let app = TestApp::open().await;
    let source = app.short_game(ann()).await;
    let bobs = app.practise(&app.caller(bob()), source.id, 1).await.unwrap();
    assert_eq!(
        (bobs.play.board().position, bobs.play.mover()),
        (source.play.history.moves()[1].before.position, Some(Side::Blue))
    );

    let record = app.record(ann()).await;
    app.practise(&app.caller(ann()), source.id, 1).await.unwrap();
    let anns = app.practise(&app.caller(ann()), source.id, 0).await.unwrap();
    let game = app.computer_replies(&app.act(ann(), &anns, Action::Sow(Pit::A)).await).await;
    assert!(game.play.under_way && !app.resign(ann(), &game).await.play.is_open());
    assert_eq!(app.record(ann()).await, record);
    assert_eq!(app.open_games(ann()).await, []);
}

#[tokio::test]
async fn everyone_gets_the_days_puzzle_and_days_in_a_row_make_a_streak() {
    let mut app = TestApp::open().await;
    let anns = app.solve_puzzle(ann()).await;
    let bobs = app.solve_puzzle(bob()).await;
    assert_eq!(anns.puzzle, bobs.puzzle);
    let mut streaks = vec![streak(&anns)];
    for days in [1, 2] {
        app.wait(Duration::from_hours(24 * days));
        streaks.push(streak(&app.solve_puzzle(ann()).await));
    }
    assert_eq!(streaks, [1, 2, 1]);
}

fn streak(session: &PuzzleSession) -> u32 {
    let PuzzleKind::Daily { streak, .. } = session.kind else { panic!("it is an extra puzzle") };
    streak.unwrap_or(0)
}

#[tokio::test]
async fn a_repeated_tap_on_a_puzzle_counts_once() {
    let app = TestApp::open().await;
    let missed = app.try_puzzle(ann(), &app.todays_puzzle(ann()).await, false).await;
    for _ in 0..2 {
        assert_eq!(app.try_puzzle(ann(), &missed, true).await.tries.0, [false, true]);
    }
}

#[tokio::test]
async fn extra_puzzles_follow_how_their_solver_fares_and_leave_the_streak_alone() {
    let app = TestApp::open().await;
    let mut grades = Vec::new();
    for (misses, solves) in [(0, true), (1, true), (2, true), (0, false), (1, false), (0, true)] {
        let mut session = app.another_puzzle(ann()).await;
        let PuzzleKind::Extra { grade, .. } = session.kind else {
            panic!("it is the daily puzzle")
        };
        grades.push(grade.number());
        for _ in 0..misses {
            session = app.try_puzzle(ann(), &session, false).await;
        }
        if solves {
            app.finish_puzzle(ann(), session).await;
        }
    }
    assert_eq!(grades, [3, 4, 4, 3, 3, 2]);
    assert_eq!(streak(&app.todays_puzzle(ann()).await), 0);

    let replaced = app.another_puzzle(ann()).await;
    app.another_puzzle(ann()).await;
    assert!(app.try_puzzle(ann(), &replaced, true).await.tries.0.is_empty());
}

#[tokio::test]
async fn a_puzzle_solved_late_mends_no_streak() {
    let mut app = TestApp::open().await;
    let missed = app.todays_puzzle(ann()).await;
    app.wait(Duration::from_hours(24));
    app.solve_puzzle(ann()).await;
    let late = app.finish_puzzle(ann(), missed).await;
    assert!(late.is_solved() && matches!(late.kind, PuzzleKind::Daily { streak: None, .. }));
    assert_eq!(streak(&app.todays_puzzle(ann()).await), 1);
}
