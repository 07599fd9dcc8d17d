// .ci/run fetches ESLint and these two with npx, so they lie beside ESLint and not in this folder.
const besideEslint = require("node:module").createRequire(require("node:fs").realpathSync(process.argv[1]));
const { configs } = besideEslint("@eslint/js");
const { browser } = besideEslint("globals");

// Each page's script follows shell.js in one module, and uses these names of it.
const shell = ["addCopyButtons", "byId", "element", "host", "number", "pageData"];

module.exports = [
  configs.recommended,
  { languageOptions: { globals: browser }, rules: { eqeqeq: "error", "prefer-const": "error" } },
  { files: ["**/page.js"], languageOptions: { globals: Object.fromEntries(shell.map((name) => [name, "readonly"])) } },
  { files: ["**/shell.js"], rules: { "no-unused-vars": ["error", { varsIgnorePattern: `^(${shell.join("|")})$` }] } },
];
