//! The simple plans, as points in a box that an optimiser can search.
//!
//! A simple plan keeps one post for the whole run. It has the skilled player's hands and dodging, so that it loses, if
//! it does, for being a bad plan and not for being clumsy.

use std::mem::{Discriminant, discriminant};

use strum::VariantArray;

use crate::{
    bots::{Aim, Bot, Mind, Post, Style, Taste},
    model::Family,
};

/// Each axis runs from 0 to 1: the kind of post, its depth, its angle, the aim, the verbs, the taste, and how firmly
/// the post is kept.
pub(super) const AXES: usize = 7;

/// A careful aim is simple only from further ahead of the beam than this, or with a verb left out. Otherwise it is
/// the intended play.
const INTENDED_DEGREES: f32 = 60.0;

pub(super) fn mind_at(point: &[f64]) -> Mind {
    let [post, depth, angle, aim, verbs, taste, firmness] = std::array::from_fn(|axis| point[axis] as f32);
    let with_beam = Post::WithBeam { depth, degrees: 360.0 * angle };
    let post = pick(
        post,
        &[Post::Nowhere, Post::Still { depth }, with_beam, with_beam, Post::Tailing, Post::Ring, Post::Sheltering],
    );
    let (dashes, reverses) = pick(verbs, &[(false, false), (false, true), (true, false), (true, true), (true, true)]);
    let favourites = Family::VARIANTS.iter().filter(|&&family| family != Family::Fusion);
    let mut tastes = vec![Taste::Nothing, Taste::Nearest, Taste::Building];
    tastes.extend(favourites.copied().map(Taste::Favouring));

    let mut style =
        Style { post, aim: pick(aim, Aim::VARIANTS), dashes, reverses, taste: pick(taste, &tastes), ..Style::INTENDED };
    let is_by_the_glow = matches!(post, Post::WithBeam { degrees, .. } if degrees < INTENDED_DEGREES);
    if is_by_the_glow && style.aim == Aim::Careful && dashes && reverses {
        style.aim = Aim::Nearest;
    }
    let mut mind = Mind { style, ..Bot::Skilled.mind() };
    mind.weights.cost_of_a_unit *= (4.0 * firmness - 2.0).exp2();
    mind
}

/// Each of `choices` has an equal stretch of the axis.
fn pick<T: Copy>(along: f32, choices: &[T]) -> T {
    choices[((along * choices.len() as f32) as usize).min(choices.len() - 1)]
}

/// Two plans of one kind differ too little to report both.
#[derive(PartialEq)]
pub(super) struct Kind {
    post: Discriminant<Post>,
    /// Which third of the floor, from the hub outwards, and which third of a turn from the beam.
    region: [u8; 2],
    aim: Aim,
}

impl Kind {
    pub fn of(style: &Style) -> Self {
        let third = |fraction: f32| ((3.0 * fraction) as u8).min(2);
        let region = match style.post {
            Post::WithBeam { depth, degrees } => [third(depth), third(degrees / 360.0)],
            Post::Still { depth } => [third(depth), 0],
            _ => [0, 0],
        };
        Self { post: discriminant(&style.post), region, aim: style.aim }
    }
}
