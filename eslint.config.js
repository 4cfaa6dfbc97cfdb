/**
 * Holds the scripts to the browsers in package.json, by MDN's compatibility data.
 * The language's own library is held by `lib` in tsconfig.json.
 * Also holds the layers of `static/`. Biome finds circles of imports.
 */

import { createRequire } from "node:module";
import browserslist from "browserslist";

const { api } = createRequire(import.meta.url)("@mdn/browser-compat-data");
const oldest = browserslist().map((line) => line.replace("ios_saf", "safari_ios").split(" "));
const message = "The oldest supported browsers do not have it.";

const number = (version) => Number.parseFloat(String(version).replace("≤", ""));
const supported = ({ __compat }) =>
  oldest.every(([browser, version]) =>
    [__compat.support[browser]]
      .flat()
      .filter(
        ({ flags, prefix, version_removed }) =>
          !(flags || prefix || number(version_removed) <= version),
      )
      .some(({ version_added }) => number(version_added) <= version),
  );
const features = (holder) => Object.entries(holder).filter(([, feature]) => feature.__compat);

const members = features(api)
  .filter(([, holder]) => supported(holder))
  .flatMap(([object, holder]) =>
    features(holder).map(([name, feature]) => ({ object, name, there: supported(feature) })),
  );
const missing = members.filter(({ there }) => !there);
const somewhere = new Set(members.filter(({ there }) => there).map(({ name }) => name));

const globals = new Set([
  ...features(api).flatMap(([name, holder]) => (supported(holder) ? [] : [name])),
  ...missing.filter(({ object }) => object === "Window").map(({ name }) => name),
]);
const statics = missing
  .filter(({ name }) => name.endsWith("_static"))
  .map(({ object, name }) => ({ object, property: name.replace("_static", "") }));
const navigators = missing
  .filter(({ object }) => object === "Navigator")
  .map(({ name }) => ({ object: "navigator", property: name }));
// A linter knows no types, so other members go by name. One plain word may well be our own.
const methods = new Set(
  missing.map(({ name }) => name).filter((name) => /[A-Z]/.test(name) && !somewhere.has(name)),
);
const properties = [...statics, ...navigators, ...[...methods].map((property) => ({ property }))];

/** Each folder of scripts, and the others that it may import from. */
const LAYERS = {
  shared: [],
  board: ["shared"],
  coach: ["shared", "board"],
  play: ["shared", "board", "coach"],
  ladders: ["shared", "board", "coach"],
  classroom: ["shared", "board"],
  workshop: ["shared", "board"],
  tiles: ["shared"],
  lessons: ["shared"],
  homework: ["shared"],
  site: ["shared"],
};
const layers = Object.entries(LAYERS).map(([folder, below]) => {
  const pattern = {
    regex: `^(?!\\./[^/]+$${below.map((other) => `|\\.\\./${other}/`).join("")})`,
    message: `${folder}/ imports only from ${[folder, ...below].join("/, ")}/.`,
  };
  return {
    files: [`src/waterbug/static/${folder}/*.js`],
    rules: { "no-restricted-imports": ["error", { patterns: [pattern] }] },
  };
});
const motionQuery = {
  selector: "Literal[value=/prefers-reduced-motion/]",
  message: "Use shared/motion.js.",
};
const dynamicImport = {
  selector: "ImportExpression:not([source.value=/^\\.[^.]/])",
  message: "Import from another folder with a statement, which is checked against the layers.",
};
const pastTheHost = {
  selector: [
    "MemberExpression[object.name=location][property.name!=/^(hash|href)$/]",
    "MemberExpression[object.name=history][property.name=/[sS]tate$/]",
    ":matches(CallExpression, NewExpression)[callee.name=/^(fetch|WebSocket)$/]",
  ].join(", "),
  message: "Use shared/host.js, or this will not work on the static site.",
};

export default [
  {
    files: ["src/**/*.js"],
    languageOptions: { ecmaVersion: 2022 },
    rules: {
      "no-restricted-globals": ["error", ...[...globals].map((name) => ({ name, message }))],
      "no-restricted-properties": ["error", ...properties.map((one) => ({ ...one, message }))],
    },
  },
  ...layers,
  {
    files: ["src/**/*.js"],
    rules: { "no-restricted-syntax": ["error", motionQuery, dynamicImport] },
  },
  {
    files: ["src/**/*.js"],
    ignores: ["**/classroom/*", "**/site/*", "**/shared/{host,connection,fresh-on-back,gone}.js"],
    rules: { "no-restricted-syntax": ["error", motionQuery, dynamicImport, pastTheHost] },
  },
  { files: ["**/shared/motion.js"], rules: { "no-restricted-syntax": "off" } },
  { files: ["**/old-browser.js"], languageOptions: { ecmaVersion: 5, sourceType: "script" } },
];
