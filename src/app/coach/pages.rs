//! The pages of a review or an analysis, and of the lines that can be explored from them.
//!
//! A request holds all that its page needs, so nothing is kept between taps. Every page with engine
//! values is made here, and is checked against the reader's [`ValueGate`].

use super::{gate, review};
use crate::app::records::preferences;
use crate::app::search_pool::SearchPermit;
use crate::app::{Caller, Context, Refusal, Result};
use crate::chat::{Language, UserId};
use crate::coach::{self, Analysis, AnalysisPosition, ExplainedMove, PitValues, Review, ValueGate};
use crate::game::{Game, GameId, GameRefusal, History};
use crate::rules::Pit;
use crate::settings::BoardStyle;

/// The longest line that fits in a button's id.
pub const MAX_LINE_LENGTH: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PageRequest {
    Review(GameId, ReviewPage),
    Analysis(AnalysisPosition),
    /// The board after a line, with each pit's value.
    Explore(LineSpec),
    /// Like `Explore`, but in a new message, because a running analysis is still editing its own.
    ExploreInNewMessage(LineSpec),
    /// Extends the line with best play, and shows its first board in a new message.
    ShowMe(LineSpec),
    /// The board after this many of the line's sowings, or after all of them.
    Follow(LineSpec, u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewPage {
    Summary,
    Move {
        index: u16,
    },
    /// The same page as `Move`. It has its own id, since no two buttons of a message may share one.
    Jump {
        index: u16,
    },
    /// The details that do not fit on the move's own page.
    Details {
        index: u16,
    },
    /// The reader's first mistake at this index or after it.
    Mistake {
        from: u16,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LineSpec {
    pub origin: LineOrigin,
    pub pits: Vec<Pit>,
}

/// The board that a line starts from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineOrigin {
    /// The board before move `index` of a finished game.
    Move {
        game: GameId,
        index: u16,
    },
    Position(AnalysisPosition),
}

/// What a page has to show.
pub enum PageContent {
    /// A review's summary, with its turning points, the most important first.
    Summary(ReviewedGame, Vec<ExplainedMove>),
    Move(ReviewedGame, ReviewStep),
    Details(ReviewedGame, ReviewStep),
    /// Replaces a summary that would reveal values for a board that the gate hides.
    HiddenSummary(GameId),
    /// Replaces the page of the move with this index, whose board the gate hides.
    HiddenMove(Game, usize),
    Analysis(Analysis),
    Explored(PlayedLine, PitValues),
    /// A line, shown after this many of its sowings.
    Followed(PlayedLine, usize),
}

pub struct ReviewedGame {
    pub game: Game,
    pub review: Review,
    pub gate: ValueGate,
}

/// One move of a review.
pub struct ReviewStep {
    pub explained: ExplainedMove,
    pub values: PitValues,
}

/// A line of moves, played out from its origin.
pub struct PlayedLine {
    pub origin: LineOrigin,
    /// The game that the line branches from, if any.
    pub game: Option<Game>,
    pub line: History,
}

#[derive(Clone, Copy)]
pub struct Reader {
    pub user: UserId,
    pub style: BoardStyle,
    pub language: Language,
}

impl PageRequest {
    /// Whether the page is sent as a new message. Other pages replace the message that was tapped.
    pub fn opens_a_message(&self) -> bool {
        matches!(self, Self::ExploreInNewMessage(_) | Self::ShowMe(_))
    }
}

impl ReviewedGame {
    /// The index of the reader's first mistake at or after `from`. A spectator gets either side's
    /// mistakes. Moves that the gate hides are skipped.
    pub fn next_mistake(&self, reader: UserId, from: usize) -> Option<usize> {
        let play = &self.game.play;
        let mistakes = self.review.mistakes(&play.history, play.side_of(reader));
        let mut later = mistakes.map(|mv| mv.index).filter(|&index| index >= from);
        later.find(|&index| !self.hides_move(index))
    }

    fn hides_move(&self, index: usize) -> bool {
        self.game.play.history.moves().get(index).is_some_and(|mv| self.gate.hides(mv.before))
    }

    fn filter(&self, ExplainedMove { assessment: mv, reason }: ExplainedMove) -> ExplainedMove {
        ExplainedMove { assessment: mv, reason: self.gate.filter(reason) }
    }
}

pub async fn reader(context: &Context, user: UserId, language: Language) -> Result<Reader> {
    let style = preferences::read(context, user).await?.style;
    Ok(Reader { user, style, language })
}

pub async fn content(
    context: &Context,
    caller: &Caller,
    request: PageRequest,
) -> Result<PageContent> {
    let user = caller.member.id;
    let permit = context.searches.admit(user)?;
    let gate = gate::load(context, user).await?;
    match request {
        PageRequest::Review(id, page) => {
            let game = review::reviewable_game(context, caller, id).await?;
            let review = review::find(context, &game).await?.ok_or(GameRefusal::NotNow)?;
            review_page(permit, ReviewedGame { game, review, gate }, user, page).await
        }
        PageRequest::Analysis(root) => analysed(context, permit, &gate, user, root).await,
        PageRequest::Explore(line) | PageRequest::ExploreInNewMessage(line) => match line.origin {
            LineOrigin::Position(root) if line.pits.is_empty() => {
                analysed(context, permit, &gate, user, root).await
            }
            _ => explored(permit, &gate, play_line(context, caller, line).await?).await,
        },
        PageRequest::ShowMe(line) => {
            let played = play_line(context, caller, line).await?;
            let start = played.line;
            let line = permit.analyse(|engine, watcher| {
                coach::played_out(engine, start, MAX_LINE_LENGTH, watcher)
            });
            followed(&gate, PlayedLine { line: line.await?, ..played }, 0)
        }
        PageRequest::Follow(line, sowings) => {
            let sowings = line.pits.len().min(sowings.into());
            followed(&gate, play_line(context, caller, line).await?, sowings)
        }
    }
}

pub async fn summary(
    permit: SearchPermit<'_>,
    reviewed: ReviewedGame,
    reader: UserId,
) -> Result<PageContent> {
    let history = reviewed.game.play.history.clone();
    if reviewed.gate.hides_part_of(&history) {
        return Ok(PageContent::HiddenSummary(reviewed.game.id));
    }
    let review = reviewed.review.clone();
    let mistakes = review.turning_points(&history, reviewed.game.play.side_of(reader));
    let explained = permit.live(move |engine, _| {
        let explain = |index| coach::explain(engine, &history, &review, index);
        Vec::from_iter(mistakes.into_iter().filter_map(|mv| explain(mv.index)))
    });
    let explained = explained.await?.into_iter().map(|each| reviewed.filter(each)).collect();
    Ok(PageContent::Summary(reviewed, explained))
}

async fn review_page(
    permit: SearchPermit<'_>,
    reviewed: ReviewedGame,
    reader: UserId,
    page: ReviewPage,
) -> Result<PageContent> {
    let index = match page {
        ReviewPage::Summary => None,
        ReviewPage::Move { index } | ReviewPage::Jump { index } | ReviewPage::Details { index } => {
            Some(index.into())
        }
        ReviewPage::Mistake { from } => reviewed.next_mistake(reader, from.into()),
    };
    let Some(index) = index else { return summary(permit, reviewed, reader).await };
    if reviewed.hides_move(index) {
        return Ok(PageContent::HiddenMove(reviewed.game, index));
    }
    let step = step(permit, &reviewed, index).await?;
    Ok(match page {
        ReviewPage::Details { .. } => PageContent::Details(reviewed, step),
        _ => PageContent::Move(reviewed, step),
    })
}

async fn step(
    permit: SearchPermit<'_>,
    reviewed: &ReviewedGame,
    index: usize,
) -> Result<ReviewStep> {
    let history = reviewed.game.play.history.clone();
    let review = reviewed.review.clone();
    let examined = permit
        .live(move |engine, watcher| coach::examine(engine, &history, &review, index, watcher));
    let (explained, values) = examined.await?.ok_or(GameRefusal::NotNow)?;
    Ok(ReviewStep { explained: reviewed.filter(explained), values })
}

async fn analysed(
    context: &Context,
    permit: SearchPermit<'_>,
    gate: &ValueGate,
    user: UserId,
    root: AnalysisPosition,
) -> Result<PageContent> {
    ensure_analysable(gate, root)?;
    Ok(PageContent::Analysis(analyse_once(context, permit, user, root).await?))
}

async fn explored(
    permit: SearchPermit<'_>,
    gate: &ValueGate,
    played: PlayedLine,
) -> Result<PageContent> {
    gate::refuse_if(match played.origin {
        LineOrigin::Position(_) => gate.hides_typed(played.line.board()),
        LineOrigin::Move { .. } => gate.hides(played.line.board()),
    })?;
    let state = played.line.state().clone();
    let values = permit.analyse(move |engine, watcher| PitValues::at(engine, &state, watcher));
    Ok(PageContent::Explored(played, values.await?))
}

fn followed(gate: &ValueGate, played: PlayedLine, sowings: usize) -> Result<PageContent> {
    gate::refuse_if(gate.hides_line(&played.line))?;
    Ok(PageContent::Followed(played, sowings))
}

async fn play_line(
    context: &Context,
    caller: &Caller,
    LineSpec { origin, pits }: LineSpec,
) -> Result<PlayedLine> {
    let (start, game) = match origin {
        LineOrigin::Position(root) => (root.start(), None),
        LineOrigin::Move { game, index } => {
            let game = review::reviewable_game(context, caller, game).await?;
            let history = &game.play.history;
            if usize::from(index) >= history.moves().len() {
                return Err(GameRefusal::NotNow.into());
            }
            (history.prefix(index.into()).branch(), Some(game))
        }
    };
    let line = start.then(pits).map_err(GameRefusal::Illegal)?;
    Ok(PlayedLine { origin, game, line })
}

/// Refuses a position that has no legal move, or whose values would help in an open game.
pub fn ensure_analysable(gate: &ValueGate, root: AnalysisPosition) -> Result<()> {
    root.rulebook.ensure_playable(root.position).map_err(Refusal::Unplayable)?;
    gate::refuse_if(gate.hides_typed(root.start().board()))
}

/// Runs one round of analysis, of under a second. The result is refused if its best turn passes
/// through a hidden board: the user's open game may have reached that board since they asked.
pub async fn analyse_once(
    context: &Context,
    permit: SearchPermit<'_>,
    user: UserId,
    root: AnalysisPosition,
) -> Result<Analysis> {
    let found = permit.analyse(move |engine, watcher| Analysis::of(engine, root, watcher)).await?;
    let gate = gate::load(context, user).await?;
    gate::refuse_if(found.turn.moves().iter().any(|mv| gate.hides_typed(mv.before)))?;
    Ok(found)
}
