use tallgrass::{prelude::*, rpg::{Party, Rpg, screens::*}, testing::Playtest};

struct WorldMap;
impl State<Party> for WorldMap {}

struct Bazaar;
impl State<Party> for Bazaar {}
impl Bazaar {
    fn new(shop: &str) -> Self { Self }
}

async fn opening(cx: &mut Context<Party>, s: Script<Party>) {
    cx.open(ShopScreen::new("mart"));

    // In a script:
    let picker = MemberPicker::new("Who will race?").refusing(|_, it| (it.level < 5).then(|| "Too young.".into()));
    let racer: Option<usize> = s.open(picker).await;
}

fn kit(world: World<Party>) -> Rpg<Party> {
    let screens = Screens::new()
        .replace(|stock: ShopScreen| Bazaar::new(&stock.shop))
        .entry("Map", |cx| _ = cx.push(WorldMap));

    Rpg::new(world).screens(screens)
}

fn testing(mut play: Playtest<Party>) {
    play.press(Action::Menu).choose("Bag").choose("Medicine").choose("Tonic").choose("Cindlet").finish_dialogue();
    play.choose("Buy").choose("Tonic").press(Action::Up).choose("OK");    // in a shop: two of them
}
