//! Samples of a bot that stopped during an outage, with a round in play and work of every kind
//! pending. Each is there for both engines, beside the messages that Discord then had.

use std::collections::HashMap;
use std::fs;
use std::time::Duration;

use serde_json::{Value, json};

use super::formats::rows_of;
use super::harness::{Channel, MANAGER, Message, Person};
use super::simulated_bot::SimulatedBot;
use crate::chat::DAY;
use crate::game::testing::NOON;

/// The main server's channels that had no message yet.
const EMPTY_CHANNELS: [u64; 2] = [203, 204];

struct Sample {
    bot: SimulatedBot,
    people: Value,
    /// The messages that the sample gives a name.
    named: HashMap<String, Message>,
}

impl Sample {
    async fn open(name: &str) -> Self {
        Self::open_after(name, "").await
    }

    /// `script` changes the database first, in the sample's own format.
    async fn open_after(name: &str, script: &str) -> Self {
        let path =
            |extension| format!("{}/tests/data/{name}.{extension}", env!("CARGO_MANIFEST_DIR"));
        let mut bot = SimulatedBot::unstarted();
        if bot.database.is_file() {
            fs::copy(path("sqlite"), bot.file()).unwrap();
        } else {
            bot.database.execute(&fs::read_to_string(path("postgres.sql")).unwrap());
        }
        bot.database.execute(script);
        let discord: Value = serde_json::from_slice(&fs::read(path("json")).unwrap()).unwrap();
        let mut named = HashMap::new();
        for described in discord["messages"].as_array().unwrap() {
            let message = restore(&bot, described);
            if let Some(name) = described["name"].as_str() {
                named.insert(name.to_owned(), message);
            }
        }
        for id in EMPTY_CHANNELS {
            bot.state().set_permissions(Channel { id, ..Channel::MAIN_CHANNEL });
        }
        // Some of its tokens never had their callback.
        bot.state().has_had_faults = true;
        bot.start().await;
        // After a longer wait, the players who are to move would be pinged.
        bot.advance(Duration::from_secs(30)).await;
        Self { bot, people: discord["people"].clone(), named }
    }

    fn person(&self, name: &'static str) -> Person {
        Person::new(self.people[name].as_u64().unwrap(), name)
    }

    fn current(&self, name: &str) -> Message {
        self.bot.current(&self.named[name])
    }

    #[track_caller]
    fn only_post(&self, channel: u64, words: &str) -> Message {
        let mut found = self.bot.messages_saying(words);
        found.retain(|message| message.channel.id == channel);
        assert_eq!(found.len(), 1, "{words:?} in {channel}: {found:#?}");
        found.remove(0)
    }

    fn assert_all_was_done(&self) {
        let t = &self.bot;
        self.current("behind").assert_says("Eve sowed C");
        self.current("thinking").assert_says("Classic sowed");
        self.current("running").assert_says("Eve");
        self.current("finished").assert_says("It is over");
        for name in ["review", "replay", "shared"] {
            assert!(self.current(name).file.is_some(), "{name}");
        }
        for name in ["replaced", "nudged"] {
            assert!(!t.state().messages.contains_key(&self.named[name].id), "{name}");
        }
        self.only_post(101, "Cat to move");
        assert_eq!(t.pinged(), [self.person("Cat").id]);
        self.only_post(101, "Bob to move");
        self.only_post(101, "Season 1 is over");
        self.only_post(102, "Only one pit wins");
        self.only_post(302, "Only one pit wins");
        self.only_post(201, "Weekly Mancala tournament");
        self.only_post(202, "The tournament is over");
        self.only_post(203, "Nobody has joined yet");
        self.only_post(204, "Sharp");
        assert_eq!(t.database.backlog(t.now().0 - 1), 0);
        assert!(!t.log().contains("retrying"), "{}", t.log());
    }

    /// The board with the hint that Bob had for his first move.
    async fn stored_hint(&self) -> Message {
        let bob = self.person("Bob");
        let undone = self.bot.press(&bob, &self.current("thinking"), "Undo").await;
        self.bot.press(&bob, &undone, "Hint").await
    }

