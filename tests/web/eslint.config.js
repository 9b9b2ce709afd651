import js from "@eslint/js";
import globals from "globals";

export default [
    js.configs.recommended,
    {
        languageOptions: {globals: globals.browser},
        rules: {
            curly: "error",
            eqeqeq: "error",
            "max-len": ["error", 120],
            "no-shadow": "error",
            "no-var": "error",
            "prefer-const": "error",
        },
    },
    // Later syntax would shut out browsers that run the module well.
    {files: ["src/**"], languageOptions: {ecmaVersion: 2021}},
    {files: ["tests/**"], languageOptions: {globals: globals.node}},
];
