/** The player's choices, which are saved with the game. Each names a switch in page.html. */
export const options = { autoMarks: false, showPeers: true, showEqual: true };

export type Options = typeof options;

export const OPTION_NAMES = Object.keys(options) as (keyof Options)[];
