//! The lab's two panels: values on the left, the probe's readings on the right.

use bevy::ui::RelativeCursorPosition;
use strum::VariantArray;

use super::{DIALS, cycle_falloff, dials::Dial, probe::Probe, save};
use crate::{
    client::{
        input::Pointer,
        live_config::LiveConfig,
        menus::{Menus, cycle},
        prelude::*,
        screens::widgets::*,
        session::Pace,
        view::{Framing, Tone, Xray},
    },
    geometry::Extent,
    rules::{score::Score, state::hero_of},
};

const TEXT_SIZE: f32 = 19.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, spawn_panels.run_if(is_lab.and_then(run_once)).in_set(Frame::Present))
        .add_systems(Update, work_panels.before(Frame::Command));
}

fn is_lab(run: Res<Run>) -> bool {
    run.setup.mode == Mode::Lab
}

#[derive(Component, Clone, Copy)]
#[require(RelativeCursorPosition)]
enum Part {
    Panel,
    Slider(&'static Dial),
    Button(fn(&mut World)),
}

fn work_panels(
    mut commands: Commands,
    (run, menus, probe, framing, mouse): (
        Res<Run>,
        Res<Menus>,
        Res<Probe>,
        Res<Framing>,
        Res<ButtonInput<MouseButton>>,
    ),
    parts: Query<(Entity, &Part, &RelativeCursorPosition)>,
    (mut live, mut pointer): (ResMut<LiveConfig>, ResMut<Pointer>),
    mut held: Local<Option<Entity>>,
) {
    let is_in_use = run.setup.mode == Mode::Lab && !menus.is_open();
    held.take_if(|_| !mouse.pressed(MouseButton::Left));
    pointer.is_busy = is_in_use && (held.is_some() || probe.handle_under(&pointer, &framing).is_some());
    for (entity, part, cursor) in parts.iter().filter(|_| is_in_use) {
        let is_clicked = cursor.cursor_over && mouse.just_pressed(MouseButton::Left);
        match (*part, cursor.normalized) {
            (Part::Panel, _) => pointer.is_busy |= cursor.cursor_over,
            (Part::Button(action), _) if is_clicked => commands.queue(action),
            (Part::Slider(dial), Some(at)) if is_clicked || *held == Some(entity) => {
                *held = Some(entity);
                dial.slide(&mut live.config, at.x + 0.5);
            }
            _ => {}
        }
    }
}

fn spawn_panels(mut commands: Commands) {
    let panel = || (Node { width: px(268), ..column(10.0) }, Part::Panel);
    let unsaved = |world: &World| match world.resource::<LiveConfig>().unsaved().len() {
        0 => "Save".into(),
        changes => format!("Save {changes} changed"),
    };
    let values = Children::spawn((
        Spawn(caption("VALUES")),
        SpawnIter(DIALS.iter().map(slider)),
        Spawn(button(
            |world| format!("Falloff: {}", world.resource::<Tuning>().laser.falloff),
            |world| cycle_falloff(world, 1),
        )),
        Spawn(button(unsaved, save)),
        Spawn(gap(10.0)),
        Spawn(caption("TIME")),
        Spawn(button(
            |world| if pace(world) == Pace::Held { "Resume" } else { "Pause" }.into(),
            |world| toggle_pace(world, Pace::Held),
        )),
        Spawn(button(
            |world| if pace(world) == Pace::Slow { "Full speed" } else { "Slow motion" }.into(),
            |world| toggle_pace(world, Pace::Slow),
        )),
        Spawn(button(
            |world| format!("Step past tick {}", world.resource::<Run>().ticks),
            |world| world.resource_mut::<Session>().pace = Pace::Step,
        )),
    ));
    let on_or_off = |is_on| if is_on { "on" } else { "off" };
    let readings = children![
        caption("PROBE"),
        text("Drag A, B and P.", TEXT_SIZE, Tone::White),
        button(|world| format!("Extent: {}", world.resource::<Probe>().extent), cycle_extent),
        probe_readings(),
        plot(),
        button(
            move |world| format!("Probe: {}", on_or_off(world.resource::<Probe>().is_shown)),
            |world| world.resource_mut::<Probe>().is_shown ^= true
        ),
        button(
            move |world| format!("X-ray: {}", on_or_off(world.resource::<Xray>().0)),
            |world| world.resource_mut::<Xray>().0 ^= true
        ),
        gap(10.0),
        caption("HERO"),
        reading("Shield", |world| format!("{:.0}", hero_of(world).2.points)),
        reading("Reverse", |world| format!("{:.0}%", 100.0 * hero_of(world).0.charge)),
        reading("Score", |world| world.resource::<Score>().points.to_string()),
    ];
    commands.spawn((
        Node {
            padding: UiRect::axes(px(16), px(40)),
            justify_content: JustifyContent::SpaceBetween,
            align_items: AlignItems::Start,
            ..overlay()
        },
        shown_when(|world| world.resource::<Run>().setup.mode == Mode::Lab),
        children![(panel(), values), (panel(), readings)],
    ));
}

fn pace(world: &World) -> Pace {
    world.resource::<Session>().pace
}

fn toggle_pace(world: &mut World, wanted: Pace) {
    world.resource_mut::<Session>().pace = if pace(world) == wanted { Pace::Full } else { wanted };
}

fn cycle_extent(world: &mut World) {
    let mut probe = world.resource_mut::<Probe>();
    probe.extent = cycle(Extent::VARIANTS, probe.extent, 1);
}

fn reading(name: &'static str, value: impl Fn(&World) -> String + Send + Sync + 'static) -> impl Bundle {
    (row(0.0), children![text(name, TEXT_SIZE, Tone::Dim), readout(TEXT_SIZE, Tone::White, value)])
}

fn button(label: impl Fn(&World) -> String + Send + Sync + 'static, action: fn(&mut World)) -> impl Bundle {
    let node = Node {
        height: px(40),
        justify_content: JustifyContent::Center,
        border_radius: BorderRadius::all(px(6)),
        ..row(0.0)
    };
    (node, Fill(Tone::Line.at(0.42)), Part::Button(action), children![readout(TEXT_SIZE, Tone::White, label)])
}

fn slider(dial: &'static Dial) -> impl Bundle {
    let bar = |width| Node { position_type: PositionType::Absolute, width, height: px(6), ..default() };
    let handle = Node {
        position_type: PositionType::Absolute,
        width: px(18),
        height: px(18),
        margin: UiRect::left(px(-9)),
        border_radius: BorderRadius::MAX,
        ..default()
    };
    let follow = Live::new(|world, node: &mut Node| {
        node.left = percent(100.0 * dial.share(&world.resource::<LiveConfig>().config))
    });
    let track = (
        Node { height: px(28), ..row(0.0) },
        Part::Slider(dial),
        children![(bar(percent(100)), Fill(Tone::Line.at(0.6))), (handle, Fill(Tone::Hero.into()), follow)],
    );
    (
        column(0.0),
        children![reading(dial.key, |world| dial.value(&world.resource::<LiveConfig>().config).to_string()), track],
    )
}

fn probe_readings() -> impl Bundle {
    let of = |words: fn(&Probe, &Tuning) -> String| move |world: &World| words(world.resource(), world.resource());
    fn pair([x, y]: [f32; 2]) -> String {
        format!("{x:.1}, {y:.1}")
    }
    let lines = children![
        reading("A", of(|probe, _| pair(probe.beam().start()))),
        reading("B", of(|probe, _| pair(probe.beam().end()))),
        reading("P", of(|probe, _| pair(probe.point().into()))),
        reading("Closest", of(|probe, _| pair(probe.beam().closest_point(probe.point())))),
        reading("Distance", of(|probe, _| format!("{:.2}", probe.distance()))),
        reading("Zone", of(|probe, tuning| tuning.laser.zones().at(probe.distance()).name().into())),
        reading(
            "Damage a second",
            of(|probe, tuning| format!("{:.1}", tuning.laser.halo_damage_per_second(probe.distance())))
        ),
    ];
    (column(4.0), lines)
}

/// Damage against distance, with the kill zone at full height and a line at the probe.
fn plot() -> impl Bundle {
    const BARS: u32 = 67;
    let widest = |world: &World| 1.2 * world.resource::<Tuning>().laser.zones().reach();
    let bar = move |index: u32| {
        let zone = move |world: &World| {
            (world.resource::<Tuning>().laser.zones(), widest(world) * (index as f32 + 0.5) / BARS as f32)
        };
        let is_core = move |world: &World| zone(world).1 <= zone(world).0.core_radius;
        let height = Live::new(move |world, node: &mut Node| {
            node.height =
                percent(if is_core(world) { 100.0 } else { 1.0 + 79.0 * zone(world).0.strength(zone(world).1) })
        });
        let colour = Live::new(move |world, fill: &mut Fill| {
            fill.0 = if is_core(world) { Tone::White } else { Tone::Danger }.into()
        });
        // Each bar reaches back to the axis, under the nearer ones: side by side, rounding leaves seams.
        let width = percent(100.0 * (index + 1) as f32 / BARS as f32);
        let node = Node { position_type: PositionType::Absolute, width, ..default() };
        (node, Fill(Tone::Danger.into()), height, colour)
    };
    let follow = Live::new(move |world, node: &mut Node| {
        node.left = percent((100.0 * world.resource::<Probe>().distance() / widest(world)).min(100.0))
    });
    let marker = (
        Node { position_type: PositionType::Absolute, width: px(2), height: percent(100), ..default() },
        Fill(Tone::Hero.into()),
        follow,
    );
    let bars = (
        Node { height: px(150), align_items: AlignItems::End, ..default() },
        Fill(Tone::Floor.into()),
        Children::spawn((SpawnIter((0..BARS).rev().map(bar)), Spawn(marker))),
    );
    (column(4.0), children![bars, reading("Damage, from 0 out to", move |world| format!("{:.0}", widest(world)))])
}
