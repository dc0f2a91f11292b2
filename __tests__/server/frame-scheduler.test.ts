import { FrameScheduler } from '../../src/server/frame-scheduler';
import { FakeClock } from '../support/clock';
import { until } from '../support/emulator';

test('work is done once and in order, but a player who presses a key skips the queue', async () => {
  const clock = new FakeClock();
  const frames = new FrameScheduler(clock);
  const sessions = Array.from({ length: 100 }, () => frames.forSession());
  const done: number[] = [];
  const cancels = sessions.map((session, index) => session.clock.soon(() => done.push(index)));
  sessions[98].prioritize();
  sessions[99].prioritize();
  cancels[98]();
  cancels[0]();
  await until(() => !clock.workWaiting);
  expect(done.indexOf(99)).toBeLessThan(10);
  expect(done.filter((index) => index !== 99)).toEqual(Array.from({ length: 97 }, (_, index) => index + 1));
  expect(done).toHaveLength(98);
});

function crowd() {
  const clock = new FakeClock();
  const frames = new FrameScheduler(clock);
  const done: string[] = [];
  for (let others = 0; others < 100; others++) frames.forSession().clock.soon(() => done.push('animation'));
  return { clock, frames, done };
}

test('a key whose work takes long is still answered first, and the frames after that wait their turn', async () => {
  const { clock, frames, done } = crowd();
  let busy = true;
  const session = frames.forSession(() => busy);
  session.prioritize();
  clock.time += 10_000;
  session.clock.soon(() => {
    done.push('answer');
    session.clock.soon(() => done.push('next'));
  });
  busy = false;
  await until(() => !clock.workWaiting);
  expect([done.indexOf('answer'), done.indexOf('next')]).toEqual([0, 101]);
});

test('a flood of keys does not stop the animations of others', async () => {
  const { clock, frames, done } = crowd();
  const session = frames.forSession();
  let pressed = 0;
  const press = () => {
    session.prioritize();
    if (done.length < 100 && ++pressed < 10_000) session.clock.soon(press);
  };
  press();
  await until(() => !clock.workWaiting);
  expect(pressed).toBeLessThan(1000);
});

test('all the keys of one turn are answered in it, however slow the turns are', async () => {
  const { clock, frames, done } = crowd();
  for (let pressed = 0; pressed < 20; pressed++) {
    const session = frames.forSession();
    session.prioritize();
    session.clock.soon(() => done.push('answer'));
  }
  clock.soon(() => done.push('next turn'));
  await until(() => !clock.workWaiting);
  expect(done.slice(0, done.indexOf('next turn'))).toEqual(Array(20).fill('answer'));
});

test('answers that waited for the disk keep up with the keys, but a burst of them is spread over the turns', async () => {
  const { clock, frames, done } = crowd();
  for (let players = 0; players < 20; players++) {
    frames.forSession(() => true).clock.soon(() => done.push('late'));
    const session = frames.forSession();
    session.prioritize();
    session.clock.soon(() => undefined);
  }
  clock.soon(() => done.push('next turn'));
  await until(() => !clock.workWaiting);
  expect(done.slice(0, done.indexOf('next turn'))).toEqual(Array(6).fill('late'));
});
