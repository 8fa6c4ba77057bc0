//! The pages of a review or an analysis, and the lines that lead off them.
//!
//! A request holds all that its page needs, so nothing is kept between one tap and the next.

use super::{analysis, review};
use crate::app::records::preferences;
use crate::app::search_pool::Ticket;
use crate::app::{Caller, Context, Result};
use crate::chat::{Language, UserId};
use crate::coach::{self, Analysis, Explained, PitValues, Review, Study};
use crate::game::{Game, GameId, History, Refusal};
use crate::rules::Pit;
use crate::settings::Style;

/// The ids of the buttons that follow a line can hold this many sowings.
pub const LONGEST_SHOWN: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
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
    Analysis(Analysis),
    Explored(Scene, PitValues),
    /// After this many of the scene's sowings.
    Followed(Scene, usize),
}

pub struct Reviewed {
    pub game: Game,
    pub review: Review,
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

impl Request {
    /// Otherwise its page replaces the one that it was asked from.
    pub fn opens_a_message(&self) -> bool {
        matches!(self, Self::ExploreAside(_) | Self::ShowMe(_))
    }
}

pub async fn reader(context: &Context, user: UserId, language: Language) -> Result<Reader> {
    let style = preferences::read(context, user).await?.style;
    Ok(Reader { user, style, language })
}

pub async fn content(context: &Context, caller: &Caller, request: Request) -> Result<Content> {
    match request {
        Request::Review(game, page) => review_page(context, caller, game, page).await,
        Request::Analysis(study) => analysed(context, caller, study).await,
        Request::Explore(line) | Request::ExploreAside(line) => {
            explored(context, caller, line).await
        }
        Request::ShowMe(line) => {
            let scene = scene(context, caller, line).await?;
            let start = scene.line;
            let ticket = context.searches.admit(caller.member.id)?;
            let line = ticket
                .study(|engine, watcher| coach::played_out(engine, start, LONGEST_SHOWN, watcher));
            Ok(Content::Followed(Scene { line: line.await?, ..scene }, 0))
        }
        Request::Follow(line, sowings) => {
            let sowings = line.pits.len().min(sowings.into());
            Ok(Content::Followed(scene(context, caller, line).await?, sowings))
        }
    }
}

pub async fn summary(ticket: &Ticket<'_>, reviewed: Reviewed, reader: UserId) -> Result<Content> {
    let history = reviewed.game.play.history.clone();
    let review = reviewed.review.clone();
    let mistakes = review.turning_points(&history, reviewed.game.play.side_of(reader));
    let explained = ticket.live(move |engine, _| {
        let explain = |index| coach::explain(engine, &history, &review, index);
        mistakes.into_iter().filter_map(|made| explain(made.index)).collect()
    });
    Ok(Content::Summary(reviewed, explained.await?))
}

async fn review_page(
    context: &Context,
    caller: &Caller,
    id: GameId,
    page: ReviewPage,
) -> Result<Content> {
    let game = review::reviewable_game(context, caller, id).await?;
    let review = review::find(context, &game).await?.ok_or(Refusal::NotNow)?;
    let index = match page {
        ReviewPage::Summary => None,
        ReviewPage::Move { index } | ReviewPage::Jump { index } | ReviewPage::Details { index } => {
            Some(index.into())
        }
        ReviewPage::Mistake { from } => {
            let side = game.play.side_of(caller.member.id);
            review.next_mistake(&game.play.history, side, from.into())
        }
    };
    let reviewed = Reviewed { game, review };
    let ticket = &context.searches.admit(caller.member.id)?;
    let Some(index) = index else { return summary(ticket, reviewed, caller.member.id).await };
    let step = step(ticket, &reviewed, index).await?;
    Ok(match page {
        ReviewPage::Details { .. } => Content::Details(reviewed, step),
        _ => Content::Move(reviewed, step),
    })
}

async fn step(ticket: &Ticket<'_>, reviewed: &Reviewed, index: usize) -> Result<Step> {
    let history = reviewed.game.play.history.clone();
    let review = reviewed.review.clone();
    let examined = ticket
        .live(move |engine, watcher| coach::examine(engine, &history, &review, index, watcher));
    let (explained, values) = examined.await?.ok_or(Refusal::NotNow)?;
    Ok(Step { explained, values })
}

async fn analysed(context: &Context, caller: &Caller, study: Study) -> Result<Content> {
    analysis::ensure_allowed(context, caller, study).await?;
    let ticket = context.searches.admit(caller.member.id)?;
    Ok(Content::Analysis(analysis::attempt(&ticket, study).await?))
}

async fn explored(context: &Context, caller: &Caller, line: Line) -> Result<Content> {
    if let (Origin::Study(study), []) = (line.origin, &line.pits[..]) {
        return analysed(context, caller, study).await;
    }
    let scene = scene(context, caller, line).await?;
    let state = scene.line.state().clone();
    if let Origin::Study(_) = scene.origin {
        analysis::ensure_not_in_play(context, caller, &state).await?;
    }
    let ticket = context.searches.admit(caller.member.id)?;
    let values = ticket.study(move |engine, watcher| PitValues::at(engine, &state, watcher));
    Ok(Content::Explored(scene, values.await?))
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
