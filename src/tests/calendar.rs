//! A server's time zone, and everything that is scheduled by it.

use std::time::{Duration, SystemTime};

use jiff::{ToSpan, ZonedDateTime};
use rand::rngs::ChaCha12Rng;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use super::harness::{ANN, BOB, Channel, MANAGER, Message, Person, until};
use super::simulated_bot::SimulatedBot;
use crate::chat::{DAY, Timestamp};
use crate::coach::Day;

/// Each zone changes its clocks on different days, and Lord Howe by half an hour. London's changes
/// move its hour across midnight UTC.
const COMMUNITIES: [Community; 4] = [
    Community { guild: 200, zone: "America/New_York", hour: 9 },
    Community { guild: 300, zone: "Europe/Berlin", hour: 18 },
    Community { guild: 400, zone: "Australia/Lord_Howe", hour: 7 },
    Community { guild: 500, zone: "Europe/London", hour: 0 },
];
/// A post may be this late, since a restart at that moment delays it for a few seconds.
const MAX_LATENESS: Duration = Duration::from_secs(30);

struct Community {
    guild: u64,
    zone: &'static str,
    hour: i8,
}

/// The times of one run: its start, its outage and its end.
struct Run {
    start: Timestamp,
    outage: std::ops::Range<Timestamp>,
    end: Timestamp,
}

fn at(time: &str) -> Timestamp {
    Timestamp(time.parse::<jiff::Timestamp>().unwrap().as_second())
}

impl SimulatedBot {
    async fn manage_in(&self, channel: Channel, command: &str, options: Value) -> Message {
        self.shown(self.command_of("mancala-server", &MANAGER.at(channel), command, &options)).await
    }

    async fn advance_to(&self, time: Timestamp) {
        self.advance(time.since(self.now())).await;
    }

    /// When each message in the channel that says `words` was posted.
    fn times_of(&self, channel: Channel, words: &str) -> Vec<Timestamp> {
        let history = self.state().history.clone().unwrap();
        let posted_at = |message: Message| {
            let first = history.iter().find(|sighting| sighting.message == message.id).unwrap();
            Timestamp(0) + first.at.duration_since(SystemTime::UNIX_EPOCH).unwrap()
        };
        let said = self.messages_saying(words).into_iter();
        said.filter(|message| message.channel == channel).map(posted_at).collect()
    }
}

impl Community {
    fn channel(&self) -> Channel {
        Channel { id: self.guild + 1, guild: Some(self.guild), ..Channel::MAIN_CHANNEL }
    }

    async fn set_up(&self, t: &SimulatedBot) {
        let channel = self.channel();
        let id = channel.id.to_string();
        t.manage_in(channel, "timezone", json!({"zone": self.zone.to_lowercase()})).await;
        t.manage_in(channel, "daily", json!({"channel": id, "hour": self.hour})).await;
        t.manage_in(channel, "seasons", json!({"every": "month"})).await;
        t.run_with(&MANAGER.at(channel), "tournament", json!({"weekly": true})).await;
    }

    fn local(&self, time: Timestamp) -> ZonedDateTime {
        jiff::Timestamp::from_second(time.0).unwrap().in_tz(self.zone).unwrap()
    }

    /// The times after the run's start that are some number of `steps` from `first`.
    fn every(&self, first: &ZonedDateTime, step: jiff::Span, run: &Run) -> Vec<Timestamp> {
        let times = (0..).map(|count| Timestamp((first + step * count).timestamp().as_second()));
        times.skip_while(|&time| time <= run.start).take_while(|&time| time < run.end).collect()
    }

    fn assert_kept_its_calendar(&self, t: &SimulatedBot, run: &Run) {
        let start = self.local(run.start);
        let back_at = run.outage.end;
        let held_up = |time| if run.outage.contains(&time) { back_at } else { time };

        let first_hour = start.with().hour(self.hour).minute(0).second(0).build().unwrap();
        let mut posts = self.every(&first_hour, 1.day(), run);
        posts.dedup_by_key(|time| Day::of(*time));
        posts.retain(|&time| Day::of(time) != Day::of(run.start));
        posts.retain(|&time| Day::of(held_up(time)) == Day::of(time));
        let posts = [run.start].into_iter().chain(posts.into_iter().map(held_up));
        self.assert_posted(t, "Blue to move", posts.collect());

        let first_start = self.local(run.start + Duration::from_mins(10));
        let until_last_start = Run { end: run.end + DAY, outage: run.outage.clone(), ..*run };
        let mut sign_ups = vec![run.start];
        for starts_at in self.every(&first_start, 1.week(), &until_last_start).into_iter().skip(1) {
            sign_ups
                .extend(Some(held_up(starts_at - DAY)).filter(|&opens_at| opens_at < starts_at));
        }
        self.assert_posted(t, "Weekly Mancala tournament", sign_ups);

        let first_month = start.first_of_month().unwrap().start_of_day().unwrap();
        let ends = self.every(&first_month, 1.month(), run);
        self.assert_posted(t, "Highest ratings", ends.into_iter().map(held_up).collect());
    }

