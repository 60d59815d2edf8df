//! The replay viewer's panel: what the run is, how it stands, and the controls.

use bevy::{input_focus::InputFocus, ui_widgets::ValueChange};

use super::{
    replays::{day_and_time, distinction},
    timeline::timeline,
};
use crate::{
    client::{
        hud::rack,
        input::{Actions, Navigate, Shortcut},
        notices::Notice,
        prelude::*,
        states::ViewerControls,
        ui::kit::*,
        view::{ToggleXray, Xray},
        viewer::{ExportClip, Filming, Transport, Viewing},
    },
    replay::{Header, Playback, Unverified, WhatIf},
};

/// The slider's ends. The dial goes on to the config's own limits.
const SLIDER_RADII: [f32; 2] = [1.0, 61.0];

pub(super) fn plugin(app: &mut App) {
    let takes_keys = in_state(Screen::Viewer).and_then(not(resource_exists::<Filming>));
    app.add_systems(OnEnter(ViewerControls::Shown), spawn_viewer)
        .add_systems(PreUpdate, take_shortcuts.in_set(Frame::Command).run_if(takes_keys))
        .add_systems(
            Update,
            (show_run, show_score, show_controls, place_slider)
                .in_set(Frame::Present)
                .run_if(resource_exists::<Viewing>),
        );
}

#[derive(Component)]
enum RunText {
    Name,
    Verdict,
    Figures,
    WhatIf,
}

#[derive(Component)]
struct ScoreLine;

#[derive(Component)]
enum ControlRow {
    Play,
    Speed,
    Time,
    Tick,
    Xray,
    Inputs,
    Seat,
    WhatIf,
    KillRadius,
}

#[derive(Component)]
struct RadiusSlider;

fn spawn_viewer(mut commands: Commands, viewing: Res<Viewing>) {
    let menu = (Menu, MenuHeight(462.0), control_rows(viewing.recorded.replay().header().seats > 1));
    let page = side_page(Screen::Viewer, children![about_the_run(), radius_slider(), menu, hint_line()]);
    commands.spawn((page, DespawnOnExit(ViewerControls::Shown)));
    commands.spawn(timeline());
}

fn about_the_run() -> impl Bundle {
    let lines = children![
        (RunText::Name, text("", 19.0, Tone::Dim)),
        (RunText::Verdict, text("", 19.0, Tone::Hero)),
        (ScoreLine, lettering("", 56.0, Tone::Gold)),
        (RunText::Figures, text("", 22.0, Tone::White)),
        (Node { min_height: px(40), ..default() }, ForTouchscreen::hidden(), children![rack(None, 444.0, 40.0)]),
        (
            RunText::WhatIf,
            text("", 19.0, Tone::Gold),
            Node { height: px(96), overflow: Overflow::clip(), ..default() },
            ForTouchscreen::node(|node, _| node.height = auto()),
        ),
    ];
    (Node { padding: UiRect::horizontal(px(18)), ..header() }, lines)
}

fn radius_slider() -> impl Bundle {
    let slide = |change: On<ValueChange<f32>>, mut commands: Commands, viewing: Res<Viewing>| {
        let [least, most] = SLIDER_RADII;
        let radius = (2.0 * least.lerp(most, change.value.clamp(0.0, 1.0))).round() / 2.0;
        if radius != viewing.kill_radius() {
            commands.trigger(Transport::KillRadius(radius));
        }
    };
    let caption = (text("What-if radius", 19.0, Tone::Dim), TextLayout::no_wrap());
    let track = (Node { flex_grow: 1.0, ..default() }, children![(RadiusSlider, slider(30.0, ()), observe(slide))]);
    (Node { padding: UiRect::horizontal(px(18)), flex_shrink: 0.0, ..row(10.0) }, children![caption, track])
}

fn turn_radius(turned: On<Turned>, mut commands: Commands, viewing: Res<Viewing>) {
    let radius = viewing.kill_radius().round() + turned.steps as f32;
    commands.trigger(Transport::KillRadius(radius.max(SLIDER_RADII[0])));
}

