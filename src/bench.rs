//! The internals that benchmarks and tools use. Only the `bench` feature has them: they are no API.

use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

use crate::app::search_pool::COACH_TIME;
use crate::chat::{ChannelId, GuildId, Language, Member, MessageId, Timestamp, UserId, Zone};
use crate::coach::{self, Day, Gain, Grade, Reason, Review, Reviewer};
use crate::engine::{self, Engine, Rung};
use crate::game::{Board, GameId, History, TournamentId};
use crate::rules::{BySide, IllegalMove, Pit, Position, Rules, Side};
use crate::tournament::{Advance, Decision, Plan, Request, Thread, Tournament, Venue};
use crate::view::art;

/// The numbers of the ladder's rungs.
pub const RUNGS: RangeInclusive<u8> = Rung::NUMBERS;

/// The pit that a rung sows.
pub fn rung_move(number: u8, position: Position, rules: Rules, seed: u64) -> Option<Pit> {
    Rung::new(number)?.choose(position, rules, seed)
}

/// A game's start and sowings.
pub struct Game(History);

/// A game with its review.
pub struct Reviewed<'a> {
    history: &'a History,
    review: Review,
}

impl Game {
    /// Plays `pits` from `start`.
    pub fn new(start: Position, rules: Rules, pits: &[Pit]) -> Result<Self, IllegalMove> {
        let board = Board { position: start, mover: Side::Blue };
        let history = History::line(board, rules, pits.iter().copied())?;
        Ok(Self(history))
    }

    /// Works its review out.
    pub fn review(&self, engine: &Engine) -> Reviewed<'_> {
        let review = Reviewer::new(&self.0).finish(engine, |_| {});
        Reviewed { history: &self.0, review }
    }

    /// Whether a hint before move `index` names a capture, a chain or a sweep.
    pub fn hint_is_concrete(&self, engine: &Engine, index: usize) -> bool {
        let hint = coach::hint(engine, &self.0.first(index), None, &mut in_time());
        hint.is_some_and(|hint| is_concrete(&hint.reason))
    }

    /// Its GIF.
    pub fn replay(&self) -> Vec<u8> {
        art::replay(&self.0, None, &names())
    }

    /// What `Watch` shows after this many `moves`. `None` if it is not offered.
    pub fn watch(&self, moves: usize) -> Option<Vec<u8>> {
        let history = self.0.first(moves);
        let turn = history.hard_turn()?;
        Some(art::latest_moves(&history, turn.start, &names()))
    }
}

fn names() -> BySide<String> {
    BySide { blue: "Ann".to_owned(), red: "Bob".to_owned() }
}

impl Reviewed<'_> {
    /// How many moves it proved.
    pub fn proved_moves(&self) -> usize {
        let assessments = self.review.assessments(self.history);
        assessments.iter().filter(|made| made.before.is_proved()).count()
    }

    /// For each mistake of at least this `cost`, whether its reason names a capture, a chain or a sweep.
    pub fn mistakes_are_concrete(&self, engine: &Engine, cost: u8) -> Vec<bool> {
        let mut are_concrete = Vec::new();
        for made in self.review.assessments(self.history) {
            if made.cost >= cost {
                let explained = coach::explain(engine, self.history, made, &mut in_time());
                are_concrete.push(explained.reason.as_ref().is_some_and(is_concrete));
            }
        }
        are_concrete
    }

    /// Works out the step of move `index`, and says whether all its values are proved.
    pub fn step(&self, engine: &Engine, index: usize) -> bool {
        let examined = coach::examine(engine, self.history, &self.review, index, &mut in_time());
        examined.is_some_and(|(_, values)| values.are_proved())
    }
}

/// Makes the puzzle for this many days since the Unix epoch.
pub fn daily_puzzle(engine: &Engine, day: u32) {
    std::hint::black_box(coach::puzzle_for(engine, Day(day)));
}

/// Makes an extra puzzle of the highest grade.
pub fn hardest_puzzle(engine: &Engine, seed: u64) {
    std::hint::black_box(coach::puzzle_of_grade(engine, Grade::HIGHEST, seed));
}

/// How long each round takes to pair, in a full tournament of nine rounds with random results.
pub fn pairing_times(seed: u64) -> Vec<Duration> {
    let now = Timestamp(0);
    let rng = &mut StdRng::seed_from_u64(seed);
    let plan = Plan::new(Request { rounds: Some(9), ..Request::default() }, now);
    let venue = Venue {
        guild: GuildId(1),
        channel: ChannelId(1),
        message: Some(MessageId(1)),
        thread: Thread::Unavailable,
        language: Language::English,
    };
    let mut tournament = Tournament::new(TournamentId(1), None, plan, venue);
    for id in 0..*Tournament::ENTRANTS.end() as u64 {
        tournament.join(&Member { id: UserId(id), name: String::new() }).expect("there is room");
    }
    let mut times = Vec::new();
    for _ in 0..9 {
        tournament.due_at = Some(now);
        let started = Instant::now();
        assert_eq!(
            tournament.advance(now, &Zone::default(), true, rng, || GameId(0)),
            Some(Advance::Paired)
        );
        times.push(started.elapsed());

        let round = tournament.field.rounds.last_mut().expect("a round was paired");
        for pairing in &mut round.pairings {
            pairing.decision =
                [Decision::FirstWon, Decision::SecondWon, Decision::Drawn].choose(rng).copied();
        }
    }
    times
}

/// Trains the solver's move ordering. `on_round` is called with the number of samples so far.
pub fn train_ordering(on_round: impl FnMut(usize)) -> Vec<u8> {
    engine::train_ordering(on_round).to_vec()
}

fn is_concrete(reason: &Reason) -> bool {
    reason.gain != Gain::Gradual
}

/// A watcher that gives a search as long as an idle bot would.
fn in_time() -> impl FnMut(u64) -> bool {
    let started = Instant::now();
    move |_| started.elapsed() < COACH_TIME
}
