//! The pages of a review or an analysis, and of the lines that can be explored from them.
//!
//! A request holds all that its page needs, so nothing is kept between taps. Every page with engine
//! values is made here, and is checked against the reader's [`ValueGate`].

use super::questions::{self, QuestionPage, QuestionStep};
use super::review::ReviewedGame;
use super::{gate, review};
use crate::app::records::preferences;
use crate::app::search_pool::SearchPermit;
use crate::app::{Caller, Context, Refusal, Result};
use crate::chat::{Language, UserId};
use crate::coach::{
    self, Analysis, AnalysisPosition, Day, ExplainedMove, PitValues, SavedMistake, ValueGate,
};
use crate::game::{Game, GameId, GameRefusal, History};
use crate::rules::Pit;
use crate::settings::BoardStyle;
use crate::store::saved_mistakes;

/// The longest line that fits in a button's id.
pub const MAX_LINE_LENGTH: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PageRequest {
    Review(GameId, ReviewPage),
    /// The first of the reader's saved mistakes that is due.
    NextSavedMistake,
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
    /// The game as a line of text.
    Moves,
    Move {
        index: u16,
    },
    /// The same page as `Move`. It has its own id, since no two buttons of a message may share one.
    Jump {
        index: u16,
    },
    /// The reader's first mistake at this index or after it.
    Mistake {
        from: u16,
    },
    /// The mistake with this index, set as a question.
    Question {
        index: u16,
        step: QuestionStep,
    },
    /// Like `Question`, but it leads on to the reader's other saved mistakes.
    SavedMistake {
        index: u16,
        step: QuestionStep,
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
    Summary(ReviewedGame),
    Move(ReviewedGame, Box<ExplainedMove>),
    Moves(Game),
    Question(Box<QuestionPage>),
    /// Holds the reader's saved mistakes, with the first to be due first.
    NoMistakeDue(Vec<SavedMistake>),
    /// Replaces a summary that would reveal values for a board that the gate hides.
    HiddenSummary(GameId),
    /// Replaces the page of the move with this index, whose board the gate hides.
    HiddenMove(Game, usize),
    Analysis(Analysis),
    Explored(PlayedLine, PitValues),
    /// A line, shown after this many of its sowings.
    Followed(PlayedLine, usize),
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

impl ReviewPage {
    /// The first page of the question about move `index`.
    pub fn asking(index: usize) -> Self {
        Self::Question { index: index as u16, step: QuestionStep::Ask }
    }
}

impl PageRequest {
    /// Whether the page is sent as a new message. Other pages replace the message that was tapped.
    pub fn opens_a_message(&self) -> bool {
        matches!(
            self,
            Self::ExploreInNewMessage(_) | Self::ShowMe(_) | Self::Review(_, ReviewPage::Moves)
        )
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
            let reviewed = review::load(context, caller, id, gate).await?;
            review_page(context, permit, reviewed, user, page).await
        }
        PageRequest::NextSavedMistake => next_saved_mistake(context, caller, permit, gate).await,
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

/// The review's first page. Opening it is what records the game for the reader.
pub async fn summary(
    context: &Context,
    reviewed: ReviewedGame,
    reader: UserId,
) -> Result<PageContent> {
    if reviewed.gate.hides_part_of(&reviewed.game.play.history) {
        return Ok(PageContent::HiddenSummary(reviewed.game.id));
    }
    review::record_for(context, reader, &reviewed).await?;
    Ok(PageContent::Summary(reviewed))
}

async fn review_page(
    context: &Context,
    permit: SearchPermit<'_>,
    reviewed: ReviewedGame,
    reader: UserId,
    page: ReviewPage,
) -> Result<PageContent> {
    match page {
        ReviewPage::Summary => summary(context, reviewed, reader).await,
        ReviewPage::Moves => Ok(PageContent::Moves(reviewed.game)),
        ReviewPage::Move { index } | ReviewPage::Jump { index } => {
            step(permit, reviewed, index.into()).await
        }
        ReviewPage::Mistake { from } => match reviewed.next_mistake(reader, from.into()) {
            Some(index) => step(permit, reviewed, index).await,
            None => summary(context, reviewed, reader).await,
        },
        ReviewPage::Question { index, step } => {
            let page = questions::of_game(context, permit, reviewed, reader, index, step).await?;
            Ok(PageContent::Question(Box::new(page)))
        }
        ReviewPage::SavedMistake { index, step } => {
            let page = questions::saved(context, permit, reviewed, reader, index, step).await?;
            Ok(PageContent::Question(Box::new(page)))
        }
    }
}

/// Skips the mistakes that the gate hides, and refuses if those are all that is due.
async fn next_saved_mistake(
    context: &Context,
    caller: &Caller,
    permit: SearchPermit<'_>,
    mut gate: ValueGate,
) -> Result<PageContent> {
    let user = caller.member.id;
    let saved = saved_mistakes::all(&context.store, user).await?;
    let today = Day::of(context.now());
    let due = &saved[..saved.partition_point(|mistake| mistake.repetition.due <= today)];
    for &SavedMistake { game, index, .. } in due {
        let reviewed = review::load(context, caller, game, gate).await?;
        if !reviewed.hides_move(index.into()) {
            let page = ReviewPage::SavedMistake { index, step: QuestionStep::Ask };
            return review_page(context, permit, reviewed, user, page).await;
        }
        gate = reviewed.gate;
    }
    gate::refuse_if(!due.is_empty())?;
    Ok(PageContent::NoMistakeDue(saved))
}

async fn step(
    permit: SearchPermit<'_>,
    reviewed: ReviewedGame,
    index: usize,
) -> Result<PageContent> {
    if reviewed.hides_move(index) {
        return Ok(PageContent::HiddenMove(reviewed.game, index));
    }
    let history = reviewed.game.play.history.clone();
    let review = reviewed.review.clone();
    let search = permit
        .live(move |engine, watcher| coach::explain(engine, &history, &review, index, watcher));
    let mut explained = search.await?.ok_or(GameRefusal::NotNow)?;
    explained.explanation.take_if(|found| reviewed.gate.hides_reason(&found.reason));
    Ok(PageContent::Move(reviewed, Box::new(explained)))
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
