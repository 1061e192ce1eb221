// The lines of the Settings screen: each setting's label, values and meanings.
import type {Settings} from '../../storage/settings/settings.js';
import {optionOf, type Option} from '../components/option-list.js';
import type {Overrides} from '../shell/services.js';

type Switch = {
	[Name in keyof Settings]: Settings[Name] extends boolean ? Name : never;
}[keyof Settings];

const schemeMeanings = {
	dark: 'For a dark window.',
	light: 'For a light window.',
	'colour-blind': 'No red against green: states differ by brightness, and by blue against orange.',
} as const;

const labelMeanings = {
	auto: 'Letters, but numbers for a config given as a path on the command line.',
	letters: 'Rows from A and columns from 1, as on the box: B7.',
	numbers: 'Rows and columns from 0, as in line mode: 1 6.',
} as const;

/** An option whose meaning gives way to a note, when the command line overrides it. */
function unlessOverridden(option: Option, note: string | undefined): Option {
	return note === undefined ? option : {...option, meaning: note};
}

/** One option for each setting, in the screen's order. They show the stored values, not the overrides. */
export function settingOptions(
	settings: Settings,
	overrides: Overrides,
	change: (fields: Partial<Settings>) => void,
): Record<keyof Settings, Option> {
	/** The option for a setting that is on or off. */
	function switchOption(name: Switch, label: string, on: string, off: string): Option {
		return optionOf(label, {on, off}, settings[name] ? 'on' : 'off', word =>
			change({[name]: word === 'on'}),
		);
	}

	return {
		colours: optionOf('Colours', schemeMeanings, settings.colours, colours => change({colours})),
		labels: unlessOverridden(
			optionOf('Labels', labelMeanings, settings.labels ?? 'auto', word =>
				change({labels: word === 'auto' ? undefined : word}),
			),
			overrides.labels && `Until you quit, --labels ${overrides.labels} overrides this.`,
		),
		ascii: unlessOverridden(
			switchOption(
				'ascii',
				'ASCII',
				'Only ASCII characters, for a font that lacks the others.',
				'Lines, blocks and symbols from Unicode.',
			),
			overrides.ascii
				? 'On until you quit, because of --ascii or a locale that is not UTF-8.'
				: undefined,
		),
		effects: switchOption(
			'effects',
			'Effects',
			'A miss splashes, a hit flashes, and a ship goes down.',
			'Shots are shown without animation.',
		),
		bell: switchOption(
			'bell',
			'Bell',
			'The bell rings for your turn in a network game.',
			'No bell for your turn in a network game.',
		),
		clock: switchOption(
			'clock',
			'Clock',
			'Solitaire shows a running clock.',
			'Solitaire shows no running clock.',
		),
	};
}
