// Reads a PDF back with Poppler's tools, which share no code with the library that wrote it.
import {execFileSync, spawnSync} from 'node:child_process';

/** Without poppler-utils, the tests that read a PDF are skipped. */
export const hasPoppler = spawnSync('pdftotext', ['-v']).status === 0;

export type Word = {text: string; left: number; top: number; right: number; bottom: number};

/** The text of each page. */
export function pageTexts(pdf: Uint8Array) {
	const text = execFileSync('pdftotext', ['-layout', '-enc', 'UTF-8', '-', '-'], {
		input: pdf,
		encoding: 'utf8',
	});
	return text.split('\f').slice(0, -1);
}

/** The size and the words of each page, in points. */
export function pageWords(pdf: Uint8Array) {
	const html = execFileSync('pdftotext', ['-bbox', '-', '-'], {input: pdf, encoding: 'utf8'});
	return Array.from(html.matchAll(/<page width="(.+?)" height="(.+?)">([^]*?)<\/page>/g), page => ({
		width: Number(page[1]),
		height: Number(page[2]),
		words: Array.from(
			page[3].matchAll(/xMin="(.+?)" yMin="(.+?)" xMax="(.+?)" yMax="(.+?)">(.*?)</g),
			(word): Word => {
				const [left, top, right, bottom] = word.slice(1, 5).map(Number);
				return {text: word[5], left, top, right, bottom};
			},
		),
	}));
}

/** A page as a function from a point to its grey level, from 0 for black to 255. */
export function pagePicture(pdf: Uint8Array, page: number) {
	const scale = 2;
	const args = ['-gray', '-r', 72 * scale, '-f', page, '-l', page, '-'].map(String);
	const picture = execFileSync('pdftoppm', args, {input: pdf, maxBuffer: 2 ** 24});
	const [header, width] = /^P5\n(\d+) \d+\n255\n/.exec(picture.toString('latin1', 0, 30)) ?? [''];
	return (x: number, y: number) =>
		picture[header.length + Math.round(y * scale) * Number(width) + Math.round(x * scale)];
}