    async fn assert_play_goes_on(&self) {
        let t = &self.bot;
        let card = &self.named["running"];
        t.press(&self.person("Ann"), card, "Standings").await.assert_says("Round 1 of 3");
        let mut sown = 0;
        for name in ["Ann", "Bob", "Cat", "Dee"] {
            let answer = t.press(&self.person(name), &self.named["round"], "A").await;
            sown += usize::from(answer.says(&format!("{name} sowed A")));
        }
        assert_eq!(sown, 1);
        t.run(&self.person("Ann"), "stats").await.assert_says("Wins 1");

        // The clocks and the next day's post are still scheduled too.
        t.advance(Duration::from_hours(25)).await;
        assert_eq!(t.messages_saying("Only one pit wins").len(), 4);
        t.current(card).assert_says("Round 2 of 3");
    }
}

fn restore(bot: &SimulatedBot, described: &Value) -> Message {
    let id = described["channel"].as_u64().unwrap();
    let guild = Some(if id > 300 { id / 100 * 100 } else { 100 });
    let message = Message {
        id: described["id"].as_u64().unwrap(),
        channel: Channel { id, guild, ..Channel::LOUNGE },
        is_private: described["private"] == true,
        text: "As it was".to_owned(),
        embed: None,
        rows: rows_of(&described["buttons"]).into(),
        file: None,
    };
    bot.state().restore(message.clone());
    for token in described["tokens"].as_array().unwrap() {
        bot.state().restore_token(token.as_str().unwrap(), &message);
    }
    message
}

#[tokio::test(start_paused = true)]
async fn format_4_finishes_all_that_was_pending_and_plays_on() {
    let sample = Sample::open("format-4-pending").await;
    sample.assert_all_was_done();
    sample.assert_play_goes_on().await;
}

#[tokio::test(start_paused = true)]
async fn format_5_finishes_all_that_was_pending_and_plays_on() {
    let sample = Sample::open("format-5-pending").await;
    sample.assert_all_was_done();
    sample.assert_play_goes_on().await;
}

#[tokio::test(start_paused = true)]
async fn format_5_learns_which_ratings_are_established_and_for_how_long() {
    let settle = "UPDATE standings SET deviation = 60, volatility = 0.06, played_at = 1800000000
                  WHERE name = 'Dee'";
    let sample = Sample::open_after("format-5-pending", settle).await;
    let established = "SELECT established_until FROM standings WHERE is_established = 1";
    assert_eq!(sample.bot.database.integers(established), [1_800_000_000 + 79 * 7 * 86_400]);
}

#[tokio::test(start_paused = true)]
async fn format_6_finishes_all_that_was_pending_and_keeps_its_calendar() {
    let sample = Sample::open("format-6-pending").await;
    sample.assert_all_was_done();
    sample.assert_play_goes_on().await;

    let t = &sample.bot;
    sample.current("post in Berlin").assert_says("Bisher hier gelöst: 1");
    let card = sample.current("weekly in Berlin");
    card.assert_says("Xenia · 0 · entfernt");
    let called_off = "SELECT COUNT(*) FROM games WHERE phase = 'called-off'";
    assert_eq!(t.database.count(called_off), 0, "a removed player's game is played out");
    t.press(&Person::new(2004, "Xenia"), &card, "Anmelden").await.assert_whispers("were removed");
    let manager = MANAGER.at(card.channel);
    let show = t.shown(t.command_of("mancala-server", &manager, "show", &json!({}))).await;
    assert!(show.says("09:00 Europe/Berlin") && show.says("each month"));
}

#[tokio::test(start_paused = true)]
async fn format_7_finishes_all_that_was_pending_and_plays_on() {
    let sample = Sample::open("format-7-pending").await;
    sample.assert_all_was_done();
    sample.assert_play_goes_on().await;
}

#[tokio::test(start_paused = true)]
async fn format_8_finishes_all_that_was_pending_and_keeps_its_series() {
    let sample = Sample::open("format-8-pending").await;
    sample.assert_all_was_done();
    sample.current("replay").assert_says("sowed A");
    let t = &sample.bot;
    t.run(&sample.person("Dee"), "history").await.assert_says("Won 37 to 11");
    let export = t.export(&sample.person("Bob")).await;
    let mut games = export["games"].as_array().unwrap().iter();
    assert!(games.any(|game| game["state"] == "playing" && game["series"]["losses"] == 1));
    sample.assert_play_goes_on().await;
}

#[tokio::test(start_paused = true)]
async fn an_old_hint_keeps_its_pit_and_loses_a_reason_that_may_not_pass_the_test() {
    for (line, gain, advice) in [
        ("CF", "chain", "Try C.\n"),
        ("AB", "capture", "Try C.\n"),
        ("CFAAB", "gradual", "Try C.\n"),
    ] {
        let script = format!(
            "INSERT INTO hints (game_id, sowings, pit, margin, is_proved, line, gain)
             VALUES (1800014327746, '', 'C', 8, 1, '{line}', '{gain}')"
        );
        let sample = Sample::open_after("format-8-pending", &script).await;
        sample.stored_hint().await.assert_says(advice);
    }
}

