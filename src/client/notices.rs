//! Short messages for the user, such as what a reload changed.

use super::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notices>().add_systems(Update, expire_notices.in_set(Frame::Follow));
}

#[derive(Resource, Default)]
pub(super) struct Notices {
    /// What is wrong with the config file. It stays until that is fixed.
    pub problem: Option<String>,
    /// With the seconds that each has left.
    passing: Vec<(String, f32)>,
}

impl Notices {
    pub fn post(&mut self, text: String) {
        const MOST: usize = 5;
        /// Time to notice it, and then to read it.
        const SECONDS: [f32; 2] = [3.0, 0.05];
        self.passing.retain(|(shown, _)| *shown != text);
        self.passing.drain(..self.passing.len().saturating_sub(MOST - 1));
        let seconds = SECONDS[0] + SECONDS[1] * text.len() as f32;
        self.passing.push((text, seconds));
    }

    pub fn extend(&mut self, texts: impl IntoIterator<Item = String>) {
        texts.into_iter().for_each(|text| self.post(text));
    }

    pub fn passing(&self) -> String {
        self.passing.iter().map(|(text, _)| text.as_str()).collect::<Vec<_>>().join("\n")
    }
}

fn expire_notices(time: Res<Time<Real>>, mut notices: ResMut<Notices>) {
    notices.passing.retain_mut(|(_, seconds)| {
        // Start-up stalls must not use up a notice that nobody could see yet.
        *seconds -= time.delta_secs().min(0.1);
        *seconds > 0.0
    });
}
