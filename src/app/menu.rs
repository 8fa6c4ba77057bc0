//! What the menu shows: what awaits the caller, and what is going on in their channel.

use super::coach::puzzle::{self, PuzzleStreak};
use super::coach::questions;
use super::play::resume;
use super::records::preferences;
use super::{Caller, Context, Result};
use crate::chat::{Access, Place, Timestamp, UserId};
use crate::game::Game;
use crate::settings::{PickerChoices, Preferences};
use crate::store::{games, subscriptions, tournaments};
use crate::tournament::Tournament;
use std::cmp::Reverse;
use std::collections::HashSet;
use std::time::Duration;

/// How many of a channel's newest challenges, and of its newest games, are considered.
const GAMES_READ: u32 = 25;
/// How many of each are listed.
const GAMES_LISTED: usize = 3;
/// A game against the computer is worth watching for this long after a move.
const LIVE_FOR: Duration = Duration::from_mins(10);

#[derive(Debug)]
pub struct MenuContent {
    pub caller: Caller,
    pub preferences: Preferences,
    /// Whether the caller has asked to be notified in this channel.
    pub is_subscribed: bool,
    pub open_games: Vec<Game>,
    pub choices: PickerChoices,
    /// The streak in the game of those `choices`.
    pub puzzle: PuzzleStreak,
    /// How many of the caller's saved mistakes are due.
    pub mistakes_due: u32,
    pub channel: ChannelActivity,
}

/// What others are doing in the caller's channel. Other channels may be hidden from the caller.
#[derive(Debug, Default)]
pub struct ChannelActivity {
    pub challenges: Vec<Game>,
    pub live_games: Vec<Game>,
    /// The open tournament, or else the next weekly one.
    pub tournament: Option<Tournament>,
}

pub async fn content(context: &Context, caller: &Caller) -> Result<MenuContent> {
    let user = caller.member.id;
    let choices = preferences::picker_choices(context, user).await?;
    let mut channel = ChannelActivity::default();
    let mut is_subscribed = false;
    if let Some(place) = caller.place {
        channel = activity(context, place, user).await?;
        is_subscribed =
            subscriptions::exists(&context.store, user, place.channel, context.now()).await?;
    }
    Ok(MenuContent {
        caller: caller.clone(),
        preferences: preferences::read(context, user).await?,
        is_subscribed,
        open_games: resume::open_games(context, caller).await?,
        puzzle: puzzle::streak(context, user, choices.options.rulebook.kind()).await?,
        choices,
        mistakes_due: questions::count_due(context, user).await?,
        channel,
    })
}

async fn activity(context: &Context, place: Place, reader: UserId) -> Result<ChannelActivity> {
    let store = &context.store;
    let is_someone_elses =
        |game: &Game| game.placement.message.is_some() && game.play.side_of(reader).is_none();

    let mut challenges = games::open_challenges_in(store, place.channel, GAMES_READ).await?;
    let mut challengers = HashSet::new();
    challenges
        .retain(|game| is_someone_elses(game) && challengers.insert(game.play.players.blue.user()));
    challenges.truncate(GAMES_LISTED);

    let mut live_games = games::public_in(store, place.channel, GAMES_READ).await?;
    live_games.retain(|game| is_someone_elses(game) && is_live(game, context.now()));
    live_games.sort_by_key(|game| Reverse(game.timing.changed_at));
    live_games.truncate(GAMES_LISTED);

    let tournament = match place.guild {
        Some(guild) => {
            tournaments::pending_in(store, guild, place.channel).await?.into_iter().next()
        }
        None => None,
    };
    Ok(ChannelActivity { challenges, live_games, tournament })
}

fn is_live(game: &Game, now: Timestamp) -> bool {
    if game.play.mode.is_between_members() {
        return game.has_clock() && !game.timing.is_overdue;
    }
    // Without access to the channel, the bot cannot tell whether Discord has hidden the board.
    let is_surely_public = game.placement.place.is_some_and(|place| place.access >= Access::Edit);
    is_surely_public && now.since(game.timing.changed_at) < LIVE_FOR
}
