// The game that a command line asks for: CONFIG, `--size`, `--fleet` and the house rules' flags.
import {configLimits, markAt} from '../../engine/config.js';
import type {Labels} from '../../engine/labels.js';
import {checkPlayable} from '../../engine/playable.js';
import {houseRuleTable, ruleNames, type HouseRules, type Rules} from '../../engine/rules.js';
import {isBundled, loadConfig, loadRules} from '../../storage/user-files/config-file.js';
import type {Arguments} from './arguments.js';
import {givenFleet, givenSize} from './board-flags.js';
import {Failure, orFail} from './failure.js';

/** The rules for a config, by default the classic one, with `--size` and `--fleet` applied over it. */
export function gameRules(args: Arguments, configName: string | undefined): Rules {
	const houseRules = args.houseRules();
	const size = givenSize(args, configLimits);
	const lengths = givenFleet(args, configLimits);
	if (!size && !lengths) return orFail(loadRules(configName ?? 'classic', houseRules));

	const base = orFail(loadConfig(configName ?? 'classic'));
	const config = {
		...base,
		...size,
		name: configName === undefined ? 'custom' : base.name,
		ships: lengths?.map((length, index) => ({mark: markAt(index), size: length})) ?? base.ships,
	};
	const rules = checkPlayable({...houseRules, config});
	if (rules.ok) return rules.value;
	throw new Failure(`This game cannot be played: ${rules.fault} (--size, --fleet).`);
}

/** The house rules whose flags were given, without the standard values of the others. */
export function givenHouseRules(args: Arguments): Partial<HouseRules> {
	const houseRules = args.houseRules();
	const given = ruleNames.filter(name => args.has(houseRuleTable[name].flag));
	return Object.fromEntries(given.map(name => [name, houseRules[name]]));
}

/** A game's default labels: numbers for a config that was given as a path, and otherwise letters. */
export function defaultLabels(configName: string | undefined): Labels {
	return configName === undefined || isBundled(configName) ? 'letters' : 'numbers';
}
