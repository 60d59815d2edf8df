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

/// The paint at each distance from a shape's spine, blended in between.
pub(crate) type Profile = [(f32, Paint)];

#[derive(Default)]
pub(crate) struct Pen {
    positions: Vec<[f32; 3]>,
    colors: Vec<[f32; 4]>,
    indices: Vec<u32>,
    palette: Palette,
    /// The width of a soft edge.
    pixel: f32,
}

impl Pen {
    pub(super) fn new(palette: Palette, pixel: f32) -> Self {
        Self { palette, pixel, ..default() }
    }

    /// Joins each row of corners to the next. Every other shape is one of these.
    pub fn strip<Row: IntoIterator<Item = (Vec2, Paint)>>(&mut self, rows: impl IntoIterator<Item = Row>) {
        let first = self.positions.len() as u32;
        for row in rows {
            let start = self.positions.len() as u32;
            for (at, paint) in row {
                self.positions.push([at.x, at.y, 0.0]);
                self.colors.push(self.palette.premultiplied(paint).into());
            }
            let width = self.positions.len() as u32 - start;
            for corner in (start..start + width - 1).filter(|_| start > first) {
                self.indices.extend([
                    corner - width,
                    corner,
                    corner + 1,
                    corner - width,
                    corner + 1,
                    corner - width + 1,
                ]);
            }
        }
    }

    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, paint: impl Into<Paint>) {
        let across = (to - from).normalize_or(Vec2::X).perp();
        let (profile, length) = self.stroke(width, paint.into());
        self.strip(
            [from, to]
                .map(|end| profile.into_iter().take(length).map(move |(offset, paint)| (end + across * offset, paint))),
        );
    }

    /// A sliver that is widest near its head, as a spark or a ray is. It is too thin to need soft edges.
    pub fn sliver(&mut self, head: Vec2, tail: Vec2, width: f32, paint: Paint) {
        let (across, waist) =
            ((tail - head).normalize_or(Vec2::X).perp() * width.max(self.pixel) / 2.0, head.lerp(tail, 0.2));
        self.strip([[(head, paint), (waist + across, paint)], [(waist - across, paint), (tail, paint.faded(0.4))]]);
    }

    pub fn quad(&mut self, [a, b, c, d]: [Vec2; 4], paint: impl Into<Paint>) {
        let paint = paint.into();
        self.strip([[(a, paint), (b, paint)], [(d, paint), (c, paint)]]);
    }

    pub fn dashes(&mut self, from: Vec2, to: Vec2, width: f32, paint: impl Into<Paint> + Copy) {
        let count = (from.distance(to) / (22.0_f32).max(8.0 * self.pixel)).ceil();
        for dash in 0..count as u32 {
            self.line(from.lerp(to, dash as f32 / count), from.lerp(to, (dash as f32 + 0.6) / count), width, paint);
        }
    }

    pub fn outline(&mut self, corners: &[Vec2], width: f32, paint: impl Into<Paint> + Copy) {
        for (from, to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            self.line(*from, *to, width, paint);
        }
    }

    /// Draws counter-clockwise, between two angles in radians.
    pub fn arc(&mut self, centre: Vec2, radius: f32, angles: [f32; 2], width: f32, paint: impl Into<Paint>) {
        let (profile, length) = self.stroke(width, paint.into());
        self.fan(centre, angles, &profile.map(|(offset, paint)| ((radius + offset).max(0.0), paint))[..length]);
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
        // It has no edge to keep round, and small triangles are slow in a software renderer.
        let profile = [(0.0, paint), (0.42 * radius, paint.faded(0.33)), (radius, paint.faded(0.0))];
        self.fan_in_steps(centre, [0.0, TAU], 10.0, &profile);
    }

    pub fn fan(&mut self, centre: Vec2, [from, to]: [f32; 2], profile: &Profile) {
        // There are enough corners to stay within half a pixel of the circle.
        let radius = profile.last().map_or(0.0, |(radius, _)| *radius);
        let steps = ((to - from).abs() * (radius / self.pixel / 3.0).sqrt()).clamp(1.0, 200.0).ceil();
        self.fan_in_steps(centre, [from, to], steps, profile);
    }

    fn fan_in_steps(&mut self, centre: Vec2, [from, to]: [f32; 2], steps: f32, profile: &Profile) {
        let directions = (0..=steps as u32).map(|step| Vec2::from_angle(from.lerp(to, step as f32 / steps)));
        self.strip(
            directions
                .map(|direction| profile.iter().map(move |&(radius, paint)| (centre + direction * radius, paint))),
        );
    }

    /// Paints each point by its distance from the segment.
    pub fn around(&mut self, from: Vec2, to: Vec2, profile: &Profile) {
        let across = (to - from).normalize_or(Vec2::X).perp();
        for (end, side) in [(from, across), (to, -across)] {
            self.strip([from, to].map(|end| profile.iter().map(move |&(offset, paint)| (end + side * offset, paint))));
            self.fan(end, [side.to_angle(), side.to_angle() + PI], profile);
        }
    }

    /// The end of a profile that is solid out to `radius`.
    pub fn edge(&self, radius: f32, paint: Paint) -> [(f32, Paint); 2] {
        [((radius - self.pixel / 2.0).max(0.0), paint), (radius + self.pixel / 2.0, paint.faded(0.0))]
    }

    /// A line's profile, and how much of it is used. One thinner than a pixel is fainter instead.
    fn stroke(&self, width: f32, paint: Paint) -> ([(f32, Paint); 4], usize) {
        let (clear, soft) = (paint.faded(0.0), width.max(self.pixel) / 2.0 + self.pixel / 2.0);
        if width <= 1.5 * self.pixel {
            let peak = paint.faded((width / self.pixel).min(1.0).sqrt());
            ([(-soft, clear), (0.0, peak), (soft, clear), (soft, clear)], 3)
        } else {
            ([(-soft, clear), (self.pixel - soft, paint), (soft - self.pixel, paint), (soft, clear)], 4)
        }
    }

    pub(super) fn take_mesh(&mut self) -> Mesh {
        // A mesh may not be empty.
        self.strip([[(Vec2::ZERO, Tone::Void.at(0.0)); 2]; 2]);
        Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::RENDER_WORLD)
            .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, take(&mut self.positions))
            .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, take(&mut self.colors))
            .with_inserted_indices(Indices::U32(take(&mut self.indices)))
    }
}
