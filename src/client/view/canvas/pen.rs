//! Turns lines, arcs and glows into triangles with soft edges.

use std::{
    f32::consts::{PI, TAU},
    mem::take,
};

use bevy::{
    asset::RenderAssetUsages,
    mesh::{Indices, PrimitiveTopology},
};

use crate::client::{
    art::{Paint, Palette, Tone},
    prelude::*,
};

/// A shape's cross-section: the paint at each distance from its centre or centre line, blended in between.
pub(crate) type Profile = [(f32, Paint)];

/// The profile of a line. It has three or four entries, which an array holds without allocating.
struct Stroke {
    entries: [(f32, Paint); 4],
    used: usize,
}

impl Stroke {
    fn profile(&self) -> &Profile {
        &self.entries[..self.used]
    }
}

/// Collects the triangles of one mesh.
#[derive(Default)]
pub(crate) struct Pen {
    positions: Vec<[f32; 3]>,
    colors: Vec<[f32; 4]>,
    indices: Vec<u32>,
    palette: Palette,
    /// The width of a pixel in the arena's units, which is also the width of a soft edge.
    pixel: f32,
}

impl Pen {
    pub(super) fn new(palette: Palette, pixel: f32) -> Self {
        Self { palette, pixel, ..default() }
    }

    /// Joins each row of corners to the next. The rows must be equally long. Every other shape is made of strips.
    pub fn strip<Row: IntoIterator<Item = (Vec2, Paint)>>(&mut self, rows: impl IntoIterator<Item = Row>) {
        let strip_start = self.positions.len() as u32;
        for row in rows {
            let row_start = self.positions.len() as u32;
            for (at, paint) in row {
                self.positions.push([at.x, at.y, 0.0]);
                self.colors.push(self.palette.premultiplied(paint).into());
            }
            if row_start > strip_start {
                self.join_to_row_before(row_start);
            }
        }
    }

