//! Counts what happened in each tick, for reports, lessons and the end screen.

use crate::{
    model::MOST_SEATS,
    rules::{bodies::Burn, prelude::*, waves::Waves},
    snapshot::{Census, Death, Event, HeroTally, Tally, WaveReport},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<RunFigures>().copy_resource::<RunFigures>().add_systems(Tick, count_tick.in_set(Step::Tally));
}

#[derive(Resource, Clone, Default)]
pub(crate) struct RunFigures {
    pub tally: Tally,
    pub heroes: [HeroTally; MOST_SEATS],
    pub deaths: Vec<Death>,
    pub census: Census,
    pub waves: Vec<WaveReport>,
}

fn count_tick(
    tuning: Res<Tuning>,
    run: Res<Run>,
    waves: Res<Waves>,
    heroes: Heroes<(&Position, &Burn)>,
    robots: Query<(), With<Robot>>,
    mut kills: MessageReader<Kill>,
    mut cues: MessageReader<Cue>,
    figures: ResMut<RunFigures>,
    mut event_log: ResMut<EventLog>,
) {
    let RunFigures { tally, heroes: by_seat, deaths, census, waves: met } = figures.into_inner();
    // The pause before a wave's first pack says nothing of its crowd.
    if !run.is_choosing && (waves.packs_sent > 0 || waves.phase > 0) {
        census.count_crowd(waves.number, robots.iter().len());
    }
    tally.longest_wave_seconds = tally.longest_wave_seconds.max(waves.seconds);
    tally.most_players = tally.most_players.max(run.setup.party.players());
    for (seat, presence, (path, burn)) in heroes.iter_all() {
        let own = &mut by_seat[seat.index()];
        if presence.is_flying() {
            tally.walked += path.stride().length();
        }
        if presence.beacon().is_some() {
            own.seconds_down += tuning.exact_tick_seconds();
        }
        tally.halo_damage_taken += f64::from(burn.damage);
        own.halo_damage_taken += f64::from(burn.damage);
    }
    for kill in kills.read() {
        tally.kills.count(kill);
        if let Some(seat) = kill.marked_by {
            by_seat[seat.index()].kills.count(kill);
        }
    }
    for cue in cues.read() {
        match *cue {
            Cue::WaveBegan => met.push(WaveReport {
                wave: waves.number,
                name: waves.design.name.clone(),
                has_boss: waves.design.has_boss(),
                seconds: 0.0,
                cleared: false,
            }),
            Cue::WaveCleared if let Some(wave) = met.last_mut() => wave.cleared = true,
            Cue::Hit { .. } => tally.hits += 1,
            Cue::Arrived { kind, .. } => census.count_arrival(kind),
            Cue::Dashed { .. } => tally.dashes += 1,
            Cue::ReverseCalled { .. } => tally.reverses += 1,
            Cue::Grazed { seat, charge } => {
                tally.grazed += charge;
                by_seat[seat.index()].grazed += charge;
            }
            Cue::Rescued { seat, .. } => by_seat[seat.index()].rescues += 1,
            Cue::Crossed { seat, .. } => by_seat[seat.index()].crossings += 1,
            Cue::Bitten { seat, .. } => by_seat[seat.index()].bites += 1,
            Cue::Collected { seat, .. } => by_seat[seat.index()].scrap_collected += 1,
            Cue::Scored { chain, .. } => tally.best_chain = tally.best_chain.max(chain),
            Cue::HeroDied(fatality) => {
                let death = Death {
                    seconds: run.seconds + f64::from(fatality.time) * tuning.exact_tick_seconds(),
                    cause: fatality.cause,
                    distance: fatality.distance(),
                    position: fatality.at.into(),
                    wave: waves.number,
                    seat: fatality.seat,
                };
                deaths.push(death);
                event_log.add(Event::Death(death));
                tally.deaths += 1;
            }
            _ => {}
        }
    }
    if let Some(wave) = met.last_mut().filter(|wave| !wave.cleared) {
        wave.seconds = (f64::from(waves.seconds) * 10.0).round() / 10.0;
    }
}
