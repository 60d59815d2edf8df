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
    app.init_resource::<Scenery>()
        .add_systems(Update, change_scenery.in_set(Draw::Prepare))
        .add_systems(
            Update,
            (draw_trusses, draw_rushing_stars).in_set(Draw::Place).run_if(resource_equals(Detail::High)),
        )
        .add_observer(|_: On<SceneCut>, mut scenery: ResMut<Scenery>| scenery.is_cutting = scenery.shown.is_some());
}

#[derive(Resource, Default)]
pub(crate) struct Scenery {
    pub(super) shown: Option<Backdrop>,
    /// The next backdrop waits here until its pictures have loaded and the lights are out.
    coming: Option<Backdrop>,
    /// The presence is 0 in the middle of a jump, and 1 once the lights are on.
    pub presence: f32,
    /// After a cut, such as a seek in a replay, the sector changes with the lights on.
    is_cutting: bool,
}

/// The pictures of one sector, at one level of detail. Low detail has no sky and no truss.
pub(super) struct Backdrop {
    pub sector: Sector,
    pub detail: Detail,
    pub deck: Handle<Image>,
    pub sky: Option<Handle<Image>>,
    truss: Option<Handle<Image>>,
}

impl Backdrop {
    /// Starts to load the pictures. A `Handle` is given at once, and its image arrives in `Assets<Image>` later.
    fn load(sector: Sector, detail: Detail, renderer: &Renderer, pictures: &Pictures) -> Self {
        let filter = match detail {
            Detail::Low => Filter::Coarse,
            // The soft filter gives the level that mipmaps would give at 720p, for less work.
            Detail::High if renderer.is_software => Filter::Soft,
            Detail::High => Filter::Mipmaps,
        };
        let deck = pictures.load_scenery(sector, "deck", filter);
        let mut backdrop = Self { sector, detail, deck, sky: None, truss: None };
        if detail == Detail::High {
            backdrop.sky = Some(pictures.load_scenery(sector, "sky", Filter::Smooth));
            backdrop.truss = Some(pictures.load_scenery(sector, "truss", Filter::Smooth));
        }
        backdrop
    }

    fn is_ready(&self, images: &Assets<Image>) -> bool {
        images.contains(&self.deck) && self.sky.as_ref().is_none_or(|sky| images.contains(sky))
    }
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
    let sector = **sector;
    let newest = scenery.coming.as_ref().or(scenery.shown.as_ref());
    let is_up_to_date = newest.is_some_and(|backdrop| backdrop.sector == sector && backdrop.detail == *detail);
    if !is_up_to_date {
        scenery.coming = Some(Backdrop::load(sector, *detail, &renderer, &pictures));
    }

    // A change of detail alone needs no jump.
    let is_leaving = scenery.shown.as_ref().is_none_or(|shown| shown.sector != sector);
    let seconds = time.delta_secs().min(0.1);
    let change = if is_leaving { -seconds / LEAVING_SECONDS } else { seconds / ARRIVING_SECONDS };
    scenery.presence = if scenery.is_cutting { 1.0 } else { (scenery.presence + change).clamp(0.0, 1.0) };

    let may_change = !is_leaving || scenery.is_cutting || scenery.presence == 0.0;
    let is_ready = scenery.coming.as_ref().is_some_and(|coming| coming.is_ready(&images));
    if may_change && is_ready {
        scenery.shown = scenery.coming.take();
    }
    if scenery.coming.is_none() {
        scenery.is_cutting = false;
    }
}

fn draw_trusses(scenery: Res<Scenery>, settings: Res<Settings>, framing: Res<Framing>, mut stamps: ResMut<Stamps>) {
    let Some(Backdrop { sector, truss: Some(image), .. }) = &scenery.shown else { return };
    let degrees: &[f32] = match sector {
        Sector::Orbit => &[212.0, 328.0],
        Sector::Reactor => &[33.0, 147.0, 213.0, 327.0, 90.0, 270.0],
        Sector::Eclipse => &[0.0, 30.0, 60.0, 120.0, 150.0, 210.0, 240.0, 270.0, 300.0, 330.0, 90.0],
    };
    // The eclipse's trusses are short spires. Even empty pixels take time to draw, so its picture is cropped.
    let length = match sector {
        Sector::Orbit | Sector::Reactor => 900.0,
        Sector::Eclipse => 320.0,
    };
    let crop = Rect::new(0.0, 0.0, 1.2 * length, 168.0);
    let size = Vec2::new(length, 140.0) * framing.zoom;
    let dimming = if settings.high_contrast { 0.3 } else { 1.0 };
    let color = LinearRgba::from_vec3(Vec3::splat(scenery.presence * dimming)).into();

    for radians in degrees.iter().map(|degrees| degrees.to_radians()) {
        let middle = Vec2::from_angle(radians) * (500.0 * framing.zoom + size.x / 2.0);
        let sprite = Sprite { image: image.clone(), color, rect: Some(crop), ..Sprite::sized(size) };
        stamps.put(sprite, Depth::Trusses.facing(middle, radians));
    }
}

/// During a jump, stars streak outwards from the station.
fn draw_rushing_stars(time: Res<Time<Real>>, scenery: Res<Scenery>, framing: Res<Framing>, mut sketch: ResMut<Sketch>) {
    const STARS: u32 = 140;
    let speed = 1.0 - scenery.presence;
    if speed <= 0.0 || scenery.shown.is_none() {
        return;
    }
    let pen = sketch.on(Layer::Floor);
    for star in 0..STARS {
        // Steps of 2.4 radians, the golden angle, spread any number of stars evenly.
        let direction = Vec2::from_angle(2.4 * star as f32) * framing.zoom;
        let progress = (jitter(star as f32) + 1.4 * time.elapsed_secs_wrapped()).fract();
        let tail = 560.0 + 700.0 * progress.powi(2);
        let head = tail + 300.0 * speed;
        pen.sliver(direction * head, direction * tail, 4.0 * framing.zoom, Tone::Dim.light(speed));
    }
}
