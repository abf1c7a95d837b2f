//! The stock options screen.

mod capture;

use super::{
    Anchor, Button, Column, Control, Menu, MenuItem, Modal, Panel, Picker, Place, Response, Slider, Tabs, Toast,
    Toggle, WidgetId, modal::shade,
};
use crate::{
    Result, Settings, TextSpeed,
    input::{Action, Device, Rebinding},
    state::{Context, Script, State, StateStack},
};
use capture::Capture;

/// A state in which the player changes [`Settings`]: volumes, the language, text speed, the window, gentler flashes and shakes, and
/// the button of every action that the game has bound. Changes apply at once.
///
/// All of its words, and the names of actions and buttons, go through [`Translation::word`](crate::Translation::word).
///
/// ```
/// # use tallgrass::{prelude::*, ui::Options};
/// # fn update(cx: &mut Context) {
/// cx.push(Options::new());
/// # }
/// ```
pub struct Options<G = ()> {
    /// Each keeps one widget and one setting in step.
    links: Vec<Link<G>>,
    controls: Controls,
    /// The device whose buttons `controls` lists.
    listed: Device,
    back: WidgetId<Button>,
    language: WidgetId<Picker<String>>,
    /// Whether it takes the place of itself in another language, and so opens where that was.
    is_reopened: bool,
    hides_language: bool,
}

/// The list of actions, in which `None` is the entry that resets them all.
type Controls = WidgetId<Menu<Option<Action>>>;
type Link<G> = Box<dyn Fn(&mut Context<G>)>;

impl<G> Default for Options<G> {
    fn default() -> Self {
        let (links, controls, listed, back, language, is_reopened, hides_language) = Default::default();
        Self { links, controls, listed, back, language, is_reopened, hides_language }
    }
}

impl<G: 'static> Options<G> {
    /// The screen, ready to be pushed.
    pub fn new() -> Self {
        Self::default()
    }

    /// Leaves out the choice of language, for a game that has more to do when that changes, such as loading a font.
    #[must_use]
    pub fn without_language(self) -> Self {
        Self { hides_language: true, ..self }
    }

    /// Shows the widget that `make` makes from a label and the setting's value, and links the two.
    fn row<W: Control<Value: Copy + PartialEq>>(
        &mut self,
        cx: &mut Context<G>,
        label: &str,
        setting: fn(&mut Settings) -> &mut W::Value,
        make: impl Fn(&str, W::Value) -> W + 'static,
    ) -> WidgetId<W> {
        let label = cx.translation.word(label).to_owned();
        let widget = make(&label, *setting(&mut cx.settings));
        let widget = cx.show(widget);
        self.links.push(Box::new(move |cx| {
            if let Some(value) = cx.changed(widget) {
                *setting(&mut cx.settings) = value;
            }
            // A setting can also change behind the screen's back, as F11 changes full screen.
            let value = *setting(&mut cx.settings);
            if cx.widget(widget).and_then(W::value) != Some(value) {
                cx.edit(widget, |widget| *widget = make(&label, value));
            }
        }));
        widget
    }

    fn sound_page(&mut self, cx: &mut Context<G>) -> impl Place + use<G> {
        let volume = |label: &str, value| Slider::new(label, value, 0.0..=1.0).percent();
        Column::new()
            .child(self.row(cx, "Volume", |settings| &mut settings.master_volume, volume))
            .child(self.row(cx, "Music", |settings| &mut settings.music_volume, volume))
            .child(self.row(cx, "Ambience", |settings| &mut settings.ambience_volume, volume))
            .child(self.row(cx, "Effects", |settings| &mut settings.effects_volume, volume))
    }

    fn display_page(&mut self, cx: &mut Context<G>) -> impl Place + use<G> {
        let speeds = TextSpeed::ALL.map(|speed| (cx.translation.word(&format!("{speed:?}")).to_owned(), speed));
        let speed = move |label: &str, value| Picker::new(label, value, speeds.clone());
        let auto = cx.translation.word("Auto").to_owned();
        let scale = move |label: &str, value| {
            let scales = (1..=8).map(|scale| (format!("{scale}x"), Some(scale)));
            Picker::new(label, value, [(auto.clone(), None)].into_iter().chain(scales))
        };
        let toggle = |label: &str, value| Toggle::new(label, value);
        let languages: Vec<_> = cx.translation.languages().map(|(code, name)| (name, code.to_owned())).collect();
        let mut page = Column::new().placed();
        if languages.len() > 1 && !self.hides_language {
            let picker = Picker::new(cx.translation.word("Language"), cx.translation.language().to_owned(), languages);
            self.language = cx.show(picker);
            page = page.child(self.language);
        }
        page.child(self.row(cx, "Text speed", |settings| &mut settings.text_speed, speed))
            .child(self.row(cx, "Window scale", |settings| &mut settings.window_scale, scale))
            .child(self.row(cx, "Full screen", |settings| &mut settings.fullscreen, toggle))
            .child(self.row(cx, "Gentle flashes and shakes", |settings| &mut settings.gentle_effects, toggle))
    }
}

