//! `doomsweep probe`: says what a beam would do to a point.

use serde::Serialize;

use super::{
    args::one_of,
    output::{Failure, json, load_config},
};
use crate::{
    config::file::Layers,
    geometry::{Extent, Point, Straight},
};

#[derive(clap::Args)]
pub(super) struct ProbeCommand {
    /// Where the beam starts
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true, value_parser = point)]
    from: Point,
    /// Where it ends, or a point that it passes through
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true, value_parser = point)]
    to: Point,
    /// The point to measure
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true, value_parser = point)]
    point: Point,
    /// How far the beam reaches
    #[arg(long, default_value = "segment", ignore_case = true, value_parser = one_of::<Extent>())]
    extent: Extent,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Reading {
    distance: f32,
    closest: Point,
    zone: &'static str,
    halo_damage_per_second: f32,
}

impl ProbeCommand {
    pub fn run(&self, layers: &Layers) -> Result<String, Failure> {
        let laser = load_config(layers)?.tuning.laser;
        let beam = Straight::new(self.from, self.to, self.extent);
        let distance = beam.distance(self.point);
        let closest = beam.closest_point(self.point);
        let zone = laser.zones().at(distance).name();
        let halo_damage_per_second = laser.halo_damage_per_second(distance);
        if self.json {
            return json(&Reading { distance, closest, zone, halo_damage_per_second });
        }
        let [x, y] = closest;
        let kill_radius = laser.kill_radius;
        let reach = laser.zones().reach();
        Ok(format!(
            "distance     {distance}\n\
             closest      {x},{y}\n\
             zone         {zone} (kill radius {kill_radius}, halo out to {reach})\n\
             halo damage  {halo_damage_per_second} a second"
        ))
    }
}

/// Reads `X,Y`, with or without brackets around it.
fn point(text: &str) -> Result<Point, String> {
    const FURTHEST: f32 = 1e9;
    let refusal = || format!("expected X,Y such as -120,35.5, each within {FURTHEST:e} of 0");
    let coordinate = |text: &str| match text.trim().parse::<f32>() {
        Ok(number) if number.abs() <= FURTHEST => Ok(number),
        _ => Err(refusal()),
    };
    let (x, y) = text.trim().trim_matches(['[', ']', '(', ')']).split_once(',').ok_or_else(refusal)?;
    Ok([coordinate(x)?, coordinate(y)?])
}
