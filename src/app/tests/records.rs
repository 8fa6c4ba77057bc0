use proptest::prelude::*;
use rand::rngs::ChaCha12Rng;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use skillratings::{Outcomes, glicko2};

use super::*;
use crate::game::testing::setup;
use crate::game::{Difficulty, Setup, Stakes, Stones};
use crate::records::{Outcome, Standing};
use crate::rules::testing::seeded;
use crate::rules::{Rulebook, Rules, Side};

impl TestApp {
    async fn leaders(&self, by: Ranking, page: u16) -> Vec<(u32, String)> {
        let leaders = self.leaderboard(ann(), by, page).await.unwrap().page.items;
        leaders.into_iter().map(|ranked| (ranked.rank, ranked.member.name)).collect()
    }
}

#[tokio::test]
async fn a_rated_game_moves_both_ratings() {
    let app = TestApp::open().await;
    let ratings = app.presentation(&app.beats(ann(), bob()).await).await.unwrap().ratings;
    let won = ratings.blue.unwrap();
    let lost = ratings.red.unwrap();
    assert_eq!((won.after.value, won.by, lost.after.value, lost.by), (1662, 162, 1338, -162));
    assert!(won.after.is_provisional);
    assert_eq!(app.stats_of(ann()).await.rating, Some(won.after));
}

#[tokio::test]
async fn one_players_games_that_end_at_once_are_each_counted_and_rated_in_turn() {
    let app = TestApp::open().await;
    let games =
        futures_util::future::join_all((10..22).map(|id| app.beats(ann(), member(id, "Loser"))))
            .await;
    let mut rating = 1500;
    for game in &games {
        rating += app.presentation(game).await.unwrap().ratings.blue.unwrap().by;
    }
    let stats = app.stats_of(ann()).await;
    assert_eq!((stats.record.longest_streak, stats.rating.unwrap().value), (12, rating));
}

#[tokio::test]
async fn only_standard_duels_in_a_server_are_rated() {
    let mut app = TestApp::open().await;
    let variant =
        GameOptions { rulebook: Rulebook::Kalah(Rules::EmptyCapture), ..GameOptions::default() };
    let unrated = GameOptions { stakes: Stakes::Unrated, ..GameOptions::default() };
    for options in [
        variant,
        unrated,
        GameOptions { stones: Stones::new(3).unwrap(), ..GameOptions::default() },
    ] {
        app.resign(bob(), &app.duel(ann(), bob(), options).await).await;
    }
    app.place = Place { guild: None, access: Access::None, ..MAIN_CHANNEL };
    app.beats(ann(), bob()).await;
    assert_eq!(refusal(app.leaderboard(ann(), Ranking::Wins, 0).await), Refusal::NotInAServer);
    app.place = MAIN_CHANNEL;
    assert_eq!((app.record(ann()).await.total().wins, app.stats_of(ann()).await.rating), (4, None));
}

#[tokio::test]
async fn only_a_pairs_first_five_games_of_a_day_are_rated_even_across_a_reset() {
    let mut app = TestApp::open().await;
    let mut rated = Vec::new();
    for number in 1..=7 {
        app::records::privacy::reset_record(&app.context, &app.caller(ann())).await.unwrap();
        app.wait(Duration::from_hours(if number == 7 { 12 } else { 0 }));
        let game =
            if number == 2 { app.beats(bob(), ann()).await } else { app.beats(ann(), bob()).await };
        rated.push(app.presentation(&game).await.unwrap().ratings.blue.is_some());
    }
    assert_eq!(rated, [true, true, true, true, true, false, true]);
}

#[tokio::test]
async fn whether_a_game_is_rated_is_settled_when_it_begins() {
    let mut app = TestApp::open().await;
    let mut begun = Vec::new();
    for _ in 0..6 {
        begun.push(app.duel(ann(), bob(), GameOptions::default()).await);
    }
    app.wait(13 * HOUR);
    let mut rated = Vec::new();
    for game in begun.iter().rev() {
        let game = app.resign(bob(), game).await;
        rated.push(app.presentation(&game).await.unwrap().ratings.blue.is_some());
    }
    assert_eq!(rated, [false, true, true, true, true, true]);
    assert!(app.beats(ann(), bob()).await.rated_in().is_some());
}

