// This tab's game, over the browser's storage.
import { refresh } from "../ui/refresh";
import { Session } from "./session";
import { Shelf } from "./shelf";
import { SafeStorage } from "./storage";

export const storage = new SafeStorage(() => localStorage);
export const shelf = new Shelf(storage);
export const game = new Session(shelf);

game.onChange(refresh);
