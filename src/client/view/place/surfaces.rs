//! The sky, the deck and the rim. The three are rings that do not overlap, so each pixel is painted once.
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
/// Beyond this radius the rim has gaps, through which the sky shows.
const SOLID_RADIUS: f32 = 528.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_surfaces).add_systems(Update, (assign_pictures, rebuild_meshes).in_set(Draw::Place));
}

#[derive(Component, Clone, Copy, PartialEq)]
enum BakedSurface {
    Sky,
    Deck,
    RimEdge,
}

/// What the [`Lit`] material needs to know at one corner of a mesh.
#[derive(Default)]
struct Corner {
    /// The corner's place in the picture runs from 0 to 1, with y down.
    uv: Vec2,
    /// The moving light that falls on the corner.
    light: Vec3,
    /// How brightly the picture itself shows.
    brightness: f32,
}

fn spawn_surfaces(mut commands: Commands, mut meshes: ResMut<Assets<Mesh>>) {
    let mut blank_mesh = || Mesh2d(meshes.add(rings(&[0.0, 1.0], 1.0, |_| Corner::default())));
    // As in `sketch.rs`, a mesh that is never replaced keeps Bevy from freeing the buffer that holds the others.
    commands.spawn(blank_mesh());

    let surfaces = [
        (BakedSurface::Sky, Depth::Scenery),
        (BakedSurface::Deck, Depth::Scenery),
        (BakedSurface::RimEdge, Depth::Rim),
    ];
    for (surface, depth) in surfaces {
        let material = MeshMaterial2d::<Lit>::default();
        commands.spawn((surface, blank_mesh(), material, depth.at(Vec2::ZERO), NoFrustumCulling));
    }
}

/// Gives each surface its picture from the backdrop in view, and hides a surface that has none.
fn assign_pictures(
    scenery: Res<Scenery>,
    settings: Res<Settings>,
    mut materials: ResMut<Assets<Lit>>,
    mut clear: ResMut<ClearColor>,
    mut surfaces: Query<(&BakedSurface, &mut MeshMaterial2d<Lit>, &mut Visibility)>,
) {
    let shown = scenery.shown.as_ref();
    for (&surface, mut material, mut visibility) in &mut surfaces {
        let picture = match surface {
            BakedSurface::Sky => shown.and_then(|backdrop| backdrop.sky.as_ref()),
            BakedSurface::Deck | BakedSurface::RimEdge => shown.map(|backdrop| &backdrop.deck),
        };
        visibility.set_if_neq(if picture.is_some() { Visibility::Inherited } else { Visibility::Hidden });

        let picture_before = materials.get(&material.0).map(|lit| &lit.picture);
        if picture != picture_before {
            let alpha_mode = if surface == BakedSurface::RimEdge { AlphaMode2d::Blend } else { AlphaMode2d::Opaque };
            // Bevy frees the old material, and its picture, when the last handle to it is dropped.
            material.0 = match picture {
                Some(picture) => materials.add(Lit { picture: picture.clone(), alpha_mode }),
                None => Handle::default(),
            };
        }
    }

    // At low detail, the colour that the window is cleared to is all the sky that there is.
    let tint = match shown.map(|backdrop| backdrop.sector) {
        _ if settings.high_contrast => Vec3::ZERO,
        Some(Sector::Orbit) => Vec3::new(0.07, 0.04, 0.22),
        Some(Sector::Reactor) => Vec3::new(0.01, 0.16, 0.13),
        Some(Sector::Eclipse) => Vec3::new(0.09, 0.085, 0.11),
        None => Vec3::ZERO,
    };
    clear.0 = LinearRgba::from_vec3(tint * scenery.presence).into();
}

