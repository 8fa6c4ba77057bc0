//! The checks that must pass at the end of a fault test.

use std::collections::{BTreeSet, HashSet};
use std::time::{Duration, SystemTime};

use super::scenario::{ORGANISER, Scenario};
use crate::app::play::games;
use crate::app::tournaments;
use crate::chat::UserId;
use crate::game::{Cancellation, GameId, Phase, Play, TournamentId};
use crate::rules::Side;
use crate::tests::harness::chaos::assert_nothing_shown_is_lost;
use crate::tests::simulated_bot::SimulatedBot;
use crate::tournament::{Attendance, PairingResult, Placing, Tournament, TournamentStage};

/// A game as the database has it.
struct Stored {
    id: i64,
    revision: i64,
    message: Option<u64>,
    is_open: bool,
    is_lost_on_time: bool,
    sowings: i64,
    changed_at: SystemTime,
}

pub async fn check_outcome(scenario: &Scenario) {
    let t = &scenario.bot;
    assert_nothing_shown_is_lost(t, &t.database);
    assert_eq!(t.database.backlog(t.now().0 - 1), 0, "the bot has not come to rest");
    assert!(!t.log().contains("skipped until the next start") && !t.log().contains("panicked"));
    for game in stored_games(t) {
        assert_is_current(t, &game);
        assert_is_posted_once(t, &game);
        let play = load_play(t, GameId(game.id)).await;
        assert_has_its_result(t, &play, game.id);
        assert_waits_only_for_players(&play);
        if game.is_lost_on_time {
            let on_show = time_on_show(scenario, &game);
            assert!(
                on_show >= Duration::from_mins(1),
                "game {} was lost after {on_show:?}",
                game.id
            );
        }
    }
    assert_no_ping_came_twice(scenario);
    let id = TournamentId(t.database.integers("SELECT id FROM tournaments")[0]);
    let tournament = tournaments::load(t.context(), id).await.unwrap();
    assert_tournament_went_on(scenario, &tournament);
    assert_only_play_gave_titles(t, &tournament).await;
    let daily_posts = t.messages_saying("Only one pit wins").len();
    let is_owed = t.database.count("SELECT COUNT(*) FROM daily_posts") == 1;
    assert!(daily_posts <= 1 && (daily_posts == 1 || !is_owed || was_in_doubt(t, "daily:")));
}

fn stored_games(t: &SimulatedBot) -> Vec<Stored> {
    let values = t.database.integers(
        "SELECT id, revision, COALESCE(message_id, 0), is_open,
                CAST(CASE WHEN phase = 'out-of-time' THEN 1 ELSE 0 END AS BIGINT), changed_at,
                CAST(LENGTH(sowings) AS BIGINT)
         FROM games",
    );
    let game = |row: &[i64]| Stored {
        id: row[0],
        revision: row[1],
        message: (row[2] != 0).then_some(row[2].cast_unsigned()),
        is_open: row[3] == 1,
        is_lost_on_time: row[4] == 1,
        changed_at: SystemTime::UNIX_EPOCH + Duration::from_secs(row[5].cast_unsigned()),
        sowings: row[6],
    };
    values.chunks(7).map(game).collect()
}

fn assert_is_current(t: &SimulatedBot, game: &Stored) {
    let Some(id) = game.message else {
        let is_excused = !game.is_open || was_in_doubt(t, &format!("board:{}/", game.id));
        assert!(is_excused, "game {} has no message", game.id);
        return;
    };
    let board = t.state().messages[&id].clone();
    // The bot cannot know which token made a post whose outcome was never confirmed.
    let needs_token = board.is_private || !board.channel.is_open_to_bot;
    let is_token_unknown = needs_token && was_in_doubt(t, &format!("board:{}/", game.id));
    if is_token_unknown || t.state().locked.contains(&board.channel.id) {
        return;
    }
    // A cancelled game has no buttons from which to read its revision.
    let shows_it = board.state().map_or(!game.is_open, |state| state == (game.id, game.revision));
    let is_thinking = board.says("thinking");
    assert!(shows_it && !is_thinking, "game {} is at {}: {board:?}", game.id, game.revision);
}

/// A second board may remain only if the first could not be found or deleted.
fn assert_is_posted_once(t: &SimulatedBot, game: &Stored) {
    let locked = t.state().locked.clone();
    let mut boards = t.boards();
    boards
        .retain(|board| board.state().unwrap().0 == game.id && !locked.contains(&board.channel.id));
    let key = format!("board:{}/", game.id);
    let is_excused =
        was_in_doubt(t, &key) || was_logged(t, &key, "cannot delete or edit a replaced message");
    assert!(boards.len() <= 1 || is_excused, "{boards:#?}");
}

/// How long the bot was up while a message showed the turn that the loser never took.
fn time_on_show(scenario: &Scenario, game: &Stored) -> Duration {
    let history = scenario.bot.state().history.clone().unwrap();
    // The database keeps whole seconds.
    let end = game.changed_at + Duration::from_secs(1);
    // Each sowing raises the revision, and so does accepting a challenge.
    let last_turn = game.sowings + i64::from(scenario.taps.contains(&("Accept", game.id, 0)));
    let mut showing = BTreeSet::new();
    let mut total = Duration::ZERO;
    for (index, sighting) in history.iter().enumerate() {
        if sighting.state == Some((game.id, last_turn)) {
            showing.insert(sighting.message);
        } else {
            showing.remove(&sighting.message);
        }
        let until = history.get(index + 1).map_or(end, |next| next.at.min(end));
        if !showing.is_empty() {
            total += uptime_between(scenario, sighting.at, until);
        }
    }
    total
}