    /// Fills the space between the newest row and the one before it, with two triangles for each pair of corners.
    fn join_to_row_before(&mut self, row_start: u32) {
        let row_end = self.positions.len() as u32;
        let row_length = row_end - row_start;
        for corner in row_start..row_end - 1 {
            let before = corner - row_length;
            self.indices.extend([before, corner, corner + 1, before, corner + 1, before + 1]);
        }
    }

    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, paint: impl Into<Paint>) {
        let across = (to - from).normalize_or(Vec2::X).perp();
        let stroke = self.stroke(width, paint.into());
        self.strip([row(from, across, stroke.profile()), row(to, across, stroke.profile())]);
    }

    /// Draws a sliver that is widest near its head, as a spark or a ray is. A sliver is too thin to need soft edges.
    pub fn sliver(&mut self, head: Vec2, tail: Vec2, width: f32, paint: Paint) {
        let across = (tail - head).normalize_or(Vec2::X).perp() * width.max(self.pixel) / 2.0;
        let widest = head.lerp(tail, 0.2);
        self.strip([[(head, paint), (widest + across, paint)], [(widest - across, paint), (tail, paint.faded(0.4))]]);
    }

    pub fn quad(&mut self, [a, b, c, d]: [Vec2; 4], paint: impl Into<Paint>) {
        let paint = paint.into();
        self.strip([[(a, paint), (b, paint)], [(d, paint), (c, paint)]]);
    }

    pub fn dashes(&mut self, from: Vec2, to: Vec2, width: f32, paint: impl Into<Paint> + Copy) {
        let spacing = 22.0_f32.max(8.0 * self.pixel);
        let count = (from.distance(to) / spacing).ceil();
        for dash in 0..count as u32 {
            let start = from.lerp(to, dash as f32 / count);
            let end = from.lerp(to, (dash as f32 + 0.6) / count);
            self.line(start, end, width, paint);
        }
    }

    /// Draws the sides of a closed polygon.
    pub fn outline(&mut self, corners: &[Vec2], width: f32, paint: impl Into<Paint> + Copy) {
        for (index, &corner) in corners.iter().enumerate() {
            let next = corners[(index + 1) % corners.len()];
            self.line(corner, next, width, paint);
        }
    }

    /// Draws part of a ring, counter-clockwise between two angles in radians.
    pub fn arc(&mut self, centre: Vec2, radius: f32, angles: [f32; 2], width: f32, paint: impl Into<Paint>) {
        let mut stroke = self.stroke(width, paint.into());
        for (distance, _) in &mut stroke.entries {
            *distance = (radius + *distance).max(0.0);
        }
        self.fan(centre, angles, stroke.profile());
    }

    pub fn ring(&mut self, centre: Vec2, radius: f32, width: f32, paint: impl Into<Paint>) {
        self.arc(centre, radius, [0.0, TAU], width, paint);
    }

    pub fn disc(&mut self, centre: Vec2, radius: f32, paint: impl Into<Paint>) {
        let paint = paint.into();
        let [solid, soft] = self.edge(radius, paint);
        self.fan(centre, [0.0, TAU], &[(0.0, paint), solid, soft]);
    }

    pub fn glow(&mut self, centre: Vec2, radius: f32, paint: Paint) {
        // A glow has no edge to keep round, and small triangles are slow in a software renderer.
        let profile = [(0.0, paint), (0.42 * radius, paint.faded(0.33)), (radius, paint.faded(0.0))];
        self.fan_in_steps(centre, [0.0, TAU], 10.0, &profile);
    }

    /// Sweeps a profile round `centre`, between two angles in radians.
    pub fn fan(&mut self, centre: Vec2, [from, to]: [f32; 2], profile: &Profile) {
        // There are enough corners to stay within half a pixel of the circle.
        let radius = profile.last().map_or(0.0, |(radius, _)| *radius);
        let steps = ((to - from).abs() * (radius / self.pixel / 3.0).sqrt()).clamp(1.0, 200.0).ceil();
        self.fan_in_steps(centre, [from, to], steps, profile);
    }

    fn fan_in_steps(&mut self, centre: Vec2, [from, to]: [f32; 2], steps: f32, profile: &Profile) {
        let directions = (0..=steps as u32).map(|step| Vec2::from_angle(from.lerp(to, step as f32 / steps)));
        self.strip(directions.map(|direction| row(centre, direction, profile)));
    }

    /// Draws a capsule, in which each point is painted by its distance from the segment.
    pub fn capsule(&mut self, from: Vec2, to: Vec2, profile: &Profile) {
        let across = (to - from).normalize_or(Vec2::X).perp();
        // Each half of a capsule is one straight side and one round end.
        for (end, side) in [(from, across), (to, -across)] {
            self.strip([row(from, side, profile), row(to, side, profile)]);
            self.fan(end, [side.to_angle(), side.to_angle() + PI], profile);
        }
    }

    /// The last two entries of a profile that is solid out to `radius`, and then fades within a pixel.
    pub fn edge(&self, radius: f32, paint: Paint) -> [(f32, Paint); 2] {
        let solid = ((radius - self.pixel / 2.0).max(0.0), paint);
        let clear = (radius + self.pixel / 2.0, paint.faded(0.0));
        [solid, clear]
    }

    /// A line cannot be drawn thinner than a pixel, so a thinner one is drawn fainter instead.
    fn stroke(&self, width: f32, paint: Paint) -> Stroke {
        let clear = paint.faded(0.0);
        let reach = width.max(self.pixel) / 2.0 + self.pixel / 2.0;
        if width <= 1.5 * self.pixel {
            let peak = paint.faded((width / self.pixel).min(1.0).sqrt());
            Stroke { entries: [(-reach, clear), (0.0, peak), (reach, clear), (reach, clear)], used: 3 }
        } else {
            let entries = [(-reach, clear), (self.pixel - reach, paint), (reach - self.pixel, paint), (reach, clear)];
            Stroke { entries, used: 4 }
        }
    }

    /// Gives all that has been drawn as a mesh, and leaves the pen empty.
    pub(super) fn take_mesh(&mut self) -> Mesh {
        // A mesh may not be empty, so each ends with a strip that cannot be seen.
        self.strip([[(Vec2::ZERO, Tone::Void.at(0.0)); 2]; 2]);
        Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::RENDER_WORLD)
            .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, take(&mut self.positions))
            .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, take(&mut self.colors))
            .with_inserted_indices(Indices::U32(take(&mut self.indices)))
    }
}

/// Lays a profile out from `origin` along `direction`, as one row of a strip.
fn row(origin: Vec2, direction: Vec2, profile: &Profile) -> impl Iterator<Item = (Vec2, Paint)> {
    profile.iter().map(move |&(distance, paint)| (origin + direction * distance, paint))
}
