use proptest::prelude::*;
use rand::rngs::StdRng;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::game::testing::setup;
use crate::game::{Outcome, Setup, Stones};
use crate::rules::testing::seeded;
use crate::rules::{Rules, Side};

impl Club {
    async fn leaders(&self, by: Ranking, page: u16) -> Vec<(u32, String)> {
        let leaders = self.leaderboard(&self.visit(ann()), by, page).await.unwrap().page.items;
        leaders.into_iter().map(|ranked| (ranked.rank, ranked.member.name)).collect()
    }
}

#[tokio::test]
async fn a_rated_game_moves_both_ratings() {
    let club = Club::open().await;
    let ratings = club.presentation(&club.beats(ann(), bob()).await).await.unwrap().ratings;
    let (won, lost) = (ratings.blue.unwrap(), ratings.red.unwrap());
    assert_eq!((won.after.value, won.by, lost.after.value, lost.by), (1662, 162, 1338, -162));
    assert!(won.after.is_provisional);
    assert_eq!(club.stats_of(ann()).await.rating, Some(won.after));
}

#[tokio::test]
async fn only_standard_duels_in_a_server_are_rated() {
    let mut club = Club::open().await;
    let variant = Options { rules: Rules::EmptyCapture, ..Options::default() };
    for options in [variant, Options { stones: Stones::new(3).unwrap(), ..Options::default() }] {
        club.resign(bob(), &club.duel(ann(), bob(), options).await).await;
    }
    club.place.guild = None;
    club.beats(ann(), bob()).await;
    assert_eq!(
        refusal(club.leaderboard(&club.visit(ann()), Ranking::Wins, 0).await),
        Refusal::NotInAServer
    );
    club.place = HALL;
    assert_eq!(
        (club.record(ann()).await.total().wins, club.stats_of(ann()).await.rating),
        (3, None)
    );
}

#[tokio::test]
async fn only_a_pairs_first_five_games_of_a_day_are_rated_even_across_a_reset() {
    let mut club = Club::open().await;
    let mut rated = Vec::new();
    for number in 1..=7 {
        club.reset_record(&club.visit(ann())).await.unwrap();
        club.wait(Duration::from_hours(if number == 7 { 12 } else { 0 }));
        let game = if number == 2 {
            club.beats(bob(), ann()).await
        } else {
            club.beats(ann(), bob()).await
        };
        rated.push(club.presentation(&game).await.unwrap().ratings.blue.is_some());
    }
    assert_eq!(rated, [true, true, true, true, true, false, true]);
}

#[tokio::test]
async fn deleting_ones_data_wins_no_more_rated_games() {
    let club = Club::open().await;
    for _ in 0..5 {
        club.beats(ann(), bob()).await;
    }
    club.delete_data(&club.visit(bob())).await.unwrap();
    for game in [club.beats(ann(), bob()).await, club.beats(bob(), ann()).await] {
        assert_eq!(club.presentation(&game).await.unwrap().ratings.blue, None);
    }
}

#[tokio::test]
async fn a_leaderboard_shows_nothing_of_another_server() {
    let mut club = Club::open().await;
    club.beats(ann(), bob()).await;
    club.place.guild = Some(GuildId(20));
    club.beats(member(3, "Cat"), ann()).await;
    for by in [Ranking::Rating, Ranking::Wins, Ranking::Streak] {
        assert_eq!(club.leaders(by, 0).await, [(1, "Cat".to_owned()), (2, "Ann".to_owned())]);
    }
}

#[tokio::test]
async fn ties_share_a_rank_across_pages_and_the_caller_finds_their_own() {
    let club = Club::open().await;
    let mut games = Vec::new();
    for id in 10..21 {
        games.push(club.beats(member(id, "Winner"), ann()).await);
    }
    assert_eq!(
        club.leaders(Ranking::Wins, 1).await,
        [(1, "Winner".to_owned()), (12, "Ann".to_owned())]
    );
    let first = club.leaderboard(&club.visit(ann()), Ranking::Wins, 0).await.unwrap();
    assert_eq!((first.page.has_more, first.callers_place.unwrap().rank), (true, 12));

    let older = club.history(&club.visit(ann()), 1).await.unwrap();
    assert!(older.items.iter().eq(games[..3].iter().rev()) && !older.has_more);
}

/// Plays at random to the end or to a resignation, and stores the game as the use cases do.
async fn random_game(club: &Club, rng: &mut StdRng) {
    let levels = [Level::Relaxed, Level::Sharp].map(Player::Computer);
    let opponent = levels.into_iter().chain([Player::Member(bob())]).choose(rng).unwrap();
    let stones = Stones::new(rng.random_range(3..=4)).unwrap();
    let start: Setup = setup(Options { stones, ..Options::default() });
    let mut tx = club.store.write().await.unwrap();
    let before = Game::new(tx.new_game_id(NOON).await.unwrap(), ann(), opponent, start, NOON);
    let mut game = Game {
        phase: Phase::PLAYING,
        assisted: !before.is_duel() && rng.random_bool(0.3),
        ..before.clone()
    };
    for _ in 0..[1, 9, 999, 999][rng.random_range(0..4)] {
        let Some(pit) = game.board().position.moves().choose(rng) else { break };
        game = game.after(&pit.to_string());
    }
    game.leave(game.users().choose(rng).unwrap(), NOON);
    ledger::settle(&mut tx, &before, &game).await.unwrap();
    tx.commit().await.unwrap();
}

/// Ann's record by the rules as the manual words them, from the games alone.
fn recount(games: &[Game]) -> Record {
    let mut record = Record::default();
    for game in games.iter().filter(|game| game.history.moves().len() > 1) {
        let (board, tally) = (game.board(), record.tallies.entry(game.level()).or_default());
        let lead = i32::from(board.score(Side::Blue)) - i32::from(board.score(Side::Red));
        let Phase::Finished { ending, .. } = game.phase else { panic!("{game:?} is open") };
        let sign = ending.forfeiter().map_or(lead.signum(), |side| {
            if game.side_of(ann().id) == Some(side) { -1 } else { 1 }
        });
        let (count, outcome) = match sign {
            1 => (&mut tally.wins, Outcome::Win),
            0 => (&mut tally.draws, Outcome::Draw),
            _ => (&mut tally.losses, Outcome::Loss),
        };
        *count += 1;
        record.form.push(outcome);
        record.current_streak =
            if sign == 1 { record.current_streak + u32::from(!game.assisted) } else { 0 };
        record.longest_streak = record.longest_streak.max(record.current_streak);
        if sign == 1 && !game.assisted && ending.forfeiter().is_none() {
            record.best_margin = record.best_margin.max(lead as u8);
            let level = game.level().filter(|_| game.history.setup().stones.get() == 4);
            record.hardest_beaten = record.hardest_beaten.max(level);
        }
    }
    record.form.drain(..record.form.len().saturating_sub(5));
    record
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn a_record_equals_a_recount_of_the_stored_games(seed: u64, before_reset in 0..6_usize) {
        let (stored, games) = tokio::runtime::Runtime::new().unwrap().block_on(async {
            let (club, rng) = (Club::open().await, &mut StdRng::seed_from_u64(seed));
            for number in 0..30 {
                if number == before_reset {
                    club.reset_record(&club.visit(ann())).await.unwrap();
                }
                random_game(&club, rng).await;
            }
            (club.record(ann()).await, club.store.read().await.unwrap().all_games(ann().id).await.unwrap())
        });
        prop_assert_eq!(stored, recount(&games[before_reset..]));
    }
}
