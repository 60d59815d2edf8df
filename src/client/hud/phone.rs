//! The HUD of a small screen: the same readings in two short blocks, with bars in place of arcs.

use super::{room, score, seat_cards, wave};
use crate::{
    client::{prelude::*, ui::kit::*, upgrade_words::describe_offers},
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
    let left = children![score::compact_panel(), (PhoneText::Chain, label("", Tone::Gold))];
    let beside_pause_button = Node { margin: UiRect::right(px(FINGER + 6.0)), ..default() };
    let right = children![
        (beside_pause_button, children![wave::compact_panel()]),
        (PhoneText::Lives, label("", Tone::Hero)),
        bar(Meter::Shield, Tone::Hero),
        bar(Meter::Charge, Tone::Gold),
        room::all_pings(),
    ];
    let blocks = children![
        (pinned(column(2.0), [px(14), auto(), px(8), auto()]), left),
        (pinned(Node { align_items: AlignItems::End, ..column(4.0) }, [auto(), px(14), px(8), auto()]), right),
    ];
    (Node { display: Display::None, ..overlay() }, ForTouchscreen::shown(), blocks)
}

/// Lists what each upgrade on offer does, since a phone has no room for that on the cards.
pub(super) fn offers() -> impl Bundle {
    let frame = Node { display: Display::None, ..default() };
    let narrow = ForTouchscreen::node(|node, layout| {
        node.display = Display::Flex;
        node.max_width = if layout == Layout::Portrait { px(550) } else { px(310) };
    });
    (frame, narrow, children![banner(19.0, Tone::White, PhoneText::Offers)])
}

fn show_texts(snapshot: Res<Snapshot>, mut texts: Query<(&PhoneText, &mut Text)>) {
    for (which, mut text) in &mut texts {
        let words = match which {
            PhoneText::Chain if let Some(rounds) = &snapshot.rounds => {
                let wins = rounds.standing(snapshot.own_seat, snapshot.tuning.overseer.round_seconds).wins;
                format!("WON {wins} OF {}", rounds.played.len())
            }
            PhoneText::Chain if snapshot.score.chain > 1 => format!("CHAIN {}", snapshot.score.chain),
            PhoneText::Chain => String::new(),
            PhoneText::Lives => lives_words(&snapshot),
            PhoneText::Offers => describe_offers(snapshot.own_hero(), &snapshot).join("\n"),
        };
        text.set_if_neq(Text(words));
    }
}

fn lives_words(snapshot: &Snapshot) -> String {
    let traits = snapshot.setup.traits();
    if traits.ending == Ending::LastLesson {
        "SHIELD".into()
    } else if traits.costs_lives {
        format!("LIVES {}", snapshot.lives)
    } else {
        format!("HITS {}", snapshot.tally.deaths)
    }
}

fn fill_bars(snapshot: Res<Snapshot>, mut bars: Query<(&Meter, &mut Node)>) {
    for (meter, mut node) in &mut bars {
        let fraction = match meter {
            Meter::Shield => seat_cards::bar_fraction(snapshot.own_hero(), &snapshot),
            Meter::Charge => snapshot.charge,
        };
        set_length(&mut node, |node| &mut node.width, percent((100.0 * fraction).clamp(0.0, 100.0).round()));
    }
}
