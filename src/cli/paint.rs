//! A screen as lines of terminal text.

use std::io::{self, IsTerminal};

use crossterm::style::{Color, ContentStyle, Stylize};

use crate::chat::Language;
use crate::rules::Side;
use crate::view::grid::{Grid, GridRow, Mark, Spot};
use crate::view::{Block, Screen, Span, Text};

#[derive(Clone, Copy)]
pub struct Painter {
    pub in_colour: bool,
    pub language: Language,
}

/// Whether `stream` is a terminal that understands colour codes, and has not asked for none.
pub fn shows_colour(stream: &impl IsTerminal) -> bool {
    // A Windows console prints the codes as text until this call has turned them on.
    #[cfg(windows)]
    if !crossterm::ansi_support::supports_ansi() {
        return false;
    }
    let wants_colour = std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
    stream.is_terminal() && wants_colour
}

impl Painter {
    pub fn for_output(language: Language) -> Self {
        Self { in_colour: shows_colour(&io::stdout()), language }
    }

    pub fn lines(self, screen: &Screen) -> Vec<String> {
        let plain = ContentStyle::new();
        let lines = |block: &Block| match block {
            Block::Heading(text) => vec![String::new(), self.text(text, plain.bold())],
            Block::Line(text) => vec![self.text(text, plain)],
            Block::Rows(list) => {
                list.as_rows(usize::MAX).iter().map(|row| self.text(row, plain)).collect()
            }
            Block::Note(text) => vec![self.text(text, plain.dim())],
        };
        let board = screen.board.iter().flat_map(Grid::rows).map(|row| self.row(row));
        board.chain(screen.blocks.iter().flat_map(lines)).collect()
    }

    fn text(self, text: &Text, style: ContentStyle) -> String {
        let paint = |span: &Span| match span {
            Span::Strong(text) => self.text(text, style.bold()),
            Span::Phrase(phrase) => self.text(&phrase.translate(self.language), style),
            Span::Name(member) => self.paint(member.name.clone(), style),
            Span::Typed(words) => self.paint(words.escape_debug().to_string(), style),
            other => self.paint(Text::from(other.clone()).plain(self.language), style),
        };
        text.0.iter().map(paint).collect()
    }

    fn row(self, row: GridRow) -> String {
        match row {
            GridRow::Store(side, spot) => {
                self.paint(format!("     [   {}   ]", contents(side, spot)), spot_style(side, spot))
            }
            GridRow::Pits(blues, spots) => {
                let key = blues.index() + 1;
                let left = self.paint(format!(" {key} {blues} "), colour(Side::Blue));
                let right = self.paint(format!(" {}", blues.facing()), colour(Side::Red));
                [left, self.pit(Side::Blue, spots.blue), self.pit(Side::Red, spots.red), right]
                    .concat()
            }
        }
    }

    fn pit(self, side: Side, spot: Spot) -> String {
        self.paint(format!("({})", contents(side, spot)), spot_style(side, spot))
    }

    fn paint(self, words: String, style: ContentStyle) -> String {
        if self.in_colour { style.apply(words).to_string() } else { words }
    }
}

fn colour(side: Side) -> ContentStyle {
    match side {
        Side::Blue => ContentStyle::new().with(Color::Blue),
        Side::Red => ContentStyle::new().with(Color::Red),
    }
}

fn spot_style(side: Side, spot: Spot) -> ContentStyle {
    if spot.mark.is_some() { colour(side).bold() } else { colour(side) }
}

fn contents(side: Side, spot: Spot) -> String {
    let mark = match spot.mark {
        None => ' ',
        Some(Mark::Lifted) if side == Side::Blue => 'v',
        Some(Mark::Lifted) => '^',
        Some(Mark::Sown) => '+',
        Some(Mark::Captured) => 'x',
    };
    format!("{:>3}{mark}", spot.stones)
}
