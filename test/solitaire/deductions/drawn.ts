// Positions drawn as text, and what one deduction says about them.
import {unwrap} from '../../../source/common/result.js';
import {Analysis} from '../../../source/solitaire/deductions/analysis.js';
import {deductions} from '../../../source/solitaire/deductions/catalog.js';
import {isEmpty} from '../../../source/solitaire/deductions/deduction.js';
import {Effort} from '../../../source/solitaire/deductions/effort.js';
import {ownSymbols} from '../../../source/solitaire/formats/own/writer.js';
import {readPuzzles} from '../../../source/solitaire/formats/read.js';
import {Position} from '../../../source/solitaire/position.js';
import type {Given, Puzzle} from '../../../source/solitaire/puzzle.js';
import {proofsBy} from '../../../source/solitaire/suppositions/direct.js';
import {narrate} from '../../../source/solitaire/suppositions/narrate.js';

/** A puzzle in our own format, with `/` for a line end. */
export function drawn(text: string) {
	return unwrap(readPuzzles(text.replaceAll(' / ', '\n'))[0]).puzzle;
}

/** The position of a puzzle's givens, with more squares if they are named. */
export function analysisOf(puzzle: Puzzle, more: readonly Given[] = []) {
	const position = new Position(puzzle);
	for (const given of [...puzzle.givens, ...more]) position.setGivens([given]);
	return new Analysis(position, new Effort(Infinity));
}

/** The first step that a direct rule makes from a puzzle's givens. */
export function firstStep(puzzle: Puzzle, rule: string) {
	const analysis = analysisOf(puzzle);
	const proofs = deductions.flatMap(each => (each.rule === rule ? proofsBy(analysis, each) : []));
	return proofs.length === 0 ? undefined : narrate(analysis, proofs[0]).steps.at(0);
}

/**
 * The grid after the rule's first step, with its sentence and those of its ways and cases; or the
 * contradiction that it finds.
 */
export function firstUse(rule: string, text: string) {
	const analysis = analysisOf(drawn(text));
	const {position} = analysis;
	const proof = deductions
		.filter(each => each.rule === rule)
		.flatMap(deduction => deduction.spots(analysis).map(spot => ({deduction, spot})))
		.find(({deduction, spot}) => !isEmpty(deduction.infer(analysis, spot)));
	if (!proof) return undefined;
	const {steps, end} = narrate(analysis, {kind: 'direct', ...proof});
	const step = steps.at(0);
	if (!step) return end?.conflict;
	const rows = position.grid.rowLines.map(line =>
		position.grid
			.cellsOf(line)
			.map(cell => ownSymbols[position.stateOf(cell)])
			.join(''),
	);
	const cases = step.cases.map(({suppose, conflict}) => `${suppose} ${conflict}`);
	return [rows.join(' / '), step.text, ...step.ways.map(way => way.text), ...cases];
}
