//! The pages that a script walks through, and then closes.

use crate::{Cx, look::word};
use tallgrass::{
    prelude::*,
    ui::{Background, Message, NameEntry, NumberPicker, Options, Position},
};

/// The message window: a speaker, questions, other places and backgrounds, and scrolling text.
pub fn messages(cx: &mut Cx) -> Result<()> {
    let greeting = Message::new(cx.translation.markup("greeting", &[])?).portrait(cx.assets.image("art/mossbun.png")?);
    cx.script(async |s| {
        let word = |english| s.with(|cx| word(cx, english));
        s.say(greeting).await;
        if s.ask(word("Would you like some herbs?"), [word("Yes"), word("No")]).await == 0 {
            s.ask(Message::new(word("How many?")).position(Position::Top), NumberPicker::new(1..=99)).await;
        }
        let wind = Message::new(word("The wind rises over the hills."));
        s.say(wind.position(Position::Middle).background(Background::Dim)).await;
        s.say(Message::new(s.with(|cx| cx.translation.text("sunset"))).scrolling_at(4.0)).await;
        s.close(());
    });
    Ok(())
}

/// Name entry, in the letters of the language.
pub fn name(cx: &mut Cx) -> Result<()> {
    let (mut entry, welcome) = (NameEntry::new(word(cx, "What is your name?")).max_letters(8), word(cx, "Welcome,"));
    if let Some(writing) = cx.game.language.writing(&mut cx.assets)? {
        entry = entry.alphabet(writing.alphabet.0, writing.alphabet.1);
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
        s.run(Options::new().without_language()).await;
        s.close(());
    });
    Ok(())
}
