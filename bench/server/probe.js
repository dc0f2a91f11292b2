// Preloaded into the server, and so into each of its threads. It only reports what they use.
const fs = require('node:fs');
const { Session } = require('node:inspector/promises');
const path = require('node:path');
const { PerformanceObserver } = require('node:perf_hooks');
const { setTimeout: sleep } = require('node:timers/promises');
const { getHeapCodeStatistics, getHeapStatistics, writeHeapSnapshot } = require('node:v8');
const { BroadcastChannel, isMainThread, threadId } = require('node:worker_threads');

const WORKER_REPORT_MS = 250;
const COLLECTING = ['collected', 'emptied'];
const inspector = new Session();
const questions = new BroadcastChannel('questions');
const reports = new BroadcastChannel('reports');
/** The collector's pauses on the sessions' thread since the last reading, in milliseconds. */
const pauses = [];
let observer;
let snapshots = 0;

/** Builds differ in which thread runs the sessions, but in each of them only that thread loads ssh2. */
const runsSessions = () => Object.keys(require.cache).some((file) => /[\\/]ssh2[\\/]/.test(file));

function reportWorker() {
  const heap = getHeapStatistics();
  reports.postMessage({ threadId, heapBytes: heap.used_heap_size + heap.external_memory, ...thread() });
}

function observePauses() {
  if (observer) return;
  observer = new PerformanceObserver((list) =>
    pauses.push(...list.getEntries().map(({ duration }) => duration)),
  );
  observer.observe({ type: 'gc' });
}

/** Where there is no /proc, the time that the event loop was busy stands in, which is never less. */
function thread() {
  try {
    const [running, waiting] = fs.readFileSync('/proc/thread-self/schedstat', 'utf8').split(' ');
    return { runningMs: running / 1e6, waitingMs: waiting / 1e6 };
  } catch {
    return { runningMs: performance.eventLoopUtilization().active, waitingMs: NaN };
  }
}

/** The time that a virtual machine's host has given to others, on all cores. Linux counts it in hundredths of a second. */
function stolen() {
  return fs.existsSync('/proc/stat') ? 10 * fs.readFileSync('/proc/stat', 'utf8').split(/ +/)[8] : 0;
}

/** This walks the heap. */
function codeBytes() {
  const code = getHeapCodeStatistics();
  return code.code_and_metadata_size + code.bytecode_and_metadata_size;
}

/** The solvers' tables, such as a quest's best play, are the only `Float64Array`s of any size. This walks the heap. */
async function tableBytes() {
  const session = new Session();
  session.connect();
  const { result: prototype } = await session.post('Runtime.evaluate', {
    expression: 'Float64Array.prototype',
  });
  const { objects } = await session.post('Runtime.queryObjects', { prototypeObjectId: prototype.objectId });
  const { result } = await session.post('Runtime.callFunctionOn', {
    objectId: objects.objectId,
    functionDeclaration: `function () {
      return this.filter(ArrayBuffer.isView).reduce((sum, table) => sum + table.byteLength, 0);
    }`,
  });
  session.disconnect();
  return result.value;
}

async function diskIdle() {
  for (let quiet = 0; quiet < 10; await sleep(20)) {
    quiet = process.getActiveResourcesInfo().some((name) => /^(FSReq|CloseReq)/.test(name)) ? 0 : quiet + 1;
  }
}

/** Writes a CPU profile of the sessions' thread between two readings, and heap snapshots, to WONDERLAND_PROFILE. */
async function profile(question, folder) {
  if (question === 'from') {
    inspector.connect();
    await inspector.post('Profiler.enable');
    await inspector.post('Profiler.start');
  } else if (question === 'to') {
    const stopped = await inspector.post('Profiler.stop');
    fs.writeFileSync(path.join(folder, 'server.cpuprofile'), JSON.stringify(stopped.profile));
  } else if (question === 'collected') writeHeapSnapshot(path.join(folder, 'server.heapsnapshot'));
  else if (question === 'emptied')
    writeHeapSnapshot(path.join(folder, `emptied-${++snapshots}.heapsnapshot`));
}

async function answer(question) {
  observePauses();
  if (question === 'emptied') await diskIdle();
  // What one collection finalises, the next one frees.
  for (let round = 0; COLLECTING.includes(question) && round < 3; round++)
    await sleep(20).then(() => globalThis.gc());
  const { user, system } = process.cpuUsage();
  const reading = {
    atMs: performance.now(),
    ...thread(),
    processMs: (user + system) / 1000,
    stolenMs: stolen(),
    pausesMs: pauses.splice(0),
    memory: process.memoryUsage(),
    codeBytes: COLLECTING.includes(question) ? codeBytes() : NaN,
    tableBytes: question === 'emptied' ? await tableBytes() : NaN,
  };
  if (process.env.WONDERLAND_PROFILE) await profile(question, process.env.WONDERLAND_PROFILE);
  return { threadId, reading };
}

if (isMainThread) {
  const workers = new Map();
  const send = ({ threadId: sessions, reading }) => {
    const others = [...workers.values()].filter((worker) => worker.threadId !== sessions);
    const total = (figure) => others.reduce((sum, worker) => sum + worker[figure], 0);
    process.send({ ...reading, workers: { runningMs: total('runningMs'), heapBytes: total('heapBytes') } });
  };
  reports.onmessage = ({ data }) => (data.reading ? send(data) : workers.set(data.threadId, data));
  process.on('message', (question) =>
    runsSessions() ? answer(question).then(send) : questions.postMessage(question),
  );
  process.channel.unref();
} else {
  const reporting = setInterval(reportWorker, WORKER_REPORT_MS).unref();
  questions.onmessage = async ({ data: question }) => {
    if (!runsSessions()) return;
    clearInterval(reporting);
    reports.postMessage(await answer(question));
  };
}
questions.unref();
reports.unref();
