// Checks that a game can be played at all: that its fleet has room on its board.
import {fail, ok, type Result} from '../common/result.js';
import {squaresCovered} from './config.js';
import {Fleet} from './fleet.js';
import {searchLayout} from './layout-search.js';
import type {Rules} from './rules.js';

/** The rules, or a clause that says why no fleet can be placed under them. It may take a second. */
export function checkPlayable(rules: Rules): Result<Rules, string> {
	const {rows, columns, ships} = rules.config;
	const board = `the ${rows} x ${columns} board`;
	const advice = 'use a larger board, or fewer or shorter ships';
	const longest = Math.max(...ships.map(ship => ship.size));
	if (longest > Math.max(rows, columns)) {
		return fail(
			`a ship of ${longest} is longer than ${board}; use a larger board, or shorter ships`,
		);
	}
	const covered = squaresCovered(ships);
	if (covered > rows * columns) {
		return fail(
			`the fleet covers ${covered} squares and ${board} has ${rows * columns}; ${advice}`,
		);
	}
	const layout = searchLayout(Fleet.empty(rules));
	if (layout.ok) return ok(rules);
	const how = rules.touching ? '' : ' without ships touching';
	return fail(
		layout.fault === 'impossible'
			? `the fleet cannot be laid out on ${board}${how}; ${advice}`
			: `no layout of the fleet on ${board}${how} was found in the time allowed; ${advice}`,
	);
}
