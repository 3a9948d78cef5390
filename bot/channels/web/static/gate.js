// What is shown to someone who may not chat. On the full page, an operator can sign in.

import { h } from "./dom.js";
import { button, mode, words } from "./page.js";
import { Refused, send } from "./session.js";

function signIn() {
  const token = h("input", { type: "password", required: true, autocomplete: "current-password" });
  const problem = h("p.problem", { role: "alert" });
  async function onsubmit(event) {
    event.preventDefault();
    try {
      await send("POST", "/admin/session", { body: { token: token.value } });
      location.reload();
    } catch (error) {
      const refusal = error.status === 401 ? words.wrong_token : error.message;
      problem.textContent = (error instanceof Refused && refusal) || words.failed;
      token.select();
    }
  }
  const fields = [h("label", words.admin_token, token), problem, h("button.primary", words.sign_in)];
  const form = h("form", { onsubmit }, fields, h("p.hint", words.token_hint));
  return h("details", { open: mode === "off" }, h("summary", words.operator), form);
}

export const gate = () =>
  h(
    "main.gate",
    h("p", { role: "alert" }, mode === "off" ? words.private : words.signed_out),
    parent === self ? signIn() : button(words.retry, () => location.reload()),
  );
