//! The ids of the pages of reviews and analyses. They carry whole lines, and so are packed tightly.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;

use super::field::{game_id, parse};
use crate::app::coach::pages::{Line, Origin, PageRequest, ReviewPage};
use crate::coach::Study;
use crate::rules::{Pit, Position};

pub fn fields(request: &PageRequest) -> String {
    match request {
        PageRequest::Review(game, page) => {
            format!("review:{}:{}", game.0, review_page_fields(*page))
        }
        PageRequest::Explore(Line { origin: Origin::Move { game, index }, pits }) => {
            format!("review:{}:try:{index}:{}", game.0, pack(pits))
        }
        PageRequest::Analysis(study) => format!("analysis:{}", study_fields(*study)),
        PageRequest::Explore(line) => format!("try:{}", line_fields(line)),
        PageRequest::ExploreAside(line) => format!("aside:{}", line_fields(line)),
        PageRequest::ShowMe(line) => format!("show-me:{}", line_fields(line)),
        PageRequest::Follow(line, sowings) => format!("line:{sowings}:{}", line_fields(line)),
    }
}

pub fn request(fields: &[&str]) -> Option<PageRequest> {
    let request = match *fields {
        ["review", game, "try", index, pits] => PageRequest::Explore(line(&[game, index, pits])?),
        ["review", game, ref page @ ..] => PageRequest::Review(game_id(game)?, review_page(page)?),
        ["analysis", rules, position] => PageRequest::Analysis(study(rules, position)?),
        ["try", ref rest @ ..] => PageRequest::Explore(line(rest)?),
        ["aside", ref rest @ ..] => PageRequest::ExploreAside(line(rest)?),
        ["show-me", ref rest @ ..] => PageRequest::ShowMe(line(rest)?),
        ["line", sowings, ref rest @ ..] => PageRequest::Follow(line(rest)?, parse(sowings)?),
        _ => return None,
    };
    Some(request)
}

fn review_page_fields(page: ReviewPage) -> String {
    match page {
        ReviewPage::Summary => "summary".to_owned(),
        ReviewPage::Move { index } => format!("move:{index}"),
        ReviewPage::Mistake { from } => format!("mistake:{from}"),
        ReviewPage::Details { index } => format!("details:{index}"),
        ReviewPage::Jump { index } => format!("jump:{index}"),
    }
}

fn review_page(fields: &[&str]) -> Option<ReviewPage> {
    let page = match *fields {
        ["summary"] => ReviewPage::Summary,
        ["move", index] => ReviewPage::Move { index: parse(index)? },
        ["mistake", from] => ReviewPage::Mistake { from: parse(from)? },
        ["details", index] => ReviewPage::Details { index: parse(index)? },
        ["jump", index] => ReviewPage::Jump { index: parse(index)? },
        _ => return None,
    };
    Some(page)
}

fn line_fields(line: &Line) -> String {
    let origin = match line.origin {
        Origin::Move { game, index } => format!("{}:{index}", game.0),
        Origin::Study(study) => study_fields(study),
    };
    format!("{origin}:{}", pack(&line.pits))
}

fn line(fields: &[&str]) -> Option<Line> {
    let &[first, second, pits] = fields else { return None };
    let origin = match game_id(first) {
        Some(game) => Origin::Move { game, index: parse(second)? },
        None => Origin::Study(study(first, second)?),
    };
    Some(Line { origin, pits: unpack(pits)? })
}

fn study_fields(study: Study) -> String {
    format!("{}:{}", study.rulebook, BASE64_URL_SAFE_NO_PAD.encode(study.position.counts()))
}

fn study(rules: &str, position: &str) -> Option<Study> {
    let counts = BASE64_URL_SAFE_NO_PAD.decode(position).ok()?.try_into().ok()?;
    Some(Study { position: Position::from_counts(counts).ok()?, rulebook: parse(rules)? })
}

/// An id has 100 characters, so each pair of pits is one digit in base 36. An odd one is its letter.
fn pack(pits: &[Pit]) -> String {
    let character = |pair: &[Pit]| match *pair {
        [first, second] => char::from_digit((6 * first.index() + second.index()) as u32, 36),
        _ => pair.first().map(|pit| pit.letter()),
    };
    pits.chunks(2).filter_map(character).collect()
}

fn unpack(text: &str) -> Option<Vec<Pit>> {
    let mut pits = Vec::new();
    for character in text.chars() {
        if character.is_ascii_uppercase() {
            pits.push(parse(&character.to_string())?);
        } else {
            let pair = character.to_digit(36)? as usize;
            pits.push(Pit::ALL[pair / 6]);
            pits.push(Pit::ALL[pair % 6]);
        }
    }
    Some(pits)
}
