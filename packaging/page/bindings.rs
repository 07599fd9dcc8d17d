//! Joins `townstead::page` to the worker in `worker/worker.ts`.

use std::sync::Arc;

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(js_namespace = browser)]
extern "C" {
    fn read(file: usize, offset: f64, length: usize) -> Option<Vec<u8>>;
    fn progress(done: f64, all: f64);
    fn panicked(message: &str);
}

#[wasm_bindgen]
pub struct Session(townstead::page::Session);

#[wasm_bindgen]
impl Session {
    pub fn start() -> Self {
        std::panic::set_hook(Box::new(|panic| panicked(&panic.to_string())));
        Self(townstead::page::Session::new(Arc::new(|file, offset, length| read(file, offset as f64, length))))
    }

    pub fn answer(&mut self, request: &str) -> String {
        self.0.answer(request, &|done, all| progress(done as f64, all as f64))
    }
}
