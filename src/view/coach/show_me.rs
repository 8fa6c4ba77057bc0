//! What `Show me` opens: a whole line on the board, a sowing at a time.

use super::parts::{self, button};
use crate::app::coach::pages::{LineSpec, PageRequest, PlayedLine, Reader};
use crate::view::board::board_view::{self, Marks};
use crate::view::board::caption::Caption;
use crate::view::text::{strong, text};
use crate::view::{Colour, Screen, say};

/// The board after this many of the scene's `sowings`.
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
