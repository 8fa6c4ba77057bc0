//! Encodes and decodes button ids, such as `1:42:7:sow-C`: a version, then fields between colons.

use std::fmt::{Display, Write};
use std::ops::Range;

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;

use super::{Contest, Intent, LeaderboardPage, Picks, ServerPage, Topic, TournamentPicks, id};
use crate::app::Tap;
use crate::app::coach::pages::{LineOrigin, LineSpec, PageRequest, ReviewPage};
use crate::app::coach::puzzle::{PuzzleId, PuzzleTry};
use crate::app::coach::questions::QuestionStep;
use crate::app::records::leaderboard::LeaderboardQuery;
use crate::app::tournaments::requests::TournamentAction;
use crate::chat::{Language, Member, UserId, Weekday};
use crate::coach::{AnalysisPosition, Day, Lesson};
use crate::game::{
    Action, Clock, Deal, Difficulty, FirstMover, GameId, GameOptions, Revision, Stakes, Stones,
    TournamentId,
};
use crate::records::Ranking;
use crate::rules::{GameKind, Pit, Position, Rulebook};
use crate::settings::SeasonLength;
use crate::tournament::StartTime;
use strum::VariantArray;

const VERSION: &str = "1";
/// The most characters that Discord allows in a display name.
const MAX_NAME_LENGTH: usize = 32;

impl Intent {
    pub fn id(&self) -> String {
        Encoder::encode(self, false)
    }

    /// The id with any user's id redacted, for logging.
    pub fn id_for_log(&self) -> String {
        Encoder::encode(self, true)
    }

    /// Returns `None` for an id that no row of the table has.
    pub fn from_id(id: &str) -> Option<Self> {
        let fields: Vec<&str> = id.split(':').collect();
        let mut decoder = Decoder(&fields);
        decoder.expect(VERSION)?;
        Self::decode(&mut decoder)
    }
}

