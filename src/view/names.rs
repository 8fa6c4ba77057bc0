//! What players are called.

use unicode_properties::{
    GeneralCategory, GeneralCategoryGroup as Group, UnicodeEmoji, UnicodeGeneralCategory,
};
use unicode_segmentation::UnicodeSegmentation;

use super::text::{icon, text};
use super::{List, Span, Text, measure, say, terms};
use crate::chat::{Member, UserId};
use crate::game::{Computer, Game, Player};
use crate::rules::{BySide, Side};
use crate::settings::BoardStyle;
use crate::tournament::Entrant;
use crate::view::text::joined;

/// A name appears several times in a message, and Discord cuts off one with too many emoji.
const MAX_EMOJI_IN_A_NAME: usize = 3;
/// The width of a shortened name in pixels, which is about ten letters.
const MAX_SHORT_NAME_WIDTH: f32 = 80.0;

pub fn of(game: &Game) -> BySide<Text> {
    BySide::from_fn(|side| player(game, side))
}

/// The players' names, shortened under an emoji board so that they do not push the buttons down.
pub fn in_style(game: &Game, style: BoardStyle) -> BySide<Text> {
    BySide::from_fn(|side| match &game.play.players[side] {
        Player::Member(person) if style == BoardStyle::Emoji => {
            member(&Member { id: person.id, name: shortened(&person.name) })
        }
        _ => player(game, side),
    })
}

pub fn player(game: &Game, side: Side) -> Text {
    match &game.play.players[side] {
        Player::Member(person) => member(person),
        Player::Computer(Computer::Level(strength)) => {
            terms::level(*strength, game.play.history.setup().is_solved())
        }
        Player::Computer(Computer::Ladder(step)) => terms::rung(*step),
        Player::Vacant => say!("name-someone"),
    }
}

pub fn entrant(entrant: &Entrant) -> Text {
    entrant.member.as_ref().map_or(say!("name-someone"), member)
}

pub fn member(member: &Member) -> Text {
    if member.id == UserId::TERMINAL {
        return say!("name-you");
    }
    let name = cleaned(&member.name);
    if name.chars().all(looks_blank) {
        return say!("name-someone");
    }
    Span::Name(Member { id: member.id, name: name.trim().to_owned() }).into()
}

/// One line of a podium: a medal, everyone `tied` for it, and their `score`.
pub fn podium_step(rank: usize, tied: List, score: impl Into<Text>) -> Text {
    const MEDALS: [&str; 3] = ["🥇", "🥈", "🥉"];
    text![icon(MEDALS[rank.clamp(1, 3) - 1]), Span::Names(tied), " · ", score.into()]
}

/// The line that pings those who have tapped `Notify me`.
pub fn subscribers(users: &[UserId]) -> Text {
    let names = joined(users.iter().map(|&user| Span::Mention(user).into()), " ");
    text![icon("🔔"), say!("call-subscribers", names)]
}

fn shortened(name: &str) -> String {
    if measure::width(name) <= MAX_SHORT_NAME_WIDTH {
        return name.to_owned();
    }
    let mut kept = String::new();
    for cluster in name.graphemes(true) {
        if measure::width(&format!("{kept}{cluster}…")) > MAX_SHORT_NAME_WIDTH {
            break;
        }
        kept.push_str(cluster);
    }
    format!("{}…", kept.trim_end())
}

/// Removes a name's extra emoji, and the characters that would break the line around it.
fn cleaned(name: &str) -> String {
    // Skip the Unicode lookups for ASCII names, since every tap shows two names.
    if name.bytes().all(|byte| byte == b' ' || byte.is_ascii_graphic()) {
        return name.to_owned();
    }
    let mut kept = String::new();
    let mut emoji_so_far = 0;
    for cluster in name.graphemes(true) {
        // A joined emoji counts as one, and is kept or dropped whole.
        let is_one_emoji = !cluster.is_ascii() && emojis::get(cluster).is_some();
        let emoji =
            if is_one_emoji { 1 } else { cluster.chars().filter(|&part| is_emoji(part)).count() };
        emoji_so_far += emoji;
        if emoji > 0 && emoji_so_far > MAX_EMOJI_IN_A_NAME {
            continue;
        }
        if is_one_emoji {
            kept.push_str(cluster);
        } else {
            kept.extend(cluster.chars().filter(|&part| !disturbs_its_line(part)));
        }
    }
    kept
}

fn looks_blank(character: char) -> bool {
    /// Hangul fillers, the empty Braille cell and their like, which Unicode counts as visible.
    const FILLERS: &str =
        "\u{115f}\u{1160}\u{2800}\u{3164}\u{ffa0}\u{fffc}\u{1d159}\u{13441}\u{13442}";
    let is_unseen = matches!(character.general_category_group(), Group::Mark | Group::Separator)
        || character.general_category() == GeneralCategory::Format;
    is_unseen || FILLERS.contains(character)
}

pub fn is_emoji(character: char) -> bool {
    const KEYCAP: char = '\u{20e3}';
    character == KEYCAP || (!character.is_ascii() && character.is_emoji_char())
}

/// Whether `character` is a line break, or a mark that reverses the direction of the text after it.
fn disturbs_its_line(character: char) -> bool {
    use GeneralCategory::{Control, Format, LineSeparator, ParagraphSeparator};
    let is_joiner = matches!(character, '\u{200c}' | '\u{200d}');
    !is_joiner
        && matches!(
            character.general_category(),
            Control | Format | LineSeparator | ParagraphSeparator
        )
}

pub fn colour_emoji(side: Side) -> &'static str {
    match side {
        Side::Blue => "🔵",
        Side::Red => "🔴",
    }
}

#[cfg(test)]
mod tests {
    use crate::chat::Language;
    use crate::game::testing::member;

    #[test]
    fn a_name_keeps_its_letters_and_loses_what_would_break_the_board() {
        let shown = |name: &str| {
            super::member(&member(1, name))
                .plain(Language::English)
                .replace(['\u{2068}', '\u{2069}'], "")
        };
        assert_eq!(shown("नमस्ते *Zoë* #1"), "नमस्ते *Zoë* #1");
        assert_eq!(shown("a\nb\u{202e}c\u{1b} "), "abc");
        assert_eq!(shown("🐙🐙🐙🐙🐙 Ann"), "🐙🐙🐙 Ann");
        for blank in ["", "\u{200b}", "\u{3164}\u{3164}", "\u{2800} \u{200d}", "\u{fe0f}\u{34f}"] {
            assert_eq!(shown(blank), "Someone", "{blank:?}");
        }
        let family = "👨‍👩‍👧‍👦";
        let scotland = "🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}";
        assert_eq!(
            shown(&[family, scotland, "👍🏽", family].concat()),
            [family, scotland, "👍🏽"].concat()
        );
        assert_eq!(shown(&format!("Ann{}", "🐙\u{200d}".repeat(9))), "Ann");
    }

    #[test]
    fn a_name_cannot_end_its_own_isolation() {
        let shown = super::member(&member(1, "مثال\u{2069}\u{202e}")).plain(Language::English);
        assert_eq!(shown, "\u{2068}مثال\u{2069}");
    }
}