#[tokio::test]
async fn a_friends_deletion_unrates_no_game_with_anyone_else() {
    let app = TestApp::open().await;
    let friend = member(3, "Cat");
    for _ in 0..5 {
        app.beats(ann(), friend.clone()).await;
    }
    let in_progress = app.duel(ann(), bob(), GameOptions::default()).await;
    app::records::privacy::delete_data(&app.context, friend.id).await.unwrap();
    for game in [app.resign(ann(), &in_progress).await, app.beats(bob(), ann()).await] {
        assert!(app.presentation(&game).await.unwrap().ratings.blue.is_some());
    }
}

#[tokio::test]
async fn deleting_ones_data_wins_no_more_rated_games() {
    let app = TestApp::open().await;
    for _ in 0..5 {
        app.beats(ann(), bob()).await;
    }
    app::records::privacy::delete_data(&app.context, bob().id).await.unwrap();
    for game in [app.beats(ann(), bob()).await, app.beats(bob(), ann()).await] {
        assert_eq!(app.presentation(&game).await.unwrap().ratings.blue, None);
    }
}

#[tokio::test]
async fn a_leaderboard_shows_nothing_of_another_server() {
    let mut app = TestApp::open().await;
    app.beats(ann(), bob()).await;
    app.place.guild = Some(GuildId(20));
    app.beats(member(3, "Cat"), ann()).await;
    for by in [Ranking::Rating, Ranking::Wins, Ranking::Streak] {
        assert_eq!(app.leaders(by, 0).await, [(1, "Cat".to_owned()), (2, "Ann".to_owned())]);
    }
}

#[tokio::test]
async fn ties_share_a_rank_across_pages_and_the_caller_finds_their_own() {
    let app = TestApp::open().await;
    let mut games = Vec::new();
    for id in 10..21 {
        games.push(app.beats(member(id, "Winner"), ann()).await);
    }
    assert_eq!(
        app.leaders(Ranking::Wins, 1).await,
        [(1, "Winner".to_owned()), (12, "Ann".to_owned())]
    );
    let first = app.leaderboard(ann(), Ranking::Wins, 0).await.unwrap();
    assert_eq!((first.page.has_more, first.callers_rank.unwrap().rank), (true, 12));

    let older = stats::history(&app.context, &app.caller(ann()), 1).await.unwrap();
    assert!(older.items.iter().eq(games[..3].iter().rev()) && !older.has_more);
}

/// Plays at random to the end or to a resignation, and stores the game as the use cases do.
async fn random_game(app: &TestApp, rng: &mut ChaCha12Rng) {
    let levels = [Level::Relaxed, Level::Sharp].map(Player::from);
    let opponent = levels.into_iter().chain(vec![Player::Member(bob()); 4]).choose(rng).unwrap();
    let stones = Stones::new(rng.random_range(3..=4)).unwrap();
    let stakes = if rng.random_bool(0.2) { Stakes::Unrated } else { Stakes::Rated };
    let start: Setup = setup(GameOptions { stones, stakes, ..GameOptions::default() });
    let mut game = Game::new(GameId(0), ann(), opponent, start, NOON);
    game.placement.place = Some(MAIN_CHANNEL);
    game.play.phase = Phase::PLAYING;
    game.play.assisted = !game.play.mode.is_between_members() && rng.random_bool(0.3);
    for _ in 0..[1, 9, 999, 999][rng.random_range(0..4)] {
        let Some(pit) = game.play.board().position.moves().choose(rng) else { break };
        game = game.after(&pit.to_string());
    }
    game.leave(game.play.side_of(game.play.users().choose(rng).unwrap()).unwrap(), NOON);
    game.timing.changed_at = app.now();
    app.add_finished(game).await;
}

