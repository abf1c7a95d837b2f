//! Cameras, parallax and clipping: how an actor's global space reaches the screen.

use super::{
    ActorId, ActorMut, ActorRef, Scene,
    actor::finite,
    slots::{NOBODY, Slot},
    transforms::Local,
    tree::somebody,
};
use crate::{
    Error, Image, Result,
    geom::{Affine2, Rect, Vec2},
};
use glam::{BVec2, Mat2};
use smallvec::SmallVec;

/// Added before rounding down to a whole pixel, here and in the vertex shader. It is a little over a half, so that the
/// float error in a position of exactly half a pixel cannot tip it either way.
pub(crate) const SNAP: f32 = 0.5 + 1.0 / 64.0;

/// How the world under an [`Actor::camera`](super::Actor::camera) is seen. Moving it changes no actor.
///
/// ```
/// # use tallgrass::prelude::*;
/// # let mut scene = Scene::default();
/// let world = scene.spawn(Actor::camera(Camera::default()));
/// let hero = scene.spawn_under(world, Actor::rect(vec2(16.0, 16.0)).at(vec2(900.0, 400.0)));
/// scene.actor_mut(world).edit_camera(|camera| camera.follow = Some(hero));
/// scene.update()?;
/// assert_eq!(scene.actor_at(scene.size() / 2.0), Some(hero));
/// # Ok::<(), tallgrass::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Camera {
    /// The point of the world in the middle of the view.
    pub position: Vec2,
    /// How many screen pixels a world pixel takes. The default is 1.
    pub zoom: f32,
    /// How far the camera is turned clockwise, in radians.
    pub rotation: f32,
    /// The actor whose position the camera takes at the end of each tick, for as long as that actor lives.
    pub follow: Option<ActorId>,
    /// The share of the way to the followed actor that is left after a tick: 0, the default, sticks to it, and 0.9
    /// glides.
    pub lag: f32,
    /// The part of the world that the view stays inside. One smaller than the view is centred.
    pub bounds: Option<Rect>,
    /// The part of the screen to draw on. The default is all of it.
    pub viewport: Option<Rect>,
    /// An image to draw into instead of the screen. Sprites of that image then show what the camera sees; the pixels
    /// that [`Image::pixel`] reads stay as they were. One target that is seen in another may be a frame behind.
    pub target: Option<Image>,
}

impl Default for Camera {
    fn default() -> Self {
        let position = Vec2::ZERO;
        Self { position, zoom: 1.0, rotation: 0.0, follow: None, lag: 0.0, bounds: None, viewport: None, target: None }
    }
}

impl Camera {
    fn screen_area(&self, screen: Vec2) -> Rect {
        let whole = self.target.as_ref().map_or(screen, |image| image.size().as_vec2());
        self.viewport.unwrap_or(Rect::new(Vec2::ZERO, whole))
    }

    fn matrix(&self) -> Mat2 {
        Mat2::from_scale_angle(Vec2::splat(self.zoom), -self.rotation)
    }

    /// How far it sees each way from the middle, in the world's pixels.
    fn reach(&self, screen: Vec2) -> Vec2 {
        self.matrix().inverse().abs() * self.screen_area(screen).size() * 0.5
    }

    /// The smallest rectangle of the world that holds all that it sees.
    pub(crate) fn world_area(&self, screen: Vec2) -> Rect {
        Rect::new(self.bounded_position(screen) - self.reach(screen), self.reach(screen) * 2.0)
    }

    /// `position`, moved as far as it must be to keep the view in bounds.
    pub(crate) fn bounded_position(&self, screen: Vec2) -> Vec2 {
        let Some(bounds) = self.bounds else { return self.position };
        let slack = (bounds.size() * 0.5 - self.reach(screen)).max(Vec2::ZERO);
        self.position.clamp(bounds.center() - slack, bounds.center() + slack)
    }

    /// As much of a shift of the picture, in screen pixels, as brings no edge of the bounds into view.
    pub(crate) fn bounded_shift(&self, shift: Vec2, screen: Vec2) -> Vec2 {
        let Some(bounds) = self.bounds else { return shift };
        let (from, slack) = (self.bounded_position(screen), bounds.size() * 0.5 - self.reach(screen));
        let wanted = from - self.matrix().inverse() * shift;
        let inside = wanted.max(bounds.center() - slack).min(bounds.center() + slack);
        // Where the world is smaller than the view, its edges show already.
        shift + self.matrix() * Vec2::select(slack.cmplt(Vec2::ZERO), Vec2::ZERO, wanted - inside)
    }
}

/// What sets a subtree's way to the screen apart from its parent's.
#[derive(Clone)]
pub(crate) struct View {
    pub camera: Option<Camera>,
    pub parallax: Vec2,
    pub clip: Option<Rect>,
    /// Screen pixels that a shake moves the subtree by, apart from other cameras in it.
    pub shake: Vec2,
}