fn hide_controls(mut commands: Commands) {
    commands.set_state(ViewerControls::Hidden);
    commands.write_message(Notice("H, Esc, a click or a tap brings the controls back.".into()));
}

fn control_rows(has_seats: bool) -> impl Bundle {
    let playback = (
        Spawn((
            ControlRow::Play,
            button("Play or pause"),
            on_activate(Transport::PlayOrPause),
            Hint("Left and right skip. Comma and full stop step."),
            AboutKeys,
        )),
        Spawn((ControlRow::Speed, dial("Speed"), on_turn(Transport::Speed))),
        Spawn((ControlRow::Time, dial("Time"), on_turn(Transport::Skip), Hint("Five seconds at a time."))),
        Spawn((ControlRow::Tick, dial("Tick"), on_turn(Transport::Step), Hint("One step of the rules at a time."))),
        Spawn((
            dial("Jump"),
            RowValue("Bookmark".into()),
            on_turn(Transport::Bookmark),
            Hint("To just before a wave, a death or a long chain's end."),
        )),
    );
    let questions = (
        Spawn((ControlRow::Xray, button("X-ray"), on_activate(ToggleXray))),
        Spawn((ControlRow::Inputs, button("Inputs"), on_activate(Transport::Inputs))),
        Spawn((
            ControlRow::WhatIf,
            button("What if"),
            on_activate(Transport::WhatIf),
            Hint("The same inputs from here on, under your config."),
        )),
        Spawn((
            ControlRow::KillRadius,
            dial("Kill radius"),
            observe(turn_radius),
            Hint("What if it were this? The slider asks the same."),
        )),
    );
    let seat = (
        ControlRow::Seat,
        dial("Seat"),
        on_turn(Transport::Seat),
        Hint("Whose figures and inputs are shown, and whom you take over."),
    );
    Children::spawn((
        playback,
        questions,
        row_if(has_seats, seat),
        Spawn((
            button("Take over"),
            on_activate(Transport::TakeOver),
            Hint("Play on from here yourself, as practice."),
        )),
        Spawn((button("Export"), on_activate(Transport::Export), Hint("A file that anyone's Doomsweep can open."))),
        Spawn((button("Export a clip"), on_activate(ExportClip), Hint("The ten seconds round this moment, as a GIF."))),
        Spawn((
            button("Hide the controls"),
            observe(|_: On<Activate>, mut commands: Commands| commands.run_system_cached(hide_controls)),
        )),
        Spawn(back()),
    ))
}

fn take_shortcuts(
    mut commands: Commands,
    actions: Actions<Navigate>,
    mut shortcuts: MessageReader<Shortcut>,
    focus: Res<InputFocus>,
    dials: Query<(), With<Dial>>,
    controls: Res<State<ViewerControls>>,
) {
    let is_on_a_dial = focus.get().is_some_and(|row| dials.contains(row));
    // A dial takes left and right for itself.
    if !is_on_a_dial {
        if actions.just_pressed(&Navigate::Left) {
            commands.trigger(Transport::Skip(-1));
        }
        if actions.just_pressed(&Navigate::Right) {
            commands.trigger(Transport::Skip(1));
        }
    }
    for shortcut in shortcuts.read() {
        match shortcut {
            Shortcut::Letter(',', _) => commands.trigger(Transport::Step(-1)),
            Shortcut::Letter('.', _) => commands.trigger(Transport::Step(1)),
            Shortcut::Letter('h', _) if *controls == ViewerControls::Shown => commands.run_system_cached(hide_controls),
            Shortcut::Letter('h', _) => commands.set_state(ViewerControls::Shown),
            _ => {}
        }
    }
}

fn place_slider(viewing: Res<Viewing>, mut place: Single<&mut SliderPlace, With<RadiusSlider>>) {
    let [least, most] = SLIDER_RADII;
    place.set_if_neq(SliderPlace(f32::inverse_lerp(least, most, viewing.kill_radius()).clamp(0.0, 1.0)));
}

