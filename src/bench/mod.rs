//! Internals for benchmarks and tools. They need the `bench` feature, and are not public API.

use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use rand::SeedableRng;
use rand::rngs::ChaCha12Rng;
use rand::seq::IndexedRandom;

use crate::app::search_pool::COACH_TIME;
use crate::chat::{ChannelId, GuildId, Language, Member, MessageId, Timestamp, UserId, Zone};
use crate::coach::{self, Analysis, AnalysisPosition, AnalysisStage, Day, Grade, Review};
use crate::engine::{self, Engine, Rung};
use crate::game::{Board, GameId, History, TournamentId};
use crate::rules::{BySide, GameKind, IllegalMove, Pit, Position, Rulebook, Rules, Side, State};
use crate::tournament::{
    Advance, PairingResult, Plan, ThreadState, Tournament, TournamentRequest, Venue,
};
use crate::view::art;

pub mod oware;
pub mod teaching;

/// The numbers of the ladder's rungs.
pub const RUNGS: RangeInclusive<u8> = Rung::NUMBERS;

/// The pit that a rung sows.
pub fn rung_move(number: u8, position: Position, rules: Rules, seed: u64) -> Option<Pit> {
    Rung::new(number)?.choose(&State::Kalah(position, rules), seed)
}

/// A game's start and sowings.
pub struct Game(History);

/// A game with its review.
pub struct Reviewed<'a> {
    history: &'a History,
    review: Review,
}

/// How long an analysis took.
pub struct Analysed {
    /// The time until a winning turn was first shown, if one was.
    pub winning_turn: Option<Duration>,
    /// The time until every pit's value was proved, if they all were.
    pub proof: Option<Duration>,
}

impl Game {
    /// Plays `pits` from `start`.
    pub fn new(start: Position, rules: Rules, pits: &[Pit]) -> Result<Self, IllegalMove> {
        let board = Board { position: start, mover: Side::Blue, rulebook: Rulebook::Kalah(rules) };
        let history = History::from_board(board).then(pits.iter().copied())?;
        Ok(Self(history))
    }

    /// Computes the game's review.
    pub fn review(&self, engine: &Engine) -> Reviewed<'_> {
        let review = coach::review(engine, &self.0, coach::REVIEW_NODES, |_| {});
        Reviewed { history: &self.0, review }
    }

    /// Whether a hint before move `index` names a cause.
    pub fn hint_is_concrete(&self, engine: &Engine, index: usize) -> bool {
        let hint = coach::hint(engine, &self.0.prefix(index), None, &mut in_time());
        hint.is_some_and(|hint| hint.reason.is_some())
    }

    /// How many moves it has.
    pub fn moves(&self) -> usize {
        self.0.moves().len()
    }

    /// The game's replay, as a GIF.
    pub fn replay(&self) -> Vec<u8> {
        art::replay(&self.0, self.0.board(), None, &names())
    }

    /// What `Watch` shows after this many `moves`. `None` if it is not offered.
    pub fn watch(&self, moves: usize) -> Option<Vec<u8>> {
        let history = self.0.prefix(moves);
        let turn = history.complex_last_turn()?;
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
        assessments.iter().filter(|mv| mv.is_proved()).count()
    }

    /// For each of the mistakes that it examined, whether it names a cause.
    pub fn causes_named(&self) -> Vec<bool> {
        self.review.mistakes.iter().map(|mistake| mistake.cause.is_some()).collect()
    }

    /// Computes the review's page for move `index`, and returns whether all its values are proved.
    pub fn step(&self, engine: &Engine, index: usize) -> bool {
        let explained = coach::explain(engine, self.history, &self.review, index, &mut in_time());
        explained.is_some_and(|explained| explained.values.are_proved())
    }
}

/// Analyses a position as an idle bot would.
pub fn analyse(engine: &Engine, position: Position, rules: Rules) -> Analysed {
    let started = Instant::now();
    let root = AnalysisPosition { position, rulebook: Rulebook::Kalah(rules) };
    let mut winning_turn = None;
    let mut tries = 0;
    loop {
        let found = Analysis::of(engine, root, &mut in_time());
        tries += 1;
        if found.turn.board().certain_winner() == Some(Side::Blue) {
            winning_turn.get_or_insert(started.elapsed());
        }
        if found.stage_after(tries) == AnalysisStage::Final {
            let proof = found.values.are_proved().then(|| started.elapsed());
            return Analysed { winning_turn, proof };
        }
    }
}

/// Makes the puzzle for this many days since the Unix epoch.
pub fn daily_puzzle(engine: &Engine, day: u32) {
    std::hint::black_box(coach::puzzle_for(engine, GameKind::Kalah, Day(day)));
}

/// Makes an extra puzzle of the highest grade.
pub fn hardest_puzzle(engine: &Engine, seed: u64) {
    std::hint::black_box(coach::puzzle_of_grade(engine, GameKind::Kalah, Grade::HIGHEST, seed));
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

/// A watcher that gives a search as long as an idle bot would.
fn in_time() -> impl FnMut(u64) -> bool {
    let started = Instant::now();
    move |_| started.elapsed() < COACH_TIME
}
