// Runs first in every page, and notes its errors where they outlast a navigation.
{
  const note = (text) => {
    sessionStorage.pageErrors = `${sessionStorage.pageErrors ?? ""}${location.pathname}: ${text}\n`;
  };
  const onError = ({ target, message, filename, lineno }) =>
    note(message ? `${message} (${filename}:${lineno})` : `cannot load ${target.outerHTML}`);
  addEventListener("error", onError, { capture: true });
  addEventListener("unhandledrejection", ({ reason }) => note(`${reason} ${reason?.stack}`));
  addEventListener("securitypolicyviolation", ({ violatedDirective, blockedURI }) =>
    note(`${violatedDirective} blocks ${blockedURI}`),
  );
  console.error = (...parts) => note(parts.join(" "));
  window.isWatched = true;
}
