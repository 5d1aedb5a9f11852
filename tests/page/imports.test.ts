import { readdirSync, readFileSync } from "node:fs";

// A folder may import only from those in the lines above its own.
const LAYERS = [
  ["text"],
  ["state"],
  ["engine"],
  ["components"],
  ["lists"],
  ["games"],
  ["board", "reading", "views"],
  ["records"],
  ["backup"],
  ["solve", "cover", "review", "diary", "friends", "practice", "openers", "lab"],
  ["app"],
];
const layerOf = (folder) => LAYERS.findIndex((layer) => layer.includes(folder));

test("imports point one way, and no view imports another", () => {
  const files = readdirSync("web/page", { recursive: true }).filter((name) => /\.tsx?$/.test(name));
  const imports = files.flatMap((file) =>
    [...readFileSync(`web/page/${file}`, "utf8").matchAll(/from "\.\.\/(\w+)/g)].map(([, to]) => ({
      file,
      from: file.split(/[\\/]/)[0],
      to,
    })),
  );
  expect(imports.length).toBeGreaterThan(100);
  expect(imports.filter(({ from, to }) => layerOf(to) < 0 || layerOf(to) >= layerOf(from))).toEqual(
    [],
  );
});
