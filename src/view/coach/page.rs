//! Which screen shows each page of a review or an analysis.

use super::{analysis, explorer, review, show_me, step};
use crate::app::coach::pages::{Content, Reader};
use crate::coach::Stage;
use crate::view::Screen;

pub fn page(content: &Content, reader: Reader) -> Screen {
    let screen = match content {
        Content::Summary(reviewed, mistakes) => review::summary(reviewed, mistakes, reader),
        Content::Move(reviewed, found) => step::played(reviewed, found, reader),
        Content::Details(reviewed, found) => step::details(reviewed, found, reader),
        Content::HiddenSummary(game) => review::hidden(*game),
        Content::HiddenMove(game, index) => step::hidden(game, *index, reader),
        Content::Analysis(found) => analysis::screen(found, Stage::Final, reader),
        Content::Explored(scene, values) => explorer::screen(scene, values, reader),
        Content::Followed(scene, sowings) => show_me::screen(scene, *sowings, reader),
    };
    screen.in_language(reader.language)
}
