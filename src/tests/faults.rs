//! Many games at once, while the bot is killed and Discord misbehaves.

use super::harness::chaos::*;
use std::time::Duration;

use rand::SeedableRng;
use rand::rngs::StdRng;

use super::harness::Effect;
use super::world::World;

#[tokio::test(start_paused = true)]
async fn every_board_heals_and_no_move_is_lost_and_no_ping_or_result_doubled() {
    let kills = 8;
    let mut t = World::new().await;
    let rng = &mut StdRng::seed_from_u64(7);
    let mut matches = Vec::new();
    let mut begun = 0;
    let mut healed = 0;
    t.state().has_had_faults = true;
    for round in 0..kills {
        matches.retain(|game: &Match| !game.board(&t).is_over());
        while (matches.len() as u64) < GAMES_AT_ONCE {
            matches.push(Match::begin(&t, begun).await);
            begun += 1;
        }
        storm(&t, &mut matches, rng, async |time| t.advance(time).await).await;
        if round % 4 == 1 {
            t.spell("", Effect::Status(503));
            storm(&t, &mut matches, rng, async |time| t.advance(time).await).await;
            t.kill();
            t.launch().await;
            tokio::time::sleep(LATEST).await;
        }
        t.kill();
        t.state().faults.clear();
        t.clear_weather();
        t.start().await;
        assert_nothing_shown_is_lost(&t, &t.database);
        // No start on real Discord is quick enough for new taps to overtake the last one's callbacks.
        tokio::time::sleep(LATEST).await;
        if round % 2 == 1 || round + 1 >= kills {
            t.advance(Duration::from_secs(30)).await;
            t.idle().await;
            healed += assert_boards_are_current(&t, &t.database, &matches);
        }
    }
    assert!(healed >= kills / 2 * 10, "only {healed} boards were within reach");

    assert_no_ping_came_twice(&t);
    let pings = t.pinged();
    assert!(pings.len() as u64 > begun, "only {} pings were sent", pings.len());

    finish_all(&t, &matches, rng).await;
    let tally =
        "SELECT COUNT(*), (SELECT COUNT(*) FROM results) FROM games WHERE phase = 'played-out'";
    assert_eq!(
        t.database.integers(tally),
        [begun, begun + begun.div_ceil(2)].map(u64::cast_signed)
    );
    if t.database.is_file() {
        assert_eq!(
            t.database
                .count("SELECT group_concat(integrity_check) = 'ok' FROM pragma_integrity_check"),
            1
        );
    }
    println!(
        "At least {kills} kills, {begun} games, {} pings, {healed} boards checked",
        pings.len()
    );
}
