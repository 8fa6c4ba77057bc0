//! The coach's screens, each private to the player who asked unless they share it.

pub mod analysis;
mod explanation;
mod explorer;
mod judgement;
pub mod lesson;
mod parts;
mod problem;
pub mod puzzle;
mod question;
pub mod replay;
pub mod review;
mod step;
#[cfg(test)]
mod tests;

#[cfg(test)]
pub use explorer::MAX_DEPTH;

use crate::app::coach::pages::{PageContent, Reader};
use crate::coach::AnalysisStage;
use crate::view::Screen;

pub fn page(content: &PageContent, reader: Reader) -> Screen {
    let screen = match content {
        PageContent::Summary(reviewed) => review::summary(reviewed, reader),
        PageContent::Move(reviewed, found) => step::played(reviewed, found, reader),
        PageContent::Question(page) => question::screen(page, reader),
        PageContent::NoMistakeDue(saved) => question::none_due(saved, reader),
        PageContent::Moves(game) => review::moves(game, reader),
        PageContent::HiddenSummary(game) => review::hidden(*game),
        PageContent::HiddenMove(game, index) => step::hidden(game, *index, reader),
        PageContent::Analysis(found) => analysis::screen(found, AnalysisStage::Final, reader),
        PageContent::Explored(played, values) => explorer::screen(played, values, reader),
        PageContent::Followed(played, sowings) => explorer::show_me(played, *sowings, reader),
    };
    screen.in_language(reader.language)
}
