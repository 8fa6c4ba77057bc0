//! Starting a game against the computer, or challenging a member.

use super::{consequences, games, limit, resume};
use crate::app::change::{Change, retry_on_conflict};
use crate::app::coach::{gate, review};
use crate::app::{Caller, Context, Refusal, Result, invitations, languages};
use crate::game::{
    Computer, Difficulty, Game, GameId, GameOptions, GameRefusal, Mode, Placement, Player, Setup,
};
use crate::pending::{Post, Reply, Subject};
use crate::rules::GameKind;
use crate::store::games::last_difficulty;
use crate::store::results;

#[derive(Clone, Debug)]
pub enum Opponent {
    Player(Player),
    /// `None` repeats the difficulty of the caller's last game of this kind against the computer.
    Computer(Option<Difficulty>),
    OtherBot,
}

/// Starts a game. `reply` is the interaction that the board answers, or `None` in the terminal.
pub async fn start(
    context: &Context,
    caller: &Caller,
    opponent: Opponent,
    options: GameOptions,
    reply: Option<&Reply>,
) -> Result<Game> {
    // Close the caller's abandoned games first, because such a loss may lower their ladder rung.
    resume::open_games(context, caller).await?;
    let opponent = seat(context, caller, opponent, options.rulebook.kind()).await?;
    let setup = Setup::deal(options, &mut context.random.rng())?;
    let placement = placement(context, caller, options.is_private).await?;
    let make = |id| {
        let game = Game::new(id, caller.member.clone(), opponent.clone(), setup, context.now());
        Ok(Game { placement, ..game })
    };
    begin(context, caller, reply, make).await
}

/// Starts a game like the `finished` one, against the level that its board suggested.
pub async fn other_level(
    context: &Context,
    caller: &Caller,
    finished: GameId,
    reply: &Reply,
) -> Result<Game> {
    let finished = games::load(context, finished).await?.game;
    caller.side_in(&finished)?;
    let level = finished.play.level_to_offer().ok_or(GameRefusal::NotNow)?;
    let Setup { rulebook, stones, deal, .. } = finished.play.history.setup();
    let is_private = finished.placement.is_private;
    let options = GameOptions { rulebook, stones, deal, is_private, ..GameOptions::default() };
    start(context, caller, Opponent::Player(level.into()), options, Some(reply)).await
}

/// Starts a private practice game from before move `index`, in place of any earlier one.
pub async fn practise(
    context: &Context,
    caller: &Caller,
    source: GameId,
    index: usize,
    reply: &Reply,
) -> Result<Game> {
    let source = review::reviewable_game(context, caller, source).await?;
    let start = source.play.history.prefix(index).board();
    gate::refuse_if(gate::load(context, caller.member.id).await?.hides(start))?;
    for earlier in resume::open_games(context, caller).await? {
        if earlier.play.mode == Mode::Practice {
            resume::leave(context, caller.member.id, earlier.id).await?;
        }
    }
    let placement = private_placement(caller);
    let make = |id| {
        let game = source.practice(id, &caller.member, index, context.now());
        Ok(Game { placement, ..game.ok_or(GameRefusal::NotNow)? })
    };
    begin(context, caller, Some(reply), make).await
}

async fn seat(
    context: &Context,
    caller: &Caller,
    opponent: Opponent,
    kind: GameKind,
) -> Result<Player> {
    let player = match opponent {
        Opponent::Player(player) => player,
        Opponent::Computer(chosen) => {
            Player::Computer(computer(context, caller, chosen, kind).await?)
        }
        Opponent::OtherBot => return Err(Refusal::ChallengedBot.into()),
    };
    let is_alone = caller.place.is_some_and(|place| place.is_bots_dm());
    if is_alone && Mode::against(&player) == Mode::Duel {
        return Err(Refusal::NobodyElseHere.into());
    }
    if player.user() == Some(caller.member.id) {
        return Err(Refusal::ChallengedSelf.into());
    }
    Ok(player)
}

async fn computer(
    context: &Context,
    caller: &Caller,
    chosen: Option<Difficulty>,
    kind: GameKind,
) -> Result<Computer> {
    let user = caller.member.id;
    let difficulty = match chosen {
        Some(_) => chosen,
        None => last_difficulty(&context.store, user, kind).await?,
    };
    Ok(match difficulty.unwrap_or(Difficulty::NEWCOMER_DEFAULT) {
        Difficulty::Level(level) => Computer::Level(level),
        Difficulty::Ladder => Computer::Ladder(results::rung(&context.store, user, kind).await?),
    })
}

async fn placement(context: &Context, caller: &Caller, is_private: bool) -> Result<Placement> {
    if is_private {
        return Ok(private_placement(caller));
    }
    Ok(Placement::public(caller.place, languages::own(context, caller).await?))
}

/// A private game stores the locale, so that later changes of the player's language apply to it.
fn private_placement(caller: &Caller) -> Placement {
    Placement { is_private: true, ..Placement::public(caller.place, caller.locale) }
}

async fn begin(
    context: &Context,
    caller: &Caller,
    reply: Option<&Reply>,
    make: impl Fn(GameId) -> Result<Game>,
) -> Result<Game> {
    retry_on_conflict(|| async {
        let mut change = Change::new(context);
        limit::ensure_below_limit(&mut change, caller.member.id, Refusal::TooManyGames).await?;
        let game = make(GameId(context.new_id()))?;
        let ping = invitations::ping_for_challenge(&mut change, &game).await?;
        let post = Post { ping, ..Post::first() };
        consequences::insert_new_game(&mut change, &game);
        if let Some(reply) = reply {
            change.post_as_reply(Subject::Board(game.id), reply, post);
        }
        change.commit().await?;
        Ok(game)
    })
    .await
}
