// The picture of a ship, for the menu and other screens with room to spare.
import type {Theme} from './theme.js';

const ship = [
	'                  ▄ █                     ',
	'              ▄▄ ▄███▄  ██                ',
	'     ━━▄▄▄  ▄██████████▄██▄▄  ▄▄▄━━       ',
	'▀██▄▄▄▄███▄▄█████████████████▄███▄▄▄▄▄▄▄  ',
	'  ▀████████████████████████████████████▀  ',
];

const asciiShip = [
	'                  | |                     ',
	'              __ _|#|_  []                ',
	'     ==[_]  _|########|_[]__  [_]==       ',
	'\\------------------------------------.   ',
	' \\___________________________________/    ',
];

/** A ship on the sea, or nothing where the room is too small for it. */
export function logo({paint, style, isAscii}: Theme, width: number, height: number): string[] {
	const hull = (isAscii ? asciiShip : ship).map(line => paint.muted(`  ${line.padEnd(42)}`));
	const waves = style({ink: 'sign', paper: 'sea'})('~  '.repeat(15).slice(0, 44));
	return width >= 44 && height >= hull.length + 2 ? [...hull, waves, ''] : [];
}
