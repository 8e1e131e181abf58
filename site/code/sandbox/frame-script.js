// Runs in the sandboxed frame. It starts one worker, and hands it the page's port.
addEventListener('message', ({ source, data, ports }) => {
  if (source !== parent || self.origin !== 'null') return;
  // A worker that is made from a blob takes the policy that its maker has at that moment.
  const policy = document.createElement('meta');
  policy.httpEquiv = 'Content-Security-Policy';
  policy.content = "default-src 'none'; script-src 'wasm-unsafe-eval'; worker-src blob:";
  document.head.append(policy);
  const fail = (error) => parent.postMessage({ problem: error.message ?? '' }, '*');
  try {
    const worker = new Worker(URL.createObjectURL(new Blob([data], { type: 'text/javascript' })));
    worker.onerror = (event) => {
      event.preventDefault();
      worker.terminate();
      fail(event);
    };
    worker.postMessage(null, ports);
  } catch (error) {
    fail(error);
  }
});
parent.postMessage({}, '*');
