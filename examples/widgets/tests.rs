//! A tour of the gallery. With `SHOTS=folder`, it saves a picture at each stop.

use crate::{
    app,
    look::{Language, Look, Skin, word},
};
use tallgrass::{prelude::*, testing::Playtest};

struct Tour {
    play: Playtest<Look>,
    stops: u32,
}

impl Tour {
    /// Chooses each label in turn, by its English, and looks at where that leads.
    fn visit(&mut self, labels: &[&str]) -> &mut Playtest<Look> {
        for label in labels {
            self.play.choose(&word(self.play.context(), label));
        }
        let (Look { skin, language }, play) = (*self.play.game(), &mut self.play);
        play.wait(secs(0.6));
        for text in play.texts() {
            assert!(
                !text.is_ascii() || word(play.context(), text) == text,
                "`{text}` is not translated into {language:?}"
            );
        }
        let (scene, screen) = (play.scene(), Rect::new(Vec2::ZERO, play.scene().size()));
        let areas = scene.actor(scene.root()).children().filter_map(|actor| scene.actor(actor).bounds());
        assert!(areas.fold(screen, Rect::union) == screen, "{labels:?} does not fit in {language:?}");
        self.stops += 1;
        if let Ok(folder) = std::env::var("SHOTS") {
            play.screenshot().save(format!("{folder}/{language:?}-{skin:?}-{:02}.png", self.stops)).unwrap();
        }
        play
    }

    fn run(&mut self) {
        self.visit(&[]);
        self.visit(&["Status", "Hurt"]).press(Action::Cancel);
        self.visit(&["Lists", "Sword"]);
        self.visit(&["Bag", "Key"]).wait(secs(1.0));
        self.visit(&["Ledger"]).press(Action::Cancel);
        self.visit(&["Buttons", "Save"]).wait(secs(2.0));
        self.visit(&["Delete"]).press(Action::Cancel).press(Action::Cancel);
        self.visit(&["Text"]).press(Action::Cancel);
        let messages = word(self.play.context(), "Messages");
        self.play.choose(&messages).wait(secs(3.0));
        self.visit(&[]).finish_dialogue();
        self.visit(&[]);
        self.visit(&["Yes"]).finish_dialogue().press(Action::Confirm);
        self.visit(&[]).finish_dialogue().wait_until(|play| play.top() == "Home");
        self.visit(&["Name"]).press(Action::Confirm).press(Action::Down).press(Action::Confirm);
        self.visit(&[]);
        self.visit(&["Done"]).finish_dialogue();
        assert!(self.visit(&["Sound", "Music", "Play a sound"]).press(Action::Cancel).music().is_some());
        self.visit(&["Options", "Music"]);
        self.visit(&["Display", "Full screen"]);
        self.visit(&["Controls"]);
        self.visit(&["Menu"]).wait(secs(5.0)).press(Action::Cancel);
        assert_eq!(self.play.top(), "Home");
    }
}

#[test]
fn every_page_fits_and_is_translated_in_each_theme_and_language() {
    for (turns, language) in Language::ALL.into_iter().enumerate() {
        for skin in [Skin::Night, Skin::Parchment] {
            let mut play = Playtest::new(app());
            if skin == Skin::Parchment {
                play.choose("Theme");
            }
            for _ in 0..turns {
                play.choose(&word(play.context(), "Language"));
            }
            play.wait(secs(1.0));
            assert_eq!((play.game().skin, play.game().language), (skin, language), "{:?}", play.texts());
            assert_eq!(play.context().translation.missing(language.code()), [""; 0]);
            Tour { play, stops: 0 }.run();
        }
    }
}

#[test]
fn check_finds_nothing() {
    tallgrass::tools::check(crate::app()).unwrap();
}
