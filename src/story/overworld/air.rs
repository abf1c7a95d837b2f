//! A map's light and weather.

use super::{Site, World};
use crate::{
    Color, Error, Map, Result, Ticks,
    error::OrNote,
    field::{CharacterId, FieldView},
    geom::{Vec2, vec2},
    scene::{Actor, ActorId, Scene, Shape},
    screen::Weather,
    state::Context,
    story::events::{Event, Light, is_event},
};

/// A light is carried this far above the feet.
const HELD: Vec2 = vec2(0.0, -8.0);
const GLOW: Color = Color::rgb(255, 236, 200);
/// How many pixels the hero's glow grows or shrinks by in a tick.
const GLOW_SPEED: f32 = 2.0;

/// What the properties of a map and its plain objects say.
pub(super) struct Air {
    dark: Option<Color>,
    is_outdoors: bool,
    weather: Option<(Weather, f32)>,
    lamps: Vec<(Vec2, Light)>,
}

/// The actors that light a map.
pub(super) struct Lighting {
    air: Air,
    daylight: Color,
    /// It holds the rest, and is hidden in full light, where it would cost a pass for nothing.
    group: ActorId,
    darkness: ActorId,
    lights: ActorId,
    /// The hero's, and its radius so far.
    glow: (ActorId, Option<f32>),
    /// For each event that has a light on any page, its place and an actor.
    carried: Vec<(usize, ActorId)>,
    shown: Option<Color>,
}

impl Air {
    /// Whatever is at fault is noted, and left out.
    pub fn read(map: &Map, faults: &mut Vec<Error>) -> Self {
        let mut lamps = Vec::new();
        for object in map.objects().filter(|object| !is_event(object)) {
            let properties = &object.properties;
            let light = properties
                .get_any_case("light")
                .and_then(|radius| Light::new(radius, properties.color("light_color")?));
            let light = light.map_err(|error| properties.locate(error)).or_note(faults).flatten();
            lamps.extend(light.map(|light| (object.bounds().center(), light)));
        }
        let properties = &map.properties;
        let weather = properties.get_any_case::<&str>("weather").or_note(faults).flatten();
        let weather = weather.filter(|text| !text.trim().is_empty()).map(weather_of);
        Self {
            dark: properties.color("dark").or_note(faults).flatten(),
            is_outdoors: properties.get_any_case("outdoors").or_note(faults).flatten().unwrap_or_default(),
            weather: weather.and_then(|weather| weather.map_err(|error| properties.locate(error)).or_note(faults)),
            lamps,
        }
    }
}

/// From the like of `rain 5`.
fn weather_of(text: &str) -> Result<(Weather, f32)> {
    let kinds = [("none", Weather::None), ("rain", Weather::Rain), ("storm", Weather::Storm), ("snow", Weather::Snow)];
    let (name, power) = text.trim().split_once(' ').unwrap_or((text.trim(), "5"));
    let kind = kinds.iter().find(|(other, _)| other.eq_ignore_ascii_case(name));
    let (_, kind) = kind.ok_or_else(|| Error::unknown("weather", name, kinds.map(|(name, _)| name)))?;
    let power = power.trim().parse().ok().filter(|power| (0.0..=100.0).contains(power));
    Ok((*kind, power.ok_or_else(|| Error::new(format!("`{text}` needs a power from 0 to 100, as in `rain 5`")))?))
}

impl Lighting {
    /// Balloons stay bright.
    pub fn spawn(air: Air, events: &[Event], view: &FieldView, scene: &mut Scene) -> Self {
        let group = scene.spawn_under(view.camera(), Actor::group());
        scene.actor_mut(group).place_behind(view.sky()).set_hidden(true);
        let darkness = scene.spawn_under(group, Actor::new(Shape::Darkness).tangible(false));
        let lights = scene.spawn_under(group, Actor::group());
        let mut light = |radius, color, at| {
            scene.spawn_under(lights, Actor::new(Shape::Light(radius)).color(color).at(at).tangible(false))
        };
        air.lamps.iter().for_each(|&(at, lamp)| _ = light(lamp.radius, lamp.color, at));
        let lit = (0..events.len()).filter(|&index| events[index].pages.iter().any(|page| page.light.is_some()));
        let carried = lit.map(|index| (index, light(0.0, GLOW, Vec2::ZERO))).collect();
        let glow = (light(0.0, GLOW, Vec2::ZERO), None);
        Self { air, daylight: Color::WHITE, group, darkness, lights, glow, carried, shown: None }
    }

