//! Exporting, resetting and deleting a user's own data.

use std::collections::BTreeMap;

use strum::VariantArray;

use super::scoring;
use crate::app::change::{Change, retry_on_conflict};
use crate::app::coach::gate;
use crate::app::play::resume;
use crate::app::{Caller, Context, Result, play, tournaments};
use crate::chat::UserId;
use crate::coach::{DailyProgress, ExtraPuzzle, Hint, Lesson, Performance, SavedMistake};
use crate::engine::Verdict;
use crate::game::{Game, TournamentId};
use crate::records::{RatingChange, Record};
use crate::rules::GameKind;
use crate::settings::{PickerChoices, Preferences};
use crate::store::deletions::{self, Deletions};
use crate::store::games::PlayCounts;
use crate::store::standings::Competitor;
use crate::store::subscriptions::Subscription;
use crate::store::{
    self, CommitError, games, hints, puzzles, results, reviewed_games, reviews, saved_mistakes,
    standings, subscriptions, users,
};
use crate::tournament::Tournament;

const RESIGN_BATCH_SIZE: u32 = 100;

/// Everything that is kept about one user.
#[derive(Debug)]
pub struct UserData {
    pub user: UserId,
    pub preferences: Preferences,
    pub picker_choices: Option<PickerChoices>,
    pub subscriptions: Vec<Subscription>,
    pub progress: BTreeMap<GameKind, GameProgress>,
    pub standings: Vec<Competitor>,
    pub games: Vec<ExportedGame>,
    pub puzzles: Vec<DailyProgress>,
    pub saved_mistakes: Vec<SavedMistake>,
    pub finished_lessons: Vec<Lesson>,
    pub tournaments: Vec<Tournament>,
    pub tournaments_won: Vec<TournamentId>,
}

/// A user's data for one kind of game.
#[derive(Debug)]
pub struct GameProgress {
    pub record: Record,
    pub extra_puzzle: Option<ExtraPuzzle>,
    pub reviewed: Vec<Performance>,
}

#[derive(Debug)]
pub struct ExportedGame {
    pub game: Game,
    pub rating_change: Option<RatingChange>,
    pub review: Option<Vec<Verdict>>,
    pub hint: Option<Hint>,
}

/// Whether anything is kept about the user.
pub async fn is_known(context: &Context, user: UserId) -> Result<bool> {
    Ok(users::is_known(&context.store, user).await?)
}

/// Counts what [`export`] would load.
pub async fn volume(context: &Context, user: UserId) -> Result<PlayCounts> {
    Ok(games::play_counts(&context.store, user).await?)
}

pub async fn export(context: &Context, user: UserId) -> Result<UserData> {
    let gate = gate::load(context, user).await?;
    let mut kept = Vec::new();
    for game in games::all(&context.store, user).await? {
        let rating_change = results::rating_change(&context.store, game.id, user).await?;
        let hint =
            if game.play.is_open() { hints::find(&context.store, &game).await? } else { None };
        let review = reviews::verdicts(&context.store, game.id).await?;
        let review = review.filter(|_| !gate.hides_part_of(&game.play.history));
        kept.push(ExportedGame { game, rating_change, review, hint });
    }
    let mut progress = BTreeMap::new();
    for &kind in GameKind::VARIANTS {
        let record = results::record(&context.store, user, kind).await?;
        let extra_puzzle = puzzles::extra(&context.store, user, kind).await?;
        let reviewed = reviewed_games::latest(&context.store, user, kind, u32::MAX).await?;
        progress.insert(kind, GameProgress { record, extra_puzzle, reviewed });
    }
    Ok(UserData {
        user,
        preferences: users::preferences(&context.store, user).await?,
        picker_choices: users::picker_choices(&context.store, user).await?,
        subscriptions: subscriptions::all(&context.store, user).await?,
        progress,
        standings: standings::all(&context.store, user).await?,
        games: kept,
        puzzles: puzzles::all_daily_progress(&context.store, user).await?,
        saved_mistakes: saved_mistakes::all(&context.store, user).await?,
        finished_lessons: store::lessons::finished(&context.store, user).await?,
        tournaments: store::tournaments::all(&context.store, user).await?,
        tournaments_won: store::tournaments::all_won_by(&context.store, user).await?,
    })
}

pub async fn reset_record(context: &Context, caller: &Caller) -> Result<()> {
    // Close abandoned games first, so that their losses are reset too.
    resume::open_games(context, caller).await?;
    let user = caller.member.id;
    retry_on_conflict(|| async {
        let mut change = Change::guarding(context, user).await?;
        let latest = results::latest_number(&context.store, user).await?;
        results::reset_record(&mut change.writes, user, latest);
        reviewed_games::delete_all(&mut change.writes, user);
        scoring::leave_ladder_leaderboards(&mut change, user).await?;
        change.commit().await
    })
    .await
}

/// Leaves every tournament and open game, and erases the user once none is left.
pub async fn delete_data(context: &Context, user: UserId) -> Result<()> {
    let resigned = games::open(&context.store, user, RESIGN_BATCH_SIZE).await?;
    retry_on_conflict(|| async {
        let mut change = Change::guarding(context, user).await?;
        if leave_everything(context, user).await? {
            // Start again, since leaving changed the guarded row, and a new game may have begun.
            return Err(CommitError::Conflict.into());
        }
        // This conflicts with a season that is closing, which would copy the user's rung.
        scoring::leave_ladder_leaderboards(&mut change, user).await?;
        users::erase(&mut change.writes, user);
        deletions::save(&mut change.writes, user, change.now);
        change.commit().await
    })
    .await?;
    // Redraw the boards, which may have been drawn with the user's name just before it was erased.
    for game in resigned.iter().filter(|game| game.play.mode.is_between_members()) {
        play::games::redraw(context, game.id).await?;
    }
    Ok(())
}

/// Deletes, from a backup that is being restored, the users who deleted their data after the backup
/// was made. Returns how many were found.
pub async fn reapply_deletions(context: &Context, later: &Deletions) -> Result<usize> {
    let mut found = users::all_ids(&context.store).await?;
    found.retain(|&user| later.contains(user));
    for &user in &found {
        delete_data(context, user).await?;
    }
    // Keep the original times, or a later restore would delete a user who has come back since.
    context.write(|writes| deletions::save_all(writes, later)).await?;
    Ok(found.len())
}

/// Leaves the user's tournaments and open games. Returns whether there were any.
async fn leave_everything(context: &Context, user: UserId) -> Result<bool> {
    // Leave tournaments first, so that no new game is paired.
    let entered = store::tournaments::all(&context.store, user).await?;
    for tournament in &entered {
        tournaments::stored::change(context, tournament.id, |each| each.erase_user(user)).await?;
    }
    let open = games::open(&context.store, user, RESIGN_BATCH_SIZE).await?;
    for game in &open {
        resume::leave(context, user, game.id).await?;
    }
    Ok(!entered.is_empty() || !open.is_empty())
}
