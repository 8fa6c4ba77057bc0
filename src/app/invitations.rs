//! Whom a new challenge or a coming tournament pings, and the subscriptions of `Notify me`.

use super::change::{Change, retry_on_conflict};
use super::tournaments::stored;
use super::{Caller, Context, Result};
use crate::chat::{ChannelId, UserId};
use crate::game::{Game, Phase, Ping, PingReason, TournamentId};
use crate::pending::{Post, PostPurpose, Subject};
use crate::rules::Side;
use crate::store::subscriptions::{self, Occasion};
use crate::store::{challenge_pings, deletions};
use crate::tournament::{Tournament, TournamentStage};
use std::time::Duration;

/// A member's challenges ping the same opponent once in this time, unless the last was accepted.
const CHALLENGE_PING_INTERVAL: Duration = Duration::from_hours(1);
/// A challenger who has pinged this many members in that time pings no more. Those who accept are
/// not counted.
const MAX_MEMBERS_PINGED: usize = 10;
/// The most subscribers that one post pings. A server's AutoMod may take more mentions for spam.
const MAX_SUBSCRIBERS_PINGED: u32 = 20;

/// Subscribes the caller to their channel, or unsubscribes them.
pub async fn set_subscribed(context: &Context, caller: &Caller, is_wanted: bool) -> Result<()> {
    let user = caller.member.id;
    let guild = caller.server()?;
    let channel = caller.channel()?;
    retry_on_conflict(|| async {
        let mut change = Change::guarding(context, user).await?;
        if is_wanted {
            subscriptions::save(&mut change.writes, user, guild, channel, change.now);
        } else {
            subscriptions::delete(&mut change.writes, user, channel);
        }
        change.commit().await
    })
    .await
}

/// The ping for a new game, if it is a challenge that may have one. Reposts never ping, so they
/// cannot be used to pester.
pub(super) async fn ping_for_challenge(
    change: &mut Change<'_>,
    game: &Game,
) -> Result<Option<Ping>> {
    let (Phase::Challenge, Some(challenger)) = (game.play.phase, game.play.players.blue.user())
    else {
        return Ok(None);
    };
    let store = &change.context.store;
    let mut spared = challenge_pings::recently_pinged(store, challenger, change.now).await?;
    // Deleting data erases the record of pings, so a challenger who just did so pings nobody.
    let since = change.now - CHALLENGE_PING_INTERVAL;
    let has_erased_pings = deletions::has_deleted_since(store, challenger, since).await?;
    if spared.len() >= MAX_MEMBERS_PINGED || has_erased_pings {
        return Ok(None);
    }
    spared.push(challenger);

    let (reason, pinged) = match (game.play.players.red.user(), game.placement.place) {
        (Some(invited), _) if !spared.contains(&invited) => {
            // The guard stops this from storing the member's id just as they delete their data.
            change.guard(invited).await?;
            (PingReason::Challenge, vec![invited])
        }
        (None, Some(place)) => {
            let marked =
                mark_subscribers(change, place.channel, Occasion::Challenge(game.id), &spared)
                    .await?;
            (PingReason::OpenChallenge, marked)
        }
        _ => return Ok(None),
    };
    let expires_at = change.now + CHALLENGE_PING_INTERVAL;
    for &user in &pinged {
        challenge_pings::add(&mut change.writes, [challenger, user], expires_at);
    }
    Ok((!pinged.is_empty()).then(|| game.ping(Side::Red, reason, game.timing.changed_at)))
}

/// Queues the one post that tells a channel's subscribers that its tournament is about to start.
pub async fn remind_subscribers(context: &Context, id: TournamentId) -> Result<()> {
    retry_on_conflict(|| async {
        let tournament = stored::load(context, id).await?;
        let is_done = !reminded(context, &tournament).await?.is_empty();
        if is_done || tournament.stage != TournamentStage::SignUp {
            return Ok(());
        }
        let venue = tournament.venue;
        let mut change = Change::new(context);
        if mark_subscribers(&mut change, venue.channel, Occasion::Tournament(id), &[])
            .await?
            .is_empty()
        {
            return Ok(());
        }
        let post = Post { purpose: PostPurpose::Ping, ..Post::first() };
        change.post(Subject::Reminder(id), venue.place(), post);
        change.commit().await
    })
    .await
}

/// The subscribers whom the tournament's reminder pings: none once the sign-up has closed.
pub async fn reminded(context: &Context, tournament: &Tournament) -> Result<Vec<UserId>> {
    if tournament.stage != TournamentStage::SignUp {
        return Ok(Vec::new());
    }
    let occasion = Occasion::Tournament(tournament.id);
    Ok(subscriptions::pinged_for(&context.store, tournament.venue.channel, occasion).await?)
}

/// Chooses the subscribers whom `occasion` pings, apart from the `spared`. The choice is stored in
/// their own rows and not in the post, so that a user's deletion also takes them out of the post.
async fn mark_subscribers(
    change: &mut Change<'_>,
    channel: ChannelId,
    occasion: Occasion,
    spared: &[UserId],
) -> Result<Vec<UserId>> {
    let limit = MAX_SUBSCRIBERS_PINGED + spared.len() as u32;
    let mut chosen =
        subscriptions::pingable(&change.context.store, channel, occasion, change.now, limit)
            .await?;
    chosen.retain(|user| !spared.contains(user));
    chosen.truncate(MAX_SUBSCRIBERS_PINGED as usize);
    for &user in &chosen {
        subscriptions::mark_pinged(&mut change.writes, user, channel, occasion, change.now);
    }
    Ok(chosen)
}
