use super::*;
use crate::chat::DAY;
use crate::coach::Day;
use crate::records::Season;
use crate::rules::GameKind::Kalah;
use crate::settings::DailyPostSchedule;

impl TestApp {
    async fn listed(&self, by: Ranking, season: Option<u32>) -> Vec<String> {
        let query = leaderboard::LeaderboardQuery { game: Kalah, by, season, page: 0 };
        let board =
            leaderboard::leaderboard(&self.context, &self.caller(ann()), query).await.unwrap();
        board.page.items.into_iter().map(|ranked| ranked.member.name).collect()
    }

    /// The daily post's list of yesterday's solvers, and its streak.
    async fn daily_content(&self) -> (Vec<Member>, u32) {
        let mut server = store::servers::load(&self.context.store, GuildId(10)).await.unwrap();
        server.version = server.version.next();
        server.daily =
            Some(DailyPostSchedule::new(MAIN_CHANNEL.channel, 0, Language::English, self.now()));
        self.context.write(|writes| store::servers::save(writes, &server)).await.unwrap();
        let daily_content =
            daily::to_post(&self.context, GuildId(10), Day::of(self.now()), MAIN_CHANNEL.channel);
        let daily_content = daily_content.await.unwrap().unwrap();
        (daily_content.yesterdays_solvers, daily_content.streak)
    }
}

#[tokio::test]
async fn a_new_season_starts_the_leaderboards_afresh_and_leaves_the_old_ones_and_records() {
    let app = TestApp::open().await;
    assert_eq!(
        refusal(seasons::close(&app.context, &app.manager(), 1).await),
        Refusal::EmptySeason
    );
    app.beats(ann(), bob()).await;
    assert_eq!(
        refusal(seasons::close(&app.context, &app.caller(ann()), 1).await),
        Refusal::NotAManager
    );
    let record = app.record(ann()).await;
    let manager = app.manager();
    let (first, second) = tokio::join!(
        seasons::close(&app.context, &manager, 1),
        seasons::close(&app.context, &manager, 1)
    );
    assert!(first.is_ok() != second.is_ok());

    let after = app.stats_of(ann()).await;
    assert_eq!(
        (after.record, after.rating, app.listed(Ranking::Rating, None).await),
        (record, None, vec![])
    );
    app.beats(bob(), ann()).await;
    assert_eq!(app.listed(Ranking::Rating, Some(1)).await, ["Ann", "Bob"]);
    assert_eq!(app.listed(Ranking::Rating, None).await, ["Bob", "Ann"]);
}

#[tokio::test]
async fn a_removed_member_stays_off_until_the_next_season() {
    let app = TestApp::open().await;
    app.beats(ann(), bob()).await;
    assert_eq!(
        refusal(seasons::remove(&app.context, &app.caller(bob()), 1, ann().id).await),
        Refusal::NotAManager
    );
    seasons::remove(&app.context, &app.manager(), 1, ann().id).await.unwrap();
    app.beats(ann(), bob()).await;
    app.solve_puzzle(ann()).await;
    assert_eq!(
        [app.listed(Ranking::Wins, None).await, app.listed(Ranking::Puzzles, None).await],
        [vec!["Bob"], vec![]]
    );

    seasons::close(&app.context, &app.manager(), 1).await.unwrap();
    app.beats(ann(), bob()).await;
    assert_eq!(
        refusal(seasons::remove(&app.context, &app.manager(), 1, ann().id).await),
        Refusal::SeasonIsOver
    );
    assert_eq!(app.listed(Ranking::Wins, None).await, ["Ann", "Bob"]);
}

#[tokio::test]
async fn a_seasons_medal_takes_a_win_and_is_not_won_by_removing_a_rival() {
    let max = member(99, "Max");
    let cat = member(3, "Cat");
    for (removed, medallists) in [(ann(), vec!["Bob"]), (bob(), vec!["Ann", "Max"])] {
        let app = TestApp::open().await;
        for (winner, wins) in [(ann(), 3), (max.clone(), 2), (bob(), 1)] {
            for _ in 0..wins {
                app.beats(winner.clone(), cat.clone()).await;
            }
        }
        seasons::remove(&app.context, &app.manager(), 1, removed.id).await.unwrap();
        let season = Season { guild: GuildId(10), number: 1 };
        let podiums = seasons::podiums(&app.context, season).await.unwrap();
        assert_eq!(podiums.len(), 3);
        for podium in podiums {
            let names = podium.leaders.iter().map(|ranked| ranked.member.name.as_str());
            assert_eq!(Vec::from_iter(names), medallists, "{:?}", podium.by);
        }
    }
}

#[tokio::test]
async fn a_server_counts_the_puzzles_that_were_solved_in_it() {
    let mut app = TestApp::open().await;
    app.solve_puzzle(bob()).await;
    app.wait(DAY);
    app.solve_puzzle(bob()).await;
    app.solve_puzzle(ann()).await;
    app.place.guild = Some(GuildId(20));
    app.solve_puzzle(member(3, "Cat")).await;
    app.place = MAIN_CHANNEL;
    app.wait(DAY);
    assert_eq!(app.daily_content().await, (vec![ann(), bob()], 2));
    assert_eq!(
        [app.listed(Ranking::Puzzles, None).await, app.listed(Ranking::Rating, None).await],
        [vec!["Bob", "Ann"], vec![]]
    );
    app.wait(DAY);
    assert_eq!(app.daily_content().await, (vec![], 0));
}

#[tokio::test]
async fn a_result_that_was_decided_before_a_season_closed_is_not_added_to_it() {
    let app = TestApp::open().await;
    app.beats(ann(), bob()).await;
    let mut late = change::Change::new(&app.context);
    scoring::count_puzzle(&mut late, GuildId(10), Kalah, &ann()).await.unwrap();
    seasons::close(&app.context, &app.manager(), 1).await.unwrap();
    assert!(late.commit().await.unwrap_err().is_conflict());
}

#[tokio::test]
async fn a_provisional_rating_ranks_below_established_ones_and_a_closed_season_keeps_its_order() {
    let mut app = TestApp::open().await;
    let cat = member(3, "Cat");
    for season in [1, 2] {
        for _ in 0..4 {
            app.wait(DAY);
            for _ in 0..2 {
                app.beats(ann(), bob()).await;
                app.beats(bob(), ann()).await;
            }
        }
        app.beats(cat.clone(), ann()).await;
        assert_eq!(app.listed(Ranking::Rating, None).await, ["Bob", "Ann", "Cat"]);
        let cats = app.leaderboard(cat.clone(), Ranking::Rating, 0).await.unwrap().callers_rank;
        assert_eq!(cats.unwrap().rank, 3);
        if season == 1 {
            seasons::close(&app.context, &app.manager(), 1).await.unwrap();
        }
    }
    app.wait(DAY * 700);
    pruning::prune(&app.context).await.unwrap();
    assert!(app.stats_of(bob()).await.rating.unwrap().is_provisional);
    assert_eq!(app.listed(Ranking::Rating, None).await, ["Cat", "Bob", "Ann"]);
    assert_eq!(app.listed(Ranking::Rating, Some(1)).await, ["Bob", "Ann", "Cat"]);
}
