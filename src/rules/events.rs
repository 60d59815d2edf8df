//! How one rule tells another. These are Bevy events: a rule triggers one, and the file that looks after the state
//! concerned observes it. An observer has run by the time the next step begins.

use bevy_ecs::event::Event;
use bevy_math::Vec2;

use crate::{
    config::{Campaign, campaign::Pack},
    geometry::Straight,
    model::{Attack, Fixture, Pattern, RobotKind, Seat, Shift, Upgrade},
    snapshot::{Kill, Outcome},
};

/// A robot has reached a hero.
#[derive(Event)]
pub(super) struct HeroTouched;

/// A hero has died, and has come back at the cost of a life.
#[derive(Event)]
pub(super) struct HeroRespawned;

/// A hero has died among partners, and is now a beacon.
#[derive(Event)]
pub(super) struct HeroWentDown;

/// A player who joined in mid-run now has a hero in the fight.
#[derive(Event)]
pub(super) struct HeroJoined {
    pub seat: Seat,
}

/// A seat's player has left.
#[derive(Event)]
pub(super) struct HeroLeft {
    pub seat: Seat,
}

/// A hero's cannon has fired this shot, or thrown a mine this far, along the unit vector `aim`.
#[derive(Event, Clone, Copy)]
pub(super) struct ShotFired {
    pub seat: Seat,
    pub shot: Straight,
    pub aim: Vec2,
}

/// A hero has begun a dash between these two places, or has raised a shield in its stead.
#[derive(Event, Clone, Copy)]
pub(super) struct HeroDashed {
    pub seat: Seat,
    pub from: Vec2,
    pub to: Vec2,
}

/// A hero's dash has gone through a kill zone.
#[derive(Event)]
pub(super) struct BeamCrossed {
    pub seat: Seat,
}

/// A hero's next dash is to be ready this many seconds sooner.
#[derive(Event)]
pub(super) struct DashHastened {
    pub seat: Seat,
    pub seconds: f32,
}

/// A hero's next shot is to be ready this many seconds sooner.
#[derive(Event)]
pub(super) struct ReloadHastened {
    pub seat: Seat,
    pub seconds: f32,
}

/// The reverse meter is emptied, with no reverse.
#[derive(Event)]
pub(super) struct ChargeTaken;

/// The reverse meter gains this much without any grazing.
#[derive(Event)]
pub(super) struct ChargeGranted(pub f32);

/// A hero has spent a full meter.
#[derive(Event)]
pub(super) struct ReverseCalled;

/// The Overseer has called a reverse, which earns the heroes nothing.
#[derive(Event)]
pub(super) struct OverseerReversed;

/// The Overseer has called a surge or a brake.
#[derive(Event)]
pub(super) struct ShiftCalled(pub Shift);

/// The round of a match with this number, from 1, begins.
#[derive(Event)]
pub(super) struct RoundBegan(pub u32);

#[derive(Event)]
pub(super) struct RoundEnded;

/// The laser has turned round at a hero's call.
#[derive(Event)]
pub(super) struct LaserReversed;

/// A kill has earned points.
#[derive(Event)]
pub(super) struct KillScored(pub Kill);

#[derive(Event)]
pub(super) struct ScrapCollected;

/// A pack is due to be announced.
#[derive(Event)]
pub(super) struct PackSent(pub Pack);

/// A robot is due to be announced at a given place.
#[derive(Event)]
pub(super) struct RobotSummoned {
    pub kind: RobotKind,
    pub at: Vec2,
}

/// A boss puts out one of its parts. `place` tells it from the others of its kind.
#[derive(Event)]
pub(super) struct PartRaised {
    pub kind: RobotKind,
    pub at: Vec2,
    pub place: u32,
}

/// A boss has begun the warning of an attack.
#[derive(Event)]
pub(super) struct AttackAnnounced {
    pub by: RobotKind,
    pub attack: Attack,
    pub damage: f32,
}

/// The mason is putting up a pillar.
#[derive(Event)]
pub(super) struct PillarOrdered(pub Fixture);

/// What is left of the mason's cover is to go.
#[derive(Event)]
pub(super) struct CoverDropped;

/// A bomber has exploded here.
#[derive(Event)]
pub(super) struct BomberExploded(pub Vec2);

/// The boss has lost one phase's part of its health.
#[derive(Event)]
pub(super) struct BossPhaseEnded;

/// The last of a wave's bosses is dead.
#[derive(Event)]
pub(super) struct BossFell;

/// The wave with this number is over, and is not the last.
#[derive(Event)]
pub(super) struct WaveCleared(pub u32);

/// Upgrades are on offer, and the fight stops until each hero has taken one or the time is up.
#[derive(Event)]
pub(super) struct ChoiceBegan;

#[derive(Event)]
pub(super) struct UpgradeTaken {
    pub seat: Seat,
    pub upgrade: Upgrade,
}

#[derive(Event)]
pub(super) struct ChoiceEnded;

/// The laser is to lose this much of the speed that its meals have added.
#[derive(Event)]
pub(super) struct LaserDrained(pub f32);

/// The laser is to lose this fraction of its whole speed for a time.
#[derive(Event)]
pub(super) struct LaserBraked {
    pub slowdown: f32,
    pub seconds: f32,
}

/// The laser is to stand still, or else to turn again.
#[derive(Event)]
pub(super) struct LaserHeld(pub bool);

/// One wave has given way to the next.
#[derive(Event)]
pub(super) struct WaveEnded;

/// The new wave's numbers are in force, so its fixtures can be laid out.
#[derive(Event)]
pub(super) struct DeckOrdered;

/// The wave's goal is met, and whatever is left of its robots is to go.
#[derive(Event)]
pub(super) struct GoalMet;

/// The laser is to take up this pattern and speed after its warning.
#[derive(Event)]
pub(super) struct PatternOrdered {
    pub pattern: Pattern,
    pub speed: f32,
}

/// The designer has edited the campaign.
#[derive(Event)]
pub(super) struct CampaignChanged(pub Campaign);

/// The run now has its new campaign, whose waves may all be different.
#[derive(Event)]
pub(super) struct CampaignTaken;

/// The arena is to be emptied, since the wave begins again.
#[derive(Event)]
pub(super) struct WaveRestarted;

#[derive(Event)]
pub(super) struct RunEnded(pub Outcome);
