//! One decision on its way to the database, with the jobs and messages that follow from it.

use std::collections::BTreeMap;

use rand::RngExt;

use super::{Context, Result};
use crate::chat::{MessageRef, MessageToken, Place, Timestamp, UserId};
use crate::game::Version;
use crate::pending::{Job, Post, PostAttempt, Reply, Subject};
use crate::store::messages::DesiredMessage;
use crate::store::{Writes, jobs, messages, users};

/// Each conflict means that another change was stored, so this many means a fault.
const MAX_CONFLICTS: u32 = 200;

pub struct Change<'a> {
    pub context: &'a Context,
    pub now: Timestamp,
    pub writes: Writes,
    /// Each user's version, or `None` if they have no row. They are in id order, so that two
    /// changes can never wait for each other.
    guarded: BTreeMap<UserId, Option<Version>>,
}

impl<'a> Change<'a> {
    pub fn new(context: &'a Context) -> Self {
        Self { context, now: context.now(), writes: Writes::default(), guarded: BTreeMap::new() }
    }

    /// Makes the change depend on the user's results, ratings and open games, and on their not
    /// deleting their data. Read those after this.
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

    /// Has `message` brought up to this `version` of its subject.
    pub fn show(&mut self, subject: Subject, message: MessageRef, version: Version) {
        let wanted = DesiredMessage { subject, message, version: Some(version) };
        messages::queue_edit(&mut self.writes, &wanted, self.context.process, self.now);
    }

    /// Like [`Change::show`], for a caller who has a send in hand and will record how it went.
    pub fn show_by_caller(
        &mut self,
        subject: Subject,
        message: MessageRef,
        version: Version,
        token: Option<MessageToken>,
    ) {
        let wanted = DesiredMessage { subject, message, version: Some(version) };
        messages::queue_leased_edit(
            &mut self.writes,
            &wanted,
            token,
            self.context.process,
            self.now,
        );
    }

    pub fn remove(&mut self, subject: Subject, message: MessageRef) {
        let wanted = DesiredMessage { subject, message, version: None };
        messages::queue_edit(&mut self.writes, &wanted, self.context.process, self.now);
    }

    pub fn post(&mut self, subject: Subject, place: Place, post: Post) {
        let number = self.context.random.rng().random();
        self.post_unless_pending(subject, number, place, post);
    }

    /// Adds nothing while the subject's post with this `number` is waiting. Once that is made, the
    /// number is free again.
    pub fn post_unless_pending(&mut self, subject: Subject, number: u64, place: Place, post: Post) {
        let key = subject.key_of_post(number);
        messages::add_post(&mut self.writes, &key, subject, place, post, None, self.now);
    }

    /// The caller is about to answer an interaction with this post.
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

/// Decides again whenever another change gets there first, up to a limit.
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
