//! A database change in the making: its writes, and the jobs and messages that follow from it.

use std::collections::BTreeMap;

use rand::RngExt;

use super::{Context, Result};
use crate::chat::{MessageRef, MessageToken, Place, Timestamp, UserId};
use crate::game::Version;
use crate::pending::{Job, Post, PostAttempt, Reply, Subject};
use crate::store::messages::DesiredMessage;
use crate::store::{Writes, jobs, messages, users};

/// A conflict means that another change succeeded, so this many in a row can only be a bug.
const MAX_CONFLICTS: u32 = 200;

pub struct Change<'a> {
    pub context: &'a Context,
    pub now: Timestamp,
    pub writes: Writes,
    /// The version of each guarded user's row, or `None` if there is no row. The map is sorted by
    /// id, so that two changes lock rows in the same order and cannot deadlock.
    guarded: BTreeMap<UserId, Option<Version>>,
}

impl<'a> Change<'a> {
    pub fn new(context: &'a Context) -> Self {
        Self { context, now: context.now(), writes: Writes::default(), guarded: BTreeMap::new() }
    }

    /// Starts a change with a [guard](Self::guard) on `user`.
    pub async fn guarding(context: &'a Context, user: UserId) -> Result<Self> {
        let mut change = Self::new(context);
        change.guard(user).await?;
        Ok(change)
    }

    /// Makes the commit fail with a conflict if the user's results, ratings or open games change
    /// first, or if the user deletes their data. Call this before reading any of those.
    pub async fn guard(&mut self, user: UserId) -> Result<()> {
        if !self.guarded.contains_key(&user) {
            let version = users::version(&self.context.store, user).await?;
            self.guarded.insert(user, version);
        }
        Ok(())
    }

    pub fn schedule(&mut self, job: &Job, at: Timestamp) {
        jobs::schedule(&mut self.writes, job, at);
    }

    pub fn schedule_or_cancel(&mut self, job: &Job, at: Option<Timestamp>) {
        match at {
            Some(at) => self.schedule(job, at),
            None => jobs::cancel(&mut self.writes, job),
        }
    }

    /// Queues an edit that brings `message` up to this `version` of its subject.
    pub fn show(&mut self, subject: Subject, message: MessageRef, version: Version) {
        let wanted = DesiredMessage { subject, message, version: Some(version) };
        messages::queue_edit(&mut self.writes, &wanted, self.context.process, self.now);
    }

    /// Like [`Change::show`], but the caller sends the edit itself. The row is leased to this
    /// process, so a worker sends it only if the caller fails.
    pub fn show_by_caller(
        &mut self,
        subject: Subject,
        message: MessageRef,
        version: Version,
        token: Option<MessageToken>,
    ) {
        let wanted = DesiredMessage { subject, message, version: Some(version) };
        let process = self.context.process;
        messages::queue_leased_edit(&mut self.writes, &wanted, token, process, self.now);
    }

    pub fn remove(&mut self, subject: Subject, message: MessageRef) {
        let wanted = DesiredMessage { subject, message, version: None };
        messages::queue_edit(&mut self.writes, &wanted, self.context.process, self.now);
    }

    pub fn post(&mut self, subject: Subject, place: Place, post: Post) {
        let number = self.context.random.rng().random();
        self.post_unless_pending(subject, number, place, post);
    }

    /// Queues a post, unless the subject's post with this `number` is still pending.
    pub fn post_unless_pending(&mut self, subject: Subject, number: u64, place: Place, post: Post) {
        let key = subject.key_of_post(number);
        messages::add_post(&mut self.writes, &key, subject, place, post, None, self.now);
    }

    /// Queues a post that the caller is about to send as the reply to an interaction.
    pub fn post_as_reply(&mut self, subject: Subject, reply: &Reply, post: Post) {
        let post = Post { attempt: Some(PostAttempt::Reply(reply.token.clone())), ..post };
        let key = reply.key(subject);
        let owner = Some(self.context.process);
        messages::add_post(&mut self.writes, &key, subject, reply.place, post, owner, self.now);
    }

    pub async fn commit(self) -> Result<()> {
        let mut writes = Writes::default();
        for (user, version) in self.guarded {
            match version {
                Some(version) => users::guard_version(&mut writes, user, version),
                None => users::guard_absent(&mut writes, user, &mut self.context.random.rng()),
            }
        }
        writes.append(self.writes);
        self.context.commit(writes).await
    }
}

/// Runs `decide` again each time that its commit loses to a concurrent change, up to a limit.
pub async fn retry_on_conflict<T, F: Future<Output = Result<T>>>(
    decide: impl Fn() -> F,
) -> Result<T> {
    for _ in 0..MAX_CONFLICTS {
        match decide().await {
            Err(error) if error.is_conflict() => {}
            outcome => return outcome,
        }
    }
    decide().await
}
