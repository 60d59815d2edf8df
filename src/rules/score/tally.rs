//! Counts what happened in each tick, for reports, lessons and the end screen.

use crate::{
    rules::{bodies::Burn, prelude::*, waves::Waves},
    snapshot::{Death, Event, Fatality, Tally},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<RunFigures>().copy_resource::<RunFigures>().add_systems(Tick, count_tick.in_set(Step::Tally));
}

#[derive(Resource, Clone, Default)]
pub(crate) struct RunFigures {
    pub tally: Tally,
    pub deaths: Vec<Death>,
}

fn count_tick(
    tuning: Res<Tuning>,
    run: Res<Run>,
    waves: Res<Waves>,
    hero: Single<(&Position, &Burn), With<Hero>>,
    mut kills: MessageReader<Kill>,
    mut cues: MessageReader<Cue>,
    records: ResMut<RunFigures>,
    mut event_log: ResMut<EventLog>,
) {
    let (RunFigures { tally, deaths }, (path, burn)) = (records.into_inner(), *hero);
    tally.longest_wave_seconds = tally.longest_wave_seconds.max(waves.seconds);
    tally.walked += path.stride().length();
    tally.halo_damage_taken += f64::from(burn.damage);
    kills.read().for_each(|kill| tally.kills.count(kill));
    for cue in cues.read() {
        match *cue {
            Cue::Hit { .. } => tally.hits += 1,
            Cue::Dashed { .. } => tally.dashes += 1,
            Cue::ReverseCalled => tally.reverses += 1,
            Cue::Grazed(charge) => tally.grazed += charge,
            Cue::Scored { chain, .. } => tally.best_chain = tally.best_chain.max(chain),
            Cue::HeroDied(Fatality { cause, time, at, beam }) => {
                let seconds = run.seconds + f64::from(time) * tuning.exact_tick_seconds();
                let death =
                    Death { seconds, cause, distance: beam.distance(at), position: at.into(), wave: waves.number };
                deaths.push(death);
                event_log.note(Event::Death(death));
                tally.deaths += 1;
            }
            _ => {}
        }
    }
}
