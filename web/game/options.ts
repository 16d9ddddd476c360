// The player's choices, which all games and tabs share.

/** Each names a switch in dialogs.html. */
export const options = {
  digitPad: false,
  digitFirst: false,
  autoMarks: false,
  showPeers: true,
  showEqual: true,
  showTimer: true,
};

export type Options = typeof options;

export const OPTION_NAMES = Object.keys(options) as (keyof Options)[];
