//! The points of a wave that can be dragged, and the keys that dragging each one changes.

use super::{editor::Editor, tab::Tab};
use crate::{
    client::prelude::*,
    config::draft::{Assignment, assignment, number, point},
    model::{Arm, ArmDesign, Fixture, FixtureDesign, FixtureKind},
};

/// Lengths and places snap to this fraction, and angles to this many degrees, so that the file stays readable.
const SNAP: f32 = 0.02;
const SNAP_DEGREES: f32 = 5.0;
/// A pack that has no spot of its own has its handle here, in arena radii, while it is selected.
pub(super) const UNPLACED: [f32; 2] = [0.0, 0.8];

/// Each has the index of its arm, fixture or pack.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Grip {
    Inner(usize),
    Outer(usize),
    Pivot(usize),
    /// Moves a whole fixture.
    Fixture(usize),
    /// Moves a fixture's `at`, or for side 1 its `to`.
    FixtureEnd {
        index: usize,
        side: usize,
    },
    Pack(usize),
}

/// Every grip that is shown, with where it is in the arena.
pub(super) fn grips(editor: &Editor, snapshot: &Snapshot) -> Vec<(Grip, Vec2)> {
    let tuning = &snapshot.tuning;
    let radius = tuning.arena.radius;
    let mut grips = Vec::new();
    for (index, arm) in snapshot.laser.arms.iter().enumerate().take(editor.pattern().arms.len()) {
        // An end that lies beyond the wall has its handle where the arm leaves the arena.
        let line = arm.line().inside_disc(0.92 * radius).unwrap_or(arm.line());
        grips.push((Grip::Pivot(index), arm.pivot));
        // A turning end would cross the fixtures and packs that are being arranged, and be picked up in their stead.
        if !matches!(editor.tab, Tab::Fixtures | Tab::Packs) {
            grips.push((Grip::Inner(index), line.start().into()));
            grips.push((Grip::Outer(index), line.end().into()));
        }
    }
    for (index, design) in editor.design().fixtures.iter().enumerate() {
        let [start, end] = ends_of(design, tuning).map(|end| end * radius);
        let is_pair = design.kind == FixtureKind::Portal && design.to.is_some();
        if !is_pair {
            grips.push((Grip::Fixture(index), start.midpoint(end)));
        }
        let has_ends = !matches!(design.kind, FixtureKind::Portal | FixtureKind::Belt);
        if is_pair || (has_ends && Grip::Fixture(index).is_selected(editor)) {
            if start == end {
                // Pulling this handle out makes a wall of a round pillar.
                grips.push((Grip::FixtureEnd { index, side: 1 }, start + Vec2::X * 0.14 * radius));
            } else {
                grips
                    .extend([start, end].into_iter().zip(0..).map(|(at, side)| (Grip::FixtureEnd { index, side }, at)));
            }
        }
    }
    for (index, pack) in editor.design().packs.iter().enumerate() {
        let grip = Grip::Pack(index);
        if let Some(at) = pack.at.or(grip.is_selected(editor).then_some(UNPLACED)) {
            grips.push((grip, Vec2::from(at) * radius));
        }
    }
    grips
}

/// A fixture's ends in arena radii, even if the file gives only its middle.
fn ends_of(design: &FixtureDesign, tuning: &Tuning) -> [Vec2; 2] {
    match design.to {
        Some(to) => [design.at.into(), to.into()],
        None => Fixture::laid_out(&[*design], tuning)[0].ends.map(|end| end / tuning.arena.radius),
    }
}

impl Grip {
    /// The tab and the item that picking it up selects.
    pub fn selection(self, open: Tab) -> (Tab, usize) {
        match self {
            Self::Inner(index) | Self::Outer(index) | Self::Pivot(index) => {
                (if open.is_of_arms() { open } else { Tab::Arms }, index)
            }
            Self::Fixture(index) | Self::FixtureEnd { index, .. } => (Tab::Fixtures, index),
            Self::Pack(index) => (Tab::Packs, index),
        }
    }

