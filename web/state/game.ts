// This tab's game, over the browser's storage.

import { GameStore } from "../store/games";
import { Session } from "../store/session";
import { SafeStorage } from "../store/storage";
import { refresh } from "../ui/refresh";

export const storage = new SafeStorage(() => localStorage);
export const store = new GameStore(storage);
export const game = new Session(store);

game.onChange(refresh);
