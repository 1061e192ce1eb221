// Finds a step by one chosen technique, even where an explanation would use another.
import {Analysis} from '../deductions/analysis.js';
import {deductions} from '../deductions/catalog.js';
import {Effort} from '../deductions/effort.js';
import {Position} from '../position.js';
import type {Puzzle} from '../puzzle.js';
import type {Step} from '../step.js';
import {proofsBy} from '../suppositions/direct.js';
import {shortestOf} from '../suppositions/length.js';
import {narrate} from '../suppositions/narrate.js';
import {refutedSquares, shipFindings} from '../suppositions/probe.js';
import {ruleOf, type Proof} from '../suppositions/proof.js';
import {shorten} from '../suppositions/shorten.js';
import {trimProof, trimShipProof} from '../suppositions/trim.js';
import {techniques, type Rule} from '../techniques.js';

const mostEffort = 25_000_000;
/** A ship with more places than this is not tried in each. */
const mostPlaces = 12;

/** The proofs by a rule that show something, with no supposition inside another. */
function proofsByRule(analysis: Analysis, rule: Rule): Proof[] {
	if (techniques[rule].level < 5) {
		return deductions.flatMap(each => (each.rule === rule ? proofsBy(analysis, each) : []));
	}
	if (rule === 'suppose-square') {
		return [...refutedSquares(analysis, deductions)].map(proof => trimProof(analysis, proof));
	}
	return [...shipFindings(analysis, mostPlaces)]
		.filter(({proof}) => ruleOf(proof) === rule)
		.map(({proof, goals}) => trimShipProof(analysis, proof, goals[0]));
}

/** The shortest step that a rule makes from the givens of a puzzle that has a solution, if any. */
export function stepByRule(puzzle: Puzzle, rule: Rule): Step | undefined {
	const position = new Position(puzzle);
	position.setGivens(puzzle.givens);
	const analysis = new Analysis(position, new Effort(mostEffort));
	const proof = shortestOf(analysis, proofsByRule(analysis, rule));
	return proof && narrate(analysis, shorten(analysis, proof)).step;
}
