//! Internals for benchmarks and tools. They need the `bench` feature, and are not public API.

use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use rand::SeedableRng;
use rand::rngs::ChaCha12Rng;
use rand::seq::IndexedRandom;

use crate::chat::{ChannelId, GuildId, Language, Member, MessageId, Timestamp, UserId, Zone};
use crate::engine::{self, Rung};
use crate::game::{GameId, TournamentId};
use crate::rules::{Pit, Position, Rules, State};
use crate::tournament::{
    Advance, PairingResult, Plan, ThreadState, Tournament, TournamentRequest, Venue,
};

pub mod oware;
pub mod teaching;
mod variant;

pub use variant::Variant;

/// The numbers of the ladder's rungs.
pub const RUNGS: RangeInclusive<u8> = Rung::NUMBERS;

/// The pit that a rung sows.
pub fn rung_move(number: u8, position: Position, rules: Rules, seed: u64) -> Option<Pit> {
    Rung::new(number)?.choose(&State::Kalah(position, rules), seed)
}

/// How long each round takes to pair, in a full tournament of nine rounds with random results.
pub fn pairing_times(seed: u64) -> Vec<Duration> {
    let now = Timestamp(0);
    let rng = &mut ChaCha12Rng::seed_from_u64(seed);
    let plan = Plan::new(
        TournamentRequest { rounds: Some(9), ..TournamentRequest::default() },
        &Zone::default(),
        now,
    );
    let venue = Venue {
        guild: GuildId(1),
        channel: ChannelId(1),
        message: Some(MessageId(1)),
        thread: ThreadState::Unavailable,
        language: Language::English,
    };
    let mut tournament = Tournament::new(TournamentId(1), None, plan, venue);
    for id in 0..*Tournament::ENTRANT_RANGE.end() as u64 {
        tournament.join(&Member { id: UserId(id), name: String::new() }).expect("there is room");
    }
    let results = [PairingResult::FirstWon, PairingResult::SecondWon, PairingResult::Drawn];
    let mut times = Vec::new();
    for _ in 0..9 {
        tournament.due_at = Some(now);
        let started = Instant::now();
        let advance = tournament.advance(now, &Zone::default(), true, rng, || GameId(0));
        assert_eq!(advance, Some(Advance::Paired));
        times.push(started.elapsed());

        let round = tournament.field.rounds.last_mut().expect("a round was paired");
        for pairing in &mut round.pairings {
            pairing.decision = results.choose(rng).copied();
        }
    }
    times
}

/// Trains the solver's move ordering. `on_round` is called with the number of samples so far.
pub fn train_ordering(on_round: impl FnMut(usize)) -> Vec<u8> {
    engine::train_ordering(on_round).to_vec()
}

/// The networks that evaluate positions.
#[derive(Clone, Copy)]
pub enum ValueNetwork {
    /// For Kalah's rule sets with captures.
    Kalah,
    /// For Kalah under Avalanche's rules.
    Avalanche,
    /// For Oware.
    Oware,
}

/// Trains a value network. `on_round` is called with each round's number and typical error.
pub fn train_network(
    network: ValueNetwork,
    rounds: u16,
    on_round: impl FnMut(u16, f32),
) -> Vec<u8> {
    match network {
        ValueNetwork::Kalah => engine::train_kalah(Rules::Standard, rounds, on_round),
        ValueNetwork::Avalanche => engine::train_kalah(Rules::Avalanche, rounds, on_round),
        ValueNetwork::Oware => engine::train_oware(rounds, on_round),
    }
}
