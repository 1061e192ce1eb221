// The questions that come before a game.
import type {Result} from '../common/result.js';
import {parseName} from '../engine/parse-input.js';
import type {Player} from '../engine/player.js';
import type {HouseRules, Rules} from '../engine/rules.js';
import {loadRules} from '../storage/user-files/config-file.js';
import {typedPath} from '../storage/user-files/typed-path.js';
import type {Dialogue} from './dialogue.js';
import {configPrompt, namePrompt} from './prompts.js';

/** Asks for a config. A person may try again after a bad one; a script gets the refusal. */
export async function askRules(
	dialogue: Dialogue,
	houseRules: HouseRules,
): Promise<Result<Rules, string>> {
	for (;;) {
		const typed = await dialogue.ask(configPrompt);
		const rules = loadRules(typedPath(typed), houseRules);
		if (rules.ok || !dialogue.isInteractive) return rules;
		dialogue.remark(rules.fault);
	}
}

/** Asks one player's name. */
export async function askName(dialogue: Dialogue, player: Player): Promise<string> {
	return dialogue.askFor(namePrompt(player), answer => parseName(answer, player));
}
