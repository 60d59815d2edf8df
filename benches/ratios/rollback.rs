//! What it costs to go back to a checkpoint and play forward again.

use std::hint::black_box;

use crate::{
    horde::{Horde, TICKS},
    support::{medians, seconds_of},
    watcher::WatchedRoom,
};

pub fn time_rollback() {
    let mut horde = Horde::gather();
    let count = horde.checkpoints.len();
    let [whole, restore, checkpoint, digest] = medians(51, || {
        let whole = seconds_of(|| horde.roll_back(TICKS));
        let restore = seconds_of(|| horde.roll_back(0));
        let checkpoint = seconds_of(|| {
            for _ in 0..count {
                black_box(horde.game.checkpoint());
            }
        });
        let digest = seconds_of(|| {
            for _ in 0..count {
                black_box(horde.game.digest());
            }
        });
        [whole, restore, checkpoint, digest].map(|seconds| seconds / count as f64)
    });
    println!("restore and {TICKS} ticks, natively: {:.2} ms, or {:.3} of a 60 Hz frame", 1e3 * whole, 60.0 * whole);
    let tick = (whole - restore) / f64::from(TICKS);
    println!("a tick: {:.1} µs", 1e6 * tick);
    for (name, seconds) in [("checkpoint", checkpoint), ("restore", restore), ("digest", digest)] {
        println!("{name}: {:.0} µs, or {:.1} ticks", 1e6 * seconds, seconds / tick);
    }

    let mut room = WatchedRoom::open();
    let [frame] = medians(1201, || {
        room.move_on();
        [seconds_of(|| room.watch())]
    });
    println!(
        "a frame's online work at 250 ms, natively: {:.2} ms, or {:.3} of a 60 Hz frame",
        1e3 * frame,
        60.0 * frame
    );
}
