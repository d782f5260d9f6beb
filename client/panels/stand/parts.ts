import "./stand.css";

export { Banner } from "./Banner.tsx";
export { Begin } from "./Begin.tsx";
export { Cards } from "./Cards.tsx";
export { Mark } from "./Mark.tsx";
export { Threads } from "./Threads.tsx";
export { Tiles } from "./Tiles.tsx";
export { Whispers } from "./Whispers.tsx";
