//! Which screen shows each page of a review or an analysis.

use super::{analysis, explorer, review, show_me, step};
use crate::app::coach::pages::{PageContent, Reader};
use crate::coach::AnalysisStage;
use crate::view::Screen;

pub fn page(content: &PageContent, reader: Reader) -> Screen {
    let screen = match content {
        PageContent::Summary(reviewed, mistakes) => review::summary(reviewed, mistakes, reader),
        PageContent::Move(reviewed, found) => step::played(reviewed, found, reader),
        PageContent::Details(reviewed, found) => step::details(reviewed, found, reader),
        PageContent::HiddenSummary(game) => review::hidden(*game),
        PageContent::HiddenMove(game, index) => step::hidden(game, *index, reader),
        PageContent::Analysis(found) => analysis::screen(found, AnalysisStage::Final, reader),
        PageContent::Explored(played, values) => explorer::screen(played, values, reader),
        PageContent::Followed(played, sowings) => show_me::show_me(played, *sowings, reader),
    };
    screen.in_language(reader.language)
}
