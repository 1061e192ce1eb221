// esbuild plugins that point an import at a module that loads faster. No library's code is edited.
import {dirname, join, sep} from 'node:path';

/** A plugin that replaces each import that `matches` with a module whose code `contentsFor` gives. */
function alias(name, {filter, matches, contentsFor}) {
	return {
		name,
		setup(build) {
			const root = build.initialOptions.absWorkingDir;
			build.onResolve({filter}, request =>
				matches(request, root)
					? {path: request.path, namespace: name, sideEffects: false}
					: undefined,
			);
			build.onLoad({filter: /./, namespace: name}, ({path}) => ({
				contents: contentsFor(path),
				resolveDir: root,
			}));
		},
	};
}

export const aliases = [
	// Ink's bridge to the React developer tools needs a package that is not installed.
	alias('no-devtools', {
		filter: /^\.\/devtools\.js$/,
		matches: ({importer}) => dirname(importer).endsWith(join('ink', 'build')),
		contentsFor: () => '',
	}),
	// Ink asks for string-width 8, which takes longer to compile its emoji pattern than Node takes to start.
	alias('string-width', {
		filter: /^string-width$/,
		matches: ({importer}, root) => importer.startsWith(join(root, 'node_modules') + sep),
		contentsFor: () => "export {widthOf as default} from './source/ui/terminal/width.ts';",
	}),
	// Loading string-width sets up `Intl.Segmenter`, which line mode's first prompt need not wait for.
	alias('lazy-string-width', {
		filter: /^string-width$/,
		matches: ({importer}, root) => importer.startsWith(join(root, 'source') + sep),
		contentsFor: () => "export default text => require('string-width').default(text);",
	}),
	// The bundle is a function, which cannot hold `import` statements. `require` also loads less.
	alias('require-builtins', {
		filter: /^(node:.*|fs|path|url|util)$/,
		matches: ({kind}) => kind === 'import-statement',
		contentsFor: path => `module.exports = require('${path}');`,
	}),
];