#[tokio::test(start_paused = true)]
async fn format_9_finishes_all_that_was_pending_and_keeps_its_hint() {
    let sample = Sample::open("format-9-pending").await;
    sample.assert_all_was_done();
    sample.current("analysis").assert_says("Best play wins by 6");
    sample.assert_play_goes_on().await;
    sample.stored_hint().await.assert_says("Try C.\n");
}

#[tokio::test(start_paused = true)]
async fn format_9_becomes_kalahs_with_nothing_lost() {
    let script = "INSERT INTO extra_puzzles
                  SELECT 1400000000000000012, 4, 5, start, solution, '-' FROM puzzles WHERE day = 20833";
    let sample = Sample::open_after("format-9-pending", script).await;
    let t = &sample.bot;
    for table in "games tournaments results standings puzzles puzzle_tries extra_puzzles".split(' ')
    {
        let rows =
            |kind| t.database.count(&format!("SELECT COUNT(*) FROM {table} WHERE kind {kind}"));
        assert!(rows("= 'kalah'") > 0 && rows("<> 'kalah'") == 0, "{table}");
    }
    let export = t.export(&sample.person("Dee")).await;
    assert!(export["extra_puzzle"]["grade"] == 5 && export["ratings"][0]["wins"] == 1);
    assert_eq!(export["oware"]["record"]["wins"], 0);
}

#[tokio::test(start_paused = true)]
async fn format_10_finishes_all_that_was_pending_and_keeps_its_oware() {
    let sample = Sample::open("format-10-pending").await;
    sample.assert_all_was_done();
    let analysis = sample.current("analysis");
    assert!(analysis.says("Oware") && analysis.says("Best play wins"));
    sample.assert_play_goes_on().await;

    let export = sample.bot.export(&Person::new(3001, "Ama")).await;
    let game = &export["games"][0];
    assert!(game["game"] == "oware" && game["state"] == "played-out" && game["review"].is_array());
    assert!(export["ratings"][0]["game"] == "oware" && export["puzzles"][0]["counted"] == true);
    assert!(export["oware"]["extra_puzzle"]["number"] == 1 && export["extra_puzzle"].is_null());
}

#[tokio::test(start_paused = true)]
async fn format_11_finishes_all_that_was_pending_and_keeps_its_deletion() {
    let sample = Sample::open("format-11-pending").await;
    sample.assert_all_was_done();
    sample.assert_play_goes_on().await;
    assert_eq!(sample.bot.database.count("SELECT COUNT(*) FROM deletions"), 1);
}

#[tokio::test(start_paused = true)]
async fn format_11_keeps_its_games_rated_and_an_overdue_duel_learns_to_end() {
    const DUEL: i64 = 1_800_014_326_699;
    let script = format!(
        "UPDATE games SET under_way = 1, is_overdue = 1, calls = 'reminded', deadline = 1800000000
         WHERE id = {DUEL};
         DELETE FROM jobs WHERE key = 'check-clock:{DUEL}'"
    );
    let sample = Sample::open_after("format-11-pending", &script).await;
    let t = &sample.bot;
    let ratings =
        || t.database.count(&format!("SELECT COUNT(rating) FROM results WHERE game_id = {DUEL}"));
    assert_eq!((t.pinged(), ratings()), (vec![sample.person("Cat").id], 0));
    t.advance(Duration::from_hours(14 * 24)).await;
    assert_eq!(ratings(), 2);
}

#[tokio::test(start_paused = true)]
async fn format_12_finishes_all_that_was_pending_and_keeps_who_removed_a_rival() {
    let sample = Sample::open("format-12-pending").await;
    sample.assert_all_was_done();
    sample.assert_play_goes_on().await;
    let export = sample.bot.export(&Person::new(2001, "Uwe")).await;
    assert_eq!(export["ratings"][0]["removed_rival"], true);
    assert_eq!(export["tournaments"][0]["removed_rival"], true);
}

