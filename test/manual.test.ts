// The manual's links lead somewhere, and the README lists every page.
import {existsSync, readdirSync, readFileSync} from 'node:fs';
import {dirname, join} from 'node:path';
import {expect, test} from 'vitest';

const pages = readdirSync('docs')
	.filter(name => name.endsWith('.md'))
	.map(name => `docs/${name}`);

const anchors = path =>
	[...readFileSync(path, 'utf8').matchAll(/^#+ (.+)$/gm)].map(([, heading]) =>
		heading
			.toLowerCase()
			.replaceAll(/[^\w -]/g, '')
			.replaceAll(' ', '-'),
	);

test.each(['README.md', ...pages])('the links of %s lead somewhere', page => {
	const links = [...readFileSync(page, 'utf8').matchAll(/\]\(([^):#]*)(?:#([^)]+))?\)/g)];
	const broken = links.filter(([, file, anchor]) => {
		const target = file === '' ? page : join(dirname(page), file);
		return !existsSync(target) || (anchor !== undefined && !anchors(target).includes(anchor));
	});
	expect(broken.map(([link]) => link)).toEqual([]);
});

test('the README lists every page', () => {
	const readme = readFileSync('README.md', 'utf8');
	expect(pages.filter(page => !readme.includes(`(${page})`))).toEqual([]);
});