/// The light is stored in the corners of the meshes, so the meshes are made again in every frame.
fn rebuild_meshes(
    time: Res<Time<Real>>,
    scenery: Res<Scenery>,
    settings: Res<Settings>,
    framing: Res<Framing>,
    lights: Lights,
    surfaces: Query<(&BakedSurface, &Mesh2d)>,
    mut meshes: ResMut<Assets<Mesh>>,
) -> Result {
    /// The sky drifts round a circle of this radius.
    const DRIFT: f32 = 26.0;
    /// The rings lie close together, so that there are corners for the light to fall on.
    const LIT_DECK_RADII: [f32; 11] = [0.0, 90.0, 145.0, 200.0, 255.0, 310.0, 365.0, 420.0, 474.0, 478.0, SOLID_RADIUS];

    let Some(shown) = &scenery.shown else { return Ok(()) };
    let zoom = framing.zoom;
    let half_view = framing.half_picture();
    let dimming = if settings.high_contrast { 0.3 } else { 1.0 };

    // The sky moves with the camera, and grows to cover a window of any shape.
    let growth = ((half_view + DRIFT + 20.0) * 2.0 / SKY_SIZE).max_element().max(1.0);
    let sky_size = SKY_SIZE * growth * scenery.sky_zoom();
    let drift = Vec2::from_angle(time.elapsed_secs_wrapped() * TAU / 72.0) * DRIFT;
    let sky_centre = framing.centre() / zoom + drift;
    let sky = |point: Vec2| Corner {
        uv: to_uv(point - sky_centre, sky_size),
        light: Vec3::ZERO,
        brightness: dimming * scenery.presence,
    };

    let light_at = lights.sampler();
    let station = |point: Vec2| {
        let radius = point.length();
        let light = match shown.detail {
            Detail::Low => Vec3::ZERO,
            Detail::High => light_at(point * zoom) * station_exposure(radius, dimming),
        };
        let brightness = station_brightness(radius, scenery.presence, dimming);
        Corner { uv: to_uv(point, Vec2::splat(DECK_SIZE)), light, brightness }
    };

    for (surface, mesh) in &surfaces {
        let shape = match (surface, shown.detail) {
            (BakedSurface::Sky, Detail::Low) => continue,
            (BakedSurface::Sky, Detail::High) => rings(&[SOLID_RADIUS, 2.0 * half_view.length()], zoom, sky),
            (BakedSurface::Deck, Detail::Low) => rings(&[0.0, 474.0, SOLID_RADIUS], zoom, station),
            (BakedSurface::Deck, Detail::High) => rings(&LIT_DECK_RADII, zoom, station),
            (BakedSurface::RimEdge, _) => rings(&[SOLID_RADIUS, 553.0], zoom, station),
        };
        meshes.insert(mesh.id(), shape)?;
    }
    Ok(())
}

/// The station's own lights come on from the hub outwards. `dimming` is for the deck, and spares the rim.
fn station_brightness(radius: f32, presence: f32, dimming: f32) -> f32 {
    let brightness = (3.0 * presence - 2.0 * radius / SOLID_RADIUS).clamp(0.0, 1.0);
    if radius < 480.0 { brightness * dimming } else { brightness }
}

/// The fraction of the moving light that is let fall at this radius. The rim is given little, since it reflects all
/// that it gets, where the deck's plates reflect little.
fn station_exposure(radius: f32, dimming: f32) -> f32 {
    if radius < 476.0 { dimming } else { 0.25 }
}

/// Where `point` falls in a picture of this size that is centred on the origin.
fn to_uv(point: Vec2, size: Vec2) -> Vec2 {
    0.5 + point * Vec2::new(1.0, -1.0) / size
}

/// Builds a mesh of circles at these radii, with each circle joined to the next.
fn rings(radii: &[f32], zoom: f32, corner_at: impl Fn(Vec2) -> Corner) -> Mesh {
    let mut positions = Vec::new();
    let mut uvs = Vec::new();
    let mut colors = Vec::new();
    for &radius in radii {
        for direction in spokes(SPOKES, 0.0) {
            let point = direction * radius;
            let corner = corner_at(point);
            positions.push(point.extend(0.0) * zoom);
            uvs.push(corner.uv);
            colors.push(corner.light.extend(corner.brightness));
        }
    }

    let mut indices = Vec::new();
    for circle in 0..radii.len() as u32 - 1 {
        for spoke in 0..SPOKES {
            let here = circle * SPOKES + spoke;
            let next = circle * SPOKES + (spoke + 1) % SPOKES;
            // Adding `SPOKES` gives the same corner on the next circle out.
            indices.extend([here, here + SPOKES, next + SPOKES, here, next + SPOKES, next]);
        }
    }

    Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::RENDER_WORLD)
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, positions)
        .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, uvs)
        .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, colors)
        .with_inserted_indices(Indices::U32(indices))
}
