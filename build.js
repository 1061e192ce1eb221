// Bundles the program into dist/. It is also npm's `prepare` step, so it must work from a bare clone.
import {execSync} from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import process from 'node:process';
import {fileURLToPath} from 'node:url';

const root = path.dirname(fileURLToPath(import.meta.url));
const manifest = JSON.parse(fs.readFileSync(path.join(root, 'package.json'), 'utf8'));

/**
 * During `npm install --global git+…`, npm's nested install inherits `--global` and links the
 * package to its temporary clone, which it then deletes. An empty folder lets the real install land.
 */
function removeLinkToTemporaryClone() {
	const {_PACOTE_NO_PREPARE_, npm_config_global, npm_config_prefix} = process.env;
	if (!_PACOTE_NO_PREPARE_ || npm_config_global !== 'true') return;
	const prefix = process.env.npm_config_global_prefix ?? npm_config_prefix ?? '';
	const library = process.platform === 'win32' ? prefix : path.join(prefix, 'lib');
	const link = path.join(library, 'node_modules', manifest.name);
	const isLink = fs.lstatSync(link, {throwIfNoEntry: false})?.isSymbolicLink();
	if (isLink && fs.existsSync(link) && fs.realpathSync(link) === fs.realpathSync(root)) {
		fs.unlinkSync(link);
		fs.mkdirSync(link);
	}
}

/** That same nested install skips the development dependencies. */
function installTools() {
	if (fs.existsSync(path.join(root, 'node_modules', 'esbuild'))) return;
	execSync('npm ci --global=false --prefix . --include=dev --ignore-scripts --dry-run=false', {
		cwd: root,
		stdio: ['ignore', 'ignore', 'inherit'],
	});
}

/** Ink's bridge to the React developer tools needs a package that is not installed. */
const withoutDevtools = {
	name: 'without-devtools',
	setup(build) {
		build.onLoad({filter: /ink[/\\]build[/\\]devtools\.js$/}, () => ({contents: ''}));
	},
};

removeLinkToTemporaryClone();
installTools();
const {build} = await import('esbuild');
fs.rmSync(path.join(root, 'dist'), {recursive: true, force: true});
await build({
	absWorkingDir: root,
	entryPoints: {cli: 'source/cli.ts', worker: 'source/ui/work/worker.ts'},
	outdir: 'dist',
	bundle: true,
	splitting: true,
	minify: true,
	format: 'esm',
	platform: 'node',
	target: 'node20',
	define: {'process.env.NODE_ENV': '"production"', VERSION: JSON.stringify(manifest.version)},
	banner: {
		js: "import{createRequire as __require}from'node:module';const require=__require(import.meta.url);",
	},
	plugins: [withoutDevtools],
});