fn uptime_between(scenario: &Scenario, from: SystemTime, until: SystemTime) -> Duration {
    let length =
        |from: SystemTime, until: SystemTime| until.duration_since(from).unwrap_or_default();
    let down =
        scenario.downtimes.iter().map(|down| length(down.start.max(from), down.end.min(until)));
    length(from, until) - down.sum::<Duration>()
}

/// A tournament's game that was reposted pings its mover again, to say that it goes on.
fn assert_no_ping_came_twice(scenario: &Scenario) {
    let t = &scenario.bot;
    let pings = t.state().pings.clone();
    let mut heard = HashSet::new();
    for (user, board) in pings {
        let (game, revision) = board.state().unwrap();
        let reason = board.text.lines().next().unwrap().to_owned();
        let is_new = heard.insert((user, game, revision, reason));
        let was_reposted = was_logged(t, &format!("board:{game}/"), "cannot edit the message");
        // A nudge has the same text as a turn's ping, and may follow it.
        let was_nudged = scenario.taps.contains(&("Nudge", game, revision));
        assert!(is_new || was_reposted || was_nudged, "{user} got this twice: {board:?}");
    }
}

fn assert_tournament_went_on(scenario: &Scenario, tournament: &Tournament) {
    let t = &scenario.bot;
    let podiums = t.messages_saying("The tournament is over").len();
    match tournament.stage {
        TournamentStage::Finished => {
            t.current(&scenario.card).assert_says("It is over.");
            assert!(
                podiums == 1 || (podiums == 0 && was_in_doubt(t, "podium:")),
                "{podiums} podiums"
            );
        }
        TournamentStage::Cancelled => t.current(&scenario.card).assert_says("It was cancelled."),
        TournamentStage::TooFew => assert!(tournament.field.entrants.len() < 3),
        other => panic!("the tournament is {other:?}"),
    }
    assert_eq!(tournament.field.undecided().count(), 0);
}

async fn load_play(t: &SimulatedBot, id: GameId) -> Play {
    games::load(t.context(), id).await.unwrap().game.play
}

/// The computer has given its moves and its answers, and `Auto` has played every forced move.
fn assert_waits_only_for_players(play: &Play) {
    let is_auto_due = play.mover().is_some_and(|mover| play.is_on_auto[mover]);
    assert!(!play.is_computer_due() && !is_auto_due, "{play:?}");
}

/// A finished game has one stored result for each member, which agrees with its board.
fn assert_has_its_result(t: &SimulatedBot, play: &Play, id: i64) {
    let decided_for = play.history.board().certain_winner();
    let was_never_seen = play.phase == Phase::Cancelled(Cancellation::Unshown);
    let has_result =
        (decided_for.is_some() || play.under_way) && !play.is_open() && !was_never_seen;
    for side in Side::BOTH {
        let Some(user) = play.players[side].user() else { continue };
        let wins = t.database.integers(&format!(
            "SELECT CAST(CASE WHEN outcome = 'win' THEN 1 ELSE 0 END AS BIGINT)
             FROM results WHERE game_id = {id} AND user_id = {}",
            user.0
        ));
        assert_eq!(wins.len(), usize::from(has_result), "game {id}: {play:?}");
        if has_result && let Some(winner) = decided_for {
            assert_eq!(wins, [i64::from(winner == side)], "game {id}: {play:?}");
        }
    }
}

/// Every point comes from a game. A champion has won a game, and has removed no rival.
async fn assert_only_play_gave_titles(t: &SimulatedBot, tournament: &Tournament) {
    let field = &tournament.field;
    let mut game_winners = Vec::new();
    for pairing in field.pairings() {
        let decision = pairing.decision.unwrap();
        match decision {
            PairingResult::FirstWon => game_winners.push(field.entrants[pairing.first].user()),
            PairingResult::SecondWon => game_winners.push(field.entrants[pairing.second].user()),
            PairingResult::Drawn => {}
            PairingResult::Void => panic!("{pairing:?} was called off"),
        }
        // A game is erased once both of its players have deleted their data.
        if let Ok(view) = games::load(t.context(), pairing.game).await {
            let by_the_game =
                view.game.play.winner().map_or(PairingResult::Drawn, |side| match side {
                    Side::Blue => PairingResult::FirstWon,
                    Side::Red => PairingResult::SecondWon,
                });
            assert_eq!(decision, by_the_game);
        }
    }
    let standings = field.standings();
    let is_removed =
        |placing: &&Placing| field.entrants[placing.seat].attendance == Attendance::Removed;
    let best_removed = standings.iter().filter(is_removed).map(|placing| placing.points).max();
    for id in t.database.integers("SELECT user_id FROM tournament_entries WHERE has_won = 1") {
        let champion = UserId(id.cast_unsigned());
        let own = standings.iter().find(|placing| Some(placing.seat) == field.seat_of(champion));
        assert!(
            tournament.stage == TournamentStage::Finished && game_winners.contains(&Some(champion))
        );
        let is_remover = champion.0 == ORGANISER.id;
        assert!(!is_remover || best_removed < own.map(|own| own.points), "{field:?}");
    }
}

/// Whether a post's outcome stayed unknown, in which case the bot drops it to avoid a duplicate.
fn was_in_doubt(t: &SimulatedBot, key: &str) -> bool {
    was_logged(t, key, "cannot tell whether the message was posted")
}

fn was_logged(t: &SimulatedBot, key: &str, words: &str) -> bool {
    t.log().lines().any(|line| line.contains(key) && line.contains(words))
}
