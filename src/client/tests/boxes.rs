//! Where the nodes of the interface lie. Every box here is in the window's own pixels, from its top left.

use bevy::ui::UiGlobalTransform;

use super::game::*;

/// Bevy rounds the edges of each node to whole pixels, so text that fits may seem to be out by this much.
const ROUNDING: f32 = 1.5;

impl Game {
    /// The middle of the highest text that has just these words, even if it is scrolled out of view.
    #[track_caller]
    pub fn place_of(&mut self, words: &str) -> Vec2 {
        let mut texts = self.app.world_mut().query::<(&Text, &UiGlobalTransform, &ComputedNode)>();
        let found = texts.iter(self.app.world()).filter(|(text, _, node)| text.0 == words && !node.is_empty());
        let highest = found.map(|(_, place, _)| place.translation).min_by(|a, b| a.y.total_cmp(&b.y));
        highest.unwrap_or_else(|| panic!("nothing says {words}"))
    }

    /// The box of each node that has the component and a size.
    pub fn boxes<C: Component>(&mut self) -> Vec<Rect> {
        let mut nodes = self.app.world_mut().query_filtered::<(&ComputedNode, &UiGlobalTransform), With<C>>();
        let laid_out = nodes.iter(self.app.world()).filter(|(node, _)| !node.is_empty());
        laid_out.map(|(node, place)| Rect::from_center_size(place.translation, node.size)).collect()
    }
}

/// Where a box that is measured from a node's middle lies in the window.
pub(super) fn node_box(entity: EntityRef, part: impl Fn(&ComputedNode) -> Rect) -> Rect {
    let transform = entity.get::<UiGlobalTransform>().unwrap().affine();
    map_box(part(entity.get().unwrap()), |corner| transform.transform_point2(corner))
}

/// The box that a node clips its children to. Along an axis that the node does not clip, the box is endless.
pub(super) fn clip_box(entity: EntityRef) -> Rect {
    let node = entity.get::<Node>().unwrap();
    let clip = entity.get::<ComputedNode>().unwrap().resolve_clip_rect(node.overflow, node.overflow_clip_margin);
    clip.translate(entity.get::<UiGlobalTransform>().unwrap().translation)
}

/// The least upright box around a box that has been moved, scaled or turned.
pub(super) fn map_box(rect: Rect, map: impl Fn(Vec2) -> Vec2) -> Rect {
    let corners = [rect.min, rect.max, Vec2::new(rect.min.x, rect.max.y), Vec2::new(rect.max.x, rect.min.y)];
    corners.into_iter().fold(Rect::EMPTY, |all, corner| all.union_point(map(corner)))
}

/// Along an axis that scrolls, a text can be brought to any part of the view, so it is the view that must fit.
pub(super) fn scrolled_into_view(mut drawn: Rect, overflow: Overflow, view: Rect) -> Rect {
    if overflow.x == OverflowAxis::Scroll {
        drawn.min.x = view.min.x;
        drawn.max.x = view.max.x;
    }
    if overflow.y == OverflowAxis::Scroll {
        drawn.min.y = view.min.y;
        drawn.max.y = view.max.y;
    }
    drawn
}

pub(super) fn encloses(outer: Rect, inner: Rect) -> bool {
    let outer = outer.inflate(ROUNDING);
    outer.contains(inner.min) && outer.contains(inner.max)
}
