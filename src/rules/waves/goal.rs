//! Counts how far a wave has got towards its goal. The director ends the wave once that is met, or cannot be.

use super::director::Waves;
use crate::{config::campaign::Goal, rules::prelude::*};

pub(super) fn plugin(app: &mut App) {
    let has_goal = |waves: Res<Waves>| waves.design.goal.is_some();
    app.add_systems(Tick, count_progress.in_set(Step::Goal).run_if(has_goal));
}

fn count_progress(mut waves: ResMut<Waves>, mut kills: MessageReader<Kill>, mut cues: MessageReader<Cue>) {
    let scored = cues.read().filter_map(|cue| match *cue {
        Cue::Scored { points, chain, .. } => Some((points as f64, f64::from(chain))),
        _ => None,
    });
    let progress = match waves.design.goal {
        Some(Goal::Survive(_)) => waves.seconds.into(),
        Some(Goal::Reap(_)) => waves.progress + kills.read().filter(|kill| kill.is_reap()).count() as f64,
        Some(Goal::Chain(_)) => scored.map(|(_, chain)| chain).fold(waves.progress, f64::max),
        Some(Goal::Score(_)) => waves.progress + scored.map(|(points, _)| points).sum::<f64>(),
        None => return,
    };
    waves.set_progress(progress);
}
