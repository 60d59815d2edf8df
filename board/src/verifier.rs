//! The threads that play proofs, and the queue in front of them.
//!
//! Other threads answer requests, so verifying never blocks reading. The verifying threads have the usual priority,
//! since with a lower one any busy process on the machine would starve them.

use std::sync::Arc;

use tokio::sync::{Semaphore, oneshot};

use crate::refusal::Refusal;

pub(crate) struct Verifier {
    threads: rayon::ThreadPool,
    slots: Arc<Semaphore>,
}

impl Verifier {
    pub fn new(queue: usize) -> Result<Self, rayon::ThreadPoolBuildError> {
        // A panic has been printed already, and its sender hears of it when the answer never comes.
        let threads = rayon::ThreadPoolBuilder::new().panic_handler(drop).build()?;
        Ok(Self { threads, slots: Arc::new(Semaphore::new(queue)) })
    }

    /// The work is finished even if whoever asked for it has gone, so a retry finds it done.
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        let Ok(slot) = self.slots.clone().try_acquire_owned() else {
            return Err(Refusal::busy("queue", "the queue of runs to verify is full", 5));
        };
        let (sender, answer) = oneshot::channel();
        self.threads.spawn_fifo(move || {
            let result = work();
            drop(slot);
            sender.send(result).ok();
        });
        answer.await.map_err(Refusal::fault)?
    }
}
