//! A small picture of a wave, for a menu. The rules play its first few seconds, and the picture is of where that ends.
//!
//! It is made of the interface's own nodes, whose places and sizes are in percent, so it fits any box.

use bevy::ecs::spawn::SpawnWith;

use crate::{
    client::{
        art::{Paint, Pictures, SpriteSheets, SpriteVariant},
        prelude::*,
        ui::kit::*,
    },
    config::{Campaign, Config, Setup},
    model::{Fixture, FixtureKind, Role},
    simulation::Simulation,
};

/// By then the first robots or the boss have landed.
const SECONDS: f64 = 5.5;
/// No more robots than this are drawn, and the picture is taken early if more have come.
const MOST_ROBOTS: usize = 80;
/// Bodies are drawn this much larger than they are, or they would be specks.
const MAGNIFIED: f32 = 1.7;

enum Look {
    Flat(Paint),
    Image(ImageNode),
}

/// The pieces of a picture, from the back to the front.
struct Collage {
    arena_radius: f32,
    pieces: Vec<(Node, UiTransform, Look)>,
}

/// A picture of the campaign's first wave, under the game's own config. It fills its parent, which should be square.
pub(super) fn picture_of(campaign: &Campaign, pictures: &Pictures, sheets: &SpriteSheets) -> impl Bundle + use<> {
    let snapshot = opening_of(campaign);
    let mut collage = Collage { arena_radius: snapshot.tuning.arena.radius, pieces: Vec::new() };
    collage.lay_deck(&snapshot);
    for fixture in snapshot.deck.fixtures() {
        collage.lay_fixture(fixture, pictures);
    }
    collage.lay_beams(&snapshot, pictures);
    collage.lay_bodies(&snapshot, sheets);

    let spawn_pieces = move |picture: &mut ChildSpawner| {
        for (node, turn, look) in collage.pieces {
            match look {
                Look::Flat(paint) => {
                    picture.spawn((Node { border_radius: BorderRadius::MAX, ..node }, turn, Fill(paint)))
                }
                Look::Image(image) => picture.spawn((node, turn, image)),
            };
        }
    };
    (overlay(), Children::spawn(SpawnWith(spawn_pieces)))
}

fn opening_of(campaign: &Campaign) -> Snapshot {
    let setup = Setup { campaign: campaign.clone(), ..Setup::new(Mode::Trial) };
    let mut game = Simulation::new(&Config::default(), setup).expect("every campaign has a first wave");
    let mut snapshot = game.snapshot();
    while snapshot.seconds < SECONDS && snapshot.outcome.is_none() && snapshot.robots.len() < MOST_ROBOTS {
        game.run_for(0.1);
        let next = game.snapshot();
        // The hero stands still, and the picture is better taken before that kills it.
        if next.tally.deaths > 0 && !snapshot.robots.is_empty() {
            break;
        }
        snapshot = next;
    }
    snapshot
}

impl Collage {
    /// `middle` and `size` are in the arena's units, and `radians` turns the piece counter-clockwise.
    fn lay(&mut self, middle: Vec2, size: Vec2, radians: f32, look: Look) {
        // The rim lies outside the arena, and must fit too.
        let scale = 48.0 / self.arena_radius;
        let corner = Vec2::splat(50.0) + (middle * Vec2::new(1.0, -1.0) - size / 2.0) * scale;
        let node = Node { width: percent(size.x * scale), height: percent(size.y * scale), ..default() };
        let node = pinned(node, [percent(corner.x), auto(), percent(corner.y), auto()]);
        self.pieces.push((node, UiTransform::from_rotation(Rot2::radians(-radians)), look));
    }

    fn lay_capsule(&mut self, [start, end]: [Vec2; 2], radius: f32, paint: impl Into<Paint>) {
        let size = Vec2::new(start.distance(end) + 2.0 * radius, 2.0 * radius);
        self.lay(start.midpoint(end), size, (end - start).to_angle(), Look::Flat(paint.into()));
    }

    fn lay_disc(&mut self, radius: f32, paint: impl Into<Paint>) {
        self.lay_capsule([Vec2::ZERO; 2], radius, paint);
    }

    fn lay_image(&mut self, at: Vec2, side: f32, image: ImageNode) {
        self.lay(at, Vec2::splat(side), 0.0, Look::Image(image.with_mode(NodeImageMode::Stretch)));
    }

