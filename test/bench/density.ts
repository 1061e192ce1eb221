// Plain density, the baseline: fire where most of each ship's remaining positions lie.
import type {Random} from '../../source/common/random.js';
import {squareAt} from '../../source/common/square.js';
import {Aim} from '../../source/computer/aim.js';
import {Evidence} from '../../source/computer/evidence.js';
import {explainHits} from '../../source/computer/hit-assignments.js';
import type {Shooter} from '../../source/computer/simulation.js';

/** It knows the rules as well as hard does, and has no lattice, no weights and no habits. */
export function plainDensity(random: Random): Shooter {
	return (board, count) => {
		const evidence = new Evidence(board);
		const {grid, groups} = evidence;
		const {struck, hidden} = explainHits(evidence, {weightsOf: (_, all) => all.map(() => 1)});
		for (const [group, {size, free}] of groups.entries()) {
			const weight = hidden[group] / free.length;
			for (const berth of free) grid.addWeight(struck, berth, size, weight);
		}
		const aim = new Aim(evidence, random);
		aim.take(struck, count);
		return aim.cells.map(cell => squareAt(cell, grid));
	};
}
