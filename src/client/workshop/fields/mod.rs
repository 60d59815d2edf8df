//! The rows of each tab. Between them they reach every key that a campaign can have.

mod field;
mod of_items;
mod of_wave;

pub(super) use field::{Change, Field};
pub(super) use of_items::scalable_keys;

use super::{editor::Editor, tab::Tab};
use crate::config::Config;

/// The fields of the tab that is open. Those of a fixture show the config's numbers where the file gives none.
pub(super) fn fields(editor: &Editor, config: &Config) -> Vec<Field> {
    if editor.item_count() == 0 {
        return Vec::new();
    }
    let campaign = editor.draft.campaign();
    let wave = editor.design();
    let item = editor.item;
    let part = editor.draft.key_of(editor.wave, editor.part());
    let mut fields = match editor.tab {
        Tab::Wave => of_wave::basics(wave, campaign),
        Tab::Goal => of_wave::goal(wave),
        Tab::Prompts => of_wave::prompts(wave),
        Tab::Boss => of_wave::bosses(wave, campaign),
        Tab::Build => of_wave::build(wave),
        Tab::Campaign => of_wave::whole_campaign(campaign),
        Tab::Arms => of_items::arm_shape(&editor.pattern().arms[item], wave.pattern_in(editor.phase)),
        Tab::Motion => of_items::arm_motion(&editor.pattern().arms[item]),
        Tab::Packs => of_items::pack(&wave.packs[item], &part, campaign),
        Tab::Fixtures => of_items::fixture(&wave.fixtures[item], &config.tuning),
        Tab::Scale => of_items::scaled_key(wave, item),
        Tab::Variants => of_items::variant(&campaign.variants[item]),
    };
    for field in &mut fields {
        field.take_range_from(&part);
    }
    fields
}
