// What is on screen all through a story comes in one fetch.
import "./story.css";

export { Guide } from "./Guide.tsx";
export { Recital } from "./Recital.tsx";
export { Away, Standing } from "./Standing.tsx";
