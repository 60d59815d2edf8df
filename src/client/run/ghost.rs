//! In a daily mode there is a run to race: one that was chosen, or else the best earlier one of the same seed.

use super::{current::LiveRun, starting::Begin};
use crate::{
    client::{
        launch::Launch,
        notices::Notice,
        prelude::*,
        save::{Archive, Fetched, Progress, Purpose, Settings},
    },
    config::{Config, Difficulty, Setup},
    replay::{Footprint, Header, Replay},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Ghost>()
        .add_systems(Update, choose_ghost.in_set(Frame::Follow))
        .add_observer(take_footprints)
        .add_observer(start_race);
}

/// Starts the rush that this replay is of, with it as the ghost.
#[derive(Event)]
pub(crate) struct Race(pub Replay);

#[derive(Resource, Default)]
pub(crate) struct Ghost {
    /// The run that the ghost is, or that is being fetched.
    run: Option<u32>,
    /// A chosen ghost stays for as long as this rush is played again.
    chosen_for: Option<(Difficulty, u64)>,
    footprints: Vec<Footprint>,
}

impl Ghost {
    /// Where the ghost was, and whether it was still flying. Both runs go by the clock that stops for a choice, so a
    /// slow chooser loses no ground.
    pub fn at(&self, fought_seconds: f64) -> Option<(Footprint, bool)> {
        let next = self.footprints.partition_point(|print| print.fought_seconds <= fought_seconds);
        let before = *self.footprints.get(next.checked_sub(1)?)?;
        Some(match self.footprints.get(next) {
            Some(after) => {
                let fraction =
                    (fought_seconds - before.fought_seconds) / (after.fought_seconds - before.fought_seconds);
                (Footprint { at: before.at.lerp(after.at, fraction as f32), ..before }, true)
            }
            None => (before, false),
        })
    }
}

/// Under other rules, or with other seats, the same seed brings another fight.
fn can_be_raced(header: &Header) -> bool {
    header.rules == Header::rules_in_force() && header.seats == 1
}

fn choose_ghost(
    live_run: Res<LiveRun>,
    settings: Res<Settings>,
    mut archive: ResMut<Archive>,
    mut ghost: ResMut<Ghost>,
) {
    let setup = &live_run.recorder.snapshot().setup;
    if setup.traits().is_daily && ghost.chosen_for == Some((setup.difficulty, setup.seed)) {
        return;
    }
    let table = if settings.ghost && setup.traits().is_daily { live_run.table(setup) } else { None };
    let is_rival = |header: &Header| {
        (header.mode, header.difficulty, header.seed) == (setup.mode, setup.difficulty, setup.seed)
            && table.is_some_and(|table| table.category.custom == (header.custom || header.assisted))
            && can_be_raced(header)
            && header.bot.is_none()
            && !header.taken_over
    };
    let rivals = archive.headers().filter(|&(run, header)| run != live_run.id && header.score > 0 && is_rival(header));
    let best = rivals.max_by_key(|(_, header)| header.score).map(|(run, _)| run);
    if ghost.run != best || ghost.chosen_for.is_some() {
        *ghost = Ghost { run: best, ..default() };
        if let Some(run) = best {
            archive.fetch(run, Purpose::Race);
        }
    }
}

fn take_footprints(fetched: On<Fetched>, mut ghost: ResMut<Ghost>, mut notices: MessageWriter<Notice>) {
    if fetched.purpose == Purpose::Race && ghost.run == Some(fetched.run) {
        match fetched.replay.footprints() {
            Ok(footprints) => ghost.footprints = footprints,
            Err(error) => {
                notices.write(Notice(format!("There is no ghost, because {error}.")));
            }
        }
    }
}

fn start_race(race: On<Race>, mut commands: Commands, launch: Res<Launch>, progress: Res<Progress>) {
    if !can_be_raced(race.0.header()) {
        commands.write_message(Notice("It cannot be raced, because it was played under other rules.".into()));
        return;
    }
    let Header { difficulty, seed, .. } = *race.0.header();
    match race.0.footprints() {
        Ok(footprints) => {
            let launch = Launch { bot: None, ..launch.clone() };
            let setup = Setup { difficulty, ..Setup::new(Mode::Rush) };
            commands.trigger(Begin(LiveRun::new(setup, Some(seed), &launch, &progress, &Config::default())));
            commands.insert_resource(Ghost { run: None, chosen_for: Some((difficulty, seed)), footprints });
        }
        Err(error) => {
            commands.write_message(Notice(format!("It cannot be raced, because {error}.")));
        }
    }
}
