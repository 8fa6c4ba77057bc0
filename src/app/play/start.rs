//! Starting a game against the computer, or challenging a member.

use std::time::Duration;

use super::games::Changed;
use super::{consequences, games, limit, resume};
use crate::app::change::{Change, until_stored};
use crate::app::coach::review;
use crate::app::{Caller, Refusal, Result, languages};
use crate::chat::UserId;
use crate::game::{
    self, Computer, Difficulty, Game, GameId, Mode, Occasion, Options, Placement, Player, Setup,
};
use crate::pending::{Reply, Task};
use crate::rules::Side;
use crate::store::{Store, challenge_pings, results};

/// One member's challenges ping another this seldom, unless the last was accepted.
const BETWEEN_CHALLENGE_PINGS: Duration = Duration::from_hours(1);

#[derive(Clone, Debug)]
pub enum Opponent {
    Player(Player),
    /// The caller's present rung.
    Ladder,
    OtherBot,
}

impl From<Difficulty> for Opponent {
    fn from(difficulty: Difficulty) -> Self {
        difficulty.level().map_or(Self::Ladder, |level| Self::Player(level.into()))
    }
}

/// `reply` is to make the game's message. It is `None` in the terminal.
pub async fn start(
    store: &Store,
    caller: &Caller,
    opponent: Opponent,
    options: Options,
    reply: Option<&Reply>,
) -> Result<Changed> {
    // A game abandoned long ago goes on record first, and may cost a rung.
    resume::open_games(store, caller).await?;
    let opponent = match opponent {
        Opponent::Player(player) => player,
        Opponent::Ladder => {
            Player::Computer(Computer::Ladder(results::rung(store, caller.member.id).await?))
        }
        Opponent::OtherBot => return Err(Refusal::ChallengedBot.into()),
    };
    if Mode::against(&opponent) == Mode::Duel
        && caller.place.is_some_and(|place| place.is_bots_dm())
    {
        return Err(Refusal::NobodyElseHere.into());
    }
    if opponent.user() == Some(caller.member.id) {
        return Err(Refusal::ChallengedSelf.into());
    }
    let setup = Setup::deal(options, &mut store.random.rng())?;
    let placement = placement(store, caller, options.is_private).await?;
    begin(store, caller, reply, |id| {
        let game = Game::new(id, caller.member.clone(), opponent.clone(), setup, caller.now);
        Ok(Game { placement, ..game })
    })
    .await
}

/// Starts the same kind of game as one that was clearly `won`, against the next level.
pub async fn next_level(
    store: &Store,
    caller: &Caller,
    won: GameId,
    reply: &Reply,
) -> Result<Changed> {
    let won = games::load(store, won, caller.now).await?.game;
    caller.side_in(&won)?;
    let level = won.play.next_level().ok_or(game::Refusal::NotNow)?;
    let Setup { rules, stones, deal, .. } = won.play.history.setup();
    let options =
        Options { rules, stones, deal, is_private: won.placement.is_private, ..Options::default() };
    start(store, caller, Opponent::Player(level.into()), options, Some(reply)).await
}

/// Starts a private practice game from before move `index`, in place of any earlier one.
pub async fn practise(
    store: &Store,
    caller: &Caller,
    source: GameId,
    index: usize,
    reply: &Reply,
) -> Result<Changed> {
    let source = review::finished_game(store, caller, source).await?;
    let mut owed = Vec::new();
    for earlier in resume::open_games(store, caller).await? {
        if earlier.play.mode == Mode::Practice {
            owed.extend(resume::leave(store, caller, earlier.id).await?.owed);
        }
    }
    let placement = placement(store, caller, true).await?;
    let mut begun = begin(store, caller, Some(reply), |id| {
        let game =
            source.practice(id, &caller.member, index, caller.now).ok_or(game::Refusal::NotNow)?;
        Ok(Game { placement, ..game })
    })
    .await?;
    begun.owed.extend(owed);
    Ok(begun)
}

/// A private game follows its player's setting as that changes, so it keeps only their locale.
async fn placement(store: &Store, caller: &Caller, is_private: bool) -> Result<Placement> {
    let language = if is_private { caller.locale } else { languages::own(store, caller).await? };
    Ok(Placement::new(caller.place, is_private, language))
}

async fn begin(
    store: &Store,
    caller: &Caller,
    reply: Option<&Reply>,
    make: impl Fn(GameId) -> Result<Game>,
) -> Result<Changed> {
    let (id, owed) = until_stored(|| async {
        let mut change = Change::new(store, caller.now);
        limit::ensure_room(&mut change, caller.member.id, Refusal::TooManyGames).await?;
        let game = make(GameId(store.new_id(caller.now)))?;
        let ping = match game.play.players.red.user() {
            Some(invited) if may_ping(&mut change, [caller.member.id, invited]).await? => {
                Some(game.ping(Side::Red, Occasion::Challenge, caller.now))
            }
            _ => None,
        };
        let post = reply.map(|reply| Task::FindReply { reply: reply.clone(), ping });
        consequences::of_new_game(&mut change, &game, post);
        Ok((game.id, change.commit().await?))
    })
    .await?;
    Ok(Changed { shown: games::load(store, id, caller.now).await?, outcome: (), owed })
}

/// Only a challenge's first message calls anyone, or resuming it would be a way to pester.
async fn may_ping(change: &mut Change<'_>, pair: [UserId; 2]) -> Result<bool> {
    // The member may be deleting their data at this moment.
    change.guard(pair[1]).await?;
    if challenge_pings::is_recent(change.store, pair, change.now).await? {
        return Ok(false);
    }
    challenge_pings::add(&mut change.writes, pair, change.now + BETWEEN_CHALLENGE_PINGS);
    Ok(true)
}
