export { replayLink } from "../address.js";
