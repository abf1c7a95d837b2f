//! The pages whose widgets stay on screen.

use crate::{
    Cx, frame,
    look::{icon, word},
    stars::Stars,
};
use tallgrass::{
    prelude::*,
    ui::{Button, Control, Grid, Picker, Picture, Slider, Tabs, Toast, Toggle},
};

/// Calls `action` each time that the player chooses with `widget`.
fn on<W: Control>(cx: &mut Cx, widget: WidgetId<W>, action: impl Fn(&mut Cx, W::Value) + 'static) {
    cx.every(Ticks(1), move |cx| cx.chosen(widget).into_iter().for_each(|value| action(cx, value)));
}

/// Rows, columns, a grid, a picture, and bars that tween.
pub fn status(cx: &mut Cx) -> Result<()> {
    let health = ProgressBar::new(40.0, 40.0).color_below(0.5, "#f0b838".parse()?).color_below(0.2, "#e24646".parse()?);
    let health = cx.show(health);
    let experience = ProgressBar::new(3.0, 10.0).color("#54a0f4".parse()?);
    let bars = Grid::new(2).child(word(cx, "Health")).child(health).child(word(cx, "Experience")).child(experience);
    let name = Row::new().child(Label::new(word(cx, "Mossbun")).accent().wide()).child(word(cx, "Level 12"));
    let portrait = Picture::new(cx.assets.image("art/mossbun.png")?);
    let head = Row::new().child(portrait).child(Column::new().child(name).child(bars).wide());

    let stats = [("Attack", "17"), ("Defence", "9"), ("Speed", "21"), ("Luck", "4")]
        .map(|(stat, value)| Row::new().child(Label::new(word(cx, stat)).dim().wide()).child(value));
    let buttons = [("Hurt", -14.0), ("Heal", 40.0)].map(|(label, change)| {
        let button = cx.show(Button::new(word(cx, label)));
        on(cx, button, move |cx, ()| {
            let value = cx.widget(health).map_or(0.0, |bar| bar.value);
            cx.tween(Tween::progress(health, (value + change).clamp(0.0, 40.0), secs(0.5)));
        });
        button
    });
    let stats = Grid::new(2).children(stats).gap(vec2(20.0, 0.0));
    let buttons = Row::new().children(buttons).anchor(Anchor::Center);
    frame(cx, Panel::new().child(head).child(stats).child(buttons).gap(vec2(0.0, 4.0)).width(280.0));
    Ok(())
}

/// Tabs over a list with icons and help, a grid, and a list of 10,000.
pub fn lists(cx: &mut Cx) -> Result<()> {
    let wares = [
        ("Potion", 20, "Heals 20 points."),
        ("Ether", 60, "Restores magic."),
        ("Sword", 900, "More than you can pay."),
        ("Shield", 150, "Dented, but sound."),
        ("Herb", 8, "Cures poison."),
        ("Key", 45, "Opens one door."),
    ];
    let (mut shop, mut bag) = (Vec::new(), Vec::new());
    for (index, (name, price, help)) in wares.into_iter().enumerate() {
        let item = MenuItem::new(word(cx, name), word(cx, name)).icon(icon(cx, index)?);
        bag.push(item.clone().detail((9 - index).to_string()));
        shop.push(item.detail(format!("{price} G")).help(word(cx, help)).enabled(price < 500));
    }
    let entry = word(cx, "Entry");
    let ledger = Menu::from_fn(10_000, move |index| {
        let label = format!("{entry} {}", index + 1);
        MenuItem::new(&label, label.clone())
    });
    let bag = Menu::selection(bag.iter().cycle().take(30).cloned()).columns(2).rows(6);
    // One height for all, so that the panel stands still as the tabs turn.
    let height = 6.0 * cx.fonts.layout("", &cx.theme.text).line_height() + 5.0;
    let menus =
        [Menu::selection(shop).rows(5), bag, ledger.rows(6).without_panel()].map(|menu| cx.show(menu.height(height)));
    for menu in menus {
        on(cx, menu, |cx, name| _ = cx.show(Toast::new(name).lasting(secs(1.0)).anchor(Anchor::BottomRight)));
    }
    let tabs = Tabs::new(["Shop", "Bag", "Ledger"].map(|tab| word(cx, tab)));
    frame(cx, Panel::new().child(tabs).children(menus).width(264.0));
    Ok(())
}

/// Settings rows, a widget of the game's own, buttons, a toast and a confirm box.
pub fn buttons(cx: &mut Cx) -> Result<()> {
    let save = cx.show(Button::new(word(cx, "Save")));
    let load = cx.show(Button::new(word(cx, "Load")).enabled(false));
    let delete = cx.show(Button::new(word(cx, "Delete")));
    on(cx, save, |cx, ()| _ = cx.show(Toast::new(word(cx, "Game saved."))));
    on(cx, delete, |cx, ()| {
        let (question, toast) = (word(cx, "Delete this game for good?"), Toast::new(word(cx, "Deleted.")));
        cx.script(async |s| {
            if s.confirm(question).await {
                s.with(|cx| cx.show(toast));
            }
        });
    });
    let difficulties = ["Easy", "Normal", "Hard"].map(|name| (word(cx, name), name));
    let panel = Panel::new()
        .child(Slider::new(word(cx, "Party size"), 3.0, 1.0..=6.0).steps(5))
        .child(Toggle::new(word(cx, "Always run"), true))
        .child(Picker::new(word(cx, "Difficulty"), "Normal", difficulties))
        .child(Stars::new(word(cx, "Rating"), 3))
        .child(Row::new().children([save, load, delete]).margin(vec2(0.0, 3.0)).anchor(Anchor::Center));
    frame(cx, panel);
    Ok(())
}

/// Colours, motion, icons, sizes and wrapping.
pub fn text(cx: &mut Cx) -> Result<()> {
    let lines = ["colours", "waving", "shaking", "icons", "sizes", "wrapping"];
    let labels = lines.map(|line| cx.translation.markup(line, &[]).map(Label::markup));
    frame(cx, Panel::new().children(labels.into_iter().collect::<Result<Vec<_>>>()?).width(300.0));
    Ok(())
}

/// Music, and an effect at any pitch and pan.
pub fn sound(cx: &mut Cx) -> Result<()> {
    let music = cx.show(Toggle::new(word(cx, "Music"), cx.audio.playing() != Default::default()));
    let pitch = cx.show(Slider::new(word(cx, "Pitch"), 1.0, 0.5..=2.0).steps(6));
    let pan = cx.show(Slider::new(word(cx, "Pan"), 0.0, -1.0..=1.0).steps(8));
    let play = cx.show(Button::new(word(cx, "Play a sound")).anchor(Anchor::Center).margin(vec2(0.0, 3.0)));
    cx.every(Ticks(1), move |cx| match cx.changed(music) {
        Some(true) => _ = cx.audio.music("sounds/tune.ogg").fade(secs(0.5)),
        Some(false) => cx.audio.stop_music(secs(0.5)),
        None => {}
    });
    on(cx, play, move |cx, ()| {
        let [pitch, pan] = [pitch, pan].map(|slider| cx.widget(slider).map_or(0.0, |slider| slider.value));
        cx.audio.effect("sounds/chime.wav").pitch(pitch).pan(pan);
    });
    frame(cx, Panel::new().child(music).child(pitch).child(pan).child(play).width(220.0));
    Ok(())
}
