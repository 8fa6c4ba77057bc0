//! Which lessons a user has finished.

use crate::app::change::{Change, retry_on_conflict};
use crate::app::{Context, Result};
use crate::chat::UserId;
use crate::coach::Lesson;
use crate::store::lessons;

pub async fn finished(context: &Context, user: UserId) -> Result<Vec<Lesson>> {
    Ok(lessons::finished(&context.store, user).await?)
}

pub async fn mark_finished(context: &Context, user: UserId, lesson: Lesson) -> Result<()> {
    retry_on_conflict(|| async {
        let mut change = Change::guarding(context, user).await?;
        lessons::mark_finished(&mut change.writes, user, lesson);
        change.commit().await
    })
    .await
}
