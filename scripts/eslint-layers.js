// An eslint rule for what each part of src/ may import. It sees imports of types and imports on demand too.
const path = require('node:path');

const SOURCE = path.join(__dirname, '..', 'src');

// A layer may import only from the layers after it.
const LAYERS = ['cli', 'server', 'app', 'games', 'screen', 'plain', 'engine', 'storage', 'input', 'text'];

/** Rules and solvers, and what they are built on. They know no terminal, file or clock. */
const PURE =
  /^(games\/.+\/(rules|solver)(\/|$)|games\/common\/board\/(board|moves|playable|scatter)$|engine\/(dice|rules)$|input\/stats$|text\/)/;

/** Whatever saves a game, or leads to something that does. `saving/state` only names the states. */
const SAVES =
  /^(storage\/|engine\/(saving\/(?!state$)|(arcade|history\/keeper|launch|resume|session|workers\/write-thread)$))/;
const MATCH_ONLY_PLAYS = 'A match plays, and the store that it is given saves.';

/** All that the page in the browser shares with the rest. */
const KNOWN_TO_PAGE = /^(page\/|server\/web\/protocol$|engine\/controls$)/;

function fromSource(file) {
  return path.relative(SOURCE, file).replaceAll(path.sep, '/').replace(/\.ts$/, '');
}

function gameOf(file) {
  const [layer, name] = file.split('/');
  return layer === 'games' && !['common', 'index', 'entry'].includes(name) ? name : undefined;
}

/** Both are paths from src/, without an extension. */
function problemWith(from, to, typesOnly) {
  const [fromLayer, toLayer] = [from, to].map((file) => file.split('/')[0]);
  if (fromLayer === 'page') return KNOWN_TO_PAGE.test(to) ? undefined : 'The page knows only the protocol.';
  if (toLayer === 'page') return 'The page runs in a browser.';
  if (LAYERS.includes(toLayer) && LAYERS.indexOf(toLayer) < LAYERS.indexOf(fromLayer))
    return `${fromLayer}/ sits below ${toLayer}/.`;
  if (gameOf(to) && gameOf(to) !== gameOf(from) && from !== 'games/index')
    return 'Only the list of games imports a game. Shared code goes in games/common/.';
  if (/^games(\/index)?$/.test(to) && fromLayer !== 'cli')
    return 'Only cli/ reads the list; the rest are given it.';
  if (PURE.test(from) && !PURE.test(to)) return 'Rules and solvers import only their own kind.';
  if (from.startsWith('engine/match/') && SAVES.test(to) && !(typesOnly && to.startsWith('storage/formats/')))
    return MATCH_ONLY_PLAYS;
}

function problemWithPackage(from, name) {
  if (name.startsWith('node:') && PURE.test(from)) return 'Rules and solvers do no input or output.';
  if (/^(node:)?fs\b/.test(name) && from.startsWith('engine/match/')) return MATCH_ONLY_PLAYS;
  if (/^ssh2\b/.test(name) && !from.startsWith('server/ssh/')) return 'Only server/ssh/ knows ssh2.';
}

const rule = {
  create(context) {
    const from = fromSource(context.filename);
    const check = ({ source, importKind }) => {
      const name = source?.value ?? '';
      const message = name.startsWith('.')
        ? problemWith(
            from,
            fromSource(path.resolve(path.dirname(context.filename), name)),
            importKind === 'type',
          )
        : problemWithPackage(from, name);
      if (message) context.report({ node: source, message });
    };
    return {
      'ImportDeclaration, ImportExpression, TSImportType, ExportNamedDeclaration, ExportAllDeclaration':
        check,
    };
  },
};

module.exports = { rule, isPure: (file) => PURE.test(fromSource(file)) };
