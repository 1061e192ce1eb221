// Plays a case on the engine, to learn what a right program prints before each answer.
import {fail, ok, unwrap, type Result} from '../common/result.js';
import {isInside, squareAt, type Size, type Square} from '../common/square.js';
import {Board} from '../engine/board.js';
import {configText} from '../engine/config-text.js';
import {inPlacingOrder, type Ship} from '../engine/config.js';
import {Fleet} from '../engine/fleet.js';
import {Game} from '../engine/game.js';
import {parseOrientation, parseSquare} from '../engine/parse-input.js';
import {squaresOf, type Placement} from '../engine/placement.js';
import {opponentOf, players, type Player} from '../engine/player.js';
import {standardRules, type Rules} from '../engine/rules.js';
import {announce, squareText} from '../engine/sentences.js';
import {boardLines} from '../plain/boards.js';
import * as prompts from '../plain/prompts.js';
import {names, type CheckRule, type GamePlan} from './cases.js';

/** What a program prints when it waits for an answer. The line that names the winner counts as the last prompt. */
export type Prompt = {
	readonly kind: 'config' | 'name' | 'orientation' | 'location' | 'shot' | 'win';
	readonly text: string;
	readonly ship?: Ship;
};

type TypedAnswer = {
	readonly text: string;
	/** Why it must be refused, as a clause. A valid answer has none. */
	readonly fault?: string;
	/** The rule whose own cases have answers like this one. */
	readonly rule?: CheckRule | undefined;
};

/** What is printed after one answer, up to the next answer. */
export type ScriptStep = {
	readonly results: readonly string[];
	/** The lines of each board, with its title first. */
	readonly boards: readonly (readonly string[])[];
	readonly prompt: Prompt;
	readonly answer: TypedAnswer;
};

export type Script = {
	/** The text of the config file. */
	readonly config: string;
	readonly steps: readonly ScriptStep[];
	/** Every prompt that these players and ships could be given, rightly or not. */
	readonly prompts: readonly Prompt[];
};

type Refusal = Required<Omit<TypedAnswer, 'text'>>;

const notTwoIntegers = 'it is not two integers';

/** Whether a square is in the first or last row or column. */
function isOnEdge({row, column}: Square, {rows, columns}: Size): boolean {
	return !isInside({row: row - 1, column: column - 1}, {rows: rows - 2, columns: columns - 2});
}

/** Writes the steps of one game as it plays it. */
class ScriptWriter {
	readonly steps: ScriptStep[] = [];
	readonly #plan: GamePlan;
	readonly #rules: Rules;
	#game: Game;
	#results: string[] = [];
	#boards: string[][] = [];
	readonly #fleetSquares: Square[][] = [];

	constructor(plan: GamePlan, rules: Rules) {
		this.#plan = plan;
		this.#rules = rules;
		this.#game = Game.start(rules);
	}

	/** Plays from the first prompt to the win. */
	play(configPath: string): void {
		const {firing, winner} = this.#plan;
		this.#ask({kind: 'config', text: prompts.configPrompt}, {text: configPath});
		for (const player of players) {
			this.#ask({kind: 'name', text: prompts.namePrompt(player)}, {text: names[player]});
		}
		for (const player of players) this.#placeFleet(player);
		const shots = firing.map(answers => [...answers]);
		while (this.#game.view().phase !== 'over') {
			const {turn} = this.#game.view();
			this.#takeTurn(turn, shots[turn]);
		}
		this.#showBoards(winner);
		this.#ask({kind: 'win', text: prompts.winLine(names[winner])}, {text: ''});
	}

	/** Ends a step. */
	#ask(prompt: Prompt, answer: TypedAnswer): void {
		this.steps.push({results: this.#results, boards: this.#boards, prompt, answer});
		this.#results = [];
		this.#boards = [];
	}

	/** Shows a player's placement board if their fleet is given, or else their firing board. */
	#show(player: Player, board: Board, fleet?: Fleet): void {
		const title = prompts.boardTitle(names[player], fleet ? 'Placement' : 'Firing');
		this.#boards.push([title, ...boardLines(board, fleet, false)]);
	}

