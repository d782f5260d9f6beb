// A browser that is too old may not even parse the page's code, so this stands apart from it, in old syntax.
// The tests are for the last things that Chrome 111, Safari 16.4 and Firefox 126 each gained.
if (!("toWellFormed" in String.prototype && CSS.supports("zoom", "2"))) {
  document.getElementById("page").remove();
  document.getElementById("too-old").hidden = false;
  document.getElementById("too-old").style.cssText =
    "max-width: 30em; margin: 30vh auto; padding: 1em; font-size: 22px";
}
