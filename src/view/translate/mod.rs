//! Translates phrases, using the Fluent files in `locales`.
//!
//! Fluent never sees a user's name. Each text argument is passed as one private-use character,
//! which is replaced by the argument's spans afterwards.
//!
//! The files are built into the program, so the tests would hit any panic here before a user could.

use std::path::Path;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use include_dir::{Dir, include_dir};
use strum::VariantArray;

use super::{Phrase, PhraseArgument, Span, Text, isolated};
use crate::chat::Language;

/// The private-use characters that stand for a phrase's first argument, its second, and so on.
const PLACEHOLDERS: [&str; 6] =
    ["\u{e000}", "\u{e001}", "\u{e002}", "\u{e003}", "\u{e004}", "\u{e005}"];

const INITIAL_SPAN_CAPACITY: usize = 8;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/locales");
static BUNDLES: LazyLock<Vec<FluentBundle<FluentResource>>> =
    LazyLock::new(|| Language::VARIANTS.iter().copied().map(bundle).collect());

impl Phrase {
    /// Translates this phrase. Phrases inside its arguments are left for the caller.
    pub fn translate(&self, language: Language) -> Text {
        let bundle = &BUNDLES[language as usize];
        let mut arguments = FluentArgs::with_capacity(self.arguments.len());
        for ((name, argument), placeholder) in self.arguments.iter().zip(PLACEHOLDERS) {
            match argument {
                PhraseArgument::Number(number) => arguments.set(*name, *number),
                PhraseArgument::Case(case) => arguments.set(*name, *case),
                PhraseArgument::Text(_) => arguments.set(*name, placeholder),
            }
        }
        let pattern = bundle.get_message(self.key).and_then(|message| message.value());
        let pattern = pattern.expect("a test finds every key in every language");
        let mut errors = Vec::new();
        let words = bundle.format_pattern(pattern, Some(&arguments), &mut errors);

        let mut spans = Vec::with_capacity(INITIAL_SPAN_CAPACITY);
        // Every second piece lies between a pair of `**`, and so is bold.
        for (index, run) in words.split("**").enumerate() {
            if index % 2 == 1 {
                let mut strong = Vec::new();
                self.add_with_arguments(run, &mut strong);
                spans.push(Span::Strong(Text(strong)));
            } else {
                self.add_with_arguments(run, &mut spans);
            }
        }
        Text(spans)
    }

    /// Adds `words`, with each stand-in replaced by the argument that it stands for.
    fn add_with_arguments(&self, mut words: &str, spans: &mut Vec<Span>) {
        let is_placeholder = |character| ('\u{e000}'..='\u{e005}').contains(&character);
        while let Some(at) = words.find(is_placeholder) {
            let (before, rest) = words.split_at(at);
            let (placeholder, after) = rest.split_at(PLACEHOLDERS[0].len());
            spans.push(Span::Plain(before.to_owned()));
            if let Some(argument) = self.text_argument(placeholder) {
                spans.extend_from_slice(&argument.0);
            }
            words = after;
        }
        spans.push(Span::Plain(words.to_owned()));
    }

    fn text_argument(&self, placeholder: &str) -> Option<&Text> {
        let index = PLACEHOLDERS.iter().position(|&each| each == placeholder)?;
        match self.arguments.get(index)? {
            (_, PhraseArgument::Text(text)) => Some(text),
            _ => None,
        }
    }
}

impl Text {
    /// The text without formatting, for buttons' labels and the like.
    pub fn plain(&self, language: Language) -> String {
        let words = |span: &Span| match span {
            Span::Plain(words) | Span::Code(words) | Span::Address(words) => words.clone(),
            Span::Phrase(phrase) => phrase.translate(language).plain(language),
            Span::Name(member) => isolated(&member.name),
            Span::Typed(words) => isolated(words),
            Span::Names(list) => list.as_names(usize::MAX).plain(language),
            Span::Strong(text) | Span::Linked(text, _) => text.plain(language),
            Span::Icon(emoji) => format!("{emoji} "),
            Span::Command(name) => format!("/mancala {name}"),
            Span::ServerCommand(name) => format!("/mancala-server {name}"),
            Span::Mention(_)
            | Span::Channel(_)
            | Span::Link(..)
            | Span::Time(_)
            | Span::Date(_)
            | Span::TimeOfDay(_) => String::new(),
        };
        self.0.iter().map(words).collect()
    }
}

/// The language's files, parsed.
fn resources(language: Language) -> Vec<FluentResource> {
    let mut resources = Vec::new();
    for file in FILES.get_dir(language.code()).into_iter().flat_map(Dir::files) {
        let path = file.path();
        // Skip an editor's backup files. A byte-order mark is removed below.
        if path.extension() != Some("ftl".as_ref()) {
            continue;
        }
        let Some(text) = file.contents_utf8() else { panic!("{path:?} must be saved as UTF-8") };
        resources.push(parse(path, text.trim_start_matches('\u{feff}')));
    }
    resources
}

fn parse(path: &Path, text: &str) -> FluentResource {
    FluentResource::try_new(text.to_owned()).unwrap_or_else(|(_, errors)| {
        let error = &errors[0];
        let before_error = text.bytes().take(error.pos.start);
        let line = before_error.filter(|&byte| byte == b'\n').count() + 1;
        panic!("{path:?}, line {line}: {error}")
    })
}

fn bundle(language: Language) -> FluentBundle<FluentResource> {
    let tag = language.code().parse().expect("a code is a language tag");
    let mut bundle = FluentBundle::new_concurrent(vec![tag]);
    // Only names need Unicode isolates, and those are added when they are rendered.
    bundle.set_use_isolating(false);
    for resource in resources(language) {
        bundle.add_resource(resource).expect("no key appears twice");
    }
    bundle
}

#[cfg(test)]
mod tests;
