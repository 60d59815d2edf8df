//! The editor's panel: a dial for each key of what is selected, and all that can be done with the draft.

use bevy::input_focus::InputFocus;

use super::{
    editor::{Edit, Editor},
    fields::fields,
    rating::{Rating, ToggleRating},
    saving::Save,
    sharing::Share,
};
use crate::{
    client::{
        prelude::*,
        ui::{Ask, Question, kit::*},
    },
    config::draft::Part,
};

pub(super) fn plugin(app: &mut App) {
    let systems = (lay_out_panel, show_rows).chain().after(Frame::Follow).before(Frame::Present);
    app.add_systems(Update, systems.run_if(in_state(Screen::Editor)));
}

/// The menu holds the labels of the fields that it was laid out for.
#[derive(Component)]
struct FieldLabels(Vec<&'static str>);

#[derive(Component, Clone, Copy)]
enum EditorRow {
    Wave,
    Part,
    Which,
    Name,
    Field(usize),
    History,
    Play,
    Rate,
    Save,
}

#[derive(Component)]
struct RatingText;

/// The menu is made afresh when another kind of thing is selected. The page stays, and so keeps its scroll.
fn lay_out_panel(
    mut commands: Commands,
    editor: Res<Editor>,
    focus: Res<InputFocus>,
    names: Query<&Name>,
    old: Option<Single<(Entity, &FieldLabels, &ChildOf)>>,
) {
    let labels: Vec<_> = fields(&editor).iter().map(|field| field.label).collect();
    let old = old.map(Single::into_inner);
    if old.is_some_and(|(_, old_labels, _)| old_labels.0 == labels) {
        return;
    }
    let field = |(index, &label): (usize, &&'static str)| {
        let turn = move |turned: On<Turned>, mut commands: Commands, editor: Res<Editor>| {
            commands.trigger(Edit::Set(
                fields(&editor).get(index).map(|field| field.turned(turned.steps)).into_iter().collect(),
            ));
        };
        (EditorRow::Field(index), dial(label), observe(turn))
    };
    let rename = |_: On<Activate>, mut commands: Commands, editor: Res<Editor>| {
        commands.trigger(Ask(Question::WaveName, editor.draft.wave(editor.wave).name.clone()));
    };
    let share = |_: On<Activate>, mut commands: Commands, editor: Res<Editor>| {
        commands.trigger(Share { name: "Your draft".into(), campaign: editor.draft.campaign().clone() })
    };
    let (which, add, remove) = match editor.part {
        Part::Wave => (None, "Add a wave", "Remove this wave"),
        Part::Arm(_) => (Some("Arm"), "Add an arm", "Remove this arm"),
        Part::Pack(_) => (Some("Pack"), "Add a pack", "Remove this pack"),
    };
    let is_pack = matches!(editor.part, Part::Pack(_));
    let top = (
        Spawn((EditorRow::Wave, dial("Wave"), on_turn(Edit::Wave))),
        Spawn((
            EditorRow::Part,
            dial("Edit"),
            observe(choose_part),
            Hint("Or drag a handle, or a pack on the timeline."),
        )),
        SpawnIter(which.map(|label| (EditorRow::Which, dial(label), observe(choose_which))).into_iter()),
        SpawnIter(which.is_none().then(|| (EditorRow::Name, button("Name"), observe(rename))).into_iter()),
        SpawnIter(labels.iter().enumerate().map(field).collect::<Vec<_>>().into_iter()),
        SpawnIter(is_pack.then(|| (dial("Move"), RowValue("Earlier or later".into()), observe(move_pack))).into_iter()),
    );
    let bottom = (
        Spawn((button(add), on_activate(Edit::Add))),
        Spawn((button(remove), on_activate(Edit::Remove))),
        Spawn((EditorRow::History, dial("Undo, redo"), on_turn(Edit::History), Hint("Ctrl+Z and Ctrl+Y."), AboutKeys)),
        Spawn((
            EditorRow::Play,
            button("Play this wave"),
            on_activate(Edit::Play),
            Hint("P also comes back here."),
            AboutKeys,
        )),
        Spawn((
            EditorRow::Rate,
            button("Bots rate it"),
            on_activate(ToggleRating),
            Hint("They play it again after each change."),
        )),
        Spawn((EditorRow::Save, button("Save"), on_activate(Save), Hint("Until then it is kept as a draft."))),
        Spawn((button("Share"), observe(share), Hint("One link or code carries it, with your config."))),
        Spawn(back()),
    );
    let rating =
        (RatingText, text("", 19.0, Tone::Gold), Node { height: px(74), margin: UiRect::left(px(18)), ..default() });
    let focused = FirstFocus(focus.get().and_then(|row| names.get(row).ok()).cloned());
    let menu = (Menu, FieldLabels(labels), MenuHeight(740.0), focused, Children::spawn((top, bottom)));
    if let Some((old, _, page)) = old {
        commands.entity(old).despawn();
        let menu = commands.spawn(menu).id();
        commands.entity(page.parent()).insert_child(0, menu);
    } else {
        commands.spawn(side_page(Screen::Editor, children![menu, rating, hint_line()]));
    }
}

fn choose_part(turned: On<Turned>, mut commands: Commands, editor: Res<Editor>) {
    let kind = match editor.part {
        Part::Wave => Part::Wave,
        Part::Arm(_) => Part::Arm(0),
        Part::Pack(_) => Part::Pack(0),
    };
    commands.trigger(Edit::Select(turned.cycle(&[Part::Wave, Part::Arm(0), Part::Pack(0)], kind)));
}

/// The others of the kind that is selected, and itself.
fn siblings(editor: &Editor) -> Vec<Part> {
    match editor.part {
        Part::Wave => Vec::new(),
        Part::Arm(_) => (0..editor.draft.pattern(editor.wave).arms.len()).map(Part::Arm).collect(),
        Part::Pack(_) => (0..editor.draft.wave(editor.wave).packs.len()).map(Part::Pack).collect(),
    }
}

fn choose_which(turned: On<Turned>, mut commands: Commands, editor: Res<Editor>) {
    if let siblings @ [_, ..] = &siblings(&editor)[..] {
        commands.trigger(Edit::Select(turned.cycle(siblings, editor.part)));
    }
}

fn move_pack(turned: On<Turned>, mut commands: Commands, editor: Res<Editor>) {
    if let Part::Pack(pack) = editor.part {
        commands.trigger(Edit::MovePackTo(pack.saturating_add_signed(turned.steps as isize)));
    }
}

fn show_rows(
    editor: Res<Editor>,
    rating: Res<Rating>,
    layout: Res<Layout>,
    mut rows: Query<(&EditorRow, &mut RowValue)>,
    mut verdict: Single<&mut Text, With<RatingText>>,
) {
    /// A longer value would push its row's label off the panel.
    const MOST_LETTERS: usize = 22;
    let (fields, siblings, [undone, redone]) = (fields(&editor), siblings(&editor), editor.draft.history());
    for (row, mut value) in &mut rows {
        let words = match (*row, editor.part) {
            (EditorRow::Wave, _) => format!("{} of {}", editor.wave + 1, editor.draft.campaign().waves.len()),
            (EditorRow::Part, Part::Wave) => "The wave".into(),
            (EditorRow::Part, Part::Arm(_)) => "Its arms".into(),
            (EditorRow::Part, Part::Pack(_)) => "Its packs".into(),
            (EditorRow::Which, part) => format!(
                "{} of {}",
                siblings.iter().position(|&other| other == part).map_or(0, |place| place + 1),
                siblings.len()
            ),
            (EditorRow::Name, _) => editor.draft.wave(editor.wave).name.clone(),
            (EditorRow::Field(index), _) => fields.get(index).map(|field| field.value()).unwrap_or_default(),
            (EditorRow::History, _) => format!("{undone}, {redone}"),
            (EditorRow::Play, _) => if layout.is_touchscreen() { "" } else { "P" }.into(),
            (EditorRow::Rate, _) => on_or_off(rating.is_on).into(),
            (EditorRow::Save, _) => if editor.is_unsaved() { "Not saved" } else { "" }.into(),
        };
        value.set_if_neq(RowValue(words.chars().take(MOST_LETTERS).collect()));
    }
    verdict.set_if_neq(Text(rating.summary()));
}
