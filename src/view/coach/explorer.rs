//! The board after a line that the reader is trying, with each pit's value on its button.

use super::parts::{self, button};
use crate::app::coach::pages::{LineOrigin, LineSpec, PageRequest, PlayedLine, Reader, ReviewPage};
use crate::coach::{MAX_DESCRIBED_SOWINGS, PitValues};
use crate::game::History;
use crate::rules::Pit;
use crate::settings::BoardStyle;
use crate::view::board::board_view::Marks;
use crate::view::board::caption::Caption;
use crate::view::board::reason;
use crate::view::text::{strong, text};
use crate::view::{Button, Screen, Text, say};

/// The most sowings that a button's id can hold.
pub const MAX_DEPTH: usize = 120;

pub fn screen(played: &PlayedLine, values: &PitValues, reader: Reader) -> Screen {
    let PlayedLine { origin, line, .. } = played;
    let names = parts::players_in(played, reader.style);
    let mut screen = parts::board_after(line, Marks::After(line.last_turn()), &names, reader.style);
    let pits = line.pits();
    let mover = line.board().mover;

    let mut caption = Caption::new(Caption::PRIVATE_LINES, reader.language);
    caption.may_show(text![strong(title(*origin))]);
    caption.may_show(say!("explore-line", line = latest_sowings(line)));
    parts::narrate(&mut caption, line.last_turn(), &names, reader.style);
    if pits.len() < MAX_DEPTH {
        let explore = |pit| {
            PageRequest::Explore(LineSpec { origin: *origin, pits: [&pits, &[pit][..]].concat() })
        };
        parts::offer_pits(&mut screen, line.board(), values, explore);
    } else {
        caption.must_show(say!("explore-deepest", moves = MAX_DEPTH));
    }
    caption.add_to(&mut screen);
    if reader.style == BoardStyle::Text && !line.board().is_over() {
        screen.note(parts::legend(names[mover].clone(), values, line.kind()));
    }
    screen.row([back(*origin, pits), to_origin(*origin)]);
    screen
}

fn title(origin: LineOrigin) -> Text {
    match origin {
        LineOrigin::Move { index, .. } => say!("explore-title", number = index + 1),
        LineOrigin::Position(_) => say!("explore-study-title"),
    }
}

fn latest_sowings(line: &History) -> Text {
    let skipped = line.moves().len().saturating_sub(MAX_DESCRIBED_SOWINGS);
    let ellipsis = if skipped > 0 { "… " } else { "" };
    text![ellipsis, reason::line(&line.moves()[skipped..], line.setup().first)]
}

fn back(origin: LineOrigin, mut pits: Vec<Pit>) -> Button {
    pits.pop();
    let request = match origin {
        LineOrigin::Move { game, index } if pits.is_empty() => {
            PageRequest::Review(game, ReviewPage::Move { index })
        }
        _ => PageRequest::Explore(LineSpec { origin, pits }),
    };
    button(say!("button-back"), request)
}

fn to_origin(origin: LineOrigin) -> Button {
    match origin {
        LineOrigin::Move { game, index } => {
            let request = PageRequest::Review(game, ReviewPage::Jump { index });
            button(say!("button-to-move", number = index + 1), request)
        }
        LineOrigin::Position(root) => button(say!("button-to-start"), PageRequest::Analysis(root)),
    }
}
