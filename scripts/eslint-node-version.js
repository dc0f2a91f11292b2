// An eslint rule against Node's functions that are newer than `engines` allows. It reads the `@since` tags of @types/node.
const ts = require('typescript');
const { engines } = require('../package.json');

const [major, minor = 0] = engines.node.match(/\d+/g).map(Number);

/** A tag names the release that brought the feature, and then any older lines that were given it later. */
function isAvailable(since) {
  const releases = [...since.matchAll(/v(\d+)\.(\d+)/g)].map((found) => found.slice(1).map(Number));
  return (
    releases.every(([line]) => line < major) ||
    releases.some(([line, step]) => line === major && step <= minor)
  );
}

module.exports = {
  create(context) {
    const { program, getSymbolAtLocation } = context.sourceCode.parserServices;
    const checker = program.getTypeChecker();
    function check(node) {
      let symbol = getSymbolAtLocation(node);
      if (symbol?.flags & ts.SymbolFlags.Alias) symbol = checker.getAliasedSymbol(symbol);
      if (!symbol?.declarations?.[0]?.getSourceFile().fileName.includes('/@types/node/')) return;
      const tags = symbol.getJsDocTags(checker).filter(({ name }) => name === 'since');
      const since = tags.map(({ text = [] }) => text.map((part) => part.text).join(''));
      if (since.length > 0 && !since.some(isAvailable))
        context.report({
          node,
          message: `${node.name} came with Node ${since[0]}, but "engines" says ${engines.node}.`,
        });
    }
    return {
      'MemberExpression[computed=false]': ({ property }) => check(property),
      ImportSpecifier: ({ imported }) => check(imported),
    };
  },
};
