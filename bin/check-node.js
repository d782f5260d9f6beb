// It runs before anything else, on any Node that has modules, so it keeps to old syntax.
const [major, minor] = process.versions.node.split(".").map(Number);

// As "engines" in package.json. On any other, npm leaves out the bundler's native part, and the build cannot say why.
if (!((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22)) {
  console.error(
    `Ossuary needs Node 22.12 or later, or 20.19, and this is ${process.versions.node}. Install a newer one from https://nodejs.org and start again.`,
  );
  process.exit(1);
}
