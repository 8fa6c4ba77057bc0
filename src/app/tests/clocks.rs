use super::*;
use crate::game::{Clock, Ending};
use crate::rules::Side;

const SECOND: Duration = Duration::from_secs(1);
const MINUTE: Duration = Duration::from_mins(1);

impl Club {
    /// Ann is to move, and has five minutes.
    async fn fast_duel(&self) -> Game {
        self.duel(ann(), bob(), Options { clock: Clock::FiveMinutes, ..Options::default() }).await
    }

    async fn outcome(&self, member: Member, game: &mut Game, action: Action) -> TapOutcome {
        let tapped = self.try_act(member, game, action).await.unwrap();
        *game = tapped.game;
        tapped.outcome
    }

    async fn stay_up_for(&mut self, time: Duration) {
        for _ in 0..time.as_secs() / HEARTBEAT.as_secs() {
            self.wait(HEARTBEAT);
            self.note_alive(self.now).await.unwrap();
        }
    }
}

#[tokio::test]
async fn a_move_just_before_the_deadline_counts_and_a_claim_just_after_it_wins() {
    let mut club = Club::open().await;
    let (moved_in, left) = (club.fast_duel().await, club.fast_duel().await);
    club.wait(5 * MINUTE);
    let deadline = club.now;
    assert_eq!(
        refusal(club.try_act(bob(), &left, Action::ClaimWin).await),
        Refusal::TimeLeft { deadline }
    );
    let moved_in = club.act(ann(), &moved_in, Action::Sow(Pit::F)).await;
    assert_eq!(moved_in.deadline, club.now + 5 * MINUTE);

    club.wait(SECOND);
    assert_eq!(refusal(club.try_act(ann(), &left, Action::ClaimWin).await), Refusal::YourOwnTurn);
    let claimed = club.act(bob(), &left, Action::ClaimWin).await;
    assert_eq!(claimed.phase, Phase::finished(Ending::OutOfTime(Side::Blue)));
    assert_eq!(club.record(bob()).await.total().wins, 1);
}

#[tokio::test]
async fn a_late_move_and_a_claim_that_race_give_one_result() {
    for claim_leads in [true, false] {
        let mut club = Club::open().await;
        let game = club.fast_duel().await;
        club.wait(6 * MINUTE);
        let mut taps = [(ann(), Action::Sow(Pit::F)), (bob(), Action::ClaimWin)];
        taps.rotate_left(usize::from(claim_leads));
        let raced = taps.map(|(member, action)| club.try_act(member, &game, action));
        assert!(futures_util::future::join_all(raced).await.iter().all(Result::is_ok));

        let after = club.game(game.id).await.unwrap();
        let (has_moved, played) =
            (after.history != game.history, club.record(ann()).await.total().played());
        assert_eq!((has_moved, played), (after.is_open(), u32::from(!after.is_open())));
    }
}

#[tokio::test]
async fn downtime_forfeits_nobody() {
    let mut club = Club::open().await;
    club.note_start(club.now).await.unwrap();
    let (duel, solo) = (club.fast_duel().await, club.solo().await);
    club.stay_up_for(4 * MINUTE).await;

    club.wait(Duration::from_hours(24 * 30));
    club.note_start(club.now).await.unwrap();
    let deadline = club.now + MINUTE;
    assert_eq!(
        refusal(club.try_act(bob(), &duel, Action::ClaimWin).await),
        Refusal::TimeLeft { deadline }
    );
    assert!(club.act(ann(), &solo, Action::Sow(Pit::C)).await.is_open());

    // The gateway drops, and the claim arrives before the first heartbeat after it.
    club.wait(60 * MINUTE);
    let deadline = club.now + MINUTE;
    assert_eq!(
        refusal(club.try_act(bob(), &duel, Action::ClaimWin).await),
        Refusal::TimeLeft { deadline }
    );

    club.stay_up_for(MINUTE + HEARTBEAT).await;
    assert_eq!(club.act(bob(), &duel, Action::ClaimWin).await.winner(), Some(Side::Red));
}

