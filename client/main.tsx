import { render } from "preact";
import "./panels/kit/base.css";
import "./panels/kit/controls.css";
import { takeLinkFromAddress } from "./net/seats.ts";
import { guardPresses, Shield } from "./panels/kit/presses.tsx";
import { AskedQuestion } from "./panels/kit/Question.tsx";
import { Door } from "./panels/shell/Door.tsx";

// Opening a link that differs only in its fragment does not load the page again by itself.
addEventListener("hashchange", () => location.reload());

guardPresses();

// It is gone from a browser that is too old, whose link stays in the address bar, to be copied to another.
const page = document.getElementById("page");
if (page)
  render(
    <>
      <Door link={takeLinkFromAddress()} />
      <AskedQuestion />
      <Shield />
    </>,
    page,
  );
