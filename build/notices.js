// Makes the file of licence notices for the libraries that the package carries.
import fs from 'node:fs';
import path from 'node:path';
import {URL} from 'node:url';
import {optionalPackages} from './install.js';

const noticeFile = /^(licen[cs]e|copying|notice)/i;
const rule = '='.repeat(80);

/** Of the packages without a licence file, as their source headers or manifests name them. */
const copyrightHolders = {
	dfa: 'Devon Govett',
	'yoga-layout': 'Meta Platforms, Inc. and affiliates.',
};

/** The folders of the packages that these files belong to. */
function packageFolders(files) {
	const packageFolder = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;
	return [...new Set(files.flatMap(file => packageFolder.exec(file)?.[0] ?? []))];
}

/** The licence and notice files in a folder, if it exists. */
function noticeTexts(folder) {
	const files = fs.existsSync(folder) ? fs.readdirSync(folder) : [];
	return files
		.filter(file => noticeFile.test(file))
		.map(file => fs.readFileSync(path.join(folder, file), 'utf8').trim());
}

/** For a package that declares the MIT licence and ships no text: the standard text, with its copyright holder. */
function standardNotice({name, license}) {
	const holder = copyrightHolders[name];
	if (license !== 'MIT' || !holder) throw new Error(`${name} has no licence file`);
	const terms = fs.readFileSync(new URL('mit-licence.txt', import.meta.url), 'utf8').trim();
	return `Copyright (c) ${holder}\n\n${terms}`;
}

/** A package's name, version and licence, and then the full text of its notices. */
function noticeOf(folder) {
	const manifest = JSON.parse(fs.readFileSync(path.join(folder, 'package.json'), 'utf8'));
	// meow is itself a bundle, and keeps the licences of what it includes in build/.
	const texts = [folder, path.join(folder, 'build')].flatMap(noticeTexts);
	const heading = `${rule}\n${manifest.name} ${manifest.version} (${manifest.license})\n${rule}`;
	return [heading, ...(texts.length > 0 ? texts : [standardNotice(manifest)])].join('\n\n');
}

/** What npm installs beside the package for the optional dependency, by the lockfile. None of it is bundled. */
function optionalNotice(root) {
	const lines = optionalPackages(root).map(
		([folder, {license}]) => `${folder.replace(/^.*node_modules\//, '')} (${license})`,
	);
	const heading =
		'For play over the internet, npm installs hyperdht and these packages, each with its own notices.';
	const own = noticeTexts(path.join(root, 'node_modules', 'hyperdht'));
	return [`${rule}\n${heading}\n${rule}`, lines.join('\n'), ...own].join('\n\n');
}

/** The text of the notices file. `files` are the bundled and copied files, relative to `root`. */
export function makeNotices(root, files) {
	const notices = packageFolders(files).map(folder => noticeOf(path.join(root, folder)));
	const heading =
		'This package includes the following libraries and fonts, under their own licences.';
	return `${[heading, ...new Set(notices.toSorted()), optionalNotice(root)].join('\n\n')}\n`;
}
