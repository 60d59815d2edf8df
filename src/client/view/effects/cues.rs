//! What each thing that happens looks like.

use bevy::ecs::system::SystemParam;

use super::{
    fire::Fires,
    flashes::Flashes,
    particles::{Particle, Particles, Shape},
};
use crate::{
    client::view::{camera::Jolt, prelude::*},
    snapshot::{Fatality, Kill},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (show_cues, show_scene_cues).chain().in_set(Draw::Prepare));
}

#[derive(SystemParam)]
pub(super) struct Effects<'w> {
    pub particles: ResMut<'w, Particles>,
    pub fires: ResMut<'w, Fires>,
    pub flashes: ResMut<'w, Flashes>,
    jolts: MessageWriter<'w, Jolt>,
}

impl Effects<'_> {
    pub fn shake(&mut self, strength: f32) {
        self.jolts.write(Jolt(strength));
    }

    /// A ring that spreads to `radius`, with sparks that fly a little further.
    pub fn burst(&mut self, at: Vec2, radius: f32, sparks: u32, tone: Tone) {
        self.particles.add(Particle::ring(at, radius, tone, 0.22 + radius / 700.0));
        self.particles.sparks(at, sparks, 200.0 + 3.5 * radius.min(200.0), tone);
    }

    /// `scale` is 1 for a grunt at the start of a chain.
    pub fn explode(&mut self, at: Vec2, scale: f32, victim: Option<RobotKind>) {
        self.fires.light(at, 130.0 * scale, victim);
        self.burst(at, 120.0 * scale, 26, Tone::Gold);
        self.particles.add(Particle::new(Shape::Star(100.0 * scale), at, Tone::White, 0.15));
    }

    pub fn scatter_armour(&mut self, at: Vec2, pieces: usize, speed: f32) {
        for tone in [Tone::White, Tone::Steel, Tone::Violet].into_iter().cycle().take(pieces) {
            let (velocity, length) = (self.particles.scatter(speed), self.particles.between(9.0, 16.0));
            self.particles.add(Particle::new(Shape::Debris(length), at, tone, 0.8).moving(velocity));
        }
    }

    /// A marked robot blows up, and more so along a chain. An unmarked one only falls apart.
    fn kill(&mut self, kill: Kill, chain: u32) {
        const LINKS_TO_FULL_SIZE: f32 = 30.0;
        self.scatter_armour(kill.at, 6, if kill.marked { 460.0 } else { 190.0 });
        if kill.marked {
            let scale = if kill.is_meal() { 1.0 + 0.4 * (chain as f32 / LINKS_TO_FULL_SIZE).min(1.0) } else { 0.55 };
            self.explode(kill.at, scale, Some(kill.kind));
        }
    }
}

