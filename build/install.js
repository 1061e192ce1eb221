// Makes the build work where npm runs it for an install from git.
import {execSync} from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import process from 'node:process';

/**
 * During `npm install --global git+…`, npm's nested install inherits `--global` and links the
 * package to its temporary clone, which it then deletes. An empty folder in its place lets the real install succeed.
 */
export function removeLinkToTemporaryClone(root, name) {
	const {_PACOTE_NO_PREPARE_, npm_config_global, npm_config_prefix} = process.env;
	if (!_PACOTE_NO_PREPARE_ || npm_config_global !== 'true') return;
	const prefix = process.env.npm_config_global_prefix ?? npm_config_prefix ?? '';
	const library = process.platform === 'win32' ? prefix : path.join(prefix, 'lib');
	const link = path.join(library, 'node_modules', name);
	const isLink = fs.lstatSync(link, {throwIfNoEntry: false})?.isSymbolicLink();
	if (isLink && fs.existsSync(link) && fs.realpathSync(link) === fs.realpathSync(root)) {
		fs.unlinkSync(link);
		fs.mkdirSync(link);
	}
}

/** That same nested install skips the development dependencies. */
export function installTools(root) {
	if (fs.existsSync(path.join(root, 'node_modules', 'esbuild'))) return;
	execSync('npm ci --global=false --prefix . --include=dev --ignore-scripts --dry-run=false', {
		cwd: root,
		stdio: ['ignore', 'ignore', 'inherit'],
	});
}
