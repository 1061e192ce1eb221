// Variants of the plain solution, and a way to check one without starting a process.
import fs from 'node:fs';
import {cases, type CheckRule} from '../../source/check/cases.js';
import {checkProgram, type CheckOptions} from '../../source/check/check-program.js';
import type {Input, Run} from '../../source/check/run-program.js';
import {scriptOf} from '../../source/check/script.js';

/** Text of the solution, then what replaces it, and so on. */
export type Edits = readonly string[];

const solution = fs.readFileSync(new URL('student.js', import.meta.url), 'utf8');

export const ready = cases.map((each, index) => ({
	case: each,
	script: scriptOf(each.game, `${index}`),
}));

function edited(edits: Edits) {
	let source = solution.replace('export ', '');
	for (let index = 0; index < edits.length; index += 2) {
		if (!source.includes(edits[index])) throw new Error(`The solution has no ${edits[index]}`);
		source = source.replaceAll(edits[index], () => edits[index + 1]);
	}
	return source;
}

/** The solution as a whole program for Node. */
export function programText(edits: Edits = []) {
	return `${edited(edits)}
		const fs = require('node:fs');
		const answers = fs.readFileSync(0, 'utf8').split('\\n').slice(0, -1);
		const write = text => process.stdout.write(text);
		const input = prompt => (write(prompt), answers.shift().trim());
		main(input, line => write(line + '\\n'), file => fs.readFileSync(file, 'utf8'));`;
}

/** Checks a variant in this process. `reshape` changes its whole output. */
export async function checkVariant(
	edits: Edits,
	options: Partial<CheckOptions> = {},
	reshape = (text: string) => text,
) {
	const main = new Function(`${edited(edits)}; return main;`)();

	async function run({lines}: Input): Promise<Run> {
		const answers = [...lines];
		let output = '';
		const write = (text: string) => {
			output += text;
			if (output.length > 50_000) throw new RangeError('Flooded');
		};
		const input = (prompt: string) => {
			write(prompt);
			const answer = answers.shift();
			if (answer === undefined) throw new Error('EOFError');
			return answer.slice(0, -1);
		};
		try {
			main(
				input,
				(line: string) => write(`${line}\n`),
				(file: string) => ready[Number(file)].script.config,
			);
			return {
				output: reshape(output),
				errors: '',
				ending: {kind: 'exited', status: 0, cause: null},
			};
		} catch (error) {
			if (error instanceof RangeError) return {output, errors: '', ending: {kind: 'flooded'}};
			return {output, errors: String(error), ending: {kind: 'exited', status: 1, cause: null}};
		}
	}

	return checkProgram(ready, run, {rule: undefined, isExact: false, ...options});
}

const sort = 'ships.sort((a, b) => (a.mark < b.mark ? -1 : 1));';
const horizontal = "'horizontally'.startsWith(word)";
const vertical = "'vertically'.startsWith(word)";
const pastEdge = 'r >= rows || c >= cols';
const overlap = "squares.some(([r, c]) => player.board[r].at(c) !== '*')";
const put = 'for (const [r, c] of squares) player.board[r][c] = player.ships[r][c] = ship.mark;';
const placing = 'while (!tryToPlace(player, ship, orientation(player, ship)));';
const repeated = "player.shots.at(shot[0]).at(shot[1]) !== '*'";
const sunk = '--enemy.left[mark] === 0';
const firstTwo = (text: string) => `numbers(${text}.split(' ').slice(0, 2).join(' '))`;

