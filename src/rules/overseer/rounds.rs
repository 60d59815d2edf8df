//! The rounds of a match: who oversees each, who wins it, and the break that follows.

use crate::{
    config::Setup,
    model::Beacon,
    rules::{
        events::{ChargeTaken, RoundBegan, RoundEnded, RunEnded},
        hero::{Falls, Lives, new_life, out_of_the_fight, starting_place},
        prelude::*,
        run::is_match,
    },
    snapshot::{Outcome, RoundReport, RoundsSnapshot},
};

pub(super) fn plugin(app: &mut App) {
    let systems = (play_round, take_break).chain();
    app.track_resource::<Rounds>().add_systems(Tick, systems.in_set(Step::Rounds).run_if(is_match));
}

#[derive(Resource, Clone, Deref, Serialize)]
pub(crate) struct Rounds {
    #[deref]
    now: RoundsSnapshot,
    /// The game time at which the round in progress began.
    start: f64,
}

impl Rounds {
    pub fn new(setup: &Setup, tuning: &Tuning) -> Self {
        let now = RoundsSnapshot {
            overseer: Seat::FIRST,
            count: tuning.overseer.rounds_for(setup.seats().len()),
            played: Vec::new(),
            is_break: false,
            time_left: Countdown::new(tuning.overseer.round_seconds),
        };
        Self { now, start: 0.0 }
    }

    pub fn snapshot(&self) -> RoundsSnapshot {
        self.now.clone()
    }
}

/// The Overseer's pointer starts across the hub from the heroes.
pub(crate) fn pointers_start(tuning: &Tuning) -> Vec2 {
    tuning.arena.on_floor(-Vec2::from(tuning.hero.start), 0.0)
}

fn play_round(
    mut commands: Commands,
    tuning: Res<Tuning>,
    run: Res<Run>,
    lives: Res<Lives>,
    falls: Res<Falls>,
    heroes: Heroes<(Entity, &Position, &Health)>,
    mut rounds: ResMut<Rounds>,
    mut cues: MessageWriter<Cue>,
) {
    rounds.now.time_left.tick(&tuning);
    if rounds.is_break {
        return;
    }

    let overseer_won = lives.0 == 0;
    if !overseer_won && rounds.time_left.is_running() {
        return;
    }
    // A sum of tick lengths carries rounding dust, which must not break a tie.
    let seconds = ((run.seconds + tuning.exact_tick_seconds() - rounds.start) * 100.0).round() / 100.0;
    let report = RoundReport { overseer: rounds.overseer, overseer_won, seconds, falls: falls.0 };
    rounds.now.played.push(report);
    rounds.now.is_break = true;
    rounds.now.time_left = Countdown::new(tuning.overseer.break_seconds);
    // A lone hero who has lost its last life would otherwise go on dying through the break.
    for (_, (hero, path, _)) in heroes.iter().filter(|(_, (.., shield))| !shield.is_alive()) {
        commands.entity(hero).insert(out_of_the_fight(Presence::Down(Beacon::default()), path.now));
    }
    cues.write(Cue::RoundEnded);
    commands.trigger(RoundEnded);
}

/// After the break the next seat oversees, or else the match is decided.
fn take_break(
    mut commands: Commands,
    tuning: Res<Tuning>,
    run: Res<Run>,
    heroes: Heroes<(Entity, &Loadout)>,
    mut rounds: ResMut<Rounds>,
) {
    if !rounds.is_break || rounds.time_left.is_running() {
        return;
    }
    let seats = run.setup.seats();
    let Some(overseer) = rounds.next_overseer(seats) else {
        let has_won = rounds.leader(seats, tuning.overseer.round_seconds) == Some(Seat::FIRST);
        commands.trigger(RunEnded(if has_won { Outcome::Won } else { Outcome::Lost }));
        return;
    };

    rounds.now.overseer = overseer;
    rounds.now.is_break = false;
    rounds.now.time_left = Countdown::new(tuning.overseer.round_seconds);
    rounds.start = run.seconds + tuning.exact_tick_seconds();

    for (seat, _, (hero, loadout)) in heroes.iter_all() {
        if seat == overseer {
            commands.entity(hero).insert(out_of_the_fight(Presence::Overseeing, pointers_start(&tuning)));
        } else {
            let place = tuning.arena.on_floor(starting_place(seat, &tuning), tuning.hero.radius);
            commands.entity(hero).insert(new_life(place, loadout.shield, &run.setup, &tuning));
        }
    }
    commands.insert_resource(Lives::new(&run.setup, &tuning));
    commands.trigger(ChargeTaken);
    commands.trigger(RoundBegan(rounds.played.len() as u32 + 1));
}
