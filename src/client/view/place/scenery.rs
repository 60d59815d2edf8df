//! Which sector's pictures are in use, and the jump from one sector to the next: the station's lights
//! go out, the sky rushes past, and the lights come on again from the hub outwards.

use crate::client::{
    art::{Filter, Pictures},
    platform::Renderer,
    scene::SectorInView,
    signals::SceneCut,
    view::prelude::*,
};

const LEAVING_SECONDS: f32 = 0.7;
const ARRIVING_SECONDS: f32 = 1.1;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Scenery>().add_systems(Update, change_scenery.in_set(Draw::Prepare)).add_systems(
        Update,
        (draw_trusses, draw_rushing_stars).in_set(Draw::Place).run_if(resource_equals(Detail::High)),
    );
    app.add_observer(|_: On<SceneCut>, mut scenery: ResMut<Scenery>| scenery.is_cutting = scenery.shown.is_some());
}

#[derive(Resource, Default)]
pub(crate) struct Scenery {
    pub(super) shown: Option<Backdrop>,
    coming: Option<Backdrop>,
    /// It is 0 in the middle of a jump, and 1 once the lights are on.
    pub presence: f32,
    /// After a cut, such as a seek in a replay, the sector changes with the lights on.
    is_cutting: bool,
}

pub(super) struct Backdrop {
    pub sector: Sector,
    pub detail: Detail,
    pub deck: Handle<Image>,
    /// Low has neither of these.
    pub sky: Option<Handle<Image>>,
    truss: Option<Handle<Image>>,
}

impl Scenery {
    /// How much larger than usual the sky is: it swells as it is left, and settles as it arrives.
    pub fn sky_zoom(&self) -> f32 {
        1.0 + 0.7 * (1.0 - self.presence).powi(2)
    }
}

fn change_scenery(
    time: Res<Time<Real>>,
    sector: Res<SectorInView>,
    detail: Res<Detail>,
    renderer: Res<Renderer>,
    pictures: Res<Pictures>,
    images: Res<Assets<Image>>,
    mut scenery: ResMut<Scenery>,
) {
    let (sector, detail, seconds) = (**sector, *detail, time.delta_secs().min(0.1));
    let newest = scenery.coming.as_ref().or(scenery.shown.as_ref());
    if newest.is_none_or(|backdrop| (backdrop.sector, backdrop.detail) != (sector, detail)) {
        let filter = match detail {
            Detail::Low => Filter::Coarse,
            // This is the level that mipmaps would give at 720p, for less work.
            Detail::High if renderer.is_software => Filter::Soft,
            Detail::High => Filter::Mipmaps,
        };
        let deck = pictures.load_scenery(sector, "deck", filter);
        let [sky, truss] = ["sky", "truss"]
            .map(|part| (detail == Detail::High).then(|| pictures.load_scenery(sector, part, Filter::Smooth)));
        scenery.coming = Some(Backdrop { sector, detail, deck, sky, truss });
    }

    // A change of detail alone needs no jump.
    let is_leaving = scenery.shown.as_ref().is_none_or(|shown| shown.sector != sector);
    let change = if is_leaving { -seconds / LEAVING_SECONDS } else { seconds / ARRIVING_SECONDS };
    scenery.presence = (scenery.presence + change).clamp(0.0, 1.0);
    if scenery.is_cutting {
        scenery.presence = 1.0;
    }
    let may_change = !is_leaving || scenery.is_cutting || scenery.presence == 0.0;
    let is_loaded =
        |backdrop: &mut Backdrop| backdrop.sky.iter().chain([&backdrop.deck]).all(|image| images.contains(image));
    if let Some(backdrop) = scenery.coming.take_if(|backdrop| may_change && is_loaded(backdrop)) {
        scenery.shown = Some(backdrop);
    }
    scenery.is_cutting &= scenery.coming.is_some();
}

fn draw_trusses(scenery: Res<Scenery>, settings: Res<Settings>, framing: Res<Framing>, mut stamps: ResMut<Stamps>) {
    let Some(Backdrop { sector, truss: Some(image), .. }) = &scenery.shown else { return };
    // A spire is short, and even empty pixels take time to draw.
    let (degrees, length): (&[f32], f32) = match sector {
        Sector::Orbit => (&[212.0, 328.0], 900.0),
        Sector::Reactor => (&[33.0, 147.0, 213.0, 327.0, 90.0, 270.0], 900.0),
        Sector::Eclipse => (&[0.0, 30.0, 60.0, 120.0, 150.0, 210.0, 240.0, 270.0, 300.0, 330.0, 90.0], 320.0),
    };
    let color =
        LinearRgba::from_vec3(Vec3::splat(scenery.presence * if settings.high_contrast { 0.3 } else { 1.0 })).into();
    let (size, rect) = (Vec2::new(length, 140.0) * framing.zoom, Some(Rect::new(0.0, 0.0, 1.2 * length, 168.0)));
    for radians in degrees.iter().map(|degrees| degrees.to_radians()) {
        let middle = Vec2::from_angle(radians) * (500.0 * framing.zoom + size.x / 2.0);
        stamps.put(
            Sprite { image: image.clone(), color, rect, ..Sprite::sized(size) },
            Depth::Trusses.facing(middle, radians),
        );
    }
}

fn draw_rushing_stars(time: Res<Time<Real>>, scenery: Res<Scenery>, framing: Res<Framing>, mut sketch: ResMut<Sketch>) {
    let speed = 1.0 - scenery.presence;
    for star in (0..if speed > 0.0 && scenery.shown.is_some() { 140 } else { 0 }).map(|star| star as f32) {
        let direction = Vec2::from_angle(2.4 * star) * framing.zoom;
        let tail = 560.0 + 700.0 * (jitter(star) + 1.4 * time.elapsed_secs_wrapped()).fract().powi(2);
        sketch.on(Layer::Floor).sliver(
            direction * (tail + 300.0 * speed),
            direction * tail,
            4.0 * framing.zoom,
            Tone::Dim.light(speed),
        );
    }
}
