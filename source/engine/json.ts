// The engine's values as JSON, and the schemas that check them. Saves, the network and `simulate` share these.
import * as v from 'valibot';
import {mapValues} from '../common/records.js';
import {fail, type Result} from '../common/result.js';
import {shownText, wholeNumber} from '../common/schema.js';
import type {Square} from '../common/square.js';
import {quote} from '../common/text.js';
import type {Answer} from './board.js';
import {configLimits, inPlacingOrder, isMark} from './config.js';
import {Fleet} from './fleet.js';
import type {Placement} from './placement.js';
import {longestName} from './player.js';
import {
	houseRuleTable,
	isSwitchRule,
	type HouseRule,
	type HouseRules,
	type Rules,
} from './rules.js';
import {describePlacementFault} from './sentences.js';

const markSchema = v.pipe(v.string(), v.check(isMark, 'should be one visible character'));
const coordinateSchema = wholeNumber(0, configLimits.side - 1);

export const nameSchema = v.pipe(shownText(longestName), v.nonEmpty());

const shipSchema = v.object({
	mark: markSchema,
	size: wholeNumber(1, configLimits.side),
	name: v.optional(shownText(configLimits.nameLength)),
});

const configSchema = v.pipe(
	v.object({
		name: shownText(configLimits.nameLength),
		rows: wholeNumber(1, configLimits.side),
		columns: wholeNumber(1, configLimits.side),
		ships: v.pipe(
			v.array(shipSchema),
			v.nonEmpty(),
			v.maxLength(configLimits.ships),
			v.transform(ships => inPlacingOrder(ships)),
		),
	}),
	v.check(
		({ships}) => new Set(ships.map(ship => ship.mark)).size === ships.length,
		'has two ships with one character',
	),
	v.check(
		({ships, rows, columns}) => ships.every(ship => ship.size <= Math.max(rows, columns)),
		'has a ship that is longer than the board',
	),
);

/** A schema for each house rule. */
const houseRuleSchemas = mapValues(houseRuleTable, (rule: HouseRule): v.GenericSchema =>
	isSwitchRule(rule) ? v.boolean() : v.picklist(rule.choices.map(({value}) => String(value))),
) as {[Name in keyof HouseRules]: v.GenericSchema<HouseRules[Name]>};

/** Rules are their own JSON. It does not check that the fleet fits: `checkPlayable` does. */
export const rulesSchema: v.GenericSchema<Rules> = v.object({
	config: configSchema,
	...houseRuleSchemas,
});

/** An answer is its own JSON. */
export const answerSchema: v.GenericSchema<Answer> = v.variant('result', [
	v.object({result: v.literal('miss')}),
	v.object({result: v.literal('hit'), mark: v.optional(markSchema)}),
	v.object({result: v.literal('sunk'), mark: markSchema}),
]);

type SquareJson = [row: number, column: number];

/** Reads `[row, column]`. */
export const squareSchema: v.GenericSchema<SquareJson, Square> = v.pipe(
	v.strictTuple([coordinateSchema, coordinateSchema]),
	v.transform(([row, column]) => ({row, column})),
);

/** Writes `[row, column]`. */
export function squareToJson({row, column}: Square): SquareJson {
	return [row, column];
}

/** Each placed ship by its mark: `{"C": [0, 0, "h"]}`. */
export type FleetJson = Record<string, [row: number, column: number, orientation: 'h' | 'v']>;

export const fleetSchema: v.GenericSchema<FleetJson> = v.record(
	v.string(),
	v.strictTuple([coordinateSchema, coordinateSchema, v.picklist(['h', 'v'])]),
);

/** Writes a fleet, complete or not. */
export function fleetToJson({placements}: Fleet): FleetJson {
	return Object.fromEntries(
		placements.map(({ship, start, orientation}) => [
			ship.mark,
			[start.row, start.column, orientation === 'horizontal' ? 'h' : 'v'],
		]),
	);
}

/** The legal fleet that the JSON describes, which may lack ships, or a sentence on why not. */
export function fleetFromJson(json: FleetJson, rules: Rules): Result<Fleet, string> {
	const {ships} = rules.config;
	const marks = Object.keys(json);
	const unknown = marks.find(mark => !ships.some(ship => ship.mark === mark));
	if (unknown !== undefined) return fail(`The config has no ship ${quote(unknown)}.`);
	const placements = ships
		.filter(({mark}) => marks.includes(mark))
		.map((ship): Placement => {
			const [row, column, way] = json[ship.mark];
			return {ship, start: {row, column}, orientation: way === 'h' ? 'horizontal' : 'vertical'};
		});
	const fleet = Fleet.empty(rules).with(...placements);
	return fleet.ok ? fleet : fail(describePlacementFault(fleet.fault));
}

/** Like `fleetFromJson`, but a missing ship is a fault. */
export function completeFleetFromJson(json: FleetJson, rules: Rules): Result<Fleet, string> {
	const fleet = fleetFromJson(json, rules);
	const missing = fleet.ok ? fleet.value.nextShip : undefined;
	return missing ? fail(`Ship ${missing.mark} is missing.`) : fleet;
}
