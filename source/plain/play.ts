// Line mode's dialogue for a whole game, from wherever it stands to its end.
import type {Bot} from '../bots/bot.js';
import {fail, ok} from '../common/result.js';
import type {Square} from '../common/square.js';
import {parseSquare} from '../engine/parse-input.js';
import {opponentOf, type Pair, type Player} from '../engine/player.js';
import {announce, describeGameFault} from '../engine/sentences.js';
import type {Volley} from '../engine/view.js';
import type {Contestant} from '../match/contestant.js';
import {Driver} from '../match/driver.js';
import {
	describeRival,
	glanceNote,
	huntResult,
	huntSummary,
	huntVerdict,
} from '../match/hunt/hunt.js';
import {levelAgainstPerson, type Remember} from '../match/level-player.js';
import type {Match} from '../match/match.js';
import type {Seat} from '../match/seat.js';
import {boardLines} from './boards.js';
import type {Dialogue} from './dialogue.js';
import {placeFleet} from './placing.js';
import {boardTitle, shotPrompt, winLine} from './prompts.js';

/** The players' names as they gave them. */
function namesOf({state: {seats}}: Match): Pair<string> {
	return [seats[0].name, seats[1].name];
}

/** Prints a player's firing board and their placement board. In a hunt each side has only one. */
export function showBoards(dialogue: Dialogue, match: Match, player: Player): void {
	const {boards, fleets} = match.viewOf(player);
	const name = namesOf(match)[player];
	if (!match.state.hunt || player === 0) {
		dialogue.say(
			boardTitle(name, 'Firing'),
			...boardLines(boards[opponentOf(player)], undefined, dialogue.isOnTerminal),
		);
	}
	if (match.state.hunt && player === 0) return;
	dialogue.say(
		boardTitle(name, 'Placement'),
		...boardLines(boards[player], fleets[player], dialogue.isOnTerminal),
	);
}

/** Asks the player on turn for each shot that is due. The answer `resign` ends the game, with no shots. */
async function askShots(dialogue: Dialogue, match: Match): Promise<Square[]> {
	const {view} = match.state;
	const names = namesOf(match);
	const player = view.turn;
	const prompt = shotPrompt(names[player]);
	// A script's game keeps the course's dialogue, in which any word is refused and asked again.
	const canResign = view.isHunt || dialogue.isInteractive;
	const squares: Square[] = [];
	showBoards(dialogue, match, player);
	while (squares.length < view.shotsDue) {
		const chosen = await dialogue.askFor<Square | 'resign'>(prompt, answer => {
			if (canResign && answer.trim().toLowerCase() === 'resign') return ok('resign');
			const square = parseSquare(answer);
			const fault = square.ok && view.boards[opponentOf(player)].faultOf(square.value, squares);
			return fault ? fail(describeGameFault(fault, view.rules.config)) : square;
		});
		if (chosen === 'resign') {
			match.apply({kind: 'resigned', player});
			return [];
		}
		squares.push(chosen);
	}
	return squares;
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

/** Plays until someone has won. Throws `InputEnded` if the answers run out first. */
export async function playMatch(
	dialogue: Dialogue,
	match: Match,
	{bot, remember}: {readonly bot?: Bot | undefined; readonly remember?: Remember} = {},
): Promise<void> {
	/** Who is asked for a seat's moves. A remote player's come through the session. */
	function contestantOf(seat: Seat): Contestant | undefined {
		if (seat.kind === 'computer') return levelAgainstPerson(seat.level, match, remember);
		if (seat.kind === 'bot') return bot?.againstPerson(match);
		if (seat.kind === 'remote') return undefined;
		return {
			place: async () => ok(await placeFleet(dialogue, match, seat.name)),
			fire: async () => ok(await askShots(dialogue, match)),
		};
	}

	const {seats, hunt} = match.state;
	const rival = hunt && describeRival(hunt);
	if (rival !== undefined) dialogue.say(`${rival} shots.`);
	const stopAnnouncing = announceVolleys(dialogue, match);
	const driver = new Driver(match, [contestantOf(seats[0]), contestantOf(seats[1])]);
	const forfeit = await driver.ended.finally(stopAnnouncing);
	if (hunt) {
		const {state} = match;
		showBoards(dialogue, match, state.view.turn);
		dialogue.say(huntResult(state), ...huntVerdict(state), '', ...huntSummary(state));
		dialogue.remark(glanceNote);
		return;
	}
	const {view} = match.state;
	const names = namesOf(match);
	if (forfeit) {
		dialogue.remark([`${names[1]} forfeited. ${forfeit.reason}`, ...forfeit.details].join('\n'));
	}
	// The blank line ends a prompt that the resignation may have interrupted.
	if (view.isResigned) dialogue.say('', `${names[opponentOf(view.turn)]} resigned.`);
	// A remote winner's fleet is not known yet.
	showBoards(
		dialogue,
		match,
		seats[view.turn].kind === 'remote' ? opponentOf(view.turn) : view.turn,
	);
	dialogue.say(winLine(names[view.turn]));
}
