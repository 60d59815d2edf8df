//! The replay that is being watched, and all that can be done to it.

use std::time::Duration;

use bevy::platform::time::Instant;

use crate::{
    client::{
        clock::Pace,
        launch::Launch,
        live_files::LiveConfig,
        notices::Notice,
        platform::{Host, publish},
        prelude::*,
        run::{Begin, LiveRun, borrow_arena_for},
        save::{Fetched, Purpose},
        signals::cut_scene,
    },
    replay::{Playback, Replay, Unverified, WhatIf},
};

const SPEEDS: [f32; 7] = [0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
const SKIP_SECONDS: f64 = 5.0;
/// A jump to a bookmark lands this long before it, so that it is seen to happen.
const LEAD_SECONDS: f64 = 2.0;
/// Each frame spends this long on the proof, until all of it has been played.
const WORK_A_FRAME: Duration = Duration::from_millis(6);

pub(super) fn plugin(app: &mut App) {
    borrow_arena_for(app, Screen::Viewer);
    let is_watching = || in_state(Screen::Viewer).and_then(resource_exists::<Viewing>);
    app.add_systems(Startup, watch_what_was_asked_for)
        .add_systems(OnEnter(Screen::Viewer), cut_to_playback)
        .add_systems(OnExit(Screen::Viewer), |mut commands: Commands| commands.remove_resource::<Viewing>())
        .add_systems(FixedUpdate, play_tick.in_set(Ticking::Step).run_if(is_watching()))
        .add_systems(Update, (follow_config, work_ahead).chain().in_set(Frame::Prepare).run_if(is_watching()))
        .add_observer(watch_fetched)
        .add_observer(watch)
        .add_observer(steer_playback);
}

/// Opens the viewer.
#[derive(Event)]
pub(crate) struct Watch(pub Replay);

/// The viewer's controls. A number is how many steps, forwards or back.
#[derive(Event, Clone, Copy)]
pub(crate) enum Transport {
    PlayOrPause,
    Speed(i32),
    Skip(i32),
    Step(i32),
    Bookmark(i32),
    /// To this share of the way through.
    Seek(f32),
    Inputs,
    WhatIf,
    TakeOver,
    Export,
}

#[derive(Resource)]
pub(crate) struct Viewing {
    pub recorded: Playback,
    pub what_if: Option<WhatIf>,
    pub is_paused: bool,
    pub shows_inputs: bool,
    /// A place in [`SPEEDS`].
    speed: usize,
}

impl Viewing {
    pub fn speed(&self) -> f32 {
        SPEEDS[self.speed]
    }

    pub fn shown(&self) -> &Playback {
        self.what_if.as_ref().map_or(&self.recorded, |what_if| &what_if.playback)
    }

    fn shown_mut(&mut self) -> &mut Playback {
        self.what_if.as_mut().map_or(&mut self.recorded, |what_if| &mut what_if.playback)
    }

    fn pace(&self) -> Pace {
        if self.is_paused { Pace::Held } else { Pace::Times(self.speed()) }
    }

    /// It never waits for the proof, so with no film it may stop short.
    fn go_to(&mut self, ticks: u64) -> Result<(), Unverified> {
        let ticks = ticks.min(self.shown().ticks_ready());
        self.recorded.go_to(ticks.min(self.recorded.ticks_ready()))?;
        self.what_if.as_mut().map_or(Ok(()), |what_if| what_if.playback.go_to(ticks))
    }

    fn is_at_end(&self) -> bool {
        let playback = self.shown();
        playback.ticks() == playback.ticks_ready() && playback.verdict().is_some()
    }

    /// Where to land for the bookmark after this tick, or the one before it.
    fn bookmark(&self, steps: i32) -> u64 {
        let (replay, now) = (self.recorded.replay(), self.shown().snapshot());
        let lead = (LEAD_SECONDS / now.tuning.exact_tick_seconds()) as u64;
        let mut landings = replay.bookmarks().map(|(tick, _)| tick.saturating_sub(lead));
        // While it plays, the landing that was just left would otherwise be found again and again.
        let grace = if self.is_paused { 0 } else { lead / 2 };
        match steps {
            1.. => landings.find(|&tick| tick > now.ticks).unwrap_or(replay.ticks()),
            _ => landings.rfind(|&tick| tick + grace < now.ticks).unwrap_or_default(),
        }
    }
}

fn watch_what_was_asked_for(mut commands: Commands, launch: Res<Launch>) {
    launch.replay.clone().into_iter().for_each(|replay| commands.trigger(Watch(replay)));
}

fn watch_fetched(fetched: On<Fetched>, mut commands: Commands, screen: Res<State<Screen>>) {
    // A slow disk must not take the player out of a run that has begun meanwhile.
    if fetched.purpose == Purpose::Watch && *screen != Screen::Playing {
        commands.trigger(Watch(fetched.replay.clone()));
    }
}

fn watch(watch: On<Watch>, mut commands: Commands, screen: Res<State<Screen>>, mut notices: MessageWriter<Notice>) {
    match watch.0.play() {
        Ok(recorded) => {
            let speed = SPEEDS.partition_point(|&speed| speed < 1.0);
            commands.insert_resource(Viewing { recorded, what_if: None, is_paused: false, shows_inputs: false, speed });
            if *screen == Screen::Viewer {
                commands.run_system_cached(cut_to_playback);
            } else {
                commands.trigger(Goto::Open(Screen::Viewer));
            }
        }
        Err(why) => _ = notices.write(Notice(format!("The replay cannot be shown: {why}."))),
    }
}

fn cut_to_playback(mut commands: Commands, viewing: Res<Viewing>) {
    cut_scene(&mut commands);
    commands.trigger(viewing.pace());
}

fn play_tick(mut commands: Commands, mut viewing: ResMut<Viewing>, mut notices: MessageWriter<Notice>) {
    let before = viewing.shown().ticks();
    let went = viewing.go_to(before + 1);
    if viewing.shown().ticks() > before {
        return;
    }
    if let Err(why) = &went {
        notices.write(Notice(format!("It stops here: {why}.")));
    }
    if went.is_err() || viewing.is_at_end() {
        viewing.is_paused = true;
        commands.trigger(Pace::Held);
    }
}

fn work_ahead(mut commands: Commands, mut viewing: ResMut<Viewing>) {
    let (start, was_working) = (Instant::now(), viewing.recorded.verdict().is_none());
    while start.elapsed() < WORK_A_FRAME {
        let Viewing { recorded, what_if, .. } = &mut *viewing;
        match what_if {
            Some(what_if) if what_if.is_searching() || what_if.playback.verdict().is_none() => {
                what_if.search_ahead();
                what_if.playback.verify_ahead();
            }
            _ if recorded.verdict().is_none() => recorded.verify_ahead(),
            _ => break,
        }
    }
    if let Some(verdict) = viewing.recorded.verdict().filter(|_| was_working) {
        verdict.iter().for_each(publish);
        // A picture that was paused on the film can now be exact.
        if viewing.is_paused {
            commands.trigger(Transport::Step(0));
        }
    }
}

/// A designer who edits the config has asked the same question again.
fn follow_config(mut commands: Commands, live: Res<LiveConfig>, mut viewing: ResMut<Viewing>) {
    if let Some(start) = viewing.what_if.take_if(|_| live.is_changed()).map(|what_if| what_if.start)
        && viewing.go_to(start).is_ok()
    {
        commands.trigger(Transport::WhatIf);
    }
}

fn steer_playback(
    transport: On<Transport>,
    mut commands: Commands,
    live: Res<LiveConfig>,
    host: Res<Host>,
    viewing: Option<ResMut<Viewing>>,
    mut notices: MessageWriter<Notice>,
) {
    let Some(viewing) = viewing.map(ResMut::into_inner) else { return };
    let (replay, now) = (viewing.recorded.replay().clone(), viewing.shown().ticks());
    let mut tell = |text: String| _ = notices.write(Notice(text));
    let mut destination = None;
    match *transport {
        // At its end, playing again is from the start.
        Transport::PlayOrPause if viewing.is_at_end() => (destination, viewing.is_paused) = (Some(0), false),
        Transport::PlayOrPause => viewing.is_paused ^= true,
        Transport::Speed(steps) => {
            viewing.speed = viewing.speed.saturating_add_signed(steps as isize).min(SPEEDS.len() - 1)
        }
        Transport::Skip(steps) => {
            destination = Some(replay.ticks_at(viewing.shown().snapshot().seconds + f64::from(steps) * SKIP_SECONDS));
        }
        Transport::Step(steps) => {
            (destination, viewing.is_paused) = (Some(now.saturating_add_signed(steps.into())), true)
        }
        Transport::Bookmark(steps) => destination = Some(viewing.bookmark(steps)),
        Transport::Seek(share) => destination = Some((f64::from(share) * replay.ticks() as f64).round() as u64),
        Transport::Inputs => viewing.shows_inputs ^= true,
        Transport::WhatIf => {
            if viewing.what_if.take().is_none() {
                let what_if = WhatIf::new(&mut viewing.recorded, &live.config);
                viewing.what_if = what_if.map_err(|why| tell(format!("It cannot be played again: {why}."))).ok();
            }
            destination = Some(now);
        }
        Transport::TakeOver if viewing.shown().snapshot().outcome.is_some() => {
            tell("The run is over here. Go back a little first.".into());
        }
        Transport::TakeOver => match viewing.shown_mut().record_from_here() {
            Ok(recorder) => return commands.trigger(Begin(LiveRun::taking_over(recorder))),
            Err(why) => tell(format!("It cannot be taken over: {why}.")),
        },
        Transport::Export => {
            let exported = host.export(&replay.header().file_name(), &replay.to_bytes());
            tell(exported.unwrap_or_else(|error| format!("It was not exported: {error}")));
        }
    }
    if let Some(ticks) = destination {
        viewing.go_to(ticks).unwrap_or_else(|why| tell(format!("That moment cannot be shown: {why}.")));
        commands.run_system_cached(cut_to_playback);
    }
    commands.trigger(viewing.pace());
}
