// Line mode's dialogue for a whole game, from wherever it stands to its end.
import {fail, unwrap} from '../common/result.js';
import type {Square} from '../common/square.js';
import {parseSquare} from '../engine/parse-input.js';
import {opponentOf, type Pair, type Player} from '../engine/player.js';
import {announce, describeGameFault} from '../engine/sentences.js';
import type {Volley} from '../engine/view.js';
import type {BotOpponent} from '../match/bot-opponent.js';
import {hideComputerFleet, playComputerTurn} from '../match/computer-turn.js';
import type {Match} from '../match/match.js';
import {boardLines} from './boards.js';
import type {Dialogue} from './dialogue.js';
import {placeFleet} from './placing.js';

/** The players' names as they gave them. */
function namesOf({state: {seats}}: Match): Pair<string> {
	return [seats[0].name, seats[1].name];
}

/** Prints a player's firing board and their placement board. */
function showBoards(dialogue: Dialogue, match: Match, player: Player): void {
	const {boards, fleets} = match.viewOf(player);
	const name = namesOf(match)[player];
	dialogue.say(
		`${name}'s Firing Board`,
		...boardLines(boards[opponentOf(player)], undefined, dialogue.isOnTerminal),
		`${name}'s Placement Board`,
		...boardLines(boards[player], fleets[player], dialogue.isOnTerminal),
	);
}

/** Asks the player on turn for each shot that is due, then fires them together. */
async function takeTurn(dialogue: Dialogue, match: Match): Promise<void> {
	const {view} = match.state;
	const names = namesOf(match);
	const player = view.turn;
	const prompt = `${names[player]}, enter the location you want to fire at in the form row col: `;
	const squares: Square[] = [];
	showBoards(dialogue, match, player);
	while (squares.length < view.shotsDue) {
		squares.push(
			await dialogue.askFor(prompt, answer => {
				const square = parseSquare(answer);
				const fault = square.ok && view.boards[opponentOf(player)].faultOf(square.value, squares);
				return fault ? fail(describeGameFault(fault, view.rules.config)) : square;
			}),
		);
	}
	unwrap(match.apply({kind: 'fired', player, squares}));
}

/** Announces every volley as it is answered, until the returned function is called. */
function announceVolleys(dialogue: Dialogue, match: Match): () => void {
	let announced: Volley | undefined = match.state.view.recent.at(-1);
	return match.subscribe(() => {
		const {view} = match.state;
		const names = namesOf(match);
		const volley = view.recent.at(-1);
		if (!volley || volley === announced) return;
		announced = volley;
		dialogue.say(...volley.shots.flatMap(shot => announce(view.rules, names, volley.player, shot)));
	});
}

/** Does whatever the match waits for. A remote player's move is simply awaited. */
async function step(dialogue: Dialogue, match: Match, bot: BotOpponent | undefined): Promise<void> {
	const {state} = match;
	const {seats, view, placer} = state;
	if (placer !== undefined) {
		await placeFleet(dialogue, match, seats[placer].name);
	} else if (view.phase === 'firing' && seats[view.turn].kind === 'person') {
		await takeTurn(dialogue, match);
	} else if (bot) {
		await bot.play(match);
	} else if (seats.some(seat => seat.kind === 'remote')) {
		await match.until(next => next !== state);
	} else if (!playComputerTurn(match)) {
		hideComputerFleet(match);
	}
}

/** Plays until someone has won. Throws `InputEnded` if the answers run out first. */
export async function playMatch(
	dialogue: Dialogue,
	match: Match,
	bot?: BotOpponent,
): Promise<void> {
	const stopAnnouncing = announceVolleys(dialogue, match);
	try {
		while (match.state.view.phase !== 'over') await step(dialogue, match, bot);
	} finally {
		stopAnnouncing();
	}
	// The game is over, so this only sends the bot the result.
	await bot?.play(match);
	const {seats, view} = match.state;
	const names = namesOf(match);
	if (view.forfeit !== undefined) {
		const details = bot?.lastForfeit?.details ?? [];
		dialogue.remark([`${names[1]} forfeited. ${view.forfeit}`, ...details].join('\n'));
	}
	// A remote winner's fleet is not known yet.
	showBoards(
		dialogue,
		match,
		seats[view.turn].kind === 'remote' ? opponentOf(view.turn) : view.turn,
	);
	dialogue.say(`${names[view.turn]} won!`);
}
