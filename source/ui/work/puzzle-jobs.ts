// The puzzle's work that can outlast a frame.

export const puzzleJobs = {};
