use tallgrass::{field::*, prelude::*};

fn walking(cx: &mut Context, map: Map, look: Look) -> Result<()> {
    let mut field = Field::new(&map, Character::new(ivec2(4, 4), Traits { look, ..Traits::default() }))?;
    let mut view = FieldView::spawn(&mut cx.scene, &map);

    // Each tick:
    field.tick(&mut cx.random);
    if let Some(way) = cx.input.step() {
        field.step(CharacterId::HERO, way, secs(0.25));
    }
    view.show(&field, &mut cx.scene, &mut cx.assets)?;
    Ok(())
}