    pub fn is_selected(self, editor: &Editor) -> bool {
        self.selection(editor.tab) == (editor.tab, editor.item)
    }

    /// The keys that change when it is dragged to a point of the arena. There are none if its item has gone.
    pub fn dragged_to(self, at: Vec2, editor: &Editor, snapshot: &Snapshot) -> Option<Vec<Assignment>> {
        let tuning = &snapshot.tuning;
        let place = (at / tuning.arena.radius).clamp_length_max(1.0);
        let arm = |index: usize| snapshot.laser.arms.get(index).zip(editor.pattern().arms.get(index));
        let fixture = |index: usize| editor.design().fixtures.get(index);
        Some(match self {
            Self::Pivot(index) => {
                let (arm, design) = arm(index)?;
                vec![assignment("pivot", snapped(Vec2::from(design.pivot) + (at - arm.pivot) / tuning.arena.radius))]
            }
            Self::Inner(index) => {
                let (arm, design) = arm(index)?;
                vec![assignment("inner", number(reach(at, arm, tuning).min(design.outer - SNAP).max(0.0)))]
            }
            Self::Outer(index) => {
                let (arm, design) = arm(index)?;
                outer_end_at(at, arm, design, tuning)
            }
            Self::Fixture(index) => moved_to(place, fixture(index)?),
            Self::FixtureEnd { index, side } => {
                let mut ends = ends_of(fixture(index)?, tuning);
                ends[side] = place;
                with_ends(ends, fixture(index)?.kind)
            }
            Self::Pack(_) => vec![assignment("at", snapped(place)), ("from".into(), None)],
        })
    }
}

fn snap(value: f32, step: f32) -> f32 {
    (value / step).round() * step
}

fn snapped(place: Vec2) -> toml_edit::Value {
    point(place.map(|coordinate| snap(coordinate, SNAP)))
}

/// The file gives an arm's end as a fraction of the way from the hub to the laser's outer radius.
fn reach(at: Vec2, arm: &Arm, tuning: &Tuning) -> f32 {
    let hub = tuning.arena.hub_radius;
    snap((at.distance(arm.pivot) - hub) / (tuning.laser.outer_radius - hub).max(1.0), SNAP)
}

fn outer_end_at(at: Vec2, arm: &Arm, design: &ArmDesign, tuning: &Tuning) -> Vec<Assignment> {
    let reach = reach(at, arm, tuning);
    let turn = arm.direction.angle_to((at - arm.pivot).normalize_or(arm.direction)).to_degrees();
    let start = snap(design.start_degrees + turn, SNAP_DEGREES).rem_euclid(360.0);
    // An arm that still reaches the wall is only being turned.
    let is_only_turned = at.length() > 0.85 * tuning.arena.radius && reach < design.outer;
    let outer = if is_only_turned { design.outer } else { reach.max(design.inner + SNAP).min(2.0) };
    vec![assignment("start_degrees", number(start)), assignment("outer", number(outer))]
}

/// Both ends move by the same whole number of steps, so that the fixture keeps its length and its angle.
fn moved_to(middle: Vec2, design: &FixtureDesign) -> Vec<Assignment> {
    let Some(to) = design.to.map(Vec2::from) else { return vec![assignment("at", snapped(middle))] };
    let at = Vec2::from(design.at);
    let shift = (middle - at.midpoint(to)).map(|distance| snap(distance, SNAP));
    let shift = shift.clamp(-1.0 - at.min(to), 1.0 - at.max(to));
    vec![assignment("at", point(at + shift)), assignment("to", point(to + shift))]
}

/// A wall whose ends are brought together is a round pillar again. Any other fixture keeps its last length.
fn with_ends([start, end]: [Vec2; 2], kind: FixtureKind) -> Vec<Assignment> {
    if start.distance(end) >= 2.0 * SNAP {
        vec![assignment("at", snapped(start)), assignment("to", snapped(end))]
    } else if matches!(kind, FixtureKind::Pillar | FixtureKind::Core) {
        vec![assignment("at", snapped(start)), ("to".into(), None)]
    } else {
        Vec::new()
    }
}
