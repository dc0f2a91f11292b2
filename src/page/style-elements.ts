/**
 * xterm.js keeps its rules in `style` elements, which a strict content security policy refuses. From this call on
 * it gets inert elements in their place, whose text goes into the page's own style sheet.
 */
export function divertStyleElements(): void {
  const sheet = document.styleSheets[0]!;
  const create = document.createElement.bind(document);
  document.createElement = (name: string): HTMLElement => {
    if (name !== 'style') return create(name);
    let rule: CSSRule | undefined;
    return Object.defineProperty(create('template'), 'textContent', {
      set(rules: string) {
        if (rule) sheet.deleteRule([...sheet.cssRules].indexOf(rule));
        rule = sheet.cssRules[sheet.insertRule(`@media all { ${rules} }`, sheet.cssRules.length)];
      },
    });
  };
}
