// Plain density, the baseline: fire where most of each ship's remaining positions lie.
import type {Random} from '../../source/common/random.js';
import {squareAt} from '../../source/common/square.js';
import {Evidence} from '../../source/computer/shooting/evidence.js';
import {explainHits} from '../../source/computer/shooting/hit-assignments.js';
import {ShotPicker} from '../../source/computer/shooting/shot-picker.js';
import type {Shooter} from '../computer/simulation.js';

/** It knows the rules as well as hard does, and has no lattice, no weights and no habits. */
export function plainDensity(random: Random): Shooter {
	return (board, count) => {
		const evidence = new Evidence(board);
		const {geometry, groups} = evidence;
		const {followUp, hidden} = explainHits(evidence, {weightsOf: (_, all) => all.map(() => 1)});
		for (const [group, {size, free}] of groups.entries()) {
			const weight = hidden[group] / free.length;
			for (const candidate of free) geometry.addWeight(followUp, candidate, size, weight);
		}
		const picker = new ShotPicker(evidence, random);
		picker.take(followUp, count);
		return picker.cells.map(cell => squareAt(cell, geometry));
	};
}
