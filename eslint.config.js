// The linter holds the import directions and the code rules of docs/architecture.md.
import js from '@eslint/js';
import {defineConfig} from 'eslint/config';
import jsdoc from 'eslint-plugin-jsdoc';
import reactHooks from 'eslint-plugin-react-hooks';
import tseslint from 'typescript-eslint';
import {fileHeader, importDirection, noImportCycle} from './build/lint-rules.js';

/** The folders of source/, from the lowest layer up, and the other folders that each may import. */
const layers = {
	common: [],
	engine: ['common'],
	solitaire: ['common'],
	computer: ['common', 'engine'],
	network: ['common', 'engine'],
	match: ['common', 'engine', 'computer', 'network'],
	bots: ['common', 'engine', 'computer', 'match'],
	storage: ['common', 'engine', 'solitaire', 'computer', 'network', 'bots', 'match'],
	print: ['common', 'solitaire', 'storage'],
	plain: ['common', 'engine', 'solitaire', 'computer', 'network', 'bots', 'match', 'storage'],
	check: ['common', 'engine', 'bots', 'plain'],
	ui: ['common', 'engine', 'solitaire', 'computer', 'network', 'bots', 'match', 'storage', 'print'],
};
const pureLayers = ['common', 'engine', 'computer', 'solitaire'];

/** The same for the folders of ui/. No feature imports another, except that all may use game/. */
const features = [
	'menu',
	'setup',
	'network',
	'hunt',
	'replay',
	'saves',
	'record',
	'settings',
	'puzzle',
];
const belowFeatures = ['terminal', 'jobs', 'components', 'shell', 'game'];
const uiLayers = Object.fromEntries([
	...belowFeatures.map((name, index) => [name, belowFeatures.slice(0, index)]),
	...features.map(name => [name, belowFeatures]),
]);

/** The folders of a table that one of them may not import. */
function forbidden(table, name) {
	return Object.keys(table).filter(other => ![name, ...table[name]].includes(other));
}

/** The packages that one folder of source/ may not import. */
function packageRestrictions(layer) {
	return [
		...(layer === 'ui'
			? []
			: [{regex: '^(react|ink)($|[-/])', message: 'Only ui/ imports React or Ink.'}]),
		...(pureLayers.includes(layer)
			? [{regex: '^node:', message: `${layer}/ touches no file, clock or socket.`}]
			: []),
	];
}

/** Each folder with the paths that it may not import. */
const forbiddenPaths = new Map([
	...Object.keys(layers).map(name => [name, [...forbidden(layers, name), 'commands']]),
	...Object.keys(uiLayers).map(name => [
		`ui/${name}`,
		forbidden(uiLayers, name).map(other => `ui/${other}`),
	]),
]);

export default defineConfig(
	{ignores: ['dist']},
	{linterOptions: {noInlineConfig: true}},
	js.configs.recommended,
	tseslint.configs.strict,
	{
		plugins: {
			local: {
				rules: {
					'file-header': fileHeader,
					'import-direction': importDirection(forbiddenPaths),
					'no-import-cycle': noImportCycle,
				},
			},
		},
		rules: {'local/file-header': 'error', eqeqeq: 'error'},
	},
	{
		files: ['source/**'],
		extends: [tseslint.configs.strictTypeChecked],
		languageOptions: {parserOptions: {projectService: true}},
		plugins: {jsdoc},
		rules: {
			'@typescript-eslint/explicit-function-return-type': ['error', {allowExpressions: true}],
			'@typescript-eslint/no-confusing-void-expression': ['error', {ignoreArrowShorthand: true}],
			'@typescript-eslint/restrict-template-expressions': ['error', {allowNumber: true}],
			'@typescript-eslint/switch-exhaustiveness-check': [
				'error',
				{considerDefaultExhaustiveForUnions: true},
			],
			'local/import-direction': 'error',
			'local/no-import-cycle': 'error',
			'func-style': ['error', 'declaration'],
			'jsdoc/require-jsdoc': [
				'error',
				{
					require: {FunctionDeclaration: true, MethodDefinition: true, ClassDeclaration: true},
					checkConstructors: false,
					enableFixer: false,
				},
			],
			'no-restricted-syntax': [
				'error',
				{
					selector:
						':matches(Program, Program > ExportNamedDeclaration) > VariableDeclaration[kind!="const"]',
					message: 'No global variables.',
				},
				{
					selector:
						'Program > :matches(ExpressionStatement, IfStatement, ForStatement, ForOfStatement, TryStatement):not([expression.callee.name="main"], [expression.argument.callee.name="main"])',
					message: 'Only the call to main runs on import.',
				},
			],
			'no-restricted-properties': [
				'error',
				{object: 'Math', property: 'random', message: 'Take a seeded Random.'},
			],
		},
	},
	[...Object.keys(layers), 'commands'].map(layer => ({
		files: [`source/${layer}/**`],
		rules: {'no-restricted-imports': ['error', {patterns: packageRestrictions(layer)}]},
	})),
	{
		files: pureLayers.map(layer => `source/${layer}/**`),
		rules: {
			'no-restricted-globals': [
				'error',
				...['Date', 'performance', 'process', 'crypto', 'fetch', 'setTimeout', 'setInterval'],
			],
		},
	},
	{
		files: ['build/*.cjs'],
		languageOptions: {
			sourceType: 'commonjs',
			globals: {__dirname: 'readonly', process: 'readonly'},
		},
		rules: {'@typescript-eslint/no-require-imports': 'off'},
	},
	{files: ['source/ui/**'], extends: [reactHooks.configs.flat.recommended]},
);