/// A value that takes up some fields of an id.
pub trait IdPart: Sized {
    fn encode(&self, encoder: &mut Encoder);
    fn decode(decoder: &mut Decoder<'_>) -> Option<Self>;
}

pub struct Encoder {
    id: String,
    redacts_users: bool,
}

/// The fields that have not been read yet.
#[derive(Clone, Copy)]
pub struct Decoder<'a>(&'a [&'a str]);

impl Encoder {
    fn encode(intent: &Intent, redacts_users: bool) -> String {
        let mut encoder = Self { id: VERSION.to_owned(), redacts_users };
        intent.encode(&mut encoder);
        encoder.id
    }

    pub fn push(&mut self, field: impl Display) {
        write!(self.id, ":{field}").expect("writing to a string cannot fail");
    }
}

impl<'a> Decoder<'a> {
    fn next(&mut self) -> Option<&'a str> {
        self.0.split_off_first().copied()
    }

    pub fn expect(&mut self, word: &str) -> Option<()> {
        (self.next()? == word).then_some(())
    }

    pub fn expect_end(&self) -> Option<()> {
        self.0.is_empty().then_some(())
    }

    /// Consumes fields only if `decode` succeeds.
    pub fn attempt<T>(&mut self, decode: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut ahead = *self;
        let value = decode(&mut ahead)?;
        *self = ahead;
        Some(value)
    }
}

/// Implements [`IdPart`] from rows of `(value) = [fields];`. The value serves as a pattern when
/// encoding, and as an expression when decoding. The first row that fits is used.
macro_rules! id_format {
    ($type:ty { $(($($value:tt)*) = [$($field:tt),*];)* }) => {
        impl id::IdPart for $type {
            fn encode(&self, encoder: &mut id::Encoder) {
                match self {
                    $($($value)* => { $(id::field!(encode encoder $field);)* })*
                }
            }

            fn decode(decoder: &mut id::Decoder<'_>) -> Option<Self> {
                None$(.or_else(|| decoder.attempt(|decoder| {
                    $(id::field!(decode decoder $field);)*
                    Some($($value)*)
                })))*
            }
        }
    };
}

/// Encodes or decodes one field of a row: a fixed word, a variable, or `END` for the id's end.
macro_rules! field {
    (encode $encoder:ident END) => {};
    (decode $decoder:ident END) => {
        $decoder.expect_end()?
    };
    (encode $encoder:ident $word:literal) => {
        $encoder.push($word)
    };
    (decode $decoder:ident $word:literal) => {
        $decoder.expect($word)?
    };
    (encode $encoder:ident $name:ident) => {
        id::IdPart::encode($name, $encoder)
    };
    (decode $decoder:ident $name:ident) => {
        let $name = id::IdPart::decode($decoder)?;
    };
}

/// Turns the table of buttons into [`Intent`], an enum for each feature, their ids and deferrals.
macro_rules! buttons {
    ($($feature:ident($enum:ident) {$(
        $(#[$doc:meta])*
        $button:ident $(($($name:ident: $type:ty),*))? = [$($field:tt),*], $deferral:expr;
    )*})*) => {
        /// What a button or a menu's choice asks for.
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub enum Intent {
            $($feature($enum),)*
        }

        $(
            #[derive(Clone, Debug, PartialEq, Eq)]
            pub enum $enum {
                $($(#[$doc])* $button $(($($type),*))?,)*
            }

            impl From<$enum> for Intent {
                fn from(button: $enum) -> Self {
                    Self::$feature(button)
                }
            }
        )*

        id::id_format!(Intent {
            $($((Self::$feature($enum::$button $(($($name),*))?)) = [$($field,)* END];)*)*
        });

        impl Intent {
            #[expect(unused_variables, reason = "few deferrals depend on a button's data")]
            pub fn deferral(&self) -> Deferral {
                match self {
                    $($(Self::$feature($enum::$button $(($($name),*))?) => $deferral,)*)*
                }
            }
        }
    };
}

pub(super) use buttons;
pub(super) use field;
pub(super) use id_format;

/// Implements [`IdPart`] as one field, by `Display` and `FromStr`.
macro_rules! single_fields {
    ($($type:ty),*) => {$(
        impl IdPart for $type {
            fn encode(&self, encoder: &mut Encoder) {
                encoder.push(self);
            }

            fn decode(decoder: &mut Decoder<'_>) -> Option<Self> {
                decoder.next()?.parse().ok()
            }
        }
    )*};
}

single_fields!(u8, u16, u32, i64, usize);
single_fields!(Language, Lesson, Pit, Ranking, Rulebook, Topic, TournamentAction);
single_fields!(SeasonLength, ServerPage, Weekday);

/// Implements [`IdPart`] as the variant's index, where a name would make an id too long. The order
/// of the variants may change, so these must not be on public messages.
macro_rules! indexed_fields {
    ($($type:ty),*) => {$(
        impl IdPart for $type {
            fn encode(&self, encoder: &mut Encoder) {
                Self::VARIANTS.iter().position(|variant| variant == self).encode(encoder);
            }

            fn decode(decoder: &mut Decoder<'_>) -> Option<Self> {
                Self::VARIANTS.get(usize::decode(decoder)?).copied()
            }
        }
    )*};
}

indexed_fields!(Clock, Deal, Difficulty, FirstMover, Stakes);

id_format! { bool {
    (false) = ["n"];
    (true) = ["y"];
} }
id_format! { GameOptions {
    (Self { rulebook, stones, deal, first, clock, stakes, is_private }) =
        [rulebook, stones, deal, first, clock, stakes, is_private];
} }
id_format! { Contest {
    (Self::Computer(difficulty)) = ["computer", difficulty];
    (Self::Duel(opponent)) = ["vs", opponent];
    (Self::Tournament(TournamentPicks { is_weekly, start, rounds })) =
        ["tournament", is_weekly, start, rounds];
} }
id_format! { StartTime {
    (Self::InMinutes(minutes)) = ["in", minutes];
    (Self::At { hour, day }) = ["at", hour, day];
} }

id_format! { Day { (Self(number)) = [number]; } }
id_format! { GameId { (Self(number)) = [number]; } }
id_format! { Revision { (Self(number)) = [number]; } }
id_format! { TournamentId { (Self(number)) = [number]; } }
id_format! { Range<usize> { (Self { start, end }) = [start, end]; } }
id_format! { Tap { (Self { game, revision, action }) = [game, revision, action]; } }
id_format! { PuzzleTry { (Self { puzzle, step, pit }) = [puzzle, step, pit]; } }
id_format! { AnalysisPosition { (Self { rulebook, position }) = [rulebook, position]; } }
id_format! { LineSpec { (Self { origin, pits }) = [origin, pits]; } }

id_format! { PuzzleId {
    (Self::Daily(kind, day)) = [kind, "puzzle", day];
    (Self::Extra(kind, number)) = [kind, "extra", number];
} }

id_format! { LeaderboardPage {
    (Self { query: LeaderboardQuery { game, by, page, season }, language: Some(language) }) =
        [game, "leaders", language, by, page, season];
    (Self { query: LeaderboardQuery { game, by, page, season }, language: None }) =
        [game, "leaderboard", by, page, season];
} }

id_format! { PageRequest {
    (Self::Review(game, page)) = ["review", game, page];
    (Self::Explore(LineSpec { origin: LineOrigin::Move { game, index }, pits })) =
        ["review", game, "try", index, pits];
    (Self::Explore(line)) = ["try", line];
    (Self::ExploreInNewMessage(line)) = ["aside", line];
    (Self::NextSavedMistake) = ["menu", "mistakes"];
    (Self::Analysis(root)) = ["analysis", root];
    (Self::ShowMe(line)) = ["show-me", line];
    (Self::Follow(line, sowings)) = ["line", sowings, line];
} }

id_format! { ReviewPage {
    (Self::Summary) = ["summary"];
    (Self::Moves) = ["moves"];
    (Self::Move { index }) = ["move", index];
    (Self::Jump { index }) = ["jump", index];
    (Self::Mistake { from }) = ["mistake", from];
    (Self::Question { index, step }) = ["question", index, step];
    (Self::SavedMistake { index, step }) = ["saved", index, step];
} }

id_format! { QuestionStep {
    (Self::Ask) = ["ask"];
    (Self::Try(pit)) = [pit];
    (Self::GiveUp) = ["give-up"];
} }

id_format! { LineOrigin {
    (Self::Move { game, index }) = [game, index];
    (Self::Position(root)) = [root];
} }

/// `None` takes no field, so an optional value must come last.
impl<T: IdPart> IdPart for Option<T> {
    fn encode(&self, encoder: &mut Encoder) {
        if let Some(value) = self {
            value.encode(encoder);
        }
    }

    fn decode(decoder: &mut Decoder<'_>) -> Option<Self> {
        Some(decoder.attempt(T::decode))
    }
}

/// Kalah, the default game, takes no field.
impl IdPart for GameKind {
    fn encode(&self, encoder: &mut Encoder) {
        if *self != Self::default() {
            encoder.push(self);
        }
    }

    fn decode(decoder: &mut Decoder<'_>) -> Option<Self> {
        let named = decoder.attempt(|decoder| decoder.next()?.parse().ok());
        Some(named.unwrap_or_default())
    }
}

impl IdPart for UserId {
    fn encode(&self, encoder: &mut Encoder) {
        if encoder.redacts_users { encoder.push("user") } else { encoder.push(self.0) }
    }

    fn decode(decoder: &mut Decoder<'_>) -> Option<Self> {
        decoder.next()?.parse().ok().map(Self)
    }
}

/// A later tap does not tell the bot this member's name, so the id holds it. A name may contain
/// colons, so it must come last.
impl IdPart for Member {
    fn encode(&self, encoder: &mut Encoder) {
        self.id.encode(encoder);
        if !encoder.redacts_users {
            encoder.push(String::from_iter(self.name.chars().take(MAX_NAME_LENGTH)));
        }
    }

    fn decode(decoder: &mut Decoder<'_>) -> Option<Self> {
        let id = UserId::decode(decoder).filter(|&id| id != UserId::TERMINAL)?;
        let name = std::mem::take(&mut decoder.0).join(":");
        let is_a_name = name.chars().count() <= MAX_NAME_LENGTH && !name.contains('\0');
        is_a_name.then_some(Self { id, name })
    }
}

/// Anyone can forge a private message's ids, so picks that the picker does not offer are unknown.
impl IdPart for Picks {
    fn encode(&self, encoder: &mut Encoder) {
        self.options.encode(encoder);
        self.contest.encode(encoder);
    }

    fn decode(decoder: &mut Decoder<'_>) -> Option<Self> {
        let options = IdPart::decode(decoder)?;
        let contest = IdPart::decode(decoder)?;
        Some(Self { options, contest }).filter(Self::fit_together)
    }
}

impl IdPart for Stones {
    fn encode(&self, encoder: &mut Encoder) {
        encoder.push(self.get());
    }

    fn decode(decoder: &mut Decoder<'_>) -> Option<Self> {
        Self::new(u8::decode(decoder)?)
    }
}

impl IdPart for Action {
    fn encode(&self, encoder: &mut Encoder) {
        match self {
            Self::Sow(pit) => encoder.push(format_args!("sow-{pit}")),
            other => encoder.push(other),
        }
    }

    fn decode(decoder: &mut Decoder<'_>) -> Option<Self> {
        let field = decoder.next()?;
        match field.strip_prefix("sow-") {
            Some(pit) => pit.parse().ok().map(Self::Sow),
            None => field.parse().ok(),
        }
    }
}

impl IdPart for Position {
    fn encode(&self, encoder: &mut Encoder) {
        encoder.push(BASE64_URL_SAFE_NO_PAD.encode(self.counts()));
    }

    fn decode(decoder: &mut Decoder<'_>) -> Option<Self> {
        let bytes = BASE64_URL_SAFE_NO_PAD.decode(decoder.next()?).ok()?;
        Self::from_counts(bytes.try_into().ok()?).ok()
    }
}

/// An id has at most 100 characters, so each pair of pits is packed into one digit in base 36.
/// A pit that is left over is written as its capital letter.
impl IdPart for Vec<Pit> {
    fn encode(&self, encoder: &mut Encoder) {
        let pack = |pair: &[Pit]| match *pair {
            [first, second] => char::from_digit((6 * first.index() + second.index()) as u32, 36),
            _ => pair.first().map(|pit| pit.letter()),
        };
        encoder.push(String::from_iter(self.chunks(2).filter_map(pack)));
    }

    fn decode(decoder: &mut Decoder<'_>) -> Option<Self> {
        let mut pits = Vec::new();
        for character in decoder.next()?.chars() {
            if character.is_ascii_uppercase() {
                pits.push(character.to_string().parse().ok()?);
            } else {
                let pair = character.to_digit(36)? as usize;
                pits.extend([Pit::ALL[pair / 6], Pit::ALL[pair % 6]]);
            }
        }
        Some(pits)
    }
}
