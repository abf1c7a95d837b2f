//! The pages that a script walks through, and then closes.

use crate::{Cx, look::word};
use tallgrass::{
    prelude::*,
    ui::{Background, Message, NameEntry, NumberPicker, Options, Position},
};

const GREETING: &str = "Mossbun: Oh![pause=300/] A visitor. Hardly anyone comes through the [color=green]tall \
    grass[/color] these days, and those who do are [wave]always[/wave] in a hurry.";

/// The message window: a speaker, questions, other places and backgrounds, and scrolling text.
pub fn messages(cx: &mut Cx) -> Result<()> {
    let greeting = Message::new(Markup::parse(&word(cx, GREETING))?).portrait(cx.assets.image("art/mossbun.png")?);
    cx.script(async |s| {
        let word = |english| s.with(|cx| word(cx, english));
        s.say(greeting).await;
        if s.ask(word("Would you like some herbs?"), [word("Yes"), word("No")]).await == 0 {
            s.ask(Message::new(word("How many?")).position(Position::Top), NumberPicker::new(1..=99)).await;
        }
        // Dark ink suits parchment, but not a dark band or the bare scene.
        let ink = s.with(|cx| {
            let light = TextStyle { color: Color::WHITE, shadow: Some(Color::BLACK), ..cx.theme.text.clone() };
            std::mem::replace(&mut cx.theme.text, light)
        });
        let wind = Message::new(word("The wind rises over the hills."));
        s.say(wind.position(Position::Middle).background(Background::Dim)).await;
        s.say(Message::new(word("The sun went down,\nand the meadow slept.")).scrolling_at(4.0)).await;
        s.with(|cx| cx.theme.text = ink);
        s.close(());
    });
    Ok(())
}

/// Name entry, in the letters of the language.
pub fn name(cx: &mut Cx) -> Result<()> {
    let (mut entry, welcome) = (NameEntry::new(word(cx, "What is your name?")).max_letters(8), word(cx, "Welcome,"));
    if let Some(translation) = cx.game.language.translation(&mut cx.assets)? {
        entry = entry.alphabet(translation.alphabet.0, translation.alphabet.1);
    }
    cx.script(async move |s| {
        let name = s.choose(entry).await;
        s.say(format!("{welcome} {name}")).await;
        s.close(());
    });
    Ok(())
}

/// The stock options screen.
pub fn options(cx: &mut Cx) -> Result<()> {
    cx.script(async |s| {
        s.run(Options::new()).await;
        s.close(());
    });
    Ok(())
}
