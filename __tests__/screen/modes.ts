import type { Emulator } from '../support/emulator';

/** All that a full-screen program changes in a terminal, and must change back. */
export function modesOf({ terminal }: Emulator) {
  const core = (terminal as any)._core;
  return {
    screen: terminal.buffer.active.type,
    cursorShown: !core.coreService.isCursorHidden,
    wraps: terminal.modes.wraparoundMode,
    marksPastes: terminal.modes.bracketedPasteMode,
    mouse: [terminal.modes.mouseTrackingMode, core.coreMouseService.activeEncoding],
    plainInk: core._inputHandler._curAttrData.isAttributeDefault(),
  };
}

export const SHELL_MODES = {
  screen: 'normal',
  cursorShown: true,
  wraps: true,
  marksPastes: false,
  mouse: ['none', 'DEFAULT'],
  plainInk: true,
};
