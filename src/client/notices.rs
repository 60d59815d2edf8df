//! Short messages for the user, such as what a reload changed.

use super::{prelude::*, states::StartingUp};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Notice>().init_resource::<Notices>().add_systems(Update, keep_notices.in_set(Frame::Present));
}

#[derive(Message)]
pub(super) struct Notice(pub String);

/// The notices on show, each with the seconds that it has left.
#[derive(Resource, Default)]
pub(super) struct Notices(Vec<(String, f32)>);

impl Notices {
    pub fn text(&self) -> String {
        self.0.iter().map(|(text, _)| text.as_str()).collect::<Vec<_>>().join("\n")
    }
}

fn keep_notices(
    time: Res<Time<Real>>,
    starting_up: Option<Res<StartingUp>>,
    mut posted: MessageReader<Notice>,
    mut notices: ResMut<Notices>,
) {
    const MOST: usize = 5;
    const SECONDS_TO_NOTICE: f32 = 3.0;
    const SECONDS_A_LETTER: f32 = 0.05;
    let shown = &mut notices.0;
    shown.retain_mut(|(_, seconds)| {
        // Neither start-up nor a stall may use up a notice that nobody could see yet.
        *seconds -= if starting_up.is_some() { 0.0 } else { time.delta_secs().min(0.1) };
        *seconds > 0.0
    });
    for Notice(text) in posted.read() {
        shown.retain(|(old, _)| old != text);
        shown.drain(..shown.len().saturating_sub(MOST - 1));
        shown.push((text.clone(), SECONDS_TO_NOTICE + SECONDS_A_LETTER * text.len() as f32));
    }
}
