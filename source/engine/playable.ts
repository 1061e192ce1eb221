// Checks that a game can be played at all: that its fleet has room on its board.
import {Random} from '../common/random.js';
import {fail, ok, type Result} from '../common/result.js';
import {squaresCovered, type Config} from './config.js';
import {Fleet} from './fleet.js';
import {sampleLayout, searchLayout, type LayoutFault} from './layout-search.js';
import type {Rules} from './rules.js';

const advice = 'use a larger board, or fewer or shorter ships';

/** The board, as a message names it. */
function describeBoard({rows, columns}: Config): string {
	return `the ${rows} x ${columns} board`;
}

/** Why the fleet is too large for the board, if its lengths alone show that. */
function sizeFault(config: Config): string | undefined {
	const {rows, columns, ships} = config;
	const longest = Math.max(...ships.map(ship => ship.size));
	if (longest > Math.max(rows, columns)) {
		return `a ship of ${longest} is longer than ${describeBoard(config)}; use a larger board, or shorter ships`;
	}
	const covered = squaresCovered(ships);
	return covered > rows * columns
		? `the fleet covers ${covered} squares and ${describeBoard(config)} has ${rows * columns}; ${advice}`
		: undefined;
}

/** The clause for a search that gave no layout. */
function describeLayoutFault(fault: LayoutFault, {config, touching}: Rules): string {
	const where = describeBoard(config) + (touching ? '' : ' without ships touching');
	return fault === 'impossible'
		? `the fleet cannot be laid out on ${where}; ${advice}`
		: `no layout of the fleet on ${where} was found in the time allowed; ${advice}`;
}

/** The rules, or a clause that says why no fleet can be placed under them. It may take a second. */
export function checkPlayable(rules: Rules): Result<Rules, string> {
	const fault = sizeFault(rules.config);
	if (fault !== undefined) return fail(fault);
	const layout = searchLayout(Fleet.empty(rules));
	return layout.ok ? ok(rules) : fail(describeLayoutFault(layout.fault, rules));
}

/**
 * Like `checkPlayable`, with a search of a few milliseconds. It gives nothing for a fleet that is
 * too tight for that.
 */
export function checkPlayableQuickly(rules: Rules): Result<Rules, string> | undefined {
	const fault = sizeFault(rules.config);
	if (fault !== undefined) return fail(fault);
	const layout = sampleLayout(Fleet.empty(rules), new Random(0));
	if (layout.ok) return ok(rules);
	return layout.fault === 'impossible' ? fail(describeLayoutFault(layout.fault, rules)) : undefined;
}
