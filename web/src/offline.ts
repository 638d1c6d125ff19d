const MILLISECONDS_TO_WAIT = 3000;

/** What is fetched from then on is kept for when there is no network. */
export async function keepOffline(): Promise<void> {
  if (!("serviceWorker" in navigator) || navigator.serviceWorker.controller) return;
  await new Promise((resolve) => {
    navigator.serviceWorker.addEventListener("controllerchange", resolve);
    navigator.serviceWorker.register("offline-worker.js").catch(resolve);
    setTimeout(resolve, MILLISECONDS_TO_WAIT);
  });
}