#[tokio::test(start_paused = true)]
async fn format_12_lists_its_ladder_players_and_opens_its_next_weekly_a_day_ahead() {
    const WEEKLY: i64 = 1_799_409_001_697;
    let starts_at = (NOON + DAY * 3).0;
    let opens_at = starts_at - 600;
    // Ama and Dee get ladder results. Only Ama has a standing in the current season.
    let script = format!(
        r#"UPDATE results SET level = 'ladder', rung_before = 3, rung_after = 4 WHERE outcome = 'win';
           UPDATE users SET reset_at_result = 1 WHERE id = 1400000000000000009;
           UPDATE tournaments SET stage = 'scheduled', channel_id = 204, message_id = NULL,
               starts_at = {starts_at}, opens_at = {opens_at}, due_at = {opens_at} WHERE id = {WEEKLY};
           INSERT INTO jobs (key, kind, job, wanted_at, due_at) VALUES ('advance-tournament:{WEEKLY}',
               'advance-tournament', '{{"advance-tournament":{WEEKLY}}}', {opens_at}, {opens_at})"#
    );
    let sample = Sample::open_after("format-12-pending", &script).await;
    let t = &sample.bot;
    let listed = "SELECT user_id FROM standings WHERE rung = 4 ORDER BY user_id";
    assert_eq!(t.database.integers(listed), [3001, sample.person("Dee").id.cast_signed()]);
    assert_eq!(t.export(&Person::new(3001, "Ama")).await["ratings"][0]["wins"], 1);

    t.advance(DAY * 2).await;
    sample.only_post(204, "Weekly Mancala tournament");
}

#[tokio::test(start_paused = true)]
async fn format_13_finishes_all_that_was_pending_and_keeps_the_menus_data() {
    let sample = Sample::open("format-13-pending").await;
    sample.assert_all_was_done();
    let t = &sample.bot;
    let ama = &Person::new(3001, "Ama");
    let export = t.export(ama).await;
    assert!(export["picker"]["rules"] == "avalanche" && export["ratings"][0]["rung"] == 5);
    let restricted = Channel { id: 302, guild: Some(300), ..Channel::MAIN_CHANNEL };
    t.run(&ama.at(restricted), "tournament").await.assert_whispers("Manage Server");

    sample.assert_play_goes_on().await;
    assert!(t.pinged().contains(&ama.id));
}

#[tokio::test(start_paused = true)]
async fn format_13_keeps_a_hints_own_capture_and_completes_an_old_review_when_it_is_opened() {
    let script = "UPDATE games SET start = '1,1,1,0,0,2,15/1,0,7,0,1,0,20', sowings = 'A' WHERE id = 1800014327746;
                  UPDATE hints SET reason = 'capture', line = 'C'";
    let sample = Sample::open_after("format-13-pending", script).await;
    sample.stored_hint().await.assert_says("Try C. Sowing 🔵 C captures 8.");

    let t = &sample.bot;
    let ama = &Person::new(3001, "Ama");
    assert!(t.export(ama).await["games"][0]["review"].is_array());
    let history = t.run(ama, "history").await;
    let review = t.shown(t.use_control(ama, &history, history.controls().next().unwrap())).await;
    t.once(&review, |review| review.offers("Find better moves")).await;
    assert_eq!(t.export(ama).await["oware"]["reviewed"].as_array().unwrap().len(), 1);
}

#[tokio::test(start_paused = true)]
async fn format_14_finishes_all_that_was_pending_and_keeps_the_coachs_data() {
    let sample = Sample::open("format-14-pending").await;
    sample.assert_all_was_done();
    let t = &sample.bot;
    let ama = &Person::new(3001, "Ama");
    t.run(ama, "stats").await.assert_says("Reviewed games 1");
    t.run_with(ama, "learn", json!({"game": "oware"}))
        .await
        .assert_says("Lessons finished: 1 of 10");
    t.through_menu(ama, &["My mistakes"]).await.assert_says("Find a better pit");
    sample.assert_play_goes_on().await;
}

#[tokio::test(start_paused = true)]
async fn format_15_finishes_all_that_was_pending_and_keeps_auto() {
    let sample = Sample::open("format-15-pending").await;
    sample.assert_all_was_done();
    let board = sample.bot.press(&sample.person("Yaw"), &sample.named["ending"], "D").await;
    assert_eq!(board.playable(), ["C", "E"]);
    sample.assert_play_goes_on().await;
}

#[tokio::test(start_paused = true)]
async fn format_15_keeps_an_offer_to_split() {
    let sample = Sample::open("format-15-pending").await;
    let end = sample.bot.press(&sample.person("Yaw"), &sample.named["ending"], "Split").await;
    end.assert_says("Yaw won 25 to 23");
}