impl Default for View {
    fn default() -> Self {
        Self { camera: None, parallax: Vec2::ONE, clip: None, shake: Vec2::ZERO }
    }
}

impl View {
    pub(super) fn check(&self) -> Result<()> {
        finite("parallax", self.parallax)?;
        finite("clip", self.clip.unwrap_or_default())?;
        let Some(camera) = &self.camera else { return Ok(()) };
        finite("camera position", camera.position)?;
        finite("camera rotation", camera.rotation)?;
        finite("camera bounds", camera.bounds.unwrap_or_default())?;
        finite("camera viewport", camera.viewport.unwrap_or_default())?;
        if !(1e-6..=1e6).contains(&camera.zoom) || !(0.0..=1.0).contains(&camera.lag) {
            let Camera { zoom, lag, .. } = camera;
            return Err(Error::new(format!("a camera needs a zoom above 0 and a lag of 0 to 1, not {zoom} and {lag}")));
        }
        Ok(())
    }
}

/// A view with all those above it taken into account.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Projection {
    /// From global space to the screen, or to the camera's target. The translation is in whole pixels.
    pub to_screen: Affine2,
    pub clip: Option<Rect>,
    /// The nearest camera.
    pub camera: Slot,
    /// The nearest camera that has a target.
    pub canvas: Slot,
}

impl Scene {
    /// The slots that have a view, with `NOBODY` for the plain screen.
    pub(crate) fn view_slots(&self) -> impl Iterator<Item = Slot> {
        [NOBODY].into_iter().chain(self.views.keys().copied())
    }

    pub(crate) fn has_view(&self, slot: Slot) -> bool {
        slot == NOBODY || self.views.contains_key(&slot)
    }

    pub(crate) fn camera_in(&self, slot: Slot) -> Option<&Camera> {
        self.views.get(&slot)?.camera.as_ref()
    }

    /// `view` itself, then the one that it lies in, and so on out.
    pub(super) fn views_above(&self, view: Slot) -> impl Iterator<Item = Slot> {
        std::iter::successors(somebody(view), |&view| somebody(self.at(self.tree[view].parent).global().view()))
    }

    /// How `view` reaches the screen. Only the views below `inside` clip it.
    pub(crate) fn projection(&self, view: Slot, inside: Slot) -> Projection {
        let transforms = self.fresh();
        let chain: SmallVec<[Slot; 8]> = self.views_above(view).collect();
        let mut result = Projection { to_screen: Affine2::IDENTITY, clip: None, camera: NOBODY, canvas: NOBODY };
        let (mut middle, mut looking_at, mut screen) = (Vec2::ZERO, Vec2::ZERO, self.size());
        let narrow = |clip: Option<Rect>, area: Rect| Some(clip.map_or(area, |clip| clip.intersection(area)));
        for &slot in chain.iter().rev() {
            let view = &self.views[&slot];
            if let Some(camera) = &view.camera {
                if let Some(target) = &camera.target {
                    (result.canvas, result.clip, screen) = (slot, None, target.size().as_vec2());
                }
                let area = camera.screen_area(screen);
                (middle, looking_at) = (area.center(), camera.bounded_position(screen));
                (result.camera, result.to_screen.matrix2) = (slot, camera.matrix());
                result.clip = narrow(result.clip, area);
            }
            middle += view.shake;
            looking_at *= view.parallax;
            result.to_screen.translation = (middle - result.to_screen.matrix2 * looking_at + SNAP).floor();
            if let Some(area) = view.clip {
                let to_screen = result.to_screen * transforms.globals[slot as usize].affine();
                result.clip = narrow(result.clip, area.transformed(to_screen));
            }
            if slot == inside {
                result.clip = None;
            }
        }
        result
    }

    /// The cameras under `top` that draw on the screen and lie in no other, back to front.
    pub(crate) fn screen_cameras(&self, top: ActorId) -> SmallVec<[ActorId; 4]> {
        let is_on_screen = |&slot: &Slot| {
            self.camera_in(slot).is_some_and(|camera| camera.target.is_none())
                && self.views_above(slot).skip(1).all(|outer| self.camera_in(outer).is_none())
        };
        let (mut order, mut cameras) = (self.order.borrow_mut(), SmallVec::<[Slot; 4]>::new());
        order.select(self, top.slot, self.views.keys().copied().filter(is_on_screen));
        order.visit(self, |slot| self.at(slot).children_visible(), &mut cameras);
        cameras.into_iter().map(|slot| self.id(slot)).collect()
    }

