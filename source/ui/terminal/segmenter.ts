// The bundle's stand-in for `Intl.Segmenter`, which is slow to set up and took most of Ink's time per frame.

type Segment = {readonly segment: string; readonly index: number};

type Segments = Iterable<Segment> & {readonly containing: (index: number) => Segment | undefined};

/** Text in which no character can join another: nothing but Latin letters, punctuation, lines and shapes. */
const simpleText = /^[^\r\u02FF-\u200F\u2060-\u218F\u2800-\uFFFF]*$/;

/** Splits text into what a reader takes for characters. Only text that needs it gets the real segmenter. */
export class QuickSegmenter {
	#real: Intl.Segmenter | undefined;

	/** The text's characters, in order and by their place. */
	segment(text: string): Segments {
		if (simpleText.test(text)) {
			const segments = text.split('').map((segment, index) => ({segment, index}));
			return Object.assign(segments, {containing: (index: number) => segments.at(index)});
		}
		// The bundler would replace the plain name with this class.
		const {Segmenter} = Intl;
		return (this.#real ??= new Segmenter()).segment(text);
	}
}
