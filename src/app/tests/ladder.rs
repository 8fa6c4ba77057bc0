use super::*;
use crate::app::records::privacy;
use crate::app::server::seasons;
use crate::game::{Difficulty, Stones};
use crate::rules::{Rulebook, Rules};

const WON: &str = "0,0,0,0,0,1,29/1,0,0,0,0,0,17";
const DRAWN: &str = "0,0,0,0,0,1,23/1,0,0,0,0,0,23";
const LOST: &str = "0,0,0,0,0,1,17/1,0,0,0,0,0,29";

impl TestApp {
    async fn ladder_game(&self) -> Game {
        self.ladder_game_with(GameOptions::default()).await
    }

    async fn ladder_game_with(&self, options: GameOptions) -> Game {
        let caller = self.caller(ann());
        let reply = self.reply();
        let ladder = Opponent::Computer(Some(Difficulty::Ladder));
        start::start(&self.context, &caller, ladder, options, Some(&reply)).await.unwrap()
    }

    /// The rungs that this server's ladder leaderboard lists.
    async fn listed_rungs(&self) -> Vec<u8> {
        let listed = self.leaderboard(ann(), Ranking::Ladder, 0).await.unwrap().page.items;
        listed.iter().map(|ranked| ranked.standing.rung.unwrap().number()).collect()
    }

    /// Ends a copy of `game` from `start`. Returns the rung before and after.
    async fn end(&self, game: &Game, start: &str) -> (u8, u8) {
        let ended = self.add_finished(game.clone().starting_at(start).after("F")).await;
        let step = self.presentation(&ended).await.unwrap().ladder_step.unwrap();
        (step.from.number(), step.to.number())
    }
}

fn rung(game: &Game) -> u8 {
    game.play.computer().unwrap().rung().unwrap().number()
}

#[tokio::test]
async fn a_win_climbs_a_loss_drops_and_a_draw_or_an_assisted_win_stays() {
    let app = TestApp::open().await;
    let mut steps = Vec::new();
    for (start, assisted) in [
        (WON, false),
        (DRAWN, false),
        (WON, true),
        (LOST, true),
        (LOST, false),
        (LOST, false),
        (LOST, false),
    ] {
        let mut game = app.ladder_game().await;
        game.play.assisted = assisted;
        steps.push(app.end(&game, start).await);
    }
    assert_eq!(steps, [(3, 4), (4, 4), (4, 4), (4, 3), (3, 2), (2, 1), (1, 1)]);
    let place = app.record(ann()).await.ladder.unwrap();
    assert_eq!((place.current.number(), place.highest.number()), (1, 4));

    app::records::privacy::reset_record(&app.context, &app.caller(ann())).await.unwrap();
    assert_eq!(rung(&app.ladder_game().await), 3);
}

#[tokio::test]
async fn two_games_that_were_open_on_one_rung_move_the_player_once() {
    for (start, reached) in [(WON, 4), (LOST, 2)] {
        let app = TestApp::open().await;
        let game = app.ladder_game().await;
        assert_eq!(
            [app.end(&game, start).await, app.end(&game, start).await],
            [(3, reached), (reached, reached)]
        );
    }
}

#[tokio::test]
async fn only_a_standard_game_with_four_stones_moves_the_rung() {
    let app = TestApp::open().await;
    let avalanche =
        GameOptions { rulebook: Rulebook::Kalah(Rules::Avalanche), ..GameOptions::default() };
    let small = GameOptions { stones: Stones::new(3).unwrap(), ..GameOptions::default() };
    for (options, start) in [(avalanche, WON), (avalanche, LOST), (small, WON)] {
        let game = app.ladder_game_with(options).await;
        let ended = app.add_finished(game.starting_at(start).after("F")).await;
        assert_eq!(app.presentation(&ended).await.unwrap().ladder_step, None);
        assert_eq!(rung(&app.ladder_game().await), 3);
    }
    assert_eq!(app.record(ann()).await.total().played(), 3);
}

#[tokio::test]
async fn a_rematch_plays_the_new_rung() {
    let app = TestApp::open().await;
    let game = app.act(ann(), &app.ladder_game().await, Action::Sow(Pit::A)).await;
    let lost = app.resign(ann(), &app.computer_replies(&game).await).await;
    app.act(ann(), &lost, Action::Rematch).await;
    assert_eq!(app.open_games(ann()).await.iter().map(rung).collect::<Vec<_>>(), [2]);
}

#[tokio::test]
async fn a_servers_ladder_lists_its_public_players_at_the_rung_that_they_have_now() {
    let mut app = TestApp::open().await;
    let private = GameOptions { is_private: true, ..GameOptions::default() };
    app.end(&app.ladder_game_with(private).await, WON).await;
    assert_eq!(app.listed_rungs().await, [0; 0]);
    app.end(&app.ladder_game().await, WON).await;
    assert_eq!(app.listed_rungs().await, [5]);

    app.beats(ann(), bob()).await;
    seasons::close(&app.context, &app.manager(), 1).await.unwrap();
    assert_eq!(
        refusal(seasons::close(&app.context, &app.manager(), 2).await),
        Refusal::EmptySeason
    );
    app.place.guild = None;
    app.end(&app.ladder_game().await, WON).await;
    app.place = MAIN_CHANNEL;
    assert_eq!(app.listed_rungs().await, [6]);
    assert_eq!(app.stats_of(ann()).await.trend.unwrap().values, [3, 4, 5, 6]);

    privacy::reset_record(&app.context, &app.caller(ann())).await.unwrap();
    assert_eq!(app.listed_rungs().await, [0; 0]);
}
