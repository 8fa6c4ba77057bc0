//! What players, levels and rule sets are called.

use unicode_properties::{GeneralCategory, UnicodeEmoji, UnicodeGeneralCategory};

use super::{Span, Text};
use crate::engine::Level;
use crate::game::{Deal, Game, Member, Player, Setup, Stones};
use crate::rules::{BySide, Rules, Side};

/// A name stands several times in a message, and clients cut off one with too many emoji.
const EMOJI_IN_A_NAME: usize = 3;

pub fn of(game: &Game) -> BySide<Text> {
    BySide::from_fn(|side| player(&game.players[side]))
}

pub fn player(player: &Player) -> Text {
    match player {
        Player::Member(person) => member(person),
        Player::Computer(strength) => level(*strength).into(),
        Player::Vacant => "Someone".into(),
    }
}

pub fn member(member: &Member) -> Text {
    let mut emoji = 0;
    let is_shown = |&character: &char| {
        emoji += usize::from(is_emoji(character));
        !disturbs_its_line(character) && (!is_emoji(character) || emoji <= EMOJI_IN_A_NAME)
    };
    match member.name.chars().filter(is_shown).collect::<String>().trim() {
        "" => "Someone".into(),
        name => Span::Foreign(name.to_owned()).into(),
    }
}

fn is_emoji(character: char) -> bool {
    const KEYCAP: char = '\u{20e3}';
    character == KEYCAP || (!character.is_ascii() && character.is_emoji_char())
}

/// Line breaks, and the marks that reverse the direction of all that follows.
fn disturbs_its_line(character: char) -> bool {
    use GeneralCategory::{Control, Format, LineSeparator, ParagraphSeparator};
    let is_joiner = matches!(character, '\u{200c}' | '\u{200d}');
    !is_joiner
        && matches!(
            character.general_category(),
            Control | Format | LineSeparator | ParagraphSeparator
        )
}

pub fn disc(side: Side) -> &'static str {
    match side {
        Side::Blue => "🔵",
        Side::Red => "🔴",
    }
}

pub fn level(level: Level) -> &'static str {
    match level {
        Level::Relaxed => "Relaxed",
        Level::Classic => "Classic",
        Level::Sharp => "Sharp",
        Level::Perfect => "Perfect",
    }
}

/// How a rule set differs from the standard one.
pub fn rule(rules: Rules) -> Option<&'static str> {
    match rules {
        Rules::Standard => None,
        Rules::EmptyCapture => Some("Empty capture: your empty pit always captures"),
        Rules::EitherSide => Some("Either side: any empty pit can capture"),
        Rules::Avalanche => Some("Avalanche: land on stones to sow on, no captures"),
    }
}

/// Whatever about a game is not standard.
pub fn variations(setup: Setup) -> Vec<String> {
    let rule = rule(setup.rules).map(str::to_owned);
    let stones =
        (setup.stones != Stones::STANDARD).then(|| format!("{} stones", setup.stones.get()));
    let deal = (setup.deal == Deal::Random).then(|| "Random start".to_owned());
    [rule, stones, deal].into_iter().flatten().collect()
}

#[cfg(test)]
mod tests {
    use crate::game::testing::member;

    #[test]
    fn a_name_keeps_its_letters_and_loses_what_would_break_the_board() {
        let shown = |name| super::member(&member(1, name)).plain();
        assert_eq!(shown("नमस्ते *Zoë* #1"), "नमस्ते *Zoë* #1");
        assert_eq!(shown("a\nb\u{202e}c\u{1b} "), "abc");
        assert_eq!(shown("🐙🐙🐙🐙🐙 Ann"), "🐙🐙🐙 Ann");
        assert_eq!(shown("\u{200b}"), "Someone");
    }
}
