//! The results as a small chart for each opponent.

use super::{
    Results,
    results::{Column, HP, MP, PRICE, Series, TURNS, USES, WON},
};
use crate::{Error, Result};
use plotters::{
    coord::Shift,
    prelude::*,
    style::text_anchor::{HPos, Pos, VPos},
};

type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;

/// In pixels, as are the rest.
const PANEL_WIDTH: i32 = 290;
const MOST_ACROSS: usize = 4;
const HEADER: i32 = 92;
/// The edges of the plot within a panel.
const LEFT: i32 = 54;
const RIGHT: i32 = PANEL_WIDTH - 8;
const TOP: i32 = 44;
const BOTTOM: i32 = 134;
/// The height of each row of numbers under it, and the most numbers that fit in one.
const ROW: i32 = 14;
const MOST_NUMBERS: usize = 9;

const INK: RGBColor = RGBColor(32, 34, 44);
const GREY: RGBColor = RGBColor(104, 108, 120);
const RULE: RGBColor = RGBColor(222, 224, 230);
/// Colour-blind readers can tell these apart. The last is drawn on top.
const LINES: [(Column, RGBColor, u32); 3] =
    [(MP, RGBColor(204, 121, 167), 1), (HP, RGBColor(230, 140, 0), 1), (WON, RGBColor(0, 104, 178), 2)];

impl Results {
    /// A chart for each opponent of the shares won and spent by level, with the turns, uses and price under it.
    pub fn to_svg(&self) -> Result<String> {
        let series = Vec::from_iter(self.series.iter().filter(|series| !series.tallies().is_empty()));
        let lines = Vec::from_iter(LINES.into_iter().filter(|it| it.0.heading == WON.heading || self.has(&it.0)));
        let rows = Vec::from_iter([TURNS, USES, PRICE].into_iter().filter(|column| self.has(column)));
        let (across, height) = (series.len().clamp(2, MOST_ACROSS), BOTTOM + ROW * (rows.len() as i32 + 2) + 4);
        let size = (across as i32 * PANEL_WIDTH + 12, HEADER + series.len().div_ceil(across) as i32 * height);
        let mut svg = String::new();
        {
            let page = SVGBackend::with_string(&mut svg, (size.0 as u32, size.1 as u32)).into_drawing_area();
            page.fill(&WHITE).map_err(Error::new)?;
            for (text, y) in self.terms().iter().zip([18, 36, 54]) {
                write(&page, text, (14, y), 15, INK, HPos::Left)?;
            }
            for ((column, color, width), x) in lines.iter().rev().zip((14..).step_by(110)) {
                line(&page, vec![(x, 76), (x + 22, 76)], *color, width + 1)?;
                write(&page, column.heading, (x + 28, 76), 15, INK, HPos::Left)?;
            }
            for (index, series) in series.into_iter().enumerate() {
                let corner = ((index % across) as i32 * PANEL_WIDTH, HEADER + (index / across) as i32 * height);
                panel(&page.clone().shrink(corner, (PANEL_WIDTH, height)), series, &lines, &rows)?;
            }
            page.present().map_err(Error::new)?;
        }
        Ok(svg)
    }
}

/// The levels are evenly spaced whatever their numbers, to leave room for the rows under them.
fn panel(area: &Area, series: &Series, lines: &[(Column, RGBColor, u32)], rows: &[Column]) -> Result<()> {
    let tallies = series.tallies();
    let x = |index: usize| LEFT + (RIGHT - LEFT) * (2 * index as i32 + 1) / (2 * tallies.len() as i32);
    let y = |share: f64| BOTTOM - (share * f64::from(BOTTOM - TOP)).round() as i32;
    write(area, &series.id, (LEFT, 14), 18, INK, HPos::Left)?;
    write(area, &series.about(), (LEFT, 30), 13, GREY, HPos::Left)?;
    for (share, label) in [(0.0, "0%"), (0.5, "50%"), (1.0, "100%")] {
        line(area, vec![(LEFT, y(share)), (RIGHT, y(share))], RULE, 1)?;
        write(area, label, (LEFT - 5, y(share)), 12, GREY, HPos::Right)?;
    }
    for (column, color, width) in lines {
        let points = Vec::from_iter(tallies.iter().enumerate().map(|(index, it)| (x(index), y((column.of)(it)))));
        for &point in &points {
            area.draw(&Circle::new(point, width + 1, color.filled())).map_err(Error::new)?;
        }
        line(area, points, *color, *width)?;
    }
    for (row, column) in (1..).zip([None].into_iter().chain(rows.iter().map(Some))) {
        let (y, color) = (BOTTOM + row * ROW, column.map_or(INK, |_| GREY));
        write(area, column.map_or("level", |column| column.heading), (LEFT - 5, y), 12, color, HPos::Right)?;
        for (index, tally) in tallies.iter().enumerate().step_by(tallies.len().div_ceil(MOST_NUMBERS)) {
            let text = column.map_or_else(|| tally.level.to_string(), |column| column.text(tally));
            write(area, &text, (x(index), y), 12, color, HPos::Center)?;
        }
    }
    Ok(())
}

fn write(area: &Area, text: &str, at: (i32, i32), size: i32, color: RGBColor, side: HPos) -> Result<()> {
    let style = ("sans-serif", size).into_font().color(&color).pos(Pos::new(side, VPos::Center));
    area.draw_text(text, &style, at).map_err(Error::new)
}

fn line(area: &Area, points: Vec<(i32, i32)>, color: RGBColor, width: u32) -> Result<()> {
    area.draw(&PathElement::new(points, color.stroke_width(width))).map_err(Error::new)
}