    pub(super) fn update_cameras(&mut self) {
        let mut next = NOBODY;
        while let Some((&slot, view)) = self.views.range(next..).next() {
            next = slot + 1;
            let Some(camera @ &Camera { follow: Some(followed), .. }) = view.camera.as_ref() else { continue };
            let position = self.get(followed).map(|followed| {
                // Going by where the actor is drawn, not where it is, keeps it on one screen pixel.
                let corner = followed.global().translation * camera.zoom;
                let goal = followed.global_position() + ((corner + SNAP).floor() - corner) / camera.zoom;
                if self.at(slot).is_paused() && camera.lag > 0.0 {
                    return camera.position;
                }
                goal + (camera.position - goal) * camera.lag
            });
            if let Some(camera) = self.views.get_mut(&slot).and_then(|view| view.camera.as_mut()) {
                match position {
                    Some(position) if position.is_finite() => camera.position = position,
                    _ => camera.follow = None,
                }
            }
        }
    }
}

impl<'a> ActorRef<'a> {
    /// The camera, if the actor is one.
    pub fn camera(self) -> Option<&'a Camera> {
        self.scene.camera_in(self.slot)
    }

    /// From this actor's global space to the screen, through the camera above it. The inverse takes the pointer into
    /// the world.
    pub fn global_to_screen(self) -> Affine2 {
        self.scene.projection(self.global().view(), NOBODY).to_screen
    }

    /// The part of the screen that the actor can show in, and the way there. `None` if it is drawn to a camera's target.
    #[cfg(feature = "tools")]
    pub(crate) fn window_on_screen(self) -> Option<(Rect, Affine2)> {
        let Projection { to_screen, clip, canvas, .. } = self.scene.projection(self.global().view(), NOBODY);
        (canvas == NOBODY).then(|| (clip.unwrap_or(Rect::new(Vec2::ZERO, self.scene.size())), to_screen))
    }
}

impl ActorMut<'_> {
    /// Changes the camera of an actor that is one.
    pub fn edit_camera(&mut self, edit: impl FnOnce(&mut Camera)) -> &mut Self {
        self.edit_view(|view| view.camera.as_mut().map(edit).ok_or_else(|| Error::new("this actor is not a camera")))
    }

    /// Sets or clears the local rectangle outside which the actor and its children are neither drawn nor picked.
    pub fn set_clip(&mut self, area: Option<Rect>) -> &mut Self {
        self.edit_view(|view| {
            view.clip = area;
            Ok(())
        })
        .drop_idle_view()
    }

    /// Sets how fast the actor and its children scroll with the camera.
    pub fn set_parallax(&mut self, factor: Vec2) -> &mut Self {
        self.edit_view(|view| {
            view.parallax = factor;
            Ok(())
        })
        .drop_idle_view()
    }

    /// Moves the actor so that it and its children are in the middle of the screen.
    pub fn center_on_screen(&mut self) -> &mut Self {
        self.center_along(BVec2::TRUE)
    }

    /// Like [`center_on_screen`](Self::center_on_screen), but moves it only left or right.
    pub fn center_horizontally(&mut self) -> &mut Self {
        self.center_along(BVec2::new(true, false))
    }

    /// Like [`center_on_screen`](Self::center_on_screen), but moves it only up or down.
    pub fn center_vertically(&mut self) -> &mut Self {
        self.center_along(BVec2::new(false, true))
    }

    fn center_along(&mut self, axes: BVec2) -> &mut Self {
        let actor = self.scene.at(self.slot.unwrap_or(NOBODY));
        let (position, to_screen) = (actor.global_position(), actor.global_to_screen());
        let middle = to_screen.transform_point2(actor.subtree_bounds().map_or(position, Rect::center));
        let offset = Vec2::select(axes, self.scene.size() * 0.5 - middle, Vec2::ZERO);
        self.set_global_position(position + to_screen.inverse().transform_vector2(offset))
    }

    pub(crate) fn set_shake(&mut self, offset: Vec2) -> &mut Self {
        self.edit_view(|view| {
            view.shake = offset;
            finite("shake", offset)
        })
    }

    pub(crate) fn stop_shaking(&mut self) -> &mut Self {
        self.set_shake(Vec2::ZERO).drop_idle_view()
    }

    /// Takes away a view that does nothing, since each one costs a draw call.
    fn drop_idle_view(&mut self) -> &mut Self {
        self.apply(|scene, slot| {
            if let Some(View { camera: None, clip: None, parallax: Vec2::ONE, shake: Vec2::ZERO }) =
                scene.views.get(&slot)
            {
                scene.views.remove(&slot);
                scene.transforms.get_mut().edit(slot).set(Local::VIEW, false);
            }
        })
    }

    fn edit_view(&mut self, edit: impl FnOnce(&mut View) -> Result<()>) -> &mut Self {
        self.attempt(|scene, slot| {
            let mut view = scene.views.get(&slot).cloned().unwrap_or_default();
            edit(&mut view)?;
            view.check()?;
            scene.note_change(slot);
            if scene.views.insert(slot, view).is_none() {
                scene.transforms.get_mut().edit(slot).set(Local::VIEW | Local::EXTRAS, true);
            }
            Ok(())
        })
    }
}
