// The linter holds the import directions and the code rules of docs/architecture.md.
import js from '@eslint/js';
import {defineConfig} from 'eslint/config';
import jsdoc from 'eslint-plugin-jsdoc';
import reactHooks from 'eslint-plugin-react-hooks';
import tseslint from 'typescript-eslint';

/** Each folder of source/, and the other folders that it may import. */
const layers = {
	engine: [],
	solitaire: ['engine'],
	computer: ['engine'],
	network: ['engine'],
	match: ['engine', 'computer', 'network'],
	storage: ['engine', 'computer', 'solitaire', 'network', 'match'],
	plain: ['engine', 'computer', 'network', 'match', 'storage'],
	ui: ['engine', 'computer', 'solitaire', 'network', 'match', 'storage'],
	commands: ['engine', 'computer', 'solitaire', 'network', 'match', 'storage', 'plain', 'ui'],
};
const pureLayers = ['engine', 'computer', 'solitaire'];

/** The import restrictions of one folder. */
function restrictImports(layer) {
	const others = Object.keys(layers).filter(name => ![layer, ...layers[layer]].includes(name));
	const patterns = others.map(name => ({
		regex: `^(\\.\\./)+${name}/`,
		message: `${layer}/ may not import ${name}/.`,
	}));
	if (layer !== 'ui') {
		patterns.push({regex: '^(react|ink)($|[-/])', message: 'Only ui/ imports React or Ink.'});
	}
	if (pureLayers.includes(layer)) {
		patterns.push({regex: '^node:', message: `${layer}/ touches no file, clock or socket.`});
	}
	if (layer === 'solitaire') {
		patterns.push({
			regex: '/engine/(?!(result|square|random|text|schema)\\.js$)',
			message: 'solitaire/ shares only results, squares, text, schemas and the random source.',
		});
	}
	return {files: [`source/${layer}/**`], rules: {'no-restricted-imports': ['error', {patterns}]}};
}

const fileHeader = {
	create: context => ({
		Program(node) {
			if (!/^(#!.*\n)?\/\/ \S/.test(context.sourceCode.text)) {
				context.report({node, message: 'Open the file with a line on what it is for.'});
			}
		},
	}),
};

export default defineConfig(
	{ignores: ['dist']},
	{linterOptions: {noInlineConfig: true}},
	js.configs.recommended,
	tseslint.configs.strict,
	{
		plugins: {local: {rules: {'file-header': fileHeader}}},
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
	Object.keys(layers).map(restrictImports),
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
		files: ['build/launcher.cjs'],
		languageOptions: {
			sourceType: 'commonjs',
			globals: {__dirname: 'readonly', process: 'readonly'},
		},
		rules: {'@typescript-eslint/no-require-imports': 'off'},
	},
	{files: ['source/ui/**'], extends: [reactHooks.configs.flat.recommended]},
);
