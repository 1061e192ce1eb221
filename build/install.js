// Makes the build work where npm runs it for an install from git.
import {execSync} from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import process from 'node:process';

/**
 * During `npm install --global git+…`, npm's nested install inherits `--global` and links the
 * package to its temporary clone, which it then deletes. An empty folder in its place lets the real install succeed.
 * Returns that folder, if it was made.
 */
export function removeLinkToTemporaryClone(root, name) {
	const {_PACOTE_NO_PREPARE_, npm_config_global, npm_config_prefix} = process.env;
	if (!_PACOTE_NO_PREPARE_ || npm_config_global !== 'true') return undefined;
	const prefix = process.env.npm_config_global_prefix ?? npm_config_prefix ?? '';
	const library = process.platform === 'win32' ? prefix : path.join(prefix, 'lib');
	const link = path.join(library, 'node_modules', name);
	const isLink = fs.lstatSync(link, {throwIfNoEntry: false})?.isSymbolicLink();
	if (!isLink || !fs.existsSync(link) || fs.realpathSync(link) !== fs.realpathSync(root))
		return undefined;
	fs.unlinkSync(link);
	fs.mkdirSync(link);
	return link;
}

/** The lockfile's entries for the optional dependency and all that it needs, by folder. */
export function optionalPackages(root) {
	const {packages} = JSON.parse(fs.readFileSync(path.join(root, 'package-lock.json'), 'utf8'));
	return Object.entries(packages).filter(([, {optional, dev}]) => optional && !dev);
}

/** That link also replaced the optional packages, which the real install had unpacked. This puts the clone's there. */
export function restoreOptionalPackages(root, target) {
	for (const [folder] of optionalPackages(root)) {
		const source = path.join(root, folder);
		if (fs.existsSync(source)) fs.cpSync(source, path.join(target, folder), {recursive: true});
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