/// The pad if that is in use, or else the keyboard.
fn listed_device<G>(cx: &Context<G>) -> Device {
    if cx.input.device() == Device::Pad { Device::Pad } else { Device::Keyboard }
}

/// Fills the menu with every action and its button.
fn list_controls<G: 'static>(cx: &mut Context<G>, menu: Controls) {
    let item = |action: Action| {
        let button = cx.input.button(action, listed_device(cx)).map_or("-".into(), |button| cx.input.label(button));
        MenuItem::new(cx.translation.word(action.name()), Some(action)).detail(cx.translation.word(&button))
    };
    let reset = MenuItem::new(cx.translation.word("Reset controls"), None);
    let items: Vec<_> = cx.input.actions().into_iter().map(item).chain([reset]).collect();
    cx.edit(menu, |menu| menu.set_items(items));
}

async fn rebind<G: 'static>(s: &Script<G>, action: Action) {
    let capture =
        s.with(|cx| Capture::new(["Press a button for", action.name()].map(|words| cx.translation.word(words))));
    let Some(button) = s.run(Modal::new(capture).dimmed()).await else { return };
    s.with(|cx| {
        if !cx.rebind(action, button) {
            cx.sound(Response::Refused);
            cx.show(Toast::new(cx.translation.word("That button cannot be used.")));
        }
    });
}

async fn reset_controls<G: 'static>(s: &Script<G>) {
    if s.confirm(s.with(|cx| cx.translation.word("Reset all controls?").to_owned())).await {
        s.with(|cx| {
            cx.settings.rebinding = Rebinding::default();
            cx.apply_settings();
        });
    }
}

impl<G: 'static> State<G> for Options<G> {
    fn enter(&mut self, cx: &mut Context<G>) -> Result<()> {
        cx.scene.spawn(shade());
        let mut tabs = Tabs::new(["Sound", "Display", "Controls"].map(|tab| cx.translation.word(tab)));
        tabs.index = self.is_reopened.into();
        let (sound, display) = (self.sound_page(cx), self.display_page(cx));
        self.controls = cx.show(Menu::selection([MenuItem::new("", None)]).rows(5).tall());
        self.listed = listed_device(cx);
        list_controls(cx, self.controls);
        self.back = cx.show(Button::new(cx.translation.word("Back")).anchor(Anchor::Right));
        let line = cx.fonts.layout("", &cx.theme.text).line_height() + cx.theme.gap.y;
        let panel = Panel::new().child(tabs).child(sound.tall()).child(display.tall()).child(self.controls);
        let height = 7.0 * line + 14.0 + 2.0 * cx.theme.padding.y;
        cx.show(panel.child(self.back).width(cx.scene.size().x.min(280.0)).height(height));
        if self.is_reopened {
            cx.lay_out_widgets();
            cx.set_focus(self.language);
        }
        Ok(())
    }

    fn update(&mut self, cx: &mut Context<G>) -> Result<()> {
        self.links.iter().for_each(|link| link(cx));
        let controls = self.controls;
        if std::mem::replace(&mut self.listed, listed_device(cx)) != self.listed {
            list_controls(cx, controls);
        }
        if let Some(language) = cx.changed(self.language) {
            cx.settings.language = Some(language);
            cx.apply_settings();
            cx.replace(Self { is_reopened: true, ..Self::default() });
        } else if let Some(choice) = cx.chosen(controls) {
            cx.script(async move |s| {
                match choice {
                    Some(action) => rebind(&s, action).await,
                    None => reset_controls(&s).await,
                }
                s.with(|cx| list_controls(cx, controls));
            });
        } else if cx.chosen(self.back).is_some() {
            cx.pop();
        } else if cx.input.pressed(Action::Cancel) {
            cx.sound(Response::Cancelled);
            cx.pop();
        }
        Ok(())
    }
}
