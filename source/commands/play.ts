// The default command: the menu, or a game at this keyboard.
import type {Rules} from '../engine/rules.js';
import {computer, person, type Seat} from '../match/seat.js';
import type {Dialogue} from '../plain/dialogue.js';
import {askName, askRules} from '../plain/questions.js';
import type {Opponent, Screen} from '../ui/shell/navigation.js';
import type {Arguments} from './shared/arguments.js';
import {orFail, type ExitStatus} from './shared/failure.js';
import {defaultLabels, gameRules, givenHouseRules} from './shared/game-rules.js';
import {inLineMode} from './shared/line-mode.js';
import {onScreens} from './shared/screens.js';

type LocalOpponent = Exclude<Opponent, {kind: 'guest'}>;

/** The opponent that `--vs` asks for. A bot's process is started here. */
async function givenOpponent(args: Arguments): Promise<LocalOpponent> {
	const player = args.player('vs');
	if (!player) return {kind: 'person'};
	if (player.kind === 'level') return {kind: 'computer', level: player.level};
	const {startBot} = await import('./shared/start-bot.js');
	return {kind: 'bot', bot: await startBot(args, player.command)};
}

/** The screen that asks the first thing that the command line leaves open. */
function firstScreen(args: Arguments, rules: Rules | undefined, opponent: LocalOpponent): Screen {
	const labels = defaultLabels(args.inputs.at(0));
	if (rules) return {name: 'names', plan: {rules, opponent, labels}};
	const ruleFlags = givenHouseRules(args);
	return opponent.kind === 'person'
		? {name: 'menu', ruleFlags}
		: {name: 'config', opponent, ruleFlags};
}

/** Player 2's seat in line mode. */
async function secondSeat(dialogue: Dialogue, opponent: LocalOpponent): Promise<Seat> {
	switch (opponent.kind) {
		case 'person':
			return person(await askName(dialogue, 1));
		case 'computer':
			return computer(opponent.level);
		case 'bot':
			return {kind: 'bot', name: opponent.bot.name};
	}
}

/** Plays on the screens, or in line mode. The game itself loads only after the first prompts. */
export async function run(args: Arguments): Promise<ExitStatus> {
	const houseRules = args.houseRules();
	const config = args.inputs.at(0);
	const hasGame = config !== undefined || args.has('size') || args.has('fleet');
	const given = hasGame ? gameRules(args, config) : undefined;
	const opponent = await givenOpponent(args);
	const bot = opponent.kind === 'bot' ? opponent.bot : undefined;

	try {
		if (!args.isPlain) return await onScreens(args, firstScreen(args, given, opponent));
		return await inLineMode(async dialogue => {
			const rules = given ?? orFail(await askRules(dialogue, houseRules));
			const seats = [
				person(await askName(dialogue, 0)),
				await secondSeat(dialogue, opponent),
			] as const;
			const {Match, newRecord} = await import('../match/match.js');
			const {playMatch} = await import('../plain/play.js');
			await playMatch(dialogue, new Match(newRecord(rules, seats, args.seed())), bot);
		});
	} finally {
		await bot?.close();
	}
}
