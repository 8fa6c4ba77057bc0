//! One message: its board and lines, and the controls under them.

use super::grid::Grid;
use super::{Intent, List, Text, say, terms};
use crate::app::Page;
use crate::chat::{Language, UserId};
use crate::rules::{GameKind, Side};
use crate::settings::BoardStyle;
use crate::view::MenuButton;
use crate::view::text::strong;
use strum::VariantArray;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Screen {
    pub style: BoardStyle,
    /// `None` until the reader's language is known.
    pub language: Option<Language>,
    /// The line that pings someone, shown at the top.
    pub ping_line: Option<Text>,
    /// The board, shown above the blocks.
    pub board: Option<Grid>,
    /// The side whose colour marks the caption.
    pub accent: Option<Side>,
    pub blocks: Vec<Block>,
    pub file: Option<Attachment>,
    /// Drop-down lists, which stand above the buttons and take a row each.
    pub selects: Vec<Select>,
    pub buttons: Vec<Vec<Button>>,
    /// The users to ping, if the screen is posted as a new message.
    pub pings: Vec<UserId>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Block {
    Heading(Text),
    Line(Text),
    /// A line for each item.
    Rows(List),
    /// Small print.
    Note(Text),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attachment {
    pub name: &'static str,
    /// What a screen reader says in place of the file.
    pub description: Text,
    pub bytes: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Button {
    pub label: Text,
    pub intent: Intent,
    pub colour: Colour,
    pub enabled: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    Blue,
    Red,
    Green,
    Grey,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Select {
    pub prompt: Text,
    pub kind: SelectKind,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SelectKind {
    Choices(Vec<Choice>),
    /// Discord's own list of users. The handler of the intent is told who was selected.
    User(Intent),
    /// Like `User`, for a server's text channels.
    Channel(Intent),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    pub label: Text,
    pub detail: Option<Text>,
    pub intent: Intent,
    /// Whether this is the setting's present value.
    pub is_current: bool,
}

impl Screen {
    pub fn in_language(self, language: Language) -> Self {
        Self { language: Some(language), ..self }
    }

    pub(super) fn with_line(text: impl Into<Text>) -> Self {
        let mut screen = Self::default();
        screen.line(text);
        screen
    }

    /// Asks before an action that costs someone something. `cancel` leads back to where the reader was.
    pub(super) fn confirmation(
        question: Text,
        effect: Text,
        confirm: impl Into<Intent>,
        cancel: impl Into<Intent>,
    ) -> Self {
        let mut screen = Self::with_line(strong(question));
        screen.line(effect);
        screen.row([
            Button::new(say!("button-cancel"), cancel),
            Button::new(say!("button-confirm"), confirm).coloured(Colour::Red),
        ]);
        screen
    }

    /// Puts a line above the others, to say what the reader's last request has done.
    pub fn with_news(mut self, news: Text) -> Self {
        self.blocks.insert(0, Block::Line(news));
        self
    }

    /// Adds `Menu` if there is nothing else to tap.
    pub fn offer_menu_if_dead_end(&mut self) {
        if self.buttons.is_empty() && self.selects.is_empty() {
            self.row([if self.file.is_some() { Button::menu_beside() } else { Button::menu() }]);
        }
    }

    pub(super) fn heading(&mut self, text: impl Into<Text>) {
        self.blocks.push(Block::Heading(text.into()));
    }

    /// Puts a heading above the other lines.
    pub(super) fn with_heading(mut self, text: impl Into<Text>) -> Self {
        self.blocks.insert(0, Block::Heading(text.into()));
        self
    }

    pub(super) fn line(&mut self, text: impl Into<Text>) {
        self.blocks.push(Block::Line(text.into()));
    }

    pub(super) fn rows(&mut self, list: List) {
        self.blocks.push(Block::Rows(list));
    }

    pub(super) fn note(&mut self, text: impl Into<Text>) {
        self.blocks.push(Block::Note(text.into()));
    }

    /// Adds the pits' buttons in two rows of three, which no phone wraps. Under a drawn board they
    /// are in the column's order from the top, so red's run from F to A.
    pub(super) fn pits(&mut self, side: Side, mut buttons: [Button; 6]) {
        if side == Side::Red && self.board.is_some() {
            buttons.reverse();
        }
        for row in buttons.chunks(3) {
            self.buttons.push(row.to_vec());
        }
    }

    /// Adds buttons for the previous page and the next, where there are such pages.
    pub(super) fn pager<T, I: Into<Intent>>(&mut self, page: &Page<T>, intent: impl Fn(u16) -> I) {
        let mut buttons = Vec::new();
        if let Some(previous) = page.number.checked_sub(1) {
            buttons.push(Button::new(say!("button-previous"), intent(previous)));
        }
        if page.has_more
            && let Some(next) = page.number.checked_add(1)
        {
            buttons.push(Button::new(say!("button-next"), intent(next)));
        }
        self.row(buttons);
    }

    pub(super) fn select(&mut self, prompt: Text, kind: SelectKind) {
        self.selects.push(Select { prompt, kind });
    }

    /// Adds a select that shows a setting's `current` value, and offers all of its `values`.
    pub(super) fn setting<T: PartialEq>(
        &mut self,
        current: T,
        values: impl IntoIterator<Item = T>,
        choice: impl Fn(&T) -> Choice,
    ) {
        let marked = |value| Choice { is_current: value == current, ..choice(&value) };
        let choices = values.into_iter().map(marked).collect();
        self.select(choice(&current).label, SelectKind::Choices(choices));
    }

    /// Adds a row of buttons. An empty row is skipped, because Discord would refuse it.
    pub(super) fn row(&mut self, buttons: impl IntoIterator<Item = Button>) {
        let row = Vec::from_iter(buttons);
        if !row.is_empty() {
            self.buttons.push(row);
        }
    }
}

impl Button {
    pub(super) fn new(label: impl Into<Text>, intent: impl Into<Intent>) -> Self {
        Self { label: label.into(), intent: intent.into(), colour: Colour::Grey, enabled: true }
    }

    /// Opens the menu. On a private message, the menu takes that message's place.
    pub(super) fn menu() -> Self {
        Self::new(say!("button-menu"), MenuButton::Open)
    }

    /// Like [`Self::menu`], for a message that must stay, such as a game's board.
    pub(super) fn menu_beside() -> Self {
        Self::new(say!("button-menu"), MenuButton::OpenBeside)
    }

    /// A button for each game. The `current` one is highlighted and disabled.
    pub(super) fn game_tabs<I: Into<Intent>>(
        current: GameKind,
        intent: impl Fn(GameKind) -> I,
    ) -> impl Iterator<Item = Self> {
        GameKind::VARIANTS.iter().map(move |&game| {
            let tab = Self::new(terms::game(game), intent(game));
            if game == current { tab.coloured(Colour::Blue).enabled_if(false) } else { tab }
        })
    }

    pub(super) fn coloured(self, colour: impl Into<Colour>) -> Self {
        Self { colour: colour.into(), ..self }
    }

    pub(super) fn enabled_if(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }
}

impl Choice {
    pub(super) fn new(label: impl Into<Text>, intent: impl Into<Intent>) -> Self {
        Self { label: label.into(), detail: None, intent: intent.into(), is_current: false }
    }

    pub(super) fn described(self, detail: Text) -> Self {
        Self { detail: Some(detail), ..self }
    }
}

impl From<Side> for Colour {
    fn from(side: Side) -> Self {
        match side {
            Side::Blue => Self::Blue,
            Side::Red => Self::Red,
        }
    }
}