/// Recomputes Ann's and Bob's standings from their games, by the rules in the manual.
fn recount_standings(games: &[Game]) -> [Standing; 2] {
    let mut standings = [Standing::default(); 2];
    let mut days = Vec::new();
    for Game { play, timing, .. } in games {
        let at = timing.changed_at;
        let setup = play.history.setup();
        let is_rated = play.mode.is_between_members()
            && setup.stones.get() == 4
            && setup.stakes == Stakes::Rated;
        if !is_rated || days.iter().filter(|&&day| day == at.midnight()).count() == 5 {
            continue;
        }
        days.push(at.midnight());
        if !play.under_way {
            continue;
        }
        let [blue, red] = standings.map(|Standing { rating, played_at, .. }| {
            let weeks = at.since(played_at.unwrap_or(at)).as_secs() / (7 * 86_400);
            (0..weeks).fold(rating.0, |rating, _| glicko2::decay_deviation(&rating))
        });
        let outcome = match play.winner() {
            Some(Side::Blue) => Outcomes::WIN,
            Some(Side::Red) => Outcomes::LOSS,
            None => Outcomes::DRAW,
        };
        let after = glicko2::glicko2(&blue, &red, &outcome, &glicko2::Glicko2Config::new());
        for (standing, (side, rating)) in
            standings.iter_mut().zip([(Side::Blue, after.0), (Side::Red, after.1)])
        {
            let has_won = play.winner() == Some(side);
            standing.rating.0 = rating;
            standing.played_at = Some(at);
            standing.has_rated_game = true;
            standing.wins += u32::from(has_won);
            standing.streak = if has_won { standing.streak + 1 } else { 0 };
            standing.longest_streak = standing.longest_streak.max(standing.streak);
        }
    }
    standings
}

/// Rounds a standing, since the order of arithmetic can change its last digits.
fn rounded(standing: Standing) -> String {
    format!("{standing:.3?}")
}

/// Recomputes Ann's record from her games, by the rules in the manual.
fn recount(games: &[Game]) -> Record {
    let mut record = Record::default();
    for game in games.iter().filter(|game| game.play.history.moves().len() > 1) {
        let board = game.play.board();
        let tally = record.tallies.entry(game.play.level().map(Difficulty::Level)).or_default();
        let lead = i32::from(board.score(Side::Blue)) - i32::from(board.score(Side::Red));
        let Phase::Finished { ending, .. } = game.play.phase else { panic!("{game:?} is open") };
        let sign = ending.forfeiter().map_or(lead.signum(), |side| {
            if game.play.side_of(ann().id) == Some(side) { -1 } else { 1 }
        });
        let (count, outcome) = match sign {
            1 => (&mut tally.wins, Outcome::Win),
            0 => (&mut tally.draws, Outcome::Draw),
            _ => (&mut tally.losses, Outcome::Loss),
        };
        *count += 1;
        record.form.push(outcome);
        record.current_streak =
            if sign == 1 { record.current_streak + u32::from(!game.play.assisted) } else { 0 };
        record.longest_streak = record.longest_streak.max(record.current_streak);
        if sign == 1 && !game.play.assisted && ending.forfeiter().is_none() {
            record.best_margin = record.best_margin.max(lead as u8);
            let level = game.play.level().filter(|_| game.play.history.setup().stones.get() == 4);
            record.hardest_beaten = record.hardest_beaten.max(level);
        }
    }
    record.form.drain(..record.form.len().saturating_sub(5));
    record
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn records_and_standings_equal_a_recount_of_the_stored_games(seed: u64, before_reset in 0..6_usize) {
        let (record, standings, games) = tokio::runtime::Runtime::new().unwrap().block_on(async {
            let mut app = TestApp::open().await;
            let rng = &mut ChaCha12Rng::seed_from_u64(seed);
            for number in 0..30 {
                if number == before_reset {
                    app::records::privacy::reset_record(&app.context, &app.caller(ann())).await.unwrap();
                }
                app.wait(if rng.random_bool(0.1) { 500 * HOUR } else { SECOND });
                random_game(&app, rng).await;
            }
            let mut standings = Vec::new();
            for user in [ann().id, bob().id] {
                let entrant = store::standings::all(&app.context.store, user).await.unwrap().pop();
                standings.push(rounded(entrant.unwrap().standing));
            }
            (app.record(ann()).await, standings, store::games::all(&app.context.store, ann().id).await.unwrap())
        });
        prop_assert_eq!(record, recount(&games[before_reset..]));
        prop_assert_eq!(standings, recount_standings(&games).map(rounded));
    }
}
