use super::*;

#[test]
fn missing_and_miscased_files_are_blamed_on_what_names_them() {
    let maps = [map(&ROOM, &["elder; script=Elder; image=Tile.png", "door; image=tiles.png"])
        .replace("<tileset", "<properties><property name=\"music\" value=\"town.ogg\"/></properties><tileset")];
    let game =
        Files::new(&maps, &["Elder: <<show_picture 1 tile.jpg>> | Hm. #face:sad | <<animation hero spark.ini>>"])
            .game();
    has(
        game.world(World::new("hero.png").bump_sound("bump.wav")),
        &[
            "dialogue/story.yarn:3: did you mean `tile.png`",
            "dialogue/story.yarn:4: no face `sad`",
            "dialogue/story.yarn:5: spark.ini",
            "maps/a.tmx:1: town.ogg",
            "maps/a.tmx:2: the letter case is wrong",
            "maps/a.tmx:3: did you mean `tile.png`",
            "the game's `World`: hero.png",
            "the game's `World`: bump.wav",
        ],
    );
}

#[test]
fn a_file_that_cannot_be_decoded_is_one_fault_whether_or_not_it_is_named() {
    let files = Files::saying(&["Elder: <<sound bell.ogg>>"]).with("bell.ogg", "ding").with("art/logo.png", "GIF");
    files.has(&["art/logo.png: ", "dialogue/story.yarn:3: not an Ogg Vorbis"]);
}

#[test]
fn a_missing_picture_or_tileset_hides_no_fault_of_its_map() {
    let files = Files::new(&[map(&["@#e"], &["elder; script=Elder", "#; script=Eldr"])], &["Elder: Hm."]);
    let faults =
        ["maps/a.tmx:1: tiles.png", "maps/a.tmx:2: cannot get to `elder`", "maps/a.tmx:3: did you mean `Elder`"];
    files.clone().edit("maps/a.tmx", "tile.png", "tiles.png").has(&faults);
    files.edit("maps/a.tmx", "name=\"t\"", "source=\"gone.tsx\"").has(&["maps/a.tmx:1: gone.tsx", faults[2]]);
}

#[test]
fn each_file_of_a_theme_is_looked_for() {
    let theme = "(\ncursor: \"hand.png\",\n/* \"older.png\" */ // more: \"old.png\",\nmore: \"../Tile.png\",\n)";
    let game = Files::saying(&["Elder: Hm."]).with("ui/theme.ron", theme).game().theme("ui/theme.ron");
    has(game, &["ui/theme.ron:2: hand.png", "ui/theme.ron:4: letter case"]);
}

#[test]
fn a_game_with_no_overworld_has_only_the_files_of_its_maps_read() {
    struct Arcade;
    impl State for Arcade {}
    let files = Files::new(&[map(&ROOM, &["elder; sheet=slime; hp=3"])], &[]);
    has(App::new(Arcade).assets(Assets::embedded(files.0.clone())), &[]);
    let files = files.edit("maps/a.tmx", "tile.png", "gone.png");
    has(App::new(Arcade).assets(Assets::embedded(files.0)), &["maps/a.tmx:1: gone.png"]);
}
