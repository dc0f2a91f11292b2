import { sayBriefly } from './notices';

/**
 * Call during a click or a keystroke. `navigator.clipboard` needs a secure context, which a classroom's plain HTTP
 * is not. Copying a selection works in both.
 */
export function copy(text: string): void {
  const focused = document.activeElement;
  const area = Object.assign(document.createElement('textarea'), { value: text, readOnly: true });
  Object.assign(area.style, { position: 'fixed', top: '0', opacity: '0' });
  document.body.append(area);
  area.select();
  area.setSelectionRange(0, text.length);
  const copied = document.execCommand('copy');
  area.remove();
  if (focused instanceof HTMLElement) focused.focus();
  sayBriefly(copied ? 'Copied.' : 'This browser would not copy the line.');
}
