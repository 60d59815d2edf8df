//! The way round the fixtures to one goal, from anywhere on the floor. Robots and bots both follow it.
//!
//! The floor is cut into squares, and a flood from the goal counts the steps to each. Going downhill from any square
//! then reaches the goal, however the walls lie.

use bevy_math::{IVec2, Vec2};

use super::{arena::ArenaTuning, deck::Deck};

const SQUARES: i32 = 42;
/// A square is open if its middle is this far from anything solid, which is room for an ordinary robot.
const CLEARANCE: f32 = 15.0;
const UNREACHED: u16 = u16::MAX;
const CLOSED: u16 = u16::MAX - 1;

/// Which squares can be walked on. Those round the edge never can, so every open square has four neighbours.
#[derive(Clone)]
pub(crate) struct Floor {
    deck: Deck,
    arena: ArenaTuning,
    side: f32,
    /// Each square is `UNREACHED` or `CLOSED`, as a flood finds it at its start.
    squares: Vec<u16>,
    /// Whether each square is so near a solid that a straight course may scrape it.
    is_tight: Vec<bool>,
}

/// The steps from each square to one goal.
#[derive(Clone)]
pub(crate) struct Routes {
    goal: IVec2,
    steps: Vec<u16>,
}

fn place_of(square: IVec2) -> usize {
    (square.y * SQUARES + square.x) as usize
}

impl Floor {
    pub fn new(deck: &Deck, arena: &ArenaTuning) -> Self {
        let side = 2.0 * arena.radius / (SQUARES - 2) as f32;
        let mut floor =
            Self { deck: deck.clone(), arena: arena.clone(), side, squares: Vec::new(), is_tight: Vec::new() };
        // In a large arena the squares are large too, and a thin wall must not fit between two of them.
        let clearance = CLEARANCE.max(side / 2.0);
        for place in 0..SQUARES * SQUARES {
            let middle = floor.middle_of(IVec2::new(place % SQUARES, place / SQUARES));
            let solids = deck.solids_near(middle, f32::INFINITY);
            let room = solids.map(|solid| solid.distance(middle)).fold(f32::INFINITY, f32::min);
            let is_open = room >= clearance && arena.on_floor(middle, CLEARANCE / 2.0) == middle;
            floor.squares.push(if is_open { UNREACHED } else { CLOSED });
            floor.is_tight.push(room < clearance + side);
        }
        floor
    }

    /// Whether it was made for this deck and this arena.
    pub fn is_of(&self, deck: &Deck, arena: &ArenaTuning) -> bool {
        self.deck.has_layout_of(deck) && self.arena == *arena
    }

    /// The open square from which a goal is best reached, if any is near. A goal may be a solid, as a core is.
    pub fn square_of_goal(&self, goal: Vec2) -> Option<IVec2> {
        self.square_at(goal).or_else(|| self.square_at(self.deck.free_place(goal, self.side + CLEARANCE, &self.arena)))
    }

    pub fn routes_to(&self, goal: IVec2) -> Routes {
        let mut steps = self.squares.clone();
        let mut queue = Vec::with_capacity(steps.len());
        steps[place_of(goal)] = 0;
        queue.push(place_of(goal));
        let mut next = 0;
        while let Some(&place) = queue.get(next) {
            for neighbour in [place - 1, place + 1, place - SQUARES as usize, place + SQUARES as usize] {
                if steps[neighbour] == UNREACHED {
                    steps[neighbour] = steps[place] + 1;
                    queue.push(neighbour);
                }
            }
            next += 1;
        }
        Routes { goal, steps }
    }

    /// The place for a body at `from` to head for. There is none if a straight course will do, or if no course will.
    #[inline]
    pub fn waypoint(&self, routes: &Routes, from: Vec2) -> Option<Vec2> {
        /// The last few squares are walked straight, since the goal is not in the middle of its own.
        const ARRIVED: u16 = 2;
        let square = self.square_at(from)?;
        let steps = routes.steps[place_of(square)];
        let is_detour = i32::from(steps) > (routes.goal - square).abs().element_sum();
        if steps > ARRIVED && (is_detour || self.is_tight[place_of(square)]) {
            self.step_from(routes, square)
        } else {
            None
        }
    }

    /// The middle of the next square on the way to the goal.
    pub fn downhill(&self, routes: &Routes, from: Vec2) -> Option<Vec2> {
        self.step_from(routes, self.square_at(from)?)
    }

    #[inline]
    fn step_from(&self, routes: &Routes, square: IVec2) -> Option<Vec2> {
        let steps_at = |offset: IVec2| routes.steps[place_of(square + offset)];
        let steps = steps_at(IVec2::ZERO);
        if steps == UNREACHED {
            return None;
        }
        let downhill = |axis: IVec2| [axis, -axis].into_iter().find(|&offset| steps_at(offset) < steps);
        let offset = match (downhill(IVec2::X), downhill(IVec2::Y)) {
            (Some(across), Some(up)) if steps_at(across + up) < steps => across + up,
            (across, up) => across.or(up)?,
        };
        Some(self.middle_of(square + offset))
    }

    fn middle_of(&self, square: IVec2) -> Vec2 {
        (square.as_vec2() + 0.5 - SQUARES as f32 / 2.0) * self.side
    }

    /// The square that `point` is in if that is open, or else the nearest open one of the four around it.
    #[inline]
    fn square_at(&self, point: Vec2) -> Option<IVec2> {
        let exact = (point / self.side + SQUARES as f32 / 2.0).clamp(Vec2::ONE, Vec2::splat(SQUARES as f32 - 1.0));
        let is_open = |square: &IVec2| self.squares[place_of(*square)] != CLOSED;
        if is_open(&exact.as_ivec2()) {
            return Some(exact.as_ivec2());
        }
        let corner = (exact - 0.5).as_ivec2();
        let around = [IVec2::ZERO, IVec2::X, IVec2::Y, IVec2::ONE].map(|offset| corner + offset);
        let nearness = |square: &IVec2| self.middle_of(*square).distance_squared(point);
        around.into_iter().filter(is_open).min_by(|a, b| nearness(a).total_cmp(&nearness(b)))
    }
}

impl Routes {
    pub fn goal(&self) -> IVec2 {
        self.goal
    }
}
