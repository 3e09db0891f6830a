// The parts of the page that tests run by themselves, with the English catalogue.

import catalogue from "../../clients/demonrace/web/locales/en.ftl";
import { setCatalogue } from "../../clients/demonrace/web/ui/text.ts";

export { MoveQueue } from "../../clients/demonrace/web/board/queue.js";
export { BoardWidget } from "../../clients/demonrace/web/board/widget.js";
export { routeIn } from "../../clients/demonrace/web/ui/address.ts";
export { GAMES, gameOf, gameTitle } from "../../clients/demonrace/web/ui/games.ts";
export { simulate } from "./queue_simulation.js";

setCatalogue("en", catalogue);
