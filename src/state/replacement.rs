//! Opening a stock screen, or whatever a game has put in its place.

use super::{Context, Reply, Script, State, StateStack};
use std::{
    any::{Any, type_name},
    rc::Rc,
};

/// Opens what stands in for the screen `S`.
type Opener<G, S, R> = Box<dyn Fn(&mut Context<G>, S) -> Reply<R>>;

/// The [`Opener`] of any one screen.
#[derive(Clone)]
pub(crate) struct Replacement(Rc<dyn Any>);

impl Replacement {
    pub fn new<G: 'static, R: 'static, S: State<G, R>, T: State<G, R>>(make: impl Fn(S) -> T + 'static) -> Self {
        let opener: Opener<G, S, R> = Box::new(move |cx, stock| cx.push(make(stock)));
        Self(Rc::new(opener))
    }
}

impl<G: 'static> Context<G> {
    /// Like [`push`](StateStack::push), but if the game has [replaced](crate::rpg::screens::Screens::replace) the screen,
    /// it opens the game's.
    pub fn open<R: 'static, S: State<G, R>>(&mut self, screen: S) -> Reply<R> {
        match self.replacements.iter().rev().find_map(|it| it.0.clone().downcast::<Opener<G, S, R>>().ok()) {
            Some(opener) => opener(self, screen),
            None => self.push(screen),
        }
    }
}

impl<G: 'static> Script<G> {
    /// Like [`Script::run`], for a screen that the game may have [replaced](crate::rpg::screens::Screens::replace).
    pub async fn open<R: 'static, S: State<G, R>>(&self, screen: S) -> R {
        let reply = self.with(|cx| cx.open(screen));
        self.result_of(reply, type_name::<S>()).await
    }
}
