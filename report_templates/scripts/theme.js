// A page that opens localStorage before Chromium has registered it gets an empty one, which
// saves nothing. Chromium answers a page's questions only after that, so one is asked first.
Promise.allSettled([navigator.storage?.persisted()]).then(() => {
  try {
    const theme = localStorage.getItem("auditor-theme");
    if (theme) document.documentElement.dataset.theme = theme;
  } catch {
    // Storage may be blocked. The page then follows the system.
  }
});
