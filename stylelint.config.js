/** Holds the styles to the browsers in package.json, by MDN's compatibility data. */

/** A browser that lacks one of these needs nothing in its place. */
const HARMLESS = [
  "properties.-webkit-tap-highlight-color",
  "properties.resize",
  "selectors.-moz-progress-bar",
  "selectors.-webkit-progress-bar",
  "selectors.-webkit-progress-value",
];

export default {
  plugins: ["stylelint-browser-compat"],
  rules: {
    "plugin/browser-compat": [true, { allow: { features: HARMLESS, partialImplementation: true } }],
    // What the plugin does not look at: nesting, and the newer values of old properties.
    "max-nesting-depth": [0, { ignoreAtRules: ["media", "container", "supports"] }],
    "declaration-property-value-disallowed-list": {
      "/^grid/": ["/subgrid/"],
      content: ["/ \\/ /"],
    },
    "function-disallowed-list": ["light-dark", "round", "mod", "rem", "abs", "sign", "pow", "sqrt"],
    "unit-disallowed-list": ["lh", "rlh", "cap", "rcap", "rex", "rch", "ric"],
  },
};
