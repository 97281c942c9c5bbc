//! The [`Browser`] that site/judge.ts provides.
//!
//! A check waits for each run, and a page must never wait. So the module is rewritten by Binaryen's
//! Asyncify: `suspend` unwinds the stack, and calling `serve` again rewinds it. Both are therefore
//! entered twice, and take and give nothing.

use std::time::Duration;

use serde::Serialize;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::{Browser, Event, Execution, Job, Order};

#[wasm_bindgen(js_namespace = page)]
extern "C" {
    fn order(json: &str);
    fn suspend();
    /// The job at first, and then the last execution.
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

struct Page;

impl Browser for Page {
    fn execute(&self, wanted: &Order<'_>) -> Execution {
        order(&json(wanted));
        suspend();
        serde_json::from_str(&receive()).expect("the page sends an execution")
    }

    fn show(&self, event: Event) {
        show(&json(&event));
    }

    fn now(&self) -> Duration {
        Duration::from_secs_f64(milliseconds() / 1000.0)
    }
}

fn json(message: &impl Serialize) -> String {
    serde_json::to_string(message).expect("a message is plain data")
}
