// What the page says in its own voice: how the link is doing, and why a session has ended.
import { element, linkTo } from './elements';

const BRIEFLY_MS = 2500;

const status = element('status', HTMLElement);
const ended = element('ended', HTMLElement);
const again = element('again', HTMLButtonElement);
const home = element('home', HTMLAnchorElement);
let fading: number | undefined;

function say(text: string): void {
  clearTimeout(fading);
  // A screen reader would read the same words again.
  if (status.textContent !== text) status.textContent = text;
}

export function sayBriefly(text: string): void {
  say(text);
  fading = setTimeout(() => say(''), BRIEFLY_MS);
}

export function showOnline(): void {
  say('');
  document.body.classList.remove('offline');
}

export function showOffline(text: string): void {
  say(text);
  document.body.classList.add('offline');
}

/** The focus goes to the sentence and not to the button, or the next key of a game would press the button. */
export function showEnd(text: string, label: string, pressed: () => void): void {
  showOffline('');
  element('why', HTMLElement).textContent = text;
  again.textContent = label;
  again.onclick = (): void => {
    ended.hidden = true;
    pressed();
  };
  linkTo(home, '/', new URLSearchParams(location.search).has('plain'));
  home.hidden = location.pathname === '/';
  ended.hidden = false;
  ended.focus();
}
