//! Bots play the selected wave in the background. A browser has no other thread, so they get a slice of
//! each frame.

use std::time::Duration;

use bevy::platform::time::Instant;

use super::editor::Editor;
use crate::{
    bots::Bot,
    client::{live_files::LiveConfig, prelude::*},
    config::Setup,
    simulation::{Player, Simulation},
};

const BOTS: [Bot; 3] = [Bot::Beginner, Bot::Novice, Bot::Skilled];
const RUNS_EACH: usize = 10;
const MOST_SECONDS: f64 = 300.0;
const WORK_A_FRAME: Duration = Duration::from_millis(8);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Rating>()
        .add_systems(Update, rate.before(Frame::Follow).run_if(in_state(Screen::Editor)))
        .add_observer(|_: On<ToggleRating>, mut rating: ResMut<Rating>| {
            *rating = Rating { is_on: !rating.is_on, ..default() }
        });
}

#[derive(Event, Clone)]
pub(super) struct ToggleRating;

#[derive(Resource, Default)]
pub(super) struct Rating {
    pub is_on: bool,
    /// What is being rated.
    setup: Option<Setup>,
    /// The bots take turns, so each has figures early on. Each run leaves its deaths and its seconds.
    runs: Vec<(usize, f64)>,
    playing: Option<(Simulation, Box<dyn Player + Send + Sync>)>,
}

impl Rating {
    pub fn summary(&self) -> String {
        let line = |(place, bot): (usize, Bot)| {
            let runs = self.runs.iter().skip(place).step_by(BOTS.len());
            let count = runs.len() as f64;
            let (deaths, seconds) = runs.fold((0, 0.0), |(deaths, seconds), run| (deaths + run.0, seconds + run.1));
            (count > 0.0).then(|| {
                format!("{bot}: {:.1} deaths in {:.0} s, over {count} runs", deaths as f64 / count, seconds / count)
            })
        };
        BOTS.into_iter().enumerate().filter_map(line).collect::<Vec<_>>().join("\n")
    }
}

fn rate(editor: Res<Editor>, live: Res<LiveConfig>, rating: ResMut<Rating>) -> Result {
    let (rating, setup, start) = (rating.into_inner(), editor.setup(), Instant::now());
    if live.is_changed() || rating.setup.as_ref() != Some(&setup) {
        *rating = Rating { is_on: rating.is_on, setup: Some(setup.clone()), ..default() };
    }
    while rating.is_on && rating.runs.len() < RUNS_EACH * BOTS.len() && start.elapsed() < WORK_A_FRAME {
        let (mut game, mut player) = match rating.playing.take() {
            Some(playing) => playing,
            None => {
                let (seed, bot) = (1 + rating.runs.len() / BOTS.len(), BOTS[rating.runs.len() % BOTS.len()]);
                (
                    Simulation::new(&live.config, Setup { seed: seed as u64, ..setup.clone() })?,
                    Box::new(bot.player()) as _,
                )
            }
        };
        game.play(&mut *player, 0.1);
        if game.has_ended() || game.seconds() >= MOST_SECONDS {
            rating.runs.push((game.deaths().len(), game.seconds()));
        } else {
            rating.playing = Some((game, player));
        }
    }
    Ok(())
}
