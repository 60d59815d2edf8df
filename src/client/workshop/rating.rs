//! Bots play the selected wave in the background. A browser has no other thread, so they get a slice of
//! each frame.

use std::time::Duration;

use bevy::platform::time::Instant;

use super::editor::Editor;
use crate::{
    bots::Bot,
    client::{live_files::LiveConfig, prelude::*},
    config::{Config, Setup},
    simulation::{Player, Simulation},
};

const BOTS: [Bot; 3] = [Bot::Beginner, Bot::Novice, Bot::Skilled];
const RUNS_EACH: usize = 10;
const MOST_SECONDS: f64 = 300.0;
/// A run is played in slices of this much game time, and the clock is checked between them.
const SLICE_SECONDS: f64 = 0.1;
const WORK_A_FRAME: Duration = Duration::from_millis(8);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Rating>()
        .add_systems(Update, rate.before(Frame::Follow).run_if(in_state(Screen::Editor)))
        .add_observer(toggle_rating);
}

#[derive(Event, Clone)]
pub(super) struct ToggleRating;

#[derive(Resource, Default)]
pub(super) struct Rating {
    pub is_on: bool,
    /// The wave that is being rated.
    setup: Option<Setup>,
    /// The bots take turns, in the order of [`BOTS`], so that each has figures early on.
    finished: Vec<FinishedRun>,
    playing: Option<BotRun>,
}

struct FinishedRun {
    deaths: usize,
    seconds: f64,
}

struct BotRun {
    game: Simulation,
    player: Box<dyn Player + Send + Sync>,
}

impl Rating {
    /// A line of averages for each bot that has finished a run.
    pub fn summary(&self) -> String {
        let mut lines = Vec::new();
        for (turn, bot) in BOTS.into_iter().enumerate() {
            let runs: Vec<_> = self.finished.iter().skip(turn).step_by(BOTS.len()).collect();
            if runs.is_empty() {
                continue;
            }
            let count = runs.len() as f64;
            let deaths = runs.iter().map(|run| run.deaths).sum::<usize>() as f64 / count;
            let seconds = runs.iter().map(|run| run.seconds).sum::<f64>() / count;
            lines.push(format!("{bot}: {deaths:.1} deaths in {seconds:.0} s, over {count} runs"));
        }
        lines.join("\n")
    }

    /// Begins the next bot's run. Each bot gets the same seeds.
    fn next_run(&self, config: &Config, setup: &Setup) -> Result<BotRun> {
        let bot = BOTS[self.finished.len() % BOTS.len()];
        // The seeds are far apart, so that no two searches for one that picks this wave end at the same.
        let first_seed = 1 + 1_000_000 * (self.finished.len() / BOTS.len()) as u64;
        let seed = setup.campaign.seed_that_picks(setup.campaign.pick(setup.wave, setup.seed), first_seed);
        let game = Simulation::new(config, Setup { seed, ..setup.clone() })?;
        Ok(BotRun { game, player: Box::new(bot.player()) })
    }
}

fn toggle_rating(_: On<ToggleRating>, mut rating: ResMut<Rating>) {
    *rating = Rating { is_on: !rating.is_on, ..default() };
}

/// A system may return a `Result`, and Bevy then passes any error to the app's error handler.
fn rate(editor: Res<Editor>, live: Res<LiveConfig>, mut rating: ResMut<Rating>) -> Result {
    let setup = editor.setup();
    let start = Instant::now();
    if live.is_changed() || rating.setup.as_ref() != Some(&setup) {
        *rating = Rating { is_on: rating.is_on, setup: Some(setup.clone()), ..default() };
    }
    while rating.is_on && rating.finished.len() < RUNS_EACH * BOTS.len() && start.elapsed() < WORK_A_FRAME {
        let mut run = match rating.playing.take() {
            Some(run) => run,
            None => rating.next_run(&live.config, &setup)?,
        };
        run.game.play(&mut *run.player, SLICE_SECONDS);
        if run.game.has_ended() || run.game.seconds() >= MOST_SECONDS {
            rating.finished.push(FinishedRun { deaths: run.game.deaths().len(), seconds: run.game.seconds() });
        } else {
            rating.playing = Some(run);
        }
    }
    Ok(())
}
