use tokio::sync::watch;

use super::*;
use crate::app::puzzle::{PuzzleSitting, PuzzleTry};
use crate::coach::Day;
use crate::coach::Review;
use crate::rules::Side;

/// Small enough to review at once.
const ENDGAME: &str = "1,0,0,0,0,2,15/1,0,0,0,9,0,20";

impl Club {
    /// Bob, as red, has resigned after a move each.
    pub(super) async fn short_game(&self, blue: Member) -> Game {
        let setup = crate::game::testing::setup(Options::default());
        let game =
            Game::new(GameId(0), blue, Player::Member(bob()), setup, NOON).starting_at(ENDGAME);
        let mut game = game.after_action(&bob(), Action::Accept).after("FA").resigned_by(&bob());
        game.posting.place = Some(Place { guild: None, ..HALL });
        self.add_finished(game).await
    }

    pub(super) async fn reviewed(&self, game: &Game) -> Result<Review> {
        review::work_out(&self.store, &self.searches, game, watch::Sender::new(0)).await
    }

    pub(super) async fn solve_puzzle(&self, member: Member) -> PuzzleSitting {
        let sitting =
            puzzle::today(&self.store, &self.searches, &self.visit(member.clone())).await.unwrap();
        self.finish_puzzle(member, sitting).await
    }

    async fn try_puzzle(
        &self,
        visit: &Visit,
        day: Day,
        step: usize,
        pit: Pit,
    ) -> Result<PuzzleSitting> {
        puzzle::attempt(
            &self.store,
            &self.searches,
            visit,
            PuzzleTry { day, step: step as u8, pit },
        )
        .await
    }

    async fn practise(&self, visit: &Visit, source: GameId, index: usize) -> Result<Game> {
        Ok(start::practise(&self.store, visit, source, index, &self.reply()).await?.shown.game)
    }

    async fn finish_puzzle(&self, member: Member, mut sitting: PuzzleSitting) -> PuzzleSitting {
        let visit = self.visit(member);
        while let Some(pit) = sitting.puzzle.answer(sitting.tries.step()) {
            sitting =
                self.try_puzzle(&visit, sitting.day, sitting.tries.step(), pit).await.unwrap();
        }
        sitting
    }
}

#[tokio::test]
async fn a_review_is_worked_out_once_and_only_for_a_finished_games_players() {
    let club = Club::open().await;
    let game = club.short_game(ann()).await;
    let (anns, bobs) = tokio::join!(club.reviewed(&game), club.reviewed(&game));
    let (_, stored) =
        review::finished_game(&club.store, &club.visit(bob()), game.id).await.unwrap();
    assert_eq!([anns.ok(), bobs.ok()], [stored.clone(), stored]);

    assert_eq!(
        refusal(review::finished_game(&club.store, &club.visit(member(3, "Cat")), game.id).await),
        Refusal::Game(Rule::NotYourGame)
    );
    let open = club.duel(ann(), bob(), Options::default()).await;
    assert_eq!(
        refusal(review::finished_game(&club.store, &club.visit(ann()), open.id).await),
        Refusal::NothingToReview
    );
}

#[tokio::test]
async fn a_full_queue_refuses_a_review() {
    let club = Club::open().await;
    let game = club.short_game(ann()).await;
    let visits: Vec<_> =
        [7, 7].into_iter().chain(100..130).map(|id| club.visit(member(id, "Student"))).collect();
    let token = club.reply().token;
    let asked = visits.iter().map(|visit| review::request(&club.store, visit, &game, &token));
    let refusals = futures_util::future::join_all(asked).await.into_iter().filter(Result::is_err);
    assert_eq!(refusals.map(refusal).collect::<Vec<_>>(), [Refusal::TooManyReviews; 22]);
}

#[tokio::test]
async fn practice_keeps_the_players_own_row_and_counts_in_no_record() {
    let club = Club::open().await;
    let source = club.short_game(ann()).await;
    let bobs = club.practise(&club.visit(bob()), source.id, 1).await.unwrap();
    assert_eq!(
        (bobs.play.board().position, bobs.play.mover()),
        (source.play.history.moves()[1].before.position, Some(Side::Blue))
    );

    let record = club.record(ann()).await;
    club.practise(&club.visit(ann()), source.id, 1).await.unwrap();
    let anns = club.practise(&club.visit(ann()), source.id, 0).await.unwrap();
    let game = club.computer_replies(&club.act(ann(), &anns, Action::Sow(Pit::A)).await).await;
    assert!(game.play.under_way && !club.resign(ann(), &game).await.play.is_open());
    assert_eq!(club.record(ann()).await, record);
    assert_eq!(club.open_games(ann()).await, []);
}

#[tokio::test]
async fn everyone_gets_the_days_puzzle_and_days_in_a_row_make_a_streak() {
    let mut club = Club::open().await;
    let (anns, bobs) = (club.solve_puzzle(ann()).await, club.solve_puzzle(bob()).await);
    assert_eq!(anns.puzzle, bobs.puzzle);
    let mut streaks = vec![anns.streak];
    for days in [1, 2] {
        club.wait(Duration::from_hours(24 * days));
        streaks.push(club.solve_puzzle(ann()).await.streak);
    }
    assert_eq!(streaks, [1, 2, 1]);
}

#[tokio::test]
async fn a_wrong_try_is_refuted_and_a_repeated_tap_counts_once() {
    let club = Club::open().await;
    let visit = club.visit(ann());
    let PuzzleSitting { day, puzzle, .. } =
        puzzle::today(&club.store, &club.searches, &visit).await.unwrap();
    let right = puzzle.answer(0).unwrap();
    let wrong = puzzle.solution.setup().start.moves().find(|&pit| pit != right).unwrap();
    let score = club.try_puzzle(&visit, day, 0, wrong).await.unwrap().refutation.unwrap().score;
    assert!(score.is_proved() && score.value() <= 0);
    for _ in 0..2 {
        assert_eq!(club.try_puzzle(&visit, day, 0, right).await.unwrap().tries.0, [false, true]);
    }
}

#[tokio::test]
async fn a_puzzle_solved_late_mends_no_streak() {
    let mut club = Club::open().await;
    let missed = puzzle::today(&club.store, &club.searches, &club.visit(ann())).await.unwrap();
    club.wait(Duration::from_hours(24));
    club.solve_puzzle(ann()).await;
    let late = club.finish_puzzle(ann(), missed).await;
    assert_eq!((late.is_solved(), late.streak), (true, 1));
}
