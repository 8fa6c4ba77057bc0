//! Checks that the source and every language's files agree on keys and arguments.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use intl_pluralrules::{PluralRuleType, PluralRules};
use regex::Regex;

use super::*;
use crate::view::say;

type Names = BTreeSet<String>;

/// A message's arguments, and the cases that it selects among.
#[derive(Debug, Default, PartialEq)]
struct Shape {
    arguments: Names,
    cases: Names,
}

const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// Adds to `shape`, and fails at a choice of plurals that lacks one of the language's.
fn examine(pattern: &Pattern<&str>, language: Language, shape: &mut Shape) {
    for element in &pattern.elements {
        let (variable, variants) = match element {
            PatternElement::TextElement { value } => {
                assert!(!value.contains(['\n', '_']), "{language:?}: {value}");
                assert!(!value.replace("**", "").contains('*'), "{language:?}: {value}");
                continue;
            }
            PatternElement::Placeable { expression: Expression::Inline(variable) } => {
                (variable, &[][..])
            }
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                (selector, &variants[..])
            }
        };
        let InlineExpression::VariableReference { id } = variable else {
            panic!("{language:?}: {variable:?} is no variable")
        };
        shape.arguments.insert(id.name.to_owned());
        let keys = variants.iter().filter_map(|variant| match variant.key {
            VariantKey::Identifier { name } => Some(name.to_owned()),
            VariantKey::NumberLiteral { .. } => None,
        });
        let (plurals, cases): (Names, Names) =
            keys.partition(|key| PLURALS.contains(&key.as_str()));
        if !plurals.is_empty() {
            let needed = plurals_of(language);
            let missing = needed.difference(&plurals).count();
            // If no whole number is in the category `other`, that default may replace another
            // category.
            let may_be_missing = if needed.contains("other") { 0 } else { 1 };
            assert!(missing <= may_be_missing, "{language:?}: {pattern:?}");
        }
        shape.cases.extend(cases);
        for variant in variants {
            examine(&variant.value, language, shape);
        }
    }
}

/// The plural categories of the whole numbers that a game can show.
fn plurals_of(language: Language) -> Names {
    let tag: unic_langid::LanguageIdentifier =
        language.code().split('-').next().unwrap().parse().unwrap();
    let rules = PluralRules::create(tag, PluralRuleType::CARDINAL).unwrap();
    (0..200).map(|number| format!("{:?}", rules.select(number).unwrap()).to_lowercase()).collect()
}

fn shapes(language: Language) -> BTreeMap<String, Shape> {
    let mut shapes = BTreeMap::<String, Shape>::new();
    let resources = resources(language);
    for entry in resources.iter().flat_map(FluentResource::entries) {
        if let Entry::Message(message) = entry {
            let shape = shapes.entry(message.id.name.to_owned()).or_default();
            examine(message.value.as_ref().unwrap(), language, shape);
        }
    }
    shapes
}

fn rust_in(path: &Path) -> String {
    match path.read_dir() {
        Ok(entries) => entries.map(|entry| rust_in(&entry.unwrap().path())).collect(),
        Err(_) if path.extension().is_some_and(|extension| extension == "rs") => {
            std::fs::read_to_string(path).unwrap()
        }
        Err(_) => String::new(),
    }
}

/// The name that begins each argument of a call, given what follows its key.
fn argument_names(rest: &str) -> Names {
    let mut depth = 0;
    let mut names = Names::new();
    for (at, character) in rest.char_indices() {
        match character {
            ')' if depth == 0 => break,
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth -= 1,
            ',' if depth == 0 => {
                let argument = rest[at + 1..].trim_start();
                let name = argument.split([' ', ',', ')', '\n']).next().unwrap();
                if !name.is_empty() {
                    names.insert(name.to_owned());
                }
            }
            _ => {}
        }
    }
    names
}

#[test]
fn the_source_uses_exactly_the_english_messages_with_their_arguments() {
    let source = rust_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let english = shapes(Language::English);
    let mut used = Names::new();
    for call in Regex::new(r#"say!\(\s*"([a-z-]+)""#).unwrap().captures_iter(&source) {
        let key = &call[1];
        let given = argument_names(&source[call.get_match().end()..]);
        assert_eq!(english.get(key).map(|shape| &shape.arguments), Some(&given), "{key}");
        assert!(given.len() <= PLACEHOLDERS.len(), "{key}");
        used.insert(key.to_owned());
    }
    for call in Regex::new(r#"lesson_text!\("([a-z-]+)""#).unwrap().captures_iter(&source) {
        for part in ["title", "rule", "task", "right", "wrong"] {
            let key = format!("lesson-{}-{part}", &call[1]);
            assert!(english.get(&key).is_some_and(|shape| shape.arguments.is_empty()), "{key}");
            used.insert(key);
        }
    }
    let unused: Vec<_> = english.keys().filter(|key| !used.contains(*key)).collect();
    assert!(unused.is_empty(), "{unused:?}");
}

#[test]
fn every_language_has_the_english_keys_arguments_and_cases() {
    let english = shapes(Language::English);
    assert_eq!(FILES.dirs().count(), Language::VARIANTS.len());
    for &language in Language::VARIANTS {
        let translated = shapes(language);
        for key in english.keys().chain(translated.keys()) {
            assert_eq!(translated.get(key), english.get(key), "{key} in {language:?}");
        }
        // This loads the language's bundle, which fails if a key appears twice.
        assert!(!say!("language-name").plain(language).is_empty());
    }
}

#[test]
fn a_name_stays_one_span_whatever_it_holds() {
    let name = Span::Name(crate::game::testing::member(1, "**{ $name }\u{e001}"));
    for &language in Language::VARIANTS {
        let Text(spans) = say!("rematch-asked", name = name.clone());
        let [Span::Phrase(phrase)] = &spans[..] else { panic!("it is one phrase") };
        assert_eq!(phrase.translate(language).0.iter().filter(|&span| *span == name).count(), 1);
    }
}

#[test]
fn a_locale_finds_its_language() {
    let found = ["en-GB", "es-419", "pt", "pt-BR", "ja", "ko", ""]
        .map(|tag| Language::of_locale(tag).map(Language::code));
    assert_eq!(
        found,
        [Some("en"), Some("es"), Some("pt-BR"), Some("pt-BR"), Some("ja"), None, None]
    );
}
