use super::*;

#[test]
fn a_dark_map_is_lit_by_the_hero_by_lamps_and_by_live_pages() {
    let rows = ["@s..........l.........t."; 1];
    let objects =
        ["; dark=#101010", "lamp; light=24", "torch; when=$lit; light=24", "switch; trigger=touch; script=Light"];
    let app = || plain(&[map(&rows, &objects)], &["Light: <<set $lit to true>> | <<glow 160>>"]);
    let lit = |play: &mut Playtest| {
        let picture = play.wait(secs(1.0)).screenshot();
        [2, 6, 12, 17, 22].map(|column| picture.pixel(uvec2(column * 16 + 2, 108)).r > 40)
    };
    let mut play = Playtest::new(app());
    assert_eq!(lit(&mut play), [true, false, true, false, false]);
    assert_eq!(lit(play.walk_to("switch").walk_to("start")), [true, true, true, false, true]);
    assert_eq!(lit(&mut reloaded(&mut play, app())), [true, true, true, false, true]);
}

#[test]
fn the_weather_of_a_map_ends_with_it() {
    let maps = [map(&["@d"], &["; weather=rain 7", "door; to=b"]), map(&["@d"], &["door; to=a"])];
    let mut play = Playtest::new(plain(&maps, &[]));
    assert_eq!(play.context().screen.weather(), Weather::Rain);
    let mut play = reloaded(&mut play, plain(&maps, &[]));
    assert_eq!(play.walk_to("door").context().screen.weather(), Weather::None);
    assert_eq!(play.walk_to("door").context().screen.weather(), Weather::Rain);
}

#[test]
fn wrong_properties_are_named_with_their_map() {
    let cases = [
        ("; weather=rian", "did you mean `rain`?"),
        ("; weather=rain lots", "needs a power"),
        ("; dark=dim", "`dark`"),
        ("lamp; light=-3", "radius"),
        ("lamp; sheet=red.png; sight=1.5", "whole number"),
        ("lamp; vehicle=water; to=a", "does nothing else"),
    ];
    for (object, words) in cases {
        let mut play =
            Playtest::new(plain(&[map(&["@d"], &["door; to=b"]), map(&["@l"], &[object])], &[])).allow_faults();
        let fault = play.walk_to("door").context_mut().take_faults()[0].to_string();
        assert!(fault.contains("maps/b.tmx") && fault.contains(words), "{fault}");
    }
}
