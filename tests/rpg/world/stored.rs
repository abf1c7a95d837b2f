//! A save that an earlier release wrote. If this fails, so do players' saves: mend the code, and never the file.

use super::*;
use tallgrass::rpg::{Ailment, KnownMove, Respawn};

fn game() -> App<Party> {
    kit_with(&[map(&["@...."], &[])], &["Intro: <<wait 0>>"], ("power: 40", "power: 40, uses: 9"))
}

#[test]
fn a_stored_party_opens_whole() {
    let mut play = Playtest::new(game());
    play.context().storage.write("slot-1.save", include_bytes!("fixtures/format-1-party.save")).unwrap();
    play.context_mut().load(Slot::Number(1)).unwrap();
    let cx = play.wait(Ticks(1)).context();
    let (party, tables) = (&cx.game, cx.tables());
    let list = |fighters: &[tallgrass::rpg::Fighter]| {
        Vec::from_iter(fighters.iter().map(|it| format!("{} {}", cx.fighter_name(it), it.level))).join(", ")
    };
    assert_eq!(
        [&party.members, &party.storage, &party.away].map(|it| list(it)),
        ["Zoé 10, Vole 5, Owl 6", "Vole 7", "Mira 10"]
    );

    let tam = &party.members[0];
    let words = [&tam.hero, &tam.title, &tam.profile, &tam.look].map(|it| it.as_deref().unwrap());
    assert_eq!((&*tam.species, words), ("knight", ["tam", "the Bold", "Has been to sea.", "mira"]));
    assert_eq!((tam.max_hp(&tables) - tam.hp, tam.max_mp(&tables) - tam.mp, tam.tp, tam.xp), (7, 2, 30, 11.0));
    assert_eq!((&*tam.equipment["weapon"], tam.bonus["attack"], tam.ivs.is_empty()), ("oak", 3, false));
    assert_eq!(tam.moves, [KnownMove { id: "nip".into(), spent: 2 }]);
    assert_eq!(party.members[1].statuses, [Ailment { id: "poison".into(), turns: Some(3) }]);

    let ids = [&party.seen, &party.caught, &party.beaten].map(|ids| Vec::from_iter(ids.clone()).join(" "));
    assert_eq!(ids, ["owl vole", "vole", "bo"]);
    assert_eq!(party.quest("lamp").map(|quest| (&*quest.step, quest.is_done)), Some(("sail", true)));
    assert_eq!((party.hour(&tables.rules).floor(), party.steps), (21.0, 4));
    assert_eq!(party.respawn, Some(Respawn { map: "maps/a.tmx".into(), place: "start".into() }));
    assert_eq!((cx.flags.item_count("tonic"), cx.flags.money(), cx.missing_since_save().len()), (2, 40, 0));
}
