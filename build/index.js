// Bundles the program into dist/. It is also npm's `prepare` step, so it must work from a bare clone.
import {spawnSync} from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import process from 'node:process';
import {fileURLToPath, URL} from 'node:url';

import {aliases} from './aliases.js';
import {installTools, removeLinkToTemporaryClone, restoreOptionalPackages} from './install.js';
import {makeNotices} from './notices.js';

const root = fileURLToPath(new URL('..', import.meta.url));
const dist = path.join(root, 'dist');
const {name, version} = JSON.parse(fs.readFileSync(path.join(root, 'package.json'), 'utf8'));

const emptied = removeLinkToTemporaryClone(root, name);
installTools(root);
if (emptied) restoreOptionalPackages(root, emptied);
const {build} = await import('esbuild');
const common = {
	absWorkingDir: root,
	bundle: true,
	metafile: true,
	minify: true,
	platform: 'node',
	target: 'node20',
};

fs.rmSync(dist, {recursive: true, force: true});

// In a CommonJS bundle, `createRequire(import.meta.url)` takes the file's path.
const commonJs = {
	...common,
	outdir: dist,
	format: 'cjs',
	define: {'import.meta.url': '__filename'},
};
const worker = await build({...commonJs, entryPoints: ['source/ui/jobs/worker.ts']});

// Under the `browser` condition, fontkit's Unicode table is in its code and not in a file beside it.
const pdfLibrary = await build({
	...commonJs,
	entryPoints: ['build/pdf-library.js'],
	conditions: ['browser'],
});
const fonts = ['Regular', 'Semibold'].map(
	weight => `node_modules/source-sans/TTF/SourceSans3-${weight}.ttf`,
);
for (const font of fonts)
	fs.copyFileSync(path.join(root, font), path.join(dist, path.basename(font)));

// The program is one async function, so that it can use top-level `await` and still be cached as bytecode.
// A module that is loaded with `import()` is still only run when it is asked for.
const program = await build({
	...common,
	plugins: aliases,
	entryPoints: ['source/cli.ts'],
	outfile: path.join(dist, 'program.js'),
	format: 'esm',
	define: {
		'process.env.NODE_ENV': '"production"',
		// Yoga would load Node's HTTP client to fetch its own inlined WebAssembly.
		fetch: 'undefined',
		'import.meta': 'importMeta',
		VERSION: JSON.stringify(version),
	},
	banner: {js: "(async function (require, importMeta) {'use strict';"},
	footer: {js: '})'},
});

const bundled = [worker, pdfLibrary, program].flatMap(({metafile}) => Object.keys(metafile.inputs));
fs.writeFileSync(
	path.join(dist, 'THIRD-PARTY-NOTICES.txt'),
	makeNotices(root, [...bundled, ...fonts]),
);

// CommonJS starts a few milliseconds sooner than a module does.
const manifest = {
	type: 'commonjs',
	imports: {'#pdf-library': './pdf-library.js', '#fonts/*': './*'},
};
fs.writeFileSync(path.join(dist, 'package.json'), `${JSON.stringify(manifest)}\n`);
const cli = path.join(dist, 'cli.js');
fs.copyFileSync(path.join(root, 'build', 'launcher.cjs'), cli);
fs.chmodSync(cli, 0o755);

for (const flags of [['--plain'], []]) {
	spawnSync(process.execPath, [path.join(root, 'build', 'warm-up.cjs'), 'classic', ...flags], {
		env: {...process.env, TERM: 'xterm-256color', LC_ALL: 'C.UTF-8'},
		stdio: 'ignore',
	});
}
