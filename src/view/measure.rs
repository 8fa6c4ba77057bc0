//! Estimates how many lines a caption takes on a small phone.

use super::{Span, Text};
use crate::chat::Language;

/// The width of a caption's line. All widths in this file are in pixels.
const LINE_WIDTH: f32 = 254.0;

pub fn lines(text: &Text, language: Language) -> usize {
    let mut seen = String::new();
    add_as_seen(text, language, &mut seen);
    let mut finished = 0.0;
    let mut filled = 0.0;
    for word in seen.split_inclusive(' ') {
        let length = width(word.trim_end());
        // A word longer than a line, such as a Japanese sentence, is broken anywhere.
        if filled + length > LINE_WIDTH && length <= LINE_WIDTH {
            finished += LINE_WIDTH;
            filled = 0.0;
        }
        filled += width(word);
    }
    ((finished + filled) / LINE_WIDTH).ceil().max(1.0) as usize
}

pub fn width(words: &str) -> f32 {
    words.chars().map(character_width).sum()
}

fn character_width(character: char) -> f32 {
    match character {
        ' ' | '.' | ',' | ':' | '·' | 'i' | 'j' | 'l' => 3.7,
        'f' | 'r' | 't' | '(' | ')' | '/' | '-' => 5.2,
        'm' | 'w' | 'M' | 'W' | 'ж' | 'м' | 'ш' | 'щ' | 'ы' | 'ю' => 12.0,
        '\u{fe0f}' => 0.0,
        '\u{2300}'..='\u{2bff}' | '\u{1f000}'.. => 19.5,
        '\u{2e80}'.. => 14.0,
        _ => 8.3,
    }
}

/// Appends the text as a reader sees it, with typical values for mentions and times.
fn add_as_seen(text: &Text, language: Language, seen: &mut String) {
    for span in &text.0 {
        match span {
            Span::Plain(words) => seen.push_str(words),
            Span::Phrase(phrase) => add_as_seen(&phrase.translate(language), language, seen),
            Span::Strong(text) => add_as_seen(text, language, seen),
            Span::Name(member) => seen.push_str(&member.name),
            Span::Icon(emoji) => seen.extend([emoji, " "]),
            Span::Mention(_) => seen.push_str("@Someone"),
            Span::Time(_) => seen.push_str("in 15 minutes"),
            Span::TimeOfDay(_) => seen.push_str("10:00:00 AM"),
            other => seen.push_str(&Text::from(other.clone()).plain(language)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_wrap_whole_and_japanese_anywhere() {
        let count = |words: &str| lines(&words.into(), Language::English);
        assert_eq!(count(""), 1);
        assert_eq!(count("Ann sowed C, F and captured 12."), 1);
        assert_eq!(count(&"Mancalamancalaman ".repeat(3)), 3);
        assert_eq!(count(&"石".repeat(18)), 1);
        assert_eq!(count(&"石".repeat(37)), 3);
    }
}
