// The default command: the menu, or a game at this keyboard.
import {levels} from '../computer/level.js';
import {computer, person} from '../match/seat.js';
import {askName, askRules} from '../plain/questions.js';
import type {Arguments} from './arguments.js';
import {orFail, type ExitStatus} from './failure.js';
import {defaultLabels, gameRules, givenHouseRules} from './game-rules.js';
import {inLineMode} from './line-mode.js';
import {onScreens} from './screens.js';

/** Plays on the screens, or in line mode. The game itself loads only after the first prompts. */
export async function run(args: Arguments): Promise<ExitStatus> {
	const houseRules = args.houseRules();
	const level = args.choice('vs', levels);

	const config = args.inputs.at(0);
	const hasGame = config !== undefined || args.has('size') || args.has('fleet');
	const given = hasGame ? gameRules(args, config) : undefined;

	if (!args.isPlain) {
		const opponent = level ? ({kind: 'computer', level} as const) : ({kind: 'person'} as const);
		if (given)
			return onScreens(args, {
				name: 'names',
				plan: {rules: given, opponent, labels: defaultLabels(config)},
			});
		const ruleFlags = givenHouseRules(args);
		return onScreens(
			args,
			level ? {name: 'config', opponent, ruleFlags} : {name: 'menu', ruleFlags},
		);
	}

	return inLineMode(async dialogue => {
		const rules = given ?? orFail(await askRules(dialogue, houseRules));
		const first = person(await askName(dialogue, 0));
		const second = level ? computer(level) : person(await askName(dialogue, 1));
		const {Match, newRecord} = await import('../match/match.js');
		const {playMatch} = await import('../plain/play.js');
		await playMatch(dialogue, new Match(newRecord(rules, [first, second], args.seed())));
	});
}