    fn ambient(&self) -> Color {
        let (dark, sky) = (self.air.dark.unwrap_or(Color::WHITE), self.daylight);
        let times = |left: u8, right: u8| (u16::from(left) * u16::from(right) / 255) as u8;
        Color::rgb(times(dark.r, sky.r), times(dark.g, sky.g), times(dark.b, sky.b))
    }
}

impl Site {
    /// The light that falls everywhere.
    pub fn ambient(&self) -> Color {
        self.lighting.ambient()
    }

    /// The light of the hour, if this map is `outdoors`.
    pub fn daylight(&self) -> Option<Color> {
        self.lighting.air.is_outdoors.then_some(self.lighting.daylight)
    }

    pub fn set_daylight(&mut self, color: Color) {
        self.lighting.daylight = if self.lighting.air.is_outdoors { color } else { Color::WHITE };
    }

    pub fn set_glow(&mut self, radius: Option<f32>) {
        self.flow.glow = radius;
    }

    pub(super) fn show_lights<G>(&mut self, world: &World<G>, is_new_tick: bool, scene: &mut Scene) {
        let usual = if self.lighting.air.dark.is_some() { world.glow } else { 0.0 };
        self.light_up(self.flow.glow.unwrap_or(usual), if is_new_tick { GLOW_SPEED } else { 0.0 }, scene);
    }

    fn light_up(&mut self, glow: f32, most_change: f32, scene: &mut Scene) {
        let (ambient, lighting) = (self.ambient(), &mut self.lighting);
        if lighting.shown.replace(ambient) != Some(ambient) {
            // Lamps come on as the light goes, and are at their full by the time that half of it has.
            let lack = 1.0 - f32::from(ambient.r.max(ambient.g)) / 255.0;
            scene.actor_mut(lighting.group).set_hidden(ambient == Color::WHITE);
            scene.actor_mut(lighting.darkness).set_color(ambient);
            scene.actor_mut(lighting.lights).set_opacity((2.0 * lack).min(1.0));
        }
        let radius = lighting.glow.1.map_or(glow, |shown| glow.clamp(shown - most_change, shown + most_change));
        lighting.glow.1 = Some(radius);
        if ambient == Color::WHITE {
            return;
        }
        let mut carry = |actor, id, light: Option<Light>| {
            let Light { radius, color } = light.unwrap_or(Light { radius: 0.0, color: GLOW });
            let mut actor = scene.actor_mut(actor);
            actor.set_shape(Shape::Light(radius)).set_color(color).set_position(self.field.position(id).round() + HELD);
        };
        carry(self.lighting.glow.0, CharacterId::HERO, Some(Light { radius, color: GLOW }));
        for &(index, actor) in &self.lighting.carried {
            if let Some(id) = self.events[index].character() {
                carry(actor, id, self.page(index).and_then(|page| page.light));
            }
        }
    }
}

/// Starts the weather of a map that has just been entered, or ends that of the last. A script's own goes on.
pub(super) fn change_weather<G: 'static>(cx: &mut Context<G>) -> Result<()> {
    let site = Site::of(&mut cx.site)?;
    let weather = site.lighting.air.weather;
    let had_weather = std::mem::replace(&mut site.flow.has_weather, weather.is_some());
    if let Some((kind, power)) = weather.or(had_weather.then_some((Weather::None, 0.0))) {
        cx.screen.set_weather(kind, power, Ticks(0));
    }
    Ok(())
}
