//! Events and their pages.

use crate::{
    Color, Error, Result,
    field::{CharacterId, Location, Traits},
    flags::EventId,
    geom::Direction,
    map::Properties,
    story::yarn::Condition,
};
use std::str::FromStr;

/// Something that changes with the story's flags: an object or a layer of a map, or a node of Yarn.
///
/// ```
/// # use tallgrass::{field::*, prelude::*, story::{Story, commands::Commands, events::*}};
/// # let mut assets = Assets::embedded([("yard.tmx", br#"<map width="9" height="9" tilewidth="16" tileheight="16">
/// # <objectgroup><object name="gate" x="8" y="8"><properties><property name="to" value="lane"/></properties></object>
/// # </objectgroup></map>"#)]);
/// # let story = Story::<()>::compile([("a.yarn", "")], Commands::default()).map_err(|mut all| all.remove(0))?;
/// let map = assets.map("yard.tmx")?; // with an object whose `to` is `lane`
/// let mut field = Field::new(&map, Character::default())?;
/// let events = Event::read_all(&map, "yard", &mut field, &story, &mut assets)?;
/// let page = &events[0].pages[0];
/// assert!(page.trigger == Trigger::Touch && matches!(page.deed, Some(Deed::Door { .. })));
/// # Ok::<(), tallgrass::Error>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Event {
    /// What saves and self switches know it by.
    pub id: EventId,
    /// What its pages change.
    pub subject: Subject,
    /// In the order of their numbers.
    pub pages: Vec<Page>,
    /// Those of its object or its layer.
    pub properties: Properties,
}

/// What an [`Event`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Subject {
    /// An object of the map, which is this character on its field.
    Character(CharacterId),
    /// The layer at this place in [`Map::all_layers`](crate::Map::all_layers). It is there while its one page is live.
    Layer(usize),
    /// A common event: a node with a `trigger` header, which runs on every map.
    Node,
}

/// What an event is like, and does, at one stage of the story.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Page {
    /// What its properties end in, as in `script_2`. The first page's have no number, and it is 1.
    pub number: u8,
    /// What must hold for it to be live.
    pub when: Option<Condition>,
    /// What the character is like.
    pub traits: Traits,
    /// The way that the character turns when the page comes to life.
    pub facing: Option<Direction>,
    /// What sets it off.
    pub trigger: Trigger,
    /// What it then does.
    pub deed: Option<Deed>,
    /// The sound that it starts with.
    pub sound: Option<String>,
    /// How many cells ahead it spots the hero, which sets it off too.
    pub sight: u32,
    /// What it sheds in the dark.
    pub light: Option<Light>,
}

/// A light on a map.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Light {
    /// In pixels.
    pub radius: f32,
    /// What it adds at its middle.
    pub color: Color,
}

impl Light {
    const LARGEST: f32 = 4096.0;
    const FLAME: Color = Color::rgb(224, 136, 32);

    /// There is none without a radius.
    pub(crate) fn new(radius: Option<f32>, color: Option<Color>) -> Result<Option<Self>> {
        match radius.unwrap_or(0.0) {
            0.0 => Ok(None),
            radius @ 0.0..=Self::LARGEST => Ok(Some(Self { radius, color: color.unwrap_or(Self::FLAME) })),
            other => Err(Error::new(format!("a light's radius is 0 to {} pixels, not {other}", Self::LARGEST))),
        }
    }
}

/// What sets a [`Page`] off.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Trigger {
    /// The player presses Confirm at it.
    #[default]
    Action,
    /// The hero walks into it, or on to it.
    Touch,
    /// The same, or it walks into the hero.
    EventTouch,
    /// It runs again and again while it is live, and the player waits.
    Autorun,
    /// It runs again and again while it is live, beside all else.
    Parallel,
}

/// What a [`Page`] does.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Deed {
    /// Plays the node of Yarn with this title.
    Script(String),
    /// Takes the hero somewhere.
    Door {
        /// The map, as [`transfer`](crate::story::commands::transfer) takes it, unless it is the same one.
        map: Option<String>,
        /// The place there.
        spot: Location,
    },
    /// Takes the hero aboard: it is a vehicle.
    Board {
        /// The mark of the cells that it travels on.
        mark: String,
        /// What plays meanwhile.
        music: Option<String>,
    },
}

impl Event {
    /// The character that it is, if it is an object.
    pub fn character(&self) -> Option<CharacterId> {
        if let Subject::Character(id) = self.subject { Some(id) } else { None }
    }

    /// The place in `pages` of the last one whose condition holds.
    pub(crate) fn live_page(&self, mut holds: impl FnMut(&Condition) -> Result<bool>) -> Result<Option<usize>> {
        for (place, page) in self.pages.iter().enumerate().rev() {
            if page.when.as_ref().map_or(Ok(true), &mut holds).map_err(|error| self.properties.locate(error))? {
                return Ok(Some(place));
            }
        }
        Ok(None)
    }
}

impl FromStr for Trigger {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let names = ["action", "touch", "event_touch", "autorun", "parallel"];
        let all = [Self::Action, Self::Touch, Self::EventTouch, Self::Autorun, Self::Parallel];
        super::keys::one_of("trigger", name, names, all)
    }
}
