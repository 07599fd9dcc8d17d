/** What wasm-bindgen makes of bindings.rs. */
declare module "bindings" {
  export function initSync(options: { module: WebAssembly.Module }): unknown;
  export class Session {
    static start(): Session;
    answer(request: string): string;
  }
}
