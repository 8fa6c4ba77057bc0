//! Puts phrases into a language, from the Fluent files in `locales`.
//!
//! Fluent never sees a name. Each argument that is text goes in as one private character, and its
//! spans take that character's place afterwards. The files are built in, and tests meet any panic here.

use std::path::Path;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use include_dir::{Dir, include_dir};
use strum::VariantArray;

use super::{Argument, Phrase, Span, Text, isolated};
use crate::chat::Language;

/// They stand for a phrase's first argument, its second, and so on.
const STAND_INS: [&str; 6] =
    ["\u{e000}", "\u{e001}", "\u{e002}", "\u{e003}", "\u{e004}", "\u{e005}"];

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/locales");
static BUNDLES: LazyLock<Vec<FluentBundle<FluentResource>>> =
    LazyLock::new(|| Language::VARIANTS.iter().copied().map(bundle).collect());

impl Phrase {
    /// Its arguments may still hold phrases of their own.
    pub fn translate(&self, language: Language) -> Text {
        let bundle = &BUNDLES[language as usize];
        let mut arguments = FluentArgs::with_capacity(self.arguments.len());
        for ((name, argument), stand_in) in self.arguments.iter().zip(STAND_INS) {
            match argument {
                Argument::Number(number) => arguments.set(*name, *number),
                Argument::Case(case) => arguments.set(*name, *case),
                Argument::Text(_) => arguments.set(*name, stand_in),
            }
        }
        let pattern = bundle.get_message(self.key).and_then(|message| message.value());
        let pattern = pattern.expect("a test finds every key in every language");
        let mut text = Text::default();
        for (index, run) in bundle
            .format_pattern(pattern, Some(&arguments), &mut Vec::new())
            .split("**")
            .enumerate()
        {
            let run = self.with_arguments(run);
            text.push(if index % 2 == 1 { Span::Strong(run).into() } else { run });
        }
        text
    }

    fn with_arguments(&self, mut words: &str) -> Text {
        let mut text = Text::default();
        while let Some((before, rest)) = words
            .find(|character| ('\u{e000}'..='\u{e005}').contains(&character))
            .map(|at| words.split_at(at))
        {
            let (stand_in, after) = rest.split_at(STAND_INS[0].len());
            text.push(before);
            if let Some(((_, Argument::Text(argument)), _)) =
                self.arguments.iter().zip(STAND_INS).find(|&(_, own)| own == stand_in)
            {
                text.0.extend_from_slice(&argument.0);
            }
            words = after;
        }
        text.push(words);
        text
    }
}

impl Text {
    /// The words alone, for places that have no formatting.
    pub fn plain(&self, language: Language) -> String {
        let words = |span: &Span| match span {
            Span::Plain(words) | Span::Address(words) => words.clone(),
            Span::Phrase(phrase) => phrase.translate(language).plain(language),
            Span::Name(member) => isolated(&member.name),
            Span::Strong(text) => text.plain(language),
            Span::Icon(emoji) => format!("{emoji} "),
            Span::Command(name) => format!("/mancala {name}"),
            Span::Mention(_) | Span::Channel(_) | Span::Link(..) | Span::Time(_) => String::new(),
        };
        self.0.iter().map(words).collect()
    }
}

/// Each file's path and text. An editor's backups are left out, and so is its byte-order mark.
fn sources(language: Language) -> impl Iterator<Item = (&'static Path, &'static str)> {
    let files = FILES.get_dir(language.code()).into_iter().flat_map(Dir::files);
    files.filter(|file| file.path().extension() == Some("ftl".as_ref())).map(|file| {
        let text = file
            .contents_utf8()
            .unwrap_or_else(|| panic!("{:?} must be saved as UTF-8", file.path()));
        (file.path(), text.trim_start_matches('\u{feff}'))
    })
}

fn parse((path, text): (&Path, &str)) -> FluentResource {
    FluentResource::try_new(text.to_owned()).unwrap_or_else(|(_, errors)| {
        let line = text.bytes().take(errors[0].pos.start).filter(|&byte| byte == b'\n').count() + 1;
        panic!("{path:?}, line {line}: {}", errors[0])
    })
}

fn bundle(language: Language) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new_concurrent(vec![
        language.code().parse().expect("a code is a language tag"),
    ]);
    // Only names need isolating, and they are.
    bundle.set_use_isolating(false);
    for resource in sources(language).map(parse) {
        bundle.add_resource(resource).expect("no key stands twice");
    }
    bundle
}

#[cfg(test)]
mod tests;
