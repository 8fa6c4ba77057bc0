//! A [`Game`] from a row of `games`, and the columns that its phase is spread over.

use super::value::{DbRow, FromDbRow, row_struct};
use super::{Error, Result};
use crate::chat::{Access, Member, Place};
use crate::game::{
    Cancellation, Computer, Difficulty, Ending, Game, History, Mode, Phase, Placement, Play,
    Player, Rematch, Revision, Series, Setup, SplitOffers, Takeback, Timing, TournamentRound,
};
use crate::rules::{BySide, GameKind, Pit, Rulebook, Side};

impl FromDbRow for Game {
    fn from_db_row(row: &DbRow) -> Result<Self> {
        Ok(Self {
            id: row.get("id")?,
            version: row.get("version")?,
            revision: row.get("revision")?,
            play: play(row)?,
            timing: timing(row)?,
            placement: Placement {
                place: place(row)?,
                message: row.get("message_id")?,
                is_private: row.get("is_private")?,
                language: row.get("language")?,
            },
            rated_at: row.get("rated_at")?,
        })
    }
}

fn play(row: &DbRow) -> Result<Play> {
    let red = match row.get("level")? {
        Some(Difficulty::Level(level)) => level.into(),
        Some(Difficulty::Ladder) => Player::Computer(Computer::Ladder(row.get("rung")?)),
        None => member(row, "red_id", "red_name")?,
    };
    Ok(Play {
        mode: mode(row, &red)?,
        players: BySide { blue: member(row, "blue_id", "blue_name")?, red },
        history: history(row)?,
        phase: PhaseColumns::from_db_row(row)?.try_into()?,
        assisted: row.get("assisted")?,
        under_way: row.get("under_way")?,
        takeback: Takeback {
            sowing: row.get("takeback_sowing")?,
            is_pending: row.get("takeback_pending")?,
        },
        splits: SplitOffers {
            pending: row.get("split_offerer")?,
            made_at: BySide { blue: row.get("blue_split_at")?, red: row.get("red_split_at")? },
        },
        is_on_auto: BySide { blue: row.get("blue_auto")?, red: row.get("red_auto")? },
        earlier_games: Series {
            wins: BySide { blue: row.get("series_blue_wins")?, red: row.get("series_red_wins")? },
            draws: row.get("series_draws")?,
        },
    })
}

fn mode(row: &DbRow, red: &Player) -> Result<Mode> {
    if let Some(id) = row.get("tournament_id")? {
        return Ok(Mode::Tournament(TournamentRound { id, number: row.get("round")? }));
    }
    if row.get("is_practice")? {
        return Ok(Mode::Practice);
    }
    Ok(Mode::against(red))
}

fn timing(row: &DbRow) -> Result<Timing> {
    let shown_revision: Option<Revision> = row.get("shown_revision")?;
    let is_shown = shown_revision == Some(row.get("revision")?);
    Ok(Timing {
        shown_at: if is_shown { row.get("shown_at")? } else { None },
        changed_at: row.get("changed_at")?,
        deadline: row.get("deadline")?,
        counted_until: row.get("counted_until")?,
        is_overdue: row.get("is_overdue")?,
        has_extra_minute: row.get("has_extra_minute")?,
        has_claim_ping: row.get("has_claim_ping")?,
        is_nearly_due: row.get("is_nearly_due")?,
        reposts: row.get("reposts")?,
        pings_sent: row.get("calls")?,
        touched_at: BySide { blue: row.get("blue_touched_at")?, red: row.get("red_touched_at")? },
        nudged_at: BySide { blue: row.get("blue_nudged_at")?, red: row.get("red_nudged_at")? },
    })
}

fn member(row: &DbRow, id: &str, name: &str) -> Result<Player> {
    Ok(match row.get(id)? {
        Some(id) => Player::Member(Member { id, name: row.get(name)? }),
        None => Player::Vacant,
    })
}

fn history(row: &DbRow) -> Result<History> {
    let setup = Setup {
        rulebook: rulebook(row)?,
        stones: row.get("stones")?,
        deal: row.get("deal")?,
        start: row.get("start")?,
        first: row.get("first")?,
        clock: row.get("clock")?,
        stakes: row.get("stakes")?,
    };
    let pits = Pit::parse_line(&row.get::<String>("sowings")?).map_err(Error::decode)?;
    History::new(setup).then(pits).map_err(Error::decode)
}

/// Reads the rulebook from a row of `games` or `tournaments`, which share its two columns.
pub fn rulebook(row: &DbRow) -> Result<Rulebook> {
    let kind: GameKind = row.get("kind")?;
    Ok(kind.with(row.get("rules")?))
}

fn place(row: &DbRow) -> Result<Option<Place>> {
    let access = match (row.get("reachable")?, row.get("can_post")?) {
        (false, _) => Access::None,
        (true, false) => Access::Edit,
        (true, true) => Access::Post,
    };
    let Some(channel) = row.get("channel_id")? else { return Ok(None) };
    Ok(Some(Place { guild: row.get("guild_id")?, channel, access }))
}

row_struct! {
    #[derive(Debug)]
    pub struct PhaseColumns {
        pub phase: String,
        pub forfeiter: Option<Side>,
        pub asking: Option<Side>,
        pub rematched: bool,
    }
}

impl From<Phase> for PhaseColumns {
    fn from(phase: Phase) -> Self {
        let forfeiter = match phase {
            Phase::Finished { ending, .. } => ending.forfeiter(),
            _ => None,
        };
        let asking = match phase {
            Phase::Playing { resigning } => resigning,
            Phase::Finished { rematch: Rematch::AskedBy(side), .. } => Some(side),
            _ => None,
        };
        let rematched = matches!(phase, Phase::Finished { rematch: Rematch::Begun, .. });
        Self { phase: phase.name().to_owned(), forfeiter, asking, rematched }
    }
}

impl TryFrom<PhaseColumns> for Phase {
    type Error = Error;

    fn try_from(columns: PhaseColumns) -> Result<Self> {
        let rematch = match columns.asking {
            _ if columns.rematched => Rematch::Begun,
            Some(side) => Rematch::AskedBy(side),
            None => Rematch::Unasked,
        };
        let finished = |ending| Self::Finished { ending, rematch };
        Ok(match (columns.phase.as_str(), columns.forfeiter) {
            ("challenge", None) => Self::Challenge,
            ("declined", None) => Self::Cancelled(Cancellation::Declined),
            ("withdrawn", None) => Self::Cancelled(Cancellation::Withdrawn),
            ("lapsed", None) => Self::Cancelled(Cancellation::Lapsed),
            ("unshown", None) => Self::Cancelled(Cancellation::Unshown),
            ("called-off", None) => Self::Cancelled(Cancellation::CalledOff),
            ("playing", None) => Self::Playing { resigning: columns.asking },
            ("played-out", None) => finished(Ending::PlayedOut),
            ("decided", None) => finished(Ending::Decided),
            ("split", None) => finished(Ending::Split),
            ("move-limit", None) => finished(Ending::MoveLimit),
            ("resigned", Some(side)) => finished(Ending::Resigned(side)),
            ("abandoned", Some(side)) => finished(Ending::Abandoned(side)),
            ("out-of-time", Some(side)) => finished(Ending::OutOfTime(side)),
            _ => return Err(Error::Decode(format!("no such phase: {columns:?}").into())),
        })
    }
}
