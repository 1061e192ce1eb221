// A review in words, for the screens and for line mode.
import {isSameSquare} from '../../common/square.js';
import {plural} from '../../common/text.js';
import {squareName, type Labels} from '../../engine/labels.js';
import {opponentOf, players as sides, type Pair, type Player} from '../../engine/player.js';
import {shipName} from '../../engine/sentences.js';
import {isWeak, type Giveaway, type Hiding} from './hiding.js';
import {leastLossThatMatters, type Review, type ReviewedShot} from './review.js';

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
export function mattered({judgement}: ReviewedShot): boolean {
	return judgement !== undefined && judgement.lost >= leastLossThatMatters;
}

/** Why a shot that mattered was worse than the coach's, if a reason was found. */
export function describeReason(
	{square, judgement}: ReviewedShot,
	labels: Labels,
): string | undefined {
	if (!judgement?.reason) return undefined;
	const {reason} = judgement;
	const [own, best] = [square, judgement.best].map(each => squareName(each, labels));
	switch (reason.kind) {
		case 'no-fit':
			return `No ship afloat fitted at ${own}.`;
		case 'unfollowed':
			return `${own} left the hit at ${squareName(reason.hit, labels)} unfollowed.`;
		case 'edge':
			return `Every ship sunk so far touched the edge. So does ${best}, and ${own} does not.`;
		case 'fewer-places': {
			const through = reason.hit ? ` through ${squareName(reason.hit, labels)}` : '';
			const rest = reason.isRest ? ' that the rest of the salvo did not' : '';
			const places = `${plural(reason.best, 'place')} of the ${shipName(reason.ship)}${through}${rest}`;
			return `${best} crossed ${places}, and ${own} crossed ${reason.own || 'none'}.`;
		}
	}
}

/** What a shot lost, and if it mattered, the better square and why. `marker` goes before that square's name. */
export function describeLoss(shot: ReviewedShot, labels: Labels, marker = ''): string {
	const {square, judgement} = shot;
	if (!judgement) return 'Not judged: in a game this long, only some turns are.';
	const lost = judgement.lost.toFixed(1);
	if (mattered(shot)) {
		const better = `Lost ${lost} shots: ${marker}${squareName(judgement.best, labels)} was better.`;
		return `${better} ${describeReason(shot, labels) ?? ''}`.trimEnd();
	}
	if (isSameSquare(square, judgement.best)) return "The coach's own square.";
	return lost === '0.0'
		? "As good as the coach's square."
		: `A sound shot, within ${lost} of the coach's.`;
}

/** A shot's chance of hitting, and what it lost. */
export function describeJudgement(shot: ReviewedShot, labels: Labels, marker = ''): string {
	const chance = shot.judgement ? `Chance ${percent(shot.judgement.chance)}%. ` : '';
	return chance + describeLoss(shot, labels, marker);
}

/** One thing that gave a fleet away. */
export function describeGiveaway(giveaway: Giveaway, labels: Labels): string {
	switch (giveaway.kind) {
		case 'neighbour': {
			const {ship, square, neighbour} = giveaway;
			return `The ${shipName(ship)} was found at ${squareName(square, labels)} while the ${shipName(neighbour)} beside it was being sunk.`;
		}
		case 'edge':
			return 'Every ship touches the edge, which hard soon notices.';
		case 'early': {
			const [shot, average] = [giveaway.shot, giveaway.average].map(Math.round);
			return `The ${shipName(giveaway.ship)} lies where hard looks early: it is first hit at about shot ${shot}, and in an average fleet at ${average}.`;
		}
	}
}

/** The first few things that gave a fleet away, or that none was found. */
export function describeGiveaways({giveaways}: Hiding, labels: Labels, most: number): string {
	const told = giveaways.slice(0, most).map(giveaway => describeGiveaway(giveaway, labels));
	const more = giveaways.length > most ? [`And ${giveaways.length - most} more.`] : [];
	return [...told, ...more].join(' ') || 'No one thing gave this fleet away.';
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

/** Who was luckier, unless their hits came from a fleet that was easy to find. */
function luckFinding({players, hiding}: Review, names: Pair<string>): Finding {
	const luckier = players[1].luck > players[0].luck ? 1 : 0;
	const other = opponentOf(luckier);
	const figures = `${names[luckier]} got ${luckInWords(players[luckier].luck)} hits than expected, and ${names[other]} ${luckInWords(players[other].luck)}.`;
	if (players[luckier].luck - players[other].luck < leastGap)
		return {claim: 'Neither was much luckier.', figures};
	const isGiven = hiding[other] && isWeak(hiding[other]);
	return {
		claim: isGiven ? `${names[other]}'s fleet was easy to find.` : `${names[luckier]} was luckier.`,
		figures,
	};
}

/** How a player fired, and with what luck, when the other never did. */
function soloFindings({players, hiding}: Review, name: string, player: Player): Finding[] {
	const {shots, hits, lost, luck} = players[player];
	const target = hiding[opponentOf(player)];
	const lucky = target && isWeak(target) ? 'The fleet was easy to find.' : `${name} was lucky.`;
	const uneven = luck > 0 ? lucky : `${name} was unlucky.`;
	return [
		{
			claim: `${name} lost ${lost.toFixed(1)} shots to the coach.`,
			figures: `${name} hit with ${hits} of ${plural(shots, 'shot')}.`,
		},
		{
			claim: Math.abs(luck) < leastGap ? 'Luck played little part.' : uneven,
			figures: `${name} got ${luckInWords(luck)} hits than expected.`,
		},
	];
}

/** Who played better and who was luckier, or the same of the one player who fired. */
export function verdictOf(review: Review, names: Pair<string>): Finding[] {
	const shooters = sides.filter(player => review.players[player].shots > 0);
	if (shooters.length === 2) return [skillFinding(review, names), luckFinding(review, names)];
	return shooters.flatMap(player => soloFindings(review, names[player], player));
}

/** The heading over the shots that lost most, or what to say when there are none. It may be about one player alone. */
export function costliestHeading(review: Review, names: Pair<string>, player?: Player): string {
	if (review.shots.length === 0) return 'No shot was fired.';
	const {costliest} = player === undefined ? review : review.players[player];
	const whose = player === undefined ? 'The' : `${names[player]}'s`;
	if (costliest.length === 0) return `${whose} shooting was sound: no shot cost much.`;
	return `The ${costliest.length === 1 ? 'shot' : 'shots'} that mattered most:`;
}

/** Says that a huge game was only sampled, if it was. */
export function samplingNote({stride}: Review): string[] {
	return stride > 1 ? [`Only one turn in ${stride} is judged, and the totals cover those.`] : [];
}
