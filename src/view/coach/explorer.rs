//! The pages for a line of moves that the reader explores, or that `Show me` plays step by step.

use super::parts::{self, button};
use crate::app::coach::pages::{LineOrigin, LineSpec, PageRequest, PlayedLine, Reader, ReviewPage};
use crate::coach::{MAX_DESCRIBED_SOWINGS, PitValues};
use crate::game::History;
use crate::rules::Pit;
use crate::settings::BoardStyle;
use crate::view::board::board_view::{self, Marks};
use crate::view::board::caption::Caption;
use crate::view::board::reason::PitOwners;
use crate::view::text::{strong, text};
use crate::view::{Button, Colour, Screen, Text, say};

/// The most sowings that a button's id can hold.
pub const MAX_DEPTH: usize = 120;

pub fn screen(played: &PlayedLine, values: &PitValues, reader: Reader) -> Screen {
    let PlayedLine { origin, line, .. } = played;
    let names = parts::players_in(played, reader.style);
    let mut screen = parts::board_after(line, Marks::After(line.last_turn()), &names, reader.style);
    let pits = line.pits();
    let mover = line.board().mover;

    let owners = PitOwners { names: names.clone(), reader: None, style: reader.style };
    let mut caption = Caption::new(Caption::PRIVATE_LINES, reader.language);
    caption.may_show(text![strong(title(*origin))]);
    caption.may_show(say!("explore-line", line = latest_sowings(line, &owners)));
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

fn latest_sowings(line: &History, owners: &PitOwners) -> Text {
    let skipped = line.moves().len().saturating_sub(MAX_DESCRIBED_SOWINGS);
    let ellipsis = if skipped > 0 { "… " } else { "" };
    text![ellipsis, owners.line(&line.moves()[skipped..])]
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

/// The board after this many `sowings` of the line.
pub fn show_me(played: &PlayedLine, sowings: usize, reader: Reader) -> Screen {
    let names = parts::players_in(played, reader.style);
    let whole = played.line.moves();
    let latest = &whole[sowings.saturating_sub(1)..sowings];
    let marks = match whole.first() {
        Some(first) if sowings == 0 => Marks::Chosen(first.sowing.pit),
        _ => Marks::After(latest),
    };
    let so_far = played.line.prefix(sowings);
    let mut screen = parts::board_after(&so_far, marks, &names, reader.style);

    let mut caption = Caption::new(Caption::PRIVATE_LINES, reader.language);
    caption.must_show(board_view::score(so_far.board(), &names));
    if sowings == 0 {
        caption.must_show(say!("show-me-start", count = whole.len()));
    } else {
        let title = say!("show-me-title", number = sowings, count = whole.len());
        caption.must_show(text![strong(title)]);
    }
    parts::narrate(&mut caption, latest, &names, reader.style);
    caption.add_to(&mut screen);

    let line = LineSpec { origin: played.origin, pits: played.line.pits() };
    let follow = |label, sowings| button(label, PageRequest::Follow(line.clone(), sowings));
    let has_more = sowings < whole.len();
    let sowings = sowings as u8;
    screen.row([
        follow(say!("button-back"), sowings.saturating_sub(1)).enabled_if(sowings > 0),
        follow(say!("button-next"), sowings + 1).coloured(Colour::Blue).enabled_if(has_more),
        follow(say!("button-end"), u8::MAX).enabled_if(has_more),
    ]);
    screen
}
