// Deductions from all the ways of filling one line.
import {plural} from '../../../common/text.js';
import {beside, type Line} from '../../grid.js';
import type {Position} from '../../position.js';
import {countBits} from '../../solver/bits.js';
import type {Analysis} from '../analysis.js';
import {changedCell, changesIn, newState, opposite, type Change} from '../change.js';
import {mostWays, nothing, type CaseWording, type Deduction, type Reasons} from '../deduction.js';
import {faultsName} from './faults.js';
import {choicesOf, faultsOf, needsBookkeeping, type Agreement} from './fillings.js';
import {
	afterLoss,
	describeAgreement,
	describeFilling,
	needClause,
	offsetsName,
	whyUnfillable,
} from './line-words.js';
import {lineName, waysName} from '../words.js';

/** Choices that a sentence rules out one by one. */
const mostNamed = 3;

/** The changes to a line that all its ways agree on. */
export function agreedIn(
	position: Position,
	line: Line,
	{always, ever}: Agreement,
): readonly Change[] {
	const ships = position.unknown(line) & always;
	const water = position.unknown(line) & ~ever;
	return (ships | water) === 0 ? nothing : changesIn(position.grid, line, ships, water);
}

/** Water in a line where all the ways of its neighbour touch it, but no known part does. */
export function touchedIn(position: Position, line: Line, {touched}: Agreement): readonly Change[] {
	if ((position.unknown(line) & touched) === 0) return nothing;
	const known = beside(position.ships(line - 1) | position.ships(line + 1));
	const water = position.unknown(line) & touched & ~known;
	return water === 0 ? nothing : changesIn(position.grid, line, 0, water);
}

/** Both lists. Most often both are empty, and then no new one is made. */
export function joined(one: readonly Change[], other: readonly Change[]): readonly Change[] {
	return one.length === 0 ? other : [...one, ...other];
}

/** The case that a square, in the line or next to it, is not as the change says. */
export function caseAgainst(analysis: Analysis, line: Line, change: Change): CaseWording {
	const {position} = analysis;
	const {grid} = position;
	const cell = changedCell(change);
	const square = 1 << grid.offsetOf(line, cell);
	const clash = grid.cellsOf(line);
	const about = {guess: opposite(change), clash};
	if (clash.includes(cell)) {
		const [ships, water] = newState(change) === 'water' ? [square, 0] : [0, square];
		const rest = position.unknown(line) & ~square;
		const hidden = position.hidden(line);
		const forcedShips = water !== 0 && hidden === countBits(rest) ? rest : 0;
		const forced = changesIn(grid, line, forcedShips, ships !== 0 && hidden === 1 ? rest : 0);
		return {...about, forced, conflict: whyUnfillable(analysis, line, ships, water)};
	}
	const lost = beside(square) & position.unknown(line);
	const loss = `${lineName(grid, line)} loses ${offsetsName(position, line, lost)} to the part's corners`;
	const conflict = afterLoss(analysis, line, lost, [loss]);
	return {...about, forced: changesIn(grid, line, 0, lost), conflict};
}

/**
 * What all the ways of filling one line agree on, in the line and at their corners. Where the ways
 * are too many to list, each square has a case that says why its other state leaves no way.
 */
export const lineWays = {
	rule: 'line-ways',
	weight: 1,
	spots: ({position}) => position.grid.lines.filter(line => position.unknown(line) !== 0),
	infer(analysis, line) {
		const {position} = analysis;
		const fillings = analysis.fillings(line);
		if (!fillings) return nothing;
		const {ways, agreement} = fillings;
		if (ways.length === 0) return 'impossible';
		let changes = agreedIn(position, line, agreement);
		if (changes.length === 0) {
			const before = touchedIn(position, line - 1, agreement);
			changes = joined(before, touchedIn(position, line + 1, agreement));
		}
		if (changes.length === 0 || needsBookkeeping(position, line, agreement.ever)) return nothing;
		return ways.length > mostWays ? changes.slice(0, mostWays) : changes;
	},
	listLength(analysis, line, changes) {
		const ways = analysis.fillings(line)?.ways ?? [];
		return (ways.length > mostWays ? changes : ways).length;
	},
	describe(analysis, line, inference) {
		const {position, remaining} = analysis;
		const {grid} = position;
		const about = {subject: `the ways to fill ${lineName(grid, line)}`, basis: grid.cellsOf(line)};
		if (inference === 'impossible') return {...about, because: whyUnfillable(analysis, line, 0, 0)};
		const need = needClause(position, line);
		const fillings = analysis.fillings(line)?.ways ?? [];
		if (fillings.length > mostWays) {
			const cases = inference.map(change => caseAgainst(analysis, line, change));
			return {...about, cases, because: `${need} from the ships that are left`};
		}
		const faulty = choicesOf(position, line).filter(choice => !fillings.includes(choice));
		const faults = faulty.map(choice => faultsOf(analysis, line, choice));
		const names = faulty.map(choice =>
			offsetsName(position, line, choice & position.unknown(line)),
		);
		const list = names.length > mostNamed ? '' : ` (${names.join('; ')})`;
		const ruledOut = `${plural(names.length, 'choice')}${list}`;
		const barred = faultsName(remaining, faults);
		const count = waysName(fillings.length);
		const reasons: Reasons =
			barred === ''
				? [`${need}, which leaves ${count} to fill it`]
				: [
						`${need}, and cannot take ${barred}. That rules out ${ruledOut}, and leaves ${count} to fill it`,
						`${need}, and cannot take ${barred}. That leaves ${count} to fill it`,
						`${need}, and the ships left allow ${count} to fill it`,
					];
		const ways = fillings.map(way => describeFilling(position, [line], [way]));
		return {...about, ...describeAgreement(position, [line], reasons, ways, inference)};
	},
} satisfies Deduction;