    fn assert_posted(&self, t: &SimulatedBot, words: &str, due: Vec<Timestamp>) {
        let posted = t.times_of(self.channel(), words);
        for (&posted, &due) in posted.iter().zip(&due) {
            let is_on_time = (due..due + MAX_LATENESS).contains(&posted);
            assert!(is_on_time, "{words}: at {} for {}", self.local(posted), self.local(due));
        }
        assert_eq!(posted.len(), due.len(), "{words} in {}", self.zone);
    }
}

/// Stores the same puzzle for every day, since generating hundreds would take minutes.
fn stock_puzzles(t: &SimulatedBot, run: &Run) {
    let days = Day::of(run.start).0..=Day::of(run.end).0;
    let row = |day| format!("({day}, '0,0,0,0,0,1,29/1,0,0,0,0,0,17', 'F')");
    let rows: Vec<_> = days.map(row).collect();
    t.database
        .execute(&format!("INSERT INTO puzzles (day, start, solution) VALUES {}", rows.join(",")));
}

async fn run_and_check_schedules(run: Run) {
    let mut t = SimulatedBot::unstarted();
    let rng = &mut ChaCha12Rng::seed_from_u64(1);
    t.advance_to(run.start).await;
    t.start().await;
    t.state().history = Some(Vec::new());
    stock_puzzles(&t, &run);
    for community in &COMMUNITIES {
        community.set_up(&t).await;
    }
    while t.now() < run.end {
        // A season that nobody has played in is not closed.
        for channel in COMMUNITIES.iter().map(Community::channel) {
            t.beats(&ANN.at(channel), &BOB.at(channel)).await;
        }
        // Posts are due on the hour, so some restarts come in the middle of one.
        let hour = Duration::from_hours(rng.random_range(0..24));
        let restart_at = t.now().midnight() + DAY * rng.random_range(3..15) + hour;
        if t.now() < run.outage.start && run.outage.start <= restart_at {
            t.advance_to(run.outage.start).await;
            t.kill();
            t.advance_to(run.outage.end).await;
            t.start().await;
        } else {
            t.advance_to(restart_at.min(run.end)).await;
            t.advance(Duration::from_millis(rng.random_range(0..100))).await;
            t.restart().await;
        }
    }
    for community in &COMMUNITIES {
        community.assert_kept_its_calendar(&t, &run);
    }
}

#[tokio::test(start_paused = true)]
async fn all_comes_once_and_on_time_through_clock_changes_and_an_outage() {
    let outage = at("2027-03-29T03:20Z")..at("2027-04-01T10:20Z");
    run_and_check_schedules(Run {
        start: at("2027-03-26T12:10Z"),
        outage,
        end: at("2027-04-09T14:20Z"),
    })
    .await;
}

#[tokio::test(start_paused = true)]
#[ignore = "it takes several seconds"]
async fn all_comes_once_and_on_time_for_a_year() {
    let outage = at("2027-06-27T03:20Z")..at("2027-07-04T10:20Z");
    run_and_check_schedules(Run {
        start: at("2027-01-15T12:10Z"),
        outage,
        end: at("2028-01-16T12:20Z"),
    })
    .await;
}

#[tokio::test(start_paused = true)]
async fn a_zone_is_suggested_while_it_is_typed_and_an_unknown_one_is_refused() {
    let t = SimulatedBot::new().await;
    for (typed, first) in [("new y", "America/New_York"), ("", "UTC"), ("a", "Africa/Abidjan")] {
        t.type_into(MANAGER, "timezone", "zone", typed);
        assert_eq!(until("suggestions", || t.state().suggestions.take()).await[0], first);
    }
    t.manage("timezone", json!({"zone": "Mars"}))
        .await
        .assert_whispers("no time zone of that name");
    let by_ann = t.command_of("mancala-server", ANN, "timezone", &json!({"zone": "Asia/Tokyo"}));
    t.shown(by_ann).await.assert_whispers("Manage Server");
    t.manage("show", json!({})).await.assert_says("Time zone: UTC");
    let set = t.manage("timezone", json!({"zone": "ASIA/tokyo"})).await;
    set.assert_whispers("Asia/Tokyo, where it is 21:00");
}

#[tokio::test(start_paused = true)]
async fn a_new_zone_moves_the_next_post_and_the_seasons_end_and_repeats_neither() {
    let mut t = SimulatedBot::unstarted();
    t.advance_to(at("2027-01-31T12:00Z")).await;
    t.start().await;
    t.manage("timezone", json!({"zone": "Asia/Tokyo"})).await;
    t.manage("daily", json!({"channel": Channel::MAIN_CHANNEL.id.to_string(), "hour": 9})).await;
    t.manage("seasons", json!({"every": "month"})).await;
    t.beats(ANN, BOB).await;
    t.advance_to(at("2027-01-31T16:00Z")).await;
    t.beats(ANN, BOB).await;
    let moved = t.manage("timezone", json!({"zone": "America/Los_Angeles"})).await;
    moved.assert_says(&format!("The next comes <t:{}:R>", at("2027-02-01T09:00-08").0));
    moved.assert_says(&format!("This season ends <t:{}:R>", at("2027-03-01T00:00-08").0));
    t.advance_to(at("2027-02-01T16:00Z")).await;
    assert_eq!(
        (t.messages_saying("Blue to move").len(), t.messages_saying("is over").len()),
        (1, 1)
    );
}