fn show_cues(snapshot: Res<Snapshot>, mut cues: MessageReader<TimedCue>, mut effects: Effects) {
    /// In a huge crowd, more would only push each other out of the pool.
    const MOST_HITS: u32 = 30;
    const MOST_KILLS: u32 = 12;
    let Snapshot { tuning, laser, score, .. } = &*snapshot;
    let (mut hits, mut kills) = (0, 0);
    for &TimedCue { cue, .. } in cues.read() {
        match cue {
            Cue::Fired(shot) => {
                let (from, to) = (Vec2::from(shot.start()), Vec2::from(shot.end()));
                effects.particles.add(Particle::new(
                    Shape::Streak(to, 0.6 * tuning.cannon.zones().reach()),
                    from,
                    Tone::Hero,
                    0.22,
                ));
                effects.particles.add(Particle::ring(from.move_towards(to, 34.0), 20.0, Tone::Hero, 0.16));
                effects.particles.sparks(to, 5, 260.0, Tone::Hero);
            }
            Cue::Hit { at, direct } if hits < MOST_HITS => {
                effects.particles.sparks(at, if direct { 7 } else { 2 }, 300.0, Tone::Hero);
                hits += 1;
            }
            Cue::Killed(kill) if kills < MOST_KILLS => {
                effects.kill(kill, score.chain);
                kills += 1;
            }
            Cue::Fed(at) if kills < MOST_KILLS => {
                let nearest = laser.arms.iter().min_by(|a, b| a.line().distance(at).total_cmp(&b.line().distance(at)));
                let pivot = nearest.map_or(Vec2::ZERO, |arm| arm.pivot);
                effects.particles.add(Particle::new(Shape::Ember(pivot), at, Tone::Danger, 0.22));
            }
            Cue::Dashed { from, direction } => effects.burst(from - 12.0 * direction, 44.0, 6, Tone::Hero),
            Cue::Crossed(at) => {
                effects.particles.add(Particle::new(Shape::Star(130.0), at, Tone::Hero, 0.25));
                effects.burst(at, 110.0, 30, Tone::White);
                if tuning.upgrades.second_wind.is_held() {
                    effects.burst(at, 170.0, 16, Tone::Gold);
                }
                effects.flashes.start(at, Tone::Hero, 0.0);
                effects.shake(0.45);
            }
            Cue::Touched(at) => {
                effects.burst(at, 54.0, 16, Tone::Danger);
                effects.shake(0.7);
            }
            Cue::HeroDied(Fatality { at, .. }) => {
                effects.burst(at, 190.0, 60, Tone::Hero);
                effects.scatter_armour(at, 10, 420.0);
                effects.flashes.start(at, Tone::Danger, 240.0);
                effects.shake(1.0);
            }
            Cue::Scored { chain, .. } => effects.shake((0.2 + 0.025 * chain as f32).min(0.55)),
            Cue::Collected(at) => effects.burst(at, 22.0, 0, Tone::Gold),
            Cue::Charged => effects.burst(snapshot.hero().position.now, 90.0, 14, Tone::Gold),
            Cue::Arrived { kind, at } => effects.burst(at, 2.6 * tuning.body(kind).radius, 3, Tone::Violet),
            Cue::Blast { at, radius } => {
                effects.burst(at, radius, 30, Tone::Danger);
                effects.flashes.start(at, Tone::Danger, radius);
                effects.shake(0.6);
            }
            Cue::Bitten(at) => {
                effects.explode(at, 0.8, None);
                effects.shake(0.6);
            }
            Cue::Reversed => {
                effects.burst(Vec2::ZERO, tuning.arena.radius, 40, Tone::Gold);
                effects.flashes.start(Vec2::ZERO, Tone::Gold, 0.0);
                effects.shake(0.7);
            }
            Cue::BossPhase => {
                let at = snapshot.boss().map_or(Vec2::ZERO, |boss| boss.position.now);
                effects.explode(at, 1.8, None);
                effects.scatter_armour(at, 24, 700.0);
                effects.flashes.start(at, Tone::White, 260.0);
                effects.shake(1.0);
            }
            Cue::Act { kind, at, .. } => effects.burst(at, 3.0 * tuning.body(kind).radius, 0, Tone::White),
            Cue::Snared(at) if hits < MOST_HITS => {
                effects.burst(at, 30.0, 2, Tone::Hero);
                hits += 1;
            }
            Cue::Withdrawn(at) => effects.burst(at, 44.0, 3, Tone::Violet),
            Cue::Chosen(at) => effects.burst(at, 200.0, 50, Tone::Gold),
            Cue::LessonPassed => effects.burst(snapshot.hero().position.now, 130.0, 24, Tone::Gold),
            Cue::Hit { .. } | Cue::Killed(_) | Cue::Fed(_) | Cue::Snared(_) => {}
            Cue::OvertimeBegan | Cue::WaveCleared => {}
            Cue::Grazed(_) | Cue::ReverseCalled | Cue::PatternAnnounced | Cue::WaveBegan => {}
        }
    }
}

fn show_scene_cues(snapshot: Res<Snapshot>, mut scene_cues: MessageReader<SceneCue>, mut effects: Effects) {
    let (hero, arena) = (snapshot.hero().position.now, snapshot.tuning.arena.radius);
    for &scene_cue in scene_cues.read() {
        match scene_cue {
            SceneCue::Milestone(at) => effects.flashes.start(at, Tone::Gold, 0.0),
            SceneCue::WaveCleared => {
                spokes(12, PI / 12.0).for_each(|clamp| effects.burst(clamp * arena, 60.0, 8, Tone::Gold));
                effects.flashes.start(hero, Tone::Gold, 0.0);
            }
            SceneCue::BossEntered(_) => {
                let at = snapshot.boss().map_or(Vec2::ZERO, |boss| boss.position.now);
                effects.burst(at, arena, 70, Tone::Violet);
                effects.flashes.start(at, Tone::Violet, 260.0);
                effects.shake(1.0);
            }
            SceneCue::NewSector(_) => effects.shake(0.8),
        }
    }
}
