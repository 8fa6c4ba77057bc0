//! The caption under a board. Its height is fixed, so that the buttons stay under a thumb.

use crate::chat::Language;
use crate::settings::BoardStyle;
use crate::view::{Screen, Text, measure};

pub struct Caption {
    language: Language,
    /// How many lines are still free. Entries that must be shown are added even when none is.
    room: usize,
    entries: Vec<Entry>,
}

struct Entry {
    text: Text,
    is_shown: bool,
}

impl Caption {
    /// With a board and three rows of buttons, this many lines fill a small phone's screen.
    pub const PUBLIC_LINES: usize = 4;
    /// A private message gets one line fewer, because Discord adds a line of its own.
    pub const PRIVATE_LINES: usize = 3;

    pub fn new(lines: usize, language: Language) -> Self {
        Self { language, room: lines, entries: Vec::new() }
    }

    pub fn must_show(&mut self, text: Text) {
        self.room = self.room.saturating_sub(measure::lines(&text, self.language));
        self.entries.push(Entry { text, is_shown: true });
    }

    /// Adds an optional entry. Optional entries share the lines that are left, the latest first.
    pub fn may_show(&mut self, text: Text) {
        self.entries.push(Entry { text, is_shown: false });
    }

    /// Adds an entry above the others, if it fits beside those that must be shown.
    pub fn lead_with(&mut self, text: Text) {
        if self.has_room_for(&[&text]) {
            self.must_show(text);
            self.entries.rotate_right(1);
        }
    }

    /// Whether the `texts` fit beside the entries so far that must be shown.
    pub fn has_room_for(&self, texts: &[&Text]) -> bool {
        texts.iter().map(|text| measure::lines(text, self.language)).sum::<usize>() <= self.room
    }

    /// Writes the caption, padded to its height with blank lines after the first entry.
    pub fn add_to(mut self, screen: &mut Screen) {
        // The text board has no fixed height, so it shows every entry.
        if screen.style == BoardStyle::Text {
            for entry in self.entries {
                screen.line(entry.text);
            }
            return;
        }
        for entry in self.entries.iter_mut().rev().filter(|entry| !entry.is_shown) {
            if self.room == 0 {
                break;
            }
            let lines = measure::lines(&entry.text, self.language);
            let Some(rest) = self.room.checked_sub(lines) else { break };
            self.room = rest;
            entry.is_shown = true;
        }
        let shown = self.entries.into_iter().filter(|entry| entry.is_shown);
        for (index, entry) in shown.enumerate() {
            screen.line(entry.text);
            if index == 0 {
                for _ in 0..self.room {
                    screen.line("");
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;
    use crate::app::Presentation;
    use crate::coach;
    use crate::engine::Level;
    use crate::engine::testing::ENGINE;
    use crate::game::testing::{Steps, ann, duel, setup, solo};
    use crate::game::{Action, Clock, Game, GameOptions, History};
    use crate::view::{Block, board};

    fn height(game: &Game, presentation: &Presentation) -> usize {
        let lines = |block: &Block| match block {
            Block::Line(text) => measure::lines(text, presentation.language),
            other => panic!("{other:?} is no plain line"),
        };
        board::screen(game, presentation).blocks.iter().map(lines).sum()
    }

    #[test]
    fn a_hint_keeps_the_captions_height_in_every_language() {
        let mut game = solo(Level::Relaxed).starting_at("2,2,2,2,2,2,12/2,2,2,2,2,2,12");
        while let Some(pit) = game.play.board().moves().last() {
            let hint = coach::hint(&ENGINE, &game.play.history, None, &mut |_| true);
            for &language in Language::VARIANTS {
                let presentation =
                    Presentation { language, hint: hint.clone(), ..Presentation::default() };
                assert_eq!(height(&game, &presentation), 4, "{language:?} {hint:?}");
            }
            game = game.after(&pit.to_string());
        }
    }

    #[test]
    fn a_game_has_four_lines_at_every_move_in_every_language() {
        let slam = "2,0,1,0,3,0,21/1,2,0,0,0,0,18";
        let mut fast = duel();
        fast.play.history =
            History::new(setup(GameOptions { clock: Clock::OneMinute, ..GameOptions::default() }));
        let games = [
            fast.clone(),
            fast.of_oware(),
            solo(Level::Relaxed),
            duel(),
            solo(Level::Relaxed).of_oware(),
            duel().of_oware(),
            duel().of_oware().starting_at(slam),
            duel().in_quiet_ending().after_action(&ann(), Action::Split),
            solo(Level::Relaxed).in_quiet_ending().after_action(&ann(), Action::Split),
            duel().of_oware().starting_at("1,0,0,0,0,0,24/1,0,0,0,0,0,22"),
            duel().of_oware().starting_at("1,0,2,0,12,13,6/0,1,4,0,3,0,6"),
            duel().of_oware().starting_at("2,1,0,5,2,0,19/0,0,0,0,0,0,19"),
        ];
        for mut game in games {
            while let Some(pit) = game.play.board().moves().last() {
                for &language in Language::VARIANTS {
                    let presentation = Presentation { language, ..Presentation::default() };
                    let lines = height(&game, &presentation);
                    assert_eq!(lines, 4, "{language:?} after {}", game.play.history.letters());
                }
                game = game.after(&pit.to_string());
            }
        }
    }
}
