// The default command: the menu, or a game at this keyboard.
import type {Bot} from '../bots/bot.js';
import type {Rules} from '../engine/rules.js';
import {seatsFor, type LocalOpponent} from '../match/seat.js';
import {askName, askRules} from '../plain/questions.js';
import type {Screen} from '../ui/shell/navigation.js';
import type {Arguments} from './shared/arguments.js';
import {orFail, type ExitStatus} from './shared/failure.js';
import {defaultLabels, gameRules, givenHouseRules} from './shared/game-rules.js';
import {inLineMode} from './shared/line-mode.js';
import {onScreens} from './shared/screens.js';

/** The opponent that `--vs` asks for. A bot's process is started here. */
async function givenOpponent(args: Arguments): Promise<LocalOpponent<Bot>> {
	const player = args.player('vs');
	if (!player) return {kind: 'person'};
	if (player.kind === 'level') return {kind: 'computer', level: player.level};
	const {startBot} = await import('./shared/start-bot.js');
	return {kind: 'bot', bot: await startBot(args, player.command)};
}

/** The screen that asks the first thing that the command line leaves open. */
function firstScreen(
	args: Arguments,
	rules: Rules | undefined,
	opponent: LocalOpponent<Bot>,
): Screen {
	const labels = defaultLabels(args.inputs.at(0));
	if (rules) return {name: 'names', plan: {rules, opponent, labels}};
	const ruleFlags = givenHouseRules(args);
	return opponent.kind === 'person'
		? {name: 'menu', ruleFlags}
		: {name: 'config', opponent, ruleFlags};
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
			const names = [await askName(dialogue, 0)];
			if (opponent.kind === 'person') names.push(await askName(dialogue, 1));
			const {Match, newRecord} = await import('../match/match.js');
			const {playMatch} = await import('../plain/play.js');
			const match = new Match(newRecord(rules, seatsFor(opponent, names), args.seed()));
			await playMatch(dialogue, match, {bot});
		});
	} finally {
		await bot?.endSeries();
	}
}
