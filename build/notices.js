// Makes the file of licence notices for the libraries that the package carries.
import fs from 'node:fs';
import path from 'node:path';

const noticeFile = /^(licen[cs]e|copying|notice)/i;
const rule = '='.repeat(80);

/** The folders of the packages that these files belong to. */
function packageFolders(files) {
	const packageFolder = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;
	return [...new Set(files.flatMap(file => packageFolder.exec(file)?.[0] ?? []))];
}

/** A package's name, version and licence, followed by the full text of its licence and notice files. */
function noticeOf(folder) {
	const {name, version, license} = JSON.parse(fs.readFileSync(path.join(folder, 'package.json')));
	const texts = fs
		.readdirSync(folder)
		.filter(file => noticeFile.test(file))
		.map(file => fs.readFileSync(path.join(folder, file), 'utf8').trim());
	return [`${rule}\n${name} ${version} (${license})\n${rule}`, ...texts].join('\n\n');
}

/** The text of the notices file. `files` are the bundled and copied files, relative to `root`. */
export function makeNotices(root, files) {
	const notices = packageFolders(files).map(folder => noticeOf(path.join(root, folder)));
	const heading =
		'This package includes the following libraries and fonts, under their own licences.';
	return `${[heading, ...new Set(notices.toSorted())].join('\n\n')}\n`;
}
