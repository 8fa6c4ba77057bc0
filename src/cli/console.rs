//! Keys in and screens out, on a terminal or through pipes.

use std::io;
use std::io::{IsTerminal, Read, Write};
use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyEventKind, KeyModifiers};
use crossterm::terminal::{Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, event, execute, queue, terminal};

use super::paint::Painter;
use crate::chat::Language;
use crate::view::Screen;

const DEFAULT_COLUMNS: u16 = 80;

pub struct Console {
    /// Whether this is a terminal, where keys are read singly and each screen replaces the last.
    is_live: bool,
    painter: Painter,
}

impl Console {
    pub fn open(language: Language) -> io::Result<Self> {
        let console = Self {
            is_live: io::stdout().is_terminal() && io::stdin().is_terminal(),
            painter: Painter::for_output(language),
        };
        if console.is_live {
            terminal::enable_raw_mode()?;
            execute!(io::stdout(), EnterAlternateScreen, cursor::Hide)?;
        }
        Ok(console)
    }

    pub fn is_live(&self) -> bool {
        self.is_live
    }

    pub fn show<'a>(&self, screens: impl IntoIterator<Item = &'a Screen>) -> io::Result<()> {
        let mut out = io::BufWriter::new(io::stdout().lock());
        let lines = screens.into_iter().flat_map(|screen| self.painter.lines(screen));
        if !self.is_live {
            writeln!(out, "{}\n", lines.collect::<Vec<_>>().join("\n"))?;
            return out.flush();
        }
        // Overwriting in place does not flicker, as clearing first would.
        queue!(out, cursor::MoveTo(0, 0))?;
        for (index, line) in wrapped(lines).iter().enumerate() {
            if index > 0 {
                write!(out, "\r\n")?;
            }
            write!(out, "{line}")?;
            queue!(out, Clear(ClearType::UntilNewLine))?;
        }
        execute!(out, Clear(ClearType::FromCursorDown))
    }

    /// Waits for `duration`, unless a key is pressed or this is not a terminal.
    pub fn pause(&self, duration: Duration) -> io::Result<()> {
        if self.is_live {
            event::poll(duration)?;
        }
        Ok(())
    }

    /// The next key, in upper case. `None` at the end of input, and for Ctrl-C, Ctrl-D or Escape.
    pub fn key(&self) -> io::Result<Option<char>> {
        let key = if self.is_live { pressed_key()? } else { piped_key()? };
        Ok(key.map(|key| key.to_ascii_uppercase()))
    }

    /// Restores the terminal's normal mode. Later output stays in its scrollback.
    pub fn restore(&mut self) -> io::Result<()> {
        self.is_live = false;
        restore_terminal()
    }
}

impl Drop for Console {
    fn drop(&mut self) {
        // If this fails, there is no terminal left to report it on.
        self.restore().ok();
    }
}

/// Undoes what a live [`Console`] has done, from any thread.
pub fn restore_terminal() -> io::Result<()> {
    if terminal::is_raw_mode_enabled()? {
        terminal::disable_raw_mode()?;
        execute!(io::stdout(), cursor::Show, LeaveAlternateScreen)?;
    }
    Ok(())
}

/// Resolves when the terminal has closed, which a blocked read of a key would not notice.
pub async fn terminal_closes() {
    if !io::stdin().is_terminal() {
        return std::future::pending().await;
    }
    while io::stdin().is_terminal() {
        tokio::time::sleep(Duration::from_millis(250)).await;
    }
}

/// Breaks the lines between words, where the terminal would break them inside one.
fn wrapped(lines: impl Iterator<Item = String>) -> Vec<String> {
    // A terminal whose size was never set has no columns.
    let known_columns = terminal::size().ok().map(|(columns, _)| columns).filter(|&all| all > 1);
    // A character in the last column would be erased with the rest of its line.
    let width = usize::from(known_columns.unwrap_or(DEFAULT_COLUMNS)) - 1;
    let mut rows = Vec::new();
    for line in lines {
        rows.extend(textwrap::wrap(&line, width).into_iter().map(String::from));
    }
    rows
}

fn pressed_key() -> io::Result<Option<char>> {
    loop {
        let Event::Key(key) = event::read()? else { continue };
        if key.kind != KeyEventKind::Press {
            continue;
        }
        match key.code {
            KeyCode::Char('c' | 'd') if key.modifiers.contains(KeyModifiers::CONTROL) => {
                return Ok(None);
            }
            KeyCode::Esc => return Ok(None),
            KeyCode::Char(character) => return Ok(Some(character)),
            _ => {}
        }
    }
}

fn piped_key() -> io::Result<Option<char>> {
    for byte in io::stdin().lock().bytes() {
        let byte = byte?;
        if byte == b'?' || byte.is_ascii_alphanumeric() {
            return Ok(Some(char::from(byte)));
        }
    }
    Ok(None)
}
