//! `mancala play`: the bot's use cases, database and wording, in a terminal.

use std::time::Duration;

use super::console::Console;
use super::named;
use crate::app::{self, App, Extent, Presentation, Tap, TapOutcome, Tapped, Visit};
use crate::engine::Level;
use crate::game::{Action, Deal, First, Game, Member, Options, Player, Stones, UserId};
use crate::rules::{Pit, Rules};
use crate::view::grid::Grid;
use crate::view::records::stats;
use crate::view::{Block, Screen, board, coach, notice, terminal};

#[derive(clap::Args)]
pub struct Args {
    /// How well the computer plays
    #[arg(long, value_parser = named::<Level>(), default_value = "classic")]
    level: Level,
    /// Who moves first
    #[arg(long, value_parser = named::<First>(), default_value = "me")]
    first: First,
    /// Stones in each pit, 3 to 6
    #[arg(long, value_parser = stones, default_value = "4")]
    stones: Stones,
    /// The rule set
    #[arg(long, value_parser = named::<Rules>(), default_value = "standard")]
    rules: Rules,
    /// Even pits, or the same random row for both sides
    #[arg(long, value_parser = named::<Deal>(), default_value = "even")]
    start: Deal,
}

fn stones(text: &str) -> Result<Stones, &'static str> {
    text.parse().ok().and_then(Stones::new).ok_or("a pit starts with 3, 4, 5 or 6 stones")
}

/// Plays until the player quits. It blocks on the keyboard, so it needs a thread to itself.
pub async fn run(app: &App, args: &Args, pace: Duration) -> anyhow::Result<()> {
    let (game, message) = match app.open_games(&visit()).await?.into_iter().next() {
        Some(game) => (game, Some(terminal::resumed())),
        None => (start(app, args).await?, None),
    };
    let mut sitting = Sitting { app, args, pace, console: Console::open()?, game, message };
    sitting.play().await?;
    sitting.leave().await
}

struct Sitting<'a> {
    app: &'a App,
    args: &'a Args,
    pace: Duration,
    console: Console,
    game: Game,
    /// Shown once, under the board.
    message: Option<Screen>,
}

impl Sitting<'_> {
    async fn play(&mut self) -> anyhow::Result<()> {
        loop {
            while self.game.computer_to_move().is_some() {
                self.computer_sows().await?;
            }
            let below =
                [self.record().await?, self.message.take(), Some(terminal::keys(&self.game))];
            self.show(below.iter().flatten())?;
            match self.console.key()? {
                None | Some('Q') => return Ok(()),
                Some('N') => self.new_game().await?,
                Some(key) => {
                    if let Some(action) = action(key) {
                        self.act(action).await?;
                    }
                }
            }
        }
    }

    async fn leave(mut self) -> anyhow::Result<()> {
        if self.console.is_live() {
            self.console.restore()?;
            self.show(&self.record().await?)?;
        }
        if self.game.is_open() {
            self.console.show([&terminal::saved()])?;
        }
        Ok(())
    }

    async fn act(&mut self, action: Action) -> anyhow::Result<()> {
        match self.app.tap(&visit(), Tap::on(&self.game, action), None).await {
            Ok(Tapped { game, outcome: TapOutcome::Hint { hint, is_first_help } }) => {
                (self.game, self.message) = (game, Some(coach::hint::screen(&hint, is_first_help)));
            }
            Ok(_) => self.catch_up().await?,
            Err(app::Error::Refused(refusal)) => self.message = Some(notice::refusal(refusal)),
            Err(fault) => return Err(fault.into()),
        }
        Ok(())
    }

    async fn computer_sows(&mut self) -> anyhow::Result<()> {
        self.show([])?;
        let plan = self.app.plan(&self.game, Extent::OneSowing).await?;
        self.console.pause(self.pace)?;
        self.app.carry_out(plan, app::now()).await?;
        self.catch_up().await
    }

    async fn new_game(&mut self) -> anyhow::Result<()> {
        if self.game.is_open() && self.game.under_way {
            self.show([&terminal::confirm_new_game()])?;
            if self.console.key()? != Some('Y') {
                return Ok(());
            }
        }
        if self.game.is_open() {
            self.act(Action::Resign).await?;
            self.act(Action::Confirm).await?;
        }
        self.game = start(self.app, self.args).await?;
        Ok(())
    }

    /// Loads the game as it is stored, and plays out any new sowing stone by stone.
    async fn catch_up(&mut self) -> anyhow::Result<()> {
        let game = self.app.game(self.game.id).await?;
        let is_animated = self.console.is_live() && !self.pace.is_zero();
        for made in game
            .history
            .moves()
            .iter()
            .skip(self.game.history.moves().len())
            .filter(|_| is_animated)
        {
            let frames = Grid::stone_by_stone(made);
            // A long avalanche speeds up, to end within a few seconds.
            let pause = (self.pace / 6).min(self.pace * 4 / u32::try_from(frames.len())?);
            for frame in frames {
                self.console.show([&with_grid(
                    board::screen(&self.game, Presentation::default()),
                    &frame,
                )])?;
                self.console.pause(pause)?;
            }
        }
        self.game = game;
        Ok(())
    }

    /// The player's record, once the game is over.
    async fn record(&self) -> anyhow::Result<Option<Screen>> {
        if self.game.is_open() {
            return Ok(None);
        }
        let visit = visit();
        Ok(Some(stats::brief(&self.app.stats(&visit, visit.member.clone()).await?.record)))
    }

    fn show<'a>(&self, below: impl IntoIterator<Item = &'a Screen>) -> std::io::Result<()> {
        let board = board::screen(&self.game, Presentation::default());
        let below: Vec<&Screen> = below.into_iter().collect();
        self.console.show([&board].into_iter().chain(below))
    }
}

fn visit() -> Visit {
    let member = Member { id: UserId::TERMINAL, name: terminal::PLAYER_NAME.to_owned() };
    Visit { member, place: None, now: app::now() }
}

async fn start(app: &App, args: &Args) -> app::Result<Game> {
    let options = Options {
        rules: args.rules,
        stones: args.stones,
        deal: args.start,
        first: args.first,
        ..Options::default()
    };
    app.start(&visit(), Player::Computer(args.level), options).await
}

fn action(key: char) -> Option<Action> {
    let mut pits = ('1'..).zip(Pit::ALL);
    match key {
        'H' => Some(Action::Hint),
        'U' => Some(Action::Undo),
        _ => pits
            .find(|&(digit, pit)| key == digit || key == pit.letter())
            .map(|(_, pit)| Action::Sow(pit)),
    }
}

fn with_grid(mut screen: Screen, frame: &Grid) -> Screen {
    for block in &mut screen.blocks {
        if let Block::Board(grid) = block {
            grid.clone_from(frame);
        }
    }
    screen
}
