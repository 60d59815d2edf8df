//! What the parts of the client tell each other about the snapshot.

use bevy::prelude::*;

use crate::snapshot::Cue;

/// A cue of a tick that has just been published. Each is sent once.
#[derive(Message, Clone, Copy)]
pub(super) struct TimedCue {
    pub tick: u64,
    pub cue: Cue,
}

/// A source has jumped to another moment, or another source has come into view, so the snapshot is due at once.
#[derive(Event)]
pub(super) struct SourceJumped;

/// The snapshot does not follow from the one before, so nothing that was in view is to linger.
#[derive(Event)]
pub(super) struct SceneCut;

/// Shows the source in view from where it now is, as the start of a new scene.
pub(super) fn cut_scene(commands: &mut Commands) {
    commands.trigger(SourceJumped);
    commands.trigger(SceneCut);
}
