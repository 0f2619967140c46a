import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['web/vendor/', 'vendor/', 'build/'] },
  js.configs.recommended,
  { rules: { curly: 'error', eqeqeq: 'error', 'no-var': 'error', 'prefer-const': 'error' } },
  {
    files: ['web/**/*.js'],
    languageOptions: { globals: { ...globals.browser, uPlot: 'readonly' } },
    rules: {
      'no-restricted-properties': [
        'error',
        ...['innerHTML', 'outerHTML', 'insertAdjacentHTML'].map((property) => ({
          property,
          message: 'Text from drivers must stay text.',
        })),
      ],
    },
  },
  // The tests run in node, and send some of their functions to the browser.
  { files: ['tests/**/*.js'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
