//! Shapes, drawn afresh each frame into one mesh a layer.

use bevy::camera::visibility::NoFrustumCulling;

use super::{materials::Flat, pen::Pen};
use crate::client::{
    art::Palette,
    display::Framing,
    prelude::*,
    view::layers::{Depth, Draw},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Sketch>().add_systems(Startup, spawn_layers).add_systems(Update, commit.in_set(Draw::Commit));
}

#[derive(Component, Clone, Copy)]
pub(crate) enum Layer {
    /// Under the explosions.
    Floor,
    /// Over the explosions, under the popups.
    Sparks,
    /// Over the popups, under the robots.
    Low,
    /// Over the robots, under the hub and the hero.
    Air,
    Top,
}

#[derive(Resource, Default)]
pub(crate) struct Sketch([Pen; 5]);

impl Sketch {
    pub fn on(&mut self, layer: Layer) -> &mut Pen {
        &mut self.0[layer as usize]
    }
}

fn spawn_layers(mut commands: Commands, mut meshes: ResMut<Assets<Mesh>>, mut materials: ResMut<Assets<Flat>>) {
    let material = materials.add(Flat {});
    // Bevy frees a megabyte of buffer whenever all its meshes are replaced, so this one never is.
    commands.spawn(Mesh2d(meshes.add(Pen::default().take_mesh())));
    for (layer, depth) in [
        (Layer::Floor, Depth::Floor),
        (Layer::Sparks, Depth::Sparks),
        (Layer::Low, Depth::Low),
        (Layer::Air, Depth::Air),
        (Layer::Top, Depth::Top),
    ] {
        let mesh = Mesh2d(meshes.add(Pen::default().take_mesh()));
        commands.spawn((layer, mesh, MeshMaterial2d(material.clone()), depth.at(Vec2::ZERO), NoFrustumCulling));
    }
}

fn commit(
    mut sketch: ResMut<Sketch>,
    palette: Res<Palette>,
    framing: Res<Framing>,
    layers: Query<(&Layer, &Mesh2d)>,
    mut meshes: ResMut<Assets<Mesh>>,
) -> Result {
    for (&layer, mesh) in &layers {
        let pen = sketch.on(layer);
        meshes.insert(mesh.id(), pen.take_mesh())?;
        *pen = Pen::new(*palette, framing.pixel);
    }
    Ok(())
}
