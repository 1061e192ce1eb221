// Version 1 of the bot protocol: writes the referee's lines, and reads and checks a bot's answers.
import {fail, ok, type Result} from '../common/result.js';
import type {Square} from '../common/square.js';
import {plural, printable, quote} from '../common/text.js';
import type {Board, Shot, ShotFault} from '../engine/board.js';
import type {Fleet} from '../engine/fleet.js';
import {completeFleetFromJson, fleetToJson, type FleetJson} from '../engine/json.js';
import {longestName} from '../engine/player.js';
import type {Rules} from '../engine/rules.js';
import {squareText} from '../engine/sentences.js';

export const greeting = 'battleship 1';

/** The words of a line, however many blanks separate them. */
export function wordsOf(line: string): string[] {
	return line.match(/\S+/g) ?? [];
}

/** The lines that describe the board, the ships and the house rules. */
export function rulesLines({config, turns, announce, touching}: Rules): string[] {
	return [
		`board ${config.rows} ${config.columns}`,
		...config.ships.map(({mark, size}) => `ship ${mark} ${size}`),
		`rules ${turns} ${announce} ${touching ? 'touching' : 'apart'}`,
	];
}

/** A fleet as `C 0 0 h B 2 7 v`. */
export function fleetText(fleet: Fleet): string {
	return Object.entries(fleetToJson(fleet)).flat(2).join(' ');
}

/** The answer to a shot, such as `hit 4 5 C`. */
export function resultLine({square, answer}: Shot): string {
	const line = `${answer.result} ${squareText(square)}`;
	return answer.mark === undefined ? line : `${line} ${answer.mark}`;
}

/** The line that ends a game. */
export function overLine(hasWon: boolean, enemyFleet: Fleet | undefined): string {
	const line = `over ${hasWon ? 'won' : 'lost'}`;
	return enemyFleet ? `${line} ${fleetText(enemyFleet)}` : line;
}

/** A bot's name, cut to the length that a save allows and safe to print. */
export function parseBotName(line: string): string {
	return printable(wordsOf(line).join(' ').slice(0, longestName));
}

/** The square that two words name. It need not be on the board. */
export function squareOfWords(row = '', column = ''): Square | undefined {
	const isNumeric = /^-?\d{1,9}$/.test(row) && /^-?\d{1,9}$/.test(column);
	// Adding 0 turns -0 into 0.
	return isNumeric ? {row: Number(row) + 0, column: Number(column) + 0} : undefined;
}

/** Reads the answer to `place`. The fault is the reason for a forfeit. */
export function parseFleet(words: readonly string[], rules: Rules): Result<Fleet, string> {
	const ships = new Map<string, FleetJson[string]>();
	for (let index = 0; index < words.length; index += 4) {
		const [mark, row, column, direction = ''] = words.slice(index, index + 4);
		const start = squareOfWords(row, column);
		const letter = direction.toLowerCase();
		if (!start || (letter !== 'h' && letter !== 'v')) {
			const example = `${rules.config.ships[0].mark} 0 0 h`;
			return fail(`Its fleet could not be read: each ship needs four words, as in "${example}".`);
		}
		if (ships.has(mark)) return fail(`It placed ship ${quote(mark)} twice.`);
		ships.set(mark, [start.row, start.column, letter]);
	}
	const fleet = completeFleetFromJson(Object.fromEntries(ships), rules);
	return fleet.ok ? fleet : fail(`Its fleet was illegal. ${fleet.fault}`);
}

/** Reads the answer to `fire`, without checking the squares. The fault is the reason for a forfeit. */
export function parseSquares(words: readonly string[], count: number): Result<Square[], string> {
	const squares: Square[] = [];
	for (let index = 0; index < words.length; index += 2) {
		const square = squareOfWords(words.at(index), words.at(index + 1));
		if (!square) {
			return fail('Its shot could not be read: a square is two whole numbers, as in "4 5".');
		}
		squares.push(square);
	}
	if (squares.length === count) return ok(squares);
	return fail(`It fired ${plural(squares.length, 'shot')} in a turn of ${count}.`);
}

/** An illegal shot as the reason for a forfeit. */
function describeShotFault({kind, square}: ShotFault): string {
	const endings = {
		'off-board': ', which is off the board.',
		repeated: ' a second time.',
		clear: ', which touches a sunk ship and so is known to be water.',
	};
	return `It fired at ${squareText(square)}${endings[kind]}`;
}

/** Why a turn's squares cannot be fired at, as the reason for a forfeit. */
export function faultOfShots(board: Board, squares: readonly Square[]): string | undefined {
	for (const [index, square] of squares.entries()) {
		const fault = board.faultOf(square, squares.slice(0, index));
		if (fault) return describeShotFault(fault);
	}
	return undefined;
}
