//! The editor's panel: a dial for each key of what is selected, and all that can be done with the draft.

use bevy::{ecs::spawn::SpawnableList, input_focus::InputFocus};

use super::{
    editor::{EditDraft, Editor},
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

/// A longer value would push its row's label off the panel.
const MOST_LETTERS: usize = 22;

pub(super) fn plugin(app: &mut App) {
    let systems = (lay_out_panel, show_rows).chain().after(Frame::Follow).before(Frame::Present);
    app.add_systems(Update, systems.run_if(in_state(Screen::Editor)));
}

/// The menu holds the labels of the fields that it was laid out for.
#[derive(Component)]
struct FieldLabels(Vec<&'static str>);

/// A row whose value [`show_rows`] keeps up to date.
#[derive(Component, Clone, Copy)]
enum EditorRow {
    Wave,
    /// Chooses between the wave itself, its arms and its packs.
    Part,
    /// Chooses one of the arms or packs.
    Which,
    Name,
    /// The dial for the field with this index.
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
    let rows = Children::spawn((part_rows(editor.part, &labels), action_rows(editor.part)));
    // The new menu gives the focus to the row with the same name as the one that has it now.
    let focused = FirstFocus(focus.get().and_then(|row| names.get(row).ok()).cloned());
    let menu = (Menu, FieldLabels(labels), MenuHeight(740.0), focused, rows);
    if let Some((old, _, page)) = old {
        commands.entity(old).despawn();
        let menu = commands.spawn(menu).id();
        commands.entity(page.parent()).insert_child(0, menu);
    } else {
        let rating_node = Node { height: px(74), margin: UiRect::left(px(18)), ..default() };
        let rating = (RatingText, text("", 19.0, Tone::Gold), rating_node);
        commands.spawn(side_page(Screen::Editor, children![menu, rating, hint_line()]));
    }
}

/// The rows that select a part and change it. A `SpawnableList` is some children that are yet to be spawned.
fn part_rows(part: Part, labels: &[&'static str]) -> impl SpawnableList<ChildOf> + use<> {
    let which_label = match part {
        Part::Wave => None,
        Part::Arm(_) => Some("Arm"),
        Part::Pack(_) => Some("Pack"),
    };
    let which_row = which_label.map(|label| (EditorRow::Which, dial(label), observe(choose_which)));
    let name_row = (part == Part::Wave).then(|| (EditorRow::Name, button("Name"), observe(ask_for_name)));
    let field_rows: Vec<_> = labels.iter().enumerate().map(|(index, label)| field_row(index, label)).collect();
    let is_pack = matches!(part, Part::Pack(_));
    let move_row = is_pack.then(|| (dial("Move"), RowValue("Earlier or later".into()), observe(move_pack)));
    (
        Spawn((EditorRow::Wave, dial("Wave"), on_turn(EditDraft::Wave))),
        Spawn((
            EditorRow::Part,
            dial("Edit"),
            observe(choose_part),
            Hint("Or drag a handle, or a pack on the timeline."),
        )),
        SpawnIter(which_row.into_iter()),
        SpawnIter(name_row.into_iter()),
        SpawnIter(field_rows.into_iter()),
        SpawnIter(move_row.into_iter()),
    )
}

fn field_row(index: usize, label: &'static str) -> impl Bundle {
    let turn = move |turned: On<Turned>, mut commands: Commands, editor: Res<Editor>| {
        if let Some(field) = fields(&editor).get(index) {
            commands.trigger(EditDraft::Set(vec![field.turned(turned.steps)]));
        }
    };
    (EditorRow::Field(index), dial(label), observe(turn))
}

fn action_rows(part: Part) -> impl SpawnableList<ChildOf> {
    let (add, remove) = match part {
        Part::Wave => ("Add a wave", "Remove this wave"),
        Part::Arm(_) => ("Add an arm", "Remove this arm"),
        Part::Pack(_) => ("Add a pack", "Remove this pack"),
    };
    (
        Spawn((button(add), on_activate(EditDraft::Add))),
        Spawn((button(remove), on_activate(EditDraft::Remove))),
        Spawn((
            EditorRow::History,
            dial("Undo, redo"),
            on_turn(EditDraft::History),
            Hint("Ctrl+Z and Ctrl+Y."),
            AboutKeys,
        )),
        Spawn((
            EditorRow::Play,
            button("Play this wave"),
            on_activate(EditDraft::Play),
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
        Spawn((button("Share"), observe(share_draft), Hint("One link or code carries it, with your config."))),
        Spawn(back()),
    )
}

fn ask_for_name(_: On<Activate>, mut commands: Commands, editor: Res<Editor>) {
    commands.trigger(Ask(Question::WaveName, editor.draft.wave(editor.wave).name.clone()));
}

fn share_draft(_: On<Activate>, mut commands: Commands, editor: Res<Editor>) {
    commands.trigger(Share { name: "Your draft".into(), campaign: editor.draft.campaign().clone() });
}

fn choose_part(turned: On<Turned>, mut commands: Commands, editor: Res<Editor>) {
    let kind = match editor.part {
        Part::Wave => Part::Wave,
        Part::Arm(_) => Part::Arm(0),
        Part::Pack(_) => Part::Pack(0),
    };
    commands.trigger(EditDraft::Select(turned.cycle(&[Part::Wave, Part::Arm(0), Part::Pack(0)], kind)));
}

/// All of the wave's arms if one is selected, or all of its packs.
fn siblings(editor: &Editor) -> Vec<Part> {
    match editor.part {
        Part::Wave => Vec::new(),
        Part::Arm(_) => (0..editor.draft.pattern(editor.wave).arms.len()).map(Part::Arm).collect(),
        Part::Pack(_) => (0..editor.draft.wave(editor.wave).packs.len()).map(Part::Pack).collect(),
    }
}

fn choose_which(turned: On<Turned>, mut commands: Commands, editor: Res<Editor>) {
    let siblings = siblings(&editor);
    if !siblings.is_empty() {
        commands.trigger(EditDraft::Select(turned.cycle(&siblings, editor.part)));
    }
}

fn move_pack(turned: On<Turned>, mut commands: Commands, editor: Res<Editor>) {
    if let Part::Pack(pack) = editor.part {
        commands.trigger(EditDraft::MovePackTo(pack.saturating_add_signed(turned.steps as isize)));
    }
}

fn show_rows(
    editor: Res<Editor>,
    rating: Res<Rating>,
    layout: Res<Layout>,
    mut rows: Query<(&EditorRow, &mut RowValue)>,
    mut rating_text: Single<&mut Text, With<RatingText>>,
) {
    let fields = fields(&editor);
    let siblings = siblings(&editor);
    for (row, mut value) in &mut rows {
        let words = match (*row, editor.part) {
            (EditorRow::Wave, _) => format!("{} of {}", editor.wave + 1, editor.draft.campaign().waves.len()),
            (EditorRow::Part, Part::Wave) => "The wave".into(),
            (EditorRow::Part, Part::Arm(_)) => "Its arms".into(),
            (EditorRow::Part, Part::Pack(_)) => "Its packs".into(),
            (EditorRow::Which, part) => {
                let number = siblings.iter().position(|&other| other == part).map_or(0, |index| index + 1);
                format!("{number} of {}", siblings.len())
            }
            (EditorRow::Name, _) => editor.draft.wave(editor.wave).name.clone(),
            (EditorRow::Field(index), _) => fields.get(index).map(|field| field.value()).unwrap_or_default(),
            (EditorRow::History, _) => format!("{}, {}", editor.draft.undo_count(), editor.draft.redo_count()),
            (EditorRow::Play, _) if layout.is_touchscreen() => String::new(),
            (EditorRow::Play, _) => "P".into(),
            (EditorRow::Rate, _) => on_or_off(rating.is_on).into(),
            (EditorRow::Save, _) if editor.is_unsaved() => "Not saved".into(),
            (EditorRow::Save, _) => String::new(),
        };
        value.set_if_neq(RowValue(words.chars().take(MOST_LETTERS).collect()));
    }
    rating_text.set_if_neq(Text(rating.summary()));
}
