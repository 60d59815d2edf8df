//! Shapes, which are drawn afresh each frame into one mesh for each layer.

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

/// The layers of the sketch, from back to front. Sprites and text lie between them.
#[derive(Component, Clone, Copy)]
pub(crate) enum Layer {
    /// The floor lies under the explosions.
    Floor,
    /// Sparks lie over the explosions and under the popups.
    Sparks,
    /// The low layer lies over the popups and under the robots.
    Low,
    /// The air lies over the robots, and under the hub and the hero.
    Air,
    /// The top layer lies over all but the labels.
    Top,
}

/// The shapes that have been drawn in this frame, with a pen for each [`Layer`].
#[derive(Resource, Default)]
pub(crate) struct Sketch([Pen; 5]);

impl Sketch {
    pub fn on(&mut self, layer: Layer) -> &mut Pen {
        &mut self.0[layer as usize]
    }
}

fn spawn_layers(mut commands: Commands, mut meshes: ResMut<Assets<Mesh>>, mut materials: ResMut<Assets<Flat>>) {
    let material = materials.add(Flat {});
    // Bevy frees a megabyte of buffer whenever all the meshes in it are replaced, so one unseen mesh never is.
    commands.spawn(Mesh2d(meshes.add(Pen::default().take_mesh())));

    let layers = [
        (Layer::Floor, Depth::Floor),
        (Layer::Sparks, Depth::Sparks),
        (Layer::Low, Depth::Low),
        (Layer::Air, Depth::Air),
        (Layer::Top, Depth::Top),
    ];
    for (layer, depth) in layers {
        let mesh = Mesh2d(meshes.add(Pen::default().take_mesh()));
        // The mesh changes in every frame, so Bevy must not skip it for having once been out of view.
        commands.spawn((layer, mesh, MeshMaterial2d(material.clone()), depth.at(Vec2::ZERO), NoFrustumCulling));
    }
}

/// Replaces each layer's mesh with what its pen has drawn, and gives the layer a fresh pen.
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
