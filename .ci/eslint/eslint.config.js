// Holds the styles and scripts to Safari 16, Chrome 110 and Firefox 115.
// docs/front-end.md lists what this cannot see.

import css from "@eslint/css";

// Baseline's rule does not look inside a custom property or another function, so these are listed.
const FUNCTIONS = "var|calc|min|max|clamp|minmax|repeat|url|attr|counter|inset|polygon|drop-shadow|brightness|grayscale|cubic-bezier|(repeating-)?(linear|radial)-gradient";
const newFunction = "Check that Safari 16, Chrome 110 and Firefox 115 have this function, then add it to FUNCTIONS.";

export default [
  {
    files: ["**/*.css"],
    language: "css/css",
    plugins: { css },
    rules: {
      "css/use-baseline": ["error", {
        available: 2022,
        allowAtRules: ["container", "page"],
        allowProperties: [
          // All three have these, which became Baseline later or by another browser's fault.
          "accent-color", "container-type", "outline", "overscroll-behavior", "user-select",
          // Where these are ignored, nothing is lost.
          "forced-color-adjust", "text-wrap",
        ],
        allowUnits: ["cqh", "cqw"],
      }],
      "no-restricted-syntax": ["error",
        { selector: `Function[name!=/^(${FUNCTIONS})$/]`, message: newFunction },
        { selector: `Raw[value=/(^|[^\\w-])(?!(${FUNCTIONS})\\()[a-z][\\w-]*\\(/]`, message: newFunction },
        { selector: "Declaration[property='text-decoration'] > Value[children.length>1]", message: "Safari drops this shorthand. Set each part." },
        { selector: "Block:has(> Declaration[property='user-select']):not(:has(> Declaration[property='-webkit-user-select']))", message: "Safari needs -webkit-user-select too." },
      ],
    },
  },
  {
    files: ["**/*.js"],
    languageOptions: { ecmaVersion: 2022 },
    rules: {
      "no-restricted-syntax": ["error",
        { selector: "Literal[regex.pattern=/\\(\\?<[=!]/]", message: "Safari 16 cannot parse a lookbehind, and would run none of the script." },
        { selector: "StaticBlock", message: "Safari 16 cannot parse a static block." },
      ],
    },
  },
];
