//! The pages of a review or an analysis, and the lines that lead off them.
//!
//! A request holds all that its page needs, so nothing is kept between one tap and the next. Every
//! page with values is made here, and passes the reader's [`Gate`].

use super::{analysis, gate, review};
use crate::app::records::preferences;
use crate::app::search_pool::Ticket;
use crate::app::{Caller, Context, Result};
use crate::chat::{Language, UserId};
use crate::coach::{self, Analysis, Explained, Gate, PitValues, Review, Study};
use crate::game::{Game, GameId, History, Refusal};
use crate::rules::Pit;
use crate::settings::Style;

/// The ids of the buttons that follow a line can hold this many sowings.
pub const LONGEST_SHOWN: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PageRequest {
    Review(GameId, ReviewPage),
    Analysis(Study),
    /// The board after a line, with each pit's value.
    Explore(Line),
    /// The same in a new message, from an analysis whose own message is still being edited.
    ExploreAside(Line),
    /// Plays the line on, to the end of the game if that is near enough, and shows its start in a new message.
    ShowMe(Line),
    /// The board after this many of the line's sowings, or after all of them.
    Follow(Line, u8),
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
    /// What the page of that move has no room for.
    Details {
        index: u16,
    },
    /// The reader's first mistake at this index or after it.
    Mistake {
        from: u16,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub origin: Origin,
    pub pits: Vec<Pit>,
}

/// The board that a line starts from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// The one before this move of a finished game.
    Move {
        game: GameId,
        index: u16,
    },
    Study(Study),
}

/// What a page has to show.
pub enum Content {
    /// With its turning points, the chief one first.
    Summary(Reviewed, Vec<Explained>),
    Move(Reviewed, Step),
    Details(Reviewed, Step),
    /// In place of a summary that would tell of a hidden board.
    HiddenSummary(GameId),
    /// In place of the move with this index, whose board is hidden.
    HiddenMove(Game, usize),
    Analysis(Analysis),
    Explored(Scene, PitValues),
    /// After this many of the scene's sowings.
    Followed(Scene, usize),
}

pub struct Reviewed {
    pub game: Game,
    pub review: Review,
    gate: Gate,
}

/// One move of a review.
pub struct Step {
    pub explained: Explained,
    pub values: PitValues,
}

/// A line that has been sown.
pub struct Scene {
    pub origin: Origin,
    /// The game that it leaves, if any.
    pub game: Option<Game>,
    pub line: History,
}

#[derive(Clone, Copy)]
pub struct Reader {
    pub user: UserId,
    pub style: Style,
    pub language: Language,
}

impl PageRequest {
    /// Otherwise its page replaces the one that it was asked from.
    pub fn opens_a_message(&self) -> bool {
        matches!(self, Self::ExploreAside(_) | Self::ShowMe(_))
    }
}

impl Reviewed {
    pub fn new(game: Game, review: Review, gate: Gate) -> Self {
        Self { game, review, gate }
    }

    /// The index of the reader's first mistake at or after `from`, or of anyone's if the reader has
    /// not played. A move on a hidden board is passed over.
    pub fn next_mistake(&self, reader: UserId, from: usize) -> Option<usize> {
        let play = &self.game.play;
        let mistakes = self.review.mistakes(&play.history, play.side_of(reader));
        let mut later = mistakes.map(|made| made.index).filter(|&index| index >= from);
        later.find(|&index| !self.hides_move(index))
    }

    fn hides_move(&self, index: usize) -> bool {
        self.game.play.history.moves().get(index).is_some_and(|made| self.gate.hides(made.before))
    }

    fn filter(&self, Explained { made, reason }: Explained) -> Explained {
        Explained { made, reason: self.gate.filter(reason) }
    }
}

pub async fn reader(context: &Context, user: UserId, language: Language) -> Result<Reader> {
    let style = preferences::read(context, user).await?.style;
    Ok(Reader { user, style, language })
}

