//! Games and positions as text: what `Moves` writes, and what `analyse` reads.
//!
//! A text has up to three parts, as in `avalanche 3,3,3,3,3,3,0/3,3,3,3,3,3,0 CFab`: the rules, the
//! start and the moves. The first player's moves are capitals.

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::AnalysisPosition;
use crate::game::{GameChoices, GameRefusal, History, Move, Stones};
use crate::rules::{GameKind, NotationError, Pit, Position, Rulebook, Rules, Side, Unplayable};

/// The most characters in a text, which is the most that a Discord option takes.
pub const MAX_TRANSCRIPT_LENGTH: u16 = 6000;

/// Oware programs put these words around a position and its moves.
const UCI_WORDS: [&str; 4] = ["position", "startpos", "fen", "moves"];

/// What a text describes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Transcript {
    /// Blue moves first.
    pub history: History,
    /// What else the text could mean, if it is only a list of counts.
    pub other_readings: Vec<Reading>,
}

/// An order in which other programs list a position's counts. The variants' names are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reading {
    /// The opponent's pits run from F to A, as they do from the top of the board.
    Reversed,
    /// Both rows of pits come before both stores.
    StoresLast,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TranscriptError {
    TooLong,
    Notation(NotationError),
    /// The chosen game and rules do not fit together.
    Choices(GameRefusal),
    /// The text is for these rules, but others were chosen.
    OtherRules(Rulebook),
    Unplayable(Unplayable),
    Illegal(BadMove),
    /// The letter's case says that it is the other player's move.
    WrongPlayer(BadMove),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BadMove {
    /// 1 for the text's first move.
    pub number: usize,
    pub letter: char,
    pub rulebook: Rulebook,
}

/// The part of a text before its moves.
struct Start {
    position: Position,
    /// The rules that the text names, or that its form implies.
    rulebook: Option<Rulebook>,
    /// Whether the player to move has the capital letters.
    has_capitals: bool,
    readings: &'static [Reading],
}

impl Transcript {
    /// Writes a game as one line. Standard Kalah and the usual start go without saying.
    pub fn write(history: &History) -> String {
        let setup = history.setup();
        let mut words = Vec::new();
        if setup.rulebook != Rulebook::default() {
            words.push(setup.rulebook.to_string());
        }
        if setup.start != usual_start() {
            words.push(setup.start.to_string());
        }
        let letter = |mv: &Move| {
            let capital = mv.sowing.pit.letter();
            if mv.side() == setup.first { capital } else { capital.to_ascii_lowercase() }
        };
        words.push(history.moves().iter().map(letter).collect());
        words.join(" ")
    }

    /// Reads a `text`, for which the user may have chosen a `game` and `rules`. The game that it
    /// describes may be over only if the text has moves.
    pub fn read(
        text: &str,
        game: Option<GameKind>,
        rules: Option<Rules>,
    ) -> Result<Self, TranscriptError> {
        if text.chars().count() > MAX_TRANSCRIPT_LENGTH.into() {
            return Err(TranscriptError::TooLong);
        }
        let choices =
            GameChoices { game: game.unwrap_or_default(), rules, ..GameChoices::default() };
        let chosen = choices.options().map_err(TranscriptError::Choices)?.rulebook;
        // NFKC converts the full-width letters of a Japanese keyboard to ASCII.
        let text: String = text.nfkc().collect();
        let mut words = Vec::from_iter(text.split_whitespace());
        words.retain(|word| !UCI_WORDS.contains(&bare(word).as_str()));
        let moves_from = words.iter().rposition(|word| !is_moves(word)).map_or(0, |last| last + 1);
        let (start, moves) = words.split_at(moves_from);
        let letters = Vec::from_iter(moves.concat().chars().filter(char::is_ascii_alphabetic));
        if start.is_empty() && letters.is_empty() {
            return Err(TranscriptError::Notation(NotationError::Counts(0)));
        }

        let start = Start::read(start).map_err(TranscriptError::Notation)?;
        let rulebook = start.rulebook.unwrap_or(chosen);
        let is_other_game = game.is_some() && rulebook.kind() != chosen.kind();
        if is_other_game || (rules.is_some() && rulebook != chosen) {
            return Err(TranscriptError::OtherRules(rulebook));
        }
        rulebook.ensure_playable(start.position).map_err(TranscriptError::Unplayable)?;
        let root = AnalysisPosition { position: start.position, rulebook };
        Ok(Self {
            history: play(root.start(), &letters, start.has_capitals)?,
            other_readings: if letters.is_empty() { start.readings.to_vec() } else { Vec::new() },
        })
    }
}

impl Reading {
    /// The position that someone meant, whose text was read as `position`.
    pub fn of(self, position: Position) -> Position {
        let mut counts = position.counts();
        match self {
            Self::Reversed => counts[7..13].reverse(),
            Self::StoresLast => counts[6..13].rotate_right(1),
        }
        Position::from_counts(counts).expect("the total is the same")
    }
}

impl Start {
    fn read(words: &[&str]) -> Result<Self, NotationError> {
        let rulebook: Option<Rulebook> = words.first().and_then(|word| bare(word).parse().ok());
        let counts = words[usize::from(rulebook.is_some())..].join(" ");
        if counts.is_empty() {
            return Ok(Self {
                position: usual_start(),
                rulebook,
                has_capitals: true,
                readings: &[],
            });
        }
        if let Some((dashed, mover @ ("s" | "n"))) = bare(&counts).rsplit_once('-') {
            let position = read_dashed(dashed)?;
            let has_capitals = mover == "s";
            let position = if has_capitals { position } else { position.flipped() };
            return Ok(Self {
                position,
                rulebook: rulebook.or(Some(Rulebook::Oware)),
                has_capitals,
                readings: &[],
            });
        }
        let numbers = counts.split(|character: char| !character.is_ascii_digit());
        let has_stores = numbers.filter(|number| !number.is_empty()).count() == 14;
        let readings: &[Reading] = if has_stores {
            &[Reading::Reversed, Reading::StoresLast]
        } else {
            &[Reading::Reversed]
        };
        Ok(Self { position: counts.parse()?, rulebook, has_capitals: true, readings })
    }
}

/// Reads the counts of an Oware program: South's pits, North's pits, and then their stores.
fn read_dashed(dashed: &str) -> Result<Position, NotationError> {
    let counts = Vec::from_iter(dashed.split('-'));
    let position: Position = counts.join(",").parse()?;
    Ok(if counts.len() == 14 { Reading::StoresLast.of(position) } else { position })
}

fn usual_start() -> Position {
    Position::even_start(Stones::STANDARD.get())
}

/// A word in lower case, without the quotes or other marks around it.
fn bare(word: &str) -> String {
    word.trim_matches(|character: char| !character.is_alphanumeric()).to_lowercase()
}

/// Whether a word has nothing but pits' letters and punctuation.
fn is_moves(word: &str) -> bool {
    word.chars().all(|character| !character.is_alphanumeric() || pit_of(character).is_some())
}

fn pit_of(letter: char) -> Option<Pit> {
    Pit::ALL.into_iter().find(|pit| pit.letter().eq_ignore_ascii_case(&letter))
}

fn play(
    mut history: History,
    letters: &[char],
    blue_has_capitals: bool,
) -> Result<History, TranscriptError> {
    // A line all in one case says nothing of whose moves they are. Nor does its first letter, which
    // a phone's keyboard makes a capital.
    let later = letters.get(1..).unwrap_or_default();
    let shows_players =
        later.iter().any(char::is_ascii_uppercase) && later.iter().any(char::is_ascii_lowercase);
    for (number, &letter) in (1..).zip(letters) {
        let bad_move = BadMove { number, letter, rulebook: history.setup().rulebook };
        let mover_has_capitals = (history.board().mover == Side::Blue) == blue_has_capitals;
        let is_out_of_turn =
            shows_players && number > 1 && letter.is_ascii_uppercase() != mover_has_capitals;
        pit_of(letter)
            .and_then(|pit| history.sow(pit).ok())
            .ok_or(TranscriptError::Illegal(bad_move))?;
        if is_out_of_turn {
            return Err(TranscriptError::WrongPlayer(bad_move));
        }
    }
    Ok(history)
}
