//! Items, shops and quests.

use super::{Amounts, Check, Effect, Link, Stat, Target, outline::Pairs, table::record};
use serde::{Deserialize, Deserializer};

/// Something in the bag. How many the player has is in [`Flags`](crate::flags::Flags).
#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Item {
    /// Its id.
    #[serde(skip)]
    pub id: String,
    /// What the player reads.
    pub name: String,
    /// A line or two about it.
    pub description: String,
    /// What it costs. At 0, shops do not buy it.
    pub price: u32,
    /// The part of the bag that it goes in.
    pub pocket: String,
    /// Its picture in lists.
    pub icon: Option<String>,
    /// Whom it is used on. Unless it is written, it follows from the effects.
    pub target: Target,
    /// What it does to each of them.
    pub effects: Vec<Effect>,
    /// Where it may be used, if it does anything there.
    pub usable: Usable,
    /// Whether it can be neither sold nor used up.
    pub key: bool,
    /// The Yarn node that runs when it is used outside battle.
    pub script: Option<String>,
    /// Where it is worn, if it is equipment.
    pub slot: Option<String>,
    /// What a class must have in `equips` to wear it. With none, anyone can.
    pub kind: Option<String>,
    /// What it adds to each stat while it is worn.
    pub stats: Amounts<Stat>,
    /// The sheet that shows its use in battle.
    pub animation: Option<String>,
    /// The sound of its use.
    pub sound: Option<String>,
}

record!(Item, "item", name, description);

/// Where an item may be used.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum Usable {
    /// In battle and out.
    #[default]
    Always,
    /// Only in battle.
    Battle,
    /// Only outside battle.
    Field,
    /// Nowhere.
    Never,
}

impl Default for Item {
    fn default() -> Self {
        Self {
            id: String::new(),
            name: String::new(),
            description: String::new(),
            price: 0,
            pocket: "Items".into(),
            icon: None,
            target: Target::Ally,
            effects: Vec::new(),
            usable: Usable::Always,
            key: false,
            script: None,
            slot: None,
            kind: None,
            stats: Amounts::default(),
            animation: None,
            sound: None,
        }
    }
}

impl Item {
    /// Whether it may be used in battle, and does something there.
    pub fn works_in_battle(&self) -> bool {
        matches!(self.usable, Usable::Always | Usable::Battle) && self.effects.iter().any(|effect| !effect.trains())
    }

    fn check_fields(&mut self, check: &mut Check) {
        check.range("price", self.price, 0..=9_999_999);
        self.effects.iter_mut().for_each(|effect| effect.check(check));
        if !check.is_written("target") {
            self.target = match self.effects.first() {
                Some(Effect::Catch(_) | Effect::Damage(_)) => Target::Foe,
                Some(Effect::Revive(_)) => Target::Fallen,
                Some(Effect::Escape) => Target::User,
                None if self.script.is_some() => Target::User,
                _ => Target::Ally,
            };
        }
        if self.target != Target::Foe && self.effects.iter().any(|effect| matches!(effect, Effect::Catch(_))) {
            check.fault("target", "an item that catches needs `target: Foe`");
        }
        check.amounts("stats", &mut self.stats, -999_999..=999_999);
        if self.slot.is_none() && (self.kind.is_some() || !self.stats.0.is_empty()) {
            check.fault("stats", "equipment needs a `slot`");
        }
        check.node("script", self.script.as_deref());
        check.files([("icon", &self.icon), ("animation", &self.animation), ("sound", &self.sound)]);
    }
}

/// What a shop sells, and what it pays.
#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Shop {
    /// Its id.
    #[serde(skip)]
    pub id: String,
    /// What the player reads.
    pub name: String,
    /// What it sells.
    pub items: Vec<Link<Item>>,
    /// The share of an item's price that it pays. At 0, it buys nothing.
    pub buys_at: f32,
}

record!(Shop, "shop", name);

impl Default for Shop {
    fn default() -> Self {
        Self { id: String::new(), name: String::new(), items: Vec::new(), buys_at: 0.5 }
    }
}

impl Shop {
    fn check_fields(&mut self, check: &mut Check) {
        check.links("items", &mut self.items);
        check.range("buys_at", self.buys_at, 0..=1);
    }
}

/// An entry in the quest log.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Quest {
    /// Its id.
    #[serde(skip)]
    pub id: String,
    /// What the player reads.
    pub name: String,
    /// A line or two about it.
    pub description: String,
    /// The id and the text of each step, as written.
    #[serde(deserialize_with = "in_order")]
    pub steps: Vec<(String, String)>,
}

record!(Quest, "quest", name, description);

fn in_order<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<(String, String)>, D::Error> {
    Pairs::deserialize(from).map(|pairs| pairs.0)
}

impl Quest {
    /// The text of one step, as written. `cx.step_text` translates it.
    pub fn step(&self, id: &str) -> Option<&str> {
        self.steps.iter().find(|(step, _)| step == id).map(|(_, text)| text.as_str())
    }

    fn check_fields(&mut self, check: &mut Check) {
        check.once_each("steps", self.steps.iter().map(|(id, _)| id.as_str()));
    }
}