#[tokio::test]
async fn only_a_turn_that_passes_to_an_absent_listener_summons() {
    let mut club = Club::open().await;
    let game = &mut club.duel(ann(), bob(), Options::default()).await;
    club.wait(2 * MINUTE - SECOND);
    assert_eq!(club.outcome(ann(), game, Action::Sow(Pit::F)).await, TapOutcome::Redraw);

    club.wait(2 * MINUTE);
    assert_eq!(
        club.outcome(bob(), game, Action::Sow(Pit::B)).await,
        TapOutcome::Redraw,
        "an extra turn"
    );
    assert_eq!(club.outcome(bob(), game, Action::Sow(Pit::A)).await, TapOutcome::Summon(ann().id));
    assert_eq!(club.outcome(bob(), game, Action::Resign).await, TapOutcome::Redraw);

    club.change_preferences(bob().id, |chosen| chosen.is_muted = true).await.unwrap();
    club.wait(60 * MINUTE);
    assert_eq!(club.outcome(ann(), game, Action::Sow(Pit::A)).await, TapOutcome::Redraw);
    assert_eq!(refusal(club.try_act(ann(), game, Action::Nudge).await), Refusal::Muted);
}

#[tokio::test]
async fn a_late_accept_summons_a_challenger_who_moves_first() {
    let mut club = Club::open().await;
    let game = &mut club.ann_meets(Player::Vacant).await.unwrap();
    club.wait(2 * MINUTE);
    assert_eq!(club.outcome(bob(), game, Action::Accept).await, TapOutcome::Summon(ann().id));
}

#[tokio::test]
async fn nudges_are_spaced_out() {
    let mut club = Club::open().await;
    let game = &mut club.duel(ann(), bob(), Options::default()).await;
    assert_eq!(club.outcome(bob(), game, Action::Nudge).await, TapOutcome::Summon(ann().id));
    let next = club.now + Duration::from_hours(6);
    assert_eq!(
        refusal(club.try_act(bob(), game, Action::Nudge).await),
        Refusal::NudgedRecently { next }
    );
    club.wait(Duration::from_hours(6));
    assert_eq!(club.outcome(bob(), game, Action::Nudge).await, TapOutcome::Summon(ann().id));
}

#[tokio::test]
async fn neither_a_repost_nor_an_unnoticed_outage_runs_the_clock_down() {
    let mut club = Club::open().await;
    let game = club.fast_duel().await;
    club.wait(5 * MINUTE - SECOND);
    club.resume(&club.visit(bob()), game.id).await.unwrap();
    let deadline = club.now + MINUTE;
    assert_eq!(club.game(game.id).await.unwrap().deadline, deadline);

    club.wait(MINUTE + SECOND);
    club.note_outage(MINUTE, club.now).await.unwrap();
    assert_eq!(club.game(game.id).await.unwrap().deadline, deadline + MINUTE);
}

#[tokio::test]
async fn a_nudge_at_the_last_moment_leaves_time_to_find_the_new_message() {
    let mut club = Club::open().await;
    let game = club.fast_duel().await;
    club.wait(5 * MINUTE - SECOND);
    assert_eq!(club.act(bob(), &game, Action::Nudge).await.deadline, club.now + MINUTE);
}

#[tokio::test]
async fn a_player_who_looks_in_has_not_abandoned_the_computer() {
    let mut club = Club::open().await;
    let (resumed, asked, left) = (club.solo().await, club.solo().await, club.solo().await);
    club.wait(Duration::from_hours(24 * 13));
    club.resume(&club.visit(ann()), resumed.id).await.unwrap();
    club.act(ann(), &asked, Action::Resign).await;

    club.wait(Duration::from_hours(24 * 2));
    let open = club.open_games(&club.visit(ann())).await.unwrap();
    let is_open = |game: Game| open.iter().any(|open| open.id == game.id);
    assert_eq!([resumed, asked, left].map(is_open), [true, true, false]);
}
