/** An element of index.html. */
export function element<Kind extends HTMLElement>(id: string, kind: new () => Kind): Kind {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new TypeError(`The page has no ${kind.name} called ${id}`);
  return found;
}

/** Keeps the focus, and so the keyboard, where it is when the element is pressed. */
export function takesNoFocus(pressed: HTMLElement): void {
  pressed.addEventListener('mousedown', (event) => event.preventDefault());
}

/** Points a link at `path`, with the page's own query, in plain mode or on the full screen. */
export function linkTo(link: HTMLAnchorElement, path: string, plain: boolean): void {
  const query = new URLSearchParams(location.search);
  query.delete('plain');
  const parts = [plain ? 'plain' : '', query.toString()].filter(Boolean);
  link.href = parts.length > 0 ? `${path}?${parts.join('&')}` : path;
}

/** Points a link at the other mode of this page. A reload keeps the tab's way back to its game, as a link would not. */
export function linkToMode(link: HTMLAnchorElement, plain: boolean): void {
  linkTo(link, location.pathname, plain);
  link.onclick = (event): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    history.replaceState(history.state, '', link.href);
    location.reload();
  };
}
