// The quick tests of the page's state. They draw nothing and start no Python.
export default {
  cacheDir: ".cache/vitest",
  test: {
    include: ["tests/page/*.test.ts"],
    environment: "happy-dom",
    globals: true,
  },
};
