//! Lays out charts of some values by floor, or by count, for a page to draw as SVG.

/// The plot lies between these, in a picture 440 by 200.
const LEFT: f64 = 38.0;
const RIGHT: f64 = 434.0;
const TOP: f64 = 10.0;
const BOTTOM: f64 = 178.0;

pub struct Chart {
    pub title: &'static str,
    /// The number that the first value of each series stands for.
    first: usize,
    series: Vec<(&'static str, Vec<f64>)>,
    unit: &'static str,
    /// It is drawn as bars, which are marked when they pass this.
    bar_limit: Option<f64>,
}

pub struct Tick {
    pub at: f64,
    pub label: String,
}

pub struct Line {
    pub name: &'static str,
    pub points: String,
}

pub struct Bar {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
    pub label: String,
    pub is_marked: bool,
}

impl Chart {
    pub fn of_lines(
        title: &'static str,
        unit: &'static str,
        mut series: Vec<(&'static str, Vec<f64>)>,
    ) -> Self {
        series.retain(|(_, values)| !values.is_empty());
        Self { title, first: 1, series, unit, bar_limit: None }
    }

    pub fn of_bars(
        title: &'static str,
        unit: &'static str,
        first: usize,
        values: Vec<f64>,
        limit: f64,
    ) -> Self {
        Self { title, first, series: vec![("", values)], unit, bar_limit: Some(limit) }
    }

    fn columns(&self) -> usize {
        self.series.iter().map(|(_, values)| values.len()).max().unwrap_or(0).max(1)
    }

    fn x(&self, column: usize) -> f64 {
        (LEFT + (RIGHT - LEFT) * (column as f64 + 0.5) / self.columns() as f64).round()
    }

    /// The lowest and the highest line of the grid, and the round step between lines.
    fn scale(&self) -> (f64, f64, f64) {
        let values = self.series.iter().flat_map(|(_, values)| values);
        let (low, high) =
            values.fold((0.0, 1.0), |(low, high), &value| (value.min(low), value.max(high)));
        let step = round_step((high - low) / 5.0);
        ((low / step).floor() * step, (high / step).ceil() * step, step)
    }

    fn y(&self, value: f64) -> f64 {
        let (low, high, _) = self.scale();
        (10.0 * (BOTTOM - (BOTTOM - TOP) * (value - low) / (high - low))).round() / 10.0
    }

    pub fn levels(&self) -> Vec<Tick> {
        let (low, high, step) = self.scale();
        let values = (0..=((high - low) / step) as u32).map(|line| low + step * f64::from(line));
        values
            .map(|value| Tick { at: self.y(value), label: format!("{value}{}", self.unit) })
            .collect()
    }

    pub fn marks(&self) -> Vec<Tick> {
        let step = round_step(self.columns() as f64 / 10.0) as usize;
        let round = (0..self.columns()).filter(|column| (column + self.first).is_multiple_of(step));
        round
            .map(|column| Tick { at: self.x(column), label: (column + self.first).to_string() })
            .collect()
    }

    pub fn lines(&self) -> Vec<Line> {
        let point = |(column, &value)| format!("{},{} ", self.x(column), self.y(value));
        let series = self.series.iter().filter(|_| self.bar_limit.is_none());
        series
            .map(|(name, values)| Line {
                name,
                points: values.iter().enumerate().map(point).collect(),
            })
            .collect()
    }

    pub fn bars(&self) -> Vec<Bar> {
        let Some(limit) = self.bar_limit else { return Vec::new() };
        let width = (0.75 * (RIGHT - LEFT) / self.columns() as f64).ceil();
        let bar = |(column, &value): (usize, &f64)| Bar {
            x: self.x(column) - width / 2.0,
            y: self.y(value),
            width,
            height: BOTTOM - self.y(value),
            label: format!("{}: {value:.0}{}", column + self.first, self.unit),
            is_marked: value > limit,
        };
        self.series[0].1.iter().enumerate().map(bar).collect()
    }
}

/// The least of 1, 2, 5, 10, 20, ... that is no less than `least`.
fn round_step(least: f64) -> f64 {
    let power = 10f64.powf(least.max(1.0).log10().floor());
    [1.0, 2.0, 5.0]
        .map(|digit| digit * power)
        .into_iter()
        .find(|&step| step >= least)
        .unwrap_or(10.0 * power)
}
