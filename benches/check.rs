//! Loading, as a launch does it, and checking, for the stock data and for ever larger mods.

use divan::{AllocProfiler, Bencher};
use overladen::content::{Bundle, Layer};

#[global_allocator]
static ALLOCATIONS: AllocProfiler = AllocProfiler::system();

const ITEMS: [usize; 3] = [200, 2_000, 20_000];

fn main() {
    divan::main();
}

/// The stock data, and a mod of items that each have the attributes that `head` gives.
fn with_items(count: usize, head: fn(usize) -> String) -> Bundle {
    let item = |number| {
        format!(
            r#"<Item id="bench-{number}" name="Item {number}" {}>
                 <Attributes><Attack>3</Attack><Luck>-1</Luck></Attributes>
                 <Skills><Skill on="Hit" chance="25%"><Vampiric bonus="50%"/></Skill></Skills>
               </Item>"#,
            head(number)
        )
    };
    let items: String = (0..count).map(item).collect();
    Bundle::stock().with(Layer::of_text("bench.xml", &format!("<Content>{items}</Content>")))
}

fn check(bencher: Bencher, bundle: &Bundle) {
    bencher.with_inputs(|| bundle.clone()).bench_values(|bundle| {
        let loaded = bundle.check();
        (loaded.content.as_ref().map(|content| content.content_hash()), loaded)
    });
}

#[divan::bench]
fn load_stock(bencher: Bencher) {
    bencher.with_inputs(Bundle::stock).bench_values(Bundle::load);
}

#[divan::bench]
fn check_stock(bencher: Bencher) {
    check(bencher, &Bundle::stock());
}

#[divan::bench(args = ITEMS, sample_count = 5)]
fn check_items(bencher: Bencher, count: usize) {
    check(bencher, &with_items(count, |_| r#"slot="ring""#.into()));
}

#[divan::bench(args = ITEMS, sample_count = 5)]
fn check_one_chain_of_parents(bencher: Bencher, count: usize) {
    let head = |number| match number {
        0 => r#"slot="ring""#.into(),
        _ => format!(r#"extends="bench-{}""#, number - 1),
    };
    check(bencher, &with_items(count, head));
}

#[divan::bench(args = ITEMS, sample_count = 5)]
fn check_broken_items(bencher: Bencher, count: usize) {
    check(bencher, &with_items(count, |number| format!(r#"slot="rnig" extends="bnech-{number}""#)));
}
