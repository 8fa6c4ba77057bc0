//! The choices in progress on the picker. Each of its buttons holds all of them.

use crate::chat::{HOURS, Member};
use crate::game::{Deal, Difficulty, FirstMover, GameOptions, Stones};
use crate::rules::{GameKind, Rulebook};
use crate::settings::PickerChoices;
use crate::tournament::{StartTime, TournamentRequest};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picks {
    pub options: GameOptions,
    pub contest: Contest,
}

/// What is being set up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Contest {
    Computer(Difficulty),
    /// A challenge to this member, or to anyone.
    Duel(Option<Member>),
    Tournament(TournamentPicks),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TournamentPicks {
    pub start: StartTime,
    pub is_weekly: bool,
    pub rounds: Option<u8>,
}

impl Picks {
    pub fn new_game(PickerChoices { options, difficulty }: PickerChoices) -> Self {
        Self { options, contest: Contest::Computer(difficulty) }
    }

    pub fn new_challenge() -> Self {
        let options = GameOptions { first: FirstMover::Random, ..GameOptions::default() };
        Self { options, contest: Contest::Duel(None) }
    }

    pub fn new_tournament() -> Self {
        let options = TournamentRequest::with_defaults(GameOptions::default(), None, None);
        let picks =
            TournamentPicks { start: StartTime::InMinutes(10), is_weekly: false, rounds: None };
        Self { options, contest: Contest::Tournament(picks) }
    }

    pub fn with_contest(&self, contest: Contest) -> Self {
        Self { options: self.options, contest }
    }

    pub(in crate::view) fn with_options(&self, options: GameOptions) -> Self {
        Self { options, contest: self.contest.clone() }
    }

    /// Another game gets its usual stones and start, since it may not have the chosen ones.
    pub(in crate::view) fn with_rulebook(&self, rulebook: Rulebook) -> Self {
        if rulebook == self.options.rulebook {
            return self.clone();
        }
        let mut options = GameOptions { rulebook, stones: Stones::STANDARD, ..self.options };
        options.deal = options.suggested_deal();
        self.with_options(match self.contest {
            Contest::Tournament(_) => {
                TournamentRequest::with_defaults(options, None, Some(options.clock))
            }
            Contest::Computer(_) | Contest::Duel(_) => options,
        })
    }

    /// The start becomes the suggested one, unless the player chose another that still fits.
    pub(in crate::view) fn with_stones(&self, stones: Stones) -> Self {
        let mut options = GameOptions { stones, ..self.options };
        let is_unavailable = options.deal == Deal::Fair && !options.allow_fair_start();
        if is_unavailable || options.deal == self.options.suggested_deal() {
            options.deal = options.suggested_deal();
        }
        self.with_options(options)
    }

    pub(super) fn fit_together(&self) -> bool {
        let GameOptions { rulebook, stones, deal, is_private, .. } = self.options;
        let has_usual_start = stones == Stones::STANDARD && deal == Deal::Even;
        let start_fits = match rulebook.kind() {
            GameKind::Kalah => deal != Deal::Fair || self.options.allow_fair_start(),
            GameKind::Oware => has_usual_start,
        };
        let contest_fits = match self.contest {
            Contest::Computer(_) => true,
            Contest::Duel(_) => !is_private,
            Contest::Tournament(picks) => !is_private && picks.are_in_range(),
        };
        start_fits && contest_fits
    }
}

impl TournamentPicks {
    pub fn request(self, options: GameOptions) -> TournamentRequest {
        let Self { start, is_weekly, rounds } = self;
        TournamentRequest { options, rounds, start: Some(start), is_weekly }
    }

    fn are_in_range(self) -> bool {
        let start_is_in_range = match self.start {
            StartTime::InMinutes(minutes) => (1..=StartTime::MAX_MINUTES).contains(&minutes),
            StartTime::At { hour, .. } => HOURS.contains(&hour),
        };
        start_is_in_range
            && self.rounds.is_none_or(|rounds| TournamentRequest::ROUND_RANGE.contains(&rounds))
    }
}
