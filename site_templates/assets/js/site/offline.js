// Starts the service worker once the page has loaded, and tells it which days to keep.
import { ROOT } from "./calendar.js";
import { addDays, onEachDay } from "./dates.js";

const DAYS_AHEAD = 7;

// Where the browser refuses a worker, the site merely needs the network.
if (window === top) addEventListener("load", () => start().catch(() => null));

async function start() {
  const address = new URL(`${ROOT}service-worker.js`, location.href);
  const scope = new URL(".", address).href;
  const present = await navigator.serviceWorker.getRegistration(scope);
  if (present?.scope === scope && present.active && present.active.scriptURL !== address.href) return; // the owner's own
  const registration = await navigator.serviceWorker.register(address);
  navigator.serviceWorker.onmessage = ({ data }) => {
    if (data?.kept) document.documentElement.dataset.offline = "ready";
  };
  onEachDay((today) => {
    // From yesterday, for a game that runs past midnight.
    const keep = Array.from({ length: DAYS_AHEAD + 2 }, (_, at) => addDays(today, at - 1));
    (registration.active ?? registration.waiting ?? registration.installing)?.postMessage({ keep });
  });
}
