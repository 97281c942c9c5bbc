//! The [`Browser`] that site/judge.ts provides.
//!
//! A check waits for each run, and a page must never wait. So the module is rewritten by Binaryen's
//! Asyncify: `suspend` unwinds the stack, and calling `serve` again rewinds it. Both are therefore
//! entered twice, and take and give nothing.

use std::time::Duration;

use blizzard_check::Run;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::json;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::{Browser, Event, Job, Order};

#[wasm_bindgen(js_namespace = page)]
extern "C" {
    fn ask(json: &str);
    fn suspend();
    /// The job at first, and then the answer to the last question.
    fn receive() -> String;
    fn show(json: &str);
    fn fail(reason: &str);
    fn milliseconds() -> f64;
}

/// Does one job.
#[wasm_bindgen]
pub fn serve() {
    std::panic::set_hook(Box::new(|panic| fail(&panic.to_string())));
    let job: Job = serde_json::from_str(&receive()).expect("the page sends a job");
    if let Err(trouble) = job.run(&Page) {
        fail(&trouble.to_string());
    }
}

/// What build.js puts into Check.java.
#[wasm_bindgen]
pub fn checker_data() -> String {
    crate::checker_data()
}

struct Page;

impl Browser for Page {
    fn build(&self, source: &str) -> Result<u32, String> {
        answer_to(&json!({ "build": source }))
    }

    fn run(&self, order: &Order<'_>) -> Run {
        answer_to(&json!({ "run": order }))
    }

    fn show(&self, event: Event) {
        show(&text(&event));
    }

    fn now(&self) -> Duration {
        Duration::from_secs_f64(milliseconds() / 1000.0)
    }
}

fn answer_to<T: DeserializeOwned>(question: &impl Serialize) -> T {
    ask(&text(question));
    suspend();
    serde_json::from_str(&receive()).expect("the page answers what was asked")
}

fn text(message: &impl Serialize) -> String {
    serde_json::to_string(message).expect("a message is plain data")
}
