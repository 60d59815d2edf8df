//! The HUD of a small screen: the same readings in two short blocks, with bars in place of arcs.

use super::{score, wave};
use crate::{
    client::{prelude::*, ui::kit::*},
    model::Ending,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (show_texts, fill_bars).in_set(Frame::Present));
}

#[derive(Component)]
enum PhoneText {
    Chain,
    Lives,
    Offers,
}

#[derive(Component)]
enum Meter {
    Shield,
    Charge,
}

pub(super) fn readings() -> impl Bundle {
    let bar = |meter, tone: Tone| {
        (sized(190.0, 12.0), Fill(Tone::Line.at(0.5)), children![(meter, Node::default(), Fill(tone.into()))])
    };
    let left = children![score::brief(), (PhoneText::Chain, label("", Tone::Gold))];
    let right = children![
        (Node { margin: UiRect::right(px(FINGER + 6.0)), ..default() }, children![wave::brief()]),
        (PhoneText::Lives, label("", Tone::Hero)),
        bar(Meter::Shield, Tone::Hero),
        bar(Meter::Charge, Tone::Gold),
    ];
    let blocks = children![
        (pinned(column(2.0), [px(14), auto(), px(8), auto()]), left),
        (pinned(Node { align_items: AlignItems::End, ..column(4.0) }, [auto(), px(14), px(8), auto()]), right),
    ];
    (Node { display: Display::None, ..overlay() }, ForTouchscreen::shown(), blocks)
}

/// What each upgrade on offer does.
pub(super) fn offers() -> impl Bundle {
    let frame = Node { display: Display::None, ..default() };
    let narrow = ForTouchscreen::node(|node, layout| {
        (node.display, node.max_width) = (Display::Flex, px(if layout == Layout::Portrait { 550 } else { 310 }));
    });
    (frame, narrow, children![banner(19.0, Tone::White, PhoneText::Offers)])
}

fn show_texts(snapshot: Res<Snapshot>, mut texts: Query<(&PhoneText, &mut Text)>) {
    let Snapshot { setup, score, choice, tally, .. } = &*snapshot;
    for (which, mut text) in &mut texts {
        text.set_if_neq(Text(match which {
            PhoneText::Chain if score.chain > 1 => format!("CHAIN {}", score.chain),
            PhoneText::Chain => String::new(),
            PhoneText::Lives if setup.traits().ending == Ending::LastLesson => "SHIELD".into(),
            PhoneText::Lives if setup.traits().costs_lives => format!("LIVES {}", snapshot.hero().lives),
            PhoneText::Lives => format!("HITS {}", tally.deaths),
            PhoneText::Offers => {
                let offers = choice.offers.iter().map(|offer| offer.upgrade);
                let lines =
                    offers.map(|upgrade| format!("{}: {}", upgrade.title().to_uppercase(), upgrade.description()));
                lines.collect::<Vec<_>>().join("\n")
            }
        }));
    }
}

fn fill_bars(snapshot: Res<Snapshot>, mut bars: Query<(&Meter, &mut Node)>) {
    for (meter, mut node) in &mut bars {
        let share = match meter {
            Meter::Shield => snapshot.hero().shield / snapshot.tuning.hero.shield,
            Meter::Charge => snapshot.hero().charge,
        };
        set_length(&mut node, |node| &mut node.width, percent((100.0 * share).clamp(0.0, 100.0).round()));
    }
}