pub async fn content(context: &Context, caller: &Caller, request: PageRequest) -> Result<Content> {
    let user = caller.member.id;
    let ticket = context.searches.admit(user)?;
    let gate = gate::of(context, user).await?;
    match request {
        PageRequest::Review(id, page) => {
            let game = review::reviewable_game(context, caller, id).await?;
            let review = review::find(context, &game).await?.ok_or(Refusal::NotNow)?;
            review_page(ticket, Reviewed::new(game, review, gate), user, page).await
        }
        PageRequest::Analysis(study) => analysed(context, ticket, &gate, user, study).await,
        PageRequest::Explore(line) | PageRequest::ExploreAside(line) => match line.origin {
            Origin::Study(study) if line.pits.is_empty() => {
                analysed(context, ticket, &gate, user, study).await
            }
            _ => explored(ticket, &gate, scene(context, caller, line).await?).await,
        },
        PageRequest::ShowMe(line) => {
            let scene = scene(context, caller, line).await?;
            let start = scene.line;
            let line = ticket
                .study(|engine, watcher| coach::played_out(engine, start, LONGEST_SHOWN, watcher));
            followed(&gate, Scene { line: line.await?, ..scene }, 0)
        }
        PageRequest::Follow(line, sowings) => {
            let sowings = line.pits.len().min(sowings.into());
            followed(&gate, scene(context, caller, line).await?, sowings)
        }
    }
}

pub async fn summary(ticket: Ticket<'_>, reviewed: Reviewed, reader: UserId) -> Result<Content> {
    let history = reviewed.game.play.history.clone();
    if reviewed.gate.hides_part_of(&history) {
        return Ok(Content::HiddenSummary(reviewed.game.id));
    }
    let review = reviewed.review.clone();
    let mistakes = review.turning_points(&history, reviewed.game.play.side_of(reader));
    let explained = ticket.live(move |engine, _| {
        let explain = |index| coach::explain(engine, &history, &review, index);
        Vec::from_iter(mistakes.into_iter().filter_map(|made| explain(made.index)))
    });
    let explained = explained.await?.into_iter().map(|each| reviewed.filter(each)).collect();
    Ok(Content::Summary(reviewed, explained))
}

async fn review_page(
    ticket: Ticket<'_>,
    reviewed: Reviewed,
    reader: UserId,
    page: ReviewPage,
) -> Result<Content> {
    let index = match page {
        ReviewPage::Summary => None,
        ReviewPage::Move { index } | ReviewPage::Jump { index } | ReviewPage::Details { index } => {
            Some(index.into())
        }
        ReviewPage::Mistake { from } => reviewed.next_mistake(reader, from.into()),
    };
    let Some(index) = index else { return summary(ticket, reviewed, reader).await };
    if reviewed.hides_move(index) {
        return Ok(Content::HiddenMove(reviewed.game, index));
    }
    let step = step(ticket, &reviewed, index).await?;
    Ok(match page {
        ReviewPage::Details { .. } => Content::Details(reviewed, step),
        _ => Content::Move(reviewed, step),
    })
}

async fn step(ticket: Ticket<'_>, reviewed: &Reviewed, index: usize) -> Result<Step> {
    let history = reviewed.game.play.history.clone();
    let review = reviewed.review.clone();
    let examined = ticket
        .live(move |engine, watcher| coach::examine(engine, &history, &review, index, watcher));
    let (explained, values) = examined.await?.ok_or(Refusal::NotNow)?;
    Ok(Step { explained: reviewed.filter(explained), values })
}

async fn analysed(
    context: &Context,
    ticket: Ticket<'_>,
    gate: &Gate,
    user: UserId,
    study: Study,
) -> Result<Content> {
    analysis::ensure_allowed(gate, study)?;
    Ok(Content::Analysis(analysis::attempt(context, ticket, user, study).await?))
}

async fn explored(ticket: Ticket<'_>, gate: &Gate, scene: Scene) -> Result<Content> {
    gate::refuse_if(match scene.origin {
        Origin::Study(_) => gate.hides_typed(scene.line.board()),
        Origin::Move { .. } => gate.hides(scene.line.board()),
    })?;
    let state = scene.line.state().clone();
    let values = ticket.study(move |engine, watcher| PitValues::at(engine, &state, watcher));
    Ok(Content::Explored(scene, values.await?))
}

fn followed(gate: &Gate, scene: Scene, sowings: usize) -> Result<Content> {
    gate::refuse_if(gate.hides_line(&scene.line))?;
    Ok(Content::Followed(scene, sowings))
}

async fn scene(context: &Context, caller: &Caller, Line { origin, pits }: Line) -> Result<Scene> {
    let (start, game) = match origin {
        Origin::Study(study) => (study.start(), None),
        Origin::Move { game, index } => {
            let game = review::reviewable_game(context, caller, game).await?;
            let history = &game.play.history;
            if usize::from(index) >= history.moves().len() {
                return Err(Refusal::NotNow.into());
            }
            (history.first(index.into()).onward(), Some(game))
        }
    };
    let line = start.then(pits).map_err(Refusal::Illegal)?;
    Ok(Scene { origin, game, line })
}
