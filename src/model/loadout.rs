//! What one hero can do: the config's hero, scaled by its ship and its upgrades.
//!
//! The keys that a ship or an upgrade scales are private to this folder. So the rules, the bots and the picture can
//! only get them from a hero's [`Loadout`], and none can use the unscaled number by mistake.

use bevy_ecs::component::Component;
use bevy_math::Vec2;

use super::{
    body::{Plate, Surface},
    build::Build,
    countdown::Countdown,
    deck::Deck,
    ship::Ship,
    tuning::{CannonTuning, DashTuning, Tuning},
    upgrade::Upgrade,
};

#[derive(Component, Clone)]
pub(crate) struct Loadout {
    pub ship: Ship,
    /// Walking speed, in units a second.
    pub speed: f32,
    /// The points in a full shield.
    pub shield: f32,
    pub graze_rate: f32,
    pub dash: DashTuning,
    pub cannon: CannonTuning,
    pub upgrades: Build,
    /// Whether any upgrade is held.
    pub is_upgraded: bool,
    /// A ship that has this cannot dash, and holds it up for `dash.seconds` instead.
    pub plate: Option<Plate>,
}

impl Loadout {
    /// `chosen` names an upgrade once for each level that was gained in play.
    pub fn new(tuning: &Tuning, ship: Ship, chosen: &[Upgrade]) -> Self {
        let mut loadout = Self {
            ship,
            speed: tuning.hero.speed,
            shield: tuning.hero.shield,
            graze_rate: tuning.reverse.graze_rate,
            dash: tuning.dash.clone(),
            cannon: tuning.cannon.clone(),
            upgrades: tuning.upgrades.starting.clone(),
            is_upgraded: false,
            plate: None,
        };
        for &upgrade in chosen {
            loadout.upgrades.raise(upgrade);
        }
        if let Some(scale) = tuning.ships.scales(ship) {
            loadout.speed *= scale.speed;
            loadout.shield *= scale.shield;
            loadout.graze_rate *= scale.graze;
            loadout.dash.distance *= scale.dash_distance;
            loadout.dash.cooldown_seconds *= scale.dash_cooldown;
            loadout.cannon.range *= scale.range;
            loadout.cannon.reload_seconds *= scale.reload;
            loadout.cannon.splash_width *= scale.splash;
            loadout.cannon.pierce = ((loadout.cannon.pierce as f32 * scale.pierce).round() as u32).max(1);
        }
        loadout.shield *= 1.0 - loadout.upgrades.glass.total(|each| each.thinning);
        loadout.cannon.pierce += loadout.upgrades.pierce.count(|each| each.robots);
        loadout.cannon.splash_width += loadout.upgrades.pierce.total(|each| each.splash);
        loadout.is_upgraded = loadout.upgrades.held().next().is_some();
        if ship == Ship::Aegis {
            loadout.dash.seconds = tuning.ships.aegis.seconds;
            loadout.plate = Some(Plate {
                surface: Surface::Shield,
                length: tuning.ships.aegis.shield_length,
                offset: tuning.ships.aegis.shield_offset,
                ..Plate::default()
            });
        }
        loadout
    }

    /// The seconds that crossing a beam takes off the dash's cooldown.
    pub fn crossing_refund(&self) -> f32 {
        self.upgrades.second_wind.total(|each| each.refund) * self.dash.cooldown_seconds
    }

    /// Where a dash from `from` along the unit vector `direction` lands.
    pub fn dash_end(&self, from: Vec2, direction: Vec2, deck: &Deck, tuning: &Tuning) -> Vec2 {
        let ticks = if deck.is_bare() { 1 } else { Countdown::ticks_in(self.dash.seconds, tuning).max(1) };
        let stride = direction * self.dash.distance / ticks as f32;
        (0..ticks).fold(from, |at, _| deck.step(at, stride, tuning.hero_hull(), &tuning.arena).now)
    }
}
