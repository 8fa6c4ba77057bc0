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
            Block::Rows(list) => {
                list.as_rows(usize::MAX).iter().map(|row| self.text(row, plain)).collect()
            }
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
        match tile {
            Tile::Letter(Side::Blue, pit) => {
                let key = pit.index() + 1;
                self.paint(format!(" {key} {pit} "), colour(Side::Blue))
            }
            Tile::Letter(Side::Red, pit) => self.paint(format!(" {pit}"), colour(Side::Red)),
            Tile::Pit(side, spot) => {
                let shape = format!("({})", contents(side, spot));
                self.paint(shape, spot_style(side, spot))
            }
            Tile::Store(side, spot) => {
                let shape = format!("     [   {}   ]", contents(side, spot));
                self.paint(shape, spot_style(side, spot))
            }
        }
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