#[tokio::test(start_paused = true)]
async fn an_empty_season_goes_on_and_none_closes_once_that_is_turned_off() {
    let mut t = SimulatedBot::unstarted();
    t.advance_to(at("2027-03-31T23:00Z")).await;
    t.start().await;
    let unseen = json!({"every": "quarter", "channel": Channel::OTHER_CHANNEL.id.to_string()});
    t.manage("seasons", unseen).await.assert_whispers("The channel is gone");
    t.manage("seasons", json!({"every": "quarter"})).await.assert_whispers("each quarter");
    t.advance(Duration::from_hours(2)).await;
    let end = at("2027-07-01T00:00Z");
    t.run(ANN, "leaderboard").await.assert_says(&format!("This season ends <t:{}:R>", end.0));
    let show = t.manage("show", json!({})).await;
    assert!(show.says("Season 1") && t.messages_saying("is over").is_empty());
    t.manage("seasons", json!({"every": "off"})).await.assert_whispers("only when a manager");
    assert_eq!(t.database.pending(), 0);
}

#[tokio::test(start_paused = true)]
async fn scheduled_posts_follow_the_servers_locale_unless_it_is_the_default_or_overruled() {
    let mut t = SimulatedBot::unstarted();
    t.advance_to(at("2027-01-31T23:00Z")).await;
    t.start().await;
    t.state().rewrite = Some(Box::new(|event| {
        event["guild_locale"] = json!(if event["guild_id"] == "200" { "en-US" } else { "de" });
    }));
    t.manage_in(COMMUNITIES[2].channel(), "language", json!({"language": "es"})).await;
    for channel in COMMUNITIES[..3].iter().map(Community::channel) {
        let manager = &Person { locale: "fr", ..MANAGER.at(channel) };
        let daily = json!({"channel": channel.id.to_string()});
        t.shown(t.command_of("mancala-server", manager, "daily", &daily)).await;
        t.shown(t.command_of("mancala-server", manager, "seasons", &json!({"every": "month"})))
            .await;
        t.run_with(manager, "tournament", json!({"weekly": true})).await;
    }
    for channel in COMMUNITIES[..2].iter().map(Community::channel) {
        t.beats(&ANN.at(channel), &BOB.at(channel)).await;
    }
    t.advance(Duration::from_hours(2)).await;
    let servers = |words| {
        Vec::from_iter(t.messages_saying(words).iter().filter_map(|post| post.channel.guild))
    };
    assert_eq!(["Résolutions ici", "hebdomadaire", "saison 2"].map(servers), [[200]; 3]);
    assert_eq!(["hier gelöst", "Wöchentliches", "Saison 2"].map(servers), [[300]; 3]);
    assert_eq!(["resuelto aquí", "semanal"].map(servers), [[400]; 2]);
}

#[tokio::test(start_paused = true)]
async fn a_tournament_starts_on_its_day_and_hour_in_the_servers_zone() {
    let mut t = SimulatedBot::unstarted();
    // This is a Friday evening in Berlin, nine days before its clocks go forward.
    t.advance_to(at("2027-03-19T19:30+01")).await;
    t.start().await;
    t.manage("timezone", json!({"zone": "Europe/Berlin"})).await;
    for (id, (options, start)) in (110..).zip([
        (json!({"day": "friday", "hour": 20}), "2027-03-19T20:00+01"),
        (json!({"day": "friday"}), "2027-03-26T19:00+01"),
        (json!({"day": "monday", "hour": 0}), "2027-03-22T00:00+01"),
        (json!({"hour": 8}), "2027-03-20T08:00+01"),
    ]) {
        let organiser = ANN.at(Channel { id, ..Channel::MAIN_CHANNEL });
        let card = t.run_with(&organiser, "tournament", options).await;
        card.assert_says(&format!("It starts <t:{}:", at(start).0));
    }
    let both = json!({"day": "friday", "starts_in": 5});
    t.run_with(ANN, "tournament", both).await.assert_whispers("not both");

    t.run_with(MANAGER, "tournament", json!({"day": "friday", "weekly": true})).await;
    let next_start = at("2027-04-02T19:00+02");
    t.advance_to(next_start - DAY + MAX_LATENESS).await;
    let card = t.messages_saying("Nobody has joined yet").pop().unwrap();
    card.assert_says(&format!("It starts <t:{}:", next_start.0));
}
