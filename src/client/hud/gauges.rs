//! The shield and the reverse meter, as arcs that hug the rim, and the time left of a reverse's bonus.

use std::f32::consts::{PI, TAU};

use crate::client::{
    display::Framing,
    input::Prompts,
    prelude::*,
    save::Control,
    ui::kit::*,
    view::{Draw, Layer, Sketch},
};

const CELLS: u32 = 14;
const RADIUS: f32 = 574.0;
const CELL_RADIANS: f32 = 0.035;
/// The arcs start this far below the horizontal, and fill upwards.
const FOOT_RADIANS: f32 = 0.42;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (draw_arcs.in_set(Draw::Overlays), show_readings.in_set(Frame::Present)).run_if(in_state(Stage::Run)),
    );
}

#[derive(Component)]
enum GaugeText {
    Shield,
    Charge,
    Prompt,
}

/// They are placed from the middle of the window.
pub(super) fn readings() -> impl Bundle {
    let side = |align_items, sides| pinned(Node { align_items, width: px(190), ..column(2.0) }, sides);
    let shield = children![label("SHIELD", Tone::Hero), (GaugeText::Shield, lettering("", 44.0, Tone::White))];
    let charge = children![
        label("REVERSE", Tone::Gold),
        (GaugeText::Charge, lettering("", 34.0, Tone::Gold)),
        (GaugeText::Prompt, label("", Tone::White))
    ];
    children![
        (side(AlignItems::End, [auto(), px(590), px(118), auto()]), shield),
        (side(AlignItems::Start, [px(590), auto(), px(118), auto()]), charge),
    ]
}

fn show_readings(
    snapshot: Res<Snapshot>,
    prompts: Prompts,
    mut figures: Query<(&GaugeText, &mut Lettering)>,
    mut texts: Query<(&GaugeText, &mut Text)>,
) {
    let hero = snapshot.hero();
    let words = |which: &GaugeText| match which {
        // A scaled shield may be a hair over a whole number.
        GaugeText::Shield => format!("{:.0}", (hero.shield - 1e-4).max(0.0).ceil()),
        GaugeText::Charge if hero.charge >= 1.0 => "READY".into(),
        GaugeText::Charge if snapshot.score.bonus.is_running() => format!("×{}", snapshot.tuning.reverse.bonus),
        GaugeText::Prompt if hero.charge >= 1.0 => prompts.button(Control::Reverse).to_uppercase(),
        GaugeText::Charge | GaugeText::Prompt => String::new(),
    };
    figures.iter_mut().for_each(|(which, mut line)| set_words(&mut line, words(which)));
    texts.iter_mut().for_each(|(which, mut text)| _ = text.set_if_neq(Text(words(which))));
}

fn draw_arcs(snapshot: Res<Snapshot>, framing: Res<Framing>, layout: Res<Layout>, mut sketch: ResMut<Sketch>) {
    let (Snapshot { tuning, score, .. }, hero) = (&*snapshot, snapshot.hero());
    let (pen, zoom, shield) = (sketch.on(Layer::Top), framing.zoom, hero.shield / tuning.hero.shield);
    let arcs = [(-1.0, shield, if shield > 0.3 { Tone::Hero } else { Tone::Danger }), (1.0, hero.charge, Tone::Gold)];
    for (side, share, tone) in arcs.into_iter().filter(|_| !layout.is_touchscreen()) {
        let angles =
            |cells: [f32; 2]| cells.map(|cell| PI / 2.0 - side * (PI / 2.0 + FOOT_RADIANS - cell * CELL_RADIANS));
        pen.arc(Vec2::ZERO, RADIUS * zoom, angles([-0.35, CELLS as f32 + 0.15]), 35.0 * zoom, tone.at(0.6));
        pen.arc(Vec2::ZERO, RADIUS * zoom, angles([-0.28, CELLS as f32 + 0.08]), 32.0 * zoom, Tone::Void);
        for cell in (0..CELLS).map(|cell| cell as f32) {
            // Any amount lights the first cell, but only a full gauge lights the last.
            let is_lit = share * CELLS as f32 >= cell + if cell as u32 + 1 == CELLS { 0.99 } else { 0.01 };
            pen.arc(
                Vec2::ZERO,
                RADIUS * zoom,
                angles([cell, cell + 0.8]),
                22.0 * zoom,
                if is_lit { tone.into() } else { Tone::Line.at(0.35) },
            );
            if is_lit {
                pen.arc(
                    Vec2::ZERO,
                    (RADIUS + 7.0) * zoom,
                    angles([cell, cell + 0.8]),
                    5.0 * zoom,
                    Tone::White.at(0.65),
                );
            }
        }
    }
    if score.bonus.is_running() {
        let share = score.bonus.seconds_left() / tuning.reverse.bonus_seconds.max(score.bonus.seconds_left());
        sketch.on(Layer::Floor).arc(
            Vec2::ZERO,
            tuning.arena.radius,
            [PI / 2.0, PI / 2.0 + TAU * share],
            8.0 * zoom,
            Tone::Gold,
        );
    }
}
