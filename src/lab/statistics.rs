//! Shares and means, with 95% confidence intervals.

use std::fmt;

const Z: f64 = 1.96;

/// So many out of so many.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Share {
    pub part: u64,
    pub whole: u64,
}

impl Share {
    pub fn count(&mut self, is_part: bool) {
        self.part += u64::from(is_part);
        self.whole += 1;
    }

    pub fn fraction(self) -> f64 {
        self.part as f64 / self.whole.max(1) as f64
    }

    pub fn percent(self) -> f64 {
        100.0 * self.fraction()
    }

    /// Wilson's interval, in percent, which stays honest near 0 and 100.
    pub fn interval(self) -> (f64, f64) {
        let (share, pull) = (self.fraction(), Z * Z / self.whole.max(1) as f64);
        let reach = (pull * (share * (1.0 - share) + pull / 4.0)).sqrt();
        let bound =
            |reach: f64| (100.0 * (share + pull / 2.0 + reach) / (1.0 + pull)).clamp(0.0, 100.0);
        (bound(-reach), bound(reach))
    }
}

impl fmt::Display for Share {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&if self.whole == 0 { "-".into() } else { format!("{:.1}%", self.percent()) })
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Mean {
    count: f64,
    sum: f64,
    squares: f64,
}

impl Mean {
    pub fn add(&mut self, value: impl Into<f64>) {
        let value = value.into();
        *self = Self {
            count: self.count + 1.0,
            sum: self.sum + value,
            squares: self.squares + value * value,
        };
    }

    pub fn value(self) -> f64 {
        self.sum / self.count.max(1.0)
    }

    /// `step` is the usual gap between two values. One such is imagined on either side, so that a few
    /// values that happen to agree do not pass for certainty.
    pub fn estimate(self, step: f64) -> Estimate {
        let spread = (self.squares - self.sum * self.value()).max(0.0) + 2.0 * step * step;
        Estimate::new(self.value(), spread / self.count.max(1.0).powi(2))
    }
}

/// A difference, give or take.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    pub value: f64,
    pub margin: f64,
}

impl Estimate {
    pub fn new(value: f64, variance: f64) -> Self {
        Self { value, margin: Z * variance.sqrt() }
    }

    pub fn is_clear(self) -> bool {
        self.value.abs() > self.margin
    }
}

impl fmt::Display for Estimate {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&format!("{:+.1} ±{:.1}", self.value, self.margin))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_interval_is_wilsons() {
        let rounded = |part, whole| {
            let (low, high) = Share { part, whole }.interval();
            format!("{low:.1} {high:.1}")
        };
        assert_eq!(rounded(50, 100), "40.4 59.6");
        assert_eq!(rounded(0, 10), "0.0 27.8");
    }
}
