//! Time against N and against M, as figures for the docs.

use std::path::Path;

use plotters::prelude::*;

use crate::rounds::in_units;

/// A contender's name, and its nanoseconds at each N or M.
pub(crate) type Curve<'a> = (&'a str, Vec<(f64, f64)>);

/// They stay apart for the colour-blind.
const COLOURS: [RGBColor; 4] =
    [RGBColor(90, 90, 90), RGBColor(0, 114, 178), RGBColor(213, 94, 0), RGBColor(0, 158, 115)];

/// Draws `curves` on logarithmic axes.
pub(crate) fn draw(path: &Path, axis: &str, curves: &[Curve<'_>]) -> anyhow::Result<()> {
    let points = || curves.iter().flat_map(|(_, points)| points);
    let decades = |values: Vec<f64>| {
        let least = values.iter().copied().fold(f64::MAX, f64::min);
        let most = values.into_iter().fold(0.0, f64::max);
        (10_f64.powf(least.log10().floor())..10_f64.powf(most.log10().ceil())).log_scale()
    };
    let page = SVGBackend::new(path, (440, 340)).into_drawing_area();
    page.fill(&WHITE)?;
    let mut chart = ChartBuilder::on(&page)
        .margin(12)
        .margin_right(28)
        .x_label_area_size(44)
        .y_label_area_size(54)
        .build_cartesian_2d(
            decades(points().map(|point| point.0).collect()),
            decades(points().map(|point| point.1).collect()),
        )?;
    let time = |&nanoseconds: &f64| {
        let (value, unit) = in_units(nanoseconds.round());
        format!("{value:.0} {unit}")
    };
    chart
        .configure_mesh()
        .x_desc(axis)
        .x_label_formatter(&|value| format!("{value:.0}"))
        .y_label_formatter(&time)
        .label_style(("sans-serif", 15))
        .light_line_style(TRANSPARENT)
        .max_light_lines(0)
        .draw()?;
    for ((name, points), colour) in curves.iter().zip(COLOURS) {
        let line = LineSeries::new(points.iter().copied(), colour.filled().stroke_width(2));
        let key = move |(x, y)| PathElement::new([(x, y), (x + 20, y)], colour.stroke_width(2));
        chart.draw_series(line.point_size(3))?.label(*name).legend(key);
    }
    chart
        .configure_series_labels()
        .position(SeriesLabelPosition::UpperLeft)
        .label_font(("sans-serif", 15))
        .background_style(WHITE)
        .draw()?;
    Ok(page.present()?)
}
