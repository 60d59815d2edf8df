//! What one hero can do: the config's hero, scaled by its ship and its upgrades.
//!
//! The keys that a ship or an upgrade scales are private to this folder. So the rules, the bots and the picture can
//! only get them from a hero's [`Loadout`], and none can use the unscaled number by mistake.

use bevy_ecs::component::Component;

use super::{
    ship::Ship,
    tuning::{CannonTuning, DashTuning, Tuning},
    upgrade::Upgrade,
    upgrade_tuning::Build,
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
        };
        for &upgrade in chosen {
            loadout.upgrades.raise(upgrade);
        }
        if let Some(scale) = tuning.ships.get(ship) {
            loadout.speed *= scale.speed;
            loadout.shield *= scale.shield;
            loadout.graze_rate *= scale.graze;
            loadout.dash.distance *= scale.dash_distance;
            loadout.dash.cooldown_seconds *= scale.dash_cooldown;
            loadout.cannon.range *= scale.range;
            loadout.cannon.reload_seconds *= scale.reload;
            loadout.cannon.splash_width *= scale.splash;
        }
        loadout.shield *= 1.0 - loadout.upgrades.glass.total(|each| each.thinning);
        loadout
    }
}
