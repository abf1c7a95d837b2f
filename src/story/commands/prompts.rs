//! Questions that options cannot ask. The line before each stays up while the player answers.

use super::{Commands, ItemId, Question, Variable, Wait};
use crate::{
    Error, Result,
    state::Context,
    ui::{Menu, MenuItem, NumberPicker},
};

pub(super) fn add_to<G: 'static>(commands: &mut Commands<G>) {
    commands.add("ask_number", ask_number).add("ask_item", ask_item);
}

/// `<<ask_number $nights 1 14>>` has the player pick a number from the first to the second.
pub fn ask_number<G: 'static>(
    cx: &mut Context<G>,
    question: Question,
    answer: Variable,
    least: u32,
    most: u32,
) -> Result<Wait> {
    if most < least {
        return Err(Error::new(format!("there is no number from {least} up to {most}")));
    }
    Ok(Wait::prompt(cx.background(async move |s| {
        let number = s.ask(question.0, NumberPicker::new(least..=most)).await;
        s.with(|cx| answer.set(&mut cx.flags, number))
    })))
}

/// `<<ask_item $gift>>` has the player pick one of their items, or of those that are listed after the variable. The
/// answer is its id, or `""` if they back out or have none.
pub fn ask_item<G: 'static>(cx: &mut Context<G>, question: Question, answer: Variable, among: Vec<ItemId>) -> Wait {
    let owned = cx.flags.items().filter(|(id, _)| among.is_empty() || among.iter().any(|item| item.0 == *id));
    let name = |id: &str| cx.translation.text_or(&crate::Translation::key("item", id), id);
    let items: Vec<_> =
        owned.map(|(id, count)| MenuItem::new(name(id), id.to_owned()).detail(count.to_string())).collect();
    ask_among(cx, question, answer, items)
}

pub(crate) fn ask_among<G: 'static>(
    cx: &mut Context<G>,
    question: Question,
    answer: Variable,
    items: Vec<MenuItem<String>>,
) -> Wait {
    Wait::prompt(cx.background(async move |s| {
        let item = if items.is_empty() {
            s.say(question.0).await;
            String::new()
        } else {
            s.ask(question.0, Menu::new(items).on_cancel(String::new())).await
        };
        s.with(|cx| answer.set(&mut cx.flags, item))
    }))
}
