//! The title, the pause menu, and the two ways for a game to end.

use super::{BOW, DODGE, Game, wilds::Wilds};
use tallgrass::{
    prelude::*,
    save::{LoadScreen, SaveScreen},
    ui::{Hint, Options},
};

const FADE: Ticks = secs(0.8);

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Resume,
    Begin,
    Save,
    Load,
    Options,
    Title,
    Quit,
}

pub struct Title;

impl State<Game> for Title {
    fn enter(&mut self, cx: &mut Context<Game>) -> Result<()> {
        cx.audio.music("sound/night.ogg").fade(FADE);
        cx.screen.fade_in(FADE);
        cx.scene.spawn(Actor::sprite(cx.assets.image("title/backdrop.png")?));
        let logo = Actor::sprite(cx.assets.image("title/logo.png")?).anchor(vec2(0.5, 0.0));
        cx.scene.spawn(logo.at(vec2(192.0, 18.0)));
        let glowflies = cx.assets.particles("effects/glowflies.ron")?;
        cx.scene.spawn(Actor::new(glowflies).at(vec2(192.0, 176.0)));
        let items = [
            ("New game", Choice::Begin),
            ("Continue", Choice::Load),
            ("Options", Choice::Options),
            ("Quit", Choice::Quit),
        ];
        cx.script(async move |s| offer(&s, &items, Anchor::Bottom).await);
        Ok(())
    }
}

pub async fn opening(s: Script<Game>) {
    s.fade_in(FADE).await;
    s.say("The beacons have gone out, and the gloom is creeping back. Carry the last ember to all three.").await;
    s.with(|cx| {
        let hints = show_controls(cx);
        cx.after(secs(7.0), move |cx| cx.scene.despawn(hints));
    });
}

fn show_controls(cx: &mut Context<Game>) -> ActorId {
    let hints = [(Action::Confirm, "Sword"), (BOW, "Bow"), (DODGE, "Dodge"), (Action::Menu, "Pause")];
    let hints = Row::new().children(hints.map(|(action, label)| Hint::new(action, label))).gap(Vec2::splat(10.0));
    cx.show(Panel::new().child(hints).anchor(Anchor::Bottom)).actor
}

pub async fn pause(s: Script<Game>) {
    use Choice::*;
    let items = [("Resume", Resume), ("Save", Save), ("Load", Load), ("Options", Options), ("Title screen", Title)];
    let hints = s.with(show_controls);
    offer(&s, &items, Anchor::Center).await;
    s.with(|cx| cx.scene.despawn(hints));
}

pub async fn defeat(s: Script<Game>) {
    s.with(|cx| {
        cx.audio.stop_music(secs(0.3));
        cx.audio.jingle("sound/game_over.ogg");
    });
    s.set_tone(Tone { gray: 200.0, ..Tone::NONE }, secs(2.0)).await;
    s.with(|cx| cx.show(Label::new("Game over").size(32.0).anchor(Anchor::Top).at(vec2(192.0, 36.0))));
    offer(
        &s,
        &[("Continue", Choice::Load), ("Start again", Choice::Begin), ("Title screen", Choice::Title)],
        Anchor::Bottom,
    )
    .await;
}

pub async fn victory(s: Script<Game>) {
    s.with(|cx| {
        cx.audio.stop_music(secs(0.3));
        cx.audio.jingle("sound/victory.ogg");
        cx.screen.flash(Color::WHITE, secs(1.0));
    });
    s.wait(secs(3.5)).await;
    s.fade_out(Color::WHITE, secs(1.5)).await;
    s.with(|cx| cx.replace(Ending));
}

struct Ending;

impl State<Game> for Ending {
    fn enter(&mut self, cx: &mut Context<Game>) -> Result<()> {
        cx.audio.music("sound/day.ogg").fade(secs(2.0));
        cx.scene.spawn(Actor::sprite(cx.assets.image("title/dawn.png")?));
        let (seconds, felled) = (cx.game.time / Ticks::PER_SECOND, cx.game.felled);
        let tally = format!("{}:{:02} in the wilds, and {felled} foes felled.", seconds / 60, seconds % 60);
        let lines = ["The beacons burn, and the sun comes back.".into(), tally];
        cx.show(Label::new("The End").size(32.0).anchor(Anchor::Top).at(vec2(192.0, 20.0)));
        cx.show(Panel::new().children(lines.map(Label::new)).anchor(Anchor::BottomRight));
        cx.script(async |s| {
            s.fade_in(secs(2.0)).await;
            s.pressed(Action::Confirm).await;
            leave_for(&s, Title).await;
        });
        Ok(())
    }
}

/// Shows a menu until the player picks something that leaves it.
async fn offer(s: &Script<Game>, items: &[(&str, Choice)], anchor: Anchor) {
    let mut cursor = 0;
    loop {
        let has_save = s.with(|cx| cx.latest_save().is_some());
        let item = |&(label, choice): &(&str, Choice)| {
            MenuItem::new(label, choice).enabled(has_save || choice != Choice::Load)
        };
        let menu = Menu::new(items.iter().map(item).collect::<Vec<_>>());
        let menu = if items[0].1 == Choice::Resume { menu.on_cancel(Choice::Resume) } else { menu };
        let is_barred = !has_save && items[cursor].1 == Choice::Load;
        let choice = s.choose(menu.starting_at(cursor + usize::from(is_barred)).anchor(anchor)).await;
        cursor = items.iter().position(|&(_, other)| other == choice).unwrap_or(0);
        match choice {
            Choice::Resume => return,
            Choice::Save => _ = s.run(SaveScreen::new()).await,
            Choice::Load => _ = s.run(LoadScreen::new()).await,
            Choice::Options => s.run(Options::new()).await,
            Choice::Begin => return leave_for(s, Wilds::new_game()).await,
            Choice::Title => return leave_for(s, Title).await,
            Choice::Quit => return s.with(|cx| cx.pop()),
        }
    }
}

async fn leave_for(s: &Script<Game>, state: impl State<Game>) {
    s.fade_out(Color::BLACK, FADE).await;
    s.with(|cx| {
        cx.game = Game::default();
        cx.screen.set_tone(Tone::NONE, Ticks(0));
        cx.audio.stop_jingle(FADE);
        cx.replace(state);
    });
}
