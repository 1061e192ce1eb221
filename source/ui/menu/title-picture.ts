// The picture above the menu: the game's name in large letters, over the ship.
import {logo} from '../components/logo.js';
import type {Theme} from '../components/theme.js';

const lettering = [
	'█▀▄ ▄▀▄ ▀█▀ ▀█▀ █   █▀▀ ▄▀▀ █ █ █ █▀▄',
	'█▀▄ █▀█  █   █  █   █▀   ▀▄ █▀█ █ █▀ ',
	'▀▀  ▀ ▀  ▀   ▀  ▀▀▀ ▀▀▀ ▀▀  ▀ ▀ ▀ ▀  ',
];

const asciiLettering = ['B A T T L E S H I P', ''];

/** As much of the picture as fits the room. The ship is dropped first. */
export function titlePicture(theme: Theme, width: number, height: number): string[] {
	const name = (theme.isAscii ? asciiLettering : lettering).map(line => theme.paint.accent(line));
	return height < name.length ? [] : [...name, ...logo(theme, width, height - name.length)];
}