fn show_run(viewing: Res<Viewing>, snapshot: Res<Snapshot>, mut texts: Query<(&RunText, &mut Text)>) {
    for (which, mut text) in &mut texts {
        text.set_if_neq(Text(match which {
            RunText::Name => name(viewing.recorded.replay().header()),
            RunText::Verdict => verdict(&viewing.recorded),
            RunText::Figures => figures(&snapshot),
            RunText::WhatIf => viewing.what_if.as_ref().map(findings).unwrap_or_default(),
        }));
    }
}

fn show_score(snapshot: Res<Snapshot>, line: Single<&mut Lettering, With<ScoreLine>>) {
    set_words(&mut line.into_inner(), with_commas(snapshot.score.points));
}

fn name(header: &Header) -> String {
    let played = match header.own_trial() {
        Some(trial) => format!("Trial: {}", trial.name()),
        None => format!("{}, {}, seed {}", capitalised(header.mode), header.difficulty, header.seed),
    };
    format!("{played}\n{} UTC   {}", day_and_time(header), distinction(header).unwrap_or_default())
}

fn figures(snapshot: &Snapshot) -> String {
    let hero = snapshot.own_hero();
    format!(
        "Wave {}   ×{:.1}   Chain {}\nLives {}   Shield {:.0}   Reverse {:.0}%",
        snapshot.wave.number,
        snapshot.score.multiplier,
        snapshot.score.chain,
        snapshot.lives,
        hero.shield,
        100.0 * snapshot.charge
    )
}

/// Whether playing the replay's inputs again gives the score that it claims.
fn verdict(playback: &Playback) -> String {
    match playback.verdict() {
        None => format!("Verifying… {:.0}%", (100.0 * playback.fraction_verified()).floor()),
        Some(Ok(report)) => format!("Verified: it scores {}", with_commas(report.score)),
        Some(Err(Unverified::OtherRules)) => "Recorded with other rules: this is its film".into(),
        Some(Err(why)) => format!("Not verified: {why}"),
    }
}

/// How the player's config differs from the replay's, where the two runs part, and how the changed one ends.
fn findings(what_if: &WhatIf) -> String {
    let question = match &what_if.changes[..] {
        [] => "Your config is the replay's. Move the slider to ask.".into(),
        [only] => only.to_string(),
        [first, more @ ..] => format!("{first}, and {} more", more.len()),
    };
    let parting = match &what_if.parting {
        Some((seconds, how)) => format!("It first differs at {seconds:.2} s: {how}."),
        None if what_if.is_searching() => "Comparing…".into(),
        None => "Nothing goes differently.".into(),
    };
    format!("{question}\n{parting}\n{}", what_if.fate.as_deref().unwrap_or_default())
}

fn show_controls(
    viewing: Res<Viewing>,
    xray: Res<Xray>,
    snapshot: Res<Snapshot>,
    mut rows: Query<(&ControlRow, &mut RowValue)>,
) {
    for (row, mut value) in &mut rows {
        value.set_if_neq(RowValue(match row {
            ControlRow::Play if snapshot.outcome.is_some() => "Ended".into(),
            ControlRow::Play if viewing.is_paused => "Paused".into(),
            ControlRow::Play => "Playing".into(),
            ControlRow::Speed => format!("{}×", viewing.speed()),
            ControlRow::Time => format!("{:.1} of {:.0} s", snapshot.seconds, viewing.recorded.replay().seconds()),
            ControlRow::Tick => snapshot.ticks.to_string(),
            ControlRow::Xray => on_or_off(**xray).into(),
            ControlRow::Inputs => on_or_off(viewing.shows_inputs).into(),
            ControlRow::Seat => format!("Player {}", snapshot.own_seat.number()),
            ControlRow::WhatIf => on_or_off(viewing.what_if.is_some()).into(),
            ControlRow::KillRadius => viewing.kill_radius().to_string(),
        }));
    }
}