/** For each rule, mistakes that break it. */
export const mistakes: Record<Exclude<CheckRule, 'marks'>, Record<string, Edits>> = {
	game: {
		'another dialogue': ['Please enter the path to', 'Where is'],
		'a greeting': ['const path =', "print('Welcome!'); const path ="],
		'a crash': ['const rows =', 'nothing(); const rows ='],
		'player 1 always wins': ['${player.name} won', '${players[0].name} won'],
		'the game never ends': ['count === 0', 'count < 0'],
		'one ship wins the game': ['.every(count', '.some(count'],
		'rows and columns swapped': ['lines[0]', 'lines.at(1)', 'lines[1]', 'lines[0]'],
		'player 2 fires first': ['let turn = 0', 'let turn = 1'],
		'a hit keeps the turn': [
			'fire(player, enemy, aim(player));',
			"const at = aim(player); fire(player, enemy, at); if (enemy.ships[at[0]][at[1]] !== '*') turn = 1 - turn;",
		],
		'a farewell': ['won!`', 'won!\\nBye`'],
	},
	'ship-order': {
		'not sorted': [sort, ''],
		'sorted without case': [sort, 'ships.sort((a, b) => a.mark.localeCompare(b.mark));'],
		'sorted by size': [sort, 'ships.sort((a, b) => b.size - a.size);'],
		'b and B are one ship': [
			'left[ship.mark]',
			'left[ship.mark.toUpperCase()]',
			'left[mark]',
			'left[mark.toUpperCase()]',
		],
	},
	orientation: {
		'takes nothing': ["word !== '' && ", ''],
		'takes the middle': ['.startsWith(word)', '.includes(word)'],
		'takes more than the word': [vertical, `(${vertical} || word.startsWith('vertically'))`],
		'reads the first letter': [horizontal, "word[0] === 'h'"],
		'reads three letters': [vertical, "'ver'.startsWith(word.slice(0, 3))"],
		'lacks -ly': ["'horizontally'", "'horizontal'"],
		'lacks one prefix': [vertical, `${vertical} && word !== 'verti'`],
		'lower case only': ['.toLowerCase()', ''],
		'only v is vertical': ["return 'v'", "return word === 'v' ? 'v' : 'h'"],
		'anything else is vertical': ["refuse('That is no orientation.');", "return 'v';"],
		'reads the first word': ['.toLowerCase()', ".toLowerCase().split(' ')[0]"],
		'takes a number': [horizontal, `(${horizontal} || word > 0)`],
		'crashes at nothing': ["word !== '' && ", 'word[0].length && '],
	},
	placement: {
		'takes a negative column': ['row < 0 || col < 0', 'row < 0'],
		'crashes at a negative row': ['row < 0 || col < 0', 'col < 0'],
		'one past the bottom': [pastEdge, 'r > rows || c >= cols'],
		'refuses the right edge': [pastEdge, 'r >= rows || c >= cols - 1'],
		'refuses the bottom edge': [pastEdge, 'r >= rows - 1 || c >= cols'],
		'refuses the top edge': ['row < 0 || col < 0', 'row <= 0 || col < 0'],
		'columns limited by the longer side': [
			pastEdge,
			'r >= rows || c >= Math.max(rows, cols)',
			'.at(c)',
			'.at(c)[0]',
		],
		'rows limited by the shorter side': [pastEdge, 'r >= Math.min(rows, cols) || c >= cols'],
		'columns limited by rows': [pastEdge, 'r >= rows || c >= rows'],
		'crashes at letters': ["if (!start) return refuse('Type two numbers.');", ''],
		'takes three numbers': ['numbers(where)', firstTwo('where')],
		'keeps the orientation': [
			placing,
			'const way = orientation(player, ship); while (!tryToPlace(player, ship, way));',
		],
	},
	overlap: {
		'never checked': [overlap, 'false'],
		'first square only': [overlap, "player.board[row][col] !== '*'"],
		'last square left out': [overlap, overlap.replace('squares', 'squares.slice(0, -1)')],
		'horizontal only': [overlap, `way === 'h' && ${overlap}`],
		"with the enemy's ships too": [overlap, `players.some(player => ${overlap})`],
		'player 1 only': [overlap, `player === players[0] && ${overlap}`],
		'refuses touching': [
			overlap,
			`${overlap} || squares.some(([r, c]) => /\\w/.test(player.board[r - 1]?.[c] ?? ''))`,
		],
		'leaves part of the ship': [
			`if (${overlap})`,
			"for (const [r, c] of squares) if (player.board[r][c] === '*') player.board[r][c] = ship.mark; else",
		],
	},
	firing: {
		'takes a negative row': ['shot[0] < 0 || ', ''],
		'one past the bottom': ['shot[0] >= rows', 'shot[0] > rows'],
		'refuses the last column': ['shot[1] >= cols', 'shot[1] >= cols - 1'],
		'refuses row 0': ['shot[0] < 0', 'shot[0] <= 0'],
		'columns limited by the longer side': [
			'shot[1] >= cols',
			'shot[1] >= Math.max(rows, cols)',
			'.at(shot[1])',
			'.at(shot[1])[0]',
		],
		'rows limited by columns': ['shot[0] >= rows', 'shot[0] >= cols'],
		'crashes at letters': ["if (!shot) refuse('Type two numbers.');", 'if (false);'],
		'takes three numbers': ['numbers(text);', `${firstTwo('text')};`],
		'loses the turn': [
			"if (!shot) refuse('Type two numbers.');",
			'if (!shot) return;',
			'fire(player, enemy, aim(player));',
			'const at = aim(player); if (at) fire(player, enemy, at);',
		],
		'shows the boards again': [
			"if (!shot) refuse('Type two numbers.');",
			'if (!shot) showBoards(player);',
		],
		'loops at letters': [
			"if (!shot) refuse('Type two numbers.');",
			'if (!shot) for (;;) print(`${player.name}, enter the location you want to fire at in the form row col: `);',
		],
		'asks again in its own words': [
			'const text = input(',
			"const text = input(isBad ? 'Again: ' : ",
			'function aim(player) {',
			'function aim(player) { let isBad;',
			'if (!shot)',
			'isBad = !shot; if (!shot)',
		],
	},
	repeat: {
		'never checked': [repeated, 'false'],
		'at a hit': [repeated, repeated.replace("!== '*'", "=== 'O'")],
		'at a miss': [repeated, repeated.replace("!== '*'", "=== 'X'")],
		'the last shot only': [repeated, 'player.last === text || !(player.last = text)'],
		'one list for both': [repeated, 'players.some(player => ' + repeated + ')'],
	},
	results: {
		'other words': ['missed.', 'missed!'],
		'never destroyed': [sunk, '--enemy.left[mark] < 0'],
		'no hit before destroyed': [
			'print(`${player.name} hit',
			'if (enemy.left[mark] > 1) print(`${player.name} hit',
		],
		'the wrong owner': ['destroyed ${enemy.name}', 'destroyed ${player.name}'],
		'destroyed at its last square': [
			sunk,
			'--enemy.left[mark] >= 0 && enemy.ships[row][col + 1] !== mark && enemy.ships[row + 1]?.[col] !== mark',
		],
		'a ship of one square': [sunk, `${sunk} && ships.find(ship => ship.mark === mark).size > 1`],
	},
	boards: {
		'a low vertical ship is not drawn': [
			put,
			"for (const [r, c] of squares) { player.ships[r][c] = ship.mark; if (way === 'h' || r < ship.size) player.board[r][c] = ship.mark; }",
		],
		'a low vertical ship is cut short': [
			put,
			`if (way === 'v') squares.splice(Math.max(0, ship.size - row)); ${put}`,
		],
		'misses are not shown to the enemy': [
			'enemy.board.at(row)[col] = sign',
			"if (sign === 'X') enemy.board.at(row)[col] = sign",
		],
		'no column numbers': ["print('  ' + board[0].map((_, col) => col).join(' '));", ''],
		'no boards at the end': ['showBoards(player);\n\t\t\treturn', 'return'],
		'other water': ["cells.join(' ')", "cells.join(' ').replaceAll('*', '~')"],
	},
	wide: {
		'one digit in an answer': ['^-?\\d+$', '^-?\\d$'],
		'one digit in a length': ['line.slice(2)', 'line[2]'],
		'one digit in the number of ships': ['lines.slice(3)', 'lines.slice(3, 3 + +lines[2][0])'],
		'one digit in a heading': ['(_, col) => col', '(_, col) => col % 10'],
		'squares kept as joined digits': [
			repeated,
			"(player.seen ??= new Set()).size === player.seen.add(shot.join('')).size",
		],
	},
};
