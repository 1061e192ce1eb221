// Finds a config by its path or its bundled name, and reads it.
import fs from 'node:fs';
import path from 'node:path';
import {fileURLToPath} from 'node:url';
import {fail, type Result} from '../../common/result.js';
import {listWords, printable} from '../../common/text.js';
import {parseConfig} from '../../engine/config-text.js';
import {configLimits, type Config} from '../../engine/config.js';
import {checkPlayable} from '../../engine/playable.js';
import type {HouseRules, Rules} from '../../engine/rules.js';
import {looksLikePuzzle} from '../../solitaire/formats/read.js';
import {statOf} from '../files.js';
import {shellArgument} from './shell-argument.js';
import {readTextFile} from './text-file.js';

const largestMegabytes = 1;

/** The package's `configs/`: one level above the bundle, and two above this file's source. */
function bundledFolder(): string {
	const beside = fileURLToPath(new URL('../configs', import.meta.url));
	return fs.existsSync(beside)
		? beside
		: fileURLToPath(new URL('../../../configs', import.meta.url));
}

/** The names of the configs that ship with the program, `classic` first. */
export function bundledNames(): string[] {
	const names = fs
		.readdirSync(bundledFolder())
		.filter(file => file.endsWith('.txt'))
		.map(file => path.basename(file, '.txt'));
	return ['classic', ...names.filter(name => name !== 'classic').sort()];
}

/** The file of a bundled config. */
export function bundledPath(name: string): string {
	return path.join(bundledFolder(), `${name}.txt`);
}

/** The name of the config in a file: the file's name without its extension. */
export function configNameOf(file: string): string {
	return printable(path.parse(file).name.slice(0, configLimits.nameLength));
}

/** The config in one file, or a message that names the file, the line and the cause. */
function readConfig(file: string): Result<Config, string> {
	const shown = printable(file);
	const text = readTextFile(file, largestMegabytes);
	if (!text.ok) return fail(`${shown}: ${text.fault}.`);
	const config = parseConfig(text.value, configNameOf(file));
	if (config.ok) return config;
	if (looksLikePuzzle(text.value)) {
		const argument = shellArgument(file);
		return fail(
			`${shown}: this is a Solitaire puzzle, not a game's config. Play it with "battleship-tui puzzle ${argument}", or solve it with "battleship-tui solve ${argument}".`,
		);
	}
	return fail(`${shown}, line ${config.fault.line}: ${config.fault.message}.`);
}

/** The file that a user means: the one at that path, or else the bundled config of that name. */
function fileFor(given: string): string {
	const bundled = bundledNames().find(name =>
		[name, `${name}.txt`, `configs/${name}.txt`].includes(given),
	);
	const isFile = statOf(given)?.isDirectory() === false;
	return bundled && !isFile ? bundledPath(bundled) : given;
}

/** Whether a user's text names a bundled config, and not a path. */
export function isBundled(given: string): boolean {
	return fileFor(given) !== given;
}

/** The config that a user named: a path, or else a bundled config's name. */
export function loadConfig(given: string): Result<Config, string> {
	const file = fileFor(given);
	const config = readConfig(file);
	if (config.ok || fs.existsSync(file)) return config;
	const names = listWords(bundledNames(), 'or');
	return fail(`${config.fault} Give the path of a config, or one of ${names}.`);
}

/** A config that was read from a file, with house rules, checked to be playable under them. */
function playableRules(
	config: Result<Config, string>,
	houseRules: HouseRules,
	file: string,
): Result<Rules, string> {
	if (!config.ok) return config;
	const rules = checkPlayable({...houseRules, config: config.value});
	return rules.ok ? rules : fail(`${printable(file)}: ${rules.fault}.`);
}

/** The rules for the config in one file. */
export function readRules(file: string, houseRules: HouseRules): Result<Rules, string> {
	return playableRules(readConfig(file), houseRules, file);
}

/** The rules for a config that a user named. */
export function loadRules(given: string, houseRules: HouseRules): Result<Rules, string> {
	return playableRules(loadConfig(given), houseRules, fileFor(given));
}
