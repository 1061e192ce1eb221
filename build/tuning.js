// What the bundle leaves out of its libraries, or does more cheaply. None of it changes what they do here.
import fs from 'node:fs';
import {join} from 'node:path';

/** Each edit must find its text, so an upgrade that moves it fails the build. */
const edits = [
	{
		// The bridge to the React developer tools needs a package that is not installed.
		file: /ink[/\\]build[/\\]devtools\.js$/,
		replace: [[/^[^]*$/, '']],
	},
	{
		// meow would set up a package.json reader at every start, though it is given the package.
		file: /meow[/\\]build[/\\]dependencies\.js$/,
		replace: [
			['var normalizeExports = requireNormalize();', 'var normalizeExports;'],
			['promisify(execFile);', ''],
			['var libExports = requireLib$1();', 'var libExports;'],
			[
				/export \{ readPackageUpSync as a,(.*) normalizePackageData as n,/,
				'export const a = undefined, n = () => {};\nexport {$1',
			],
		],
	},
	{
		// Ink gives each character a copy of its style, then works out how each differs from the last.
		// With one shared list for a run of characters, there is mostly nothing to work out.
		file: /ansi-tokenize[/\\]build[/\\]styledChars\.js$/,
		replace: [
			[
				/\.\.\.token,\s+styles: \[\.\.\.codes\]/,
				"type: 'char', value: token.value, fullWidth: token.fullWidth, styles: codes",
			],
			[/else (?=\{\s+ret \+= ansiCodesToString)/, 'else if (chars[i - 1].styles !== char.styles) '],
		],
	},
	{
		// Likewise one blank can stand for all empty cells, and most lines were parsed for the last frame.
		file: /ink[/\\]build[/\\]output\.js$/,
		replace: [
			[/row\.push\(\{[^}]*\}\)/, 'row.push(blank)'],
			[
				'caches = new OutputCaches();',
				'caches = kept = kept?.styledChars.size < 300 ? kept : new OutputCaches();',
			],
			[
				'class OutputCaches',
				"const blank = {type: 'char', value: ' ', fullWidth: false, styles: []};\nlet kept;\n$&",
			],
		],
	},
];

const editLibraries = {
	name: 'edit-libraries',
	setup(build) {
		for (const {file, replace} of edits) {
			build.onLoad({filter: file}, ({path}) => {
				let contents = fs.readFileSync(path, 'utf8');
				for (const [text, replacement] of replace) {
					const edited = contents.replace(text, replacement);
					if (edited === contents) throw new Error(`${path} no longer has ${text}`);
					contents = edited;
				}
				return {contents};
			});
		}
	},
};

/** string-width 8, which Ink asks for, takes longer to compile its emoji pattern than Node takes to start. */
const measureAsTheScreensDo = {
	name: 'measure-as-the-screens-do',
	setup(build) {
		build.onResolve({filter: /^string-width$/}, ({importer}) =>
			!importer.startsWith(join(build.initialOptions.absWorkingDir, 'source'))
				? {path: 'string-width', namespace: 'width'}
				: undefined,
		);
		build.onLoad({filter: /./, namespace: 'width'}, () => ({
			contents: "export {widthOf as default} from './source/ui/terminal/width.ts';",
			resolveDir: build.initialOptions.absWorkingDir,
		}));
	},
};

/** Importing one of Node's modules loads all that it could ever need; `require` waits until it is used. */
const requireBuiltins = {
	name: 'require-builtins',
	setup(build) {
		build.onResolve({filter: /^(node:.*|fs|path|url|util)$/}, ({path, kind}) =>
			kind === 'import-statement'
				? {path: path.replace('node:', ''), namespace: 'builtin', sideEffects: false}
				: undefined,
		);
		build.onLoad({filter: /./, namespace: 'builtin'}, ({path}) => ({
			contents: `module.exports = require('node:${path}');`,
		}));
	},
};

export const tuning = {
	plugins: [editLibraries, measureAsTheScreensDo, requireBuiltins],
	inject: ['source/ui/terminal/segmenter.ts'],
	define: {
		'process.env.NODE_ENV': '"production"',
		// Yoga would load Node's HTTP client to fetch its own inlined WebAssembly.
		fetch: 'undefined',
		'Intl.Segmenter': 'QuickSegmenter',
	},
};
