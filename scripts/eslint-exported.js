// An eslint rule against importing a name that its module does not export. `tsc` checks only src/, and elsewhere such a
// name is silently undefined.
const ts = require('typescript');

/** The `require(…)` or `await import(…)` that a node is, if any. */
function loadOf(node) {
  if (node?.type === 'AwaitExpression' && node.argument.type === 'ImportExpression')
    return node.argument.source;
  return node?.type === 'CallExpression' && node.callee.name === 'require' ? node.arguments[0] : undefined;
}

module.exports = {
  create(context) {
    const { program, getSymbolAtLocation, getTypeAtLocation } = context.sourceCode.parserServices;
    const checker = program.getTypeChecker();
    const report = (node, source) =>
      context.report({ node, message: `"${source.value}" does not export ${node.name}.` });

    function checkAlias(node, name, source) {
      const untypedPackage = !source.value.startsWith('.') && !getSymbolAtLocation(source);
      if (untypedPackage) return;
      const alias = getSymbolAtLocation(node);
      if (alias.flags & ts.SymbolFlags.Alias && checker.isUnknownSymbol(checker.getAliasedSymbol(alias)))
        report(name, source);
    }

    // A package without types is `any`, and nothing is known of it.
    function checkMember(module, name, source) {
      const type = getTypeAtLocation(module);
      if (
        !(type.flags & ts.TypeFlags.Any) &&
        !checker.getPropertyOfType(checker.getApparentType(type), name.name)
      )
        report(name, source);
    }

    return {
      ImportSpecifier: ({ local, imported, parent }) => checkAlias(local, imported, parent.source),
      ImportDefaultSpecifier: ({ local, parent }) => checkAlias(local, local, parent.source),
      'ExportNamedDeclaration[source] > ExportSpecifier': ({ local, exported, parent }) =>
        checkAlias(exported, local, parent.source),
      ImportNamespaceSpecifier(node) {
        const [{ references }] = context.sourceCode.getDeclaredVariables(node);
        for (const { identifier } of references) {
          const { type, object, property, computed } = identifier.parent;
          if (type === 'MemberExpression' && object === identifier && !computed)
            checkMember(identifier, property, node.parent.source);
        }
      },
      'VariableDeclarator > ObjectPattern > Property[computed=false]'({ key, parent }) {
        const source = loadOf(parent.parent.init);
        if (source) checkMember(parent.parent.init, key, source);
      },
    };
  },
};
