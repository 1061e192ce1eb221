// A review in words, for the screens and for line mode.
import {isSameSquare} from '../../common/square.js';
import {squareName, type Labels} from '../../engine/labels.js';
import {opponentOf, type Pair, type Player} from '../../engine/player.js';
import {leastLossShown, type Review, type ReviewedShot} from './review.js';

/** What the review's figures mean. */
export const measureNote =
	"Shots lost estimates how many more shots a player's choices take, on average, than the coach's. Luck is hits less the hits to be expected from the squares chosen.";

/** Players whose totals differ by less than this are called even. */
const leastGap = 0.5;

/** A chance as a whole percentage that is 0 or 100 only when it is certain. */
export function percent(chance: number): number {
	const rounded = Math.round(chance * 100);
	return chance <= 0 || chance >= 1 ? rounded : Math.min(99, Math.max(1, rounded));
}

/** A number with its sign and one decimal. */
export function signed(value: number): string {
	return `${value <= -0.05 ? '-' : '+'}${Math.abs(value).toFixed(1)}`;
}

/** Whether the shot lost enough for a better square to be pointed out. */
export function hasBetterSquare({judgement}: ReviewedShot): boolean {
	return judgement !== undefined && judgement.lost >= leastLossShown;
}

/** What a shot lost, and the better square if there was one. `marker` goes before that square's name. */
export function describeLoss(shot: ReviewedShot, labels: Labels, marker = ''): string {
	const {square, judgement} = shot;
	if (!judgement) return 'Not judged: in a game this long, only some turns are.';
	const {lost, best} = judgement;
	if (hasBetterSquare(shot)) {
		return `Lost ${lost.toFixed(1)} shots: ${marker}${squareName(best, labels)} was better.`;
	}
	return isSameSquare(square, best) ? "The coach's own square." : "As good as the coach's square.";
}

/** A shot's chance of hitting, and what it lost. */
export function describeJudgement(shot: ReviewedShot, labels: Labels, marker = ''): string {
	const chance = shot.judgement ? `Chance ${percent(shot.judgement.chance)}%. ` : '';
	return chance + describeLoss(shot, labels, marker);
}

/** One finding of the verdict: a short claim, and the figures behind it. */
type Finding = {readonly claim: string; readonly figures: string};

/** Who played better. Losses are compared shot for shot, since under some rules one player fires far more. */
function skillFinding({players}: Review, names: Pair<string>): Finding {
	const rates = players.map(({lost, shots}) => lost / shots);
	const better = rates[1] < rates[0] ? 1 : 0;
	const worse = opponentOf(better);
	const counts = players.map(({shots}) => shots);
	const isEven = (rates[worse] - rates[better]) * Math.min(...counts) < leastGap;
	const [least, most] = [better, worse].map(player => players[player].lost.toFixed(1));
	const [leastOf, mostOf] = [better, worse].map(player =>
		Math.abs(counts[0] - counts[1]) > 1 ? ` in ${counts[player]}` : '',
	);
	return {
		claim: isEven ? 'Both played about equally well.' : `${names[better]} played better.`,
		figures: `Compared with the coach, ${names[better]} lost ${least} shots${leastOf} and ${names[worse]} lost ${most}${mostOf}.`,
	};
}

/** Hits less expected hits, in words. */
function luckInWords(luck: number): string {
	return `${Math.abs(luck).toFixed(1)} ${luck < 0 ? 'fewer' : 'more'}`;
}

/** Who was luckier. */
function luckFinding({players}: Review, names: Pair<string>): Finding {
	const luckier = players[1].luck > players[0].luck ? 1 : 0;
	const other = opponentOf(luckier);
	const isEven = players[luckier].luck - players[other].luck < leastGap;
	return {
		claim: isEven ? 'Neither was much luckier.' : `${names[luckier]} was luckier.`,
		figures: `${names[luckier]} got ${luckInWords(players[luckier].luck)} hits than expected, and ${names[other]} ${luckInWords(players[other].luck)}.`,
	};
}

/** Who played better and who was luckier. There is nothing to compare unless both players fired. */
export function verdictOf(review: Review, names: Pair<string>): Finding[] {
	if (review.players.some(({shots}) => shots === 0)) return [];
	return [skillFinding(review, names), luckFinding(review, names)];
}

/** The heading over the shots that lost most, or what to say when there are none. It may be about one player alone. */
export function costliestHeading(review: Review, names: Pair<string>, player?: Player): string {
	if (review.shots.length === 0) return 'No shot was fired.';
	const {costliest} = player === undefined ? review : review.players[player];
	const whose = player === undefined ? '' : ` of ${names[player]}'s`;
	if (costliest.length === 0) return `Every shot${whose} was as good as the coach's.`;
	return `The ${costliest.length === 1 ? 'shot' : 'shots'} that mattered most:`;
}

/** Says that a huge game was only sampled, if it was. */
export function samplingNote({stride}: Review): string[] {
	return stride > 1 ? [`Only one turn in ${stride} is judged, and the totals cover those.`] : [];
}
