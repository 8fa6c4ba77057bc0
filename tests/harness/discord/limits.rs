//! Discord's documented limits on messages and commands. Each check returns what is wrong.

use std::collections::HashSet;

use serde_json::Value;

use super::{Message, list};

type Verdict = Result<(), String>;

fn require(holds: bool, rule: &str) -> Verdict {
    if holds { Ok(()) } else { Err(rule.to_owned()) }
}

fn fits(text: &Value, most: usize) -> bool {
    text.as_str().is_some_and(|text| (1..=most).contains(&text.chars().count()))
}

pub fn message(message: &Message) -> Verdict {
    require(
        (1..=2000).contains(&message.content().chars().count()),
        "content is 1 to 2,000 characters",
    )?;
    let embed_fits = |words: &String| (1..=4096).contains(&words.chars().count());
    require(message.embed.as_ref().is_none_or(embed_fits), "an embed is 1 to 4,096 characters")?;
    require(list(&message.rows).count() <= 5, "at most 5 rows")?;
    let mut ids = HashSet::new();
    for row in list(&message.rows) {
        let width = list(&row["components"]).count();
        require((1..=5).contains(&width), "a row holds 1 to 5 items")?;
        for item in list(&row["components"]) {
            require(fits(&item["custom_id"], 100), "a custom_id is 1 to 100 characters")?;
            require(ids.insert(&item["custom_id"]), "a custom_id is unique in its message")?;
            if item["type"] == 2 {
                require(fits(&item["label"], 80), "a label is 1 to 80 characters")?;
            } else {
                require(width == 1, "a menu has its row to itself")?;
                require(fits(&item["placeholder"], 150), "a placeholder is 1 to 150 characters")?;
                if item["type"] == 3 {
                    menu(&item["options"])?;
                }
            }
        }
    }
    Ok(())
}

fn menu(choices: &Value) -> Verdict {
    require((1..=25).contains(&list(choices).count()), "a menu has 1 to 25 choices")?;
    let defaults = list(choices).filter(|choice| choice["default"] == true);
    require(defaults.count() <= 1, "a menu has at most one default")?;
    let mut values = HashSet::new();
    list(choices).try_for_each(|choice| {
        let texts_fit = ["label", "value", "description"]
            .iter()
            .filter_map(|field| choice.get(field))
            .all(|text| fits(text, 100));
        require(texts_fit, "a choice's texts are 1 to 100 characters")?;
        require(values.insert(&choice["value"]), "a value is unique in its menu")
    })
}

/// A slash command, or one of its options.
pub fn command(command: &Value) -> Verdict {
    let name = command["name"].as_str().unwrap_or_default();
    let is_lowercase =
        name.chars().all(|letter| letter.is_ascii_lowercase() || "-_".contains(letter));
    require(is_lowercase && fits(&command["name"], 32), "a name is 1 to 32 lowercase letters")?;
    require(fits(&command["description"], 100), "a description is 1 to 100 characters")?;
    let choices = list(&command["choices"]).map(|choice| &choice["name_localizations"]);
    let mut translations = choices
        .chain([&command["description_localizations"]])
        .filter_map(Value::as_object)
        .flatten();
    require(translations.all(|(_, text)| fits(text, 100)), "a translation is 1 to 100 characters")?;
    let is_optional = list(&command["options"]).map(|option| option["required"] != true);
    require(is_optional.is_sorted(), "required options come first")?;
    list(&command["options"]).try_for_each(self::command)
}

pub fn emoji(emoji: &Value) -> Verdict {
    let name = emoji["name"].as_str().unwrap();
    let image = emoji["image"].as_str().unwrap();
    let is_word = name.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_');
    require(is_word && (2..=32).contains(&name.len()), "a name is 2 to 32 letters and digits")?;
    require(image.starts_with("data:image/png;base64,iVBOR"), "an image is a data URI")?;
    require(image.len() / 4 * 3 <= 256 << 10, "an image is at most 256 KiB")
}
