// The quick tests of the page's state. They draw nothing and start no Python.
import { fileURLToPath } from "node:url";

const installed = (name) => fileURLToPath(import.meta.resolve(name));

export default {
  // The tests lie outside web/, and so do not find its packages by themselves.
  resolve: {
    alias: { valibot: installed("valibot"), "fake-indexeddb": installed("fake-indexeddb") },
  },
  cacheDir: ".cache/vitest",
  test: {
    include: ["tests/page/*.test.ts"],
    environment: "happy-dom",
    globals: true,
  },
};
