//! What only a few actors have, kept beside the columns.

use super::{Effect, slots::Slot};
use crate::Image;
use rustc_hash::{FxHashMap, FxHashSet};
use std::{any::Any, rc::Rc};

#[derive(Default)]
pub(crate) struct Extra {
    pub name: Option<Rc<str>>,
    /// At most one value of each type.
    data: Vec<Box<dyn Any>>,
    pub effect: Option<Effect>,
    pub collision_mask: Option<Image>,
}

impl Extra {
    pub fn data<T: Any>(&self) -> Option<&T> {
        self.data.iter().find_map(|value| value.downcast_ref())
    }

    pub fn data_mut<T: Any>(&mut self) -> Option<&mut T> {
        self.data.iter_mut().find_map(|value| value.downcast_mut())
    }

    pub fn set_data<T: Any>(&mut self, value: T) {
        self.take_data::<T>();
        self.data.push(Box::new(value));
    }

    pub fn take_data<T: Any>(&mut self) -> Option<T> {
        let index = self.data.iter().position(|value| value.is::<T>())?;
        self.data.swap_remove(index).downcast().ok().map(|value| *value)
    }
}

#[derive(Default)]
pub(crate) struct Extras {
    by_slot: FxHashMap<Slot, Extra>,
    by_name: FxHashMap<Rc<str>, FxHashSet<Slot>>,
}

impl Extras {
    pub fn get(&self, slot: Slot) -> Option<&Extra> {
        self.by_slot.get(&slot)
    }

    /// To change the name, use `remove` and `insert`.
    pub fn entry(&mut self, slot: Slot) -> &mut Extra {
        self.by_slot.entry(slot).or_default()
    }

    pub fn insert(&mut self, slot: Slot, extra: Extra) {
        if let Some(name) = &extra.name {
            self.by_name.entry(name.clone()).or_default().insert(slot);
        }
        self.by_slot.insert(slot, extra);
    }

    pub fn remove(&mut self, slot: Slot) -> Extra {
        let extra = self.by_slot.remove(&slot).unwrap_or_default();
        if let Some(name) = &extra.name
            && let Some(slots) = self.by_name.get_mut(name)
            && slots.remove(&slot)
            && slots.is_empty()
        {
            self.by_name.remove(name);
        }
        extra
    }

    pub fn named(&self, name: &str) -> Option<&FxHashSet<Slot>> {
        self.by_name.get(name)
    }
}
