//! Screens in Discord's formats. Mentions are restricted here, for every message.

pub(super) mod markdown;

use serenity::all::{
    ButtonStyle, CreateActionRow, CreateAllowedMentions, CreateAttachment, CreateButton,
    CreateEmbed, CreateInteractionResponseFollowup, CreateInteractionResponseMessage,
    CreateMessage, CreateSelectMenu, CreateSelectMenuKind, CreateSelectMenuOption, EditAttachments,
    EditInteractionResponse, Nonce,
};

use self::markdown::RenderedText;
use crate::chat::{Language, UserId};
use crate::rules::Side;
use crate::view::{Attachment, Button, Choice, Colour, Screen, Select, SelectKind};
pub use markdown::{CommandIds, Markdown, MessageForm, ROOT_COMMAND, SERVER_ROOT_COMMAND, TileSet};
use serenity::all::ChannelType;

/// The kinds of channel that a manager can choose for the bot's posts.
pub const POSTING_CHANNELS: [ChannelType; 2] = [ChannelType::Text, ChannelType::News];

pub struct MessageBody {
    content: String,
    /// Sent even when empty, or an edit would keep the message's old embed.
    embeds: Vec<CreateEmbed>,
    components: Vec<CreateActionRow>,
    file: Option<Attachment>,
    pings: Vec<UserId>,
    language: Language,
}

/// Sets the parts that every message has. serenity's builders share these methods but no trait.
macro_rules! fill {
    ($body:ident, $builder:expr) => {
        $builder
            .allowed_mentions(CreateAllowedMentions::new().users($body.pings.iter().map(|id| id.0)))
            .content($body.content)
            .embeds($body.embeds)
            .components($body.components)
    };
}

impl MessageBody {
    pub fn new(screen: &Screen, markdown: &Markdown, form: MessageForm) -> Self {
        let language = screen.language.unwrap_or_default();
        let mut components = Vec::new();
        for (row, each) in screen.selects.iter().enumerate() {
            components.push(CreateActionRow::SelectMenu(select(each, row, language)));
        }
        for row in &screen.buttons {
            let buttons = row.iter().map(|each| button(each, language));
            components.push(CreateActionRow::Buttons(buttons.collect()));
        }
        let RenderedText { content, embed } = markdown.write(screen, form);
        let embed =
            embed.map(|words| CreateEmbed::new().description(words).colour(accent(screen.accent)));
        Self {
            content,
            embeds: Vec::from_iter(embed),
            components,
            file: screen.file.clone(),
            pings: screen.pings.clone(),
            language,
        }
    }

    pub fn file(&self) -> Option<Attachment> {
        self.file.clone()
    }

    pub fn callback(self) -> CreateInteractionResponseMessage {
        fill!(self, CreateInteractionResponseMessage::new().files(self.attachment()))
    }

    pub fn follow_up(self, is_private: bool) -> CreateInteractionResponseFollowup {
        let follow_up = CreateInteractionResponseFollowup::new().ephemeral(is_private);
        fill!(self, follow_up.files(self.attachment()))
    }

    pub fn edit(self) -> EditInteractionResponse {
        let attachments = match self.attachment() {
            Some(file) => EditAttachments::new().add(file),
            None => EditAttachments::new(),
        };
        fill!(self, EditInteractionResponse::new().attachments(attachments))
    }

    pub fn post(self, nonce: String) -> CreateMessage {
        let post = CreateMessage::new().nonce(Nonce::String(nonce)).enforce_nonce(true);
        fill!(self, post.files(self.attachment()))
    }

    /// The file's entry in the JSON body. The file's bytes are sent in a separate part.
    fn attachment(&self) -> Option<CreateAttachment> {
        let file = self.file.as_ref()?;
        let description = file.description.plain(self.language);
        Some(CreateAttachment::bytes([], file.name).description(description))
    }
}

/// The embed's colour: the side's, or the wood's if there is no side.
fn accent(side: Option<Side>) -> u32 {
    match side {
        Some(Side::Blue) => 0x4a_9cff,
        Some(Side::Red) => 0xf9_5750,
        None => 0x8f_5a2e,
    }
}

fn button(button: &Button, language: Language) -> CreateButton {
    let style = match button.colour {
        Colour::Blue => ButtonStyle::Primary,
        Colour::Red => ButtonStyle::Danger,
        Colour::Green => ButtonStyle::Success,
        Colour::Grey => ButtonStyle::Secondary,
    };
    CreateButton::new(button.intent.id())
        .label(button.label.plain(language))
        .style(style)
        .disabled(!button.enabled)
}

fn select(select: &Select, row: usize, language: Language) -> CreateSelectMenu {
    let (id, kind) = match &select.kind {
        // Each choice carries its intent in its value, so this id only has to be unique.
        SelectKind::Choices(choices) => {
            let options = choices.iter().map(|choice| option(choice, language)).collect();
            (format!("select:{row}"), CreateSelectMenuKind::String { options })
        }
        SelectKind::User(intent) => {
            (intent.id(), CreateSelectMenuKind::User { default_users: None })
        }
        SelectKind::Channel(intent) => {
            let channel_types = Some(POSTING_CHANNELS.into());
            (intent.id(), CreateSelectMenuKind::Channel { channel_types, default_channels: None })
        }
    };
    CreateSelectMenu::new(id, kind).placeholder(select.prompt.plain(language))
}

fn option(choice: &Choice, language: Language) -> CreateSelectMenuOption {
    let option = CreateSelectMenuOption::new(choice.label.plain(language), choice.intent.id())
        .default_selection(choice.is_current);
    match &choice.detail {
        Some(detail) => option.description(detail.plain(language)),
        None => option,
    }
}
