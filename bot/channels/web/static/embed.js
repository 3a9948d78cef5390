// The widget on another site: a button, and the chat in a frame. The site's styles and the chat's never meet.

(async (script) => {
  const server = new URL(script.src).origin;
  const asked = [script.dataset.language, ...navigator.languages].filter(Boolean).join();
  const setup = await fetch(`${server}/chat/setup`, { headers: { "Accept-Language": asked } })
    .then((response) => response.json())
    .catch(() => null);
  if (!setup?.words || setup.mode === "off")
    return console.warn(`Offhand: no chat. Is OFFHAND_WEB_CHAT on, and ${location.origin} in OFFHAND_WEB_CHAT_ORIGINS?`);
  if (!document.body) await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  if (document.querySelector("offhand-chat")) return;

  const { words, language } = setup;
  const add = (parent, tag, properties) => parent.appendChild(Object.assign(document.createElement(tag), properties));
  const root = add(document.body, "offhand-chat", { lang: language }).attachShadow({ mode: "open" });
  const launcher = add(root, "button", { type: "button", onclick: () => setOpen(!open, true) });
  const icon = launcher.appendChild(document.createElementNS("http://www.w3.org/2000/svg", "svg"));
  const path = icon.appendChild(document.createElementNS(icon.namespaceURI, "path"));
  const badge = add(launcher, "span");
  icon.setAttribute("viewBox", "0 0 24 24");
  // A style element would need leave from the site's content security policy.
  root.adoptedStyleSheets = [new CSSStyleSheet()];
  root.adoptedStyleSheets[0].replaceSync(`
    :host { all: initial !important; display: contents !important; }
    button, iframe { position: fixed; right: 20px; z-index: 2147483000; border: 0; box-shadow: 0 6px 28px #0004; }
    button { bottom: 20px; width: 56px; height: 56px; padding: 14px; border-radius: 50%; background: #0b7366; cursor: pointer; }
    button:focus-visible { outline: 3px solid #0b7366; outline-offset: 3px; }
    svg { display: block; fill: none; stroke: #fff; stroke-width: 2; stroke-linecap: round; stroke-linejoin: round; }
    span { position: absolute; top: -4px; right: -4px; min-width: 22px; border-radius: 11px; background: #b3261e; color: #fff; font: 600 12px/22px system-ui, sans-serif; }
    span:empty { display: none; }
    iframe { bottom: 88px; width: 390px; height: min(640px, 100dvh - 108px); border-radius: 16px; color-scheme: light dark; background: Canvas; }
    @media (max-width: 480px), (max-height: 480px) { iframe { inset: 0; width: 100%; height: 100%; border-radius: 0; } }
    @media print { button, iframe { display: none; } }
  `);

  let [frame, open, focusing, unread] = [null, false, false, 0];
  const tellChat = (message) => frame?.contentWindow.postMessage({ offhand: message }, server);

  // Storage may be denied. The widget then starts closed on every page.
  function remembered(area, value) {
    try {
      if (value !== undefined) window[area].setItem("offhand-widget", value);
      return window[area].getItem("offhand-widget") === "true";
    } catch {
      return false;
    }
  }

  function draw() {
    launcher.ariaExpanded = String(open);
    launcher.ariaLabel = open ? words.close : unread ? `${words.open}. ${words.unread}: ${unread}` : words.open;
    badge.textContent = (!open && unread) || "";
    path.setAttribute("d", open ? "M6 9l6 6 6-6" : "M8 4h8a5 5 0 0 1 5 5v5a5 5 0 0 1-5 5H3V9a5 5 0 0 1 5-5z");
  }

  function setOpen(wanted, byUser) {
    [open, focusing] = [wanted, wanted && byUser];
    // Someone who has never opened it costs the server nothing more. Others may have a reminder waiting.
    if (remembered("localStorage", open || undefined) || open)
      frame ??= add(root, "iframe", { title: words.title, src: `${server}/chat?embed&language=${language}` });
    if (frame) frame.hidden = !open;
    remembered("sessionStorage", open);
    draw();
    tellChat({ type: "shown", open, focusing });
    if (byUser) (open ? frame : launcher).focus();
  }

  // No token means that nobody is signed in. A failure is tried again.
  async function token() {
    const { token = null, tokenUrl } = script.dataset;
    if (!tokenUrl) return token;
    const options = { credentials: "include", cache: "no-store", redirect: "manual", signal: AbortSignal.timeout(15_000) };
    const response = await fetch(tokenUrl, options);
    if (response.status >= 500 || response.status === 429) throw new Error(response.statusText);
    return response.status === 200 ? (await response.json()).token : null;
  }

  addEventListener("message", async ({ source, origin, data }) => {
    if (origin !== server || source !== frame?.contentWindow) return;
    const { type, count } = data.offhand;
    if (type === "ready") tellChat({ type: "shown", open, focusing });
    if (type === "close") setOpen(false, true);
    if (type === "unread") unread = count;
    draw();
    if (type === "token") tellChat({ type, ...(await token().then((token) => ({ token }), () => ({ failed: true }))) });
  });
  // On a phone it covers the page, so it does not open by itself.
  setOpen(remembered("sessionStorage") && innerWidth > 480, false);
})(document.currentScript);
