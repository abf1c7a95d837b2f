//! Awaiting the screen's effects.

use super::Script;
use crate::{
    Color, Ticks,
    screen::{Picture, Placement, Screen, Tone, Transition, Weather},
};

/// Each of these starts the [`Screen`] effect of the same name, and waits for its end. To go on meanwhile, start it
/// through [`Script::with`] instead.
impl<G: 'static> Script<G> {
    /// Fades the screen to a colour.
    pub async fn fade_out(&self, color: Color, duration: Ticks) {
        self.transition_out(Transition::Fade, color, duration).await;
    }

    /// Fades the screen back in.
    pub async fn fade_in(&self, duration: Ticks) {
        self.transition_in(Transition::Fade, duration).await;
    }

    /// Covers the screen with a colour, in a pattern.
    pub async fn transition_out(&self, transition: Transition, color: Color, duration: Ticks) {
        self.effect(|screen| screen.transition_out(transition, color, duration), Screen::is_fading).await;
    }

    /// Uncovers the screen, in a pattern.
    pub async fn transition_in(&self, transition: Transition, duration: Ticks) {
        self.effect(|screen| screen.transition_in(transition, duration), Screen::is_fading).await;
    }

    /// Flashes the screen.
    pub async fn flash(&self, color: Color, duration: Ticks) {
        self.effect(|screen| screen.flash(color, duration), Screen::is_flashing).await;
    }

    /// Changes the world's tone.
    pub async fn set_tone(&self, tone: Tone, duration: Ticks) {
        self.effect(|screen| screen.set_tone(tone, duration), Screen::is_tone_changing).await;
    }

    /// Shakes the world, and waits until it is back in place.
    pub async fn shake(&self, power: f32, speed: f32, duration: Ticks) {
        self.effect(|screen| screen.shake(power, speed, duration), Screen::is_shaking).await;
    }

    /// Changes the weather.
    pub async fn set_weather(&self, weather: Weather, power: f32, duration: Ticks) {
        self.effect(|screen| screen.set_weather(weather, power, duration), Screen::is_weather_changing).await;
    }

    /// Moves, scales and fades a picture. The wait also ends if it is erased.
    pub async fn move_picture(&self, number: u16, to: Placement, duration: Ticks) {
        let is_moving = |screen: &Screen| screen.picture(number).is_some_and(Picture::is_moving);
        self.effect(|screen| screen.move_picture(number, to, duration), is_moving).await;
    }

    /// Changes a picture's tone. The wait also ends if it is erased.
    pub async fn set_picture_tone(&self, number: u16, tone: Tone, duration: Ticks) {
        let is_changing = |screen: &Screen| screen.picture(number).is_some_and(Picture::is_tone_changing);
        self.effect(|screen| screen.set_picture_tone(number, tone, duration), is_changing).await;
    }

    async fn effect(&self, start: impl FnOnce(&mut Screen), is_running: impl Fn(&Screen) -> bool) {
        self.with(|cx| start(&mut cx.screen));
        self.until(|cx| !is_running(&cx.screen)).await;
    }
}