    /// A belt is a bright disc with a smaller one of floor on it, so the outer belts come first.
    fn lay_deck(&mut self, snapshot: &Snapshot) {
        let tone = match snapshot.sector() {
            Sector::Orbit => Tone::Azure,
            Sector::Reactor => Tone::Mint,
            Sector::Eclipse => Tone::Violet,
        };
        let lay_floor = |collage: &mut Self, radius| {
            collage.lay_disc(radius, Tone::Floor);
            collage.lay_disc(radius, tone.at(0.1));
        };
        self.lay_disc(1.04 * self.arena_radius, Tone::Void);
        self.lay_disc(1.025 * self.arena_radius, tone);
        lay_floor(self, self.arena_radius);

        let mut belts: Vec<_> = snapshot.deck.of_kind(FixtureKind::Belt).collect();
        belts.sort_by(|a, b| b.middle().length().total_cmp(&a.middle().length()));
        for belt in belts {
            let middle = belt.middle().length();
            self.lay_disc((middle + belt.radius).min(self.arena_radius), Tone::Azure.at(0.45));
            lay_floor(self, (middle - belt.radius).max(0.0));
        }
    }

    fn lay_fixture(&mut self, fixture: &Fixture, pictures: &Pictures) {
        let image = |name| ImageNode::new(pictures.named(name));
        match fixture.kind {
            FixtureKind::Belt => {}
            FixtureKind::Pillar => self.lay_capsule(fixture.ends, fixture.radius.max(10.0), Tone::Steel),
            FixtureKind::Mirror => self.lay_capsule(fixture.ends, 10.0, Tone::White),
            FixtureKind::Lens => self.lay_capsule(fixture.ends, 14.0, Tone::Azure),
            FixtureKind::Portal => self.lay_image(fixture.middle(), 4.2 * fixture.radius, image("portal")),
            FixtureKind::Core => self.lay_image(fixture.middle(), 4.2 * fixture.radius, image("core")),
        }
    }

    /// An arm that is dark just now is drawn faintly.
    fn lay_beams(&mut self, snapshot: &Snapshot, pictures: &Pictures) {
        let kill_radius = snapshot.tuning.laser.kill_radius;
        let arena_radius = self.arena_radius;
        // A wide beam's round end would reach out of the picture.
        let on_deck = |line: Straight, radius: f32| {
            line.inside_disc(arena_radius - radius).map(|line| [line.start().into(), line.end().into()])
        };
        let has_arms = !snapshot.setup.campaign.pattern(&snapshot.wave.design.pattern).arms.is_empty();
        let dark_arms = snapshot.laser.arms.iter().filter(|arm| has_arms && !arm.pulse.is_lit());
        for ends in dark_arms.filter_map(|arm| on_deck(arm.line(), kill_radius)) {
            self.lay_capsule(ends, kill_radius, Tone::Danger.at(0.35));
        }
        for beam in &snapshot.beams.now {
            let radius = (kill_radius + beam.widening).max(6.0);
            let Some(ends) = on_deck(beam.line, radius) else { continue };
            self.lay_capsule(ends, radius + 16.0, Tone::Danger.at(0.28));
            self.lay_capsule(ends, radius, Tone::Danger);
            self.lay_capsule(ends, 4.0, Tone::White);
        }
        self.lay_image(Vec2::ZERO, 3.0 * snapshot.tuning.arena.hub_radius, ImageNode::new(pictures.named("hub")));
    }

    fn lay_bodies(&mut self, snapshot: &Snapshot, sheets: &SpriteSheets) {
        // A boss comes first in the list, and is drawn last, so that it lies on its parts.
        for robot in snapshot.robots.iter().take(MOST_ROBOTS).rev() {
            let scale = if robot.kind.role() == Role::Troop { MAGNIFIED } else { 1.1 };
            let sprite = sheets.robot(robot.kind, scale * robot.radius, SpriteVariant::Plain, 0.0);
            let side = sprite.custom_size.unwrap_or_default().x;
            self.lay_image(robot.position.now, side, sheets.named(robot.kind.name()).icon());
        }
        let hero = snapshot.own_hero();
        self.lay_image(hero.position.now, 0.3 * self.arena_radius, sheets.ship(hero.loadout.ship).icon());
    }
}