	/** Shows both boards of a player. */
	#showBoards(player: Player): void {
		const {boards, fleets} = this.#game.view(player);
		this.#show(player, boards[opponentOf(player)]);
		this.#show(player, boards[player], fleets[player]);
	}

	/** Gives a player's answers until their fleet is complete. */
	#placeFleet(player: Player): void {
		const answers = [...this.#plan.placing[player]];
		let fleet = Fleet.empty(this.#rules);
		this.#show(player, Board.empty(this.#rules), fleet);
		while (fleet.nextShip) {
			const placement = this.#tryShip(player, fleet, fleet.nextShip, answers);
			if (!placement) continue;
			fleet = unwrap(fleet.with(placement));
			this.#show(player, Board.empty(this.#rules), fleet);
		}
		this.#fleetSquares[player] = fleet.placements.flatMap(squaresOf);
		this.#game = unwrap(this.#game.apply({kind: 'placed', player, fleet}));
	}

	/** Takes an orientation from `answers`, and then a location if that was valid. Gives the placement if both were. */
	#tryShip(player: Player, fleet: Fleet, ship: Ship, answers: string[]): Placement | undefined {
		const word = answers.shift();
		if (word === undefined) throw new Error('A case has too few answers for its fleet');
		const orientation = parseOrientation(word);
		this.#ask(
			{kind: 'orientation', ship, text: prompts.orientationPrompt(names[player], ship)},
			{text: word, rule: 'orientation', ...(!orientation.ok && {fault: ''})},
		);
		if (!orientation.ok) return undefined;

		const prompt: Prompt = {kind: 'location', ship, text: prompts.locationPrompt(ship)};
		const text = answers.shift() ?? '';
		const start = parseSquare(text);
		if (!start.ok) {
			this.#ask(prompt, {text, rule: 'placement', fault: notTwoIntegers});
			return undefined;
		}
		const placement = {ship, start: start.value, orientation: orientation.value};
		const fault = fleet.faultOf(placement);
		if (!fault) {
			this.#ask(prompt, {text, rule: this.#ifOnEdge(squaresOf(placement), 'placement')});
		} else if (fault.kind === 'off-board') {
			this.#ask(prompt, {text, rule: 'placement', fault: `${ship.mark} would be off the board`});
		} else {
			const clause = `${ship.mark} would overlap ${fault.other.mark}`;
			this.#ask(prompt, {text, rule: 'overlap', fault: clause});
		}
		return fault ? undefined : placement;
	}

	/** Takes answers until one is a valid shot, and fires it. */
	#takeTurn(player: Player, answers: string[]): void {
		const prompt: Prompt = {kind: 'shot', text: prompts.shotPrompt(names[player])};
		this.#showBoards(player);
		for (;;) {
			const text = answers.shift() ?? squareText(this.#ordinaryShot(player));
			const shot = this.#readShot(player, text);
			if (shot.ok) {
				this.#ask(prompt, {text, rule: this.#ifOnEdge([shot.value], 'firing')});
				this.#fire(player, shot.value);
				return;
			}
			this.#ask(prompt, {text, ...shot.fault});
		}
	}

	/** The square of a valid shot. */
	#readShot(player: Player, text: string): Result<Square, Refusal> {
		const square = parseSquare(text);
		if (!square.ok) return fail({rule: 'firing', fault: notTwoIntegers});
		const fault = this.#game.view().boards[opponentOf(player)].faultOf(square.value, []);
		if (!fault) return ok(square.value);
		return fault.kind === 'off-board'
			? fail({rule: 'firing', fault: 'it is off the board'})
			: fail({rule: 'repeat', fault: `${names[player]} had already fired there`});
	}

	/** Applies a shot, and announces it. */
	#fire(player: Player, square: Square): void {
		const fired = unwrap(this.#game.apply({kind: 'fired', player, squares: [square]}));
		const answers = fired.trueAnswers() ?? [];
		this.#game = unwrap(fired.apply({kind: 'answered', answers}));
		this.#results = announce(this.#rules, names, player, {square, answer: answers[0]});
	}

	/** The winner's next hit. For the other player, a miss at an unused square, away from the edges if it can be. */
	#ordinaryShot(player: Player): Square {
		const {config} = this.#rules;
		const {boards, fleets} = this.#game.view(player);
		const enemy = opponentOf(player);
		const targets = this.#fleetSquares[enemy];
		if (player === this.#plan.winner) {
			return targets.filter(square => boards[enemy].stateAt(square) === 'open')[0];
		}
		const ships = new Set(targets.map(squareText));
		const water = Array.from({length: config.rows * config.columns}, (_, index) =>
			squareAt(index, config),
		).filter(
			square =>
				!ships.has(squareText(square)) &&
				!fleets[player]?.at(square) &&
				boards.every(board => board.stateAt(square) === 'open'),
		);
		const side = Math.min(config.rows, config.columns);
		return water.find(square => !isOnEdge(square, {rows: side, columns: side})) ?? water[0];
	}

	/** The rule, if one of the squares is on an edge of the board. */
	#ifOnEdge(squares: readonly Square[], rule: CheckRule): CheckRule | undefined {
		return squares.some(square => isOnEdge(square, this.#rules.config)) ? rule : undefined;
	}
}

/** The script of a game whose config is at `configPath`. */
export function scriptOf(plan: GamePlan, configPath: string): Script {
	const [rows, columns] = plan.size;
	const ships = Object.entries(plan.ships).map(([mark, size]) => ({mark, size}));
	const config = {name: '', rows, columns, ships};
	const writer = new ScriptWriter(plan, {
		...standardRules,
		config: {...config, ships: inPlacingOrder(ships)},
	});
	writer.play(configPath);
	const {steps} = writer;
	const others = names.flatMap((name): Prompt[] => [
		{kind: 'shot', text: prompts.shotPrompt(name)},
		{kind: 'win', text: prompts.winLine(name)},
	]);
	const all = [...steps.map(({prompt}) => prompt), ...others];
	return {
		config: configText(config),
		steps,
		prompts: [...new Map(all.map(prompt => [prompt.text, prompt])).values()],
	};
}

/** The lines that a program is given, each with its line end. */
export function inputLines({steps}: Script): string[] {
	return steps.slice(0, -1).map(({answer}) => `${answer.text}\n`);
}

/** Exactly what line mode prints in one step. */
export function stepText({results, boards, prompt}: ScriptStep): string {
	const lines = [...results, ...boards.flat(), prompt.text];
	return lines.join('\n') + (prompt.kind === 'win' ? '\n' : '');
}
