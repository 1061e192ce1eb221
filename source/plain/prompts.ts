// The words of the course's dialogue. Line mode prints them, and `check` expects them.
import type {Ship} from '../engine/config.js';
import type {Player} from '../engine/player.js';

export const configPrompt = 'Please enter the path to the configuration file for this game: ';

/** Asks a player's name. */
export function namePrompt(player: Player): string {
	return `Player ${player + 1}, please enter your name: `;
}

/** Asks which way a ship lies. */
export function orientationPrompt(name: string, {mark, size}: Ship): string {
	return `${name}, enter the orientation of your ${mark}, which is ${size} long: `;
}

/** Asks for a ship's top or left square. */
export function locationPrompt({mark, size}: Ship): string {
	return `Enter the starting location for your ${mark}, which is ${size} long, in the form row col: `;
}

/** Asks for a shot. */
export function shotPrompt(name: string): string {
	return `${name}, enter the location you want to fire at in the form row col: `;
}

/** The line above a board. */
export function boardTitle(name: string, board: 'Firing' | 'Placement'): string {
	return `${name}'s ${board} Board`;
}

/** The last line of a game. */
export function winLine(name: string): string {
	return `${name} won!`;
}
