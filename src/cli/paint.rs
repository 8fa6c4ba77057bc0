//! A screen as lines of terminal text.

use crossterm::style::{Color, ContentStyle, Stylize};

use crate::chat::Language;
use crate::rules::Side;
use crate::view::grid::{Mark, Spot, Tile};
use crate::view::{Block, Screen, Span, Text};

#[derive(Clone, Copy)]
pub struct Painter {
    pub in_colour: bool,
    pub language: Language,
}

impl Painter {
    pub fn lines(self, screen: &Screen) -> Vec<String> {
        let plain = ContentStyle::new();
        let lines = |block: &Block| match block {
            Block::Heading(text) => vec![String::new(), self.text(text, plain.bold())],
            Block::Line(text) => vec![self.text(text, plain)],
            Block::Note(text) => vec![self.text(text, plain.dim())],
            Block::Board(grid) => {
                let row =
                    |tiles: Vec<Tile>| tiles.into_iter().map(|tile| self.tile(tile)).collect();
                grid.rows().into_iter().map(row).collect()
            }
        };
        screen.blocks.iter().flat_map(lines).collect()
    }

    fn text(self, text: &Text, style: ContentStyle) -> String {
        let paint = |span: &Span| match span {
            Span::Strong(text) => self.text(text, style.bold()),
            Span::Phrase(phrase) => self.text(&phrase.translate(self.language), style),
            Span::Name(member) => self.paint(member.name.clone(), style),
            other => self.paint(Text::from(other.clone()).plain(self.language), style),
        };
        text.0.iter().map(paint).collect()
    }

    fn tile(self, tile: Tile) -> String {
        let (side, shape, mark) = match tile {
            Tile::Letter(Side::Blue, pit) => {
                (Side::Blue, format!(" {} {pit} ", pit.index() + 1), None)
            }
            Tile::Letter(Side::Red, pit) => (Side::Red, format!(" {pit}"), None),
            Tile::Pit(side, spot) => (side, format!("({})", contents(side, spot)), spot.mark),
            Tile::Store(side, spot) => {
                (side, format!("     [   {}   ]", contents(side, spot)), spot.mark)
            }
        };
        let style =
            ContentStyle::new().with(if side == Side::Blue { Color::Blue } else { Color::Red });
        self.paint(shape, if mark.is_some() { style.bold() } else { style })
    }

    fn paint(self, words: String, style: ContentStyle) -> String {
        if self.in_colour { style.apply(words).to_string() } else { words }
    }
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
