// Preloaded into the server, and so into its workers. It only reports what each thread uses.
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
const channel = new BroadcastChannel('probe');
const workers = new Map();
/** The collector's pauses on the main thread since the last reading, in milliseconds. */
const pauses = [];

function reportWorker() {
  const heap = getHeapStatistics();
  channel.postMessage({ threadId, heapBytes: heap.used_heap_size + heap.external_memory, ...thread() });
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

async function diskIdle() {
  for (let quiet = 0; quiet < 10; await sleep(20)) {
    quiet = process.getActiveResourcesInfo().some((name) => /^(FSReq|CloseReq)/.test(name)) ? 0 : quiet + 1;
  }
}

/** Writes a CPU profile of the main thread between two readings, and then a heap snapshot, to WONDERLAND_PROFILE. */
async function profile(question, folder) {
  if (question === 'from') {
    inspector.connect();
    await inspector.post('Profiler.enable');
    await inspector.post('Profiler.start');
  } else if (question === 'to') {
    const stopped = await inspector.post('Profiler.stop');
    fs.writeFileSync(path.join(folder, 'server.cpuprofile'), JSON.stringify(stopped.profile));
  } else if (question === 'collected') writeHeapSnapshot(path.join(folder, 'server.heapsnapshot'));
}

async function answer(question) {
  if (question === 'emptied') await diskIdle();
  // What one collection finalises, the next one frees.
  for (let round = 0; COLLECTING.includes(question) && round < 3; round++)
    await sleep(20).then(() => globalThis.gc());
  const { user, system } = process.cpuUsage();
  const total = (figure) => [...workers.values()].reduce((sum, worker) => sum + worker[figure], 0);
  const reading = {
    atMs: performance.now(),
    ...thread(),
    processMs: (user + system) / 1000,
    stolenMs: stolen(),
    pausesMs: pauses.splice(0),
    memory: process.memoryUsage(),
    codeBytes: COLLECTING.includes(question) ? codeBytes() : NaN,
    workers: { runningMs: total('runningMs'), heapBytes: total('heapBytes') },
  };
  if (process.env.WONDERLAND_PROFILE) await profile(question, process.env.WONDERLAND_PROFILE);
  process.send(reading);
}

if (isMainThread) {
  channel.onmessage = ({ data }) => workers.set(data.threadId, data);
  const notePauses = (list) => pauses.push(...list.getEntries().map(({ duration }) => duration));
  new PerformanceObserver(notePauses).observe({ type: 'gc' });
  process.on('message', answer);
  process.channel.unref();
} else setInterval(reportWorker, WORKER_REPORT_MS).unref();
channel.unref();
