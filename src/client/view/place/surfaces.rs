//! The sky, the deck and the rim. They are rings that do not overlap, so each pixel is painted once.
//! Distances here are for an arena of radius 480.

use bevy::{
    asset::RenderAssetUsages,
    camera::visibility::NoFrustumCulling,
    mesh::{Indices, PrimitiveTopology},
    sprite_render::AlphaMode2d,
};

use super::{lighting::Lights, scenery::Scenery};
use crate::client::view::{canvas::Lit, prelude::*};

const SPOKES: u32 = 48;
const SKY_SIZE: Vec2 = Vec2::new(2048.0, 1216.0);
const DECK_SIZE: f32 = 1120.0;
/// Beyond this the rim has gaps, through which the sky shows.
const SOLID_RADIUS: f32 = 528.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_surfaces).add_systems(Update, (dress_surfaces, shape_surfaces).in_set(Draw::Place));
}

#[derive(Component, Clone, Copy, PartialEq)]
enum BakedSurface {
    Sky,
    Deck,
    RimEdge,
}

fn spawn_surfaces(mut commands: Commands, mut meshes: ResMut<Assets<Mesh>>) {
    let mut blank = || Mesh2d(meshes.add(rings(&[0.0, 1.0], 1.0, |_| default())));
    // As in `sketch.rs`, a mesh that is never replaced keeps the buffer that the others share.
    commands.spawn(blank());
    for (surface, depth) in
        [(BakedSurface::Sky, Depth::Scenery), (BakedSurface::Deck, Depth::Scenery), (BakedSurface::RimEdge, Depth::Rim)]
    {
        commands.spawn((surface, blank(), MeshMaterial2d::<Lit>::default(), depth.at(Vec2::ZERO), NoFrustumCulling));
    }
}

fn dress_surfaces(
    scenery: Res<Scenery>,
    settings: Res<Settings>,
    mut materials: ResMut<Assets<Lit>>,
    mut clear: ResMut<ClearColor>,
    mut surfaces: Query<(&BakedSurface, &mut MeshMaterial2d<Lit>, &mut Visibility)>,
) {
    let shown = scenery.shown.as_ref();
    for (&surface, mut material, mut visibility) in &mut surfaces {
        let picture =
            shown.and_then(|shown| if surface == BakedSurface::Sky { shown.sky.as_ref() } else { Some(&shown.deck) });
        visibility.set_if_neq(if picture.is_some() { Visibility::Inherited } else { Visibility::Hidden });
        if materials.get(&material.0).map(|lit| &lit.picture) != picture {
            let alpha_mode = if surface == BakedSurface::RimEdge { AlphaMode2d::Blend } else { AlphaMode2d::Opaque };
            material.0 =
                picture.map_or_else(default, |picture| materials.add(Lit { picture: picture.clone(), alpha_mode }));
        }
    }
    // This is all the sky that Low has.
    let tint = match shown.filter(|_| !settings.high_contrast).map(|shown| shown.sector) {
        Some(Sector::Orbit) => Vec3::new(0.07, 0.04, 0.22),
        Some(Sector::Reactor) => Vec3::new(0.01, 0.16, 0.13),
        Some(Sector::Eclipse) => Vec3::new(0.09, 0.085, 0.11),
        None => Vec3::ZERO,
    };
    clear.0 = LinearRgba::from_vec3(tint * scenery.presence).into();
}

fn shape_surfaces(
    time: Res<Time<Real>>,
    scenery: Res<Scenery>,
    settings: Res<Settings>,
    framing: Res<Framing>,
    lights: Lights,
    surfaces: Query<(&BakedSurface, &Mesh2d)>,
    mut meshes: ResMut<Assets<Mesh>>,
) -> Result {
    const DRIFT: f32 = 26.0;
    let Some(shown) = &scenery.shown else { return Ok(()) };
    let (zoom, half_view, light_at) = (framing.zoom, framing.half_picture(), lights.field());
    let dimming = if settings.high_contrast { 0.3 } else { 1.0 };
    let to_uv = |point: Vec2, size: Vec2| 0.5 + point * Vec2::new(1.0, -1.0) / size;

    // The sky moves with the camera, and grows to cover a window of any shape.
    let sky_size = SKY_SIZE * ((half_view + DRIFT + 20.0) * 2.0 / SKY_SIZE).max_element().max(1.0) * scenery.sky_zoom();
    let sky_centre = framing.centre() / zoom + Vec2::from_angle(time.elapsed_secs_wrapped() * TAU / 72.0) * DRIFT;
    let sky = |point| (to_uv(point - sky_centre, sky_size), Vec4::W * dimming * scenery.presence);
    let station = |point: Vec2| {
        let out = point.length();
        let brightness = (3.0 * scenery.presence - 2.0 * out / SOLID_RADIUS).clamp(0.0, 1.0)
            * if out < 480.0 { dimming } else { 1.0 };
        // The rim gives back all the light that it gets, where the deck's plates give back little.
        let share = if shown.detail == Detail::Low {
            0.0
        } else if out < 476.0 {
            dimming
        } else {
            0.25
        };
        let light = if share > 0.0 { light_at(point * zoom) * share } else { Vec3::ZERO };
        (to_uv(point, Vec2::splat(DECK_SIZE)), light.extend(brightness))
    };
    for (surface, mesh) in &surfaces {
        let shape = match (surface, shown.detail) {
            (BakedSurface::Sky, Detail::Low) => continue,
            (BakedSurface::Sky, _) => rings(&[SOLID_RADIUS, 2.0 * half_view.length()], zoom, sky),
            (BakedSurface::Deck, Detail::Low) => rings(&[0.0, 474.0, SOLID_RADIUS], zoom, station),
            (BakedSurface::Deck, _) => {
                rings(&[0.0, 90.0, 145.0, 200.0, 255.0, 310.0, 365.0, 420.0, 474.0, 478.0, SOLID_RADIUS], zoom, station)
            }
            (BakedSurface::RimEdge, _) => rings(&[SOLID_RADIUS, 553.0], zoom, station),
        };
        meshes.insert(mesh.id(), shape)?;
    }
    Ok(())
}

/// `corner` gives each point's place in the picture, and its colour.
fn rings(radii: &[f32], zoom: f32, corner: impl Fn(Vec2) -> (Vec2, Vec4)) -> Mesh {
    let points: Vec<_> =
        radii.iter().flat_map(|&radius| spokes(SPOKES, 0.0).map(move |spoke| spoke * radius)).collect();
    let (places, colors): (Vec<_>, Vec<_>) = points.iter().map(|&point| corner(point)).unzip();
    let triangles = (0..points.len() as u32 - SPOKES).flat_map(|here| {
        let next = here - here % SPOKES + (here + 1) % SPOKES;
        [here, here + SPOKES, next + SPOKES, here, next + SPOKES, next]
    });
    Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::RENDER_WORLD)
        .with_inserted_attribute(
            Mesh::ATTRIBUTE_POSITION,
            points.iter().map(|point| point.extend(0.0) * zoom).collect::<Vec<_>>(),
        )
        .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, places)
        .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, colors)
        .with_inserted_indices(Indices::U32(triangles.collect()))
}
