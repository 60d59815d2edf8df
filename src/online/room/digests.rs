//! Compares the digests that members report, and finds those who are out of step.

use std::collections::VecDeque;

use crate::online::protocol::MemberId;

/// Reports are kept for this many checks, so that one which is late is still compared.
const CHECKS_KEPT: usize = 8;

#[derive(Default)]
pub(super) struct Digests(VecDeque<Check>);

struct Check {
    tick: u64,
    reports: Vec<Report>,
}

struct Report {
    member: MemberId,
    digest: u32,
    /// A watcher is checked, but cannot make a player doubt their own run.
    has_vote: bool,
    is_judged: bool,
}

impl Digests {
    /// Begins the check of a tick that has just been played. Only such a tick can be reported.
    pub fn open(&mut self, tick: u64) {
        self.0.push_back(Check { tick, reports: Vec::new() });
        if self.0.len() > CHECKS_KEPT {
            self.0.pop_front();
        }
    }

    pub fn report(&mut self, member: MemberId, tick: u64, digest: u32, has_vote: bool) {
        let Some(check) = self.0.iter_mut().find(|check| check.tick == tick) else { return };
        if check.reports.iter().all(|report| report.member != member) {
            check.reports.push(Report { member, digest, has_vote, is_judged: false });
        }
    }

    /// Gives each member, and the tick, whose digest is not that of more than half of the votes. So if two players
    /// differ, both are named. A check waits until it has `voters` votes, or its tick is at most `overdue`.
    pub fn disputes(&mut self, voters: usize, overdue: u64) -> Vec<(MemberId, u64)> {
        let mut disputes = Vec::new();
        for check in &mut self.0 {
            if check.reports.iter().all(|report| report.is_judged) {
                continue;
            }
            let votes: Vec<_> =
                check.reports.iter().filter(|report| report.has_vote).map(|report| report.digest).collect();
            if votes.is_empty() || (votes.len() < voters && check.tick > overdue) {
                continue;
            }
            for report in check.reports.iter_mut().filter(|report| !report.is_judged) {
                report.is_judged = true;
                let agreeing = votes.iter().filter(|&&vote| vote == report.digest).count();
                if 2 * agreeing <= votes.len() {
                    disputes.push((report.member, check.tick));
                }
            }
        }
        disputes
    }
}
