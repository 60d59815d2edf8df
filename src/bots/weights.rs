//! The weights that the bots decide by. They are no part of the rules: `doomsweep search --fit` finds them, and
//! `weights.toml` keeps them.

use std::{collections::BTreeMap, sync::LazyLock};

use serde::{Deserialize, Serialize};

/// Every weight is above zero, so that a search can scale each one.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Weights {
    /// A bot keeps the cannon loaded rather than take a shot that is worth less than this, in marked kills.
    pub least_worth: f32,
    /// A direct hit on a boss.
    pub boss_hit: f32,
    /// A robot within this distance is a threat, and so worth slowing or disarming with a mark.
    pub close_range: f32,
    /// Marking such a robot.
    pub slowed_threat: f32,
    /// Marking a mite, against any other robot.
    pub mite_worth: f32,
    /// The cost of shooting dead what the beam would have reaped.
    pub wasted_kill: f32,
    /// A mark is worth less the later the beam is due, since there will be other chances.
    pub discount_a_second: f32,
    /// A mark that will have faded before the beam comes.
    pub any_hit: f32,
    /// The cost of using up the dash, in points of shield, for each 0.75 s of its cooldown.
    pub dash_cost: f32,
    /// What each robot that a dash would mark takes off that cost.
    pub dash_mark: f32,
    /// What each level of an upgrade that answers to a crossing takes off the cost of one.
    pub crossing_reward: f32,
    /// Each step counts for this fraction of the one before, since a later decision can still avoid its dangers.
    pub urgency_kept: f32,
    /// The distance that a bot keeps from a kill zone.
    pub beam_margin: f32,
    /// Slower hands keep further off, by this much for each second that a change of course can take.
    pub margin_a_second: f32,
    /// A hazard is shunned from this long before it is lit.
    pub hazard_lead_seconds: f32,
    /// The distance that a bot keeps from a hazard's kill zone.
    pub hazard_margin: f32,
    /// The distance that a bot keeps from a robot's hull.
    pub robot_margin: f32,
    /// The cost of a touch, against the shield that it takes.
    pub touch_weight: f32,
    /// The same for a mite's sting.
    pub sting_weight: f32,
    /// The same for the halo's burn.
    pub burn_weight: f32,
    /// The same for the vent's flare.
    pub vent_weight: f32,
    /// The cost of one step on a vent that is at full heat.
    pub heating_cost: f32,
    /// A beam at least this far off can be left to a later dash.
    pub dash_notice_seconds: f32,
    /// Slower hands need more notice, by this fraction of the time that a change of course can take.
    pub notice_fraction: f32,
    /// The cost of counting on such a dash.
    pub later_dash_cost: f32,
    /// The fraction of its speed at which the hero can count on getting away.
    pub fleeing_speed: f32,
    /// The lead on an arm that a bot wants until it can dash again.
    pub chase_margin: f32,
    /// The cost of having less.
    pub run_down_cost: f32,
    /// The cost of each unit of distance from the goal.
    pub cost_of_a_unit: f32,
    /// The pull of the spot from which a snare lies between the hero and the crowd, against that of the goal.
    pub herding: f32,
    /// What an empty shield adds to the price of a point of it.
    pub fear_when_hurt: f32,
    /// A bot circles at this fraction of the radius at which it could only just keep up.
    pub ring_fraction: f32,
    /// A bot never circles further out than this fraction of the arena's radius.
    pub widest_ring: f32,
    /// Nor does it circle nearer than this to the vent or the hub.
    pub vent_clearance: f32,
    /// A bot grazes only while it has more than this fraction of its shield.
    pub shield_to_graze: f32,
    /// A bot grazes at this fraction of the halo's width from the kill zone.
    pub grazing_gap: f32,
    /// The cost of each step spent out of the halo by a bot that wants charge.
    pub graze_worth: f32,
    /// What a bot's wish for charge gains for each share of speed that the laser has been fed.
    pub graze_urgency: f32,
    /// A bot that is not grazing keeps this far out of the halo.
    pub halo_clearance: f32,
    /// The time that a bot needs to take scrap and get away again.
    pub pickup_seconds: f32,
    /// Scrap that yields less than this for the walk is left.
    pub least_pieces_a_second: f32,
    /// This many robots are worth a reverse for its bonus alone.
    pub crowd_to_reverse: f32,
    /// A laser that has gained this much is reversed even while the last reverse's bonus lasts.
    pub speedup_to_reverse: f32,
}

impl Weights {
    /// The table of this name in `weights.toml`.
    pub(super) fn built_in(table: &str) -> Self {
        static TABLES: LazyLock<BTreeMap<String, Weights>> =
            LazyLock::new(|| toml::from_str(include_str!("weights.toml")).expect("the embedded weights are valid"));
        TABLES[table]
    }

    /// Each weight's name and value, in the order of the fields.
    pub fn entries(&self) -> Vec<(String, f32)> {
        let table = toml::Table::try_from(self).expect("weights are plain numbers");
        table.into_iter().map(|(name, value)| (name, value.as_float().unwrap_or_default() as f32)).collect()
    }

    /// These weights, each times its factor and rounded to three digits. `factors` has the order of the fields.
    pub fn scaled(&self, factors: impl IntoIterator<Item = f32>) -> Self {
        let mut table = toml::Table::new();
        for ((name, value), factor) in self.entries().into_iter().zip(factors) {
            let rounded: f64 = format!("{:.2e}", value * factor).parse().expect("a number can be read back");
            table.insert(name, rounded.into());
        }
        table.try_into().expect("there is a factor for each weight")
    }
}
