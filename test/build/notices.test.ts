// The licence notices that ship with the bundled libraries.
import {execSync} from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import {expect, test} from 'vitest';
import {makeNotices} from '../../build/notices.js';
import {root, scratchFolder} from '../program.js';

/** The notices in a text, by package name. */
function noticesIn(text: string) {
	const parts = text.split(/^={80}\n(\S+) .*\n={80}$/m).slice(1);
	return new Map(parts.flatMap((name, index) => (index % 2 ? [] : [[name, parts[index + 1]]])));
}

const shipped = noticesIn(fs.readFileSync(path.join(root, 'dist/THIRD-PARTY-NOTICES.txt'), 'utf8'));

test('the libraries of every bundle and the font are listed, and no tool is', () => {
	const expected = ['ink', 'react', 'meow', 'yoga-layout', 'pure-rand', 'pdfkit', 'source-sans'];
	expect([...shipped.keys()]).toEqual(expect.arrayContaining(expected));
	expect(shipped.has('vitest')).toBe(false);
	expect(shipped.get('meow')).toContain('yargs-parser');
});

test('the optional packages are listed with their licences', () => {
	expect(shipped.get('For')).toMatch(/^hyperdht \(MIT\)$/m);
});

test('every notice has a copyright and the terms of its licence', () => {
	for (const [name, text] of shipped) {
		expect(text, name).toMatch(/copyright|©/i);
		expect(text, name).toMatch(/permission|redistribution/i);
	}
});

test('the package includes the notices', () => {
	// Packed from a copy without the `prepare` script, which would rebuild dist/ under the other tests.
	const folder = scratchFolder();
	const manifest = JSON.parse(fs.readFileSync(path.join(root, 'package.json'), 'utf8'));
	fs.writeFileSync(path.join(folder, 'package.json'), JSON.stringify({...manifest, scripts: {}}));
	fs.cpSync(path.join(root, 'dist'), path.join(folder, 'dist'), {recursive: true});
	const list = execSync('npm pack --dry-run --json', {
		cwd: folder,
		encoding: 'utf8',
	});
	expect(list).toContain('"dist/THIRD-PARTY-NOTICES.txt"');
});

test('a nested library gets its own notice, and one without a licence file fails the build', () => {
	const folder = scratchFolder();
	const inner = 'node_modules/outer/node_modules/@scope/inner';
	fs.mkdirSync(path.join(folder, inner), {recursive: true});
	const manifest = {name: '@scope/inner', version: '1.0.0', license: 'MIT'};
	fs.writeFileSync(path.join(folder, inner, 'package.json'), JSON.stringify(manifest));
	fs.writeFileSync(path.join(folder, 'package-lock.json'), '{"packages": {}}');
	const files = ['source/cli.ts', `${inner}/lib/index.js`];
	expect(() => makeNotices(folder, files)).toThrow('@scope/inner has no licence file');
	fs.writeFileSync(path.join(folder, inner, 'LICENSE.md'), 'Terms');
	expect(noticesIn(makeNotices(folder, files)).get('@scope/inner')).toBe('\n\nTerms\n\n');
});
