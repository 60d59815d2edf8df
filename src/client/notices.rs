//! Short messages for the user, such as what a reload changed.

use super::{prelude::*, states::StartingUp};

const MOST_SHOWN: usize = 5;
/// A notice stays for long enough to be seen, and then for long enough to be read.
const SECONDS_TO_SEE: f32 = 3.0;
const SECONDS_PER_LETTER: f32 = 0.05;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notices>().add_systems(Update, keep_notices.in_set(Frame::Present));
}

/// Any system can write one of these messages to have its text shown for a few seconds.
#[derive(Message)]
pub(super) struct Notice(pub String);

/// The notices on show, with the oldest first.
#[derive(Resource, Default)]
pub(super) struct Notices(Vec<ShownNotice>);

struct ShownNotice {
    text: String,
    seconds_left: f32,
}

impl Notices {
    /// All the notices, each on a line of its own.
    pub fn text(&self) -> String {
        let lines: Vec<_> = self.0.iter().map(|notice| notice.text.as_str()).collect();
        lines.join("\n")
    }
}

fn keep_notices(
    time: Res<Time<Real>>,
    starting_up: Option<Res<StartingUp>>,
    mut posted: MessageReader<Notice>,
    mut notices: ResMut<Notices>,
) {
    let shown = &mut notices.0;
    // Neither start-up nor a stall may use up a notice that nobody could see yet.
    let seconds_seen = if starting_up.is_some() { 0.0 } else { time.delta_secs().min(0.1) };
    for notice in shown.iter_mut() {
        notice.seconds_left -= seconds_seen;
    }
    shown.retain(|notice| notice.seconds_left > 0.0);

    for Notice(text) in posted.read() {
        // A notice that is posted again moves to the end, and is not shown twice.
        shown.retain(|notice| notice.text != *text);
        let seconds_left = SECONDS_TO_SEE + SECONDS_PER_LETTER * text.len() as f32;
        shown.push(ShownNotice { text: text.clone(), seconds_left });
        if shown.len() > MOST_SHOWN {
            shown.remove(0);
        }
    }
}
